"""The simulation's speed: as a share of bare_loop.py on one core, and on the clock with two workers."""

import time
from pathlib import Path

import bare_loop
from tencount.core.analysis.simulation import Playbook, Setup, run_batch, simulate
from tencount.core.formats.encounter import read_encounter

HERE = Path(__file__).parent
SAMPLE = HERE.parents[1] / "resources" / "sample" / "guard-post.toml"
TURNS = 15


def setup_of(path):
    encounter = read_encounter(path)
    return Setup.of_encounter(encounter, encounter.rules)


def per_cpu_second(fights, play):
    start = time.process_time()
    play(fights)
    return fights / (time.process_time() - start)


def against_the_bare_loop():
    """The two take turns, and the best of each counts, so that a busy machine disturbs the ratio least."""
    setup, bare, engine = setup_of(HERE / "yardstick.toml"), 0, 0
    for turn in range(TURNS):
        bare = max(bare, per_cpu_second(4000, lambda fights: [bare_loop.fight() for _ in range(fights)]))
        engine = max(
            engine, per_cpu_second(500, lambda n, turn=turn: run_batch(setup, Playbook(), 1, turn, n))
        )
    print(f"yardstick: {engine:,.0f} fights a CPU second, {engine / bare:.1%} of the bare loop's {bare:,.0f}")


def on_the_clock():
    """From cold, so the time includes starting the workers."""
    setup, start = setup_of(SAMPLE), time.perf_counter()
    times = [
        (time.perf_counter() - start, tally) for tally in simulate(setup, Playbook(), 10_000, 1, workers=2)
    ]
    (first, estimate), (last, total) = times[0], times[-1]
    print(f"sample: {estimate.fights} fights after {first:.2f} s, {total.fights:,} after {last:.2f} s")


if __name__ == "__main__":
    against_the_bare_loop()
    on_the_clock()
