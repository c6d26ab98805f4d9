"""What should I wear, how much can I carry, and what should I wield?"""

from collections.abc import Iterable, Sequence

from ...describe.figures import brief, capital, percent
from ...errors import Illegal
from ...model import Item
from .. import outfits
from ..outfits import Outfit, Stretch
from ..trial import Showing, Trial
from . import figures
from .chart import Axis, Bar, Chart, Panel, Tone, reach, rows
from .figures import ATTACKS, AWAY, DEALT, OF_ARMOR, TIME, Figure

_NOW = " (now)"
_AWAY = " Getting away is from 2d6×10′ off, throwing down coins or food each round."
_BANDS: tuple[tuple[int, Tone], ...] = (
    (120, "good"),
    (90, "party"),
    (60, "spell"),
    (30, "accent"),
    (1, "foes"),
    (0, "muted"),
)
"""The least movement of a man that has each colour."""


def wear_chart(trial: Trial, enchantment: int = 1, extra: Iterable[Item] = ()) -> Chart:
    choices = outfits.outfits(trial.character, trial.rules, enchantment, extra)
    showings = [
        (_named(trial, each), trial.showing(outfits.wearing(trial.character, each))) for each in choices
    ]
    costs = [outfit.cost(trial.rules) for outfit in choices]
    # Armor that cannot be bought, or cannot be walked in, is no advice. Of equals, the cheapest is best.
    best = max(
        (row for row, cost in enumerate(costs) if cost is not None),
        key=lambda row: (
            showings[row][1].profile.movement > 0,
            showings[row][1].exchange,
            -showings[row][1].taken,
            -(costs[row] or 0),
        ),
    )
    prices = [
        Bar(
            row,
            cost or 0,
            "muted",
            "not for sale" if cost is None else f"{cost:,g}",
            figures.hint(*showings[row]),
        )
        for row, cost in enumerate(costs)
    ]
    price = Panel(
        "rows",
        reach("Gold pieces", prices, "whole"),
        rows([n for n, _ in showings], False),
        prices,
        title="Cost",
        marked=best,
    )
    shieldless = (
        ""
        if outfits.can_bear_shield(trial.character)
        else " A two-handed weapon leaves no hand for a shield."
    )
    return Chart(
        _best_buy(trial, choices[best], showings[best][1]),
        trial.method + shieldless + _AWAY,
        [*figures.panels(OF_ARMOR, showings, best), price],
        ("Outfit", *figures.HEADER, "Cost (gp)", *figures.AWAY_HEADER),
        [
            [name, *figures.cells(showing), cost, showing.away, showing.away_unaided]
            for (name, showing), cost in zip(showings, costs, strict=True)
        ],
    )


def treasure_chart(trial: Trial, figure: Figure = DEALT, extra: Iterable[Item] = ()) -> Chart:
    if trial.rules.load == "none":
        raise Illegal("Load is not counted under these house rules, so treasure slows nobody.")
    choices = outfits.outfits(trial.character, trial.rules, extra=extra)
    names = [_named(trial, outfit) for outfit in choices]
    hauls = [_haul(trial, outfit) for outfit in choices]
    end = 1.12 * max(100, *(haul[-1][0].first for haul in hauls))
    bars = [
        _ribbon(row, names[row], stretch, showing, figure, end)
        for row, haul in enumerate(hauls)
        for stretch, showing in haul
    ]
    now = next(row for row, name in enumerate(names) if name.endswith(_NOW))
    bands: dict[int, Tone] = {
        showing.profile.movement: _tone(showing) for haul in hauls for _, showing in haul
    }
    x = Axis(f"Coins of treasure, on top of what {trial.who} carries now", end, unit="whole")
    return Chart(
        _room_left(trial, hauls[now]),
        f"Against {trial.against}. {trial.method}{_AWAY}",
        [
            Panel(
                "ribbons",
                x,
                rows(names),
                bars,
                title=f"{figure.title} ({figure.axis.lower()}) in each band of movement",
                marked=now,
            )
        ],
        ("Outfit", "From (coins)", "To (coins)", *figures.HEADER, *figures.AWAY_HEADER),
        [
            [name, *stretch, *figures.cells(showing), showing.away, showing.away_unaided]
            for name, haul in zip(names, hauls, strict=True)
            for stretch, showing in haul
        ],
        [(f"Moves {movement}′", bands[movement]) for movement in sorted(bands, reverse=True)],
    )


