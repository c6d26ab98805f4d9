"""Morale: checked at a side's first death, and when half of it is out of the fight."""

from typing import Final

from ...dice import Dice
from .conditions import loosen
from .line import flight
from .plans import give_up
from .records import Prompt, Status
from .state import Combatant, Fight
from .targeting import friends

DICE: Final = Dice(2, 6)
_PASSES_TO_STAND: Final = 2
_PACK: Final = 4


def comrades(fight: Fight, leader: Combatant) -> list[Combatant]:
    """Those of a group who are still fighting, and so check together."""
    group = [c for c in friends(fight, leader) if c is leader or (leader.group and c.group == leader.group)]
    return [c for c in group if not (c.profile.stopped or c.hidden or c.flight)]


def morale_score(fight: Fight, leader: Combatant) -> int:
    """Nothing but its own nature changes a 2 or a 12."""
    score = leader.creature.morale or 12
    if leader.profile.traits.minds_wounds:
        exceptions = leader.profile.traits.holding("morale", _circumstances(fight, leader))
        score = exceptions[0].amount if exceptions else score
    return score if score in (2, 12) else score + sum(condition.morale for condition in leader.conditions)


def at_half_strength(fight: Fight, side: int) -> bool:
    fielded = [c for c in fight.combatants if c.side == side and c.status not in ("coming", "absent")]
    return 2 * len(
        [c for c in fight.standing[side] if not (c.profile.helpless or c.profile.inert or c.flight)]
    ) <= len(fielded)


def watch(fight: Fight, side: int) -> None:
    """Ask for the checks that this side's losses call for. Two occasions at once make one check."""
    occasions = (
        ("the first death", any(c.side == side and c.is_fallen for c in fight.combatants)),
        ("half strength", at_half_strength(fight, side)),
    )
    new = [(side, name) for name, come in occasions if come and (side, name) not in fight.morale_checked]
    if not new:
        return
    fight.morale_checked += tuple(new)
    check(fight, fight.standing[side], new[-1][1])


def check(fight: Fight, shaken: list[Combatant], occasion: str) -> None:
    """Once for each group."""
    leaders = {c.group or c.id: c for c in reversed(shaken) if _can_break(fight, c)}
    for leader in list(leaders.values())[::-1]:
        prompt = Prompt(leader.id, occasion)
        if fight.referee.defers(fight, prompt):
            fight.prompts += (prompt,)
        else:
            settle(fight, prompt)


def settle(fight: Fight, prompt: Prompt, rolled: int | None = None, passed: bool | None = None) -> None:
    leader = fight.combatants[prompt.who]
    group, score, roll = comrades(fight, leader), morale_score(fight, leader), ""
    if not group:
        return
    if passed is None:
        rolled = rolled or DICE.roll(fight.chance_for("morale", leader.id))
        passed, roll = rolled <= score and score > 2, f" ({rolled} against {score})"
    name = leader.group or leader.name
    fight.tell("morale", name, f"{name}: morale {'holds' if passed else 'breaks'} at {prompt.cause}{roll}")
    if passed:
        for combatant in group:
            combatant.morale_passes += 1
    else:
        withdraw(fight, group, "fled")


def withdraw(fight: Fight, leaving: list[Combatant], status: Status) -> None:
    """On the line, flight is played out. One who is already in flight is simply gone."""
    for combatant in leaving:
        if fight.line and status == "fled" and combatant.stands and not combatant.flight:
            flight.begin(fight, combatant)
        else:
            give_up(fight, combatant)
            fight.set_status(combatant, status)
    loosen(fight)
    fight.referee.reconsider(fight)


def _circumstances(fight: Fight, leader: Combatant) -> set[str]:
    """The cases of the morale trait: the kinds of damage that its group has met, "blood", "melee" and "pack"."""
    group = [c for c in fight.combatants if c is leader or (leader.group and c.group == leader.group)]
    cases = {
        "blood": any(c.hp < c.creature.max_hp for c in fight.combatants),
        "melee": any(c.last_target is not None for c in group),
        "pack": len(group) >= _PACK and 2 * len([c for c in group if c.stands]) >= len(group),
    }
    return {kind for c in group for kind in c.hurt_by} | {case for case, holds in cases.items() if holds}


def _can_break(fight: Fight, combatant: Combatant) -> bool:
    steady = morale_score(fight, combatant) >= 12 or combatant.morale_passes >= _PASSES_TO_STAND
    return not (steady or combatant.profile.stopped or combatant.hidden or combatant.flight)
