"""What treasure is worth, and whether it has yet to earn its experience."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..model import COIN_VALUES, SLOTS, Inventory, Item

_MAGIC = ("charm", "potion", "scroll", "wand", "staff")


def worth(item: Item) -> float:
    """In gold pieces, and so in experience, without what it holds. Gear and magic earn none."""
    if item.kind == "coins":
        return COIN_VALUES.get(item.name, 0) * item.count
    return (item.cost or 0) * item.count if item.kind == "treasure" else 0


def total_worth(items: Iterable[Item]) -> int:
    """Rounded first, so that ten times a tenth is one."""
    return int(round(sum(map(worth, items)), 4))


def is_magic(item: Item) -> bool:
    return item.kind in _MAGIC or bool(item.bonus or item.all_powers or item.traits)


def as_found(item: Item, found: bool = True) -> Item:
    contents = tuple(as_found(inner, found) for inner in item.contents)
    return replace(item, found=found and item.kind in ("coins", "treasure"), contents=contents)


def all_found(inventory: Inventory) -> Inventory:
    if not any(map(worth, inventory.walk())):
        return inventory
    return Inventory(*(tuple(map(as_found, inventory.at(slot))) for slot in SLOTS))


def all_counted(inventory: Inventory) -> Inventory:
    """Its found treasure has earned its experience, and joins any stack of its like."""
    for item in [item for item in inventory.walk() if item.found]:
        inventory = inventory.change(replace(item, found=False)).move(item.id, inventory.place_of(item.id))
    return inventory
