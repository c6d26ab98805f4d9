"""Adding what an import found to a campaign."""

from msgspec.structs import replace

from ..formats.importing import Found, Reading
from ..library.derived import average_hp
from .campaign import Campaign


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
    """As one step to undo: characters join the party, and monsters and items the library. Nothing is replaced."""
    characters = [reading for reading in found.creatures if reading.creature.character_class]
    monsters = [as_a_kind(each).creature for each in found.creatures if not each.creature.character_class]
    counts = ((len(characters), "character"), (len(monsters), "monster"), (len(found.items), "item"))
    label = "Import " + ", ".join(f"{count} {kind}{'s' * (count > 1)}" for count, kind in counts if count)
    with campaign.editing(label) as edit:
        for reading in characters:
            edit.add_member(
                replace(reading.creature, max_hp=average_hp(reading.creature)), reading.current_hp
            )
        for monster in monsters:
            edit.add(campaign.monsters, monster)
        for item in found.items:
            edit.add(campaign.items, item)
    return label
