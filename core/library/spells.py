"""The B/X spells, and the conditions that a DM can pick."""

from collections.abc import Iterable
from functools import cache

from .. import data
from ..errors import unknown
from ..model import Condition, Power
from .classes import find_class
from .names import key


@cache
def spells() -> tuple[Power, ...]:
    """A spell that differs between the two lists, in level or duration, is here once for each."""
    return data.load("spells.json", tuple[Power, ...])


@cache
def conditions() -> dict[str, Condition]:
    listed = data.load("conditions.toml", dict[str, tuple[Condition, ...]])["conditions"]
    return {condition.name: condition for condition in listed}


def find_spell(name: str, caster_class: str = "", extra: Iterable[Power] = ()) -> Power:
    """The spell as that class learns it. A campaign's own spells, `extra`, come before the standard ones."""
    own, wanted = tuple(extra), key(name)
    found = [spell for spell in own if key(spell.name) == wanted] or _by_key().get(wanted)
    if not found:
        raise unknown("spell", name, (spell.name for spell in own + spells()))
    spell_list = find_class(caster_class).spell_list if caster_class else ""
    return min(found, key=lambda spell: (spell_list not in spell.lists, spell.level))


def reverse_of(spell: Power) -> Power | None:
    found = _by_key().get(key(spell.reverse), []) if spell.reverse else []
    return min(found, key=lambda other: other.lists != spell.lists, default=None)


@cache
def _by_key() -> dict[str, list[Power]]:
    found: dict[str, list[Power]] = {}
    for spell in spells():
        found.setdefault(key(spell.name), []).append(spell)
    return found
