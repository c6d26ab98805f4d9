"""One attack under every armor system: the damage that it does, and how many it takes to fell the target."""

from math import ceil, isfinite
from typing import NamedTuple

from msgspec.structs import replace

from ...describe.figures import brief, counted, percent
from ...describe.handbook import SETTINGS
from ...describe.numbers import armor_line
from ...errors import Illegal
from ...model import Creature, Rules
from ...rules.profile import profile_of
from ..exact.felling import felled_by, mean_attacks
from ..exact.odds import AttackOdds, odds_of
from .chart import HEADROOM, Axis, Bar, Chart, Curve, Panel, Point, Tone, reach, rows

_TONES: tuple[Tone, ...] = ("muted", "party", "good", "accent", "foes", "spell")
_MOST_COLUMNS = 40
_MOST_ATTACKS = 120


class _System(NamedTuple):
    title: str
    tone: Tone
    armor: str
    odds: AttackOdds


def systems_charts(
    attacker: Creature, strike: str, target: Creature, hit_points: int, rules: Rules
) -> list[Chart]:
    """All other settings stay as they are in `rules`."""
    systems: list[_System] = []
    for choice, tone in zip(SETTINGS["armor"].choices, _TONES, strict=True):
        under = replace(rules, armor=choice.value)
        striker, struck = profile_of(attacker, under), profile_of(target, under)
        if strike not in striker.strikes:
            raise Illegal(f"{brief(attacker.name)} has no attack. Choose another attacker.")
        systems.append(
            _System(choice.title, tone, armor_line(struck), odds_of(striker.matchup(strike, struck)))
        )
    attack, victim = f"{brief(attacker.name)}’s {brief(strike)}", brief(target.name)
    return [_damage_chart(systems, attack, victim), _felling_chart(systems, attack, victim, hit_points)]


def _damage_chart(systems: list[_System], attack: str, victim: str) -> Chart:
    least, most = (pick(systems, key=lambda system: system.odds.mean) for pick in (min, max))
    low, high = float(least.odds.mean), float(most.odds.mean)
    finding = "every system" if low == high else f"{most.title}, but {low:.2f} under {least.title}"
    amounts = sorted({amount for system in systems for amount in system.odds.damage})
    step = max(1, ceil(amounts[-1] / _MOST_COLUMNS))
    columns = [_columns(system, step) for system in systems]
    x = Axis("Damage after armor", max(1, amounts[-1]) + step * 0.8, 0.3, "whole")
    y = reach("Chance", [bar for bars in columns for bar in bars], "percent")
    y = y._replace(high=y.high / HEADROOM * 1.08)
    return Chart(
        f"{attack} deals {victim} {high:.2f} an attack under {finding}",
        "Exact, for one attack. The bars leave out attacks that do no damage.",
        [
            Panel(
                "columns",
                x if nth >= len(systems) - 3 else x._replace(label=""),
                y._replace(label="") if nth % 3 else y,
                bars,
                title=f"{system.title}: injures {percent(float(system.odds.injury))}, mean {float(system.odds.mean):.2f}",
            )
            for nth, (system, bars) in enumerate(zip(systems, columns, strict=True))
        ],
        ("Damage after armor", *(system.title for system in systems)),
        [[amount, *(float(system.odds.damage.get(amount, 0)) for system in systems)] for amount in amounts],
        across=3,
    )


def _columns(system: _System, step: int) -> list[Bar]:
    """Each holds `step` amounts of damage."""
    bins: dict[int, float] = {}
    for amount, chance in system.odds.damage.items():
        if amount:
            first = amount - (amount - 1) % step
            bins[first] = bins.get(first, 0) + float(chance)
    heading = f"{system.title} ({system.armor})"
    return [
        Bar(
            first + (step - 1) / 2,
            chance,
            system.tone,
            "",
            f"{heading}\n{first}{f' to {first + step - 1}' if step > 1 else ''} damage: {chance:.2%}",
            thickness=0.8 * step,
        )
        for first, chance in bins.items()
    ]


def _felling_chart(systems: list[_System], attack: str, victim: str, hit_points: int) -> Chart:
    means = [mean_attacks(system.odds, hit_points) for system in systems]
    finite = sorted(mean for mean in means if isfinite(mean)) or [1.0]
    attacks = min(_MOST_ATTACKS, max(4, ceil(2 * finite[len(finite) // 2])))
    felled = [felled_by(system.odds, hit_points, attacks) for system in systems]
    bars = [
        Bar(
            row,
            mean if isfinite(mean) else 0,
            system.tone,
            _attacks(mean),
            f"{system.title} ({system.armor})\nAttacks needed: {_attacks(mean)}",
        )
        for row, (system, mean) in enumerate(zip(systems, means, strict=True))
    ]
    curves = [
        Curve(
            system.tone,
            [
                Point(n, p, f"{system.title}\nDown after {counted(n, 'attack')}: {p:.1%}")
                for n, p in enumerate(chances)
            ],
            dotted=False,
            name=system.title,
        )
        for system, chances in zip(systems, felled, strict=True)
    ]
    return Chart(
        _felling_title(systems, means, attack, victim),
        f"Exact, from {counted(hit_points, 'hit point')}. Misses count as attacks.",
        [
            Panel(
                "rows",
                reach("Attacks needed, on average", bars),
                rows([system.title for system in systems]),
                bars,
            ),
            Panel(
                "curves",
                Axis("Attacks made", attacks * HEADROOM, unit="whole"),
                Axis("Chance to be down", 1.04, unit="percent"),
                curves=curves,
            ),
        ],
        ("Armor system", "Attacks needed on average", *(f"Down after {n}" for n in range(1, attacks + 1))),
        [
            [system.title, mean if isfinite(mean) else None, *chances[1:]]
            for system, mean, chances in zip(systems, means, felled, strict=True)
        ],
    )


def _attacks(mean: float) -> str:
    return f"{mean:,.1f}" if isfinite(mean) else "never"


def _felling_title(systems: list[_System], means: list[float], attack: str, victim: str) -> str:
    least, most = min(means), max(means)
    quickest, slowest = systems[means.index(least)].title, systems[means.index(most)].title
    if not isfinite(least):
        return f"Under no system can {attack} fell {victim}"
    if least == most:
        return f"{victim} lasts {_attacks(least)} attacks under every system"
    longest = f"{_attacks(most)} attacks" if isfinite(most) else "for ever"
    return f"{victim} lasts {longest} under {slowest}, but {_attacks(least)} attacks under {quickest}"
