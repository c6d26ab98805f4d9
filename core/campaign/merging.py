"""Undoing a change to a character whom the other history has changed since, where the two do not collide."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from ..errors import Refusal
from ..model import SLOTS, Condition, Expedition, Inventory, Item, Place, Power
from ..play.fight.records import FightRecord
from .parts import MEMBERS, decode, encode


class Collision(Exception):
    """Both changes are to the very same thing."""


def merged(key: str, expected: bytes | None, wanted: bytes | None, found: bytes | None) -> bytes | None:
    """The change from `expected` to `wanted`, made to the part as it is `found`."""
    # One value may be encoded in more than one way, as by a migration or a later version.
    if found == expected or (found and expected and decode(found) == decode(expected)):
        return wanted
    if key.endswith("/record") and expected and wanted and found:
        return encode(_record(*(decode(body, type=FightRecord) for body in (expected, wanted, found))))
    shape, merge = _MERGES.get(key.rpartition("/")[2], (None, None))
    if not (merge and key.startswith(MEMBERS) and expected and wanted and found):
        raise Collision
    return encode(merge(*(decode(body, type=shape) for body in (expected, wanted, found))))


def _record[T: Struct](expected: T, wanted: T, found: T) -> T:
    """A field at a time, since a night's rest in Prep changes just one in the record of a fight."""
    changes: dict[str, object] = {}
    for name in found.__struct_fields__:
        was, becomes, now = (getattr(version, name) for version in (expected, wanted, found))
        if isinstance(now, Expedition):
            changes[name] = _record(was, becomes, now)
        elif was != becomes:
            if now != was:
                raise Collision
            changes[name] = becomes
    return replace(found, **changes)


def _list[T](expected: tuple[T, ...], wanted: tuple[T, ...], found: tuple[T, ...]) -> tuple[T, ...]:
    left, added = list(found), list(wanted)
    for each in expected:
        source = added if each in added else left
        if each not in source:
            raise Collision
        source.remove(each)
    return (*left, *added)


def _conditions(*versions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    by_name = {condition.name: condition for condition in _list(*versions)}
    return tuple(by_name[name] for name in sorted(by_name))


def _inventory(expected: Inventory, wanted: Inventory, found: Inventory) -> Inventory:
    before, after = _stacks(expected), _stacks(wanted)
    places: dict[Place, Place] = {}
    """The new ids of containers that have been put back."""
    steps: list[Callable[[Inventory], Inventory]] = [
        partial(_changed, was=before.get(id_), becomes=stack, places=places)
        for id_, stack in after.items()
        if before.get(id_) != stack
    ]
    steps += [partial(_without, was=stack) for id_, stack in reversed(before.items()) if id_ not in after]
    try:
        for step in steps:
            found = step(found)
    except Refusal as refusal:
        raise Collision from refusal
    return found


type _Stack = tuple[Place, Item]
"""Where an item is, and the item without its contents."""


def _stacks(inventory: Inventory) -> dict[int, _Stack]:
    """Each container comes before what it holds."""
    items = (each for slot in SLOTS for item in inventory.at(slot) for each in item.walk())
    return {item.id: (inventory.place_of(item.id), replace(item, contents=())) for item in items}


def _find(inventory: Inventory, stack: _Stack) -> Item:
    """By what it is, since ids are used again. More may have been added to it, or some taken."""
    place, item = stack
    alike = [
        each
        for each in inventory.at(place)
        if replace(each, id=item.id, count=item.count, contents=()) == item
    ]
    if not alike:
        raise Collision
    return min(alike, key=lambda each: each.id != item.id)


def _changed(
    inventory: Inventory, was: _Stack | None, becomes: _Stack, places: dict[Place, Place]
) -> Inventory:
    place, item = places.get(becomes[0], becomes[0]), becomes[1]
    if was is None:
        return _put_back(inventory, item, place, places)
    if was[1].name != item.name:
        return _put_back(_without(inventory, was), item, place, places)
    now = _find(inventory, was)
    if (count := now.count + item.count - was[1].count) < 0:
        raise Collision
    inventory = inventory.change(replace(item, id=now.id, count=count, contents=now.contents))
    return inventory if place == was[0] else inventory.move(now.id, place)


def _put_back(inventory: Inventory, item: Item, place: Place, places: dict[Place, Place]) -> Inventory:
    inventory = inventory.add(item, place)
    if item.is_container:
        places[item.id] = inventory.at(place)[-1].id
    return inventory


def _without(inventory: Inventory, was: _Stack) -> Inventory:
    now = _find(inventory, was)
    if now.contents or now.count < was[1].count:
        raise Collision
    return inventory.take(now.id, was[1].count)[0]


_MERGES: dict[str, tuple[object, Callable[..., object]]] = {
    "inventory": (Inventory, _inventory),
    "spells": (tuple[Power, ...], _list),
    "spent": (tuple[Power, ...], _list),
    "conditions": (tuple[Condition, ...], _conditions),
}
