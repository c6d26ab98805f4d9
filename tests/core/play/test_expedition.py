"""The time between fights."""

import random
from functools import partial

import pytest
from table import QUIET, Table
from tencount.core.campaign.campaign import Campaign
from tencount.core.campaign.levels import parse_table, table_text, with_table
from tencount.core.describe.fights import borne
from tencount.core.errors import Refusal
from tencount.core.formats.encounter.file import parse_encounter, write_encounter
from tencount.core.library import find_monster
from tencount.core.library.skills import skills_of
from tencount.core.model import Abilities, Condition, Creature, Encounter, Entry, Inventory, Item
from tencount.core.play.clock import A_TURN, day_and_time
from tencount.core.play.expedition import lights, party, wandering
from tencount.core.play.fight.records import FOES, PARTY
from tencount.core.play.fight.snapshot import saved
from tencount.core.play.table import rulings

PEOPLE = """
[[party]]
name = "Ann"
class = "fighter"
hp = 30
worn = ["plate mail"]
hands = ["sword", "shield"]
backpack = ["6 torches", "2 iron rations", "1 standard ration"]
[[party]]
name = "Bo"
class = "cleric"
level = 4
hp = 20
spells = ["cure light wounds"]
backpack = ["lantern", "2 oil"]
"""
ORC = '[[foes]]\nmonster = "orc"\nhp = 5\n'
REGENERATES = 'traits = [{ has = "regeneration", amount = 1, dice = "2d6" }]\n'
TROLL = f'[[foes]]\nname = "Troll"\nac = 4\nhp = 30\n{REGENERATES}'
MENDS = f'[[party]]\nname = "Cy"\nclass = "thief"\nhp = 30\n{REGENERATES}'


def delve(more="", wanders=False, seed=1, **settings):
    top = 'wandering = ["1d6 goblins", "1 ogre"]\n' if wanders else ""
    return Table(top + QUIET + PEOPLE + more, seed, **({"load": "coins"} | settings))


def lit(table):
    return [(light.who, light.turns_left) for light in lights.burning(table.fight)]


def time(table):
    return day_and_time(party.present(table.fight))


def names(combatant):
    return [condition.name for condition in combatant.conditions]


def test_a_torch_takes_a_hand_warns_and_is_used_up():
    table = delve()("light ann torch")
    assert [item.label for item in table["Ann"].creature.inventory.hands] == ["sword", "lit torch"]
    assert {"5 torches", "shield"} <= set(table.items("Ann"))
    assert (lit(table("pass 4")), table.events("light_low")) == ([("Ann", 2)], [])
    assert len(table("pass").events("light_low")) == 1
    assert (lit(table("pass")), len(table.events("light_out"))) == ([], 1)
    assert [item.label for item in table["Ann"].creature.inventory.hands] == ["sword"]


def test_the_next_torch_follows_with_no_turn_lost():
    table = delve()("light ann; pass 5; light ann")
    assert (lit(table), "4 torches" in table.items("Ann")) == ([("Ann", 7)], True)
    with pytest.raises(Refusal, match="7 turns left"):
        table("light ann")


def test_a_lantern_burns_a_flask_and_keeps_what_is_left_when_doused():
    table = delve()("light bo lantern; pass 10; douse bo; pass 10; light bo")
    assert (lit(table), "oil" in table.items("Bo")) == ([("Bo", 14)], True)
    table("pass 14; light bo; pass 24")
    assert (lit(table), sorted(table.items("Bo"))) == ([], ["backpack", "lantern"])
    with pytest.raises(Refusal, match="no oil"):
        table("light bo lantern")


def test_a_light_goes_with_its_item():
    table = delve()("light ann; pass 2; give ann lit torch to bo; pass")
    assert lit(table) == [("Bo", 3)]
    assert lit(table("drop bo torch; pass")) == [("", 2)]


def test_a_fight_burns_a_turn_and_lighting_in_one_takes_the_round():
    table = delve(ORC)("init all 6; light ann")
    with pytest.raises(Refusal, match="no time"):
        table("attack ann orc")
    with pytest.raises(Refusal, match="enemy is fighting"):
        table("pass")
    assert (lit(table("hurt orc 9; round")), time(table)) == ([("Ann", 5)], "Day 1, 08:10")
    assert (lit(table("light bo; pass")), time(table)) == ([("Ann", 4), ("Bo", 23)], "Day 1, 08:20")


