"""Each character's chance with doors, listening, searching and a thief's skills."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from .. import data
from ..model import Creature, ability_modifier


class Skill(NamedTuple):
    name: str
    die: int
    """6 or 100."""
    chance: int
    """It succeeds on this or less."""

    @property
    def odds(self) -> str:
        return f"{self.chance}%" if self.die == 100 else f"{self.chance} in {self.die}"

    def succeeds(self, rolled: int) -> bool:
        """The highest face always fails, even for a pickpocket with more than 100%."""
        return rolled <= min(self.chance, self.die - 1)


class _Row(Struct, frozen=True):
    name: str
    die: int
    chances: dict[str, tuple[int, ...]] = {}
    by_strength: tuple[int, ...] = ()

    def chance_of(self, creature: Creature) -> int:
        if self.by_strength:
            return self.by_strength[ability_modifier(creature.abilities.strength) + 3]
        by_level = self.chances.get(creature.character_class) or self.chances.get("all", (0,))
        return by_level[min(max(creature.level, 1), len(by_level)) - 1]


class _Table(Struct, frozen=True):
    skills: tuple[_Row, ...]


def skills_of(creature: Creature) -> tuple[Skill, ...]:
    """What anyone can try, and then what its class can."""
    return tuple(Skill(row.name, row.die, chance) for row in _rows() if (chance := row.chance_of(creature)))


@cache
def _rows() -> tuple[_Row, ...]:
    return data.load("skills.toml", _Table).skills
