"""Dice as old modules print them: 1d8+1, 1-6, 2-9, d%, 2d6x10."""

import re
from functools import lru_cache

from .. import limits
from ..errors import Malformed
from .dice import Dice

_NOTATION = re.compile(
    r"""\(?
    (?: (?P<count>\d{1,9})? d (?P<sides>\d{1,9}|%) | (?P<low>\d{1,9}) (?:-(?P<high>\d{1,9}))? )
    (?P<bonus>[+-]\d{1,9})? \)?
    (?: x (?P<times>\d{1,9}) )?""",
    re.VERBOSE | re.ASCII,
)
_SPELLINGS = str.maketrans({"–": "-", "—": "-", "−": "-", "×": "x", "*": "x"})
_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    text = " ".join(text.split())
    plain = re.sub(r" ?([-+xd()]) ?|(?<=\d),(?=\d{3}(?!\d))", r"\1", text.lower().translate(_SPELLINGS))
    found = _NOTATION.fullmatch(plain)
    if not found:
        raise Malformed(f'"{text[:40]}" is not dice. Write them like 1d8+1, 1-6, d% or 2d6x10.')
    count, sides, offset = _dice_in(found, text)
    dice = Dice(count, sides, offset + int(found["bonus"] or 0), int(found["times"] or 1))
    _check(dice, text)
    return dice


def _dice_in(found: re.Match[str], text: str) -> tuple[int, int, int]:
    if found["sides"]:
        return int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"]), 0
    low, high = int(found["low"]), int(found["high"] or found["low"])
    if high < low:
        raise Malformed(f'"{text}" runs backwards: a range goes from low to high, like 1-6.')
    return (0, 1, low) if low == high else _dice_for_range(low, high)


def _dice_for_range(low: int, high: int) -> tuple[int, int, int]:
    """The dice that a module means: 2-12 is 2d6, 2-9 is 1d8+1 and 2-6 is 2d3."""
    if 0 < low <= limits.DICE and high % low == 0 and high // low in _REAL_DICE:
        return low, high // low, 0
    for count in range(1, min(max(low, 1), limits.DICE) + 1):
        steps, left = divmod(high - low, count)
        if not left and steps + 1 in _REAL_DICE:
            return count, steps + 1, low - count
    if 0 < low <= limits.DICE and high == 3 * low:
        return low, 3, 0
    return 1, high - low + 1, low - 1


def _check(dice: Dice, text: str) -> None:
    if dice.count > limits.DICE:
        raise Malformed(f'"{text}" is too many dice: the limit is {limits.DICE}.')
    if not 1 <= dice.sides <= limits.SIDES:
        raise Malformed(f'"{text}" needs a die of 1 to {limits.SIDES} sides.')
    if not dice.times or max(dice.highest, -dice.lowest) > limits.NUMBER:
        raise Malformed(f'"{text}" must multiply by 1 or more and come to at most {limits.NUMBER:,}.')
