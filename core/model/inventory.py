"""Where a combatant keeps things. Every change returns a new inventory."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count as count_from
from typing import Literal, get_args

from msgspec.structs import replace

from .. import limits
from ..errors import Illegal
from .base import Value
from .item import Item

Slot = Literal["worn", "hands", "belt", "carried", "dragged"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
Place = Slot | int
"""A slot, or the id of a container."""
Items = tuple[Item, ...]


class Inventory(Value, frozen=True):
    """Backpacks and sacks are items, usually carried, so they move with their contents."""

    worn: Items = ()
    hands: Items = ()
    belt: Items = ()
    carried: Items = ()
    dragged: Items = ()

    def __bool__(self) -> bool:
        return bool(self.worn or self.hands or self.belt or self.carried or self.dragged)

    def walk(self) -> Iterator[Item]:
        """Every item, contents included, those quickest to reach first."""
        for item in self.hands + self.belt + self.carried + self.worn + self.dragged:
            yield from item.walk()

    def find(self, item_id: int) -> Item:
        return self.path(item_id)[1][-1]

    def has(self, item_id: int) -> bool:
        return any(item.id == item_id for item in self.walk())

    def at(self, place: Place) -> Items:
        return self.find(place).contents if isinstance(place, int) else getattr(self, place)

    def path(self, item_id: int) -> tuple[Slot, Items]:
        """The item's slot, and the containers that lead to it with the item last."""
        for slot in SLOTS:
            if chain := _chain(getattr(self, slot), item_id):
                return slot, chain
        raise Illegal("That item is no longer there.")

    def place_of(self, item_id: int) -> Place:
        slot, chain = self.path(item_id)
        return chain[-2].id if len(chain) > 1 else slot

    def add(self, item: Item, place: Place) -> Inventory:
        """Put an item in a place. It joins a stack of its like, except in a hand."""
        ids = count_from(max((held.id for held in self.walk()), default=0) + 1)
        return self._put(item.numbered(ids), place)

    def add_all(self, items: Iterable[Item], place: Place) -> Inventory:
        inventory = self
        for item in items:
            inventory = inventory.add(item, place)
        return inventory

    def take(self, item_id: int, count: int | None = None) -> tuple[Inventory, Item]:
        """Take out a stack, or `count` of it. What a stack of sacks holds stays with those that are left."""
        item = self.find(item_id)
        if count is None or count == item.count:
            return self._edit(item_id, lambda _: ()), item
        if not 0 < count < item.count:
            raise Illegal(f"Cannot take {count} from {item.label}.")
        return self.change(replace(item, count=item.count - count)), replace(item, count=count, contents=())

    def move(self, item_id: int, place: Place, count: int | None = None) -> Inventory:
        """A whole stack keeps its id, and its contents theirs, so that a plan to use one still finds it."""
        item = self.find(item_id)
        if any(inside.id == place for inside in item.walk()):
            raise Illegal(f"The {item.name} cannot go inside itself.")
        rest, taken = self.take(item_id, count)
        return rest.add(taken, place) if rest.has(item_id) else rest._put(taken, place)

    def change(self, item: Item) -> Inventory:
        """Swap in a new version of the item with the same id."""
        return self._edit(item.id, lambda _: (item,))

    def discard(self, item_id: int) -> Inventory:
        """Delete an item. What it held is spilled where it was."""
        return self._edit(item_id, lambda item: item.contents)

    def _put(self, item: Item, place: Place) -> Inventory:
        here = self.at(place)
        self._check_room(item, place)
        for stack in here if place != "hands" else ():
            if stack.stacks_with(item) and stack.count + item.count <= limits.NUMBER:
                return self.change(replace(stack, count=stack.count + item.count))
        return self._with(place, (*here, item))

    def _check_room(self, item: Item, place: Place) -> None:
        if isinstance(place, int) and not self.find(place).is_container:
            raise Illegal(f"The {self.find(place).name} is not a container.")
        depth = len(self.path(place)[1]) if isinstance(place, int) else 0
        if depth + _depth(item) > limits.NESTING:
            raise Illegal(f"Containers nest at most {limits.NESTING} deep.")
        if sum(1 for _ in self.walk()) + sum(1 for _ in item.walk()) > limits.ITEMS:
            raise Illegal(f"One inventory holds at most {limits.ITEMS} stacks.")

    def _with(self, place: Place, items: Items) -> Inventory:
        if isinstance(place, int):
            return self.change(replace(self.find(place), contents=items))
        return replace(self, **{place: items})

    def _edit(self, item_id: int, edit: Callable[[Item], Items]) -> Inventory:
        slot, chain = self.path(item_id)
        return self._with(slot, _edited(getattr(self, slot), chain, edit))


def _chain(items: Items, item_id: int) -> Items:
    for item in items:
        if item.id == item_id:
            return (item,)
        if item.contents and (inner := _chain(item.contents, item_id)):
            return (item, *inner)
    return ()


def _edited(items: Items, chain: Items, edit: Callable[[Item], Items]) -> Items:
    first, inner = chain[0], chain[1:]
    at = [item.id for item in items].index(first.id)
    new = (replace(first, contents=_edited(first.contents, inner, edit)),) if inner else edit(first)
    return items[:at] + new + items[at + 1 :]


def _depth(item: Item) -> int:
    return 1 + max(map(_depth, item.contents), default=0)
