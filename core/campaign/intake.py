"""Adding what an import found to a campaign."""

from msgspec.structs import replace

from ..describe.figures import counted
from ..formats.importing import Found, Reading
from ..library.derived import average_hp
from .campaign import Campaign
from .edits import Edit


def as_a_kind(reading: Reading) -> Reading:
    """The library holds kinds of monster. "hp 2, 7, 5" is three of one, so it must not give them all 2."""
    creature = reading.creature
    if len(set(reading.hp)) < 2 or creature.character_class:
        return reading
    printed = f"Printed hit points: {', '.join(map(str, reading.hp))}."
    return replace(
        reading, creature=replace(creature, max_hp=0, notes=f"{creature.notes}\n{printed}".strip()), hp=()
    )


def take_in(campaign: Campaign, found: Found) -> str:
    """As one step to undo."""
    characters = sum(bool(reading.creature.character_class) for reading in found.creatures)
    counts = {"character": characters, "monster": len(found.creatures) - characters, "item": len(found.items)}
    label = "Import " + ", ".join(counted(count, kind) for kind, count in counts.items() if count)
    with campaign.editing(label) as edit:
        shelve(campaign, edit, found)
    return label


def shelve(campaign: Campaign, edit: Edit, found: Found) -> None:
    """Characters join the party, and monsters and items the library. Nothing is replaced."""
    for reading in found.creatures:
        if reading.creature.character_class:
            edit.add_member(
                replace(reading.creature, max_hp=average_hp(reading.creature)), reading.current_hp
            )
        else:
            edit.add(campaign.monsters, as_a_kind(reading).creature)
    for item in found.items:
        edit.add(campaign.items, item)
