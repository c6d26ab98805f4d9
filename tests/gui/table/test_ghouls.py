"""Turning, a flurry of saves and the cure afterwards, as the DM is asked for them."""

import pytest
from tencount.core.describe.fights import stamp

CRYPT = """
party = [
    {name = "Odo", class = "fighter", level = 4, hp = 40, hands = ["sword"]},
    {name = "Tuck", class = "cleric", level = 3, hp = 18, spells = ["cure light wounds"]},
]
foes = [{monster = "ghoul"}, {monster = "skeleton"}, {monster = "vampire"}]
"""


@pytest.fixture
def dm(dm_at):
    return dm_at(CRYPT)


def test_turning_says_what_each_kind_needs_and_logs_both_rolls(dm):
    dm.arrange("init all 6; wait all; turn tuck; next")
    detail = dm.table.now.detail.text()
    assert detail.startswith("2d6: Ghoul needs 7, Skeleton turned on any roll, Vampire")
    assert detail.endswith("cannot be turned")
    dm.press("6 Return")
    assert dm.events("turn")[0].text.endswith("Hit Dice): Skeleton turned")


def test_one_who_has_failed_a_save_is_not_asked_again_for_the_same_paralysis(dm):
    dm.arrange("init all 6; wait all; attack ghoul odo; next; hit ghoul 1; hit ghoul 1; hit ghoul 1")
    assert len(dm.fight.prompts) == 3
    dm.press("H")
    assert len(dm.fight.prompts) == 2
    dm.press("M")
    assert not dm.fight.prompts
    dm.press("Space")
    assert [event.text for event in dm.events("condition")] == ["Odo: paralyzed"]


def test_after_the_fight_the_clerics_cure_is_offered_whoever_is_chosen_at_the_clocks_time(dm):
    dm.arrange("init all 6; hurt odo 9; kill foes; wait party; round")
    dm.click_row("Odo")
    assert "Tuck: cure light wounds" in [offer.label for offer in dm.table.now.chips.offers]
    dm.press("K 6 Return")
    assert dm["Odo"].hp == 37
    assert (stamp(dm.events("cast_effect")[0]), dm.window.header.count.accessibleName()) == (
        "08:10",
        "Day 1 08:10",
    )


def test_no_healing_is_offered_to_the_unhurt(dm):
    def remedies():
        return [offer.label for offer in dm.table.now.chips.offers if ": " in offer.label]

    dm.arrange("init all 6; kill foes; wait party; round; gain odo potion of healing")
    dm.click_row("Odo")
    assert remedies() == []
    dm.arrange("hurt tuck 1")
    assert remedies() == ["Tuck: cure light wounds"]
    dm.arrange("heal tuck 1; hurt odo 1")
    assert remedies() == ["Odo: potion of healing", "Tuck: cure light wounds"]
