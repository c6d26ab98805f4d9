"""The dice in a printed damage, and the words that stand beside them."""

import re

from ....dice import parse_dice

_ONE = r"(?:\d*d\d+|\d+-\d+)(?![\d%])"
# In "1d3 + 15% chance" and "1d8 + 2 levels", the number belongs to the words after it.
_OWN_NUMBER = (
    r"(?! ?(?:%|'|ft|feet|d\d|-\d|x ?[a-z]|-?in[ -]\d|to hit|(?:on |to )?sav|(?:hp |points? )?(?:a |per )(?:round|turn)"
    r"|(?:points? (?:of )?)?(?:levels?|lvls?|energy|life|str|con|dex|wis|int|cha)(?:\b|ength|stitution)"
    r"|rounds?|turns?|days?|claws|bites|hooves|tentacles))"
)
_ENERGY = "fire|flames?|heat|cold|frost|acid|lightning|shock|electric(?:al|ity)?"
_MORE = rf"(?: ?(?:\+|plus) ?\d*d\d+(?: ?\+ ?\d+\b)?(?= ?(?:$|\)|(?:{_ENERGY})(?: damage)?(?:$|\)))))?"
_TERM = rf"{_ONE}(?:(?: ?\+ ?|(?<!-\d)(?<!-\d\d) ?- ?)\d+(?!\d){_OWN_NUMBER})?"
_NO_DAMAGE = r"(?! ?(?:rounds?|turns?|days?|hours?|levels?|(?:points? of )?(?:str|con|dex|wis)))"
DICE = re.compile(
    rf"(?<![a-wyz\d+-])(?:\({_TERM}\) ?x ?\d+|{_TERM}{_MORE}(?: ?x ?\d+\b|/[23]\b(?![-/d]))?){_NO_DAMAGE}",
    re.I,
)
_POINTS = re.compile(
    r"\(?(\d+)(?: ?(?:hp|hit points?|points?|pts?|damage|dmg)\b(?! of)|(?= ?$| ?[+(),&]| plus| and| each| per))",
    re.I,
)


def split_damage(text: str) -> tuple[str, str]:
    """The dice as printed, or nothing, and the other words."""
    if points := _POINTS.match(text):
        return points[1], text[points.end() :]
    found = next((dice for dice in DICE.finditer(text) if not _is_misprint(dice[0])), None)
    return (found[0], f"{text[: found.start()]} {text[found.end() :]}".strip()) if found else ("", text)


def _is_misprint(dice: str) -> bool:
    """Such as 6-1 or 1d0. They are left among the words, to be marked."""
    span = re.match(r"\(?(\d+)-(\d+)", dice)
    return bool(re.search(r"d0+\b", dice, re.I) or (span and int(span[1]) > int(span[2])))


def notation(printed: str) -> str:
    """Dice past the limits are refused."""
    return printed and str(parse_dice(re.sub("(?i)plus", "+", printed)))


def with_plain_signs(text: str) -> str:
    return re.sub(r"(?<=[\d)]) ?\* ?(?=\d)", "x", text)


def dice_in(text: str) -> str:
    return notation(split_damage(with_plain_signs(text))[0])
