"""The walk over stored values. Every creature, item, attack, power and set of rules passes through its function
here, wherever it is kept, so that is where a conversion goes.

A field at its default is left out, as the program leaves it out.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import fields

from ....model import Rules
from ....model.short_form import expanded
from .library import renewed

type Fields = dict[str, Any]
type Convert = Callable[[Any], Any]


def creature(old: Fields) -> Fields:
    new = within(old, attacks=each(attack), inventory=inventory, spells=each(power), spent=each(power))
    return renewed("monsters", old, new)


def item(old: Fields) -> Fields:
    new = within(old, weight=float, cost=float, weapon=attack, contents=each(item), spell=power)
    return renewed("items", old, new)


def attack(old: Fields) -> Fields:
    return within(old, rider=lambda rider: power(rider, rider=True))


def power(old: Fields, rider: bool = False) -> Fields:
    new = within(expanded(old, rider=rider), effects=each(effect))
    # A rider stored that it allows no save, which is now the default.
    return renewed("spells", old, {name: value for name, value in new.items() if value is not None})


def effect(old: Fields) -> Fields:
    return within(old, condition=condition)


def condition(old: Fields) -> Fields:
    return old


def rules(old: Fields) -> Fields:
    """They are stored whole, defaults too, so the settings that format 1 lacked are filled in."""
    return {field.name: field.default for field in fields(Rules)} | old


def inventory(old: Fields) -> Fields:
    return {slot: each(item)(items) for slot, items in old.items()}


def encounter(old: Fields) -> Fields:
    entries = each(lambda entry: within(entry, creature=creature))
    return within(old, party=entries, foes=entries, treasure=each(item), rules=rules)


def within(fields: Fields, **converters: Convert) -> Fields:
    """With those of the named fields converted that it has."""
    held = (name for name in converters if fields.get(name) is not None)
    return fields | {name: converters[name](fields[name]) for name in held}


def each(convert: Convert) -> Convert:
    return lambda values: [convert(value) for value in values]