def test_with_the_foes_removed_no_fight_is_on():
    assert not delve(ORC)("init all 6; round; remove orc").fight.is_counting


def test_the_clock_stops_when_a_sleeping_enemy_wakes():
    table = delve(ORC)("init all 6; condition orc asleep 150; pass 9")
    assert (time(table), names(table["Orc"])) == ("Day 1, 08:30", [])


def test_a_felled_troll_gets_up_and_stops_the_clock():
    table = delve(TROLL)("init all 6; hurt troll 40; round; pass 3")
    assert (table["Troll"].stands, table.fight.is_counting) == (True, True)
    assert table.fight.now < A_TURN


def test_slow_effects_run_on_as_time_passes():
    table = delve(MENDS)("hurt cy 25")
    table.campaign.play(partial(rulings.impose, who=[0], condition=Condition("burning", 4, harm="2")))
    table.campaign.play(partial(rulings.impose, who=[1], condition=Condition("poisoned", 170, fatal=True)))
    table("pass 2")
    assert (table["Ann"].hp, table["Bo"].status, table["Cy"].hp) == (22, "standing", 30)
    assert (table("pass 7 days")["Bo"].status, time(table)) == ("dead", "Day 1, 08:30")


def test_the_sixth_turn_is_for_resting():
    assert names(delve()("pass 5; halt; pass 5")["Ann"]) == []
    table = delve()("pass 6")
    assert [(c.name, c.attack, c.damage) for c in table["Ann"].conditions] == [("weary", -1, -1)]
    assert names(table("halt")["Ann"]) == []


@pytest.mark.parametrize(("line", "turns"), [("walk 240'", 4), ("walk 241", 5), ("walk 360 known", 2)])
def test_a_walk_goes_at_the_slowest_pace(line, turns):
    table = delve()("set ann movement 60")
    assert table(line).fight.now == turns * A_TURN


def test_durations_are_told_in_a_dms_units():
    table = delve()("condition ann blessed; pass 3")
    assert borne(table.fight, table["Ann"]) == ["blessed, 3 turns left"]
    assert names(table("halt 3")["Ann"]) == []


def test_a_night_restores_spells_and_costs_a_ration_each_but_heals_nothing():
    table = delve()("hurt ann 25; cast bo cure at bo; roll bo; light bo; pass 3; rest")
    assert (time(table), table["Ann"].hp, len(table["Bo"].creature.spells)) == ("Day 2, 08:00", 5, 1)
    assert [item for item in table.items("Ann") if "ration" in item] == ["iron ration"]
    assert lit(table("light bo")) == [("Bo", 21)]
    assert len(table("rest").events("hungry")) == 1


def test_a_day_of_rest_heals_1d3_and_a_day_on_the_march_nothing():
    assert {delve(seed=seed)("hurt ann 25; pass 1 day")["Ann"].hp for seed in range(20)} == {6, 7, 8}
    assert 12 <= delve()("hurt ann 25; pass 7 days")["Ann"].hp <= 26
    assert len(delve()("hurt ann 25; condition ann diseased; pass 6 days").events("healing")) == 3
    assert delve()("hurt ann 25; halt 23 hours; pass; halt 23 hours")["Ann"].hp == 5


def test_each_rule_can_be_switched_off():
    off = dict.fromkeys(("lights", "resting", "pace", "rations", "healing"), False)
    table = delve(wanders=True, wandering_chance=0, **off)("hurt ann 9; light ann; walk 1200")
    assert (time(table), names(table["Ann"]), table.events("wandering_check")) == ("Day 1, 09:40", [], [])
    table("pass 3 days")
    assert (lit(table), table["Ann"].hp, "2 iron rations" in table.items("Ann")) == ([("Ann", 6)], 21, True)


