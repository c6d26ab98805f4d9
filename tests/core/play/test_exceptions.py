"""The small print of monsters, spells and items, with the figures of the B/X rules."""

import pytest
from lineup import (
    ALWAYS,
    FOES_FIRST,
    NEVER,
    PARTY_FIRST,
    Delve,
    act,
    borne,
    cast,
    fight_of,
    foe,
    hero,
    log,
    mage,
    monster,
    quiet,
    strike_back,
    toml,
)
from table import Table
from tencount.core.dice import parse_dice
from tencount.core.errors import Illegal
from tencount.core.library.bestiary import find_monster
from tencount.core.model import Condition, total
from tencount.core.play.fight import targeting
from tencount.core.play.fight.actions import routines
from tencount.core.play.fight.conditions import impose, timed
from tencount.core.play.fight.powers import uses
from tencount.core.rules.ranges import ranges_of


def against(kind, *party, **keys):
    return fight_of(*(party or [hero(hp=200, saves=NEVER)]), monster(kind, name="Foe", **keys))


def pass_rounds(table, rounds):
    return table(";".join([f"{FOES_FIRST}; round"] * rounds))


@pytest.mark.parametrize(
    ("kind", "count"), [("harpy", 1), ("nixie", 10), ("devil swine", 1), ("vampire (7 HD)", 6)]
)
def test_a_charm_is_used_unprompted_on_one_who_has_no_spells(kind, count):
    table = fight_of(hero(hp=900, level=30, saves=NEVER), monster(kind, count=count), suggest="foes")
    assert "charmed" in borne(pass_rounds(table, 1), "Ann")


def test_a_mummys_terror_ends_when_it_attacks():
    table = strike_back(against("mummy"), "use Foe terror")
    assert borne(table, "Ann") == ["terrified"]
    assert borne(strike_back(table, "attack Foe Ann", "1"), "Ann") == []


def test_a_bull_sharks_ram_is_saved_against_as_paralysis():
    table = against("bull shark", hero(saves=ALWAYS | {"paralysis": 30}))
    assert borne(strike_back(table, "attack Foe Ann with ram", "20"), "Ann") == ["stunned"]


def test_a_bronze_golems_fist_burns_for_1d10_more():
    assert 1 <= 200 - 10 - strike_back(against("bronze golem"), "attack Foe Ann", "20 10")["Ann"].hp <= 10


def test_a_cyclops_throws_200_feet():
    assert ranges_of(find_monster("cyclops").attacks[1])[2] == 200


def test_the_swallowed_are_bitten_no_more():
    table = against("caecilia", hero(hp=200), hero("Bo"))
    strike_back(table, "attack Foe Ann", "20 1")
    assert [c.name for c in targeting.open_targets(table.fight, table["Foe"])] == ["Bo"]


def test_a_vampire_bats_feeding_does_not_prolong_the_sleep():
    table = against("giant vampire bat")("condition Ann asleep 2")
    assert strike_back(table, "attack Foe Ann")["Ann"].hp < 200
    assert "unconsciousness" not in log(table)


def test_a_chameleons_tail_costs_only_that_round():
    table = against("horned chameleon")(
        f"{FOES_FIRST}; attack Foe Ann with tail; roll Foe 20; wait Foe; round"
    )
    assert "Ann: knocked down" in log(table)
    assert borne(table, "Ann") == []


def test_a_pixie_cannot_be_attacked_in_the_round_of_its_first_blow():
    table = against("pixie")(f"{FOES_FIRST}; attack Foe Ann; roll Foe 1; goto 2")
    assert not targeting.open_targets(table.fight, table["Ann"])
    assert targeting.open_targets(table("round").fight, table["Ann"])


def test_a_dozing_dragon_is_attacked_at_plus_2_for_one_round():
    table = against("red dragon", hero(level=9))

    def needs():
        return targeting.matchup(table.fight, table["Ann"], "fist", table["Foe"]).needs

    awake = needs()
    table("condition Foe dozing")
    assert needs() == awake - 2
    assert borne(pass_rounds(table, 1), "Foe") == []


def test_silence_stills_a_harpy_and_shields_her_hearer():
    with pytest.raises(Illegal, match="in silence"):
        against("harpy")(f"condition Foe silenced; {FOES_FIRST}; use Foe song")
    table = strike_back(against("harpy")("condition Ann silenced"), "use Foe song")
    assert borne(table, "Ann") == ["silenced"]


