"""Rolls on a table."""

from collections.abc import Sequence
from typing import TypeVar

from ..dice import Luck, die

T = TypeVar("T")


def pick[T](rows: Sequence[T], luck: Luck) -> T:
    return rows[die(len(rows), luck) - 1]
