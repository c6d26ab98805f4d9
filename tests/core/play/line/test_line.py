"""Ranks, reach, ranges, areas and moves, against B/X and docs/distance.md."""

import pytest
from lined import ANN, MAGE, ORC, orcs, places, table, who
from table import Table
from tencount.core.campaign.campaign import Campaign
from tencount.core.errors import Refusal
from tencount.core.model import Encounter
from tencount.core.play.fight import targeting
from tencount.core.play.table import planning
from tencount.core.play.table.options import options

ARCHER = who("Ann", hands='["short bow"]', belt='["20 arrows", "sword"]')
THIEF = who("Wren", "thief", hands='["sword"]')


def offered(t, name):
    return [o.plan.action.label(o.plan) for o in options(t.fight, [t[name].id]) if not o.obstacle]


def needs(t, attacker, strike, target):
    return targeting.matchup(t.fight, t[attacker], strike, t[target]).needs


def test_a_file_with_no_distance_has_no_line():
    t = Table('[rules]\nsuggest = "none"\n' + ANN + ORC)("init all 6; attack Ann Foe; goto 2; hit Ann 3")
    assert (t.fight.line, t["Foe"].hp) == (False, 37)
    with pytest.raises(Refusal, match="no distances"):
        t("run Ann")


def test_positions_none_takes_the_line_away():
    t = table(60, ANN + ORC, positions="none")("init all 6; attack Ann Foe; goto 2; hit Ann 3")
    assert t["Foe"].hp == 37


def test_an_encounter_of_a_campaign_starts_at_30_feet():
    campaign = Campaign.in_memory()
    campaign.start(Encounter("Empty"))
    campaign.enter("add 2 orc")
    assert [c.at for c in campaign.fight.combatants] == [30, 30]


def test_dice_give_the_distance():
    starts = {table('"2d6x10"', ANN + ORC, seed=seed)["Foe"].at for seed in range(12)}
    assert len(starts) > 3 and starts <= set(range(20, 121, 10))


@pytest.mark.parametrize("distance", ['"far"', "-5", '"1d6-9"'])
def test_a_bad_distance_is_refused(distance):
    with pytest.raises(Refusal, match="line 3"):
        table(distance, ANN + ORC)


def test_the_armored_stand_before_shooters_and_casters():
    party = MAGE + who("Pip", hands='["sling"]') + ANN + who("Bo", worn='["plate mail"]', hands='["mace"]')
    assert places(table(30, party + ORC)) == {"Mage": -10, "Pip": -5, "Ann": 0, "Bo": 0, "Foe": 30}
    assert places(table(30, party + ORC, width=1)) == {"Mage": -15, "Pip": -10, "Ann": -5, "Bo": 0, "Foe": 30}


def test_a_large_creature_fills_a_passage_and_a_giant_still_fits():
    foes = '[[foes]]\nmonster = "ogre"\ncount = 2\n[[foes]]\nmonster = "hill giant"\n' + orcs(3)
    assert list(places(table(30, ANN + foes, width=2)).values()) == [0, 30, 35, 40, 45, 45, 50]


def test_foes_can_start_behind_the_party():
    t = table(30, ANN + orcs(3) + "at = -20\n", width=2)
    assert list(places(t).values()) == [0, -20, -20, -25]
    assert list(places(t("engage")).values()) == [0, -5, -5, -10]


def test_two_who_walk_toward_each_other_share_the_gap():
    t = table(35, ANN + "movement = 60\n" + ORC)("init all 1; run Ann; run Foe; round")
    assert places(t) == {"Ann": 10, "Foe": 15}


def test_an_order_stands_until_the_blow_is_struck():
    t = table(85, ANN + ORC)("attack Ann Foe; init all 6; round; init all 6; round; init all 6; round")
    assert (t.now, t["Ann"].at) == ((3, 2), 80)
    t("miss Ann; round; init all 6")
    assert t["Ann"].plan is None


def test_a_short_move_and_the_blow_come_in_one_round():
    t = table(13, ANN + ORC)("init all 1; set Ann pi 9; attack Ann Foe; round")
    assert (t.now, t["Ann"].at) == ((1, 3), 8)


