"""Many fights: their odds, their tactics, and the processes that play them."""

import json
import multiprocessing.connection
import os
import pickle
import select
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from lineup import ally, foe, hero, monster, quiet, toml
from tencount.core.analysis.simulation import pool as simulation_pool
from tencount.core.analysis.simulation.run import (
    MOST_ROUNDS,
    Playbook,
    Setup,
    Tally,
    ignored,
    run_batch,
    simulate,
    wilson,
)
from tencount.core.errors import Illegal
from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.model import PRESETS, Member
from tencount.gui.main import main

ROOT = Path(__file__).parents[3]
YARDSTICK = ROOT / "tests" / "benchmarks" / "yardstick.toml"
SAMPLE = ROOT / "resources" / "sample" / "guard-post.toml"
PLAIN = Playbook()
UNHITTABLE = {"harmed_only_by": ["magic"]}


def setup_of(*entries, **rules):
    encounter = parse_encounter(toml(*entries, rules=rules), "test")
    return Setup.of_encounter(encounter, encounter.rules)


def sample():
    encounter = parse_encounter(SAMPLE.read_text(encoding="utf-8"), "sample")
    return Setup.of_encounter(encounter, encounter.rules)


def play(setup, playbook=PLAIN, fights=200):
    return run_batch(setup, playbook, 1, 0, fights)


def holds(rate, exact):
    """Within half as much again as the 95% interval, which a sound engine misses once in 300."""
    return abs(rate.share - exact) <= 0.75 * (rate.high - rate.low)


def test_the_yardstick_agrees_with_the_bare_loop(capsys):
    """A million fights of bare_loop.py give 77.3% and 57.4 attacks."""
    assert (
        main(["simulate", str(YARDSTICK), "--fights", "4000", "--workers", "1", "--seed", "1", "--json"]) == 0
    )
    result = json.loads(capsys.readouterr().out)
    assert result["fights"] == 4000
    assert result["party_wins"] == pytest.approx(0.773, abs=0.02)
    assert result["mean_attacks"] == pytest.approx(57.4, abs=1)
    assert result["party_wins"] + result["foes_win"] + result["draws"] == pytest.approx(1)


def test_a_duel_agrees_with_its_exact_odds():
    """One hit kills. Each wins initiative 15 times in 36, and ties are simultaneous."""
    ann, orc = 11 / 20, 6 / 20
    tally = play(
        setup_of(hero(hp=1, ac=4, hands=["sword"]), foe(hp=1), initiative="side", load="none"), fights=8000
    )
    ends = 1 - (1 - ann) * (1 - orc)
    assert holds(tally.rate(tally.party_wins), (15 / 36 * ann + 21 / 36 * ann * (1 - orc)) / ends)
    assert holds(tally.rate(tally.draws), 6 / 36 * ann * orc / ends)
    assert tally.mean(tally.rounds) == pytest.approx(1 / ends, rel=0.03)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_mirror_match_comes_out_even(preset):
    guard = hero("Guard", count=2, hp=5, worn=["leather armor"], hands=["short sword"])
    elf = hero("Elf", "elf", hp=4, hands=["short bow"], spells=["magic missile"])
    rivals = [("foes", keys | {"name": f"Rival {keys['name']}"}) for _, keys in (guard, elf)]
    tally = play(setup_of(guard, elf, *rivals, preset=preset), fights=800)
    assert tally.party_wins / (tally.party_wins + tally.foes_wins) == pytest.approx(0.5, abs=0.055)


def test_a_fight_that_cannot_end_is_a_draw():
    tally = play(setup_of(hero(**UNHITTABLE), foe(**UNHITTABLE)), fights=3)
    assert (tally.draws, tally.lengths, tally.difficulty) == (3, {MOST_ROUNDS: 3}, "a stalemate")


def test_a_side_that_is_all_asleep_has_lost():
    setup = setup_of(hero(kind="magic-user", spells=["sleep"], **UNHITTABLE), foe(hp=1000))
    tally = play(setup)
    assert (tally.party_wins, max(tally.lengths), tally.difficulty) == (200, 2, "trivial")
    assert play(setup, Playbook(spells=False), 2).draws == 2


