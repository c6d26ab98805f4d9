"""Dice: notation, rolling and exact distributions."""

from .dice import Dice, Luck, die
from .notation import parse_dice

__all__ = ["Dice", "Luck", "die", "parse_dice"]
