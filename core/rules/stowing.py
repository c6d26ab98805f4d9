"""Where an item can be put, and where it usually goes."""

from typing import Final

from ..model import Inventory, Item, Place, Rules

_USUAL: Final[dict[str, Place]] = {
    "armor": "worn",
    "piece": "worn",
    "charm": "worn",
    "shield": "hands",
    "weapon": "belt",
}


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
    if item.is_container:
        return "carried"
    packs = [held.id for held in inventory.walk() if held.is_container and held.name == "backpack"]
    return _USUAL.get(item.kind, packs[0] if packs else "carried")
