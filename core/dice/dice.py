"""A handful of like dice."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate


Chance = Callable[[], float]
"""A source of chance, such as `Random(seed).random`. Whoever rolls is handed one."""


def die(sides: int, chance: Chance) -> int:
    return int(chance() * sides) + 1


@dataclass(frozen=True)
class Dice:
    """`count` dice of `sides`, plus `bonus`, all multiplied by `times`. No dice at all is a plain number."""

    count: int
    sides: int
    bonus: int = 0
    times: int = 1

    def roll(self, chance: Chance) -> int:
        total = self.bonus
        for _ in range(self.count):
            total += die(self.sides, chance)
        return total * self.times

    @property
    def lowest(self) -> int:
        return (self.count + self.bonus) * self.times

    @property
    def highest(self) -> int:
        return (self.count * self.sides + self.bonus) * self.times

    @property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2

    def repeated(self, times: int) -> Dice:
        """Rolled so many times and added up."""
        return Dice(self.count * times, self.sides, self.bonus * times, self.times)

    def ways(self) -> dict[int, int]:
        """How many falls of the dice give each total."""
        ways = [1]
        for _ in range(self.count):
            running = list(accumulate(ways + [0] * (self.sides - 1)))
            ways = [total - below for total, below in zip(running, [0] * self.sides + running, strict=False)]
        return {self.lowest + step * self.times: n for step, n in enumerate(ways)}

    def __str__(self) -> str:
        if not self.count:
            return str(self.lowest)
        bonus = f"{self.bonus:+}" if self.bonus else ""
        times = f"x{self.times}" if self.times != 1 else ""
        return f"{self.count}d{self.sides}{bonus}{times}"
