"""What the party does once the foes are beaten."""

import pytest
from lineup import hero, monster, quiet
from tencount.core.errors import Illegal

WIN = "hurt foes 99; wait party; round"


@pytest.mark.parametrize("steps", ["take; xp", "xp; loot; share; xp"])
def test_treasure_earns_its_experience_in_any_order(steps):
    table = quiet(hero(), monster("goblin", count=2, belt=["100 gp"]))(WIN)(steps)
    assert table["Ann"].creature.experience == 2 * (5 + 100)
    with pytest.raises(Illegal, match="No more experience"):
        table("xp")


def test_each_gathers_their_own_gear_to_where_it_was():
    ann, bob = (
        hero(name, hands=["spear", "shield"], backpack=[held])
        for name, held in (("Ann", "rope"), ("Bob", "oil"))
    )
    table = quiet(ann, bob)
    before = table.items("Ann"), table.items("Bob")
    table("drop ann backpack free; drop bob backpack free; drop bob shield free")
    table("init ann 6; throw ann orc; next; miss ann")
    table(WIN)("gather")
    assert tuple(map(sorted, before)) == (sorted(table.items("Ann")), sorted(table.items("Bob")))
    assert (len(table["Bob"].creature.inventory.hands), bool(table.fight.ground)) == (2, False)


def test_what_is_left_after_the_fight_or_already_taken_back_is_not_gathered():
    table = quiet(hero(hands=["sword"]), hero("Bob", hands=["sword"]))(
        "drop ann sword free; get ann sword free"
    )
    with pytest.raises(Illegal, match="left nothing"):
        table(WIN)("drop bob sword; gather")


def test_cures_and_potions_wait_for_no_count():
    cleric = hero(kind="cleric", level=4, spells=["cure light wounds", "bless"], belt=["potion of healing"])
    table = quiet(cleric)("hurt ann 10")(WIN)
    table("cast ann cure; roll ann 7; cast ann bless; roll ann; use ann potion; roll ann 7")
    ann = table["Ann"]
    assert (ann.hp, ann.profile.bears("blessed"), ann.creature.spells, table.now) == (30, True, (), (2, 10))
    assert "Ann's potion of healing takes effect on Ann (7)" in [
        event.text for event in table.campaign.events
    ]


def test_a_cure_under_way_when_the_last_foe_falls_is_finished():
    table = quiet(hero(kind="cleric", level=6, spells=["cure serious wounds"]))("set ann hp 10; init ann 3")
    table("cast ann cure; goto 2; hurt orc 99; goto 1; roll ann 9")
    assert table["Ann"].hp == 19


def test_a_cure_ends_paralysis_in_place_of_healing():
    table = quiet(hero(kind="cleric", level=2, spells=["cure light wounds"]), hero("Bob"))
    table("set bob hp 10; condition bob paralyzed; init ann 6; cast ann cure; goto 4; roll ann 5")
    assert table["Bob"].profile.helpless
    assert (table("goto 3")["Bob"].profile.helpless, table["Bob"].hp) == (False, 10)


def test_the_dead_of_a_group_do_not_flee():
    table = quiet(hero(), monster("goblin", count=2))("hurt g1 99; goto 9; flee goblin")
    assert [who for *_, who in table.events("flee")] == ["Goblin 2"]
