"""The party's fortunes as the foes grow in number."""

from collections.abc import Callable

from ...describe.figures import brief, counted, interval, percent
from ..simulation.run import Rate, Tally
from ..simulation.sweep import EVEN, RISKS, Sweep, nearest_count, win_rates
from .chart import Axis, Chart, Curve, Panel, Point, Tone

_RATES: tuple[tuple[str, Tone, Callable[[Tally], Rate]], ...] = (
    ("Party wins", "good", lambda tally: tally.rate(tally.party_wins)),
    ("Wins as foes flee", "party", lambda tally: tally.rate(tally.routs)),
    ("Wiped out", "foes", lambda tally: tally.rate(tally.wipe_outs)),
)


def sweep_chart(foe: str, company: str, results: Sweep, aim: float = EVEN) -> Chart:
    """`company` names the encounter whose other foes join in, if any."""
    foe, tried, answer = brief(foe), sorted(results.items()), nearest_count(results, aim)
    x = Axis(f"Number of foes: {foe}", max(4, tried[-1][0]) * 1.14, unit="whole")
    rates = [
        Curve(
            tone,
            [_point(count, f"{count} × {foe}\n{name}", rate(tally)) for count, tally in tried],
            name=name,
        )
        for name, tone, rate in _RATES
    ]
    fallen = [
        Point(
            count,
            falls := tally.mean(tally.falls),
            f"{count} × {foe}\n{falls:.2f} characters fall on average",
        )
        for count, tally in tried
    ]
    party = len(tried[0][1].party)
    joined = f", with the other foes of {brief(company)}" if company else ""
    return Chart(
        _finding(foe, results, aim),
        f"For a party of {party}{joined}. Each number is played {counted(tried[0][1].fights, 'time')}; "
        f"bands are 95% intervals.{_levelling(tried[-1][1])}",
        [
            Panel("curves", x, Axis("Share of fights", 1.1, -0.02, "percent"), curves=rates, marked=answer),
            Panel(
                "curves",
                x,
                Axis("Characters who fall", party * 1.03, party * -0.02, "whole"),
                curves=[Curve("spell", fallen, name="Fallen")],
                marked=answer,
            ),
        ],
        (
            "Foes",
            "Fights",
            *(f"{name}{part}" for name, _, _ in _RATES for part in ("", ": from", ": to")),
            "Characters who fall",
        ),
        [
            [
                count,
                tally.fights,
                *(end for _, _, rate in _RATES for end in rate(tally)),
                tally.mean(tally.falls),
            ]
            for count, tally in tried
        ],
        across=1,
    )


def _point(count: int, what: str, rate: Rate) -> Point:
    return Point(count, rate.share, f"{what}: {interval(rate)}", (rate.low, rate.high))


def _levelling(most: Tally) -> str:
    """Why the party keeps on winning against the most foes tried."""
    if most.mean(most.party_wins) < 0.5 and most.mean(most.routs) > 0.1:
        return " A group of any size flees together when its morale breaks."
    return ""


def _finding(foe: str, results: Sweep, aim: float) -> str:
    wins, answer = win_rates(results), nearest_count(results, aim)
    if answer:
        return f"The nearest to {RISKS[aim]} is {answer} × {foe}: the party wins {percent(wins[answer])}"
    if wins[1] < aim:
        excess = "more than a match" if wins[1] < EVEN else f"harder than {RISKS[aim]}"
        return f"Even 1 × {foe} is {excess}: the party wins {percent(wins[1])}"
    return f"Against {max(wins)} × {foe} the party still wins {percent(wins[max(wins)])}"
