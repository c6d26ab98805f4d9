"""Writes an encounter file. Each table starts as a name and gains what the reader would get wrong."""

from collections.abc import Callable
from contextlib import suppress
from itertools import repeat
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from ...errors import Refusal
from ...library import bestiary
from ...model import PRESETS, SLOTS, Creature, Encounter, Entry, Inventory, Item, Power, Rules
from .entries import IDENTIFYING, SHORT_KEYS, read_entry, read_wanderer
from .inventory import CONTAINERS, container_for, read_inventory
from .layout import Table
from .named_values import BLANK_RIDER, NamedValues, catalogued
from .source import Node
from .values import NONE, fields_of

FORMAT = 2
_SHORT = {field: key for key, field in SHORT_KEYS.items()}
_PASSES = 4
"""A key can imply another, as a weapon implies its kind; a later pass puts that right."""


def document_of(encounter: Encounter) -> Table:
    rules = encounter.rules or Rules()
    heading = _Writer(rules).changes(replace(encounter, party=(), foes=(), rules=None, wandering=()), None)
    if encounter.wandering:
        heading["wandering"] = [_wanderer(entry, rules) for entry in encounter.wandering]
    return {
        "format": FORMAT,
        **heading,
        "rules": _rules(rules) if encounter.rules else NONE,
        "party": [_entry(entry, rules) for entry in encounter.party],
        "foes": [_entry(entry, rules) for entry in encounter.foes],
    }


def _rules(rules: Rules) -> Table:
    options = (
        {"preset": name} | _Writer(rules).changes(rules, Rules().with_preset(name)) for name in PRESETS
    )
    return min(options, key=len)


def _wanderer(entry: Entry, rules: Rules) -> Table | str:
    line = f"{entry.count} {entry.creature.name.lower()}"
    with suppress(Refusal):
        if read_wanderer(_node(line), rules) == entry:
            return line
    return _entry(entry, rules)


def _entry(entry: Entry, rules: Rules) -> Table:
    creature = entry.creature
    writer = _Writer(rules, creature.character_class)
    table = _identity(creature)
    start = read_entry(_node({"class": NONE} | table), rules).creature
    plain = replace(creature, abilities=start.abilities, inventory=start.inventory)
    table |= writer.changes(replace(entry, creature=start, hp=()), Entry(start))
    table |= writer.changes(creature.abilities, start.abilities) | writer.changes(plain, start)
    if creature.abilities.strength == 18 and creature.abilities.percentile:
        table["strength"] = f"18/{table.pop('percentile') % 100:02}"
    if creature.max_hp and "max_hp" in table:
        table = {"hp" if key == "max_hp" else key: value for key, value in table.items()}
    if entry.hp:
        whole = len(entry.hp) == entry.count and all(entry.hp) and table.keys().isdisjoint(("hp", "max_hp"))
        table["hp" if whole else "first_hp"] = list(entry.hp)
    if table.keys().isdisjoint((*IDENTIFYING, "class")):
        table["class"] = NONE
    short = {_SHORT.get(key, key): value for key, value in table.items()}
    return short | writer.inventory(creature.inventory)


def _identity(creature: Creature) -> Table:
    if creature.character_class:
        return {"name": creature.name, "class": creature.character_class}
    kin = [monster for monster in bestiary() if _build(monster) == _build(creature)]
    named = next((monster for monster in kin if monster.name == creature.name), None)
    if named:
        return {"monster": named.name.lower()}
    return {"name": creature.name} | ({"monster": kin[0].name.lower()} if kin else {})


def _build(monster: Creature) -> tuple[object, ...]:
    """What tells one monster of the bestiary from the rest."""
    return (
        monster.hit_dice,
        monster.specials,
        monster.tags,
        monster.treasure,
        monster.appearing,
        monster.speed,
    )


def _node(value: object) -> Node:
    return Node(value, (), "", "")


class _Writer:
    def __init__(self, rules: Rules, caster_class: str = "") -> None:
        self.values = NamedValues(rules, caster_class)

    def changes(self, value: Struct, base: Struct | None) -> Table:
        """The fields that differ from the base's, or from the defaults."""
        table: Table = {}
        for name, field in fields_of(type(value)).items():
            new, old = getattr(value, name), field.default if base is None else getattr(base, name)
            if new != old and name == "rider" and new:
                table[name] = self.changes(new, cast(Power | None, old) or BLANK_RIDER)
            elif new != old:
                table[name] = self._value(new, old)
        return table

    def inventory(self, inventory: Inventory) -> Table:
        table: Table = {}
        for slot in SLOTS:
            items = [item.numbered(repeat(0)) for item in inventory.at(slot)]
            for key in CONTAINERS if slot == "carried" else ():
                if items and items[0] == container_for(key, items[0].contents, self.values.rules):
                    table[key] = self._value(items.pop(0).contents)
            if items:
                table[slot] = self._value(tuple(items))
        if read_inventory(_node(table).pairs(), self.values) != inventory:
            table["item_ids"] = [
                each.id for slot in SLOTS for item in inventory.at(slot) for each in item.walk()
            ]
        return table

    def _value(self, value: object, old: object = None) -> Any:
        match value:
            case None:
                return NONE
            case Item():
                return self._item(value)
            case Power():
                return self._named(value, value.name, {"name": value.name}, self.values.spell)
            case Struct():
                overlaid = isinstance(old, Struct) and type(value) not in self.values.readers
                return self.changes(value, cast(Struct, old) if overlaid else None)
            case tuple():
                return [self._value(each) for each in cast(tuple[object, ...], value)]
            case dict():
                rows, before = cast(Table, value), cast(Table, old or {})
                edited = (name for name in before | rows if rows.get(name) != before.get(name))
                return {name: self._value(rows.get(name), before.get(name)) for name in edited}
            case _:
                return value

    def _item(self, item: Item) -> str | Table:
        known = catalogued(item.name)
        table = {"name": item.name} | ({"like": known.name} if known and known.name != item.name else {})
        return self._named(item, item.label, table, self.values.item)

    def _named(self, value: Struct, label: str, table: Table, read: Callable[[Node], Struct]) -> str | Table:
        with suppress(Refusal):
            if read(_node(label)) == value:
                return label
        for _ in range(_PASSES):
            if not (changes := self.changes(value, read(_node(table)))):
                break
            table = _merged(table, changes)
        return table


def _merged(table: Table, changes: Table) -> Table:
    nested = [key for key in changes if isinstance(table.get(key), dict) and isinstance(changes[key], dict)]
    return table | changes | {key: _merged(table[key], changes[key]) for key in nested}
