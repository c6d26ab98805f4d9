"""Personal initiative, speed factors, injury and rest."""

import pytest
from lineup import ally, foe, hero, quiet
from tencount.core.errors import Illegal

SWORDSMAN = hero(hands=["sword", "shield"])


@pytest.mark.parametrize(
    ("entry", "settings", "pi"),
    [
        *(
            (hero(dex=d), {}, 3 + m)
            for d, m in [(3, -2), (4, -1), (8, -1), (9, 0), (12, 0), (13, 1), (17, 1), (18, 2)]
        ),
        *(
            (hero(dex=d), {"dex_initiative": "ability"}, 3 + m)
            for d, m in [(3, -3), (5, -2), (16, 2), (18, 3)]
        ),
        *((hero(level=level), {}, 3 + m) for level, m in [(6, 0), (7, 1), (12, 1), (13, 2)]),
        (hero(kind="dwarf", level=7), {}, 3),
        (hero(kind="halfling"), {}, 4),
        (hero(flying=True), {}, 4),
        (hero(size="large"), {"size_initiative": True}, 2),
        (hero(size="giant"), {"size_initiative": True}, 1),
        (hero(initiative_bonus=3), {}, 6),
        (hero(carried=["401 gp"]), {"load": "coins"}, 2),
        (hero(carried=["801 gp"]), {"load": "coins"}, 1),
        (hero(carried=["801 gp"]), {"load": "coins", "load_penalty": "flat"}, 3),
    ],
)
def test_modifiers_of_a_three(entry, settings, pi):
    assert quiet(entry, **settings)("init Ann 3")["Ann"].pi == pi


def test_initiative_is_at_most_ten_and_injury_comes_off_that():
    table = quiet(hero(dex=18, initiative_bonus=3))("init Ann 6")
    assert table["Ann"].pi == 10
    assert table("hurt Ann 1; goto 9")["Ann"].pi == 8


@pytest.mark.parametrize("order", ["charge Ann; init Ann 3", "init Ann 3; charge Ann"])
def test_a_charge_is_quick_and_open_for_one_round(order):
    table = quiet(hero(dex=16))(order)
    assert (table["Ann"].pi, sum(part.amount for part in table["Ann"].profile.ac_melee)) == (6, 9)
    table("move Ann 10; round; init Ann 3")
    assert (table["Ann"].pi, sum(part.amount for part in table["Ann"].profile.ac_melee)) == (4, 7)


WEAPONS = {
    2: ["dagger", "crossbow"],
    3: ["short sword", "short bow", "long bow", "sling", "hand axe", "javelin"],
    4: ["sword", "battle axe", "spear", "mace", "club", "war hammer"],
    5: ["two-handed sword", "polearm", "halberd", "staff", "lance"],
}


@pytest.mark.parametrize(("weapon", "speed"), [(w, speed) for speed, row in WEAPONS.items() for w in row])
def test_speed_factors_of_weapons(weapon, speed):
    table = quiet(hero(hands=[weapon]))(f"init Ann 6; attack Ann Orc with {weapon}")
    assert table["Ann"].plan.lands == 6 - speed


@pytest.mark.parametrize(
    ("line", "speed"),
    [
        ("attack Ann Orc with fist", 1),
        ("attack Ann Orc with shield", 2),
        ("attack Ann Orc with pummel", 2),
        ("throw Ann Orc with spear", 3),
        ("move Ann 10", 1),
        ("move Ann 11", 2),
        ("move Ann 50%", 5),
        ("brace Ann", 2),
        ("drop Ann shield", 1),
        ("get Ann dagger", 2),
        ("get Ann rope", 4),
        ("get Ann lantern", 5),
        ("stow Ann spear in backpack", 5),
        ("use Ann wand", 2),
        ("use Ann staff", 5),
    ],
)
def test_speed_factors_of_other_actions(line, speed):
    gear = {"belt": ["dagger", "wand of cold", "staff of healing"], "sack": ["rope"], "backpack": ["lantern"]}
    assert (
        quiet(hero(hands=["spear", "shield"], **gear))(f"init Ann 6; {line}")["Ann"].plan.lands == 6 - speed
    )


