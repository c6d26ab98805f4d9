"""Rolls on a table."""

from collections.abc import Sequence

from ..dice import Chance, die


def pick[T](rows: Sequence[T], chance: Chance) -> T:
    return rows[die(len(rows), chance) - 1]
