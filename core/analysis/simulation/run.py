"""Many fights on the table's own engine, with no log and with a playbook in place of the DM."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from random import Random

from msgspec.structs import replace

from ... import limits
from ...errors import Illegal
from ...fight import count, morale, rulings
from ...fight.state import FOES, PARTY, SIDE_NAMES, Fight
from .ignored import ignored
from .setup import FightMaker, Setup
from .tactics import TARGETS, Playbook, PlaybookTactics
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

MOST_ROUNDS = 100
"""A fight that lasts longer is a draw."""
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
    sizes = _batch_sizes(fights, _headcount(setup))
    batches = (partial(run_batch, setup, playbook, seed, index, size) for index, size in enumerate(sizes))
    return _running_total(batches, workers, cancelled)


def run_batch(setup: Setup, playbook: Playbook, seed: int, index: int, size: int) -> Tally:
    """Each `index` has a stream of chance of its own."""
    chance = Random(f"{seed}/{index}").random
    rules = replace(setup.rules, morale=setup.rules.morale and playbook.morale)
    maker, tactics = FightMaker(replace(setup, rules=rules), chance), PlaybookTactics(playbook, chance)
    tally = Tally()
    for _ in range(size):
        fight = maker.deal()
        fight.tactics = tactics
        tally.record(fight, *_play(fight, playbook))
    return tally


def _headcount(setup: Setup) -> int:
    fielded = [c for c in setup.largest().combatants if c.status != "absent"]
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
    batches: Iterator[Callable[[], Tally]], workers: int, cancelled: Callable[[], bool]
) -> Generator[Tally]:
    # The first batch is small, and played here, so that an estimate need not wait for workers to start.
    yield (total := next(batches)())
    with closing(in_order(batches, workers) if workers else (batch() for batch in batches)) as results:
        for tally in results:
            if cancelled():
                return
            total += tally
            yield total


def _play(fight: Fight, playbook: Playbook) -> tuple[int, int | None]:
    """The rounds that it took, and the side that won."""
    if playbook.surprise and not fight.begun:
        rulings.roll_surprise(fight)
    fight.tactics.plan(fight, fight.everyone)
    rounds = 0
    while (party := _fights_on(fight, PARTY)) & (foes := _fights_on(fight, FOES)) and rounds < MOST_ROUNDS:
        if playbook.retreat and rounds and morale.at_half_strength(fight, PARTY):
            morale.withdraw(fight, [c for c in fight.standing[PARTY] if not c.profile.helpless], "fled")
            return rounds, FOES
        count.run_to(fight, 0)
        rounds += 1
    return rounds, None if party == foes else PARTY if party else FOES


def _fights_on(fight: Fight, side: int) -> bool:
    for combatant in fight.standing[side]:
        if not combatant.profile.helpless:
            return True
    return "coming" in [c.status for c in fight.combatants if c.side == side]
