"""The walk over stored values. Every creature, item, attack, power and set of rules passes through its function
here, wherever it is kept, so that is where a conversion goes.

Undo compares bytes, so a value must come out as the program would encode it: its fields in their order, and
none at its default. So a new field of the model goes into its list below.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import UNSET, Struct, defstruct

from ....model.short_form import expanded

type Fields = dict[str, Any]
type Convert = Callable[[Any], Any]

NEW_MEMBER_FIELDS: Fields = {"traits": []}
"""With their defaults, since a member of the party has a part for every field."""

CREATURE = """name character_class level hit_dice stars max_hp abilities size tags printed_ac ac armor_category
    thac0 saves save_as speed movement flying initiative_bonus load_shift morale attacks harmed_only_by traits
    specials inventory spells spent slots xp experience next_level experience_bonus retainer alignment
    appearing treasure notes"""
_ITEM = """name kind count weight cost plural bonus bundle bulk heavy weapon unloaded armor elven masterwork
    armor_damage capacity contents counts_as_coins spell charges caster_level traits ours notes id"""
_ATTACK = """name damage speed harm count routine armed two_handed slow throwable thrown braces reloads unloaded
    firearm silver ammunition bonus penetration rider"""
_POWER = """name level lists aim most_targets hit_dice most_hit_dice only spares save bonus lone_penalty effects
    notes"""
_EFFECT = "do dice per_level plus_per_level missiles kinds condition name"
_CONDITION = (
    "name rounds ac base_ac attack damage initiative saves morale stopped helpless hasted traits ends"
)


def creature(old: Fields) -> Struct:
    new = within(old, attacks=each(attack), inventory=inventory, spells=each(power), spent=each(power))
    return stored(new, CREATURE)


def item(old: Fields) -> Struct:
    new = within(old, weight=float, cost=float, weapon=attack, contents=each(item), spell=power)
    return stored(new, _ITEM)


def attack(old: Fields) -> Struct:
    return stored(within(old, rider=lambda rider: power(rider, rider=True)), _ATTACK)


def power(old: Fields, rider: bool = False) -> Struct:
    new = within(expanded(old, rider=rider), effects=each(effect))
    # A rider stored that it allows no save, which is now the default.
    return stored({name: value for name, value in new.items() if value is not None}, _POWER)


def effect(old: Fields) -> Struct:
    return stored(within(old, condition=condition), _EFFECT)


def condition(old: Fields) -> Struct:
    return stored(old, _CONDITION)


def rules(old: Fields) -> Fields:
    """They are stored whole, defaults too."""
    return old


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


def stored(fields: Fields, shape: str) -> Struct:
    """A struct, since msgspec writes one with many fields unlike a dict, however few of them are set."""
    return _struct(shape)(**fields)


@cache
def _struct(shape: str) -> type[Struct]:
    return defstruct("Stored", [(name, object, UNSET) for name in shape.split()], omit_defaults=True)
