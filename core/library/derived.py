"""The numbers that follow from a class and level, or from Hit Dice. A creature's own figure always wins."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from .. import data
from ..dice import Chance, Dice, die, parse_dice
from ..errors import Malformed
from ..model import Creature, Saves, ability_modifier
from .classes import NORMAL_HUMAN, find_class


class _Row(Struct, frozen=True):
    up_to: float
    """Hit Dice. A plus counts as half a die more and a minus as half less, except for saves."""


class _AttackRow(_Row, frozen=True):
    thac0: int


class _SaveRow(_Row, frozen=True):
    saves: Saves


class _AwardRow(_Row, frozen=True):
    base: int
    star: int


class _MonsterTables(Struct, frozen=True):
    attack: tuple[_AttackRow, ...]
    saves: tuple[_SaveRow, ...]
    awards: tuple[_AwardRow, ...]
    award_step: int
    """Added to both figures of the last award for each further die."""


def thac0_of(creature: Creature) -> int:
    if creature.thac0 is not None:
        return creature.thac0
    if creature.character_class:
        return find_class(creature.character_class).at(creature.level).thac0
    if not creature.hit_dice and not creature.level:
        return NORMAL_HUMAN.thac0
    return _row(_tables().attack, _rank(creature)).thac0


def saves_of(creature: Creature) -> Saves:
    if creature.saves is not None:
        return creature.saves
    if creature.save_as:
        return saves_as(creature.save_as)
    if creature.character_class:
        return find_class(creature.character_class).at(creature.level).saves
    return _fighter_saves(int(creature.dice.dice))


@lru_cache(maxsize=256)
def saves_as(text: str) -> Saves:
    """The saves that "F4", "MU3", "Cleric 2" or "NM" stands for."""
    typed = text.strip().lower()
    if typed in ("nm", "nh", "normal man", "normal human"):
        return NORMAL_HUMAN.saves
    found = re.fullmatch(r"([a-z][a-z -]{0,20}?)[ :]{0,3}([0-9]{1,2})", typed)
    if not found:
        raise Malformed(f'"{text[:40]}" is not a class and level to save as. Write it like F4, MU3 or NM.')
    saver, level = find_class(found[1]), int(found[2])
    return _fighter_saves(level) if saver.name == "fighter" else saver.at(level).saves


def slots_of(creature: Creature) -> tuple[int, ...]:
    """Spells a day, from the first spell level up."""
    if creature.slots is not None:
        return creature.slots
    return find_class(creature.character_class).at(creature.level).slots if creature.character_class else ()


def xp_award(creature: Creature) -> int:
    if creature.xp is not None:
        return creature.xp
    tables = _tables()
    row = _row(tables.awards, _rank(creature))
    beyond = tables.award_step * max(0, int(creature.dice.dice) - int(tables.awards[-1].up_to))
    return row.base + beyond + creature.stars * (row.star + beyond)


def experience_bonus(creature: Creature) -> int:
    """The percent that prime requisites add to experience earned."""
    if creature.experience_bonus is not None:
        return creature.experience_bonus
    if not creature.character_class:
        return 0
    for bonus in find_class(creature.character_class).experience_bonuses:
        if all(getattr(creature.abilities, ability) >= least for ability, least in bonus.needs.items()):
            return bonus.percent
    return 0


def level_for(class_name: str, experience: int) -> int:
    return max(1, sum(level.xp <= experience for level in find_class(class_name).levels))


def roll_hp(creature: Creature, chance: Chance) -> int:
    if creature.max_hp:
        return creature.max_hp
    dice, health = _hp_dice(creature), ability_modifier(creature.abilities.constitution)
    return max(1, sum(max(1, die(dice.sides, chance) + health) for _ in range(dice.count)) + dice.bonus)


def newly_made(creature: Creature, chance: Chance) -> Creature:
    """A character who joins the party has hit points, and the experience that its level takes."""
    least = find_class(creature.character_class).at(creature.level).xp if creature.character_class else 0
    return replace(creature, max_hp=roll_hp(creature, chance), experience=max(creature.experience, least))


def average_hp(creature: Creature) -> int:
    """Rounded down, as monster lists print it."""
    if creature.max_hp:
        return creature.max_hp
    dice, health = _hp_dice(creature), ability_modifier(creature.abilities.constitution)
    faces = sum(max(1, face + health) for face in range(1, dice.sides + 1))
    return max(1, dice.count * faces // dice.sides + dice.bonus)


def _hp_dice(creature: Creature) -> Dice:
    if not creature.hit_dice and creature.character_class:
        return parse_dice(find_class(creature.character_class).at(creature.level).hit_dice)
    if not creature.hit_dice and not creature.level:
        return parse_dice(NORMAL_HUMAN.hit_dice)
    dice, bonus = creature.dice
    return Dice(1, round(8 * dice), bonus) if 0 < dice < 1 else Dice(int(dice), 8, bonus)


def _fighter_saves(level: int) -> Saves:
    """The monsters' table is the fighter's, carried on past level 14."""
    return _row(_tables().saves, level).saves if level else NORMAL_HUMAN.saves


def _rank(creature: Creature) -> float:
    """Hit Dice as the tables order them: 3+1 comes between 3 and 4, and 1-1 below 1."""
    dice, bonus = creature.dice
    return dice + 0.5 * ((bonus > 0) - (bonus < 0))


def _row[R: _Row](rows: Sequence[R], rank: float) -> R:
    return next((row for row in rows if rank <= row.up_to), rows[-1])


@cache
def _tables() -> _MonsterTables:
    # JSON, since every start reads it, and loading the TOML reader would add 10 ms.
    return data.load("monster_tables.json", _MonsterTables)
