"""Magic items, oil and holy water, against the figures of the B/X rules."""

import pytest
from lineup import (
    NEVER,
    PARTY_FIRST,
    act,
    borne,
    fight_of,
    foe,
    hero,
    log,
    mage,
    monster,
    quiet,
    rounds_left,
    strike_back,
)
from tencount.core.errors import Illegal
from tencount.core.formats.typed.items import parse_item
from tencount.core.formats.typed.lists import entries_in
from tencount.core.library import equipment
from tencount.core.model import total
from tencount.core.rules.load.schemes import weight_of


def bearing(*worn, **keys):
    return fight_of(hero(worn=list(worn), **keys))["Ann"].profile


def drunk(potion, *others, **keys):
    return act(
        fight_of(hero(belt=[f"potion of {potion}"], hands=["sword"], **keys), *others), "use Ann potion"
    )


@pytest.mark.parametrize("order", ["segments", "side"])
def test_every_power_of_every_item_lands(order):
    for item in equipment():
        for power in item.all_powers:
            table = quiet(hero(hands=[item.name]), foe(saves=NEVER), initiative=order)
            table(f'{PARTY_FIRST}; use Ann "{power.name if item.powers else item.name}"; round; round')
            assert power.effects and len(table.events("cast_effect")) == 1, (item.name, power.name)


@pytest.mark.parametrize(("tags", "d20", "bonus"), [(["undead"], 7, 3), ([], 9, 1)])
def test_a_sword_has_its_greater_bonus_against_its_special_foe(tags, d20, bonus):
    table = fight_of(hero(hands=["sword +1, +3 against undead"]), foe(tags=tags))
    matchup = table["Ann"].profile.matchup("sword", table["Orc"].profile)
    assert (matchup.needs, matchup.bonus) == (d20, bonus)


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Sword +1, +2 vs Spell Users", "sword +1, +2 against spell users"),
        ("sword +1 (+3 vs. enchanted monsters)", "sword +1, +3 against enchanted creatures"),
        ("dagger +2, +3 vs orcs, goblins, and kobolds", "dagger +2, +3 against orcs/goblins/kobolds"),
        ("sword -1, cursed", "cursed sword -1"),
        ("Sword +1, Flaming", "flaming sword +1"),
        ("potion of control undead", "potion of undead control"),
    ],
)
def test_an_item_is_typed_as_the_rules_print_it_and_as_it_is_shown(typed, title):
    assert parse_item(typed).title == title and parse_item(title) == parse_item(typed)


@pytest.mark.parametrize(("kind", "bonus"), [("harpy", 3), ("goblin", 3), ("hobgoblin", 1)])
def test_a_special_foe_may_be_a_monsters_name(kind, bonus):
    table = fight_of(hero(hands=["sword +1, +3 against harpies or goblins"]), monster(kind, count=2))
    assert table["Ann"].profile.matchup("sword", table.fight.combatants[-1].profile).bonus == bonus


def test_the_foes_of_a_sword_do_not_swallow_the_rest_of_a_list():
    typed = "dagger +2, +3 vs orcs, goblins, and kobolds, jade idol, sword +1, +3 vs undead and rope"
    assert entries_in(typed, ()) == [
        "dagger +2, +3 vs orcs, goblins, and kobolds", "jade idol", "sword +1, +3 vs undead", "rope",
    ]  # fmt: skip


def test_no_charge_is_spent_on_a_blow_unless_it_is_named():
    table = fight_of(hero(hands=["staff of striking"]))(f"{PARTY_FIRST}; attack Ann Orc")
    assert table["Ann"].plan.name == "staff of striking"


def test_a_cursed_sword_stays_in_hand_until_the_curse_is_removed():
    table = fight_of(mage("remove curse", hands=["cursed sword -1"]))
    with pytest.raises(Illegal, match="curse"):
        table("drop Ann sword")
    assert act(table, "cast Ann remove at Ann")("drop Ann sword free").items("Ann") == []