@pytest.mark.parametrize(("chance", "every"), [(1, 2), (3, 1)])
def test_checks_hit_as_often_as_the_rules_say(chance, every):
    table, feet = delve(wanders=True, wandering_chance=chance, wandering_every=every), []
    while len(table.events("wandering_check")) < 300:
        feet.append(table("halt 1000").fight.expedition.meeting.feet)
    checks = len(table.events("wandering_check"))
    assert table.fight.now == checks * every * A_TURN
    assert len(feet) / checks == pytest.approx(chance / 6, abs=0.07)
    assert set(feet) <= set(range(20, 121, 10)) and len(set(feet)) > 5


def test_a_meeting_takes_the_players_dice_and_becomes_a_fight():
    table = delve(wanders=True)("hurt ann 4; light ann; wander; surprise 2; reaction 12")
    assert wandering.account(table.fight).lower().startswith("party surprised · reaction 12: friendly")
    table("fight")
    assert (table["Ann"].hp, names(table["Ann"]), lit(table)) == (26, ["surprised"], [("Ann", 6)])
    assert table.fight.standing[FOES] and not table.fight.expedition.meeting
    assert table("undo").fight.expedition.meeting


def test_a_light_gives_the_party_away():
    def sides(script):
        return {wandering.surprised(delve(wanders=True, seed=seed)(script).fight) for seed in range(20)}

    assert sides("wander; surprise 6") == {None, FOES}
    assert sides("wander; surprise 1") == {None, PARTY}
    assert sides("light ann; wander; surprise 6") == sides("condition bo light; wander; surprise 6") == {None}


@pytest.mark.parametrize("seed", range(30))
def test_passing_time_in_one_step_or_many_gives_the_same_state(seed):
    dice = random.Random(seed)
    lines = [
        *("light ann", "light bo", "hurt ann 22", "hurt cy 20", "pass 3", "halt 47", "pass 23 hours"),
        *(f"condition ann blessed {dice.randint(1, 900)}", f"condition bo held {dice.randint(1, 9000)}"),
    ]
    script = ";".join(["init all 3; hurt orc 9; round", *(line for line in lines if dice.random() < 0.6)])
    whole, parts = (delve(MENDS + ORC, seed % 2, seed)(script) for _ in range(2))
    verb, unit, total = dice.choice([("pass", "turns", 200), ("halt", "turns", 200), ("pass", "days", 9)])
    whole(f"{verb} {total} {unit}")
    while total:
        total -= (step := dice.randint(1, min(total, 20)))
        if parts(f"{verb} {step} {unit}").fight.expedition.meeting:
            break
    assert saved(whole.fight) == saved(parts.fight)
    told = [[e for e in table.campaign.events if e.kind != "halt"] for table in (whole, parts)]
    assert told[0] == told[1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("pass 1000000 days", "365 days"),
        ("halt 99999999999 hours", "365 days"),
        ("walk 999999999999'", "365 days"),
        ("pass 0", "1 or more"),
        ("pass -2 turns", "not a length of time"),
        ("pass 2 moons", "unit of time"),
        ("walk far", "not a distance"),
        ("douse ann", "no light"),
        ("fight", "No wandering"),
        ("try ann open locks", "Unknown skill"),
        ("listen ann 7", "1 to 6"),
    ],
)
def test_refusals(line, words):
    table = delve()
    with pytest.raises(Refusal, match=words):
        table(line)
    assert table.fight.now == 0


def test_a_campaign_carries_light_rest_and_the_levels_table_from_room_to_room():
    campaign, bats = Campaign.in_memory(), (Entry(find_monster("stirge"), 2),)
    torches = Inventory().add(Item("torch", count=2), "carried")
    with campaign.editing("Stock") as edit:
        edit.add_member(Creature("Ann", "fighter", max_hp=8, inventory=torches))
        edit.add(campaign.encounters, Encounter("1. Hall", "Level 3", wandering=bats))
    campaign.enter("light ann")
    for _ in range(6):
        campaign.start(Encounter("2. Den", "Level 3", foes=(Entry(find_monster("orc")),)), 1)
        for line in ("hurt orc 99", "round"):
            campaign.enter(line)
    campaign.start(Encounter("3. Cell", "Level 3"), 1)
    ann = campaign.party[0]
    assert ([item.label for item in ann.creature.inventory.walk()], names(ann)) == (["torch"], ["weary"])
    campaign.enter("wander")
    assert campaign.fight.expedition.meeting.foes == bats
    with campaign.editing("Clear") as edit:
        edit.put(campaign.encounters, 1, with_table(campaign.encounters.by_id, "Level 3", ())[1])
    assert campaign.wandering == wandering.Table(depth=3)


