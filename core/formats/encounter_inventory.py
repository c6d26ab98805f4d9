"""The inventory lists of an encounter file's entry."""

from collections.abc import Iterator

from msgspec.structs import replace

from .. import limits
from ..library import catalogue
from ..model import SLOTS, Inventory, Item, Rules, Slot
from ..rules.load import weight_of
from .encounter_source import Node
from .encounter_things import Things
from .encounter_values import listed, whole_number

CONTAINERS = ("backpack", "sack")
INVENTORY_KEYS = (*SLOTS, *CONTAINERS, "item_ids")


def read_inventory(table: dict[str, Node], things: Things) -> Inventory:
    if "item_ids" in table:
        kept = _as_exported(table, things)
        if kept is not None:
            return kept
    inventory = Inventory()
    for slot, node, item in _placed(table, things):
        with node.blamed():
            inventory = inventory.add(item, slot)
    return inventory


def container_for(key: str, contents: tuple[Item, ...], rules: Rules) -> Item:
    """The container that a `backpack` or `sack` list brings with it."""
    name = key
    if key == "sack":
        fits = (
            round(sum(weight_of(item, rules) for item in contents), 6) <= catalogue()["small sack"].capacity
        )
        name = "small sack" if fits else "large sack"
    return replace(catalogue()[name], contents=contents)


def _placed(table: dict[str, Node], things: Things) -> Iterator[tuple[Slot, Node, Item]]:
    for slot in SLOTS:
        for key in CONTAINERS if slot == "carried" else ():
            if key in table:
                contents = tuple(map(things.item, listed(table[key])))
                stacked = contents if "item_ids" in table else _stacked(contents, table[key])
                yield slot, table[key], container_for(key, stacked, things.rules)
        for node in listed(table[slot]) if slot in table else ():
            yield slot, node, things.item(node)


def _stacked(items: tuple[Item, ...], node: Node) -> tuple[Item, ...]:
    with node.blamed():
        return Inventory().add_all(items, "carried").carried


def _as_exported(table: dict[str, Node], things: Things) -> Inventory | None:
    """Stacks kept apart, with their own ids. None once the ids no longer fit the edited lists."""
    ids = [whole_number(node, 0, limits.NUMBER) for node in listed(table["item_ids"])]
    placed = list(_placed(table, things))
    if not len(ids) == len(set(ids)) == sum(1 for _, _, item in placed for _ in item.walk()):
        return None
    unused, inventory = iter(ids), Inventory()
    for slot, node, item in placed:
        with node.blamed():
            Inventory().add(item, slot)  # Refuses containers nested too deep.
        inventory = replace(inventory, **{slot: (*inventory.at(slot), with_ids(item, unused))})
    return inventory


def with_ids(item: Item, ids: Iterator[int]) -> Item:
    return replace(item, id=next(ids), contents=tuple(with_ids(inner, ids) for inner in item.contents))
