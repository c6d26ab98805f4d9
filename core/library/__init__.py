"""The B/X figures: classes, equipment, spells, monsters and treasure. Data loads on first use."""

from .bestiary import bestiary, find_monster, guess_monster
from .classes import CharacterClass, Level, classes, find_class
from .combat import reaction, reaction_modifier, turning
from .derived import (
    average_hp,
    experience_bonus,
    level_for,
    newly_made,
    roll_hp,
    saves_as,
    saves_of,
    slots_of,
    thac0_of,
    xp_award,
)
from .equipment import catalogue, equipment, spell_item
from .search import search
from .spells import conditions, find_spell, spells
from .treasure import TreasureType, roll_treasure, treasure_types
from .wandering import wandering

__all__ = [
    "CharacterClass",
    "Level",
    "TreasureType",
    "average_hp",
    "bestiary",
    "catalogue",
    "classes",
    "conditions",
    "equipment",
    "experience_bonus",
    "find_class",
    "find_monster",
    "find_spell",
    "guess_monster",
    "level_for",
    "newly_made",
    "reaction",
    "reaction_modifier",
    "roll_hp",
    "roll_treasure",
    "saves_as",
    "saves_of",
    "search",
    "slots_of",
    "spell_item",
    "spells",
    "thac0_of",
    "treasure_types",
    "turning",
    "wandering",
    "xp_award",
]
