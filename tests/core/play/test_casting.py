"""Casting time, and the ways to lose a spell or keep it."""

import pytest
from lineup import hero, quiet
from tencount.core.errors import Illegal

SPELLS = ["shield", "shield", "mirror image", "fly", "move earth"]
MAGE = hero(kind="magic-user", level=12, hands=["dagger"], spells=SPELLS)


def kept(table):
    return [spell.name for spell in table["Ann"].creature.spells]


@pytest.mark.parametrize(
    ("script", "starts", "effect"),
    [
        ("init Ann 5; cast Ann shield", 5, (1, 3)),
        ("init Ann 3; cast Ann shield", 3, (1, 1)),
        ("init Ann 2; cast Ann shield", 2, (2, 10)),
        ("init Ann 1; cast Ann shield", 1, (2, 9)),
        ("init Ann 5; cast Ann fly", 5, (2, 9)),
        ("init Ann 6; goto 4; cast Ann shield", 4, (1, 2)),
        ("init Ann 6; cast Ann shield on 3", 3, (1, 1)),
        ("init Ann 3; cast Ann move earth", 3, (2, 1)),
        ("init Ann 2; cast Ann move earth", 2, (3, 10)),
        ("init Ann 1; cast Ann move earth", 1, (3, 9)),
    ],
)
@pytest.mark.parametrize("onward", ["round; round; round", "; ".join(["next"] * 8)])
def test_when_a_spell_starts_and_takes_effect(script, starts, effect, onward):
    table = quiet(MAGE)(script)(onward)
    assert table.events("cast_start") == [(1, starts, "Ann")]
    assert table.events("cast_effect") == [(*effect, "Ann")]
    assert len(kept(table)) == len(SPELLS) - 1


def test_casting_cannot_start_below_segment_one():
    with pytest.raises(Illegal, match="no time"):
        quiet(MAGE)("set Ann pi 0; cast Ann shield")


def test_an_earlier_injury_bars_casting_and_keeps_the_spell():
    table = quiet(MAGE)("init Ann 5; cast Ann shield; goto 6; hurt Ann 1; goto 5")
    assert (table.events("cast_barred"), kept(table)) == ([(1, 6, "Ann")], SPELLS)
    with pytest.raises(Illegal, match="bars casting"):
        table("cast Ann shield")
    assert table("round; init Ann 5; cast Ann shield")["Ann"].plan.lands == 3


@pytest.mark.parametrize(("segment", "pi"), [(6, 4), (5, 3), (3, 1)])
def test_an_injury_while_casting_loses_the_spell(segment, pi):
    table = quiet(MAGE)(f"init Ann 6; cast Ann mirror; goto {segment}; hurt Ann 1; goto {segment - 1}")
    assert table.events("cast_start") == [(1, 6, "Ann")]
    assert table.events("spell_lost") == [(1, segment, "Ann")]
    assert (table["Ann"].pi, table.events("cast_barred"), "mirror image" in kept(table)) == (pi, [], False)


def test_an_injury_on_the_effects_own_segment_is_too_late():
    table = quiet(MAGE)("init Ann 6; cast Ann mirror; goto 2; hurt Ann 99; round")
    assert (table.events("cast_effect"), table.events("spell_lost")) == ([(1, 2, "Ann")], [])


def test_one_attempt_a_round_and_other_actions_after_it():
    table = quiet(MAGE)("init Ann 6; cast Ann shield; goto 3")
    assert table["Ann"].pi == 4
    with pytest.raises(Illegal, match="already attempted"):
        table("cast Ann shield")
    assert table("attack Ann Orc")["Ann"].plan.lands == 2


def test_a_spell_that_runs_into_a_round_takes_all_of_it():
    table = quiet(MAGE, suggest="all")("init Ann 5; cast Ann fly; wait Orc; round")
    with pytest.raises(Illegal, match="rolls no initiative"):
        table("init Ann 6")
    table("init Orc 1; goto 8")
    assert (table["Ann"].pi, table["Ann"].plan) == (None, None)
    with pytest.raises(Illegal, match="no time"):
        table("attack Ann Orc")
    assert table("round; init Ann 3")["Ann"].pi == 4  # Flying, and not rested.


def test_a_spell_is_lost_beyond_the_round_line():
    table = quiet(MAGE)("init Ann 1; cast Ann move earth; round; goto 4; hurt Ann 1; round; round")
    assert (table.events("spell_lost"), table.events("cast_effect")) == ([(2, 4, "Ann")], [])


@pytest.mark.parametrize("change", ["wait Ann", "attack Ann Orc"])
@pytest.mark.parametrize(("segment", "lost"), [(7, False), (6, False), (5, True)])
def test_giving_up_is_free_until_the_starting_segment_closes(change, segment, lost):
    table = quiet(MAGE)(f"init Ann 6; cast Ann fly; goto {segment}; {change}")
    assert ("fly" not in kept(table), bool(table.events("spell_lost"))) == (lost, lost)


def test_a_pause_for_a_save_does_not_start_the_spell():
    ghoul = ("foes", {"monster": "ghoul", "thac0": -20})
    table = quiet(MAGE, hero("Bob"), ghoul)(
        "init Ann 5; init Ghoul 6; cast Ann fly; attack Ghoul Bob with claw"
    )
    table("next; next")
    assert (table.now, len(table.fight.prompts)) == ((1, 5), 1)
    assert "fly" in kept(table("wait Ann"))


def test_falling_asleep_loses_a_spell():
    table = quiet(MAGE)("init Ann 6; cast Ann fly; goto 4; condition Ann asleep; round")
    assert table.events("spell_lost") == [(1, 4, "Ann")]


def test_rest_restores_spells():
    assert sorted(kept(quiet(MAGE)("init Ann 6; cast Ann shield; round; rest"))) == sorted(SPELLS)
