"""The seven B/X classes."""

from functools import cache

from msgspec import Struct

from .. import data
from ..errors import unknown
from ..model import Saves
from .names import key


class Level(Struct, frozen=True):
    xp: int
    thac0: int
    saves: Saves
    hit_dice: str
    """Dice for all hit points at this level, such as "9d8+2"."""
    slots: tuple[int, ...] = ()
    """Spells a day, from the first spell level up."""


NORMAL_HUMAN = Level(xp=0, thac0=20, saves=Saves(14, 15, 16, 17, 18), hit_dice="1d4")


class ExperienceBonus(Struct, frozen=True):
    percent: int
    needs: dict[str, int]
    """The least score in each prime requisite."""


class CharacterClass(Struct, frozen=True):
    name: str
    initial: str
    """As in a monster's "Save F4"."""
    spell_list: str
    experience_bonuses: tuple[ExperienceBonus, ...]
    """Best first."""
    levels: tuple[Level, ...]

    def at(self, level: int) -> Level:
        return self.levels[min(level, len(self.levels)) - 1] if level > 0 else NORMAL_HUMAN


_OTHER_NAMES = {"m": "magic-user", "mage": "magic-user", "wizard": "magic-user", "fightingman": "fighter"}


@cache
def classes() -> dict[str, CharacterClass]:
    return {each.name: each for each in data.load("classes.json", tuple[CharacterClass, ...])}


def find_class(name: str) -> CharacterClass:
    found = classes().get(name) or _by_key().get(key(name))
    if not found:
        raise unknown("class", name, classes())
    return found


@cache
def _by_key() -> dict[str, CharacterClass]:
    named = {key(name): each for each in classes().values() for name in (each.name, each.initial)}
    return named | {other: classes()[name] for other, name in _OTHER_NAMES.items()}
