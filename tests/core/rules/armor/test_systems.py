"""Hitting, and the six armor systems. Every expected figure is typed from the written rules."""

from itertools import product

import pytest
from msgspec.structs import replace
from sheets import acs, ballast, matchup, monster, person, sheet
from tencount.core.describe import numbers as wording
from tencount.core.formats.typed.items import parse_item
from tencount.core.library import conditions, find_monster
from tencount.core.model import Attack, Rules, total
from tencount.core.rules.armor.soak import Hit

SYSTEMS = Rules.choices()["armor"]
DELVERS = ("dr-flat", "dr-thresholds", "dr-degrees")
SWORDSMAN = person(hands=["sword"])
"""THAC0 19 and no modifiers, so a d20 is the attack's total."""


def dealt(target, d20, damage, armor, attacker=SWORDSMAN, dice=(), **settings):
    blow = matchup(attacker, target, armor=armor, **settings)
    return blow.dealt(blow.hit(d20, damage, dice))


def dr_met(target, totals, armor="dr-thresholds", attacker=SWORDSMAN, **settings):
    soak = matchup(attacker, target, armor=armor, **settings)
    return [soak.soak.dr_against(Hit(1, t - soak.par)) for t in totals]


def stopped(armor, weapon, **settings):
    """The percentages of hits halved and cancelled."""
    blow = matchup(person(hands=[weapon]), person(worn=[armor]), armor="dice", **settings)
    results = [blow.dealt(blow.hit(10, 8, faces)) for faces in product(range(1, 7), repeat=blow.soak.dice)]
    return tuple(round(100 * results.count(left) / len(results), 2) for left in (4, 0))


def piercing(points):
    sword = parse_item("sword")
    return person(hands=[replace(sword, weapon=replace(sword.weapon, penetration=points))])


@pytest.mark.parametrize(
    ("worn", "ac"),
    [
        ([], 9),
        (["leather armor"], 7),
        (["jack"], 7),
        (["gambeson"], 7),
        (["chain mail"], 5),
        (["plate mail"], 3),
    ],
)
def test_classic_ac(worn, ac):
    assert acs(sheet(person(worn=worn), load="none")) == (ac, ac)
    assert acs(sheet(person(worn=worn, hands=["shield"]), load="none")) == (ac - 1, ac - 1)


@pytest.mark.parametrize(("armor", "plain"), [("classic", 4), ("dice", 8), ("dr-flat", 7)])
def test_all_magic_stacks(armor, plain):
    worn = ["chain mail +1", "ring of protection +1", "ring of protection +1", "cloak of protection +2"]
    magic = person(worn=worn, hands=["shield +3", "sword +3"], belt=["ring of protection +1"])
    assert acs(sheet(magic, armor=armor, load="none"))[0] == plain - 8


def test_two_like_rings_both_help_a_save():
    plain, ringed = (total(sheet(person(worn=w)).save("breath")) for w in ([], ["2 rings of protection"]))
    assert plain - ringed == 2


def test_dexterity_modifies_ac_but_its_bonus_is_lost_in_a_charge():
    scores, charging = (3, 4, 5, 6, 8, 9, 12, 13, 15, 16, 17, 18), (conditions()["charging"],)
    assert [acs(sheet(person(dexterity=d)))[0] for d in scores] == [12, 11, 11, 10, 10, 9, 9, 8, 8, 7, 7, 6]
    assert [acs(sheet(person(dexterity=d), charging))[0] for d in (3, 18)] == [12, 9]


def test_a_hit_needs_thac0_less_ac_and_naturals_decide():
    assert [matchup(SWORDSMAN, person(ac=ac)).needs for ac in (9, 5, 0, -5, 25)] == [10, 14, 19, 20, 2]


def test_strength_serves_melee_and_dexterity_missiles():
    strikes = sheet(person(strength=18, dexterity=13, hands=["spear +1"])).strikes
    figures = {
        name: (total(strikes[name].to_hit), strikes[name].damage_text) for name in strikes if "spear" in name
    }
    assert figures == {"spear": (4, "1d6+4"), "thrown spear": (2, "1d6+1")}


def test_a_bonus_stays_outside_multiplied_dice():
    giant = monster(strength=16, attacks=(Attack("stamp", "1d4x10"),))
    assert sheet(giant).strikes["stamp"].damage_text == "1d4x10+2"


