"""Adding what an import found to a campaign."""

from msgspec.structs import replace

from ..describe.figures import counted
from ..errors import Illegal
from ..formats.importing import Found, Reading
from ..formats.statblock.namesakes import is_unchanged
from ..library.bestiary import monster_named
from ..library.derived import average_hp
from ..model import Creature
from .campaign import Campaign
from .edits import Edit
from .folders import unused_name

NEW_LEVEL = "New level"


def is_the_librarys(reading: Reading) -> bool:
    """It has the name of one of the library's monsters, and fights just as that does."""
    known = reading.namesake
    return bool(known and monster_named(reading.creature.name) and is_unchanged(reading.creature, known))


def take_in(campaign: Campaign, found: Found, level: str = "") -> str:
    """As one step to undo. Rooms whose text names no level go to `level`, or else to a new one."""
    characters = sum(bool(reading.creature.character_class) for reading in found.creatures)
    counts = {
        "room": len(found.rooms),
        "character": characters,
        "monster": len(_kinds(found, stocked=bool(found.rooms))),
        "item": len(found.items),
    }
    if not any(counts.values()):
        raise Illegal("Nothing to import: the library has these monsters already, with the same figures.")
    label = "Import " + ", ".join(counted(count, kind) for kind, count in counts.items() if count)
    with campaign.editing(label) as edit:
        shelve(campaign, edit, found, stocked=bool(found.rooms))
        level = level or new_level(campaign)
        for room in found.rooms:
            edit.add(campaign.encounters, replace(room.encounter, folder=room.encounter.folder or level))
    return label


def new_level(campaign: Campaign) -> str:
    return unused_name(NEW_LEVEL, (encounter.folder for encounter in campaign.encounters))


def shelve(campaign: Campaign, edit: Edit, found: Found, *, stocked: bool) -> None:
    """Characters join the party, and monsters and items the library. Nothing is replaced.

    `stocked` monsters are kept in a room too, so the library takes only those of a kind that it lacks.
    """
    for reading in found.creatures:
        if reading.creature.character_class:
            edit.add_member(
                replace(reading.creature, max_hp=average_hp(reading.creature)), reading.current_hp
            )
    for kind in _kinds(found, stocked=stocked):
        edit.add(campaign.monsters, kind)
    for item in found.items:
        edit.add(campaign.items, item)


def as_shelved(reading: Reading) -> Creature:
    """Under the library's own name, it would take that monster's place in every search."""
    kind = reading.kind
    return (
        replace(kind, name=f"{kind.name} variant") if reading.namesake and monster_named(kind.name) else kind
    )


def _kinds(found: Found, *, stocked: bool) -> list[Creature]:
    monsters = [
        as_shelved(reading)
        for reading in found.creatures
        if not (
            reading.creature.character_class or is_the_librarys(reading) or (stocked and reading.namesake)
        )
    ]
    return list({kind.name: kind for kind in monsters[::-1]}.values())[::-1] if stocked else monsters
