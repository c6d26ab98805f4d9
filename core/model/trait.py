"""What holds all the time for a creature. Creatures, items and conditions all grant traits."""

from typing import Literal

from .base import Value


class Trait(Value, frozen=True):
    has: Literal["immunity", "resistance"]
    """Resistance halves damage."""
    to: tuple[str, ...]
    """Kinds of damage, such as "fire"."""