def test_a_hit_deals_at_least_one_before_armor():
    assert matchup(person(strength=3, hands=["dagger"]), person()).damage(1) == 1


@pytest.mark.parametrize(
    ("weapon", "own", "abstract"),
    [("dagger", "1d4", "1d6"), ("sword", "1d8", "1d6"), ("two-handed sword", "1d10", "2d6"),
     ("polearm", "1d10", "2d6"), ("long bow", "1d6", "1d6"), ("musket", "1d10", "1d6"), ("shield", "1d2", "1d2")],
)  # fmt: skip
def test_damage_by_weapon_and_abstract(weapon, own, abstract):
    sheets = (sheet(person(hands=[weapon]), damage=damage) for damage in ("by-weapon", "abstract"))
    assert [each.strikes[weapon].damage_text for each in sheets] == [own, abstract]


def test_abstract_damage_leaves_a_monsters_own_blows():
    blows = (Attack("sword", "1d8", armed=True), Attack("club", "1d10", armed=True), Attack("bite", "2d4"))
    strikes = sheet(monster(attacks=blows), damage="abstract").strikes
    assert [strikes[blow.name].damage_text for blow in blows] == ["1d6", "1d10", "2d4"]


@pytest.mark.parametrize("armor", SYSTEMS)
def test_a_printed_ac_holds_in_every_system(armor):
    ogre = find_monster("ogre")
    assert matchup(SWORDSMAN, ogre, armor=armor).needs == 14
    assert dealt(ogre, 14, 6, armor) == 6
    assert wording.ac_pair(sheet(ogre, armor=armor)) == ("14" if armor in DELVERS else "5")


def test_the_dm_can_give_a_monster_armor():
    scaly = monster(armor_category="medium")
    assert [dealt(scaly, 13, 8, a, dice=(6, 1)) for a in ("classic", "classic-dr", "dice", "dr-flat")] == [
        8,
        6,
        4,
        3,
    ]
    assert acs(sheet(monster(worn=["plate mail"]), load="none")) == (3, 3)


@pytest.mark.parametrize(
    ("worn", "ac", "dr", "dice"),
    [([], 9, 0, 0), (["leather armor"], 7, 1, 1), (["jack", "helmet"], 7, 1, 1), (["chain mail"], 5, 2, 2),
     (["chain mail", "helmet", "greaves"], 5, 2, 2), (["plate mail"], 3, 3, 3), (["full plate"], 2, 3, 3)],
)  # fmt: skip
def test_light_medium_and_heavy_whatever_the_reinforcement(worn, ac, dr, dice):
    target = person(worn=worn)
    assert total(matchup(SWORDSMAN, target, armor="classic-dr").ac) == ac
    assert [dealt(target, 19, damage, "classic-dr") for damage in (8, 1)] == [8 - dr, max(0, 1 - dr)]
    under_dice = matchup(SWORDSMAN, target, armor="dice")
    assert (total(under_dice.ac), under_dice.soak.dice) == (9, dice)


@pytest.mark.parametrize(
    ("faces", "damage", "left"),
    [((4, 4, 1), 7, 7), ((5, 4, 1), 7, 3), ((6, 4, 1), 1, 1), ((5, 6, 1), 7, 0), ((5, 5, 6), 7, 0)],
)
def test_one_success_halves_and_two_cancel(faces, damage, left):
    assert dealt(person(worn=["plate mail"]), 15, damage, "dice", dice=faces) == left


KINDS = {
    "cutting": ("sword", "two-handed sword", "polearm"),
    "thrusting": ("dagger", "short sword", "spear"),
    "axes": ("hand axe", "battle axe"),
    "impact": ("mace", "club", "war hammer", "shield"),
    "arrows": ("short bow", "crossbow"),
    "missiles": ("sling", "javelin", "musket"),
}


@pytest.mark.parametrize(
    ("table", "armor", "favors"),
    [
        ("none", "jack", {}),
        ("none", "chain mail", {}),
        ("none", "plate mail", {}),
        ("original", "jack", {"arrows": 1, "cutting": -1}),
        ("original", "chain mail", {"cutting": 1, "thrusting": -1}),
        ("original", "plate mail", {"cutting": 1, "axes": 1, "arrows": 1, "impact": -1}),
        ("revised", "jack", {"arrows": 1, "missiles": 1}),
        ("revised", "chain mail", {"cutting": 1}),
        ("revised", "plate mail", {"cutting": 1, "thrusting": 1}),
    ],
)
def test_the_three_tables_of_armor_dice(table, armor, favors):
    for kind, weapons in KINDS.items():
        favor = favors.get(kind, 0)
        for weapon, how in product(weapons, ("plus-one", "automatic")):
            pair = person(hands=[weapon]), person(worn=[armor])
            soak = matchup(*pair, armor="dice", dice_table=table, dice_favor=how).soak
            expected = (0, 1) if how == "automatic" and favor == 1 else (favor, 0)
            assert (soak.bonus, soak.free_successes) == expected, weapon


