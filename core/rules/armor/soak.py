"""What armor does to a blow that has hit. Each armor system has its own answer."""

from dataclasses import dataclass

from ...model import Modifiers, total
from ...model.tables.shapes import Threshold

DEGREE = 5
"""Points over Defense."""


class Hit:
    def __init__(
        self, damage: int, margin: int = 0, natural_20: bool = False, most: int = 0, armor_dice: tuple[int, ...] = ()
    ) -> None:
        self.damage = damage
        """With modifiers, before armor."""
        self.margin = margin
        """How far the attack total passed Defense."""
        self.natural_20 = natural_20
        self.most = most
        """The greatest damage that the attack could have rolled."""
        self.armor_dice = armor_dice


@dataclass(frozen=True)
class Soak:
    """No protection once hit, as under classic AC."""

    @property
    def dice(self) -> int:
        """How many d6 the armor rolls."""
        return 0

    def through(self, hit: Hit) -> int:
        return hit.damage

    def working(self, hit: Hit) -> str:
        """The arithmetic of `through`, for the log."""
        return ""


@dataclass(frozen=True)
class Reduction(Soak):
    dr: int

    def through(self, hit: Hit) -> int:
        return max(0, hit.damage - self.dr)

    def working(self, hit: Hit) -> str:
        return f"{hit.damage} less DR {self.dr}"


@dataclass(frozen=True)
class ArmorDice(Soak):
    count: int
    succeed_on: int
    bonus: int
    free_successes: int

    @property
    def dice(self) -> int:
        return self.count

    def successes(self, hit: Hit) -> int:
        return self.free_successes + sum(face + self.bonus >= self.succeed_on for face in hit.armor_dice)

    def through(self, hit: Hit) -> int:
        return (hit.damage, max(1, hit.damage // 2), 0)[min(self.successes(hit), 2)]

    def working(self, hit: Hit) -> str:
        faces = ", ".join(map(str, hit.armor_dice))
        favor = (f" at {self.bonus:+}" if self.bonus else "") + (
            " and a free success" if self.free_successes else ""
        )
        outcome = ("not stopped", "halved", "cancelled")[min(self.successes(hit), 2)]
        return f"{hit.damage} {outcome} by armor dice {faces}{favor}"


@dataclass(frozen=True)
class Delvers(Soak):
    """Degrees add damage, then DR comes off. The three systems differ in how a good roll lowers DR."""

    dr: Modifiers
    thresholds: tuple[Threshold, ...] = ()
    per_degree: int = 0

    def degrees(self, hit: Hit) -> int:
        return max(0, hit.margin) // DEGREE + self._is_critical(hit)

    def dr_against(self, hit: Hit) -> int:
        dr = total(self.dr)
        passed = [threshold for threshold in self.thresholds if hit.margin >= threshold.over]
        if passed:
            # A blow that finds no armor at all gains nothing from the armor's quality.
            dr = passed[-1].dr and passed[-1].dr + total(self.dr[1:])
        return max(0, dr - self.per_degree * self.degrees(hit))

    def through(self, hit: Hit) -> int:
        return max(0, self._damage(hit) + self.degrees(hit) - self.dr_against(hit))

    def working(self, hit: Hit) -> str:
        degrees = self.degrees(hit)
        gain = f" +{degrees} for {'a degree' if degrees == 1 else 'degrees'}" if degrees else ""
        critical = "critical, " if self._is_critical(hit) else ""
        return f"{critical}{self._damage(hit)}{gain} less DR {self.dr_against(hit)}"

    def _is_critical(self, hit: Hit) -> bool:
        return hit.natural_20 and self.per_degree > 0

    def _damage(self, hit: Hit) -> int:
        return max(hit.most, hit.damage) if self._is_critical(hit) else hit.damage
