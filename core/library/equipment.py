"""The catalogue of weapons, armor, gear, coins and magic items."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec.structs import replace

from .. import data
from ..model import Item, Power, Rules, standard_tables

_SPELL_ITEMS = {
    "potion": ("potions", 10, None),
    "scroll": ("scrolls", 1, None),
    "wand": ("wands", 10, 10),
    "staff": ("staves", 40, 20),
}


@cache
def equipment() -> tuple[Item, ...]:
    return data.load("equipment.json", tuple[Item, ...]) + data.load("magic_items.json", tuple[Item, ...])


@cache
def catalogue() -> dict[str, Item]:
    """The equipment by exact name."""
    return {item.name: item for item in equipment()}


def as_sold(item: Item) -> Item:
    """Torches come by the six."""
    return replace(item, count=item.bundle) if item.bundle > 1 else item


def with_table_armor(own: Iterable[Item], rules: Rules) -> tuple[Item, ...]:
    """A campaign's own items, and a suit for each row that the DM has added to the armor table."""
    items = tuple(own)
    taken = {*standard_tables().armor, *(item.name.casefold() for item in items)}
    added = (name for name in rules.tables.armor if name.casefold() not in taken)
    return (*items, *(Item(name, "armor", plural=f"suits of {name}", armor=name) for name in added))


def spell_item(kind: Literal["potion", "scroll", "wand", "staff"], spell: Power) -> Item:
    """A magic item that casts the spell, at B/X's weight for its kind."""
    plural, weight, charges = _SPELL_ITEMS[kind]
    return Item(
        f"{kind} of {spell.name}",
        kind,
        weight=weight,
        plural=f"{plural} of {spell.name}",
        bulk="small" if charges is None else "normal",
        spell=replace(spell, aim="self", most_targets=0, range=None, area="", length=0)
        if kind == "potion"
        else spell,
        charges=charges,
    )
