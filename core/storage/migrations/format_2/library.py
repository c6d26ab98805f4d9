"""Copies of format 1's library that the DM never changed become today's, and so gain their powers.

A copy is known by a fingerprint of its fields, leaving out those that differ from one copy to the next.
"""

from functools import cache
from typing import Any
lazy import hashlib

import msgspec

from .... import data
lazy from ....library import bestiary, catalogue, spell_item, spells

type Fields = dict[str, Any]

_OF_THE_COPY = {
    "monsters": ("name", "max_hp", "inventory", "spells", "spent"),
    "items": (
        "id", "count", "contents", "bonus", "charges", "caster_level", "unloaded", "elven", "masterwork",
        "armor_damage",
    ),
    "spells": (),
}  # fmt: skip


def fingerprint(shelf: str, old: Fields) -> str:
    fields = {name: value for name, value in old.items() if name not in _OF_THE_COPY[shelf]}
    return hashlib.sha256(msgspec.json.encode(_steady(fields), order="sorted")).hexdigest()[:12]


def renewed(shelf: str, old: Fields, converted: Fields) -> Fields:
    """`converted` is the same value in format 2's shape, and stands if the library did not have it."""
    names = _fingerprints()[shelf].get(fingerprint(shelf, old), [])
    # A few monsters, as the elementals of earth and water, differed only in name.
    likeliest = sorted(names, key=lambda name: not old["name"].startswith(name))
    current = _current(shelf, likeliest[0]) if names else None
    if current is None:
        return converted
    own = _OF_THE_COPY[shelf]
    new = {key: value for key, value in current.items() if key not in own}
    new |= {key: converted[key] for key in own if key in converted}
    if "spells" in current and not ("spells" in old or "spent" in old):
        new["spells"] = current["spells"]
    if "charges" not in current and "spell" in current:
        new.pop("charges", None)
    return new


def _steady(value: Any) -> Any:
    """A weight was stored as 10 or as 10.0, and a printed crossbow as loaded or not."""
    if isinstance(value, dict):
        fields: Fields = msgspec.convert(value, dict[str, Any])
        return {name: _steady(inner) for name, inner in fields.items() if name != "unloaded"}
    if isinstance(value, list):
        return [_steady(inner) for inner in msgspec.convert(value, list[Any])]
    return int(value) if isinstance(value, float) and value.is_integer() else value


@cache
def _current(shelf: str, name: str) -> Fields | None:
    """A spell's name is followed by its list, and by "potion" for the form that is drunk."""
    if shelf == "monsters":
        found = next((monster for monster in bestiary() if monster.name == name), None)
    elif shelf == "items":
        found = catalogue().get(name)
    else:
        title, spell_list, *drunk = name.split("/")
        spell = next(spell for spell in spells() if spell.name == title and spell_list in spell.lists)
        found = spell_item("potion", spell).spell if drunk else spell
    return msgspec.msgpack.decode(msgspec.msgpack.encode(found))


@cache
def _fingerprints() -> dict[str, dict[str, list[str]]]:
    return data.load("format_1_library.json", dict[str, dict[str, list[str]]])