def test_claws_and_bite_are_a_choice_of_speed_and_no_free_attack():
    table = quiet(hero(), foe("Cat", "#AT 2 claws/1 bite, D 1-3/1-3/1-8"))
    assert table("init Cat 4; attack Cat Ann with claw")["Cat"].plan.lands == 3
    assert table("attack Cat Ann with bite")["Cat"].plan.lands == 1
    assert table("round").events("attack") == [(1, 1, "Cat")]


def test_a_plan_below_segment_one_is_refused_until_the_dm_overrides():
    table = quiet(SWORDSMAN)("init Ann 4")
    with pytest.raises(Illegal, match="no time"):
        table("attack Ann Orc")
    assert table("set Ann pi 5; attack Ann Orc")["Ann"].plan.lands == 1


@pytest.mark.parametrize(
    ("script", "lands"),
    [
        ("attack Ann Orc with shield on 2", 2),
        ("attack Ann Orc with shield on 9", 4),
        ("goto 3; attack Ann Orc with shield", 3),
        ("attack Ann Orc with sword; goto 3; attack Ann Orc with fist", 3),
        ("attack Ann Orc with shield; hold Ann 1", 1),
        ("attack Ann Orc with shield on 1; goto 3; hold Ann 10", 3),
        ("attack Ann Orc with shield on 2; hurt Ann 1; goto 9", 2),
        ("attack Ann Orc with fist on 2; hurt Ann 1; hurt Ann 1; goto 9", 1),
    ],
)
def test_a_plan_lands_on_the_lowest_of_three(script, lands):
    assert quiet(SWORDSMAN)(f"init Ann 6; {script}")["Ann"].plan.lands == lands


def test_a_plan_may_come_before_its_die():
    table = quiet(SWORDSMAN)("attack Ann Orc")
    assert table["Ann"].plan.lands is None
    assert table("init Ann 6")["Ann"].plan.lands == 2
    assert table("init Ann 2")["Ann"].plan is None
    assert table.events("no_time") == [(1, 10, "Ann")]


@pytest.mark.parametrize(
    ("weapon", "outcome", "pi"),
    [
        ("dagger", "hit Ann 1", 4),
        ("dagger", "miss Ann", 6),
        ("sling", "hit Ann 1", 6),
        ("sling", "miss Ann", 6),
    ],
)
def test_what_an_attack_leaves(weapon, outcome, pi):
    table = quiet(hero(hands=[weapon], initiative_bonus=3))(f"init Ann 6; attack Ann Orc; next; {outcome}")
    assert table["Ann"].pi == pi


def test_whoever_has_initiative_left_acts_again():
    table = quiet(hero(hands=["dagger"], initiative_bonus=4), suggest="all")("init Ann 6; init Orc 1")
    table("next; miss Ann; next; miss Ann; next; miss Ann; next")
    assert table.events("attack") == [(1, 8, "Ann"), (1, 5, "Ann"), (1, 2, "Ann")]


@pytest.mark.parametrize(("injury", "pi"), [("each", 0), ("once", 4)])
def test_injuries_cost_initiative(injury, pi):
    table = quiet(SWORDSMAN, injury=injury)("init Ann 6; hurt Ann 1; hurt Ann 1")
    assert table["Ann"].pi == 6
    assert table("goto 9; hurt Ann 1; hurt Ann 0; goto 8")["Ann"].pi == pi


def test_an_injury_between_two_actions_costs_the_same():
    table = quiet(SWORDSMAN)("init Ann 6; move Ann 10; goto 4; hurt Ann 1; goto 3")
    assert table["Ann"].pi == 3


def test_a_blow_that_armor_stops_is_no_injury():
    table = quiet(hero(worn=["plate mail"]), armor="dr-flat")
    table("init Ann 1; init Orc 6; attack Orc Ann; goto 2; hit Orc 4; goto 1")
    assert (table["Ann"].hp, table["Ann"].pi) == (30, 1)


def test_an_injury_on_the_landing_segment_does_not_stop_the_blow():
    table = quiet(SWORDSMAN)("init Ann 6; attack Ann Orc; goto 2; hurt Ann 1; hit Ann 3; goto 1")
    assert (table["Orc"].hp, table["Ann"].pi) == (27, -3)


