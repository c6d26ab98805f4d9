"""The questions that are answered by simulation. Two inquiries are equal when their answers would be."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import NamedTuple

from ...core.analysis.charts.chart import Chart
from ...core.analysis.charts.fights import comparison_charts, fight_charts
from ...core.analysis.charts.sweep import sweep_chart
from ...core.analysis.simulation.comparison import compare
from ...core.analysis.simulation.run import Playbook, Setup, simulate
from ...core.analysis.simulation.sweep import nearest_count, sweep
from ...core.describe.figures import brief
from ...core.model import Creature, Rules
from .setups import SEED

Cancelled = Callable[[], bool]


class Progress(NamedTuple):
    charts: list[Chart]
    played: int
    wanted: int
    of_what: str = "fights"
    answer: int | None = None
    """The number of foes that was asked for."""


@dataclass(frozen=True)
class Inquiry:
    """How will it go?"""

    name: str
    setup: Setup
    playbook: Playbook
    fights: int

    def answers(self, cancelled: Cancelled) -> Generator[Progress]:
        for tally in simulate(self.setup, self.playbook, self.fights, SEED, None, cancelled):
            yield Progress(fight_charts(self.name, tally), tally.fights, self.fights)


@dataclass(frozen=True)
class RulesInquiry(Inquiry):
    titles: tuple[str, str]
    rules: tuple[Rules, Rules]

    def answers(self, cancelled: Cancelled) -> Generator[Progress]:
        for tallies in compare(self.setup, self.rules, self.playbook, self.fights, SEED, None, cancelled):
            yield Progress(
                comparison_charts(self.name, self.titles, tallies),
                tallies[0].fights,
                self.fights,
                "fights each",
            )


@dataclass(frozen=True)
class SweepInquiry(Inquiry):
    foe_name: str
    foe: Creature
    aim: float

    def answers(self, cancelled: Cancelled) -> Generator[Progress]:
        for results in sweep(
            self.setup, self.foe, self.playbook, self.fights, SEED, None, cancelled, self.aim
        ):
            count, tally = next(reversed(results.items()))
            chart = sweep_chart(self.foe_name, self.name, results, self.aim)
            yield Progress(
                [chart],
                tally.fights,
                self.fights,
                f"with {count} × {brief(self.foe_name)}",
                nearest_count(results, self.aim),
            )
