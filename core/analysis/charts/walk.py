"""What does the walk cost?"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...describe.figures import percent
from ...errors import Illegal
from ...model import Creature, Inventory, Rules
from ...rules.profile import profile_of
from .. import outfits
from ..exact.walk import Walk, pace_of, walk_of
from .chart import Bar, Chart, Panel, Tone, Unit, reach, rows


class _Load(NamedTuple):
    pace: int
    coins: int | None
    """The most that the party can add at this pace, or None where it is slower already or has no most."""
    name: str
    walk: Walk


_PANELS: tuple[tuple[str, str, Tone, Unit, Callable[[Walk], float]], ...] = (
    ("Time", "Turns, with rests", "party", "whole", lambda walk: walk.turns),
    ("Light", "Torches", "accent", "whole", lambda walk: walk.torches),
    ("Wandering monsters", "Chance of at least one meeting", "foes", "percent", lambda walk: walk.meeting),
)


def walk_chart(party: Sequence[Creature], feet: int, rules: Rules) -> Chart:
    now = pace_of((profile_of(each, rules).movement for each in party), rules)
    loads = _loads(party, feet, rules, now)
    if not loads:
        raise Illegal("One of the party cannot move, whatever the load.")
    marked = next((row for row, load in enumerate(loads) if load.pace == now), None)
    panels: list[Panel] = []
    for title, axis, tone, unit, figure in _PANELS:
        bars = [
            Bar(row, value, tone, percent(value) if unit == "percent" else f"{value:,}", _hint(load))
            for row, load in enumerate(loads)
            for value in [figure(load.walk)]
        ]
        names = rows([load.name for load in loads], shown=not panels)
        panels.append(Panel("rows", reach(axis, bars, unit), names, bars, title=title, marked=marked))
    return Chart(
        _finding(feet, None if marked is None else loads[marked]),
        "Exact, from a fresh start, with one torch at a time and no fight on the way. Coins are shared to keep the pace.",
        panels,
        (
            "Pace (feet a turn)",
            "Most coins more",
            "Turns",
            "Rests",
            "Torches",
            "Checks",
            "Chance of a meeting",
        ),
        [[load.pace, load.coins, *load.walk] for load in loads],
    )


def _loads(party: Sequence[Creature], feet: int, rules: Rules, now: int) -> list[_Load]:
    """Each pace that the party can have, from carrying nothing to hardly moving."""
    bare = [_room(replace(each, inventory=Inventory()), rules) for each in party]
    rooms = [_room(each, rules) for each in party]
    fastest = max(now, min(max(room) for room in bare))
    paces = {now, *(pace for room in bare for pace in room)} if rules.pace else {now}
    loads: list[_Load] = []
    for pace in sorted((pace for pace in paces if 0 < pace <= fastest), reverse=True):
        coins = _coins(rooms, pace) if pace <= now and rules.pace else None
        how = (
            "lighter than now"
            if pace > now
            else "any load"
            if coins is None
            else f"up to {coins:,} more coins"
        )
        name = f"{pace}′, {how}" + (" (now)" if pace == now else "")
        loads.append(_Load(pace, coins, name, walk_of(feet, pace, rules)))
    return loads


def _room(creature: Creature, rules: Rules) -> dict[int, int | None]:
    """The most coins that can be added, at each movement rate."""
    return {
        profile_of(outfits.laden(creature, stretch.first), rules).movement: stretch.last
        for stretch in outfits.stretches(creature, rules)
    }


def _coins(rooms: Sequence[dict[int, int | None]], pace: int) -> int | None:
    shares = [room[min(rate for rate in room if rate >= pace)] for room in rooms]
    return None if None in shares else sum(share or 0 for share in shares)


def _finding(feet: int, load: _Load | None) -> str:
    if load is None:
        return "As now loaded, the party cannot move"
    walk = load.walk
    turns = "1 turn" if walk.turns == 1 else f"{walk.turns:,} turns"
    torches = "1 torch" if walk.torches == 1 else f"{walk.torches:,} torches"
    meets = f"a {percent(walk.meeting)} chance of wandering monsters"
    return f"As now loaded, {feet:,}′ takes {turns} and {torches}, with {meets}"


def _hint(load: _Load) -> str:
    walk = load.walk
    return (
        f"{load.name}\nTurns: {walk.turns:,}, with {walk.rests:,} of rest\nTorches: {walk.torches:,}\n"
        f"Checks: {walk.checks:,}, for a {walk.meeting:.1%} chance of a meeting"
    )
