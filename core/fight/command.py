"""What every command shares.

A command is a function of the fight and of ids, which returns its label for Undo. A click, a key and a
typed line all make the same one. It may refuse halfway: the campaign then restores the fight.
"""

from collections.abc import Callable, Sequence

from ..dice import Dice
from ..errors import Illegal
from ..rules.initiative import SEGMENTS
from .state import Fight

Command = Callable[[Fight], str]
Ids = Sequence[int]


def named(fight: Fight, who: Ids) -> str:
    """For a label: "Brian", "Brian and Pip", "4 × Goblin" or "5 combatants"."""
    chosen = [fight.combatants[id_] for id_ in who]
    if len(chosen) <= 2:
        return " and ".join(combatant.name for combatant in chosen)
    groups = {combatant.group for combatant in chosen}
    return (
        f"{len(chosen)} × {chosen[0].group}"
        if len(groups) == 1 and chosen[0].group
        else f"{len(chosen)} combatants"
    )


def check_roll(rolled: int | None, dice: Dice, name: str) -> None:
    if rolled is not None and not dice.lowest <= rolled <= dice.highest:
        raise Illegal(f"{name} shows {dice.lowest} to {dice.highest}, not {rolled}.")


def check_segment(segment: int) -> None:
    if not 1 <= segment <= SEGMENTS:
        raise Illegal(f"There is no segment {segment}: they run from 10 down to 1.")
