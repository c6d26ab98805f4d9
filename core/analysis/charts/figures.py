"""The figures of a showing, as the charts of armor, treasure and weapons all draw and tabulate them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...describe.figures import percent
from ...describe.numbers import ac_figure, ac_pair, ac_word, armor_line
from ...model import total
from ..trial import Showing
from .chart import Axis, Bar, Cell, Panel, Tone, Unit, reach, rows


@dataclass(frozen=True)
class Figure:
    title: str
    axis: str
    tone: Tone
    value: Callable[[Showing], float]
    text: Callable[[Showing], str]
    unit: Unit = "number"


def _mean(title: str, axis: str, tone: Tone, value: Callable[[Showing], float]) -> Figure:
    return Figure(title, axis, tone, value, lambda showing: f"{value(showing):.2f}")


MOVEMENT = Figure(
    "Movement",
    "Feet a turn",
    "good",
    lambda s: s.profile.movement,
    lambda s: f"{s.profile.movement}′",
    "whole",
)
ARMOR = Figure(
    "Armor class",
    "Melee / missiles",
    "spell",
    lambda s: -total(s.profile.ac_melee),
    lambda s: ac_pair(s.profile),
)
TIME = Figure(
    "Time to strike",
    "Share of rounds",
    "accent",
    lambda s: s.pace.time,
    lambda s: percent(s.pace.time),
    "percent",
)
ATTACKS = _mean("Attacks", "Attacks a round", "spell", lambda s: s.pace.attacks)
TAKEN = _mean("Damage taken", "Hit points a round", "foes", lambda s: s.taken)
DEALT = _mean("Damage dealt", "Hit points a round", "party", lambda s: s.pace.damage)
AWAY = Figure(
    "Getting away", "Chance, with bait", "good", lambda s: s.away, lambda s: percent(s.away), "percent"
)
OF_ARMOR = (MOVEMENT, ARMOR, TIME, TAKEN, DEALT, AWAY)

HEADER = (
    "Movement (feet a turn)",
    "AC against melee (descending)",
    "AC against missiles (descending)",
    "Chance of time to strike",
    "Attacks a round",
    "Damage taken a round",
    "Damage dealt a round",
)
AWAY_HEADER = ("Chance of getting away, dropping coins or food", "Chance of getting away, dropping nothing")


def cells(showing: Showing) -> list[Cell]:
    """Under HEADER."""
    profile, pace = showing.profile, showing.pace
    armor = total(profile.ac_melee), total(profile.ac_missile)
    return [profile.movement, *armor, pace.time, pace.attacks, showing.taken, pace.damage]


def hint(name: str, showing: Showing) -> str:
    profile, pace = showing.profile, showing.pace
    return (
        f"{name}\n"
        f"Moves {profile.movement}′, {armor_line(profile)}, initiative {profile.initiative:+}\n"
        f"Time to strike in {pace.time:.1%} of rounds, {pace.attacks:.2f} attacks a round\n"
        f"Deals {pace.damage:.3f} and takes {showing.taken:.3f} a round\n"
        f"Gets away {showing.away_unaided:.0%} of the time, or {showing.away:.0%} by dropping coins or food"
    )


def panels(
    figures: Sequence[Figure], showings: Sequence[tuple[str, Showing]], marked: int | None
) -> list[Panel]:
    """Side by side, with a row for each named showing."""
    names = [name for name, _ in showings]
    return [
        _panel(figure, showings)._replace(y=rows(names, shown=not nth), marked=marked)
        for nth, figure in enumerate(figures)
    ]


def _panel(figure: Figure, showings: Sequence[tuple[str, Showing]]) -> Panel:
    bars = [
        Bar(row, figure.value(showing), figure.tone, figure.text(showing), hint(name, showing))
        for row, (name, showing) in enumerate(showings)
    ]
    panel = Panel("rows", reach(figure.axis, bars, figure.unit), Axis(), bars, title=figure.title)
    if figure is not ARMOR:
        return panel
    # A longer bar is always the better armor, whichever way the DM reads AC.
    rules = showings[0][1].profile.rules
    low, best = int(min(bar.value for bar in bars)) - 1, int(max(bar.value for bar in bars))
    ticks = [(value, ac_figure(-value, rules)) for value in (low + 1, best)]
    return panel._replace(
        x=Axis(figure.axis, low + (best - low) * 1.45, low, ticks=ticks),
        bars=[bar._replace(start=low) for bar in bars],
        title=ac_word(rules),
    )