@pytest.mark.parametrize(("area", "wins"), [(11, 0), (12, 2)])
def test_an_area_spell_catches_only_so_many(area, wins):
    mage = hero(kind="magic-user", level=9, spells=["fire ball"], **UNHITTABLE)
    setup = setup_of(mage, foe(count=12, hp=1, **UNHITTABLE), morale=False)
    assert play(setup, Playbook(area=area), 2).party_wins == wins


def test_morale_makes_routs():
    setup = setup_of(hero(hands=["dagger"], **UNHITTABLE), foe(count=4, hp=1, morale=2))
    assert (play(setup).routs, play(setup, Playbook(morale=False)).routs) == (200, 0)


def test_a_party_may_retreat():
    setup = setup_of(hero(count=4, hp=1), foe(hp=1000))
    stands, runs = play(setup), play(setup, Playbook(retreat=True))
    assert (stands.wipe_outs, stands.falls, stands.difficulty) == (200, 800, "hopeless")
    assert (runs.retreats, runs.falls < 450) == (200, True)


def test_surprise_comes_only_when_asked():
    setup = setup_of(hero(kind="magic-user", spells=["sleep"], **UNHITTABLE), foe(), initiative="side")
    tally = play(setup, Playbook(surprise=True), 600)
    assert play(setup).lengths == {1: 200}
    assert holds(tally.rate(tally.lengths[2]), 1 / 3)


@pytest.mark.parametrize(("targets", "first"), [("weakest", "Bob"), ("casters", "Cy"), ("spread", "Ann")])
def test_whom_attacks_go_to(targets, first):
    party = hero(hp=900), hero("Bob", hp=800), hero("Cy", "elf", hp=900, spells=["light"])
    tally = play(setup_of(*party, foe(**UNHITTABLE)), Playbook(targets), 2)
    assert [name for name, fate in tally.party.items() if fate.hp_left < fate.max_hp] == [first]


def test_a_cleric_heals_only_the_badly_hurt():
    def left(hp):
        cleric = hero(kind="cleric", hp=hp, max_hp=30, spells=["cure light wounds"], **UNHITTABLE)
        return play(setup_of(cleric, foe(**UNHITTABLE)), fights=1).party["Ann"].hp_left

    assert (left(15) > 15, left(16)) == (True, 16)


def test_spells_are_lost_and_reinforcements_are_waited_for():
    assert play(sample()).spells_lost > 0
    assert min(play(setup_of(hero(hands=["dagger"]), foe(hp=1, arrives=5, hidden=True))).lengths) == 5


def test_hit_points_and_counts_are_rolled_for_each_fight():
    hirelings = ally(monster("orc", count="1d2"))
    tally = play(setup_of(hirelings, foe()), fights=1000)
    assert holds(tally.rate(tally.party["Orc 2"].fights), 0.5)
    assert tally.party["Orc 2"].mean_max_hp == pytest.approx(4.5, abs=0.3)


def test_the_campaigns_party_brings_its_wounds():
    creature = quiet(hero(**UNHITTABLE))["Ann"].creature
    bare = setup_of(foe(hp=1))
    members = [Member(1, creature, 7), Member(2, creature, 30, absent=True)]
    assert play(Setup.of_encounter(bare.encounter, bare.rules, members)).party["Ann"].mean_hp_left == 7


def test_the_live_fight_is_played_from_this_moment_and_left_alone():
    table = quiet(hero(kind="magic-user", spells=["magic missile"]), foe(hp=2))
    table("round; init Ann 6; init Orc 1; cast Ann magic missile at Orc; goto 7")
    before = repr([c.record() for c in table.fight.combatants]), table.now
    setup = pickle.loads(pickle.dumps(Setup.of_fight(table.fight)))
    tally = play(setup, Playbook(spells=False))
    assert (tally.party_wins, tally.lengths, tally.attacks) == (200, {1: 200}, 0)
    assert (repr([c.record() for c in table.fight.combatants]), table.now) == before


def test_a_live_fight_lets_the_open_segment_take_hold():
    tally = play(Setup.of_fight(quiet(hero())("hurt Orc 30").fight), fights=5)
    assert (tally.party_wins, tally.attacks) == (5, 0)


