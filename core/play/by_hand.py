"""The numbers of a creature that the DM can set by hand."""

from collections.abc import Mapping

from msgspec.structs import replace

from ..model import Creature

NUMBERS = {
    "pi": "initiative",
    "hp": "hit points",
    "max_hp": "full hit points",
    "ac": "AC",
    "thac0": "THAC0",
    "movement": "movement",
    "initiative_bonus": "initiative bonus",
    "morale": "morale",
    "load_shift": "load steps",
    "level": "level",
    "strength": "Strength",
    "dexterity": "Dexterity",
}
"""Each with a DM's word for it. The first two are the fight's, and the rest the creature's."""
DERIVED = ("ac", "thac0", "movement", "morale")
"""The numbers that can be given back to the rules."""


def number_of(creature: Creature, name: str) -> int | None:
    return getattr(creature.abilities if hasattr(creature.abilities, name) else creature, name)


def with_numbers(creature: Creature, numbers: Mapping[str, int | None]) -> Creature:
    for name, value in numbers.items():
        if hasattr(creature.abilities, name):
            creature = replace(creature, abilities=replace(creature.abilities, **{name: value}))
        else:
            creature = replace(creature, **{name: value})
    return creature
