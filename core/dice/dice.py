"""Dice, their rolls and their exact distributions."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .ways import Ways, added, of_like_dice, of_the_best, scaled

Chance = Callable[[], float]
"""A source of chance, such as `Random(seed).random`. Whoever rolls is handed one."""


def die(sides: int, chance: Chance) -> int:
    return int(chance() * sides) + 1


@dataclass(frozen=True)
class Dice:
    """`count` dice of `sides`, plus `bonus` and any `more`, all multiplied by `times` and divided by `over`.

    No dice at all is a plain number. Dice that are taken away have a negative `times`.
    """

    count: int
    sides: int
    bonus: int = 0
    times: int = 1
    over: int = 1
    """Division rounds up, so that 1d6/2 is the d3 that modules mean by it."""
    dropped: int = 0
    """How many of the lowest dice do not count."""
    more: tuple[Dice, ...] = ()

    def roll(self, chance: Chance) -> int:
        total = self.bonus
        if self.dropped:
            total += sum(sorted([die(self.sides, chance) for _ in range(self.count)])[self.dropped :])
        else:
            for _ in range(self.count):
                total += die(self.sides, chance)
        for term in self.more:
            total += term.roll(chance)
        return total * self.times if self.over == 1 else self._scaled(total)

    def roll_counting_ones(self, chance: Chance) -> tuple[int, int]:
        """The total, and how many of the dice showed 1. Only plain dice are counted."""
        if self.dropped or self.more or self.is_scaled:
            return self.roll(chance), 0
        faces = [die(self.sides, chance) for _ in range(self.count)]
        return sum(faces) + self.bonus, faces.count(1)

    @property
    def lowest(self) -> int:
        return self._end(self.times < 0)

    @property
    def highest(self) -> int:
        return self._end(self.times > 0)

    @property
    def mean(self) -> float:
        if self.dropped or self.over != 1:
            ways = self.ways()
            return sum([total * n for total, n in ways.items()]) / sum(ways.values())
        mean = self.count * (self.sides + 1) / 2 + self.bonus
        for term in self.more:
            mean += term.mean
        return mean * self.times

    @property
    def is_rolled(self) -> bool:
        return self.count > 0 or len(self.more) > 0

    @property
    def is_scaled(self) -> bool:
        return self.times != 1 or self.over != 1

    def plus(self, bonus: int) -> Dice:
        if bonus and self.is_scaled:
            return Dice(0, 1, bonus, more=(self,))
        return replace(self, bonus=self.bonus + bonus)

    def repeated(self, times: int) -> Dice:
        """Rolled so many times and added up."""
        if times == 1:
            return self
        if self.dropped or self.more or self.over != 1:
            return Dice(0, 1, more=(self,) * times)
        return Dice(self.count * times, self.sides, self.bonus * times, self.times)

    def ways(self) -> Ways:
        """How many falls of the dice give each total."""
        kept = self.count - self.dropped
        ways = of_the_best(self.count, self.sides, kept) if self.dropped else of_like_dice(kept, self.sides)
        for term in self.more:
            ways = added(ways, term.ways())
        return scaled(ways, lambda total: self._scaled(total + self.bonus))

    def __str__(self) -> str:
        if not self.is_rolled:
            return str(self.lowest)
        own = f"{self.count}d{self.sides}" if self.count else ""
        own += f"dl{self.dropped}" if self.dropped else ""
        terms = "".join([f"+{term}" for term in self.more]).replace("+-", "-")
        bonus = f"{self.bonus:+}" if self.bonus else ""
        text = (own + terms + bonus).removeprefix("+")
        if text.startswith("-"):
            text = f"{self.bonus}{terms}" if self.bonus >= 0 else f"0{text}"
        if self.is_scaled and (self.bonus or self.more):
            text = f"({text})"
        text += f"x{abs(self.times)}" if abs(self.times) != 1 else ""
        text += f"/{self.over}" if self.over != 1 else ""
        return f"-{text}" if self.times < 0 else text

    def _end(self, high: bool) -> int:
        total = (self.count - self.dropped) * (self.sides if high else 1) + self.bonus
        for term in self.more:
            total += term.highest if high else term.lowest
        return self._scaled(total)

    def _scaled(self, total: int) -> int:
        size = -(-total * abs(self.times) // self.over)
        return size if self.times > 0 else -size
