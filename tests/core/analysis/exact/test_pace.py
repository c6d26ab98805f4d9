"""Attacks a round, against figures worked out on paper from the rules, and against simulated fights."""

import pytest
from msgspec.structs import replace
from tencount.core.analysis.exact.pace import Manner, pace_of
from tencount.core.analysis.simulation.run import Playbook, Setup, run_batch
from tencount.core.library import catalogue, find_monster
from tencount.core.model import Creature, Encounter, Entry, Inventory, Rules
from tencount.core.rules.profile import profile_of

POST = Creature("Post", hit_dice="1", printed_ac=8, max_hp=100_000)
"""A first-level fighter hits it half the time."""
SEGMENTS = Rules(load="none")
SIDES = SEGMENTS.with_preset("bx")


def armed(weapon, **traits):
    return Creature("Hero", "fighter", inventory=Inventory().add(catalogue()[weapon], "hands"), **traits)


def pace(creature, rules=SEGMENTS, **manner):
    return pace_of(profile_of(creature, rules), profile_of(POST, rules), Manner(**manner))


def test_a_swordsman_has_time_on_two_rolls_in_six():
    assert pace(armed("sword")) == pytest.approx((2 / 6, 2 / 6, 2 / 6 * 0.5 * 4.5))


def test_a_dagger_strikes_again_after_a_miss_on_a_six():
    attacks = (4 + 0.5) / 6
    assert pace(armed("dagger")) == pytest.approx((4 / 6, attacks, attacks * 0.5 * 2.5))


def test_a_bow_shoots_again_hit_or_miss():
    # PI 4 to 9: one shot from 4, two from 7.
    assert pace(armed("short bow", initiative_bonus=3)).attacks == pytest.approx(1.5)


def test_a_round_with_no_time_earns_rest():
    second = 2 / 6 * 2 / 6 + 4 / 6 * 4 / 6
    assert pace(armed("sword"), rounds=2).attacks == pytest.approx((2 / 6 + second) / 2)


def test_a_kept_die_is_kept():
    # A 5 or 6 strikes in both rounds, a 3 or 4 only when rested, and a 1 or 2 never.
    assert pace(armed("sword"), replace(SEGMENTS, reroll=False), rounds=2).attacks == pytest.approx(6 / 12)


def test_a_crossbow_spends_every_other_round_reloading():
    assert pace(armed("crossbow", initiative_bonus=5), rounds=4).attacks == pytest.approx(0.5)


def test_improvised_blows_add_attacks_but_no_time_for_the_weapon():
    plain, scrappy = pace(armed("sword")), pace(armed("sword"), improvises=True)
    assert scrappy.time == plain.time
    # A 2, 3 or 4 punches, and a 5 or 6 swings. Only a 4 that misses, half the time, leaves time for more.
    assert scrappy.attacks == pytest.approx(5 / 6 + 1 / 12)


def test_side_initiative_gives_one_whole_routine():
    assert pace(armed("two-handed sword"), SIDES) == pytest.approx((1, 1, 0.5 * 5.5))
    assert pace(find_monster("ghoul"), SIDES).attacks == pytest.approx(3)


def test_the_unarmed_punch_and_the_too_slow_never_strike():
    assert pace(replace(POST, attacks=(), tags=("person",)), SIDES).damage == pytest.approx(0.5 * 1.5)
    assert pace(armed("sword", initiative_bonus=-9), rounds=4) == (0, 0, 0)


@pytest.mark.parametrize("weapon", ["dagger", "sword", "crossbow"])
def test_simulated_fights_make_as_many_attacks(weapon):
    hero, idle = armed(weapon, max_hp=9), replace(POST, initiative_bonus=-20)
    setup = Setup.of_encounter(
        Encounter("Drill", party=(Entry(hero),), foes=(Entry(idle),), rules=SEGMENTS), SEGMENTS
    )
    tally = run_batch(setup, Playbook(), seed=1, index=0, size=60)
    assert tally.attacks / tally.rounds == pytest.approx(
        pace(hero, rounds=100, improvises=True).attacks, rel=0.04
    )