def test_claws_cut_bites_thrust_and_a_thrown_blade_is_only_ranged():
    ghoul, thrower = sheet(find_monster("ghoul")).strikes, sheet(person(hands=["dagger"])).strikes
    strikes = (ghoul["claw"], ghoul["bite"], thrower["fist"], thrower["thrown dagger"])
    assert [strike.attack.harm for strike in strikes] == ["cutting", "thrusting", "impact", "ranged"]


def test_the_stated_percentages_for_mail():
    assert stopped("chain mail", "mace", dice_succeed_on=6, dice_table="revised")[1] == 2.78
    halved, cancelled = stopped("chain mail", "sword", dice_succeed_on=6, dice_table="revised")
    assert (int(halved + cancelled), int(cancelled)) == (55, 11)
    assert stopped("chain mail", "sword") == (44.44, 11.11)


def test_a_free_success_leaves_every_die_to_roll():
    assert stopped("chain mail", "sword", dice_table="revised", dice_favor="automatic") == (44.44, 55.56)
    assert stopped("jack", "sling", dice_table="revised", dice_favor="automatic") == (66.67, 33.33)


@pytest.mark.parametrize("armor", DELVERS)
@pytest.mark.parametrize(
    ("creature", "defense"),
    [
        (person(worn=["plate mail"], strength=18), "10"),
        (person("fighter"), "12"),
        (person("dwarf", dexterity=16), "12"),
        (person("halfling"), "11"),
        (person(size="large"), "9"),
        (person(size="giant"), "8"),
        (person(hands=["shield"]), "12"),
        (person(worn=["ring of protection +1"]), "11"),
        (person(carried=[ballast(601)]), "10 / 9"),
    ],
)
def test_defense(armor, creature, defense):
    assert wording.ac_pair(sheet(creature, armor=armor)) == defense


def test_cover_adds_to_defense():
    assert wording.ac_pair(sheet(person(), (conditions()["partial cover"],), armor="dr-flat")) == "12"


def test_an_attack_meets_defense_with_its_bonus():
    veteran = person(thac0=17, strength=13, hands=["sword"])
    assert matchup(veteran, person("fighter"), armor="dr-flat").needs == 9


@pytest.mark.parametrize(
    ("worn", "line"),
    [
        (["helmet"], "DR 0"),
        (["gambeson"], "DR 3 AC 15 (0)"),
        (["jack"], "DR 3 AC 15 (0)"),
        (["leather armor"], "DR 3 AC 15 (0)"),
        (["gambeson", "vambraces"], "DR 4 AC 16 (0)"),
        (["leather armor", "greaves", "helmet"], "DR 4 AC 16 (0)"),
        (["gambeson", "mail shirt"], "DR 5 AC 17 (0)"),
        (["chain mail", "helmet"], "DR 5 AC 17 (0)"),
        (["chain mail", "helmet", "greaves"], "DR 6 AC 18 (0)"),
        (["plate mail"], "DR 9 AC 20 (3); 25 (0)"),
        (["plate mail", "chain mail", "helmet"], "DR 9 AC 20 (3); 25 (0)"),
        (["plate mail", "helmet", "vambraces"], "DR 10 AC 21 (4); 26 (0)"),
        (["full plate"], "DR 10 AC 21 (4); 26 (0)"),
    ],
)
def test_the_six_categories_and_layering(worn, line):
    profile = sheet(person("fighter", worn=worn), armor="dr-thresholds", load="none")
    assert wording.armor_line(profile) == f"Defense 12 {line}"


def test_a_category_set_by_hand_wins():
    knight = person("fighter", worn=["jack"], armor_category="heavy")
    assert wording.armor_line(sheet(knight, armor="dr-flat")) == "Defense 12 DR 9"


def test_of_two_like_layers_the_better_made_counts_in_any_order():
    for worn in (["chain mail", "masterwork breastplate"], ["masterwork breastplate", "chain mail"]):
        assert wording.dr_of(sheet(person(worn=worn), armor="dr-flat")) == 6


