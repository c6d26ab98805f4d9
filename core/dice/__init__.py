"""Dice: notation, rolling and exact distributions."""

from .dice import Chance, Dice, die
from .notation import parse_dice

__all__ = ["Chance", "Dice", "die", "parse_dice"]
