"""What the table's commands check of the numbers that they are given."""

from ...dice import Dice
from ...errors import Illegal


def check_roll(rolled: int | None, dice: Dice, name: str) -> None:
    if rolled is not None and not dice.lowest <= rolled <= dice.highest:
        raise Illegal(f"{name} shows {dice.lowest} to {dice.highest}, not {rolled}.")
