"""The cells of JSON in an exported bestiary, for what a stat block has no words for."""

from collections.abc import Generator
from contextlib import contextmanager

import msgspec
from msgspec.structs import replace

from ...dice import parse_dice
from ...errors import Malformed
from ...model import Attack, Condition, Effect, Power, Trait
from ...model.power import EFFECT_KEYS
from ...model.short_form import Fields, expanded

_PARALYZED = Condition("paralyzed", helpless=True)
_RIDERS_OF_FORMAT_1 = {
    "paralysis": (Effect("inflict", condition=_PARALYZED),),
    "disease": (Effect("inflict", condition=Condition("diseased")),),
}
_SAME_AS_IN_FORMAT_1 = ("poison", "mild poison", "petrification")


def as_in_format_1(attack: Attack) -> Attack:
    """Its sheets said only what differs from the usual rules of that time."""
    rider = attack.rider
    if rider and rider.name in _RIDERS_OF_FORMAT_1:
        rider = replace(rider, effects=_RIDERS_OF_FORMAT_1[rider.name])
    elif rider and rider.name not in _SAME_AS_IN_FORMAT_1:
        rider = None
    return replace(attack, rider=rider, kinds=())


def with_rules(attacks: tuple[Attack, ...], cell: str) -> tuple[Attack, ...]:
    """Apply what differs from each name's usual speed, harm and rider."""
    with _reading("Attack rules", "use the usual rules"):
        changes = msgspec.json.decode(cell, type=dict[str, Fields])
        return tuple(_changed(attack, changes.get(attack.name, {})) for attack in attacks)


def read_traits(cell: str) -> tuple[Trait, ...]:
    with _reading("Trait rules", "do without them"):
        return msgspec.json.decode(cell, type=tuple[Trait, ...])


def read_powers(cell: str) -> tuple[Power, ...]:
    with _reading("Power rules", "do without them"):
        return tuple(map(_playable, msgspec.json.decode(cell, type=tuple[Power, ...])))


def _playable(power: Power) -> Power:
    for effect in power.effects:
        if not all(getattr(effect, key) for key in EFFECT_KEYS[effect.do][0]):
            raise msgspec.ValidationError("An effect lacks what it needs.")
        parse_dice(effect.dice or "0")
    return power


def _changed(attack: Attack, changes: Fields) -> Attack:
    if changes.get("rider") is not None:
        changes = changes | {"rider": expanded(msgspec.convert(changes["rider"], Fields), rider=True)}
    changed = msgspec.convert(msgspec.to_builtins(attack) | changes, Attack)
    if changed.rider:
        _playable(changed.rider)
    parse_dice(changed.damage)
    return changed


@contextmanager
def _reading(heading: str, otherwise: str) -> Generator[None]:
    try:
        yield
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise Malformed(f"The cell under {heading} is damaged. Empty it to {otherwise}.") from error
