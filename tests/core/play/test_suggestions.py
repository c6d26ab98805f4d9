"""Plans that fill themselves in, groups, and corrected targets."""

from functools import partial

import pytest
from lineup import foe, hero, monster, quiet
from tencount.core.errors import Illegal, Malformed

suggested = partial(quiet, suggest="all")
ANN = hero(hands=["sword", "dagger"])


def aim(table, name):
    plan = table[name].plan
    return plan and (plan.name, table.fight.combatants[plan.targets[0]].name)


@pytest.mark.parametrize(("suggest", "planned"), [("all", ["Ann", "Orc"]), ("foes", ["Orc"]), ("none", [])])
def test_for_whom_plans_are_filled_in(suggest, planned):
    assert [c.name for c in quiet(ANN, suggest=suggest)("init all 6").fight.combatants if c.plan] == planned


@pytest.mark.parametrize(("die", "weapon"), [(5, "sword"), (4, "dagger"), (2, "fist"), (1, None)])
def test_the_best_that_fits(die, weapon):
    assert aim(suggested(ANN)(f"init Ann {die}"), "Ann") == (weapon and (weapon, "Orc"))


def test_the_last_action_and_target_if_they_fit():
    table = suggested(ANN, foe(count=3))(
        "init Ann 3; init orc 1; attack Ann o3 with dagger; next; miss Ann; next"
    )
    assert aim(table("init Ann 6"), "Ann") == ("dagger", "Orc 3")


def test_an_injury_brings_a_quicker_suggestion():
    assert aim(suggested(ANN)("init all 5; hurt Ann 1; goto 9"), "Ann") == ("dagger", "Orc")


def test_waiting_is_respected_for_the_round():
    table = suggested(ANN)("init Ann 6; init Orc 1; wait Ann; hurt Ann 1; goto 5")
    assert table["Ann"].plan is None
    assert table("round; init Ann 6")["Ann"].plan


@pytest.mark.parametrize("between", ["undo; redo", "init Ann 9"])
def test_the_next_action_is_suggested_after_an_undo_or_a_refusal(between):
    table = suggested(hero(hands=["dagger"]))("init Ann 6; init Orc 1; next; miss Ann")
    try:
        table(between)
    except Illegal:
        assert table.now == (1, 4)
    assert table("next").now == (1, 1)


def test_a_groups_attacks_are_spread():
    table = suggested(hero(), hero("Bob"), foe(count=4))("init orc 6")
    assert [aim(table, f"Orc {n}")[1] for n in (1, 2, 3, 4)] == ["Ann", "Bob", "Ann", "Bob"]
    table("attack o1-3 Bob Ann")
    assert [aim(table, f"Orc {n}")[1] for n in (1, 2, 3, 4)] == ["Bob", "Ann", "Bob", "Bob"]


def test_an_order_to_a_group_passes_over_those_who_cannot_follow_it():
    table = quiet(hero(), foe(count=3))("init orc 5; hurt o1 99; hurt o2 1; goto 9; attack orc Ann")
    assert [bool(table[f"Orc {n}"].plan) for n in (1, 2, 3)] == [False, False, True]
    assert table("hold orc 1; target orc Ann; goto 1; roll orc").events("attack") == [(1, 1, "Orc 3")]


def test_damage_to_a_group_spares_those_who_are_not_there():
    table = quiet(hero(), foe(count=3))("flee o1; hurt orc 4")
    assert [table[f"Orc {n}"].hp for n in (1, 2, 3)] == [30, 26, 26]


@pytest.mark.parametrize(("suggest", "then"), [("all", ("sword", "Orc 2")), ("none", None)])
def test_when_the_target_falls(suggest, then):
    table = quiet(ANN, foe(count=2), suggest=suggest)("init Ann 6; attack Ann o1; hurt o1 30; goto 9")
    assert aim(table, "Ann") == then


def test_sleepers_are_left_for_last():
    table = suggested(ANN, foe(count=2))("condition o1 asleep; init Ann 6")
    assert aim(table, "Ann") == ("sword", "Orc 2")


def test_a_wrong_target_is_corrected_with_the_same_dice():
    table = quiet(ANN, foe(), foe("Troll", ac=5), foe("Knight", ac=0))
    table("init all 6; attack Ann Orc with dagger; next; roll Ann 15 3; target Ann Troll")
    assert (table["Orc"].hp, table["Troll"].hp, table["Ann"].pi) == (30, 27, 1)
    table("target Ann Knight; goto 3")
    assert (table["Troll"].hp, table["Knight"].hp, table["Ann"].pi) == (30, 30, 3)
    assert (table["Orc"].pi, table["Troll"].pi) == (6, 6)


def test_a_corrected_blow_takes_its_save_with_it():
    table = quiet(hero(), hero("Bob"), monster("ghoul"))("init all 6; attack Ghoul Ann with claw; next")
    assert [prompt.who for prompt in table("hit Ghoul 1; target Ghoul Bob").fight.prompts] == [1]
    with pytest.raises(Illegal, match="Undo"):
        table("save Bob paralysis 1; target Ghoul Ann")


@pytest.mark.parametrize("line", ["attack Ann Ann", "attack Ann Orc; target Ann Ann"])
def test_nobody_attacks_themselves(line):
    with pytest.raises(Illegal, match="both"):
        quiet(ANN)(line)


def test_only_what_is_in_hand_attacks():
    with pytest.raises(Malformed, match="mace"):
        quiet(hero(hands=["sword"], belt=["mace"]))("attack Ann Orc with mace")


def test_archers_and_unarmed_casters_are_not_sent_in_to_punch():
    archer, caster = hero(hands=["short bow"]), hero("Cy", "magic-user", spells=["sleep"])
    table = quiet(archer, caster, hero("Bob", hands=["sword"]), hero("Dee"), suggest="all")("init party 2")
    assert [c.plan and c.plan.name for c in table.fight.standing[0]] == [None, None, "fist", "fist"]
