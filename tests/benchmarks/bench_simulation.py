"""The simulation's speed: as a share of bare_loop.py on one core, and on the clock with two workers."""

import time
from pathlib import Path
from statistics import median

import bare_loop
from msgspec.structs import replace
from tencount.core.analysis.simulation.run import Playbook, Setup, run_batch, simulate
from tencount.core.analysis.simulation.sweep import with_foes
from tencount.core.formats.encounter.file import read_encounter
from tencount.core.library import find_monster
from tencount.core.model import Rules

HERE = Path(__file__).parent
SAMPLE = HERE.parents[1] / "resources" / "sample" / "guard-post.toml"
TURNS = 31


def setup_of(path):
    encounter = read_encounter(path)
    return Setup.of_encounter(encounter, encounter.rules)


def per_cpu_second(fights, play):
    start = time.process_time()
    play(fights)
    return fights / (time.process_time() - start)


def engine_speed(setup, fights, turn):
    return per_cpu_second(fights, lambda n: run_batch(setup, Playbook(), 1, turn, n))


def against_the_bare_loop():
    """The two take short turns, so that a busy machine slows both alike."""
    setup = setup_of(HERE / "yardstick.toml")
    turns = [
        (
            per_cpu_second(3000, lambda n: [bare_loop.fight() for _ in range(n)]),
            engine_speed(setup, 400, turn),
        )
        for turn in range(TURNS)
    ]
    bare, engine = map(median, zip(*turns, strict=True))
    share = median(engine / bare for bare, engine in turns)
    print(f"yardstick: {engine:,.0f} fights a CPU second, {share:.1%} of the bare loop's {bare:,.0f}")


def other_encounters():
    sample = setup_of(SAMPLE)
    setups = {
        **{
            f"sample, armor = {armor}": replace(sample, rules=replace(sample.rules, armor=armor))
            for armor in Rules.choices()["armor"]
        },
        "casters on both sides": setup_of(HERE / "casters.toml"),
        "sample and 85 orcs, 100 combatants": with_foes(sample, find_monster("orc"), 85),
    }
    for name, setup in setups.items():
        print(
            f"{name}: {median(engine_speed(setup, 200, turn) for turn in range(5)):,.0f} fights a CPU second"
        )


def on_the_clock():
    """From cold, so the time includes starting the workers."""
    setup, start = setup_of(SAMPLE), time.perf_counter()
    times = [
        (time.perf_counter() - start, tally) for tally in simulate(setup, Playbook(), 10_000, 1, workers=2)
    ]
    (first, estimate), (last, total) = times[0], times[-1]
    print(f"sample: {estimate.fights} fights after {first:.2f} s, {total.fights:,} after {last:.2f} s")


if __name__ == "__main__":
    on_the_clock()
    against_the_bare_loop()
    other_encounters()
