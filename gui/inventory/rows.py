"""An inventory as the lines of a list: a heading for each place, and a line for each stack."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.describe.fights import sentence
from ...core.model import Inventory, Item, Place, Rules, Slot
from ...core.play.fight.records import GROUND
from ...core.rules.load.schemes import coins, contents_weight, hands_needed, is_overfull, weight_of
from ...core.rules.stowing import places_in
from .carrier import Carrier

_SLOT_NAMES: dict[Slot, str] = {
    "hands": "Hands",
    "worn": "Worn",
    "belt": "Belt",
    "carried": "Carried loose",
    "dragged": "Dragged or piggyback",
}


class InventoryRow(NamedTuple):
    text: str
    aside: str
    carrier: int
    place: Place
    """Where a drop on this line goes."""
    item: Item | None = None
    heading: bool = False
    depth: int = 0
    flagged: bool = False


def lines_of(carrier: Carrier) -> list[InventoryRow]:
    inventory, rules = carrier.creature.inventory, carrier.rules
    lines: list[InventoryRow] = []
    for slot in ("worn", "hands", "belt"):
        lines += _section(carrier, slot, inventory.at(slot))
    for container in (item for item in inventory.carried if item.is_container):
        lines.append(_container_heading(carrier, container))
        lines += _items(carrier.id, container.id, container.contents, rules)
    lines += _section(carrier, "carried", tuple(item for item in inventory.carried if not item.is_container))
    if inventory.dragged or rules.load == "stone":
        lines += _section(carrier, "dragged", inventory.dragged)
    if carrier.ground is not None:
        lines.append(InventoryRow(carrier.ground_name.upper(), "", GROUND, "carried", heading=True))
        lines += _items(GROUND, "carried", carrier.ground.carried, rules)
    return lines


def places_of(inventory: Inventory, rules: Rules) -> dict[Place, str]:
    """Everywhere that an item can be put, with its name."""
    return {
        place: sentence(inventory.find(place).name) if isinstance(place, int) else _SLOT_NAMES[place]
        for place in places_in(inventory, rules)
    }


def _section(carrier: Carrier, slot: Slot, items: tuple[Item, ...]) -> Iterator[InventoryRow]:
    hands = hands_needed(carrier.creature.inventory) if slot == "hands" else 0
    aside = f"needs {hands} hands" if hands > 2 else _reach(carrier, slot) if slot == "belt" else ""
    title = _SLOT_NAMES[slot].upper()
    yield InventoryRow(title, aside, carrier.id, slot, heading=True, flagged=hands > 2)
    yield from _items(carrier.id, slot, items, carrier.rules)


def _container_heading(carrier: Carrier, container: Item) -> InventoryRow:
    rules, overfull = carrier.rules, is_overfull(container, carrier.rules)
    fill = (
        f"{contents_weight(container, rules):,.0f} of {coins(container.capacity)}"
        if container.capacity
        else ""
    )
    notes = [
        "overfull" if overfull else "",
        fill if rules.load != "shifts" or overfull else "",
        _reach(carrier, container.id),
    ]
    aside = " · ".join(note for note in notes if note)
    return InventoryRow(
        container.title.upper(), aside, carrier.id, container.id, container, heading=True, flagged=overfull
    )


def _reach(carrier: Carrier, place: Place) -> str:
    segments = carrier.reach(place)
    return f"takes {segments} {'segment' if segments == 1 else 'segments'}" if segments else ""


def _items(
    carrier: int, place: Place, items: tuple[Item, ...], rules: Rules, depth: int = 0
) -> Iterator[InventoryRow]:
    for item in items:
        overfull = is_overfull(item, rules)
        inside = item.id if item.is_container else place
        yield InventoryRow(
            describe(item),
            ("overfull · " if overfull else "") + heft(item, rules),
            carrier,
            inside,
            item,
            False,
            depth,
            overfull,
        )
        yield from _items(carrier, item.id, item.contents, rules, depth + 1)


def describe(item: Item) -> str:
    notes = [
        "unloaded" if item.unloaded else "",
        f"{item.charges} charges" if item.charges is not None else "",
    ]
    notes += ["found"] if item.found else []
    return ", ".join([sentence(item.label), *filter(None, notes)])


def heft(item: Item, rules: Rules) -> str:
    """What the item counts for in the scheme in force."""
    if rules.load == "shifts":
        return (
            ("heavy" if item.heavy else "light") if item.kind == "weapon" else item.bulk.replace("normal", "")
        )
    return coins(weight_of(item, rules)).removesuffix(" cn") + ("†" if item.ours else "")
