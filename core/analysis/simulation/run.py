"""Many fights on the table's own engine, with no log and with a playbook in place of the DM."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

from ... import limits
from ...errors import Illegal
from ...play.fight.records import FOES, PARTY, SIDE_NAMES
from ...play.fight.state import Fight
from .batch import MOST_ROUNDS, run_batch
from .ignored import ignored, unplayed
from .playbook import TARGETS, Playbook
from .setup import Setup
from .tally import DIFFICULTIES, Fate, Rate, Tally, wilson
lazy from .pool import in_order

__all__ = [
    "DIFFICULTIES",
    "MOST_ROUNDS",
    "TARGETS",
    "Fate",
    "Playbook",
    "Rate",
    "Setup",
    "Tally",
    "ignored",
    "run_batch",
    "simulate",
    "wilson",
]

_FIRST_BATCH, _FULL_BATCH = 600, 4000
"""In combatants, so that a batch of great battles takes about as long as one of duels."""


def simulate(
    setup: Setup,
    playbook: Playbook,
    fights: int,
    seed: int,
    workers: int | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Generator[Tally]:
    """The running total after each batch. The same seed gives the same totals with any number of workers.

    `workers` is one a core when None, and 0 plays in this process. To cancel, close the generator, or from
    another thread make `cancelled` true.
    """
    workers = min(os.cpu_count() or 1, limits.WORKERS) if workers is None else workers
    if not 1 <= fights <= limits.FIGHTS:
        raise Illegal(f"A simulation plays 1 to {limits.FIGHTS:,} fights, not {fights}.")
    if not 0 <= workers <= limits.WORKERS:
        raise Illegal(f"A simulation has 1 to {limits.WORKERS} workers, not {workers}.")
    largest = setup.largest()
    sizes = _batch_sizes(fights, _headcount(largest))
    batches = (partial(run_batch, setup, playbook, seed, index, size) for index, size in enumerate(sizes))
    return _running_total(Tally(unplayed=unplayed(largest, playbook)), batches, workers, cancelled)


def _headcount(fight: Fight) -> int:
    fielded = [c for c in fight.combatants if c.status != "absent"]
    for side in (PARTY, FOES):
        if not any(combatant.side == side for combatant in fielded):
            raise Illegal(f"There is no fight to simulate: nobody is among the {SIDE_NAMES[side]}.")
    return len(fielded)


def _batch_sizes(fights: int, headcount: int) -> Iterator[int]:
    """Small at first, for a quick estimate."""
    work = _FIRST_BATCH
    while fights:
        size = min(fights, max(1, work // headcount))
        yield size
        fights, work = fights - size, min(_FULL_BATCH, work * 3 // 2)


def _running_total(
    total: Tally, batches: Iterator[Callable[[], Tally]], workers: int, cancelled: Callable[[], bool]
) -> Generator[Tally]:
    # The first batch is small, and played here, so that an estimate need not wait for workers to start.
    yield (total := total + next(batches)())
    with closing(in_order(batches, workers) if workers else (batch() for batch in batches)) as results:
        for tally in results:
            if cancelled():
                return
            total += tally
            yield total
