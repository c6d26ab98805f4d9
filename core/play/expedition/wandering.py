"""Checks for wandering monsters, and the meeting that a hit brings."""

from typing import NamedTuple

from msgspec.structs import replace

from ...dice import Chance, Dice, die
from ...errors import Illegal
from ...library import combat, wandering
from ...library.rolling import pick
from ...library.spells import conditions as known_conditions
from ...model import Encounter, Entry, Meeting
from ..fight import conditions, joining
from ..fight.records import FOES, PARTY
from ..fight.state import Fight
from ..table.checks import check_roll
from . import lights, party

_SURPRISED_ON = 2
_PASSAGE = 2
"""How many fight abreast."""


class Table(NamedTuple):
    """A level's own lines, or else the stock table for its depth. With neither, nothing wanders."""

    lines: tuple[Entry, ...] = ()
    depth: int = 0


def due_in(fight: Fight, table: Table) -> int | None:
    """The turns until the next check, or None where none is made."""
    if not (table.lines or table.depth) or not fight.rules.wandering_chance or fight.expedition.in_town:
        return None
    return max(1, fight.rules.wandering_every - fight.expedition.unchecked - party.uncounted(fight))


def check(fight: Fight, table: Table) -> None:
    """Make the check, if one is due."""
    every, unchecked = fight.rules.wandering_every, fight.expedition.unchecked
    party.note(fight, unchecked=unchecked % every)
    if unchecked < every or due_in(fight, table) is None:
        return
    face = die(6, fight.chance_for("wandering"))
    hit = face <= fight.rules.wandering_chance
    fight.tell("wandering_check", "", f"Wandering check: {face}" + ("" if hit else ", nothing"))
    if hit:
        _come(fight, table)


def call_up(fight: Fight, table: Table) -> str:
    """The DM's own call, or a hit on the DM's own die."""
    if party.is_fighting(fight):
        raise Illegal("A fight is on. Use add to bring more foes into it.")
    _come(fight, table if table.lines or table.depth else Table(depth=1))
    return "Wandering monsters"


def enter_surprise(fight: Fight, ours: int | None = None, theirs: int | None = None) -> str:
    """Real dice, in place of those rolled for the meeting. With none, the party's is rolled again."""
    check_roll(ours, Dice(1, 6), "A d6")
    check_roll(theirs, Dice(1, 6), "A d6")
    meeting = meeting_of(fight)
    face = ours or die(6, fight.chance_for("surprise", PARTY))
    party.note(fight, meeting=replace(meeting, surprise=(face, theirs or meeting.surprise[FOES])))
    fight.tell("surprise", "party", text := f"Surprise for the party: {face}")
    return text


def avoid(fight: Fight) -> str:
    fight.tell("avoid", "", f"No fight with {who_comes(meeting_of(fight))}")
    party.note(fight, meeting=None)
    return "No fight"


def meeting_of(fight: Fight) -> Meeting:
    if fight.expedition.meeting is None:
        raise Illegal("No wandering monsters have been met.")
    return fight.expedition.meeting


def who_comes(meeting: Meeting) -> str:
    first = meeting.foes[0]
    if len(meeting.foes) > 1:
        return f"{len(meeting.foes)} rival adventurers"
    return first.creature.name if first.count == 1 else f"{first.count} × {first.creature.name}"


def surprised(fight: Fight) -> int | None:
    """The side that loses a round. A light gives the party away, and if both are surprised neither loses."""
    ours, theirs = (face <= _SURPRISED_ON for face in meeting_of(fight).surprise)
    theirs = theirs and not lights.shine(fight)
    return None if ours == theirs else PARTY if ours else FOES


def account(fight: Fight) -> str:
    """For example "Party surprised · Reaction 7: uncertain"."""
    meeting = meeting_of(fight)
    side = {None: "No surprise", PARTY: "Party surprised", FOES: "Monsters surprised"}[surprised(fight)]
    return f"{side} · Reaction {meeting.reaction}: {combat.reaction(meeting.reaction)}"


def encounter_of(fight: Fight) -> Encounter:
    meeting = meeting_of(fight)
    name = meeting.foes[0].creature.name if len(meeting.foes) == 1 else "Rival adventurers"
    return Encounter(
        f"Wandering: {name}", notes=account(fight), foes=meeting.foes, distance=meeting.feet, width=_PASSAGE
    )


def open_with(fight: Fight, before: Fight) -> None:
    """Carry a meeting into the fight that it becomes."""
    side = surprised(before)
    fight.tell("wandering", "", f"{_sighted(meeting_of(before))} · {account(before)}")
    for c in () if side is None else fight.standing[side]:
        conditions.impose(fight, c, conditions.timed(fight, known_conditions()["surprised"], 1))


def _come(fight: Fight, table: Table) -> None:
    chance = fight.chance_for("meeting")
    feet, reaction = 10 * Dice(2, 6).roll(chance), Dice(2, 6).roll(chance)
    meeting = Meeting(_rolled(table, chance), feet, (die(6, chance), die(6, chance)), reaction)
    party.note(fight, meeting=meeting)
    fight.tell("wandering", "", _sighted(meeting))


def _sighted(meeting: Meeting) -> str:
    return f"{who_comes(meeting)}, {meeting.feet}' away"


def _rolled(table: Table, chance: Chance) -> tuple[Entry, ...]:
    if not table.lines:
        return wandering(table.depth, chance)
    line = pick(table.lines, chance)
    return (replace(line, count=joining.how_many(line, chance)),)
