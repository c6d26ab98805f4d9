"""How far missiles carry."""

from functools import cache
from typing import Final

from .. import data
from ..model import Attack

type Ranges = tuple[int, int, int]
"""The ends of short, medium and long range, in feet."""

_POINT_BLANK: Final = 10


def ranges_of(attack: Attack) -> Ranges:
    return attack.ranges or _by_name(attack.name, attack.harm)


def range_bonus(ranges: Ranges, feet: int) -> int:
    short, medium, _ = ranges
    return 1 if feet <= short and short else 0 if feet <= medium else -1


def is_point_blank(ranges: Ranges) -> bool:
    """It carries so short a way, as a spit does, that it is made in melee."""
    return ranges[2] <= _POINT_BLANK


@cache
def _by_name(name: str, harm: str) -> Ranges:
    """That of the longest name in the table that this one holds."""
    table = data.load("ranges.toml", dict[str, tuple[int, int, int]])
    like = [known for known in table if known in name.casefold()]
    return table[max(like, key=len) if like else "bow" if harm == "arrow" else "javelin"]