def wield_chart(trial: Trial, extra: Iterable[Item] = ()) -> Chart:
    """`extra` are the campaign's own items."""
    held = [item.title for item in trial.character.inventory.hands]
    tried = [
        (w, trial.showing(outfits.wielding(trial.character, w)))
        for w in outfits.weapons(trial.character, extra)
    ]
    tried.sort(key=lambda pair: (-pair[1].pace.damage, pair[0].title not in held, pair[0].title))
    alike: dict[object, list[tuple[Item, Showing]]] = {}
    for weapon, showing in tried:
        key = weapon.title in held and weapon, weapon.weapon and weapon.weapon.missile, showing.pace
        alike.setdefault(key, []).append((weapon, showing))
    tried = [same[0] for same in alike.values()]
    showings = [(_weapons([weapon for weapon, _ in same], held), same[0][1]) for same in alike.values()]
    missile = [bool(weapon.weapon and weapon.weapon.missile) for weapon, _ in tried]
    best = missile.index(False)
    panels = [
        panel._replace(
            bars=[
                bar._replace(tone="good" if far else "party")
                for bar, far in zip(panel.bars, missile, strict=True)
            ]
        )
        for panel in figures.panels((TIME, ATTACKS, DEALT), showings, best)
    ]
    return Chart(
        _best_weapon(trial, tried[best], next((pair for pair in tried if pair[0].title in held), None)),
        trial.method,
        panels,
        ("Weapon", *figures.HEADER),
        [[name, *figures.cells(showing)] for name, showing in showings],
        (("Melee", "party"), ("Missile", "good")),
    )


def _weapons(alike: list[Item], held: list[str]) -> str:
    """Those that fare the same share a row."""
    names = capital(", ".join(brief(weapon.title) for weapon in alike[:3]))
    names += f" and {len(alike) - 3} more" if alike[3:] else ""
    return names + _NOW if alike[0].title in held else names


def _named(trial: Trial, outfit: Outfit) -> str:
    return capital(brief(outfit.name)) + (
        _NOW if outfit.name == outfits.outfit_of(trial.character, trial.rules).name else ""
    )


def _best_buy(trial: Trial, outfit: Outfit, showing: Showing) -> str:
    if not showing.taken:
        return f"{trial.who} needs no armor against {trial.against}: no damage gets through"
    name = brief(outfit.name).replace(", ", " with a ")
    return (
        f"The best buy for {trial.who} against {trial.against} is {name}: "
        f"{showing.exchange:.1f} damage dealt for each point taken"
    )


def _haul(trial: Trial, outfit: Outfit) -> list[tuple[Stretch, Showing]]:
    dressed = outfits.wearing(trial.character, outfit)
    return [
        (s, trial.showing(outfits.laden(dressed, s.first))) for s in outfits.stretches(dressed, trial.rules)
    ]


def _tone(showing: Showing) -> Tone:
    return next(tone for least, tone in _BANDS if showing.profile.load.band >= least)


def _ribbon(row: int, name: str, stretch: Stretch, showing: Showing, figure: Figure, end: float) -> Bar:
    first, last = stretch
    span = f"{first:,} coins or more" if last is None else f"{first:,} to {last:,} coins"
    return Bar(
        row,
        end if last is None else last + 1,
        _tone(showing),
        figure.text(showing) + ("" if figure is AWAY else f" · {percent(showing.away)} away"),
        figures.hint(f"{name}, with {span}", showing),
        thickness=0.84,
        start=first,
        note=f"{showing.profile.movement}′" + ("" if last is None else f" · to {last:,}"),
    )


def _room_left(trial: Trial, haul: Sequence[tuple[Stretch, Showing]]) -> str:
    (stretch, now), *later = haul
    if stretch.last is None:
        return f"As now equipped, {trial.who} moves {now.profile.movement}′ whatever the treasure"
    stops = "" if len(later) == 1 else f", and cannot move with {later[-1][0].first:,}"
    return (
        f"As now equipped, {trial.who} can take {stretch.last:,} more coins "
        f"before slowing to {later[0][1].profile.movement}′{stops}"
    )


def _best_weapon(trial: Trial, best: tuple[Item, Showing], held: tuple[Item, Showing] | None) -> str:
    weapon, showing = best
    foe = brief(trial.foes[0][0].name)
    if not showing.pace.damage:
        return f"None of these melee weapons lets {trial.who} harm {foe}"
    finding = (
        f"{trial.who}’s best melee weapon against one {foe} is the {brief(weapon.title)}: "
        f"{showing.pace.damage:.2f} damage a round"
    )
    if held is None or held[0] is weapon:
        return finding
    return f"{finding}, to the {brief(held[0].title)}’s {held[1].pace.damage:.2f}"
