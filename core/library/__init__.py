"""The B/X figures: classes, equipment, spells, monsters and treasure. Each file of data loads on first use."""

from .classes import CharacterClass, Level, classes, find_class
from .combat import reaction, reaction_modifier, turning
from .derived import (
    average_hp,
    experience_bonus,
    level_for,
    roll_hp,
    saves_as,
    saves_of,
    slots_of,
    thac0_of,
    xp_award,
)
from .equipment import catalogue, equipment
from .spells import conditions, find_spell, spells

__all__ = [
    "CharacterClass",
    "Level",
    "average_hp",
    "catalogue",
    "classes",
    "conditions",
    "equipment",
    "experience_bonus",
    "find_class",
    "find_spell",
    "level_for",
    "reaction",
    "reaction_modifier",
    "roll_hp",
    "saves_as",
    "saves_of",
    "slots_of",
    "spells",
    "thac0_of",
    "turning",
    "xp_award",
]
