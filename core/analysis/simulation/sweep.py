"""How many of one foe make a fight of a chosen risk? Ever more are tried, and then the numbers around it."""

from collections.abc import Callable, Generator
from contextlib import closing
from itertools import pairwise

from msgspec.structs import replace

from ... import limits
from ...model import Creature, Encounter, Entry
from .run import Playbook, Setup, Tally, simulate

Sweep = dict[int, Tally]
"""By the number of foes, in the order tried."""
_LADDER = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 200)
EVEN = 0.5
RISKS = {0.95: "an easy fight", 0.85: "a risky fight", 0.7: "a dangerous fight", EVEN: "an even fight"}
"""By the share of fights that the party should win."""
_HOPELESS, _STEEP = 0.05, 0.2
_RUNGS_PAST = 2


def with_foes(setup: Setup, foe: Creature, count: int) -> Setup:
    """So many of this foe, in place of any that the encounter has."""
    return replace(setup, encounter=stocked(setup.encounter, foe, count))


def stocked(encounter: Encounter, foe: Creature, count: int) -> Encounter:
    like = [entry for entry in encounter.foes if entry.creature == foe]
    line = replace(like[0], count=count, hp=(), wounds=()) if like else Entry(foe, count)
    return replace(encounter, foes=(line, *(entry for entry in encounter.foes if entry not in like)))


def sweep(
    setup: Setup,
    foe: Creature,
    playbook: Playbook,
    fights: int,
    seed: int,
    workers: int | None = None,
    cancelled: Callable[[], bool] = bool,
    aim: float = EVEN,
) -> Generator[Sweep]:
    """All results so far, after each batch. Each number of foes is played `fights` times."""
    room = limits.COMBATANTS + 1 - len(with_foes(setup, foe, 1).largest().combatants)
    results: Sweep = {}
    while not cancelled() and (count := _next_count(results, room, aim)):
        with closing(
            simulate(with_foes(setup, foe, count), playbook, fights, seed, workers, cancelled)
        ) as totals:
            for tally in totals:
                results = results | {count: tally}
                yield results


def win_rates(results: Sweep) -> dict[int, float]:
    """The fewest foes first."""
    return {count: tally.mean(tally.party_wins) for count, tally in sorted(results.items())}


def nearest_count(results: Sweep, aim: float = EVEN) -> int | None:
    """The number tried that is nearest to this share of wins, once the party's have fallen through it."""
    wins = win_rates(results)
    around = next((pair for pair in pairwise(wins) if wins[pair[0]] >= aim > wins[pair[1]]), None)
    return min(around, key=lambda count: abs(wins[count] - aim)) if around else None


def _next_count(results: Sweep, room: int, aim: float) -> int | None:
    wins = win_rates(results)
    higher = [count for count in _LADDER if max(wins, default=0) < count <= room]
    # Morale and area spells win some fights against any number, so wins may never come near to none.
    past = sum(share < aim for count, share in wins.items() if count in _LADDER)
    if higher and past < _RUNGS_PAST and min(wins.values(), default=1) > _HOPELESS:
        return higher[0]
    for fewer, more in pairwise(wins):
        telling = wins[fewer] >= aim > wins[more] or wins[fewer] - wins[more] > _STEEP
        if telling and more - fewer > max(1, fewer // 16):
            return (fewer + more) // 2
    return None
