"""An import under review: what is ticked, and what the DM has corrected."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict, replace

from ..describe.figures import brief, counted
from ..formats.importing import Found, Reading, Room
from ..model import Creature, Encounter, Entry, Item
from .campaign import Campaign
from .intake import as_shelved, is_the_librarys, shelve
from .stocking import check_size

Value = Creature | Item | Encounter


@dataclass
class Candidate:
    read: Reading | Item | Encounter
    value: Value
    """With the corrections."""
    reasons: dict[str, str] = field(default_factory=dict[str, str])
    known: bool = False
    """The campaign has one just like it."""
    ticked: bool = True
    original: Value = field(init=False)

    def __post_init__(self) -> None:
        self.original = self.value

    @property
    def is_the_librarys(self) -> bool:
        """So there is nothing to shelve, though it can be put in a room."""
        return isinstance(self.read, Reading) and self.value is self.original and is_the_librarys(self.read)

    @property
    def corrections(self) -> dict[str, Any]:
        return {name: now for name, now in asdict(self.value).items() if now != getattr(self.original, name)}

    @property
    def line(self) -> Entry | None:
        """A monster as a line of an encounter, in the number and with the hit points printed."""
        if not isinstance(self.read, Reading) or not isinstance(self.value, Creature):
            return None
        line = self.read.line
        hp = () if self.value.max_hp else line.hp
        return None if self.value.character_class else replace(line, creature=self.value, hp=hp)

    @property
    def doubts(self) -> dict[str, str]:
        """The reasons, by field, less those of fields since corrected."""
        corrected = self.corrections if self.reasons else {}
        return {name: reason for name, reason in self.reasons.items() if name not in corrected}


def candidates(found: Found, campaign: Campaign, earlier: list[Candidate]) -> list[Candidate]:
    """When the text is read again, ticks stay, and so do corrections of figures that still read the same."""
    fresh = [
        Candidate(room, room, {"room": "\n".join(doubts)} if doubts else {}) for room, doubts in found.rooms
    ]
    readings = _worth_listing(found.creatures) if found.rooms else found.creatures
    fresh += (Candidate(reading, reading.kind, reading.doubts) for reading in readings)
    for item in found.items:
        doubt = found.item_doubts.get(item.name)
        fresh.append(Candidate(item, item, {"item": doubt} if doubt else {}))
    kept = {*campaign.monsters, *campaign.items, *(member.creature for member in campaign.party)}
    rooms = (
        {(room.name, room.notes) for room in campaign.encounters} if found.rooms else set[tuple[str, str]]()
    )
    before = _by_name(earlier)
    for key, candidate in _by_name(fresh).items():
        read = candidate.read
        if isinstance(read, Encounter):
            candidate.known = (read.name, read.notes) in rooms
        else:
            candidate.known = (as_shelved(read) if isinstance(read, Reading) else read) in kept
        candidate.ticked = not candidate.known
        if old := before.get(key):
            _carry_over(old, candidate)
    return fresh


def _worth_listing(readings: tuple[Reading, ...]) -> list[Reading]:
    """Its room shows each monster. Apart from that, it is listed once if it is new or in doubt."""
    return list({each.kind: each for each in readings if each.doubts or not each.namesake}.values())


def accepted(reviewed: list[Candidate]) -> Found:
    """What is ticked, as corrected. A monster's corrections reach the rooms that it is in."""
    ticked = [(candidate.read, candidate.value) for candidate in reviewed if candidate.ticked]
    mended = {
        c.original: c.value for c in reviewed if c.value is not c.original and isinstance(c.value, Creature)
    }
    return Found(
        creatures=tuple(
            replace(read, creature=value, hp=())
            for read, value in ticked
            if isinstance(read, Reading) and isinstance(value, Creature)
        ),
        items=tuple(value for _, value in ticked if isinstance(value, Item)),
        rooms=tuple(Room(_with_mended(value, mended)) for _, value in ticked if isinstance(value, Encounter)),
    )


def in_level(found: Found, level: str) -> Found:
    return replace(found, rooms=tuple(Room(replace(room, folder=level)) for room, _ in found.rooms))


def _with_mended(room: Encounter, mended: dict[Value, Creature]) -> Encounter:
    foes = (replace(foe, creature=mended.get(foe.creature, foe.creature)) for foe in room.foes)
    return replace(room, foes=tuple(foes))


def take_into_encounter(campaign: Campaign, reviewed: list[Candidate], encounter_id: int) -> str:
    """Import what is ticked and new, and put the ticked monsters in the encounter, as one step to undo."""
    before = campaign.encounters.by_id[encounter_id]
    lines = tuple(line for candidate in reviewed if candidate.ticked and (line := candidate.line))
    after = replace(before, foes=before.foes + lines)
    check_size(before, after, len(campaign.party))
    others = sum(candidate.ticked for candidate in reviewed) - len(lines)
    label = f"Import {counted(len(lines), 'monster')} into {brief(before.name)}"
    if others:
        label += f", and {others:,} more for the party or the library"
    with campaign.editing(label) as edit:
        shelve(
            campaign,
            edit,
            accepted([each for each in reviewed if each.corrections or not each.known]),
            stocked=True,
        )
        edit.put(campaign.encounters, encounter_id, after)
    return label


def _carry_over(old: Candidate, new: Candidate) -> None:
    if old.known == new.known:
        new.ticked = old.ticked
    if old.value is not old.original:
        standing = {
            name: value
            for name, value in old.corrections.items()
            if getattr(old.original, name) == getattr(new.original, name)
        }
        new.value = replace(new.value, **standing)


def _by_name(listed: list[Candidate]) -> dict[tuple[type, str, int], Candidate]:
    seen = Counter[str]()
    named: dict[tuple[type, str, int], Candidate] = {}
    for candidate in listed:
        original = candidate.original
        seen[original.name] += 1
        named[type(original), original.name, seen[original.name]] = candidate
    return named