def test_two_fighters_can_kill_each_other():
    table = quiet(SWORDSMAN)("init all 6; attack Ann Orc; attack Orc Ann; next; hit Ann 30")
    assert table["Orc"].stands
    assert table("hit Orc 99; next").events("down") == [(1, 2, "Ann"), (1, 2, "Orc")]
    assert table["Ann"].hp == 0


@pytest.mark.parametrize(
    ("first_round", "pi"),
    [
        ("wait Ann", 5),
        ("move Ann 10", 3),
        ("hurt Ann 1", 3),
        ("surprise Ann", 3),
        ("attack Ann Orc; wait Ann", 5),
    ],
)
def test_rest(first_round, pi):
    assert quiet(SWORDSMAN)(f"init Ann 6; {first_round}; round; init Ann 3")["Ann"].pi == pi


def test_rest_does_not_pile_up_or_linger():
    table = quiet(SWORDSMAN)("round; round; init Ann 3")
    assert table["Ann"].pi == 5
    assert table("move Ann 10; round; init Ann 3")["Ann"].pi == 3


def test_without_rerolling_each_round_starts_from_the_die():
    table = quiet(SWORDSMAN, reroll=False)("init Ann 4; init Orc 2; hurt Ann 1; round")
    assert (table.now, table["Ann"].pi, table["Orc"].pi) == ((2, 10), 4, 4)
    assert table("round")["Ann"].pi == 6


def test_a_kept_die_gives_a_sleeper_no_initiative():
    table = quiet(hero(dex=18), reroll=False)("init Ann 4; condition Ann asleep; round; fly Ann")
    assert table["Ann"].pi is None
    assert table("end Ann asleep; init")["Ann"].pi == 4 + 2 + 1 + 2


def test_a_new_round_waits_for_its_dice():
    table = quiet(SWORDSMAN)("round")
    assert (table.now, table["Ann"].pi) == ((2, 10), None)


def test_a_group_shares_the_die_and_not_the_injuries():
    table = quiet(hero(), foe(count=3))("init orc 5; hurt o2 1; goto 9")
    assert [table[f"Orc {n}"].pi for n in (1, 2, 3)] == [5, 3, 5]
    assert len({c.die for c in table("round; init").fight.standing[1]}) == 1


def test_bare_init_never_replaces_a_die():
    for seed in range(6):
        table = quiet(hero(), ally(foe("Dog")), foe(), seed=seed)("init Ann 1; init Dog")
        assert (table["Dog"].pi is None, table["Orc"].pi is None) == (False, True)
        assert table("init")["Ann"].pi == 1


def test_a_die_takes_the_place_of_an_initiative_set_without_one():
    assert quiet(hero())("set Ann pi 7; init Ann 2")["Ann"].pi == 2


@pytest.mark.parametrize("line", ["init Ann 0", "init Ann 7", "init Ann -1", "goto 0", "goto 11"])
def test_a_number_off_its_die_or_the_count_is_named(line):
    with pytest.raises(Illegal, match=line.split()[-1]):
        quiet(hero())(line)


@pytest.mark.parametrize("onward", ["next; next", "goto 1", "round"])
def test_the_count_stops_at_a_players_attack(onward):
    table = quiet(SWORDSMAN)(f"init Ann 6; attack Ann Orc; {onward}")
    assert (table.now, table.events("attack")) == ((1, 2), [])
    assert table("roll Ann; round").events("attack") == [(1, 2, "Ann")]


def test_closing_a_segment_rolls_the_foes_attacks():
    table = quiet(hero())("init all 6; attack Orc Ann; next")
    assert (table.now, table.events("attack")) == ((1, 2), [])
    assert (table("next").now, table.events("attack")) == ((2, 10), [(1, 2, "Orc")])


@pytest.mark.parametrize(("ac", "d20", "hp"), [(9, 10, 25), (9, 9, 30), (-9, 20, 25), (30, 1, 30)])
def test_the_tables_d20(ac, d20, hp):
    table = quiet(SWORDSMAN, foe("Bog imp", ac=ac))("init Ann 6; attack Ann Bog imp; next")
    assert table(f"roll Ann {d20} 5")["Bog imp"].hp == hp


def test_an_attack_is_settled_only_when_due():
    with pytest.raises(Illegal, match="lands on 2"):
        quiet(SWORDSMAN)("init Ann 6; attack Ann Orc; hit Ann 3")
