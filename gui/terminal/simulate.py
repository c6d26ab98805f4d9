"""`tencount simulate`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from ...core import limits
from ...core.analysis.simulation.run import Playbook, Rate, Setup, Tally, ignored
from ...core.analysis.simulation.run import simulate as play_many
from ...core.errors import Malformed
from ...core.model import Rules
from .given import Result, given_encounter, given_seed, placed

_BAR = 30
"""Characters."""


def simulate(arguments: Namespace) -> Result:
    fights, workers = arguments.fights, arguments.workers
    for option, given, most in (("--fights", fights, limits.FIGHTS), ("--workers", workers, limits.WORKERS)):
        if given is not None and not 1 <= given <= most:
            raise Malformed(f"{option} takes 1 to {most:,}, not {given}.")
    encounter, seed = given_encounter(arguments), given_seed(arguments)
    setup = Setup.of_encounter(encounter, encounter.rules or Rules())
    playbook = Playbook(
        arguments.targets, not arguments.no_spells, setup.rules.morale, arguments.surprise, arguments.retreat
    )
    if arguments.area is not None:
        if arguments.area < 1:
            raise Malformed(f"--area is 1 or more, not {arguments.area}.")
        playbook = replace(playbook, area=arguments.area)
    with placed(arguments.encounter):
        # A lone worker may as well be this process.
        tally = _last(play_many(setup, playbook, fights, seed, 0 if workers == 1 else workers), fights)
    notes = {"tactics": playbook.describe(), "ignored": ignored(setup, playbook)}
    lines = _lines(encounter.name, tally)
    for title, sentences in notes.items():
        lines += ["", title.capitalize(), *(f"  {sentence}" for sentence in sentences)]
    return _figures(tally) | notes | {"seed": seed}, "\n".join(lines)


def _last(totals: Iterator[Tally], fights: int) -> Tally:
    tally, watched = Tally(), sys.stderr.isatty()
    try:
        for tally in totals:
            if watched:
                bar = "#" * (_BAR * tally.fights // fights)
                wins = tally.mean(tally.party_wins)
                sys.stderr.write(f"\r[{bar:<{_BAR}}] {tally.fights:,} fights, party wins {wins:4.0%}")
                sys.stderr.flush()
    finally:
        if watched:
            sys.stderr.write("\r" + " " * (_BAR + 40) + "\r")
    return tally


def _figures(tally: Tally) -> dict[str, Any]:
    outcomes = {
        "party_wins": tally.rate(tally.party_wins),
        "foes_win": tally.rate(tally.foes_wins),
        "draws": tally.rate(tally.draws),
        "routs": tally.rate(tally.routs),
        "retreats": tally.rate(tally.retreats),
        "wipe_outs": tally.rate(tally.wipe_outs),
    }
    return {
        "fights": tally.fights,
        **{name: rate.share for name, rate in outcomes.items()},
        "intervals": {name: [rate.low, rate.high] for name, rate in outcomes.items()},
        "mean_rounds": tally.mean(tally.rounds),
        "mean_attacks": tally.mean(tally.attacks),
        "mean_spells_lost": tally.mean(tally.spells_lost),
        "rounds": tally.lengths,
        "difficulty": tally.difficulty,
        "doubt": tally.doubt,
        "party": [
            {
                "name": name,
                "falls": fate.fall_rate.share,
                "drained": fate.drain_rate.share,
                "mean_hp_left": fate.mean_hp_left,
            }
            for name, fate in tally.party.items()
        ],
    }


def _lines(name: str, tally: Tally) -> list[str]:
    outcomes = {
        "Party wins": tally.party_wins,
        "  as foes flee": tally.routs,
        "Party retreats": tally.retreats,
        "Party wiped out": tally.wipe_outs,
        "Draw": tally.draws,
    }
    width = max(map(len, [*outcomes, *tally.party]))
    return [
        f"{name}: {tally.difficulty}. {tally.meaning}",
        f"\n{tally.fights:,} fights, with 95% intervals",
        *(f"{outcome:<{width}}  {_percent(tally.rate(count))}" for outcome, count in outcomes.items()),
        f"\nOn average: {tally.mean(tally.rounds):.1f} rounds, {tally.mean(tally.attacks):.1f} attacks, "
        f"{tally.mean(tally.spells_lost):.2f} spells lost\n",
        *(
            f"{who:<{width}}  falls {_percent(fate.fall_rate)}, "
            f"ends with {fate.mean_hp_left:.1f} of {fate.mean_max_hp:.3g} hp"
            + (f", is drained in {fate.drain_rate.share:.1%}" if fate.drained else "")
            for who, fate in tally.party.items()
        ),
    ]


def _percent(rate: Rate) -> str:
    return f"{rate.share:6.1%} ({rate.low:.1%} to {rate.high:.1%})"