def test_oil_is_thrown_alight_and_burns_two_rounds():
    table = act(fight_of(hero(hands=["oil"])), "throw Ann Orc", "19 5")
    assert (table["Orc"].hp, table.items("Ann")) == (25, [])
    second = table("round")["Orc"].hp
    assert 17 <= second <= 24 and table("round; round")["Orc"].hp == second


def test_oil_does_nothing_to_a_creature_that_fights_with_fire():
    newt = foe(attacks=[{"name": "flame", "kinds": ["fire"]}])
    assert act(fight_of(hero(hands=["oil"]), newt), "throw Ann Orc", "19 5")("round")["Orc"].hp == 30


@pytest.mark.parametrize(("kind", "hp"), [("orc", 30), ("skeleton", 25), ("wraith", 25), ("mummy", 28)])
def test_holy_water_harms_any_undead_and_nothing_else(kind, hp):
    table = fight_of(hero(hands=["holy water"]), monster(kind, name="Foe", hp=30))
    assert act(table, "throw Ann Foe", "20 5")["Foe"].hp == hp


def test_what_is_worn_changes_the_sheet():
    assert total(bearing("gauntlets of ogre power").strikes["fist"].damage) == 3
    assert total(bearing("ring of weakness", str=18).strikes["fist"].damage) == -3
    assert bearing("girdle of giant strength").thac0 == 12
    assert bearing("boots of speed").movement == 240
    assert total(bearing("plate mail of vulnerability", dex=13).ac_melee) == 8
    assert bearing().save_needs("wands") - bearing("displacer cloak").save_needs("wands") == 2


def test_gauntlets_carry_1000_coins_more():
    table = fight_of(hero(worn=["gauntlets of ogre power"], carried=["1390 gp"]), load="coins")
    assert table["Ann"].profile.movement == 120


def test_a_full_bag_of_holding_weighs_600():
    table = fight_of(hero(carried=[{"name": "bag of holding", "contents": ["10000 gp"]}]))
    assert weight_of(table["Ann"].creature.inventory.carried[0], table.fight.rules) == 600 + 1


def test_a_ring_regenerates_1_a_round():
    assert fight_of(hero(worn=["ring of regeneration"]))("hurt Ann 9; round; round; round")["Ann"].hp == 24


def test_a_ring_turns_spells_back_while_it_has_charges():
    ring = {"name": "ring of spell turning", "charges": 1}
    table = fight_of(hero(worn=[ring]), foe(spells=["magic missile"] * 2))
    for expected in ((30, 25), (25, 25)):
        strike_back(table, "cast Orc magic at Ann", "5")
        assert (table["Ann"].hp, table["Orc"].hp) == expected


def test_a_scarab_swallows_the_finger_of_death():
    table = fight_of(hero(worn=["scarab of protection"], saves=NEVER), foe(spells=["finger of death"]))
    ann = strike_back(table, "cast Orc finger at Ann")["Ann"]
    assert (ann.status, ann.creature.inventory.worn[0].charges) == ("standing", 6)


def test_a_potion_lasts_1d6_plus_6_turns_and_two_sicken():
    table = drunk("invulnerability")
    assert 420 <= rounds_left(table, "Ann") <= 720 and total(table["Ann"].profile.ac_melee) == 7
    act(table("gain Ann potion of speed"), "use Ann potion")
    assert (borne(table, "Ann"), rounds_left(table, "Ann")) == (["sick"], 1 + 180)


@pytest.mark.parametrize(("level", "as_level"), [(3, 6), (4, 6), (8, 9), (11, 11)])
def test_heroism_by_level(level, as_level):
    assert drunk("heroism", level=level)["Ann"].profile.creature.level == as_level


def test_giant_strength_doubles_damage():
    assert act(drunk("giant strength"), "attack Ann Orc", "19 5")["Orc"].hp == 20


