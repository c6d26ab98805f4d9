"""The table with no fight on."""

import pytest
from tencount.core.describe.for_players import call
from tencount.core.play.clock import A_TURN
from tencount.gui.table.timeline.rows import row_of

ROOM = """
format = 1
wandering = ["2 goblins"]
[rules]
wandering_chance = {}
[[party]]
name = "Ann"
class = "thief"
hp = 20
backpack = ["6 torches"]
"""


@pytest.fixture
def dm(dm_at):
    return dm_at(ROOM.format(0))


def bars(dm):
    return [(span.turns, span.label) for span in row_of(dm.fight, [dm["Ann"]]).spans]


def test_input_budget_a_dungeon_turn(dm_at):
    dm = dm_at(ROOM.format(1))
    dm.arrange("light ann; condition ann hasted; pass")
    dm.press("Space")
    assert bars(dm) == [(1, "hasted, 1 turn left"), (4, "torch, 4 turns left")]
    assert (len(dm.events("wandering_check")), dm.inputs) == (1, 1)
    assert dm.window.header.count.accessibleName() == "Day 1 08:20"


def test_input_budget_the_next_torch(dm):
    dm.arrange("light ann; pass 5")
    assert dm.asked == "Ann's torch burns low"
    dm.press("L")
    assert (bars(dm), dm.inputs) == ([(7, "torch, 7 turns left")], 1)


def test_a_walk_a_halt_and_a_week_from_the_keys(dm):
    dm.arrange("hurt ann 7")
    dm.press("7 2 0 Return")
    assert (dm.fight.now, dm.asked) == (6 * A_TURN, "The party is weary")
    dm.press("H")
    assert dm.asked == "Exploring"
    dm.press("P W")
    assert (dm["Ann"].hp, dm.window.header.count.accessibleName()) == (20, "Day 8 09:10")


def test_a_skill_takes_the_players_die(dm):
    dm.press("Q L 2")
    assert [event.text for event in dm.events("skill")] == ["Ann tries to listen (2 in 6): 2, succeeds"]


def test_wandering_monsters_are_offered_and_the_players_see_nothing_of_it(dm):
    dm.arrange("light ann; wander")
    assert dm.asked.startswith("Wandering: 2 × Goblin")
    said = call(dm.fight, dm.window.session.campaign.seated, [], dm.window.session.campaign.events)
    assert said == ("", ("Ann: torch, 6 turns left",), "", ())
    dm.press("6 R 1 2 Return")
    assert dm.table.now.detail.text() == "No surprise · Reaction 12: friendly"
    feet = dm.fight.expedition.meeting.feet
    dm.press("Space")
    assert (dm.asked, len(dm.fight.everyone)) == ("Initiative for Ann", 3)
    assert abs(dm["Goblin 1"].at - dm["Ann"].at) == feet
