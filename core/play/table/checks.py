"""The numbers that the table's commands are given, and what is checked of them."""

import re
from typing import NamedTuple

from ...dice import Dice
from ...errors import Illegal
from ...numerals import SIGNS

_TERM = "[0-9]{1,6}"
_SUM = re.compile(rf"-?{_TERM}(?: *[+-] *{_TERM}){{0,20}}")


class Roll(NamedTuple):
    """What a player calls out, such as 12+2: the natural die, and whatever goes on top of it this once."""

    natural: int
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.natural + self.bonus


def parse_roll(text: str) -> Roll | None:
    """None unless it is a whole number or a sum of them."""
    plain = text.translate(SIGNS).strip()
    if not _SUM.fullmatch(plain):
        return None
    natural, *added = map(int, re.findall(rf"[+-]?{_TERM}", plain.replace(" ", "")))
    return Roll(natural, sum(added))


def check_roll(rolled: int | None, dice: Dice, name: str) -> None:
    if rolled is not None and not dice.lowest <= rolled <= dice.highest:
        raise Illegal(f"{name} shows {dice.lowest} to {dice.highest}, not {rolled}.")
