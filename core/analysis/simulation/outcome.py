"""Who is still in a fight, and what it cost those who began it."""

from typing import Final

from ...model import Condition, Creature
from ...play.fight.records import FOES, PARTY
from ...play.fight.state import Combatant, Fight
from ...rules.initiative import SEGMENTS
from .tally import Fate, Tally

_PASSING: Final = 6 * SEGMENTS
"""Whoever is stopped for no longer than this will fight again."""


def is_out(fight: Fight, c: Combatant) -> bool:
    """Though it stands: asleep, paralyzed, turned to stone, charmed, webbed, turned or the like."""
    if not c.conditions:
        return False
    if c.profile.helpless or c.profile.inert or c.profile.turned:
        return True
    return any(borne.stopped and _lasts(fight, borne) for borne in c.conditions)


def fights_on(fight: Fight, side: int) -> bool:
    for c in fight.standing[side]:
        if not is_out(fight, c):
            return True
    return any(c.side == side and c.status == "coming" and not c.summoned for c in fight.combatants)


def count_outcome(tally: Tally, fight: Fight, rounds: int, winner: int | None) -> None:
    tally.fights += 1
    tally.attacks += fight.attacks
    tally.spells_lost += fight.spells_lost
    tally.lengths[rounds] = tally.lengths.get(rounds, 0) + 1
    escaped = {c.side for c in fight.combatants if _got_away(c) and not c.creature.retainer}
    if winner is None:
        tally.draws += 1
    elif winner == PARTY:
        tally.party_wins += 1
        tally.routs += int(FOES in escaped)
    elif PARTY in escaped:
        tally.retreats += 1
    else:
        tally.wipe_outs += 1


def count_fates(tally: Tally, fight: Fight, winner: int | None, party: dict[int, Creature]) -> None:
    """`party` is as it began, by id."""
    for id_, began in party.items():
        c = fight.combatants[id_]
        fate = tally.party.get(c.name) or tally.party.setdefault(c.name, Fate())
        lost = _is_lost(fight, c, winner)
        drained = c.creature is not began and c.creature.dice < began.dice
        fate.fights += 1
        fate.falls += int(lost)
        fate.drained += int(drained and not lost)
        fate.hp_left += 0 if lost else c.hp
        fate.max_hp += began.max_hp if drained else c.creature.max_hp


def _lasts(fight: Fight, condition: Condition) -> bool:
    return condition.ends is None or condition.ends > fight.now + _PASSING


def _got_away(c: Combatant) -> bool:
    if c.status in ("fled", "surrendered"):
        return not c.profile.turned
    return c.stands and c.profile.bears("turned")


def _is_lost(fight: Fight, c: Combatant, winner: int | None) -> bool:
    """Stone and a poison that will kill are a loss whoever wins. Paralysis and the like pass, among friends."""
    if c.is_fallen or c.profile.inert or any(borne.fatal for borne in c.conditions):
        return True
    return winner == FOES and c.stands and is_out(fight, c)
