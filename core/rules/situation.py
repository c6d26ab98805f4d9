"""Range, retreat and backstab, as they change one attack."""

from typing import NamedTuple

from ..model import Modifiers, modifiers


class Situation(NamedTuple):
    """What the places of the two do to an attack."""

    range_bonus: int = 0
    retreats: bool = False
    """The target does."""
    backstab: bool = False

    @property
    def to_hit(self) -> Modifiers:
        return modifiers(
            (self.range_bonus, "short range" if self.range_bonus > 0 else "long range"),
            (2 if self.retreats else 0, "target in retreat"),
            (4 if self.backstab else 0, "backstab"),
        )

    @property
    def ignores_shield(self) -> bool:
        return self.retreats or self.backstab