def test_the_worked_thresholds():
    assert dr_met(person("fighter", worn=["chain mail"]), (12, 16, 17, 30)) == [5, 5, 0, 0]
    assert dr_met(person("fighter", worn=["plate mail"]), (12, 19, 20, 24, 25)) == [9, 9, 3, 3, 0]


@pytest.mark.parametrize("armor", DELVERS)
def test_each_full_five_over_is_a_point_of_damage_above_the_minimum(armor):
    assert [dealt(person(ac=15), d20, 1, armor) for d20 in (4, 8, 9, 13, 14, 19)] == [1, 1, 2, 2, 3, 4]
    assert dealt(person(ac=15), 9, -2, armor) == 2


def test_flat_dr_always_applies_down_to_no_damage():
    knight = person(worn=["plate mail"])
    assert dr_met(knight, (10, 40), "dr-flat") == [9, 9]
    assert [dealt(knight, 15, damage, "dr-flat") for damage in (3, 8, 9)] == [0, 0, 1]


def test_degrees_lower_dr():
    knight = person(worn=["full plate"])
    assert dr_met(knight, (14, 15, 20, 40), "dr-degrees") == [10, 8, 6, 0]
    assert dr_met(knight, (14, 15, 20, 30), "dr-degrees", dr_per_degree=3) == [10, 7, 4, 0]
    assert dealt(knight, 18, 8, "dr-degrees", person(thac0=17, hands=["sword"])) == 8 + 2 - 6


def test_only_degrees_has_criticals():
    mailed = person(ac=0, worn=["chain mail"])
    assert [dealt(mailed, 20, 6, armor) for armor in DELVERS] == [1, 1, 8 + 1 - 3]
    assert dealt(person(ac=-9, worn=["chain mail"]), 20, 1, "dr-degrees") == 8 + 1 - 3


@pytest.mark.parametrize(
    ("changes", "penetration", "met"),
    [({}, 2, [7, 1, 0]), ({}, 20, [0, 0, 0]), ({"armor_damage": 4}, 0, [5, 0, 0]),
     ({"masterwork": True}, 0, [10, 4, 0]), ({"masterwork": True, "armor_damage": 2}, 1, [7, 1, 0])],
)  # fmt: skip
def test_penetration_armor_damage_and_masterwork(changes, penetration, met):
    knight = person(worn=[replace(parse_item("plate mail"), **changes)])
    assert dr_met(knight, (10, 18, 23), attacker=piercing(penetration)) == met
    for armor in ("dr-flat", "dr-degrees"):
        assert dr_met(knight, (10,), armor, piercing(penetration)) == met[:1]


def test_ruined_armor_shows_no_negative_dr():
    rags = person(worn=[replace(parse_item("jack"), armor_damage=7)])
    assert wording.armor_line(sheet(rags, armor="dr-flat")) == "Defense 10 DR 0"


def test_descending_ascending_and_both():
    mailed = person(worn=["chain mail"])
    lines = [
        wording.armor_line(sheet(mailed, ac_style=style)) for style in ("descending", "ascending", "both")
    ]
    assert lines == ["AC 5", "AC 14", "AC 5 [14]"]


def test_ac_explains_itself():
    brian = sheet(person(dexterity=13, worn=["chain mail"], hands=["shield"], carried=[ballast(300)]))
    assert wording.explain_armor(brian).splitlines() == [
        "AC 3 against melee: chain mail 5, shield 1 better, Dexterity 1 better",
        "AC 4 against missiles: chain mail 5, shield 1 better, Dexterity 1 better, load (60') 1 worse",
    ]


def test_a_halflings_bonuses():
    pip, ogre = person("halfling", hands=["sling"]), find_monster("ogre")
    assert total(matchup(pip, ogre).strike.to_hit) == 1
    assert [total(matchup(foe, pip).ac) for foe in (SWORDSMAN, ogre)] == [9, 7]
    assert [total(matchup(foe, pip, armor="dr-flat").ac) for foe in (SWORDSMAN, ogre)] == [8, 8]


def test_the_helpless_are_hit_in_melee_without_a_roll():
    sleeper, strikes = sheet(person(), (conditions()["asleep"],)), sheet(person(hands=["spear"]))
    assert [strikes.matchup(name, sleeper).needs for name in ("spear", "thrown spear")] == [1, 10]
