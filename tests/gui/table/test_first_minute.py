"""What a DM meets first: the sample as it ships, and an empty campaign."""

import pytest
from dm import DM
from lineup import Delve, hero, monster, room
from PySide6.QtWidgets import QAbstractButton
from tencount.core.campaign.campaign import Campaign
from tencount.core.describe import fights
from tencount.core.describe.for_players import kind_seen, name_seen

FAR_APART = """
distance = 60
party = [{name = "Ann", class = "fighter", hp = 50, hands = ["sword"]}]
foes = [{monster = "orc", hands = ["short bow"]}]
"""


@pytest.fixture
def dm(window):
    return DM(window)


def test_the_d20_of_a_suggested_attack_is_kept_while_its_damage_is_asked_for(dm):
    dm.type("456345")
    while dm.table.ask.kind != "attack" or dm.table.ask.who[0].side:
        dm.press("Space")
    dm.type("19")
    dm.press("Return 3 Return")
    assert "(19 against" in dm.events("attack")[-1].text


def offered(dm):
    return [offer.label for offer in dm.table.now.chips.offers]


def test_no_move_is_offered_twice_and_no_fist_to_one_with_nobody_in_reach(dm_at):
    dm = dm_at(FAR_APART)
    assert len(set(offered(dm))) == len(offered(dm))
    assert "Fist" not in offered(dm)
    dm.arrange("engage")
    assert any(label.startswith("Fist") for label in offered(dm))


def test_an_archer_who_has_shot_is_not_told_that_a_fist_fits(dm_at):
    dm = dm_at(FAR_APART)
    dm.arrange("init ann 1; wait ann; init orc 5; goto 2; miss orc")
    assert dm["Orc"].acted
    assert "fist" not in fights.doing(dm.fight, dm["Orc"])


def test_an_empty_table_leads_to_making_a_party_and_shows_no_guide(open_window):
    dm = DM(open_window(Campaign.in_memory()))
    dm.table.begin_guide()
    assert (offered(dm), dm.table.guide.isVisible()) == (["Make a party", "Go to…"], False)
    dm.press("Space")
    assert dm.window.prep.party.isVisible()


def test_space_starts_the_fight_with_a_rooms_monsters_and_the_guide_waits_for_it(open_window):
    dm = DM(open_window(Delve(room("1. Lair", monster("ogre")), party=(hero(),))("enter 1").campaign))
    dm.table.begin_guide()
    assert offered(dm)[:2] == ["Fight", "Ann speaks…"]
    dm.press("Space")
    assert (dm.asked, dm.table.guide.isVisible(), dm.table.guide.lesson) == ("Initiative for Ann", True, 0)


def test_a_light_is_offered_to_one_with_a_hand_free(dm_at):
    dm = dm_at(
        """party = [
            {name = "Odo", class = "fighter", hands = ["sword", "shield"], backpack = ["6 torches"]},
            {name = "Mira", class = "magic-user", hands = ["dagger"], backpack = ["lantern", "2 oil"]},
        ]"""
    )
    assert (dm.window.session.selected.name, offered(dm)[0]) == ("Odo", "Mira: light lantern")


def test_a_large_screen_gives_the_log_more_room_and_a_small_one_takes_it_back(dm):
    def log_at(width, height):
        dm.window.resize(width, height)
        dm.press("Esc Esc")
        return dm.table.log.size()

    small, large = log_at(1366, 768), log_at(1920, 1080)
    assert large.width() > 1.3 * small.width() and large.height() > 1.3 * small.height()
    assert log_at(1366, 768).height() == small.height()


def test_in_town_space_rests_the_night(open_window):
    dm = DM(open_window(Delve(room("1. Den"), party=(hero(),))("enter 1; town").campaign))
    assert (dm.window.header.next.text(), dm.table.now.question.box) == ("Rest the night  ·  Space", "")
    dm.press("Space")
    assert dm.window.header.count.accessibleName().startswith("Day 2")


def test_the_line_waits_until_the_guide_has_taught_a_round_or_is_closed(dm):
    dm.table.begin_guide()
    assert not dm.table.strip.isVisible()
    dm.click(dm.table.guide.findChildren(QAbstractButton)[-1])
    assert (dm.table.guide.isVisible(), dm.table.strip.isVisible()) == (False, True)


def test_the_players_are_not_shown_the_hit_dice_in_a_monsters_name(dm):
    dm.arrange("2 hellhound")
    hound = dm.fight.combatants[-1]
    assert "HD" in hound.name
    assert (kind_seen(hound), name_seen(hound)) == ("Hellhound", "Hellhound 2")
