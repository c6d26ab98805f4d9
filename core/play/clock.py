"""The campaign's one clock. It counts segments, and every duration ends at a moment on it."""

from typing import Final

from ..rules.initiative import SEGMENTS

TURN: Final = 60
"""In rounds."""
A_TURN: Final = TURN * SEGMENTS
AN_HOUR: Final = 6 * A_TURN
A_DAY: Final = 24 * AN_HOUR
_MORNING: Final = 8 * AN_HOUR
_MOST_TURNS: Final = 36
"""Longer spans are told in hours."""


def tick(round_: int, segment: int) -> int:
    """Segments since a fight began. A segment below 1 runs on into later rounds."""
    return round_ * SEGMENTS - segment


def moment(tick_: int) -> tuple[int, int]:
    """The round and segment of a tick."""
    return tick_ // SEGMENTS + 1, SEGMENTS - tick_ % SEGMENTS


def next_turn(now: int) -> int:
    """The first moment from now on at which a turn starts."""
    return now + -now % A_TURN


def time_of_day(now: int) -> str:
    """As "14:30". The clock starts at eight in the morning."""
    hours, segments = divmod((now + _MORNING) % A_DAY, AN_HOUR)
    return f"{hours:02}:{segments * 60 // AN_HOUR:02}"


def day_of(now: int) -> int:
    return (now + _MORNING) // A_DAY + 1


def day_and_time(now: int) -> str:
    return f"Day {day_of(now)}, {time_of_day(now)}"


def turns_in(segments: int) -> int:
    """A turn begun counts whole."""
    return -(-segments // A_TURN)


def span(segments: int) -> str:
    """A length of time in the unit that a DM would use for it, as "3 turns"."""
    if segments < A_TURN:
        return _counted(max(1, -(-segments // SEGMENTS)), "round")
    turns = round(segments / A_TURN)
    if turns * A_TURN % A_DAY == 0 or segments > 2 * A_DAY:
        return _counted(round(segments / A_DAY), "day")
    return _counted(turns, "turn") if turns <= _MOST_TURNS else _counted(round(segments / AN_HOUR), "hour")


def _counted(number: int, unit: str) -> str:
    return f"1 {unit}" if number == 1 else f"{number:,} {unit}s"