def test_silence_confounds_those_who_go_by_echoes():
    table = against("giant shrew")
    before = targeting.matchup(table.fight, table["Foe"], "bite", table["Ann"]).needs
    table("condition Foe silenced")
    assert targeting.matchup(table.fight, table["Foe"], "bite", table["Ann"]).needs == before + 4
    assert total(targeting.matchup(table.fight, table["Ann"], "fist", table["Foe"]).ac) == 8
    assert "Foe: blinded" in log(pass_rounds(against("giant bat")("condition Foe silenced"), 1))


def test_the_blind_meet_no_gaze():
    assert borne(pass_rounds(against("medusa")("condition Ann blinded"), 1), "Ann") == ["blinded"]


@pytest.mark.parametrize(
    ("kind", "damage"), [("bugbear", "1d8+1"), ("minotaur", "1d8+2"), ("kobold", "1d8-1")]
)
def test_a_monsters_strength_goes_with_the_weapon_that_it_is_given(kind, damage):
    assert against(kind, hands=["sword"])["Foe"].profile.strikes["sword"].damage_text == damage


@pytest.mark.parametrize("kind", ["sprite", "dryad"])
def test_those_who_fight_by_magic_alone_do_not_punch(kind):
    assert not against(kind)["Foe"].profile.strikes


def test_wolfsbane_routs_a_werewolf():
    table = against("werewolf", hero(hands=["wolfsbane"]), saves=NEVER)
    assert act(table, "attack Ann Foe with wolfsbane", "20")["Foe"].status == "fled"


@pytest.mark.parametrize(
    ("spell", "kind", "taken"),
    [
        ("sleep", "dire wolf", True),
        ("sleep", "giant weasel", False),
        ("death spell", "griffon", True),
        ("death spell", "djinni", False),
        ("death spell", "green slime", False),
        ("disintegrate", "black pudding", False),
        ("disintegrate", "mummy", True),
    ],
)
def test_whom_a_spell_can_take(spell, kind, taken):
    victim = cast(spell, monster(kind, name="Foe", saves=NEVER), at="Foe", level=12)["Foe"]
    assert (victim.profile.helpless or victim.status == "dead") == taken


def test_the_frightened_run():
    assert cast("cause fear", foe(saves=NEVER), kind="cleric")["Orc"].status == "fled"


@pytest.mark.parametrize(
    ("kind", "blow", "spell"),
    [("oil beetle", '"oil spray"', "cure light wounds"), ("giant centipede", "bite", "neutralize poison")],
)
def test_a_cure_undoes_what_the_bite_left(kind, blow, spell):
    table = against(kind, mage(spell, kind="cleric"), hero("Bo", saves=NEVER))
    table(f"{FOES_FIRST}; attack Foe Bo with {blow}; roll Foe 20; wait Foe; round")
    assert borne(table, "Bo")
    assert not borne(act(table, f'cast Ann "{spell}" at Bo'), "Bo")


def test_a_flaming_sword_cuts_a_fire_giant():
    table = against("fire giant", hero(hands=["flaming sword"]), hp=40)
    assert act(table, "attack Ann Foe", "20 6")["Foe"].hp == 34


def test_a_wood_golem_takes_one_more_on_the_die_of_a_flaming_sword():
    table = against("wood golem", hero(hands=["flaming sword"]), hp=40)
    assert act(table, "attack Ann Foe", "20 6")["Foe"].hp == 33


def test_fire_resistance_takes_nothing_off_a_die_that_shows_1():
    faces = iter([1, 1, 6, 4])
    rolled, ones = parse_dice("4d6").roll_counting_ones(lambda: (next(faces) - 0.5) / 6)
    traits = fight_of(hero(worn=["ring of fire resistance"]))["Ann"].profile.traits
    assert traits.lessened(rolled, ("fire", "magic"), 4, ones) == 1 + 1 + 5 + 3


def test_fire_resistance_lessens_each_die_of_a_blow():
    table = against("rock living statue", hero(worn=["ring of fire resistance"]))
    assert table(f"{FOES_FIRST}; attack Foe Ann; roll Foe 20 9; roll Foe 1; round")["Ann"].hp == 30 - 7


