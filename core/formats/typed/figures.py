"""Single figures as a DM types them into a form, each with its way to be read and written."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ... import limits
from ...dice import parse_dice
from ...errors import Malformed
from ...library import roll_treasure, saves_as
from ...model import parse_hit_dice
from ...numerals import SIGNS, parse_number
from ...rules.armor.systems import ASCENDING

_SECOND_READING = re.compile(r"['′’]?(?: ?[\[(][^\[\]()]*[\])])?$")
_MOST_SLOTS = 20
_MOST_STARS = 20


@dataclass(frozen=True)
class Notation:
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str

    def optional(self, blank: object = None) -> Notation:
        """An empty field stands for `blank`."""
        return Notation(
            lambda text: self.read(text) if text else blank,
            lambda value: "" if value == blank else self.write(value),
        )


def whole(least: int = 0, most: int = limits.NUMBER, signed: bool = False) -> Notation:
    def read(text: str) -> int:
        number = parse_number(text)
        if number is None or number % 1 or not least <= number <= most:
            raise _not(text, f"a whole number from {least:,} to {most:,}")
        return int(number)

    return Notation(read, lambda number: f"{number:+}" if signed and number else f"{number:,}")


def as_listed(figure: Notation) -> Notation:
    """It may be typed as the lists print it, with a second reading after it: 5 [14], or 120' (40')."""
    return Notation(lambda text: figure.read(_SECOND_READING.sub("", text) or text), figure.write)


def _not(text: str, wanted: str) -> Malformed:
    return Malformed(f'"{text[:40]}" is not {wanted}.' if text else f"it needs {wanted}.")


def _name(text: str) -> str:
    if not text:
        raise Malformed("it cannot be empty.")
    return " ".join(text.split())


def _amount(text: str) -> float:
    number = parse_number(text)
    if number is None or not 0 <= number <= limits.NUMBER:
        raise _not(text, f"a number from 0 to {limits.NUMBER:,}, like 12 or 0.5")
    return number


def _dice(text: str) -> str:
    return str(parse_dice(text))


def _hit_dice(text: str) -> str:
    plain = "".join(text.translate(SIGNS).split()).replace("½", "1/2")
    parse_hit_dice(plain)
    return plain


def _starred(text: str) -> tuple[str, int]:
    dice = text.replace("*", "").replace("∗", "")
    if (stars := len(text) - len(dice)) > _MOST_STARS:
        raise _not(text, f"Hit Dice with up to {_MOST_STARS} asterisks")
    return _hit_dice(dice), stars


def _save_as(text: str) -> str:
    saves_as(text)
    return text.upper() if len(text) <= 4 else text


def _treasure(text: str) -> str:
    roll_treasure(text, lambda: 0.99)
    return text


def _strength(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"18 ?[/(] ?([0-9]{2}|100)\)?", text):
        return 18, int(found[1]) or 100
    if not re.fullmatch(r"[3-9]|1[0-8]", text):
        raise _not(text, "a score from 3 to 18, or one like 18/76")
    return int(text), 0


def _slots(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9]{1,2}(?:[ ,/]+[0-9]{1,2}){0,8}", text):
        raise _not(text, "spells a day by level, like 2 2 1")
    return tuple(map(whole(0, _MOST_SLOTS).read, re.split("[ ,/]+", text)))


def _listed(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, re.split("[,;]", text)))))


def _kinds(text: str) -> tuple[str, ...]:
    if not (kinds := _listed(text.lower())):
        raise _not(text, "a kind of damage, like fire")
    return kinds


TEXT = Notation(str)
NAME = Notation(_name)
WORDS = Notation(_listed, ", ".join)
TAGS = Notation(lambda text: _listed(text.lower()), ", ".join)
KINDS = Notation(_kinds, ", ".join)
TAG = Notation(str.lower)
CONDITION = Notation(lambda text: _name(text).lower())
BONUS = whole(-100, 100, signed=True).optional(0)
AMOUNT = Notation(_amount, lambda number: f"{round(number, 4):,.10g}")
DICE = Notation(_dice)
HIT_DICE = Notation(_hit_dice)
STARRED = Notation(_starred, lambda pair: pair[0] + "*" * min(pair[1], _MOST_STARS))
"""Hit Dice and their asterisks."""
SAVE_AS = Notation(_save_as)
TREASURE = Notation(_treasure)
AC = as_listed(whole(-30, 30))
FEET = as_listed(whole())
ASCENDING_AC = Notation(
    lambda text: ASCENDING - whole(ASCENDING - 30, ASCENDING + 30).read(text), lambda ac: str(ASCENDING - ac)
)
STRENGTH = Notation(_strength, lambda pair: f"18/{pair[1] % 100:02}" if pair[1] else str(pair[0]))
"""The score and its percentile."""
SLOTS = Notation(_slots, lambda slots: " ".join(map(str, slots)) or "0")


def parse_distance(typed: int | str | None) -> int | str | None:
    """Feet, or dice for them, with or without the mark."""
    if not isinstance(typed, str):
        return typed
    bare = re.sub(r"\s*(['’′]|ft|feet)$", "", typed.strip())
    dice = parse_dice(bare)
    if not 0 <= dice.lowest <= dice.highest <= limits.NUMBER:
        raise _not(typed, "a distance in feet, such as 60 or 2d6x10")
    return bare if dice.is_rolled else dice.lowest
