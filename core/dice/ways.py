"""Counting the ways in which dice can fall, in whole numbers so that the odds are exact."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, product
from math import comb

Ways = dict[int, int]
"""How many falls give each total."""


def of_like_dice(count: int, sides: int) -> Ways:
    ways = [1]
    for _ in range(count):
        running = list(accumulate(ways + [0] * (sides - 1)))
        ways = [total - below for total, below in zip(running, [0] * sides + running, strict=False)]
    return dict(enumerate(ways, count))


@lru_cache(maxsize=64)
def of_the_best(count: int, sides: int, kept: int) -> Ways:
    """Faces are dealt out from the highest down, so the first `kept` dice to get one are those that count."""
    dealt = Counter({(0, 0): 1})
    for face in range(sides, 0, -1):
        before, dealt = dealt, Counter[tuple[int, int]]()
        for (dice, total), ways in before.items():
            for showing in range(count - dice + 1):
                counted = min(showing, max(0, kept - dice))
                dealt[dice + showing, total + counted * face] += ways * comb(count - dice, showing)
    return {total: ways for (dice, total), ways in dealt.items() if dice == count}


def added(first: Ways, second: Ways) -> Ways:
    sums = Counter[int]()
    for (one, ways), (other, other_ways) in product(first.items(), second.items()):
        sums[one + other] += ways * other_ways
    return dict(sums)


def scaled(ways: Ways, scale: Callable[[int], int]) -> Ways:
    """In order, from the lowest total."""
    totals = Counter[int]()
    for total, n in ways.items():
        totals[scale(total)] += n
    return dict(sorted(totals.items()))
