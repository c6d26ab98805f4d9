"""Going from room to room, and what each remembers."""

from random import Random

import pytest
from lineup import WIN, Delve, hero, monster, room
from msgspec.structs import replace
from tencount.core.campaign import home, rooms
from tencount.core.campaign.campaign import PREP
from tencount.core.describe.encounters import level_totals
from tencount.core.errors import Ambiguous, Illegal, Malformed, Refusal
from tencount.core.formats.encounter.file import parse_encounter, write_encounter
from tencount.core.formats.printouts.journal import journal_markdown
from tencount.core.formats.typed.traps import parse_trap
from tencount.core.model import Rules
from tencount.core.play.table.asking import next_ask

DEN = room("1. Den", monster("goblin", count=3, hp=6), treasure=["1,000 gp"])
HALL = room("2. Hall")
PAIR = (hero(hands=["sword"]), hero("Bob", belt=["dagger", "7 gp"]))


def trapped(line):
    return Delve(replace(HALL, traps=(parse_trap(line),)), DEN, party=PAIR)("enter 2")


def asked(delve):
    return next_ask(delve.fight, delve.campaign.seated).kind


def test_entering_starts_no_fight_until_the_dm_does():
    delve = Delve(DEN)("enter den")
    assert (asked(delve), delve["Goblin 1"].pi) == ("over", None)
    assert (asked(delve("fight")), delve["Goblin 1"].pi is None) == ("initiative", False)
    assert asked(delve("undo; 2 orcs")) == "initiative"


def test_a_room_with_only_a_trap_asks_for_no_initiative():
    delve = trapped("pit: 4")
    assert asked(delve) == "over"
    assert (delve("spring pit on bob")["Bob"].hp, delve["Ann"].hp, asked(delve)) == (26, 30, "over")
    assert (delve("enter 1; enter 2").fight.sprung, delve.visit(1)) == (("pit",), "Cleared")


def test_a_trap_asks_for_the_players_saves():
    """A fighter saves against poison on 12."""
    delve = trapped("gas: everyone, save vs poison or die")("spring; roll ann 12; roll bob 11")
    assert [c.status for c in delve.fight.combatants] == ["standing", "dead"]


@pytest.mark.parametrize(
    ("line", "hp"),
    [
        ("jet: 8 fire, save vs breath", 26),
        ("gas: save vs poison or 8", 30),
        ("dart: 8, save vs poison or die", 22),
    ],
)
def test_what_a_save_leaves_of_a_traps_damage(line, hp):
    assert trapped(line)("spring on bob; roll bob 20")["Bob"].hp == hp


def test_a_traps_condition_lasts_its_turns():
    delve = trapped("gas: asleep for 2 turns")("spring on ann; pass")
    assert (delve["Ann"].profile.helpless, delve("pass")["Ann"].profile.helpless) == (True, False)


@pytest.mark.parametrize("line", ["pit", "pit:", ": 1d6", "pit: 1d6 and teleports", "pit: save vs poison"])
def test_a_trap_that_is_not_understood_is_refused(line):
    with pytest.raises(Malformed, match="Write a trap like"):
        parse_trap(line)


def test_a_trap_survives_export():
    hall = replace(
        HALL, traps=tuple(map(parse_trap, ("web: all, 2d6 fire, save vs breath", "dart: paralyzed")))
    )
    assert parse_encounter(write_encounter(hall), "") == hall


def test_a_room_remembers_survivors_wounds_and_the_floor():
    delve = Delve(DEN, HALL, party=PAIR)
    delve(
        "enter 1; fight; init party 3; drop ann sword free; hurt g1 9; hurt g2 4; goto 9; flee party; round; enter 2"
    )
    assert delve.visit(1) == "Occupied. Still here: 2 × Goblin (1 wounded); 1,000 gp left"
    delve("enter 1")
    assert [(c.name, c.hp) for c in delve.fight.everyone] == [
        ("Ann", 30),
        ("Bob", 30),
        ("Goblin 2", 2),
        ("Goblin 3", 6),
    ]
    assert (delve.ground, delve(WIN)("gather").items("Ann")) == (["sword"], ["sword"])


