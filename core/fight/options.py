"""What still fits: every action open to a combatant, with where it would land."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..rules.initiative import SEGMENTS, speed_factor
from . import intents, orders
from .attacks import target_of
from .command import Command, Ids
from .plans import obstacle, time_left, timing
from .state import Combatant, Fight, Plan


class Option(NamedTuple):
    plan: Plan
    """A trial plan, scheduled if there is a die, that nobody has taken up."""
    obstacle: str
    chance: float | None
    """To hit, for an attack."""
    command: Command


def options(fight: Fight, who: Ids) -> list[Option]:
    """For the first of `who`. A group's options command all of it."""
    combatant = fight.combatants[who[0]]
    pi = time_left(fight, combatant)
    found: list[Option] = []
    for plan, command in _candidates(fight, combatant, who):
        if pi is not None:
            plan.starts, plan.lands = timing(fight, combatant, plan, pi)
        found.append(Option(plan, obstacle(fight, combatant, plan), _chance(fight, combatant, plan), command))
    return found


def would_rest(fight: Fight, combatant: Combatant) -> int:
    """The initiative that waiting out this round would earn for the next."""
    spent = combatant.acted or combatant.injured or combatant.injuries or fight.by_side
    return 0 if spent else fight.rules.tables.figures.rest


def threats(fight: Fight, caster: Combatant) -> list[Combatant]:
    """Those whose planned attacks land on a caster before the spell takes effect."""
    plan = caster.plan
    if not plan or plan.kind != "cast" or plan.lands is None:
        return []
    aimed = (c for c in fight.everyone if c.plan and c.plan.kind == "attack" and caster.id in c.plan.targets)
    return [attacker for attacker in aimed if attacker.due > max(0, plan.lands)]


def _candidates(fight: Fight, combatant: Combatant, who: Ids) -> Iterator[tuple[Plan, Command]]:
    creature, current = combatant.creature, combatant.plan
    targets = current.targets if current and current.kind == "attack" else ()
    for strike in combatant.profile.strikes.values():
        yield (
            intents.attack(fight, combatant, strike, targets),
            partial(orders.attack, who=who, weapon=strike.name),
        )
    if plan := intents.reload(combatant):
        yield plan, partial(orders.reload, who=who)
    for spell in dict.fromkeys(creature.spells):
        yield intents.cast(fight, spell), partial(orders.cast, who=combatant.id, spell=spell)
    for item in creature.inventory.walk():
        if item.spell and item.charges != 0:
            yield intents.use(fight, combatant, item), partial(orders.use, who=combatant.id, item_id=item.id)
    if creature.character_class == "cleric" and any(
        c.creature.is_a("undead") for c in fight.standing[1 - combatant.side]
    ):
        yield intents.turn(fight, combatant), partial(orders.turn, who=combatant.id)
    if plan := intents.brace(fight, combatant):
        yield plan, partial(orders.brace, who=who)
    percent = _longest_move(fight, combatant)
    yield intents.move(fight, percent), partial(orders.move, who=who, percent=percent)


def _longest_move(fight: Fight, combatant: Combatant) -> int:
    if fight.by_side:
        return 100
    segments = (time_left(fight, combatant) or 0) - 1
    return 10 * min(SEGMENTS, max(1, segments // speed_factor("move", fight.rules)))


def _chance(fight: Fight, attacker: Combatant, plan: Plan) -> float | None:
    target = target_of(fight, attacker, plan) if plan.kind == "attack" else None
    return attacker.profile.matchup(plan.name, target.profile).chance if target else None
