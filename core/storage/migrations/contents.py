"""A whole campaign as plain values, for a migration to rewrite."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

from ..tables import Changes

Progress = Callable[[float], object]
"""Told the share that is done, from 0 to 1."""


@dataclass
class Step:
    history: int
    undone: bool
    label: str
    events: bytes
    """MessagePack, or empty."""
    changes: Changes | None
    """None once the step can no longer be undone."""
    fight: int = 0
    """Whose log its events belong to."""


@dataclass
class Contents:
    parts: dict[str, bytes]
    """MessagePack, by key."""
    steps: list[Step]
    """The oldest first. They are numbered afresh in this order."""


Migration = Callable[[Contents, Progress], None]


def reporting[T](things: Sequence[T], progress: Progress) -> Generator[T]:
    """Each in turn, telling `progress` about a hundred times."""
    every = len(things) // 100 + 1
    for nth, thing in enumerate(things):
        if nth % every == 0:
            progress(nth / len(things))
        yield thing
