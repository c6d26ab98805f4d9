"""B/X's tables for turning undead and for reactions."""

from bisect import bisect_left
from typing import Literal

from ..model import Creature

_REACTIONS = ("attacks", "hostile", "uncertain", "indifferent", "friendly")


def turning(cleric_level: int, undead: Creature) -> int | Literal["T", "D"] | None:
    """What 2d6 must reach; "T" turns and "D" destroys without a roll; None cannot be turned."""
    dice = max(1, int(undead.dice.dice))
    if cleric_level < 1 or dice > 9:
        return None
    # Two Hit Dice with a special power have a column of their own, and 7 to 9 share the last.
    column = min(dice, 7) + (dice > 2 or (dice == 2 and undead.stars > 0))
    lead = cleric_level - column
    if lead > 0:
        return "D" if lead > 2 else "T"
    return 7 - 2 * lead if lead >= -2 else None


def reaction(total: int) -> str:
    """How monsters take to the party, for a modified 2d6."""
    return _REACTIONS[bisect_left((2, 5, 8, 11), total)]


def reaction_modifier(charisma: int) -> int:
    return bisect_left((3, 8, 12, 17), charisma) - 2
