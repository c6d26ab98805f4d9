"""Initiative modifiers, speed factors and the posts' worked rounds, typed from the written rules."""

import pytest
from sheets import monster, person, rules, sheet
from table import QUIET, Table
from tencount.core.errors import Illegal, Malformed
from tencount.core.library import conditions, find_monster
from tencount.core.model import PRESETS, Power, Rules
from tencount.core.rules.initiative import casting_time, moving_time, reaching_time, speed_factor

CAST = """
[[party]]
name = "Brian"
class = "fighter"
hp = 20
dex = 13
hands = ["{weapon}", "shield"]
[[party]]
name = "Bryony"
class = "magic-user"
level = 5
hp = 20
spells = ["magic missile", "fire ball"]
[[foes]]
monster = "ogre"
hp = 99
"""


def round_with(weapon="sword"):
    return Table(QUIET + CAST.format(weapon=weapon))("init brian 4; init bryony 5; init ogre 1")


def test_dexterity_under_both_tables():
    def row(table):
        return [sheet(person(dexterity=score), dex_initiative=table).initiative for score in range(3, 19)]

    assert row("bx") == [-2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2]
    assert row("ability") == [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("creature", "borne", "modifier"),
    [
        (person("halfling"), (), 1),
        (person(), ("flying",), 1),
        (person("halfling"), ("flying",), 2),
        (person(), ("charging",), 2),
        (monster(size="small"), (), 0),
        (monster(size="large"), (), 0),
        (monster(size="giant"), (), 0),
        (monster(initiative_bonus=3), (), 3),
        (person("fighter", level=6), (), 0),
        (person("fighter", level=7), (), 1),
        (person("fighter", level=12), (), 1),
        (person("fighter", level=13), (), 2),
        (person("cleric", level=13), (), 0),
    ],
)
def test_the_other_modifiers(creature, borne, modifier):
    assert sheet(creature, tuple(conditions()[name] for name in borne)).initiative == modifier


def test_rest_is_worth_two_for_one_round_and_ten_is_the_most():
    table = round_with()("round; init brian 4")
    assert table["Brian"].pi == 7
    assert table("attack brian ogre; goto 3; miss brian; round; init brian 4")["Brian"].pi == 5
    quick = Table(QUIET + '[[foes]]\nmonster = "orc"\ninitiative_bonus = 5')("init orc 6")
    assert quick["Orc"].pi == 10


@pytest.mark.parametrize(
    ("speed", "weapons"),
    [
        (2, ["dagger", "shield", "crossbow"]),
        (3, ["short sword", "short bow", "long bow", "javelin", "sling", "hand axe"]),
        (4, ["sword", "battle axe", "spear", "mace", "club", "war hammer", "flail"]),
        (5, ["two-handed sword", "polearm", "halberd", "staff", "lance"]),
    ],
)
def test_the_speed_factors_of_weapons(speed, weapons):
    assert {sheet(person(hands=[name])).strikes[name].speed for name in weapons} == {speed}


def test_the_speed_factors_of_everything_else():
    strikes = sheet(person(hands=["spear"])).strikes | sheet(find_monster("ghoul")).strikes
    speeds = {name: strikes[name].speed for name in ("fist", "claw", "pummel", "bite", "thrown spear")}
    assert speeds == {"fist": 1, "claw": 1, "pummel": 2, "bite": 3, "thrown spear": 3}
    assert {strikes[name].damage_text for name in ("fist", "pummel")} == {"1d2"}
    assert [speed_factor(row, rules()) for row in ("drop", "brace", "wand", "magic staff")] == [1, 2, 2, 5]
    assert [moving_time(percent, rules()) for percent in (10, 11, 50)] == [1, 2, 5]
    assert [casting_time(Power("any", level), rules()) for level in (1, 3, 6)] == [2, 6, 12]


def test_reaching_takes_as_long_as_the_slowest_container():
    inventory = person(carried=["small sack", "backpack"]).inventory
    inventory = inventory.add(inventory.find(1), 2)
    assert [reaching_time(inventory, place, rules()) for place in ("belt", 1, 2, 3)] == [2, 4, 5, 5]


def test_haste_halves_speed_factors_and_doubles_movement():
    hasted = sheet(person(hands=["polearm"]), (conditions()["hasted"],))
    assert ([strike.speed for strike in hasted.strikes.values()], hasted.movement) == ([3, 1, 1], 240)


@pytest.mark.parametrize(("weapon", "lands"), [("sword", 1), ("dagger", 3)])
def test_brian_rolls_four(weapon, lands):
    brian = round_with(weapon)("attack brian ogre")["Brian"]
    assert (brian.pi, brian.plan.lands) == (5, lands)


def test_brian_is_hurt_on_six():
    hurt = "goto 6; hurt brian 1; goto 5; attack brian ogre"
    brian = round_with("dagger")(hurt)["Brian"]
    assert (brian.pi, brian.plan.lands) == (3, 1)
    with pytest.raises(Illegal, match="no time"):
        round_with("short sword")(hurt)


@pytest.mark.parametrize(("outcome", "left"), [("hit brian 1", 0), ("miss brian", 2)])
def test_brian_uses_his_shield(outcome, left):
    assert round_with()(f"attack brian ogre with shield; goto 3; {outcome}")["Brian"].pi == left


@pytest.mark.parametrize(("hurt_on", "effects"), [(5, []), (4, []), (3, [(1, 3, "Bryony")])])
def test_bryonys_first_level_spell(hurt_on, effects):
    table = round_with()(f'cast bryony "magic missile" at ogre; goto {hurt_on}; hurt bryony 1; round')
    assert (table.events("cast_effect"), len(table.events("spell_lost"))) == (effects, 1 - len(effects))


def test_bryonys_third_level_spell():
    table = round_with()('cast bryony "fire ball" at ogre; round; init')
    assert table["Bryony"].pi is None
    assert table("round").events("cast_effect") == [(2, 9, "Bryony")]


def test_the_defaults():
    defaults = Rules()
    assert [getattr(defaults, name) for name in Rules.choices()] == [
        "segments", True, "bx", "each", "whole", False, "stone", "odnd", "campaign", "initiative", "load", "classic",
        "by-weapon", 5, "none", "plus-one", 2, "descending", "down", "line", False, True, "all",
        True, 1, 2, True, True, True, True,
    ]  # fmt: skip


def test_the_presets():
    expected = {
        "segments": rules(),
        "bx": rules(initiative="side", load="coins", price_list="bx", load_penalty="none", at_zero="dead"),
        "weighted-armor": rules(load="coins", price_list="bx", load_penalty="flat"),
        "quick-load": rules(load="shifts"),
        "armor-dice": rules(armor="dice", damage="abstract", dice_table="revised"),
        "delvers": rules(armor="dr-degrees"),
    }
    assert {name: rules(injury="once", armor="dr-flat", preset=name) for name in PRESETS} == expected
    assert [each.preset for each in (*expected.values(), rules(injury="once"))] == [*expected, None]


def test_a_setting_refuses_what_it_does_not_take():
    with pytest.raises(Malformed, match=r'"coin".*"coins"'):
        rules(load="coin")
