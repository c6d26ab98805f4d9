"""Where an item can be put, and where it usually goes."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..model import Inventory, Item, Place, Rules
from .load.schemes import hands_needed

_HANDS = 2


def places_in(inventory: Inventory, rules: Rules) -> list[Place]:
    """Only the stone scheme has a rule for dragging."""
    containers = [item.id for item in inventory.walk() if item.is_container]
    places: list[Place] = ["hands", "worn", "belt", *containers, "carried"]
    return [*places, "dragged"] if rules.load == "stone" else places


def other_places(inventory: Inventory, item: Item, rules: Rules) -> list[Place]:
    """For an item of this inventory: not where it is, and not inside itself."""
    barred = {inventory.place_of(item.id), *(inside.id for inside in item.walk())}
    return [place for place in places_in(inventory, rules) if place not in barred]


def usual_place(inventory: Inventory, item: Item) -> Place:
    """The first armor is worn, and the first weapon and shield are in hand while there are hands for them."""
    if item.is_container or item.cursed:
        return "carried"
    if item.kind in ("weapon", "shield"):
        is_first = all(held.kind != item.kind for held in inventory.hands)
        if is_first and hands_needed(replace(inventory, hands=(*inventory.hands, item))) <= _HANDS:
            return "hands"
        return "belt" if item.kind == "weapon" else "carried"
    if item.kind == "armor":
        return "carried" if any(worn.kind == "armor" for worn in inventory.worn) else "worn"
    if item.kind in ("piece", "charm"):
        return "worn"
    if item.kind == "ammunition":
        return "belt"
    packs = (held for held in inventory.walk() if held.is_container and held.name == "backpack")
    roomy = [pack.id for pack in packs if _fits(item, pack)]
    return roomy[0] if roomy else "carried"


def stowed(inventory: Inventory, items: Iterable[Item], place: Place | None = None) -> Inventory:
    """Without a place, each goes where it usually does. Of three daggers, one is in hand."""
    if place is not None:
        return inventory.add_all(items, place)
    for item in in_stowing_order(items):
        if item.count > 1 and usual_place(inventory, item) in ("hands", "worn"):
            inventory = inventory.add(replace(item, count=1), usual_place(inventory, item))
            rest = replace(item, count=item.count - 1)
            inventory = inventory.add(rest, "belt" if item.kind == "weapon" else "carried")
        else:
            inventory = inventory.add(item, usual_place(inventory, item))
    return inventory


def ready_for(inventory: Inventory, items: Sequence[Item]) -> Inventory:
    """Away from the table, a suit of armor that comes by itself is meant to be worn, so the old one comes off."""
    if len(items) == 1 and items[0].kind == "armor" and not items[0].cursed:
        for old in (worn for worn in inventory.worn if worn.kind == "armor" and not worn.cursed):
            inventory = inventory.move(old.id, "carried")
    return inventory


def in_stowing_order(items: Iterable[Item]) -> list[Item]:
    """A pack comes before what goes in it, and a weapon has first call on the hands."""
    return sorted(items, key=lambda item: (not item.is_container, item.kind == "shield"))


def _fits(item: Item, pack: Item) -> bool:
    weight = sum((each.weight or 0) * each.count for held in (item, *pack.contents) for each in held.walk())
    return item.bulk != "bulky" and (not pack.capacity or weight <= pack.capacity)
