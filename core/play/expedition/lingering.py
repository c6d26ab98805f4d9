"""What goes on by the round as time passes: regeneration, and conditions that do harm."""

from ... import limits
from ...rules.initiative import SEGMENTS
from ..fight import conditions, count, damage
from ..fight.powers import hooks
from ..fight.state import Combatant, Fight
from . import party

_BY_THE_ROUND = ("regenerate", "damage")


def goes_on(fight: Fight) -> bool:
    return any(is_harmed(c) or _mends(c) for c in fight.combatants)


def is_harmed(c: Combatant) -> bool:
    harms = (each.harm_kinds or ("natural",) for each in c.conditions if each.harm)
    return c.stands and any(c.profile.traits.through(limits.NUMBER, kinds) > 0 for kinds in harms)


def run_to(fight: Fight, moment: int) -> None:
    """Move the clock, and end what runs out. It stops short on the round in which a foe gets up."""
    foes, told = party.able_foes(fight), len(fight.log)
    before = [c.hit_points for c in fight.combatants]
    while fight.now < moment and goes_on(fight) and party.able_foes(fight) <= foes:
        _round(fight, min(moment, fight.now + SEGMENTS))
    _sum_up(fight, told, before)
    if fight.now < moment and party.able_foes(fight) <= foes:
        _move(fight, moment)


def meanwhile(fight: Fight, stayed: list[Combatant], since: int, until: int) -> None:
    """Those who were left behind have gone on regenerating, and a troll that was down has got up."""
    for c in [c for c in stayed if _mends(c) and not c.touched]:
        trait, wait = c.profile.traits.regeneration, max(0, c.mends - fight.round - 1)
        rounds = (until - since) // SEGMENTS
        if trait and (gain := min((rounds - wait) * trait.amount, c.creature.max_hp - c.burnt - c.hp)) > 0:
            fight.tell("regenerate", c, f"{c.name} has regenerated {gain}")
            damage.heal(fight, c, gain)
            c.wounds = 0
        c.mends = max(1, c.mends - rounds) if c.mends else 0


def _mends(c: Combatant) -> bool:
    lacks = c.profile.traits.regeneration is not None and c.hp < c.creature.max_hp - c.burnt
    return lacks and (c.stands or (c.status == "down" and c.mends > 0))


def _round(fight: Fight, moment: int) -> None:
    for c in list(fight.combatants):
        if is_harmed(c):
            hooks.suffer_conditions(fight, c)
        if _mends(c):
            # The count stands still, so the round in which it mends comes nearer instead.
            c.mends = max(1, c.mends - 1) if c.mends else 0
            hooks.regenerate(fight, c)
    _move(fight, moment)
    for c in fight.combatants:
        c.lost, c.injured = 0, False


def _move(fight: Fight, moment: int) -> None:
    fight.began += moment - fight.now
    fight.draws.clear()
    conditions.expire(fight, moment)
    count.take_hold_now(fight)


def _sum_up(fight: Fight, told: int, before: list[int]) -> None:
    """One line each, in place of one a round."""
    fight.log[told:] = [event for event in fight.log[told:] if event.kind not in _BY_THE_ROUND]
    for c, had in zip(fight.combatants, before, strict=False):
        if c.hit_points > had:
            fight.tell("regenerate", c, f"{c.name} regenerates {c.hit_points - had}")
        elif c.hit_points < had:
            fight.tell("damage", c, f"{c.name} takes {had - c.hit_points} as the time passes")
