"""The flat fields that stood for a power's effects in format 1. Encounter files still take them as a short form."""

from collections.abc import Mapping
from typing import Any, Final

import msgspec

Fields = dict[str, Any]
RIDER_SAVE: Final = "death"
"""For a rider that names none."""

_SCALING = {"per_level": "per_level", "missiles": "missiles"}
_EFFECTS = {
    "cure": {"cures": "name"},
    "heal": {"healing": "dice", **_SCALING},
    "damage": {"damage": "dice", **_SCALING},
    "slay": {"kills": ""},
    "inflict": {"condition": "condition", "duration": "dice", "duration_per_level": "plus_per_level"},
}
"""In the order in which they happen: each flat field, with the effect's own name for it. The first makes the effect."""
_FLAT = {key for names in _EFFECTS.values() for key in names}


def expanded(power: Mapping[str, Any], *, rider: bool = False) -> Fields:
    """A spell's or a rider's fields, with `effects` in place of the flat ones.

    Flat fields amend the effects that it already has.
    """
    effects = [dict(each) for each in msgspec.convert(power.get("effects", ()), list[Fields])]
    flat = {key: value for key, value in power.items() if key in _FLAT}
    msgspec.convert(flat.get("kills", False), bool)  # The others are checked as fields of their effects.
    # Damage and healing had one way to scale between them, so it outlives a change from one to the other.
    scaled = [each for each in effects if each.get("do") in ("damage", "heal")]
    scaling = {key: each[key] for each in scaled for key in _SCALING if key in each}
    for do in _EFFECTS:
        _amend(effects, do, flat, scaling)
    others = {key: value for key, value in power.items() if key not in _FLAT and key != "effects"}
    return ({"save": RIDER_SAVE} if rider else {}) | others | ({"effects": effects} if effects else {})


def _amend(effects: list[Fields], do: str, flat: Fields, scaling: Fields) -> None:
    names = _EFFECTS[do]
    making = next(iter(names))
    if making in flat and flat[making] in ("", None, False):
        effects[:] = [each for each in effects if each.get("do") != do]
        return
    effect = next((each for each in effects if each.get("do") == do), None)
    if effect is None:
        if making not in flat:
            return
        effect, flat = {"do": do}, scaling | flat
        later = list(_EFFECTS)[list(_EFFECTS).index(do) + 1 :]
        effects.insert(
            next((at for at, each in enumerate(effects) if each.get("do") in later), len(effects)), effect
        )
    effect.update({name: flat[key] for key, name in names.items() if name and key in flat})
