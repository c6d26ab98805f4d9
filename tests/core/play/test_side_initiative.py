"""Plain B/X on the same timeline."""

from functools import partial

import pytest
from lineup import foe, hero, quiet
from tencount.core.errors import Illegal

sides = partial(quiet, initiative="side")
BEAR = foe("Bear", "#AT 2 claws/1 bite, D 1-3/1-3/1-6")
MAGE = hero(kind="magic-user", level=5, hands=["dagger"], spells=["fly"])


def test_a_side_acts_on_its_die_and_four_whatever_the_modifiers():
    table = sides(hero(dex=18, hands=["sword"]), hero("Bob", hands=["dagger"]), foe(size="giant"))
    table("init party 4; init foes 2; attack party Orc; attack Orc Ann")
    assert [table[name].plan.lands for name in ("Ann", "Bob", "Orc")] == [8, 8, 6]


@pytest.mark.parametrize("weapon", ["two-handed sword", "polearm", "battle axe", "crossbow"])
def test_slow_weapons_act_last(weapon):
    assert sides(hero(hands=[weapon]))("init party 6; attack Ann Orc")["Ann"].plan.lands == 1


def test_ties_are_simultaneous():
    table = sides(hero(hands=["sword"]))("init party 3; init foes 3; attack Ann Orc; attack Orc Ann; next")
    assert len(table("hit Orc 30; hit Ann 30; next").events("down")) == 2


def test_the_side_that_wins_can_stop_the_other():
    table = sides(hero(hands=["sword"]))("init party 4; init foes 3; attack Ann Orc; attack Orc Ann; next")
    assert table("hit Ann 30; round").events("attack") == [(1, 8, "Ann")]


def test_one_whole_routine_a_round():
    table = sides(hero(), BEAR, suggest="foes")("init party 1; init foes 3; round")
    assert table.events("attack") == [(1, 7, "Bear")] * 3


def test_a_routine_is_settled_a_blow_at_a_time_and_may_change_its_target():
    table = sides(hero(), hero("Bob"), BEAR)("init party 1; init foes 3; attack Bear Ann; next")
    table("hit Bear 1; attack Bear Bob; hit Bear 2; hit Bear 4")
    assert (table["Ann"].hp, table["Bob"].hp, table["Bear"].plan) == (29, 24, None)
    with pytest.raises(Illegal, match="nothing follows"):
        table("attack Bear Ann")


def test_haste_doubles_a_routine_already_planned():
    table = sides(hero())("init party 1; init foes 1; attack Orc Ann; condition Orc hasted; round")
    assert len(table.events("attack")) == 2


@pytest.mark.parametrize(
    "script",
    [
        "move Ann 100; attack Ann Orc; next; miss Ann",
        "attack Ann Orc; move Ann 100; next; miss Ann",
        "attack Ann Orc; next; miss Ann; move Ann 100",
        "move Ann 100; goto 6; attack Ann Orc; miss Ann",
    ],
)
def test_everyone_gets_a_move_as_well(script):
    table = sides(hero(hands=["sword"]))(f"init party 3; init foes 1; {script}; round")
    assert (len(table.events("move")), len(table.events("attack"))) == (1, 1)


def test_bracing_leaves_the_attack():
    table = sides(hero(hands=["spear"]))("init party 6; init foes 1; charge Orc; brace Ann; goto 9")
    assert table("attack Ann Orc; hit Ann 3")["Orc"].hp == 24


def test_injury_and_rest_do_not_count():
    table = sides(hero(hands=["sword"]))("round; init party 2; attack Ann Orc; hurt Ann 1; next")
    assert (table.now, table["Ann"].pi) == ((2, 6), 6)


def test_a_spell_takes_no_time():
    table = sides(MAGE)("init party 2; cast Ann fly; goto 6; hurt Ann 1; round")
    assert table.events("cast_start") == table.events("cast_effect") == [(1, 6, "Ann")]


def test_a_caster_hurt_earlier_loses_the_spell_and_the_round():
    table = sides(MAGE, suggest="all")("init party 2; init foes 1; cast Ann fly; hurt Ann 1; goto 9")
    assert table.events("spell_lost") == [(1, 10, "Ann")]
    assert (table["Ann"].creature.spells, table["Ann"].plan) == ((), None)
