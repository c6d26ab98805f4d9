"""A chart as plain data: what it finds, what to draw, and its figures as a table."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Tone = Literal["party", "foes", "spell", "good", "accent", "muted"]
"""A colour of the theme."""
Unit = Literal["number", "whole", "percent"]
Cell = str | float | None
HEADROOM = 1.3
"""An axis runs this much past the longest bar, to leave room for its label."""


class Axis(NamedTuple):
    label: str = ""
    high: float = 1
    low: float = 0
    unit: Unit = "number"
    ticks: Sequence[tuple[float, str]] | None = None
    """In place of round numbers."""


class Bar(NamedTuple):
    place: float
    """Its row, or for an upright bar its place on the x axis."""
    value: float
    tone: Tone
    label: str
    hint: str
    interval: tuple[float, float] | None = None
    thickness: float = 0.66
    start: float = 0
    note: str = ""
    """A ribbon's second line."""


class Point(NamedTuple):
    x: float
    y: float
    hint: str
    interval: tuple[float, float] | None = None


class Curve(NamedTuple):
    tone: Tone
    points: Sequence[Point]
    dotted: bool = True
    name: str = ""
    """Written at its end, so that colour alone need not tell it from the others."""


class Panel(NamedTuple):
    kind: Literal["rows", "ribbons", "columns", "curves"]
    x: Axis
    y: Axis
    bars: Sequence[Bar] = ()
    curves: Sequence[Curve] = ()
    title: str = ""
    marked: float | None = None
    """The row, or the place on the x axis, that the chart's title speaks of."""


class Chart(NamedTuple):
    title: str
    """It states the finding."""
    note: str
    """What was assumed."""
    panels: Sequence[Panel]
    header: Sequence[str]
    table: Sequence[Sequence[Cell]]
    legend: Sequence[tuple[str, Tone]] = ()
    across: int | None = None
    """Panels in a row; None puts them all in one."""


def rows(names: Sequence[str], shown: bool = True) -> Axis:
    """The y axis of a panel of rows, which run downwards. Only the first of panels side by side shows the names."""
    return Axis("", max(1, len(names)) - 0.5, -0.5, ticks=list(enumerate(names)) if shown else [])


def reach(label: str, bars: Sequence[Bar], unit: Unit = "number") -> Axis:
    """An axis from 0 that is long enough for these bars."""
    longest = max((bar.interval[1] if bar.interval else bar.value for bar in bars), default=0)
    return Axis(label, HEADROOM * longest or 1, unit=unit)
