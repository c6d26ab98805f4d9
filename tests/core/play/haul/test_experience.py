"""B/X: 1 XP for each gold piece brought to safety, and a goblin is worth 5."""

import pytest
from lineup import WIN, Delve, hero, monster, room
from tencount.core.errors import Illegal, Malformed

DEN = room("1. Den", monster("goblin", count=2, belt=["10 gp"]), treasure=["100 gp", "sword +1"])
HALL = room("2. Hall")


def test_a_free_award_joins_the_tally_and_is_divided_in_town():
    delve = Delve(HALL, party=(hero(), hero("Bob")))("enter 2; xp 500; xp 1,000 for the rescue; xp -100")
    assert (delve.tally, delve.xp()) == ((0, 0, 1400), 0)
    assert (delve("town").xp(), delve.xp("Bob"), delve.tally) == (700, 700, (0, 0, 0))


def test_one_character_can_be_awarded_alone():
    delve = Delve(party=(hero(str=16), hero("Bob")))("xp ann 100")
    assert (delve.xp(), delve.xp("Bob")) == (110, 0)
    with pytest.raises(Malformed, match="lots"):
        delve("xp ann lots")


def test_treasure_added_at_the_table_earns_experience_and_the_partys_own_money_does_not():
    delve = Delve(HALL, party=(hero(belt=["50 gp"]),))(
        "enter 2; gain ann 300 gp; gain ground 20 pp; take; town"
    )
    assert (delve.xp(), sorted(delve.items("Ann"))) == (400, ["20 pp", "300 gp", "50 gp"])


@pytest.mark.parametrize("steps", ["town", "loot; town", "take; drop ann gp; town"])
def test_treasure_left_behind_earns_nothing(steps):
    assert Delve(DEN)("enter 1")(WIN)(steps).xp() == 10


def test_treasure_taken_from_a_body_by_hand_counts():
    assert Delve(DEN)("enter 1")(WIN)("give g1 gp to ann").tally == (10, 10, 0)


def test_nothing_counts_twice():
    delve = Delve(DEN, HALL)("enter 1")(WIN)("take; xp")
    assert delve.xp() == 10 + 120
    delve("drop ann gp; enter 2; town; enter 1; take; town")
    delve("drop ann gp; enter 2; town; take; gain ann 500 gp; enter 1; town")
    assert delve.xp() == 130
    with pytest.raises(Illegal, match="No more experience"):
        delve("xp")


def test_the_tally_runs_on_through_rooms_and_back_with_undo():
    delve = Delve(DEN, HALL)("enter 1")(WIN)("enter 2")
    assert delve.tally == delve("undo").tally == delve("enter 2; enter 1; enter 2").tally == (10, 0, 0)
    assert (delve("town").xp(), delve("undo").xp(), delve.tally) == (10, 0, (10, 0, 0))


def test_the_dead_and_the_mule_take_no_share_and_a_retainer_keeps_half():
    party = (hero(), hero("Bob"), hero("Porter", retainer=True), hero("Down"))
    delve = Delve(HALL, party=party, at_zero="dead")(
        "enter 2; recruit mule; hurt down 99; gain mule 900 gp; town"
    )
    assert [delve.xp(name) for name in delve.names] == [300, 300, 150, 0, 0]


def test_nobody_gains_two_levels_at_once():
    """A fighter's third level takes 4,000."""
    delve = Delve(party=(hero(con=13, hp=8),))("xp 9000; town")
    assert delve.xp() == 3999
    with pytest.raises(Illegal, match="1 to 8, not 9"):
        delve("level ann 9")
    ann = delve("level ann 5")["Ann"]
    assert (ann.creature.level, ann.creature.max_hp, ann.hp) == (2, 14, 14)
    with pytest.raises(Illegal, match="has not the experience"):
        delve("level ann")
