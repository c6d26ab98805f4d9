"""What is typed into the fields of a power."""

import re

from ...dice import parse_dice
from ...errors import Malformed
from ...library.bestiary import conjured, find_monster
from ...library.spells import find_spell
from ...model import Effect
from ...play.fight.effects.base import ROUNDS_IN, duration_text
from .figures import AC, Notation

_LENGTH = re.compile(r"(.+?) *(day|turn|round)s?")


def _duration(text: str) -> str:
    """Dice of rounds. A bare number is rounds."""
    found = _LENGTH.fullmatch(text.lower())
    dice, rounds = parse_dice(found[1] if found else text), ROUNDS_IN[found[2]] if found else 1
    if not dice.is_rolled:
        return str(parse_dice(str(dice.lowest * rounds)))
    return str(dice if rounds == 1 else parse_dice(f"({dice})x{rounds}"))


def _ac_pair(text: str) -> tuple[int, int]:
    parts = re.split(r"\s*[,/ ]\s*", text)
    if len(parts) > 2:
        raise Malformed("write the AC against melee and then against missiles, like 4, 2.")
    return AC.read(parts[0]), AC.read(parts[-1])


def _sentence(text: str) -> str:
    if not text:
        raise Malformed("it needs a few words.")
    return text


DURATION = Notation(_duration, lambda dice: duration_text(Effect("inflict", dice)).removeprefix("for "))
AC_PAIR = Notation(_ac_pair, lambda pair: f"{pair[0]}, {pair[1]}")
MONSTER = Notation(lambda text: find_monster(text, conjured()).name)
SPELL_NAME = Notation(lambda text: find_spell(text).name)
SENTENCE = Notation(_sentence)