def test_fire_leaves_the_wearer_of_a_ring_of_regeneration_down_like_anyone():
    table = against("rock living statue", hero(hp=2, worn=["ring of regeneration"]))
    assert table(f"{FOES_FIRST}; attack Foe Ann; roll Foe 20 9; roll Foe 1; round")["Ann"].status == "down"


@pytest.mark.parametrize(("dice", "left"), [("20; 5", 25), ("2", 30)])
def test_a_touch_takes_the_players_d20_and_then_her_damage(dice, left):
    table = fight_of(mage("cause light wounds", kind="cleric"))
    table(f'{PARTY_FIRST}; cast Ann "cause light wounds" at Orc; {dice}')
    assert table["Ann"].plan is None
    assert table("round")["Orc"].hp == left


def test_a_sword_charms_three_times_a_week():
    delve = Delve(party=(hero(hands=["sword of charm person"]),), rations=False, initiative="side")
    charm = delve["Ann"].creature.inventory.hands[0].spell
    delve("add orc")
    act(delve, "use Ann sword at orc")("remove orc; rest; pass 5 days")
    assert uses.left(delve["Ann"].creature, charm) == 2
    assert uses.left(delve("pass 2 days")["Ann"].creature, charm) == 3


@pytest.mark.parametrize(
    ("kind", "weapon", "usable"),
    [
        ("purple worm", "sword", True),
        ("purple worm", "mace", False),
        ("caecilia", "sword", False),
        ("caecilia", "dagger", True),
    ],
)
def test_what_can_be_wielded_in_a_belly(kind, weapon, usable):
    table = against(kind, hero(hp=200, hands=[weapon]))
    table(f"{FOES_FIRST}; attack Foe Ann with bite; roll Foe 20 1; wait Foe; round")
    assert bool(table["Ann"].profile.strikes[weapon].blocked) != usable


def test_a_draft_horse_bolts_when_struck():
    assert act(against("draft horse", hp=20), "attack Ann Foe", "20 1")["Foe"].status == "fled"


def test_a_dragon_casts_no_spell_before_its_first_breath():
    dragon = monster("green dragon", spells=["magic missile"])
    table = Table(toml(hero(hp=900), dragon, distance=100), initiative="side", suggest="foes")
    pass_rounds(table, 4)
    assert next(e.text for e in table.campaign.events if e.kind == "cast_effect").startswith(
        "Green Dragon's breath"
    )


def swordsman(**keys):
    return hero(hp=200, hands=["sword"], **keys)


def test_a_dragon_is_subdued_with_its_hit_points_and_so_its_breath_whole():
    table = against("red dragon", swordsman(), hp=12)("condition Ann subduing")
    act(table, "attack Ann Foe", "20 8")
    assert (table["Foe"].hp, table["Foe"].status) == (12, "standing")
    assert "to subdue (8 of 12)" in log(table)
    act(table, "attack Ann Foe", "20 4")
    assert (table["Foe"].hp, table["Foe"].status) == (12, "surrendered")


def test_a_beast_cannot_be_subdued():
    table = against("rhinoceros", swordsman(), hp=12)("condition Ann subduing")
    assert act(table, "attack Ann Foe", "20 8")["Foe"].hp == 4


def test_a_hellhound_finds_the_invisible_three_rounds_in_four():
    table = fight_of(hero(hp=999, saves=ALWAYS), monster("hellhound (3 HD)"), suggest="foes")
    told = log(pass_rounds(table("condition Ann invisible"), 60))
    found = told.count("finds the invisible")
    assert 36 <= found <= 54
    assert told.count("with bite") + told.count("breath takes effect") == found


@pytest.mark.parametrize("kind", ["rat", "giant rat"])
@pytest.mark.parametrize(("weapon", "status"), [("torch", "fled"), ("sword", "standing")])
def test_rats_flee_from_fire(kind, weapon, status):
    table = act(against(kind, hero(hands=[weapon])), "attack Ann Foe", "1")
    assert table["Foe"].status == status


@pytest.mark.parametrize("kind", ["medusa", "basilisk"])
@pytest.mark.parametrize(("guard", "left"), [("using a mirror", ["petrified"]), ("averting eyes", [])])
def test_a_gazer_is_petrified_by_its_own_reflection(kind, guard, left):
    table = pass_rounds(against(kind)(f'condition Ann "{guard}"'), 20)
    assert (borne(table, "Foe"), borne(table, "Ann")) == (left, [guard])
    assert ("fails to save against own reflection" in log(table)) == bool(left)


