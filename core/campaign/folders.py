"""Prepared encounters in their folders, and their way to and from encounter files."""

import re
from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from ..errors import Malformed
from ..model import Encounter, Entry
from ..play.fight.line.ranks import USUAL_DISTANCE
from .campaign import Campaign


def folders(campaign: Campaign) -> dict[str, dict[int, Encounter]]:
    """By name, with room 2 before room 10. Encounters in no folder come last, under the empty name."""
    found: dict[str, dict[int, Encounter]] = {}
    stored = campaign.encounters.by_id.items()
    for id_, encounter in sorted(stored, key=lambda pair: _place(pair[1])):
        found.setdefault(encounter.folder, {})[id_] = encounter
    return found


def unused_name(name: str, taken: Iterable[str]) -> str:
    used = set(taken)
    return next(tried for n in count(1) if (tried := name if n == 1 else f"{name} {n}") not in used)


def for_export(campaign: Campaign, encounter: Encounter) -> Encounter:
    """Whole in itself: with tonight's party as it stands, and the campaign's rules."""
    party = tuple(
        Entry(
            member.creature,
            wounds=(lost,) if (lost := member.creature.max_hp - member.hp) > 0 else (),
        )
        for member in campaign.party
        if not member.absent
    )
    # In a file, no distance would mean no line.
    distance = USUAL_DISTANCE if encounter.distance is None else encounter.distance
    return replace(encounter, party=party + encounter.party, rules=campaign.rules, distance=distance)


def from_file(campaign: Campaign, encounter: Encounter) -> tuple[Encounter, list[str]]:
    """To be fought by the campaign's party under its rules, and the names of those left out for that.

    A file lists its party and its allies together. Where it names some of this party, the rest are allies;
    in a file from another table, only those without a class are.
    """
    if not (encounter.foes or encounter.treasure or encounter.traps or encounter.notes):
        raise Malformed(f"{encounter.name} has no foes, treasure or notes to import.")
    ours = {member.creature.name for member in campaign.party}
    is_ours = any(entry.creature.name in ours for entry in encounter.party)
    left_out = [
        entry
        for entry in encounter.party
        if (entry.creature.name in ours if is_ours else entry.creature.character_class)
    ]
    allies = tuple(entry for entry in encounter.party if entry not in left_out)
    distance = None if encounter.distance == USUAL_DISTANCE else encounter.distance
    return replace(encounter, party=allies, rules=None, distance=distance), [
        entry.creature.name for entry in left_out
    ]


def _place(encounter: Encounter) -> tuple[bool, str, str, str]:
    return not encounter.folder, _natural(encounter.folder), encounter.folder, _natural(encounter.name)


def _natural(name: str) -> str:
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), name.casefold())