def test_going_straight_to_the_next_room_is_no_cure_for_poison():
    campaign, den = Campaign.in_memory(), Encounter("Den", foes=(Entry(find_monster("orc")),))
    with campaign.editing("Join") as edit:
        edit.add_member(Creature("Ann", "fighter", max_hp=8))
    campaign.start(den, 1)
    campaign.play(partial(rulings.impose, who=[0], condition=Condition("poisoned", 10, fatal=True)))
    for line in ("hurt orc 99", "round"):
        campaign.enter(line)
    campaign.start(den, 1)
    assert (campaign.party[0].dead, campaign.clock) == (True, A_TURN)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("1d6 goblins\n\n2 orcs\nogre", "1d6 Goblin\n2 Orc\n1 Ogre"),
        ("1-2. Goblin (2d4)\n3. Ogre (1)", "2d4 Goblin\n2d4 Goblin\n1 Ogre"),
        ("| d4 | Monster |\n|---|---|\n| 1 | Goblin (2d4) |\n| 2 | Orc | 1d6 |", "2d4 Goblin\n1d6 Orc"),
        ("1 1d6 goblins\n2\tOrc\t2-8\n3 Ogre (1d2)", "1d6 Goblin\n2d4 Orc\n1d2 Ogre"),
        ("- 2-8 orcs", "2d4 Orc"),
        ("9 Lizard, Draco (1d4)\n15 Snake, Cobra (1d6)", "1d4 Draco\n1d6 Spitting Cobra"),
    ],
)
def test_a_table_is_read_as_typed_or_as_printed(text, read):
    assert table_text(parse_table(text, ())) == read


@pytest.mark.parametrize("line", ["1d6 gobblins", "2 beetles"])
def test_a_table_guesses_at_no_name(line):
    with pytest.raises(Refusal, match="Unknown monster"):
        Table(f'wandering = ["{line}"]')


def test_a_table_survives_a_file_with_the_dms_own_monsters():
    encounter = Encounter("Hall", wandering=parse_table("1d6 goblins\n2 Bog imp ac 7 hp 4", ()))
    text = write_encounter(encounter)
    assert '"1d6 goblin"' in text and parse_encounter(text, "") == encounter


@pytest.mark.parametrize(
    ("calling", "level", "strength", "odds"),
    [
        ("fighter", 1, 8, {"open doors": "1 in 6", "listen": "1 in 6", "open locks": None}),
        (
            "dwarf",
            1,
            18,
            {"open doors": "5 in 6", "find room traps": "2 in 6", "find secret doors": "1 in 6"},
        ),
        ("elf", 1, 13, {"open doors": "3 in 6", "listen": "2 in 6", "find secret doors": "2 in 6"}),
        ("thief", 3, 9, {"listen": "3 in 6", "open locks": "25%", "read languages": None}),
        ("thief", 14, 9, {"listen": "5 in 6", "pick pockets": "125%", "read languages": "80%"}),
    ],
)
def test_each_has_their_own_chance(calling, level, strength, odds):
    found = {s.name: s.odds for s in skills_of(Creature("", calling, level, abilities=Abilities(strength)))}
    assert {name: found.get(name) for name in odds} == odds


def test_a_skill_is_one_roll():
    table = delve('[[party]]\nname = "Cy"\nclass = "thief"\n')
    table("force ann 2; force ann 3; try cy locks 15; try cy pick 41; listen party")
    told = [event.text.rpartition(": ")[2] for event in table.campaign.events if event.kind == "skill"]
    assert told[:4] == ["2, succeeds", "3, fails", "15, succeeds", "41, fails, and is noticed"]
    assert (len(told), table.fight.now) == (7, 0)
