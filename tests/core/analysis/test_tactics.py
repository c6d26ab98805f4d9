"""What simulated people do about powers, and how the cost is counted."""

import pytest
from lineup import foe, hero, monster, quiet, toml
from tencount.core.analysis.simulation.run import Playbook, Setup, simulate
from tencount.core.formats.encounter.file import parse_encounter

HARMLESS = "#AT 1 touch, D 0"


def played(*entries, fights=60, magic=True, line=None, **rules):
    encounter = parse_encounter(toml(*entries, rules={"morale": False} | rules, **line or {}), "test")
    setup = Setup.of_encounter(encounter, encounter.rules)
    return list(simulate(setup, Playbook(spells=magic), fights, 1, 0))[-1]


def test_a_dragon_breathes_first():
    """Half of 45 kills any of them, and claws and a bite could fell only three."""
    tally = played(hero(count=6, hp=8), monster("red dragon", hp=45), initiative="side")
    assert (tally.lengths, tally.wipe_outs, tally.difficulty) == ({1: 60}, 60, "hopeless")


@pytest.mark.parametrize(("level", "routs"), [(2, 40), (4, 0)])
def test_a_cleric_turns_or_destroys_skeletons(level, routs):
    tally = played(
        hero(kind="cleric", level=level), monster("skeleton", count=2, hp=500), fights=40, initiative="side"
    )
    assert (tally.party_wins, tally.routs, tally.lengths) == (40, routs, {1: 40})


@pytest.mark.parametrize(("stowed", "wins"), [("silver dagger", 20), ("8 holy water", 5)])
def test_with_full_hands_she_still_gets_out_what_can_harm_it(stowed, wins):
    ann = hero(level=9, hp=90, ac=-9, hands=["sword", "shield"], belt=[stowed])
    assert played(ann, monster("wight", hp=4), fights=20).party_wins >= wins


def test_a_weapon_on_the_belt_is_drawn():
    def rounds(**gear):
        tally = played(hero(**gear), foe(stats=HARMLESS, hp=40), initiative="side")
        return tally.mean(tally.rounds)

    assert rounds(belt=["sword"]) == pytest.approx(rounds(hands=["sword"]) + 1, abs=2)
    assert rounds() > 2 * rounds(belt=["sword"])


@pytest.mark.parametrize(("hp", "drinks"), [(15, True), (16, False)])
def test_a_potion_is_drunk_at_half_hit_points(hp, drinks):
    entries = hero(hp=hp, max_hp=30, belt=["potion of healing"]), foe(stats=HARMLESS, hp=6)
    assert (played(*entries, initiative="side").party["Ann"].mean_hp_left > hp) == drinks
    assert played(*entries, magic=False, initiative="side").party["Ann"].mean_hp_left == hp


def test_a_wand_is_used_and_a_poison_is_not():
    ann = hero(kind="magic-user", belt=["potion of poison", "wand of fire balls"])
    tally = played(ann, foe(stats=HARMLESS, count=5, hp=3), initiative="side")
    assert (tally.party_wins, tally.lengths, tally.falls) == (60, {1: 60}, 0)


def test_people_run_from_what_they_cannot_harm():
    tally = played(hero(hp=99, hands=["sword"]), monster("gargoyle"))
    assert (tally.retreats, tally.lengths) == (60, {1: 60})


def test_people_meet_a_gaze_once_and_the_petrified_are_lost_even_in_a_win():
    """A fighter of level 1 saves against stone on 14, so one look takes 65%."""
    tally = played(hero(count=10, ac=-9, hands=["sword"]), monster("medusa", hp=30), initiative="side")
    assert tally.party_wins > 40
    assert 6 < tally.mean(tally.falls) < 7.6


def test_a_medusa_gazes_from_afar():
    tally = played(hero(hands=["sword"]), monster("medusa", hp=30), line={"distance": 30}, initiative="side")
    assert tally.lengths[1] > 25


def test_nobody_stays_for_ever_for_a_spell_that_is_never_in_range():
    mage = hero("Mia", "magic-user", hp=500, spells=["web"], at=-40)
    tally = played(
        hero(hp=500, hands=["sword"]), mage, monster("gargoyle"), line={"distance": 5, "width": 1}, fights=5
    )
    assert tally.draws == 0


def test_the_paralyzed_are_lost_only_on_the_losing_side():
    alone = played(hero(hp=500), monster("ghoul", hp=500))
    assert (alone.wipe_outs, alone.party["Ann"].falls) == (60, 60)
    rescued = played(hero(hp=500), hero("Elf", "elf", hp=500, hands=["sword"]), monster("ghoul"))
    assert (rescued.party_wins, rescued.falls) == (60, 0)


def test_drained_levels_are_harm():
    tally = played(hero(count=2, level=12, hp=90, hands=["sword +1"]), monster("wight", count=2, hp=8))
    assert (tally.party_wins, tally.falls) == (60, 0)
    assert tally.mean(tally.drained) > 1 and tally.difficulty == "dangerous"
    assert tally.party["Ann 1"].mean_max_hp == 90


def test_a_power_that_is_not_played_makes_the_verdict_uncertain_unless_it_is_hopeless():
    easy = played(hero(hp=500, hands=["sword"]), foe(hp=2, specials=["death ray"]))
    assert (easy.difficulty, easy.as_simulated) == ("uncertain", "trivial")
    assert "death ray (Orc)" in easy.meaning
    assert played(hero(hp=1), foe(hp=500, specials=["death ray"])).difficulty == "hopeless"


def test_the_partys_unplayed_magic_is_a_doubt_only_when_it_is_needed():
    mage = {"kind": "magic-user", "level": 9, "spells": ["teleport"]}
    assert played(hero(hp=1, **mage), foe(hp=500)).difficulty == "uncertain"
    assert played(hero(hp=500, **mage), foe(hp=1)).difficulty == "trivial"


@pytest.mark.parametrize("pi", [2, 3, 4])
@pytest.mark.parametrize("hands", [["sword"], ["sword", "shield"]])
def test_a_weapon_with_no_time_never_slows_the_blow_made_in_its_place(hands, pi):
    def lands(held):
        return quiet(hero(hands=held), suggest="all")(f"init Ann {pi}")["Ann"].plan.lands

    assert lands(hands) == lands([]) == pi - 1


def test_a_quick_weapon_is_chosen_when_it_yields_more():
    """At Strength 18 and PI 8 a sword that hits is done, at 7.5. A dagger that hits, for 5.5, strikes again."""

    def chosen(strength, die):
        ann = hero(str=strength, dex=18, hands=["sword", "dagger"])
        return quiet(ann, suggest="all")(f"init Ann {die}")["Ann"].plan.name

    assert (chosen(18, 6), chosen(10, 3)) == ("dagger", "sword")
