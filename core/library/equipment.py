"""The catalogue of weapons, armor, gear, coins and common magic items."""

from functools import cache
from typing import Literal

from msgspec.structs import replace

from .. import data
from ..model import Item, Power

_SPELL_ITEMS = {
    "potion": ("potions", 10, None),
    "scroll": ("scrolls", 1, None),
    "wand": ("wands", 10, 10),
    "staff": ("staves", 40, 20),
}


@cache
def equipment() -> tuple[Item, ...]:
    return data.load("equipment.json", tuple[Item, ...])


@cache
def catalogue() -> dict[str, Item]:
    """The equipment by exact name."""
    return {item.name: item for item in equipment()}


def spell_item(kind: Literal["potion", "scroll", "wand", "staff"], spell: Power) -> Item:
    """A magic item that casts the spell, at B/X's weight for its kind."""
    plural, weight, charges = _SPELL_ITEMS[kind]
    return Item(
        f"{kind} of {spell.name}",
        kind,
        weight=weight,
        plural=f"{plural} of {spell.name}",
        bulk="small" if charges is None else "normal",
        spell=replace(spell, aim="self", most_targets=0) if kind == "potion" else spell,
        charges=charges,
    )