def test_a_cleared_room_looks_it_and_can_be_reset():
    delve = Delve(DEN, HALL, party=PAIR)
    assert delve.visit(1) is None
    assert delve("enter 1")(WIN)("take").visit(1).startswith("Treasure left")
    assert delve("take 30; enter 2").visit(1) == "Cleared"
    assert (delve("enter 1").fight.standing[1], delve.fight.treasure) == ([], ())
    assert (len(delve("reset").fight.standing[1]), delve.tally) == (3, (15, 1000, 0))
    assert delve("undo; enter 2; reset 1").visit(1) is None
    delve.campaign.undo(PREP)
    assert delve.visit(1) == "Cleared"


def test_a_fight_left_in_the_middle_is_resumed():
    delve = Delve(DEN, HALL)("enter 1; fight; init ann 3; goto 7; enter 2")
    assert delve.visit(1).startswith("Fight paused")
    assert delve("enter 1").now == (1, 7)


def test_a_room_that_was_only_looked_into_follows_prep():
    delve = Delve(DEN, HALL)("enter 1; enter 2")
    with delve.campaign.editing("Restock") as edit:
        edit.put(delve.campaign.encounters, 1, room("1. Den", monster("ogre")))
    assert [c.name for c in delve("enter 1").fight.standing[1]] == ["Ogre"]


def test_a_new_room_does_not_inherit_a_deleted_ones_visit():
    delve = Delve(HALL, DEN)("enter 1")(WIN)("enter 2")
    with delve.campaign.editing("Delete") as edit:
        edit.remove(delve.campaign.encounters, 2)
    with delve.campaign.editing("Add") as edit:
        assert delve.visit(edit.add(delve.campaign.encounters, room("3. New"))) is None


def test_a_room_is_found_by_number_on_the_partys_level_or_by_name():
    below = replace(room("2. Great hall"), folder="Level 2")
    delve = Delve(DEN, HALL, below, room("12. Dens"))
    assert [delve(f"enter {typed}").fight.name for typed in ("1", "2", "great", "room 2", "12")] == [
        "1. Den", "2. Hall", "2. Great hall", "2. Great hall", "12. Dens",
    ]  # fmt: skip
    with pytest.raises(Ambiguous):
        delve("enter den")
    with pytest.raises(Malformed, match="99"):
        delve("enter 99")


def test_the_stash_waits_in_town_and_weighs_on_nobody():
    delve = Delve(DEN, HALL)("enter 1")(WIN)("take 30; town; drop ann gp; enter 2")
    assert (delve["Ann"].profile.movement, delve.ground, delve.fight.expedition.in_town) == (120, [], False)
    with pytest.raises(Illegal, match="stash"):
        delve.campaign.forget(rooms.visited(delve.campaign)[-1])
    assert (delve("town").ground, delve.fight.expedition.in_town) == (["1,000 gp"], True)
    with pytest.raises(Illegal, match="left nothing"):
        delve("gather")


def test_a_corpse_joins_no_other_fight_and_lies_where_it_fell():
    delve = Delve(DEN, HALL, party=PAIR, at_zero="dead")("enter 2; hurt bob 99; enter 1")
    assert [c.name for c in delve.fight.combatants if c.side == 0] == ["Ann"]
    assert (delve.visit(2), delve("enter 2")["Bob"].status) == ("Visited. Lying dead: Bob", "dead")


def test_a_corpse_is_not_found_in_a_room_that_it_left_alive():
    delve = Delve(DEN, HALL, party=PAIR)("enter 1; enter 2; kill bob; enter 1")
    assert [c.name for c in delve.fight.combatants if c.side == 0] == ["Ann"]
    assert delve("town")["Bob"].status == "dead"


def test_the_buried_leave_the_party_and_their_gear():
    delve = Delve(HALL, party=PAIR, at_zero="dead")("enter 2; hurt bob 99; bury")
    assert (delve.names, delve.ground, delve("take").tally) == (["Ann"], ["7 gp", "dagger"], (0, 0, 0))
    assert (delve("undo; undo").names, delve.items("Bob")) == (["Ann", "Bob"], ["dagger", "7 gp"])
    assert delve("bury; town; enter 2; heal bob 5; recruit bob").names == ["Ann", "Bob"]
    with pytest.raises(Illegal, match="not one of the party's fallen"):
        delve("bury ann")


