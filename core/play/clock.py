"""The campaign's one clock. It counts segments, and every duration ends at a moment on it."""

from typing import Final

from ..rules.initiative import SEGMENTS

TURN: Final = 60
"""In rounds."""


def tick(round_: int, segment: int) -> int:
    """Segments since a fight began. A segment below 1 runs on into later rounds."""
    return round_ * SEGMENTS - segment


def moment(tick_: int) -> tuple[int, int]:
    """The round and segment of a tick."""
    return tick_ // SEGMENTS + 1, SEGMENTS - tick_ % SEGMENTS


def next_turn(now: int) -> int:
    """The first moment from now on at which a turn starts."""
    return now + -now % (TURN * SEGMENTS)
