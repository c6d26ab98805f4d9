"""The inventory lists of an encounter file's entry."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from ... import limits
from ...library import catalogue
from ...library.treasure import stacked
from ...model import SLOTS, Inventory, Item, Rules, Slot
from ...rules.load.schemes import weight_of
from .named_values import NamedValues
from .source import Node
from .values import listed, whole_number

CONTAINERS = ("backpack", "sack")
INVENTORY_KEYS = (*SLOTS, *CONTAINERS, "item_ids")


def read_inventory(table: dict[str, Node], values: NamedValues) -> Inventory:
    """An export keeps like stacks apart, with their own ids, for as long as the ids fit its lists."""
    placed = list(_placed(table, values))
    ids = (
        [whole_number(node, 0, limits.NUMBER) for node in listed(table["item_ids"])]
        if "item_ids" in table
        else []
    )
    slots: dict[str, tuple[Item, ...]] = {
        slot: tuple(item for where, _, item in placed if where == slot) for slot in SLOTS
    }
    if not len(ids) == len(set(ids)) == _stacks_in(slots):
        slots = {slot: items if slot == "hands" else stacked(items) for slot, items in slots.items()}
        ids = range(1, _stacks_in(slots) + 1)
    if len(ids) > limits.ITEMS:
        raise placed[-1][1].refuse(f"One inventory holds at most {limits.ITEMS} stacks.")
    for slot, node, item in placed:
        if item.contents:
            with node.blamed():
                Inventory().add(item, slot)  # Refuses containers nested too deep.
    unused = iter(ids)
    return Inventory(
        **{slot: tuple(item.numbered(unused) for item in items) for slot, items in slots.items()}
    )


def container_for(key: str, contents: tuple[Item, ...], rules: Rules) -> Item:
    """The container that a `backpack` or `sack` list brings with it."""
    name = key
    if key == "sack":
        fits = (
            round(sum(weight_of(item, rules) for item in contents), 6) <= catalogue()["small sack"].capacity
        )
        name = "small sack" if fits else "large sack"
    return replace(catalogue()[name], contents=contents)


def _placed(table: dict[str, Node], values: NamedValues) -> Iterator[tuple[Slot, Node, Item]]:
    for slot in SLOTS:
        for key in CONTAINERS if slot == "carried" else ():
            if key in table:
                contents = tuple(map(values.item, listed(table[key])))
                packed = contents if "item_ids" in table else stacked(contents)
                yield slot, table[key], container_for(key, packed, values.rules)
        for node in listed(table[slot]) if slot in table else ():
            yield slot, node, values.item(node)


def _stacks_in(slots: Mapping[str, tuple[Item, ...]]) -> int:
    return sum(1 for items in slots.values() for item in items for _ in item.walk())
