"""The cells of JSON in an exported bestiary, for what a stat block has no words for."""

from collections.abc import Generator
from contextlib import contextmanager
from typing import Any

import msgspec

from ...dice import parse_dice
from ...errors import Malformed
from ...model import Attack, Trait
from ...model.short_form import Fields, expanded


def with_rules(attacks: tuple[Attack, ...], cell: str) -> tuple[Attack, ...]:
    """Apply what differs from each name's usual speed, harm and rider."""
    with _reading("Attack rules", "use the usual rules"):
        changes = msgspec.json.decode(cell, type=dict[str, Fields])
        changed = tuple(_changed(attack, changes.get(attack.name, {})) for attack in attacks)
    for attack in changed:
        parse_dice(attack.damage)
        for effect in attack.rider.effects if attack.rider else ():
            parse_dice(effect.dice or "0")
    return changed


def read_traits(cell: str) -> tuple[Trait, ...]:
    with _reading("Trait rules", "do without them"):
        return msgspec.json.decode(cell, type=tuple[Trait, ...])


def _changed(attack: Attack, changes: dict[str, Any]) -> Attack:
    if changes.get("rider") is not None:
        changes = changes | {"rider": expanded(msgspec.convert(changes["rider"], Fields), rider=True)}
    return msgspec.convert(msgspec.to_builtins(attack) | changes, Attack)


@contextmanager
def _reading(heading: str, otherwise: str) -> Generator[None]:
    try:
        yield
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise Malformed(f"The cell under {heading} is damaged. Empty it to {otherwise}.") from error