def test_a_sturgeons_belly_has_ac_7():
    table = strike_back(against("giant sturgeon", swordsman(saves=ALWAYS)), "attack Foe Ann", "18 2")
    assert total(targeting.matchup(table.fight, table["Ann"], "sword", table["Foe"]).ac) == 7


def test_a_tyrannosaurus_attacks_the_largest_first():
    table = against("tyrannosaurus rex", hero(), ("party", {"monster": "mule", "name": "Mule"}))
    assert targeting.opposite(table.fight, table["Foe"]).name == "Mule"


def test_a_grasped_rockfish_hits_without_a_roll():
    table = against("giant rockfish")("condition Ann grasping")
    assert targeting.matchup(table.fight, table["Foe"], "spine", table["Ann"]).needs == 1


def test_a_treants_trees_move_30_feet():
    table = strike_back(against("treant"), "use Foe animate trees")
    assert [c.creature.speed for c in table.fight.combatants if c.summoned] == [30, 30]


def test_turned_undead_flee():
    table = act(against("skeleton", hero(kind="cleric")), "turn Ann", "7")
    assert (table["Foe"].status, borne(table, "Foe")) == ("fled", [])


@pytest.mark.parametrize(("distance", "left"), [(5, []), (30, ["blessed"])])
def test_bless_is_only_for_those_not_yet_in_melee(distance, left):
    text = toml(mage("bless", kind="cleric"), foe(), distance=distance)
    table = Table(text, 1, initiative="side", suggest="none")
    assert borne(table(f"{PARTY_FIRST}; cast Ann bless at Ann; round"), "Ann") == left


def test_a_round_pulls_out_a_bees_stinger():
    table = fight_of(hero(saves=ALWAYS), monster("killer bee", name="Foe"), foe())
    assert borne(strike_back(table, "attack Foe Ann", "20"), "Ann") == ["stung"]
    assert borne(act(table, "use Ann end stung"), "Ann") == []


@pytest.mark.parametrize(("rounds", "least", "most"), [(62, 0, 0), (60, 8, 24)])
def test_a_cure_fails_one_time_in_four_once_a_sea_snakes_venom_is_felt(rounds, least, most):
    venom, failed = find_monster("sea snake").attacks[0].rider.effects[0].condition, 0
    for seed in range(60):
        table = fight_of(mage("neutralize poison", kind="cleric"), foe(), seed=seed)
        impose(table.fight, table["Ann"], timed(table.fight, venom, rounds))
        failed += borne(act(table, 'cast Ann "neutralize poison" at Ann'), "Ann") == ["poisoned"]
    assert least <= failed <= most


def test_eight_piranhas_attack_one_target():
    table = fight_of(hero(hp=900), monster("giant piranha", count=12), suggest="foes")
    assert log(pass_rounds(table, 2)).count("with bite") == 2 * 8


@pytest.mark.parametrize(
    ("limb", "dealt", "is_lost"),
    [("small", 5, False), ("small", 6, True), ("large", 9, False), ("large", 10, True)],
)
def test_a_squids_tentacle_is_severed_by_6_or_10(limb, dealt, is_lost):
    table = against("giant squid", swordsman(), hp=40)
    grip = Condition("constricted", grip=f"{limb} tentacle", source=table["Foe"].id)
    impose(table.fight, table["Ann"], grip)
    act(table, "attack Ann Foe", f"20 {dealt}")
    blows = routines.open_blows(table.fight, table["Foe"], "beak")
    assert len(blows) == 10
    assert (borne(table, "Foe"), borne(table, "Ann")) == (
        ([f"lost a {limb} tentacle"], []) if is_lost else ([], ["constricted"])
    )


@pytest.mark.parametrize(
    ("kind", "feet", "places"), [("giant toad", 15, [10, 15]), ("robber fly", 30, [0, 5])]
)
def test_a_tongue_drags_and_a_leap_closes(kind, feet, places):
    text = toml(hero(kind="dwarf"), monster(kind, name="Foe"), distance=feet)
    table = strike_back(Table(text, 1, initiative="side", suggest="none"), "attack Foe Ann", "19 2")
    assert ([c.at for c in table.fight.combatants], table["Ann"].hp) == (places, 28)


def test_a_toads_tongue_takes_nobody_larger_than_a_dwarf():
    table = Table(toml(hero(), monster("giant toad", name="Foe"), distance=15), 1)
    assert not targeting.can_strike(table.fight, table["Foe"], "bite", table["Ann"])