def test_under_side_initiative_anyone_moves_and_then_attacks():
    t = table(45, ANN + ORC, initiative="side")(
        "init party 4; init foes 3; attack Ann Foe; goto 8; hit Ann 5"
    )
    assert (t.now, t["Ann"].at, t["Foe"].hp) == ((1, 8), 40, 35)


def test_under_side_initiative_a_move_and_a_shot_go_together_in_either_order():
    for script in ("move Ann 20'; attack Ann Foe", "attack Ann Foe; move Ann 20'"):
        t = table(60, ARCHER + ORC, initiative="side")(f"init party 4; init foes 1; {script}; round")
        assert (t.now, t["Ann"].at, t["Ann"].plan.name) == ((1, 8), 20, "short bow")


@pytest.mark.parametrize(("feet", "d20"), [(10, 12), (50, 12), (51, 13), (100, 13), (101, 14), (150, 14)])
def test_missile_ranges(feet, d20):
    assert needs(table(feet, ARCHER + ORC), "Ann", "short bow", "Foe") == d20


def test_no_shot_beyond_long_range_or_in_melee():
    assert table(151, ARCHER + ORC)("init all 6; attack Ann Foe")["Ann"].plan.feet == 1
    with pytest.raises(Refusal, match="within 5'"):
        table(5, ARCHER + ORC)("init all 6; attack Ann Foe with short bow")


def test_a_shot_is_lost_when_the_enemy_arrives_first():
    t = table(9, ARCHER + ORC)("init all 6; attack Ann Foe; move Foe 4'; round")
    assert not t.events("attack") and t.events("no_target")


def test_spears_reach_from_the_second_rank_only_by_the_house_rule():
    party = ANN + "rank = 1\n" + who("Bo", hands='["spear"]', rank=2) + orcs(2)
    for second_rank in (False, True):
        t = table(5, party, width=1, second_rank=second_rank)
        reached = [c.name for c in targeting.open_targets(t.fight, t["Bo"], "spear")]
        assert reached == (["Orc 1"] if second_rank else [])
        assert not targeting.can_strike(t.fight, t["Ann"], "sword", t["Orc 2"])


def test_the_next_rank_steps_up_as_the_round_ends():
    t = table(5, ANN + orcs(6), width=2)("init all 1; hurt o1 50; goto 1")
    assert t["Orc 3"].at == 10
    assert list(places(t("round")).values()) == [0, 5, 5, 5, 10, 10, 15]


def test_those_a_pace_behind_the_front_do_not_keep_each_other_out_of_it():
    t = table(5, ANN + who("Bo", at=-4) + who("Cy", at=-4) + ORC, width=2)
    assert places(t("init all 1; attack Bo Foe; attack Cy Foe; round")) == {
        "Ann": 0,
        "Bo": 0,
        "Cy": -4,
        "Foe": 5,
    }


def test_nobody_is_sent_through_a_line_that_holds():
    with pytest.raises(Refusal, match="Ann is in the way"):
        table(5, ANN + MAGE + ORC, width=2)("attack Foe Mage")


def test_in_the_open_the_fourth_attacker_goes_round():
    t = table(5, ANN + MAGE + orcs(4))("init all 6; attack o4 Mage; round")
    assert t["Orc 4"].at == 0
    with pytest.raises(Refusal, match="in the way"):
        t("attack o3 Mage")


def test_fliers_pass_over_and_sleepers_are_passed():
    for line in ("fly Foe", "condition Ann asleep"):
        t = table(5, ANN + MAGE + ORC, width=1)(f"{line}; init; attack Foe Mage; round")
        assert t["Foe"].at == 0


def test_a_withdrawal_keeps_the_shield_and_a_retreat_does_not():
    t = table(5, who("Ann", hands='["sword", "shield +1"]') + ORC)("init all 6; set Ann pi 10")
    assert needs(t("move Ann 20' back"), "Foe", "sword", "Ann") == 12
    assert needs(t("move Ann 21' back"), "Foe", "sword", "Ann") == 8
    with pytest.raises(Refusal, match="retreated"):
        t("goto 3; place Ann 0; attack Ann Foe with shield")


