"""Items in a fight: timed handling, throwing, ammunition, reloading and bracing."""

import pytest
from lineup import foe, hero, quiet
from tencount.core.errors import Illegal


def ground(table):
    return [item.label for item in table.fight.ground.walk()]


def test_a_load_changes_ac_and_movement_on_landing_and_initiative_at_the_next_roll():
    table = quiet(hero(hands=["shield"], carried=["500 gp"]), load="coins")("init Ann 6; drop Ann gp; goto 4")
    assert (table["Ann"].pi, table["Ann"].profile.movement) == (5, 60)
    table("goto 3")
    assert (table["Ann"].pi, table["Ann"].profile.movement, ground(table)) == (4, 120, ["500 gp"])
    assert table("round; init Ann 6")["Ann"].pi == 6


def test_a_shield_dropped_on_a_segment_still_guards_it():
    table = quiet(hero(hands=["shield"]))("init Ann 3; init Orc 6; drop Ann shield; attack Orc Ann; goto 2")
    assert table("roll Orc 10 4; next")["Ann"].hp == 30
    assert ground(table) == ["shield"]


def test_getting_stowing_and_giving():
    table = quiet(hero(belt=["3 daggers"], backpack=["100 gp"]), hero("Bob"))
    table("init Ann 6; get Ann dagger; round")
    assert [item.label for item in table["Ann"].creature.inventory.hands] == ["dagger"]
    table("stow Ann dagger in belt free; give Ann 40 gp to Bob free")
    assert (table.items("Ann"), table.items("Bob")) == (["3 daggers", "backpack", "60 gp"], ["40 gp"])


def test_a_container_goes_with_its_contents_and_never_into_itself():
    table = quiet(hero(backpack=["rope"]), hero("Bob"))
    with pytest.raises(Illegal, match="inside itself"):
        table("stow Ann backpack in backpack")
    table("drop Ann backpack free; get Bob backpack free")
    assert (table.items("Ann"), table.items("Bob"), ground(table)) == ([], ["backpack", "rope"], [])


def test_two_who_reach_for_one_thing_do_not_both_get_it():
    table = quiet(hero(), hero("Bob"))("gain ground sword; init party 6; get Ann sword; get Bob sword; round")
    assert table.items("Ann") + table.items("Bob") + ground(table) == ["sword"]


@pytest.mark.parametrize(("plan", "item"), [("attack Ann Orc", "sword"), ("use Ann potion", "potion")])
def test_a_plan_goes_with_what_it_needs(plan, item):
    table = quiet(hero(hands=["sword"], belt=["potion of healing"]))(
        f"init Ann 6; {plan}; drop Ann {item} free"
    )
    assert table["Ann"].plan is None


def test_a_thrown_weapon_lands_on_the_ground():
    table = quiet(hero(hands=["spear"], str=18, dex=13))(
        "init Ann 5; throw Ann Orc; next; roll Ann 9 2; next"
    )
    assert (table["Orc"].hp, table.items("Ann"), ground(table)) == (28, [], ["spear"])


def test_a_dagger_stays_in_hand_unless_thrown():
    assert quiet(hero(hands=["dagger"]))("init Ann 5; attack Ann Orc; next; miss Ann; next").items("Ann")


def test_arrows_are_spent_and_run_out():
    table = quiet(hero(hands=["short bow"], belt=["2 arrows"], initiative_bonus=4))("init Ann 6")
    table("attack Ann Orc; next; miss Ann; attack Ann Orc; next; hit Ann 1")
    with pytest.raises(Illegal, match="out of arrows"):
        table("round; init Ann 6; attack Ann Orc")
    assert table("gain Ann 5 arrows; attack Ann Orc")["Ann"].plan.name == "short bow"


def test_an_archer_who_counts_no_arrows_never_runs_out():
    table = quiet(hero(hands=["short bow"]))("init Ann 6; attack Ann Orc; next; miss Ann; round")
    assert table("init Ann 6; attack Ann Orc")["Ann"].plan.lands == 3


SHOOTERS = [hero(hands=["crossbow"]), ("party", foe("Ann", "#AT 1 crossbow, D 1-6")[1])]
FIRED = "init Ann 6; attack Ann Orc with crossbow; next; miss Ann"


@pytest.mark.parametrize("shooter", SHOOTERS)
@pytest.mark.parametrize(
    ("second_round", "loaded"),
    [("reload Ann", True), ("init Ann 3", True), ("wait Ann", False), ("init Ann 6; move Ann 10", False)],
)
def test_a_crossbow_takes_a_whole_later_round(shooter, second_round, loaded):
    table = quiet(shooter)(FIRED)
    for line in ("attack Ann Orc with crossbow", "reload Ann"):
        with pytest.raises(Illegal, match="reload"):
            table(line)
    table(f"round; {second_round}; round; init Ann 6")
    assert (not table["Ann"].profile.unloaded) == loaded
    if loaded:  # Reloading is an action, so it earns no rest.
        assert table("attack Ann Orc with crossbow")["Ann"].plan.lands == 4


@pytest.mark.parametrize("initiative", ["segments", "side"])
def test_foes_with_crossbows_shoot_every_other_round(initiative):
    table = quiet(hero(hp=99), foe(stats="#AT 1 crossbow, D 1-6"), suggest="foes", initiative=initiative)
    table("; ".join(["init Orc 3; round"] * 5))
    assert [round_ for round_, _, _ in table.events("attack")] == [1, 3, 5]


@pytest.mark.parametrize(("charge", "brace", "hp"), [(1, 1, 24), (0, 1, 27), (1, 0, 27)])
def test_a_braced_weapon_doubles_against_a_charger(charge, brace, hp):
    table = quiet(hero(hands=["spear"], initiative_bonus=4))("init Ann 6" + "; charge Orc" * charge)
    table("brace Ann; " * brace + "goto 7; attack Ann Orc; next; hit Ann 3")
    assert table["Orc"].hp == hp


def test_only_a_spear_or_polearm_braces():
    with pytest.raises(Illegal, match="no spear"):
        quiet(hero(hands=["sword"]))("brace Ann")
