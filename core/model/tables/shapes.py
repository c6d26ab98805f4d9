"""The tables behind the house rules. resources/rule_tables.toml holds the standard figures."""

from functools import cache
from typing import Literal

from ... import data
from ..attack import Harm
from ..base import Value

ArmorCategory = Literal[
    "light", "light reinforced", "medium", "medium reinforced", "heavy", "heavy reinforced"
]  # fmt: skip
ArmorWeight = Literal["light", "medium", "heavy"]
TablePath = tuple[str | int, ...]
"""The way to a table, a row or a figure: ("armor", "chain mail", "ac"), ("bands", 0, "coins")."""
UNBURDENED = 120
"""A man's movement, in feet a turn."""
SHIFT_TRACK = (UNBURDENED, 90, 60, 30)
"""Feet a turn, by step of the shift scheme. Past its end there is no moving."""


class Band(Value, frozen=True):
    """A movement rate and the most that can be carried at it. None: the scheme has no such band."""

    movement: int
    fifths: float | None = None
    """Stone, in fifths of Strength."""
    coins: int | None = None


class Penalty(Value, frozen=True):
    """What a movement rate costs. Each figure is how much worse."""

    movement: int
    initiative: int
    missile: int
    melee: int
    flat: int


class ArmorRow(Value, frozen=True):
    ac: int
    """For the shield, how much better it makes AC."""
    firearms: int
    """The bonus to hit it with a firearm, under `firearms = armor`."""
    campaign_gp: float
    campaign_cn: float
    bx_gp: float
    bx_cn: float
    category: ArmorCategory | None = None


class Threshold(Value, frozen=True):
    over: int
    dr: int


class Category(Value, frozen=True):
    dr: int
    thresholds: tuple[Threshold, ...]


class FighterBonus(Value, frozen=True):
    level: int
    bonus: int


class Figures(Value, frozen=True):
    """The single numbers of the rules."""

    rest: int
    injury: int
    melee_hit: int
    melee_miss: int
    segments_per_spell_level: int
    side_offset: int
    fighter_defense: int
    shield_defense: int
    masterwork: int
    elven_percent: int
    large_initiative: int = 1
    giant_initiative: int = 2


class Tables(Value, frozen=True):
    speed: dict[str, int]
    bands: tuple[Band, ...]
    penalties: tuple[Penalty, ...]
    armor: dict[str, ArmorRow]
    categories: dict[ArmorCategory, Category]
    classic_dr: dict[ArmorWeight, int]
    dice_original: dict[ArmorWeight, dict[Harm, int]]
    dice_revised: dict[ArmorWeight, dict[Harm, int]]
    size_defense: dict[str, int]
    fighter_bonus: tuple[FighterBonus, ...]
    figures: Figures


@cache
def standard_tables() -> Tables:
    return data.load("rule_tables.toml", Tables)