def test_a_backstab_has_four_to_hit_and_doubles_the_damage():
    t = table(5, THIEF + ORC)("init Wren 6")
    assert "backstab" not in offered(t, "Wren")
    assert "backstab" in offered(t("surprise Foe"), "Wren")
    assert t("backstab Wren Foe; goto 2; roll Wren 9 5")["Foe"].hp == 30
    with pytest.raises(Refusal, match="takes a thief"):
        table(5, ANN + ORC)("backstab Ann Foe")


def test_a_charge_is_offered_when_there_is_time_for_it_and_a_brace_until_melee():
    t = table(15, who("Ann", hands='["spear"]') + ORC)
    assert not any(label.startswith("charge") for label in offered(t("init all 5"), "Foe"))
    assert "charge 10'" in offered(t("init all 6"), "Foe")
    t("brace Ann; charge Foe at Ann; goto 4")
    assert t["Foe"].at == 5 and "brace" not in offered(t, "Ann")


def test_casters_and_shooters_are_never_sent_in():
    cleric = who("Cy", "cleric", level=2, worn='["chain mail"]', hands='["mace"]', spells='["light"]')
    t = table(60, ANN + MAGE + cleric + ARCHER.replace("Ann", "Bo") + ORC, suggest="all")("init all 6")
    plans = {c.name: c.plan and c.plan.name for c in t.fight.standing[0]}
    assert plans == {"Ann": "advance 40'", "Mage": None, "Cy": None, "Bo": "short bow"}
    assert t("stay Ann; wait Bo; wait Foe; round; init all 6")["Ann"].plan is None


def test_a_shooter_in_melee_draws_a_weapon():
    assert table(5, ARCHER + ORC, suggest="all")("init all 6")["Ann"].plan.kind == "gear"


def bolt(area, length, breadth, feet=240):
    power = (
        f'name = "zap", aim = "foes", range = {feet}, area = "{area}", length = {length}, breadth = {breadth}'
    )
    return who("Mage", "magic-user", spells=f'[{{ {power}, damage = "1" }}]')


def caught(t):
    plan = t["Mage"].plan
    return sorted(c.name for c in t.fight.chosen(plan.action.targets(t.fight, t["Mage"], plan)))


def test_a_line_takes_one_of_each_rank():
    t = table(30, bolt("line", 10, 5) + orcs(8), width=2)("cast Mage zap at o2")
    assert caught(t) == ["Orc 2", "Orc 3", "Orc 5"]


def test_an_area_takes_friends_unless_it_is_left_to_place_itself():
    t = table(5, ANN + bolt("burst", 10, 0) + orcs(4), width=2)
    assert caught(t("cast Mage zap at o1")) == ["Ann", "Orc 1", "Orc 2", "Orc 3", "Orc 4"]
    assert caught(t("cast Mage zap")) == ["Orc 1", "Orc 2", "Orc 3", "Orc 4"]
    assert caught(t("cast Mage zap at o1 o4")) == ["Orc 1", "Orc 4"]
    t.campaign.play(lambda fight: planning.tick(fight, t["Mage"].id, [t["Orc 2"].id]))
    assert caught(t) == ["Orc 2"]


def test_a_cone_starts_at_its_user():
    t = table(20, ANN + bolt("cone", 30, 30, feet=0) + orcs(6), width=2)("cast Mage zap at o1")
    assert caught(t) == ["Ann", "Orc 1", "Orc 2", "Orc 3", "Orc 4"]


def test_a_spell_out_of_range_is_refused():
    with pytest.raises(Refusal, match="61' away: zap reaches 60'"):
        table(61, bolt("burst", 10, 0, feet=60) + ORC)("cast Mage zap at Foe")


def test_the_dice_of_surprise_are_not_taken_for_the_numbers_of_ten_orcs():
    assert table(60, ANN + orcs(10))("surprise 5 1")["Orc 1"].profile.bears("surprised")
