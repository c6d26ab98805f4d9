"""What holds all the time for a creature. Creatures, classes, items and conditions all grant traits."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from msgspec import Meta

from .base import Bonus, Value

TraitName = Literal[
    "immunity", "resistance", "harmed only by", "regeneration",
    "attack", "armor", "double damage", "sure hit", "exposed", "save", "sure save",
    "initiative", "initiative die", "surprise", "alertness", "morale", "flighty", "true sight",
    "heads", "pack", "herd", "spells", "turning", "prowess", "backstab",
    "bane", "extra damage", "weapon damage", "lesser damage", "barrier", "reflection", "absorption", "slain by",
    "strength", "speed", "levels", "attacks as", "carrying", "no armor", "counts as", "strikes only with",
    "subdues", "senses", "flees from", "largest prey", "reach", "mob", "removable", "resists cure",
    "overrun", "late blow",
]  # fmt: skip
"""core/rules/traits.py applies each, and core/describe/traits.py puts it in words."""


class Trait(Value, frozen=True):
    has: TraitName
    to: tuple[str, ...] = ()
    """The cases in which it holds, read by `fits`: kinds of damage or power, or words for the other creature."""
    amount: Annotated[int, Meta(ge=-100, le=1000)] = 0
    using: str = ""
    """The one attack that it is for."""
    during: str = ""
    """A condition that the bearer must be under."""
    delay: Bonus = 0
    """Rounds from a wound until regeneration starts."""
    dice: str = ""
    """Rounds until one who regenerates rises again, or the dice of extra damage."""
    name: str = ""
    """What the rules call it."""


def fits(wanted: Iterable[str], words: Collection[str]) -> bool:
    """Whether `words` has one of those wanted, if any are, and none that is wanted as "not fire"."""
    asked = found = False
    for word in wanted:
        if word.startswith("not "):
            if word[4:] in words:
                return False
        else:
            asked, found = True, found or word in words
    return found or not asked


def listed(text: str) -> list[str]:
    """The words of "elf, not flying"."""
    return [word.strip() for word in text.split(",") if word.strip()]
