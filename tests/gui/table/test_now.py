"""The table asks the right thing, and what is typed goes to it."""

import pytest
from dm import DM
from PySide6.QtCore import QPoint
from table import EXAMPLES


@pytest.fixture
def dm(dm_at):
    return dm_at((EXAMPLES / "evening.toml").read_text())


@pytest.fixture
def up(dm):
    """Brian needs 13 against Goblin 1."""
    dm.arrange(
        "init party 6; init gob 1; wait party; set g1 hp 20; set g1 ac 4; attack brian g1 with sword; next"
    )
    return dm


def blows(dm):
    return [event.text for event in dm.events("attack")]


def pick(dm, *labels):
    for label in labels:
        dm.click(dm.table.now.pad.buttons[label])


def test_space_stops_where_a_player_could_start_a_spell(dm):
    dm.arrange("init party 1; init mira 6; init gob 1; wait gob")
    pi = dm["Mira"].pi
    assert dm.window.header.next.text().startswith(f"Next: segment {pi}")
    dm.press("Space")
    assert (dm.now, dm.asked) == ((1, pi), "Mira could start a spell")
    dm.press(next(offer.key for offer in dm.table.now.chips.offers if offer.label.startswith("Sleep")))
    assert (dm["Mira"].plan.starts, dm["Mira"].plan.lands) == (pi, pi - 2)


@pytest.mark.parametrize("excuse", ["wait mira", "hurt mira 1", "condition mira paralyzed"])
def test_space_does_not_stop_for_one_who_will_not_or_cannot(dm, excuse):
    dm.arrange(f"init party 1; init mira 6; init gob 1; wait gob; {excuse}")
    dm.press("Space")
    assert dm.fight.round == 2 or dm.fight.segment < 4


def test_space_stops_for_a_caster_before_it_rolls_the_foes_of_her_segment(dm):
    dm.arrange("init party 1; set mira pi 2; init gob 6; hold gob 2; wait aldric")
    dm.press("Space")
    assert (dm.now, dm.asked, blows(dm)) == ((1, 2), "Mira could start a spell", [])
    dm.press("Space")
    assert len(blows(dm)) == 12


def test_space_rolls_one_players_spell_without_passing_anothers_start(dm):
    dm.arrange("init party 1; set mira pi 7; set aldric pi 5; init gob 1; wait gob; cast mira sleep; goto 5")
    dm.press("Space")
    assert (dm.now, dm.asked) == ((1, 5), "Aldric could start a spell")


def test_a_sum_at_damage_is_the_damage(up):
    up.arrange("hurt brian 3")
    hp = up["Brian"].hp
    up.type("15\r4+2\r")
    assert (up["Goblin 1"].hp, up["Brian"].hp) == (14, hp)


def test_half_a_sum_is_kept_to_be_mended(up):
    up.type("12+\r")
    assert (up.table.now.box.typed, blows(up)) == ("12+", [])
    assert "not a number or a sum" in up.window.messages[-1]


def test_the_d20_is_kept_while_the_dm_looks_at_someone_else(up):
    up.type("15\r")
    up.click_row("Kujo")
    up.type("4\r")
    assert blows(up) == ["Brian hits Goblin 1 with sword (15 against 13): 4 damage"]


def test_a_number_after_a_typed_command_answers_now(up):
    up.press("/")
    up.type("note a door slams\r12+3\r4\r")
    assert blows(up) == ["Brian hits Goblin 1 with sword (12+3 against 13): 4 damage"]
    assert not up.events("dice")


def test_a_number_typed_with_the_inventory_focused_answers_now(up):
    up.press("B")
    assert up.table.inventory.slots.hasFocus()
    up.type("15\r4\r")
    assert up["Goblin 1"].hp == 16


@pytest.mark.parametrize(("face", "surprised"), [("2", True), ("3", False)])
def test_surprise_takes_the_players_die(dm, face, surprised):
    dm.press(f"Shift+U {face}")
    assert dm["Brian"].profile.bears("surprised") == surprised
    assert dm["Brian"].die is None


@pytest.mark.parametrize("key", ["R", "Space"])
def test_allies_roll_as_a_group_and_players_alone(dm, key):
    dm.arrange("ally 4 bandits; init party 6; init gob 1; wait party; wait gob; attack bandit gob on 1")
    dm.arrange("attack brian g1 on 1; next")
    dm.click_row("Bandit 1")
    assert dm.table.now.question.replies[-1].label == "Roll 4"
    dm.press(key)
    assert [event.who for event in dm.events("attack")] == [f"Bandit {n}" for n in (1, 2, 3, 4)]
    assert dm.asked.startswith("Brian: ")


def test_initiative_by_mouse_is_a_click_for_each_die(dm):
    dm.click(dm.table.now.box)
    pick(dm, *"4261352")
    assert [c.die for c in dm.fight.standing[0]] == [4, 2, 6, 1, 3, 5, 2]


def test_an_attack_with_a_bonus_by_mouse(up):
    up.click(up.table.now.box)
    pick(up, "+2", "11", "5")
    assert blows(up) == ["Brian hits Goblin 1 with sword (11+2 against 13): 5 damage"]


def test_any_other_number_by_mouse(up):
    up.click_row("Kujo")
    up.table.hurt()
    up.click(up.table.now.box)
    pick(up, "1", "3", "⌫", "2", "Enter")
    assert up["Kujo"].hp == up["Kujo"].creature.max_hp - 12


def test_keys_typed_over_the_pad_go_to_the_table(up):
    up.click(up.table.now.box)
    up.type("15\r4\r")
    assert up["Goblin 1"].hp == 16


def test_no_d20_is_asked_for_where_no_roll_is_needed(up):
    up.arrange("condition g1 paralyzed")
    assert up.table.now.box.placeholder == "damage"
    up.type("4\r")
    assert blows(up) == ["Brian hits Goblin 1 with sword: 4 damage"]


def test_plan_keys_keep_their_letters(dm):
    def keys():
        dm.click_row("Mira")
        return {(o.plan.kind, o.plan.name): o.key for o in dm.table.now.chips.offers if o.plan and o.key}

    before = keys()
    dm.arrange("init party 1; init gob 1; wait party; wait gob")
    assert keys() == before
    dm.arrange("set mira pi 9; cast mira sleep; round")
    after = keys()
    assert ("cast", "sleep") in before.keys() - after.keys()
    assert all(after[choice] == before[choice] for choice in before.keys() & after.keys())


def test_the_main_button_does_not_turn_into_preps_undo(dm):
    header = dm.window.header
    spot = header.next.geometry()
    dm.press("Ctrl+2")
    under = {header.childAt(QPoint(x, spot.center().y())) for x in range(spot.left(), spot.right(), 4)}
    assert under.isdisjoint({header.undo, header.redo})


def test_the_log_gives_the_healing_done(dm):
    dm.arrange(
        "hurt kujo 2; init party 6; init gob 1; wait party; wait gob; cast aldric cure at kujo; next; next"
    )
    dm.type("6\r")
    dm.click_row("Brian")
    dm.type("+3\r")
    assert [event.text for event in dm.events("heal")] == ["Kujo: healed 2 (of 6)", "Brian: healed 0 (of 3)"]


@pytest.mark.parametrize(("key", "absent"), [("Del", False), ("Shift+Del", True)])
def test_removal_is_for_this_fight_or_from_now_on(window, key, absent):
    dm = DM(window)
    dm.press(f"Down {key}")
    assert any(c.status == "absent" for c in dm.fight.combatants)
    assert any(member.absent for member in window.session.campaign.party) == absent
