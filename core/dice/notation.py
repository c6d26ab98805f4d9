"""Dice as modules print them: 1d8+1, 1-6, 2-9, d%, 2d6x10, 9+2d6, 1d6+1d4, 1d6/2, 4d6dl1, (1d4+1)x10."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from .. import limits
from ..errors import Malformed
from .dice import Dice

_SPELLINGS = str.maketrans({"–": "-", "—": "-", "−": "-", "×": "x", "*": "x", "÷": "/"})
_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_NUMBER = "[0-9]{1,9}"
_HANDFUL = rf"({_NUMBER})?d({_NUMBER}|%)(?:(dl|kh)({_NUMBER})?)?"
_RANGE = rf"({_NUMBER})-({_NUMBER})(?![0-9d])"
_BRACKETS_LEFT_OUT = re.compile(r"((?:[0-9]*d[0-9%]+|[0-9]+(?:-[0-9]+)?)[+-][0-9]+)(x[0-9]+)")
"""Modules print 1d6+6x60 for the whole roll multiplied."""


@lru_cache(maxsize=4096)
def parse_dice(text: str) -> Dice:
    text = " ".join(text.split())
    plain = re.sub(r" ?([-+x/d()]) ?|(?<=\d),(?=\d{3}(?!\d))", r"\1", text.lower().translate(_SPELLINGS))
    if len(plain) <= limits.DICE_TEXT and (found := _BRACKETS_LEFT_OUT.fullmatch(plain)):
        plain = f"({found[1]}){found[2]}"
    dice = _Reader(plain, text if len(text) <= 40 else f"{text[:39]}…").whole()
    _check(dice, text[:40])
    return dice


class _Reader:
    def __init__(self, plain: str, shown: str) -> None:
        self._left, self._shown = plain, shown

    def whole(self) -> Dice:
        if len(self._left) > limits.DICE_TEXT:
            raise self._not_dice()
        dice = self._sum()
        if self._left:
            raise self._not_dice()
        return dice

    def _sum(self) -> Dice:
        """Only at its start is 1-6 a range: 1d20+1-2 takes 2 away."""
        found = self._take(_RANGE)
        terms = [self._scaled(self._range(found) if found else self._part())]
        while signs := self._take(r"[+-][+-]?"):
            part = self._part()
            if not part.is_rolled and self._left.startswith(("x", "/")):
                raise Malformed(f'"{self._shown}" needs brackets, like (1d4+1)x10.')
            term = self._scaled(part)
            terms.append(replace(term, times=-term.times) if signs[0].count("-") == 1 else term)
        return terms[0] if len(terms) == 1 else _added_up(terms)

    def _part(self) -> Dice:
        if self._take(r"\("):
            inner = self._sum()
            if not self._take(r"\)|$"):
                raise self._not_dice()
            return inner
        if found := self._take(_HANDFUL):
            return self._handful(found)
        if found := self._take(_NUMBER):
            return Dice(0, 1, int(found[0]))
        raise self._not_dice()

    def _scaled(self, dice: Dice) -> Dice:
        while found := self._take(rf"([x/])({_NUMBER})"):
            if not (by := int(found[2])):
                raise Malformed(f'"{self._shown}" must multiply or divide by 1 or more.')
            if dice.over != 1 or dice.times < 0:
                dice = Dice(0, 1, more=(dice,))
            dice = replace(dice, times=dice.times * by) if found[1] == "x" else replace(dice, over=by)
        return dice if dice.is_rolled else Dice(0, 1, dice.lowest)

    def _handful(self, found: re.Match[str]) -> Dice:
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        if not 1 <= sides <= limits.SIDES:
            raise Malformed(f'"{self._shown}" needs a die of 1 to {limits.SIDES} sides.')
        if not found[3]:
            return Dice(count, sides)
        dropped = int(found[4] or 1) if found[3] == "dl" else count - int(found[4] or 1)
        if not 0 <= dropped < count:
            raise Malformed(f'"{self._shown}" must keep from 1 to {count} of its dice.')
        if count > limits.DROPPING_DICE or sides > limits.DROPPING_SIDES:
            most = f"{limits.DROPPING_DICE}d{limits.DROPPING_SIDES}"
            raise Malformed(f'"{self._shown}" drops from too many dice: the limit is {most}.')
        return Dice(count, sides, dropped=dropped)

    def _range(self, found: re.Match[str]) -> Dice:
        low, high = int(found[1]), int(found[2])
        if high < low:
            raise Malformed(f'"{self._shown}" runs backwards: a range goes from low to high, like 1-6.')
        return Dice(0, 1, low) if low == high else _dice_for_range(low, high)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self._left):
            self._left = self._left[found.end() :]
        return found

    def _not_dice(self) -> Malformed:
        return Malformed(f'"{self._shown}" is not dice. Write them like 1d8+1, 1-6, d%, 2d6x10 or 1d6+1d4.')


def _added_up(terms: list[Dice]) -> Dice:
    """The first dice lead and the numbers come last, so that 9+2d6 is the same dice as 2d6+9."""
    bonus, rolled = 0, list[Dice]()
    for term in terms:
        if not term.is_rolled:
            bonus += term.lowest
        elif term.is_scaled:
            rolled.append(term)
        else:
            bonus += term.bonus
            rolled += [replace(term, bonus=0, more=())] if term.count else []
            rolled += term.more
    if rolled and not rolled[0].is_scaled:
        return replace(rolled[0], bonus=bonus, more=tuple(rolled[1:]))
    return Dice(0, 1, bonus, more=tuple(rolled))


def _dice_for_range(low: int, high: int) -> Dice:
    """The dice that a module means: 2-12 is 2d6, 2-9 is 1d8+1 and 2-6 is 2d3."""
    if 0 < low <= limits.DICE and high % low == 0 and high // low in _REAL_DICE:
        return Dice(low, high // low)
    for count in range(1, min(max(low, 1), limits.DICE) + 1):
        steps, left = divmod(high - low, count)
        if not left and steps + 1 in _REAL_DICE:
            return Dice(count, steps + 1, low - count)
    if 0 < low <= limits.DICE and high == 3 * low:
        return Dice(low, 3)
    return Dice(1, high - low + 1, low - 1)


def _parts(dice: Dice) -> Iterator[Dice]:
    yield dice
    for term in dice.more:
        yield from _parts(term)


def _check(dice: Dice, text: str) -> None:
    handfuls = [part for part in _parts(dice) if part.count]
    if sum(each.count for each in handfuls) > limits.DICE:
        raise Malformed(f'"{text}" is too many dice: the limit is {limits.DICE}.')
    if any(each.sides > limits.SIDES for each in handfuls):
        raise Malformed(f'"{text}" needs a die of 1 to {limits.SIDES} sides.')
    if any(max(part.highest, -part.lowest) > limits.NUMBER for part in _parts(dice)):
        raise Malformed(f'"{text}" must come to at most {limits.NUMBER:,}.')
    if len(handfuls) > 1 or any(part.over != 1 for part in _parts(dice)):
        if sum(each.count * each.sides for each in handfuls) > limits.MIXED_FACES:
            raise Malformed(
                f'"{text}" adds or divides too many dice: the limit is {limits.MIXED_FACES} faces.'
            )
        sums = [
            replace(part, times=1, over=1) for part in _parts(dice) if bool(part.count) + len(part.more) > 1
        ]
        if any(each.highest - each.lowest > limits.MIXED_SPREAD for each in sums):
            raise Malformed(f'"{text}" adds dice that vary by more than {limits.MIXED_SPREAD:,}.')
