"""The tables of powers and effects in an encounter file."""

import msgspec

from ...library import find_monster
from ...library.bestiary import conjured
from ...model import Condition, Effect, Power
from ...model.base import Count, Value
from ...model.power import COMMON_KEYS, EFFECT_KEYS
from ...model.short_form import expanded
from .source import Node
from .values import Values, fields_of


class ShortForm(Value, frozen=True):
    """Keys that stand in a power's own table for its effects. Only those that the table has are used."""

    damage: str = ""
    healing: str = ""
    per_level: bool = False
    missiles: bool = False
    kills: bool = False
    condition: Condition | None = None
    duration: str = ""
    duration_per_level: Count = 0
    cures: str = ""


POWER_KEYS = (*fields_of(Power), *fields_of(ShortForm))


def read_power(values: Values, node: Node, base: Power | None) -> Power:
    """`effects` takes the place of the base's. The short form then amends them."""
    table = node.table(POWER_KEYS)
    power = values.build(node, table, Power, base)
    short = {key: values.field(table[key], ShortForm, key) for key in fields_of(ShortForm) if key in table}
    return msgspec.convert(expanded(msgspec.to_builtins(power) | short), Power) if short else power


def read_effect(values: Values, node: Node) -> Effect:
    """A key that this effect would ignore is refused."""
    table = node.table(fields_of(Effect))
    effect = values.build(node, table, Effect)
    needed, optional = EFFECT_KEYS[effect.do]
    for key, child in table.items():
        if key not in (*COMMON_KEYS, *needed, *optional):
            raise child.refuse(f'The effect "{effect.do}" takes no {key}.')
    if missing := [key for key in needed if not getattr(effect, key)]:
        raise node.refuse(f'The effect "{effect.do}" needs {", ".join(missing)}.')
    if effect.do == "damage" and not (effect.dice or effect.own_hp):
        raise node.refuse('The effect "damage" needs dice.')
    if effect.do == "summon" and effect.name:
        with node.blamed():
            find_monster(effect.name, conjured())
    return effect