def test_what_is_ignored_is_listed_and_what_is_played_is_not():
    mage = hero(
        kind="elf", level=5, spells=["magic missile", "knock"], belt=["potion of healing", "potion of ESP"]
    )
    setup = setup_of(
        mage, hero("Al", "cleric", belt=["mace"]), monster("wight"), monster("red dragon"), monster("troll")
    )
    listed = " ".join(ignored(setup, PLAIN))
    assert all(
        text in listed for text in ("Distance", "knock (Ann)", "potion of ESP (Ann)", "rising again (Troll)")
    )
    assert not any(
        text in listed
        for text in ("magic missile", "healing", "mace", "drain", "Turning", "never used: breath")
    )
    without_magic = " ".join(ignored(setup, Playbook(spells=False)))
    assert "magic missile" in without_magic and "potion of healing" in without_magic


def test_wilson_intervals():
    assert wilson(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_tallies_add_up():
    first, second = (run_batch(sample(), PLAIN, 1, index, 20) for index in (0, 1))
    both = Tally() + first + second
    assert (first != second, both == second + first) == (True, True)
    assert both.fights == sum(both.lengths.values()) == both.party_wins + both.foes_wins + both.draws == 40


def test_a_seed_gives_the_same_result_with_any_number_of_workers():
    alone, *pooled = (list(simulate(sample(), PLAIN, 150, 7, workers)) for workers in (0, 1, 2))
    assert (pooled, alone[0].fights < 50, alone[-1].fights) == ([alone, alone], True, 150)
    assert list(simulate(sample(), PLAIN, 150, 8, 0)) != alone


def test_a_run_can_be_cancelled_and_the_workers_used_again():
    seen = []
    seen += (tally for tally in simulate(sample(), PLAIN, 1_000_000, 1, 2, lambda: len(seen) == 2))
    assert len(seen) == 2
    assert list(simulate(sample(), PLAIN, 10, 1, 2))[-1].fights == 10


def test_idle_workers_end_and_others_take_their_place(monkeypatch):
    monkeypatch.setattr(simulation_pool, "LINGER", 0.2)
    pids = set(simulation_pool.in_order([os.getpid] * 4, 2))
    workers = [child for child in multiprocessing.active_children() if child.pid in pids]
    assert workers and all(multiprocessing.connection.wait([worker.sentinel], 30) for worker in workers)
    assert pids.isdisjoint(simulation_pool.in_order([os.getpid], 2))


def test_a_lost_worker_is_reported_and_the_next_run_works():
    with pytest.raises(simulation_pool.WorkerLost):
        list(simulation_pool.in_order([partial(os._exit, 1)], 1))
    assert list(simulation_pool.in_order([int], 1)) == [0]


def test_a_fight_needs_two_sides():
    with pytest.raises(Illegal, match="foes"):
        simulate(setup_of(hero()), PLAIN, 10, 1, 0)


@pytest.mark.parametrize(
    "option", ["--fights=0", "--fights=10000001", "--workers=0", "--workers=61", "--area=0"]
)
def test_limits_of_the_command_line(option, capsys):
    assert main(["simulate", str(YARDSTICK), option]) == 1
    assert option.split("=")[0] in capsys.readouterr().err


def test_the_command_line_prints_for_a_person_with_no_bar_off_a_terminal(capsys):
    assert main(["simulate", str(SAMPLE), "--fights", "20", "--workers", "1"]) == 0
    out, err = capsys.readouterr()
    assert (all(text in out for text in ("Party wins", "Bryony", "Tactics", "Ignored")), err) == (True, "")


PARENT = """
import sys
from functools import partial
from tencount.core.analysis.simulation.pool import in_order
import tencount.gui.terminal.simulate
look = partial(eval, "__import__('tencount.core.analysis.simulation.run') and 'PySide6' in __import__('sys').modules")
print(*in_order([look, look], 2), "PySide6" in sys.modules, flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_workers_never_load_qt_and_die_with_their_parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        assert parent.stdout.readline().split() == [b"False"] * 3
        parent.send_signal(signal.SIGKILL)
        # The workers hold the same pipe, so it ends only when the last of them has gone.
        assert select.select([parent.stdout], [], [], 30)[0] and parent.stdout.read() == b""
