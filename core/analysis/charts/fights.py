"""What simulated fights came to, under one set of rules or under two side by side."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...describe.figures import brief, capital, counted, interval, percent
from ..simulation.run import Fate, Rate, Tally
from .chart import Axis, Bar, Cell, Chart, Panel, Tone, reach, rows

_OUTCOMES: tuple[tuple[str, Tone, Callable[[Tally], int]], ...] = (
    ("Party wins", "good", lambda tally: tally.party_wins),
    ("Party retreats", "accent", lambda tally: tally.retreats),
    ("Wiped out", "foes", lambda tally: tally.wipe_outs),
    ("Draw", "muted", lambda tally: tally.draws),
)
_RIVALS: tuple[Tone, Tone] = ("party", "accent")
_MOST_ROWS = 12
_SMALL_RISK = 0.2
"""The axis is at least so long, or one chance in a thousand would look as grave as one in two."""
_RATE_HEADER = ("95% interval from", "95% interval to")


class _Run(NamedTuple):
    """One tally, and how its bars stand beside those of a rival."""

    rules: str
    tally: Tally
    tone: Tone | None = None
    offset: float = 0

    def bar(self, place: int, value: float, tone: Tone, label: str, hint: str) -> Bar:
        bar = Bar(place, value, tone, label, hint)
        if self.tone is None:
            return bar
        return bar._replace(
            place=place + self.offset, tone=self.tone, hint=f"{self.rules}\n{hint}", thickness=0.38
        )

    def rate_bar(self, place: int, rate: Rate, tone: Tone, what: str) -> Bar:
        bar = self.bar(place, rate.share, tone, percent(rate.share), f"{what}: {interval(rate)}")
        return bar._replace(interval=(rate.low, rate.high))


def fight_charts(name: str, tally: Tally) -> list[Chart]:
    """Outcomes, length and characters."""
    runs, wins = [_Run("", tally)], tally.mean(tally.party_wins)
    routs = f" Foes flee in {percent(tally.mean(tally.routs))}." if tally.routs else ""
    return [
        _outcomes(
            f"{brief(name)} is {tally.difficulty}: the party wins {percent(wins)}",
            f"{tally.meaning}{routs}\n{_method(tally)}",
            runs,
        ),
        _lengths(f"It lasts {tally.mean(tally.rounds):.1f} rounds on average", runs),
        _characters(_most_at_risk(tally), runs),
    ]


def comparison_charts(name: str, titles: Sequence[str], tallies: Sequence[Tally]) -> list[Chart]:
    runs = [_Run(*each) for each in zip(titles, tallies, _RIVALS, (-0.2, 0.2), strict=True)]

    def contrast(more: str, alike: str, count: Callable[[Tally], int], digits: int, unit: str) -> str:
        lower, higher = sorted(runs, key=lambda run: count(run.tally))
        low, high = (f"{run.tally.mean(count(run.tally)):.{digits}f}" for run in (lower, higher))
        return (
            f"{alike}: {high} {unit}"
            if low == high
            else f"{more} under “{higher.rules}”: {high} {unit} to {low}"
        )

    harder, easier = sorted(runs, key=lambda run: run.tally.party_wins)
    low, high = (run.tally.rate(run.tally.party_wins) for run in (harder, easier))
    finding = f"“{harder.rules}” is harder" if low.high < high.low else "Neither is clearly harder"
    return [
        _outcomes(
            f"{finding}: the party wins {percent(low.share, 1)} against {percent(high.share, 1)}",
            f"{brief(name)}, under each set of rules. {_method(tallies[0])}",
            runs,
        ),
        _lengths(
            contrast("Longer", "As long under both", lambda tally: tally.rounds, 1, "rounds"),
            runs,
        ),
        _characters(
            contrast(
                "More characters fall",
                "As many characters fall under both",
                lambda tally: tally.falls,
                2,
                "a fight",
            ),
            runs,
        ),
    ]


def _method(tally: Tally) -> str:
    return f"{counted(tally.fights, 'fight')}; whiskers are 95% intervals."


def _chart(
    title: str,
    note: str,
    panels: list[Panel],
    runs: list[_Run],
    header: Sequence[str],
    lines: Callable[[Tally], list[list[Cell]]],
) -> Chart:
    """With two runs, the table gains a column and the chart a legend that tell them apart."""
    if len(runs) == 1:
        return Chart(capital(title), note, panels, header, lines(runs[0].tally))
    table = [[run.rules, *line] for run in runs for line in lines(run.tally)]
    legend = list(zip([run.rules for run in runs], _RIVALS, strict=True))
    return Chart(capital(title), note, panels, ("Rules", *header), table, legend)


def _outcomes(title: str, note: str, runs: list[_Run]) -> Chart:
    bars = [
        run.rate_bar(row, run.tally.rate(count(run.tally)), tone, name)
        for row, (name, tone, count) in enumerate(_OUTCOMES)
        for run in runs
    ]
    panel = Panel(
        "rows", Axis("Share of fights", 1.14, unit="percent"), rows([name for name, _, _ in _OUTCOMES]), bars
    )
    return _chart(
        title,
        note,
        [panel],
        runs,
        ("Outcome", "Fights", "Share", *_RATE_HEADER),
        lambda tally: [[name, count(tally), *tally.rate(count(tally))] for name, _, count in _OUTCOMES],
    )


def _lengths(title: str, runs: list[_Run]) -> Chart:
    last = max(4, *(_all_but_the_longest(run.tally) for run in runs))
    bars = [
        run.bar(
            rounds,
            share := run.tally.mean(fights),
            "party",
            "",
            f"{counted(rounds, 'round')}: {share:.1%} of fights",
        )
        for run in runs
        for rounds, fights in run.tally.lengths.items()
        if rounds <= last
    ]
    y = Axis("Share of fights", 1.1 * max(bar.value for bar in bars), unit="percent")
    attacks = " and ".join(f"{run.tally.mean(run.tally.attacks):.0f}" for run in runs)
    spells = " and ".join(f"{run.tally.mean(run.tally.spells_lost):.2f}" for run in runs)
    return _chart(
        title,
        f"Attacks a fight: {attacks}. Spells lost in the casting: {spells} a fight.",
        [Panel("columns", Axis("Rounds", last + 0.6, 0.4, "whole"), y, bars)],
        runs,
        ("Rounds", "Fights", "Share"),
        lambda tally: [[rounds, fights, tally.mean(fights)] for rounds, fights in tally.lengths.items()],
    )


def _all_but_the_longest(tally: Tally) -> int:
    """The rounds in which 199 fights of 200 are over. The rest would squeeze the chart into a corner."""
    running = zip(tally.lengths, accumulate(tally.lengths.values()), strict=True)
    return next(rounds for rounds, fights in running if fights >= 0.995 * tally.fights)


def _characters(title: str, runs: list[_Run]) -> Chart:
    party = runs[0].tally.party
    at_risk = sorted(party, key=lambda name: -party[name].fall_rate.share)[:_MOST_ROWS]
    names = [name for name in party if name in at_risk]
    fates = [
        (row, name, run, run.tally.party.get(name, Fate())) for row, name in enumerate(names) for run in runs
    ]
    falls = [
        run.rate_bar(row, fate.fall_rate, "foes", f"{brief(name)} falls") for row, name, run, fate in fates
    ]
    left = [
        run.bar(
            row,
            fate.mean_hp_left / (fate.mean_max_hp or 1),
            "good",
            _hit_points(fate),
            f"{brief(name)} ends with {_hit_points(fate)} hit points",
        )
        for row, name, run, fate in fates
    ]
    risk = reach("Chance of falling", falls, "percent")
    shown = [brief(name, 24) for name in names]
    return _chart(
        title,
        f"The {_MOST_ROWS} most at risk, of {len(party)}. The CSV file has them all."
        if len(party) > _MOST_ROWS
        else "",
        [
            Panel("rows", risk._replace(high=max(risk.high, _SMALL_RISK)), rows(shown), falls),
            Panel("rows", Axis("Hit points left, on average", 1.2, unit="percent"), rows(shown, False), left),
        ],
        runs,
        (
            "Character",
            "Chance of falling",
            *_RATE_HEADER,
            "Hit points left",
            "Full hit points",
            "Chance of being drained",
        ),
        lambda tally: [
            [name, *fate.fall_rate, fate.mean_hp_left, fate.mean_max_hp, fate.drain_rate.share]
            for name, fate in tally.party.items()
        ],
    )


def _hit_points(fate: Fate) -> str:
    return f"{fate.mean_hp_left:.1f} of {fate.mean_max_hp:.0f}"


def _most_at_risk(tally: Tally) -> str:
    name, fate = max(tally.party.items(), key=lambda pair: pair[1].fall_rate.share)
    drain = (
        f". On average {tally.mean(tally.drained):.1f} live on with levels drained" if tally.drained else ""
    )
    if not fate.falls:
        return f"Nobody fell in {counted(tally.fights, 'fight')}{drain}"
    return f"{brief(name)} is most at risk, and falls in {percent(fate.fall_rate.share)} of fights{drain}"
