"""The inputs that each job at the table may take. Those of Prep are tested with Prep."""

import pytest
from table import EXAMPLES

PLAYERS = ("Brian", "Mira", "Kujo", "Wren", "Aldric", "Hob", "Tam")


@pytest.fixture
def dm(dm_at):
    return dm_at((EXAMPLES / "evening.toml").read_text())


@pytest.fixture
def brian_is_up(dm):
    dm.arrange("init party 6; init gob 1; wait party; attack brian g1 with sword; next")
    assert dm.asked == "Brian: sword → Goblin 1"
    return dm


def test_input_budget_initiative_for_seven_players(dm):
    dm.press("4 2 6 1 3 5 2")
    assert [dm[name].die for name in PLAYERS] == [4, 2, 6, 1, 3, 5, 2]
    assert dm.inputs == 7


def test_input_budget_one_key_for_the_monsters(dm):
    dm.press("I")
    assert [c.die is not None for c in dm.fight.everyone] == [False] * 7 + [True] * 12
    assert dm.inputs == 1


def test_input_budget_on_to_the_next_thing_that_happens(dm):
    dm.arrange("init party 6; init gob 1; wait party; attack kujo g1")
    dm.press("Space")
    assert (dm.now, dm.asked, dm.inputs) == ((1, 1), "Kujo: battle axe → Goblin 1", 1)


def test_input_budget_a_players_attack_with_real_dice(brian_is_up):
    dm = brian_is_up
    dm.press("1 7 Return 2 Return")
    assert (dm["Goblin 1"].hp, dm.inputs) == (1, len("17") + 1 + len("2") + 1)


@pytest.mark.parametrize(("typed", "hp"), [("12+2", 1), ("13-1", 3)])
def test_input_budget_a_bonus_on_one_roll(brian_is_up, typed, hp):
    dm = brian_is_up
    dm.arrange("set g1 ac 4")
    assert "needs 13" in dm.table.now.detail.text()
    dm.type(typed)
    dm.press("Return 2 Return" if hp == 1 else "Return")
    assert (dm["Goblin 1"].hp, dm["Brian"].hp) == (hp, dm["Brian"].creature.max_hp)
    assert f"({typed} against 13)" in dm.events("attack")[0].text
    assert dm.inputs == len(typed) + (3 if hp == 1 else 1)


def test_input_budget_a_miss(brian_is_up):
    dm = brian_is_up
    dm.press("M")
    assert ([e.text for e in dm.events("attack")], dm.inputs) == (["Brian misses Goblin 1 with sword"], 1)


def test_input_budget_twelve_goblins_attack(dm):
    dm.arrange("init party 1; init gob 6; wait party; hold gob 2; next")
    dm.press("Space")
    attacks = dm.events("attack")
    assert (len(attacks), dm.inputs) == (12, 1)
    assert all(any(name in attack.text for attack in attacks) for name in PLAYERS)


@pytest.mark.parametrize("by_key", [True, False])
def test_input_budget_change_a_plan(dm, by_key):
    dm.arrange("init party 6; init gob 1")
    dm.click_row("Aldric")
    dm.press("S") if by_key else dm.click(dm.table.now.chips.chips[1])
    assert (dm["Aldric"].plan.name, dm.inputs) == ("cure light wounds", 2)


def test_input_budget_damage_a_chosen_combatant(dm):
    dm.window.session.select([dm["Kujo"].id])
    dm.press("- 5 Return")
    assert (dm["Kujo"].hp, dm.inputs) == (14, 3)


def test_input_budget_a_condition_with_a_duration(dm):
    dm.window.session.select([dm["Kujo"].id])
    dm.press("C P 3")
    assert ([(c.name, c.ends) for c in dm["Kujo"].conditions], dm.inputs) == ([("paralyzed", 30)], 3)


@pytest.mark.parametrize(
    "command", ["hurt gob 9", "round", "6 orcs", "drop brian backpack free", "set kujo ac 0"]
)
def test_input_budget_undo_anything(dm, command):
    dm.arrange("init; wait party")
    before = dm.window.session.campaign.store.read("fight/")
    dm.arrange(command)
    assert dm.window.session.campaign.store.read("fight/") != before
    dm.press("Ctrl+Z")
    assert (dm.window.session.campaign.store.read("fight/"), dm.inputs) == (before, 1)


def test_input_budget_a_breath_on_six(dm_at):
    party = '[[party]]\nname = "Hero"\nclass = "fighter"\nhp = 60\ncount = 6\n'
    dm = dm_at(f'format = 1\nname = "Lair"\n{party}[[foes]]\nmonster = "white dragon"\nhp = 30\n')
    dm.arrange("init party 1; init white 6; wait party")
    dm.press("Space Space")
    assert (dm.asked, dm.inputs) == ("Hero 1 saves against breath", 2)
    for d20 in (20, 2, 20, 2, 20, 2):
        dm.type(str(d20))
        dm.press("Return")
    assert [c.hp for c in dm.fight.standing[0]] == [45, 30] * 3


def test_input_budget_one_key_ends_a_fight_with_the_helpless(dm):
    dm.arrange("arrive foes; condition foes asleep")
    dm.press("Z")
    assert (dm.fight.beaten, dm.inputs) == ([1], 1)
