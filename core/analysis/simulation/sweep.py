"""How many of one foe make an even fight? Ever more are tried, and then the numbers around the turning point."""

from collections.abc import Callable, Generator
from contextlib import closing
from itertools import pairwise

from msgspec.structs import replace

from ... import limits
from ...model import Creature, Entry
from .run import Playbook, Setup, Tally, simulate

Sweep = dict[int, Tally]
"""By the number of foes, in the order tried."""
_LADDER = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 200)
_EVEN, _HOPELESS, _STEEP = 0.5, 0.05, 0.2
_RUNGS_PAST_EVEN = 2


def with_foes(setup: Setup, foe: Creature, count: int) -> Setup:
    """So many of this foe, in place of any that the encounter has."""
    others = tuple(entry for entry in setup.encounter.foes if entry.creature != foe)
    return replace(setup, encounter=replace(setup.encounter, foes=(Entry(foe, count), *others)))


def sweep(
    setup: Setup,
    foe: Creature,
    playbook: Playbook,
    fights: int,
    seed: int,
    workers: int | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Generator[Sweep]:
    """All results so far, after each batch. Each number of foes is played `fights` times."""
    room = limits.COMBATANTS + 1 - len(with_foes(setup, foe, 1).largest().combatants)
    results: Sweep = {}
    while not cancelled() and (count := _next_count(results, room)):
        with closing(
            simulate(with_foes(setup, foe, count), playbook, fights, seed, workers, cancelled)
        ) as totals:
            for tally in totals:
                results = results | {count: tally}
                yield results


def win_rates(results: Sweep) -> dict[int, float]:
    """The fewest foes first."""
    return {count: tally.mean(tally.party_wins) for count, tally in sorted(results.items())}


def even_count(results: Sweep) -> int | None:
    """The number tried that is nearest to an even fight, once the party's wins have fallen through a half."""
    wins = win_rates(results)
    around = next((pair for pair in pairwise(wins) if wins[pair[0]] >= _EVEN > wins[pair[1]]), None)
    return min(around, key=lambda count: abs(wins[count] - _EVEN)) if around else None


def _next_count(results: Sweep, room: int) -> int | None:
    wins = win_rates(results)
    higher = [count for count in _LADDER if max(wins, default=0) < count <= room]
    # Morale and area spells win some fights against any number, so wins may never come near to none.
    past_even = sum(share < _EVEN for count, share in wins.items() if count in _LADDER)
    if higher and past_even < _RUNGS_PAST_EVEN and min(wins.values(), default=1) > _HOPELESS:
        return higher[0]
    for fewer, more in pairwise(wins):
        telling = wins[fewer] >= _EVEN > wins[more] or wins[fewer] - wins[more] > _STEEP
        if telling and more - fewer > max(1, fewer // 16):
            return (fewer + more) // 2
    return None
