"""The plain choices on the line. Each is possible from where the combatant stands."""

from typing import Final

from ....rules.strikes import Strike
from .. import targeting
from ..actions import item, walk
from ..records import PARTY, Transfer
from ..state import Combatant, Fight, Plan
from .places import STEP, gap, heading, in_melee, nearest
from .ranks import FIGHTER, rank_of, wants_melee

_SLOWEST_MARCH: Final = 20
"""Feet a round. Nobody waits for a friend who is slower."""


def is_held_back(fight: Fight, c: Combatant) -> bool:
    """Whether it goes into melee only when told to."""
    if c.stays_back or c.gave_ground:
        return True
    if fight.referee.risks_casters and not any(wants_melee(friend) for friend in targeting.friends(fight, c)):
        return False
    fights_with_body = any(not (s.improvised or s.attack.armed) for s in c.profile.ranked)
    keeps_spells = bool(c.creature.spells) and not (fights_with_body or fight.referee.risks_casters)
    return keeps_spells or rank_of(c) != FIGHTER


def draw(fight: Fight, c: Combatant) -> Plan | None:
    """A shooter whom the enemy has reached takes a weapon from the belt."""
    if any(not (strike.missile or strike.improvised) for strike in c.profile.ranked):
        return None
    for weapon in c.creature.inventory.belt:
        if weapon.kind == "weapon" and weapon.weapon and not weapon.weapon.missile:
            drawing = item.plan(fight, c, Transfer(c.id, weapon.id, c.id, "hands", 1))
            return drawing if fight.order.length(drawing.speed) < (c.pi or 0) else None
    return None


def advance(fight: Fight, c: Combatant, strikes: list[Strike]) -> Plan | None:
    """Close with the nearest enemy, when none of its attacks reaches anyone. `strikes` has the best first."""
    if c.stays_back or c.gave_ground or in_melee(fight, c) or _will_step_up(fight, c):
        return None
    if not strikes:
        return _bring_aura(fight, c)
    if any(targeting.open_targets(fight, c, strike.name) for strike in strikes):
        return None
    # A shooter closes only as far as its range.
    if not strikes[0].missile and is_held_back(fight, c):
        return None
    standing = [enemy for enemy in targeting.open_targets(fight, c) if not enemy.flight]
    if not standing:
        return None
    target = targeting.spread(fight, c, nearest(c, standing))
    return walk.approach(fight, c, strikes[0], target, _marching_pace(fight, c))


def _bring_aura(fight: Fight, c: Combatant) -> Plan | None:
    """One with no attack, as a swarm, closes in if being near is enough to do harm."""
    enemies = targeting.open_targets(fight, c)
    if not (enemies and any(power.hostile for power in c.profile.traits.on("round"))):
        return None
    target = nearest(c, enemies)[0]
    return walk.toward(fight, c, heading(c, target) * (gap(c, target) - STEP))


def _will_step_up(fight: Fight, c: Combatant) -> bool:
    """It takes the place of a friend who fell this round, free, as the round ends."""
    if not fight.width:
        return False
    return any(
        f.side == c.side and f.injured and not f.stands and gap(c, f) <= STEP for f in fight.combatants
    )


def _marching_pace(fight: Fight, c: Combatant) -> int:
    """The party's front rank keeps together until it meets the enemy."""
    friends = targeting.friends(fight, c)
    if c.side != PARTY or any(in_melee(fight, friend) for friend in friends):
        return c.profile.pace
    paces = [f.profile.pace for f in friends if wants_melee(f) and f.at >= c.at - STEP]
    return min([c.profile.pace, *[max(_SLOWEST_MARCH, pace) for pace in paces]])