def test_gaseous_form_has_ac_minus_2_and_is_past_plain_weapons():
    table = strike_back(drunk("gaseous form", worn=["plate mail"]), "attack Orc Ann", "20 5")
    assert (total(table["Ann"].profile.ac_melee), table["Ann"].hp) == (-2, 30)


def test_a_potion_controls_3d6_hit_dice_of_undead():
    table = fight_of(hero(belt=["potion of undead control"]), monster("zombie", count=5))
    assert len(act(table, "use Ann potion", "7").fight.standing[0]) == 1 + 3


def test_a_staff_heals_each_person_once_a_day():
    table = fight_of(hero(hands=["staff of healing"]))("hurt Ann 20; round")
    for _ in range(2):
        assert act(table, "use Ann staff at Ann", "7")["Ann"].hp == 17


def test_a_staff_of_power_casts_8d6_by_name_and_strikes_for_a_charge():
    table = fight_of(hero(hands=["staff of power"]), foe(hp=99, saves=NEVER))
    with pytest.raises(Illegal, match="Name one power"):
        table("use Ann staff")
    act(table, 'use Ann "lightning bolt"', "48")
    for rolled in ("1", "19 12"):
        table(f"{PARTY_FIRST}; attack Ann Orc with charged; goto 1; roll Ann {rolled}; round")
    assert (table["Orc"].hp, table["Ann"].creature.inventory.hands[0].charges) == (39, 18)


def test_a_horn_deals_its_damage_whatever_the_save_and_once_a_turn():
    table = act(
        fight_of(hero(hands=["horn of blasting"]), foe(saves=dict.fromkeys(NEVER, 1))), "use Ann horn", "8"
    )
    assert (table["Orc"].hp, borne(table, "Orc")) == (22, [])
    with pytest.raises(Illegal, match="until round 61"):
        table("use Ann horn")


def test_a_wand_works_once_a_round_however_much_time_is_left():
    table = quiet(hero(hands=["wand of magic missiles"]))("init all 1; set Ann pi 10; use Ann wand; goto 7")
    with pytest.raises(Illegal, match="until round 2"):
        table("use Ann wand")


def test_a_wish_is_the_dms_and_spends_a_charge():
    table = act(fight_of(hero(worn=["ring of wishes"])), "use Ann ring")
    assert "exact words" in log(table) and table["Ann"].creature.inventory.worn[0].charges == 1


def test_a_displacer_cloak_is_2_against_melee_alone():
    table = fight_of(hero(worn=["displacer cloak"]), foe(hands=["dagger"]))
    matchups = [
        table["Orc"].profile.matchup(name, table["Ann"].profile) for name in ("dagger", "thrown dagger")
    ]
    assert [matchup.needs for matchup in matchups] == [12, 10]


def test_a_scroll_of_protection_bars_the_undead_for_6_turns():
    table = act(
        fight_of(hero(belt=["scroll of protection from undead"]), foe(tags=["undead"])), "use Ann scroll"
    )
    assert (rounds_left(table, "Ann"), strike_back(table, "attack Orc Ann", "20 5")["Ann"].hp) == (360, 30)


def test_a_sword_drains_a_hit_die_for_a_charge():
    table = fight_of(hero(hands=["sword of energy drain"]), foe(hit_dice="4"))
    act(table, "attack Ann Orc with draining", "19 2")
    assert (table["Orc"].creature.hit_dice, table["Ann"].creature.inventory.hands[0].charges) == ("3", 5)


def test_a_dwarven_thrower_returns():
    table = act(fight_of(hero(kind="dwarf", hands=["dwarven thrower"])), "throw Ann Orc", "19 5")
    assert (table["Orc"].hp, table.items("Ann")) == (25, ["dwarven thrower +3"])


def test_whoever_has_spells_is_a_spell_user():
    table = fight_of(hero(hands=["sword +1, +2 against spell users"]), foe(spells=["sleep"]))
    assert table["Ann"].profile.matchup("sword", table["Orc"].profile).bonus == 2
