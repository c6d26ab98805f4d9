"""The catalogue of weapons, armor, gear, coins and common magic items."""

from functools import cache

from .. import data
from ..model import Item


@cache
def equipment() -> tuple[Item, ...]:
    return data.load("equipment.json", tuple[Item, ...])


@cache
def catalogue() -> dict[str, Item]:
    """The equipment by exact name."""
    return {item.name: item for item in equipment()}