@pytest.mark.parametrize("words", ["Hilda dwarf", "dwarf Hilda", "hilda dwarf 1"])
def test_a_recruit_stays_with_the_party(words):
    delve = Delve(HALL, DEN)(f"enter 2; recruit {words}; enter 1")
    assert (delve.names, delve["Hilda"].creature.character_class) == (["Ann", "Hilda"], "dwarf")
    assert delve("undo; undo").names == ["Ann"]


def test_a_levels_totals():
    purses = room("3. Inn", monster("orc", count="2d4", belt=["10 sp"]), treasure=["2 gems", "sword +1"])
    assert level_totals("Level 1", [DEN, HALL, purses], Rules()) == (
        "Level 1: 3 rooms, 65 XP in foes, and 1,205 gp that weighs 1,052 cn"
    )


def test_the_journal_goes_by_the_clock_and_leaves_out_what_was_undone():
    delve = Delve(DEN, HALL)("enter 2; note a *loud* noise; note never mind; undo; pass 6; enter 1")
    text = journal_markdown("Ours", delve(WIN)("take 30; town; pass 1 day; enter 2").campaign.journal())
    for line in (
        "- 08:00 a \\*loud\\* noise",
        "- 09:00 **The party enters 1. Den**",
        "Ann earns 1,015 XP",
        "## Day 2",
    ):
        assert line in text
    assert "never mind" not in text


def test_every_room_of_the_sample_can_be_reached_by_its_key():
    campaign = home.sample()
    keys = " ".join(each.notes for each in campaign.encounters)
    assert [number for number in range(2, 9) if f"room {number}" not in keys] == []
    assert [campaign.enter(f"enter {number}")[:7] for number in range(2, 9)] == [
        f"Enter {n}" for n in range(2, 9)
    ]
    assert campaign.wandering.lines


@pytest.mark.parametrize("way_out", ["enter 1", "town"])
def test_nobody_walks_away_from_a_traps_save(way_out):
    with pytest.raises(Illegal, match="Bob has a saving throw"):
        trapped("needle: save vs poison or die")("spring on bob")(way_out)


def test_a_mule_keeps_to_the_rear_and_rolls_no_initiative():
    delve = Delve(DEN, party=(hero(), hero("Bob", "magic-user")), suggest="all")
    delve("recruit mule; enter 1; fight; init ann 3; init bob 3")
    mule = delve["Mule"]
    assert (asked(delve) == "initiative", mule.plan, mule.at < delve["Ann"].at) == (False, None, True)
    assert delve("wait party; round").now == (2, 10)
    assert delve("flee ann bob; flee ann bob; town").names == ["Ann", "Bob", "Mule"]


def test_those_in_a_room_stand_as_they_did_when_the_party_comes_back():
    delve = Delve(replace(DEN, distance=20, width=2), HALL)("enter 1; enter 2; enter 1")
    assert [c.at for c in delve.fight.standing[1]] == [20, 20, 25]


_ANYTHING = (
    "enter 1", "enter 2", "enter 3", "town", "reset", "fight", "init", "round", "kill foes", "hurt g1 3", "flee party",
    "loot", "take", "take 30", "share", "gather", "xp", "xp 900", "level ann", "spring on bob", "disarm", "kill bob",
    "heal bob 9", "bury", "recruit bob", "recruit mule", "recruit Hilda elf", "drop ann gp", "pass", "wander",
)  # fmt: skip


@pytest.mark.parametrize("seed", range(4))
def test_undo_takes_back_any_expedition_step_by_step(seed):
    delve, dice = (
        Delve(
            DEN,
            replace(HALL, traps=(parse_trap("pit: 1d6"),)),
            room("3. Vault", treasure=["9,000 gp"]),
            party=PAIR,
        ),
        Random(seed),
    )

    def state():
        return delve.campaign.party, delve.tally, delve.ground, [delve.visit(id_) for id_ in (1, 2, 3)]

    for line in dice.choices(_ANYTHING, k=60):
        before = state()
        try:
            delve(line)
        except Refusal:
            assert state() == before, line
            continue
        after = state()
        delve("undo")
        assert state() == before, line
        delve("redo")
        assert state() == after, line
