"""An import under review: what is ticked, and what the DM has corrected."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict, replace

from ..describe.figures import brief, counted
from ..formats.importing import Found, Reading
from ..model import Creature, Entry, Item
from .campaign import Campaign
from .intake import as_a_kind, shelve
from .stocking import check_size


@dataclass
class Candidate:
    read: Reading | Item
    value: Creature | Item
    """With the corrections."""
    reasons: dict[str, str] = field(default_factory=dict[str, str])
    known: bool = False
    """The campaign has one just like it."""
    ticked: bool = True
    hp: tuple[int, ...] = ()
    """As printed for each of a group, which the library's kind of monster does not keep."""

    @property
    def original(self) -> Creature | Item:
        return self.read.creature if isinstance(self.read, Reading) else self.read

    @property
    def corrections(self) -> dict[str, Any]:
        return {name: now for name, now in asdict(self.value).items() if now != getattr(self.original, name)}

    @property
    def line(self) -> Entry | None:
        """A monster as a line of an encounter, in the number and with the hit points printed."""
        if isinstance(self.read, Item) or isinstance(self.value, Item) or self.value.character_class:
            return None
        count = self.read.count_dice or self.read.count
        return Entry(self.value, count, () if self.value.max_hp else self.hp[: self.read.count])

    @property
    def doubts(self) -> dict[str, str]:
        """The reasons, by field, less those of fields since corrected."""
        corrected = self.corrections if self.reasons else {}
        return {name: reason for name, reason in self.reasons.items() if name not in corrected}


def candidates(found: Found, campaign: Campaign, earlier: list[Candidate]) -> list[Candidate]:
    """When the text is read again, ticks stay, and so do corrections of figures that still read the same."""
    fresh = [
        Candidate(kind, kind.creature, kind.doubts, hp=() if kind.hp else each.hp)
        for each, kind in zip(found.creatures, map(as_a_kind, found.creatures), strict=True)
    ]
    for item in found.items:
        doubt = found.item_doubts.get(item.name)
        fresh.append(Candidate(item, item, {"item": doubt} if doubt else {}))
    kept = {*campaign.monsters, *campaign.items, *(member.creature for member in campaign.party)}
    before = _by_name(earlier)
    for key, candidate in _by_name(fresh).items():
        candidate.known = candidate.value in kept
        candidate.ticked = not candidate.known
        if old := before.get(key):
            _carry_over(old, candidate)
    return fresh


def accepted(reviewed: list[Candidate]) -> Found:
    """What is ticked, as corrected."""
    ticked = [candidate for candidate in reviewed if candidate.ticked]
    return Found(
        creatures=tuple(replace(c.read, creature=c.value) for c in ticked if isinstance(c.read, Reading)),
        items=tuple(c.value for c in ticked if isinstance(c.value, Item)),
    )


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
        shelve(campaign, edit, accepted([each for each in reviewed if each.corrections or not each.known]))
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