@pytest.mark.parametrize("kind", ["rhinoceros", "woolly rhinoceros"])
@pytest.mark.parametrize(("charge", "attacks"), [(True, 2), (False, 1)])
def test_a_rhinoceros_charges_all_in_its_path(kind, charge, attacks):
    table = against(kind, hero(hp=200), hero("Bo", hp=200))("condition Bo asleep")
    strike_back(table("charge Foe") if charge else table, "attack Foe Ann with horn", "20 4")
    assert len(table.events("attack")) == attacks
    assert table["Ann"].hp == 200 - 4 * attacks
    assert (table["Bo"].hp < 200, log(table).count("doubled")) == ((True, 2) if charge else (False, 0))


def test_a_rhinoceros_runs_down_the_ranks_behind_its_target():
    party = [hero(name, hp=200) for name in ("Ann", "Bo", "Cy")]
    table = Table(
        toml(*party, monster("rhinoceros", name="Foe"), distance=60), 1, suggest="foes", morale=False
    )
    table["Bo"].at, table["Cy"].at = table["Ann"].at - 20, table["Ann"].at - 60
    while not table.events("attack"):
        table("wait party; round")
    assert ("Ann with horn" in log(table), "Bo with horn" in log(table)) == (True, True)
    assert "Cy with" not in log(table)


@pytest.mark.parametrize(
    ("weapon", "charging", "dealt"), [("lance", 1, 10), ("lance", 0, 5), ("sword", 1, 5)]
)
def test_a_lance_deals_double_in_a_charge(weapon, charging, dealt):
    table = fight_of(hero(hands=[weapon]), foe())
    if charging:
        table("charge Ann")
    assert act(table, "attack Ann Orc", "20 5")["Orc"].hp == 30 - dealt


def test_a_war_horse_cannot_attack_when_charging():
    assert strike_back(against("war horse"), "attack Foe Ann", "20 3")["Ann"].hp <= 197
    with pytest.raises(Illegal, match="charging"):
        against("war horse")(f"charge Foe; {FOES_FIRST}; attack Foe Ann")


@pytest.mark.parametrize("settings", [{"initiative": "side"}, {"routines": "whole"}, {"routines": "single"}])
def test_a_rattlers_second_bite_comes_at_the_end_of_the_round(settings):
    table = quiet(
        hero(hp=200, saves=ALWAYS), monster("giant rattler", name="Foe"), suggest="foes", **settings
    )
    first, second = table("init party 1; init foes 6; wait Ann; round").events("attack")
    assert first[1] > 1
    assert second == (1, 1, "Foe")


def test_a_rattler_that_falls_has_no_second_bite():
    table = against("giant rattler")(f"{FOES_FIRST}; attack Foe Ann; roll Foe 1; hurt Foe 99; round")
    assert len(table.events("attack")) == 1


@pytest.mark.parametrize(("kind", "armor"), [("black pudding", "chain mail"), ("grey ooze", "chain mail +1")])
@pytest.mark.parametrize("hp", [2000, 1])
def test_armor_dissolves_in_a_turn(kind, armor, hp):
    table = strike_back(against(kind, hero(hp=hp, worn=[armor]), hero("Bo")), "attack Foe Ann", "20 3")
    assert pass_rounds(table, 59)["Ann"].creature.inventory.worn
    assert not pass_rounds(table, 1)["Ann"].creature.inventory.worn


def test_a_puddings_second_hit_does_not_put_off_the_loss():
    table = against("black pudding", hero(hp=200, worn=["chain mail"]))
    ends = strike_back(table, "attack Foe Ann", "20 3")["Ann"].conditions[0].ends
    assert [c.ends for c in strike_back(table, "attack Foe Ann", "20 3")["Ann"].conditions] == [ends]


def test_a_pudding_spares_leather_and_a_dead_one_eats_nothing():
    table = against("black pudding", hero(worn=["leather armor"]), hero("Bo", worn=["chain mail"]))
    strike_back(strike_back(table, "attack Foe Ann", "20 3"), "attack Foe Bo", "20 3")
    assert (borne(table, "Ann"), borne(table, "Bo")) == ([], ["armor dissolving"])
    assert borne(table("kill Foe; round"), "Bo") == []
    assert table["Bo"].creature.inventory.worn
