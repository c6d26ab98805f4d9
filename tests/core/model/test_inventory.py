from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tencount.core import limits
from tencount.core.errors import Illegal
from tencount.core.model import SLOTS, Inventory, Item

COINS, ROPE = Item("gp", "coins", count=50), Item("rope")
SACK = Item("sack", "sack", contents=(COINS,))
PACKED = Inventory().add(Item("backpack", "backpack", contents=(ROPE, SACK)), "carried")


def id_of(inventory, name):
    return next(item.id for item in inventory.walk() if item.name == name)


def labels(items):
    return [item.label for item in items]


def census(inventory):
    return sum((Counter({item.name: item.count}) for item in inventory.walk()), Counter())


def test_a_container_moves_with_its_contents():
    moved = PACKED.move(id_of(PACKED, "sack"), "belt")
    assert (labels(moved.belt[0].walk()), labels(moved.carried[0].contents)) == (["sack", "50 gp"], ["rope"])


@pytest.mark.parametrize("into", ["backpack", "sack"])
def test_a_bag_cannot_go_into_itself(into):
    with pytest.raises(Illegal, match="inside itself"):
        PACKED.move(id_of(PACKED, "backpack"), id_of(PACKED, into))


def test_only_a_container_holds_things():
    with pytest.raises(Illegal, match="rope is not a container"):
        PACKED.move(id_of(PACKED, "gp"), id_of(PACKED, "rope"))


def test_a_deleted_bag_spills_where_it_was():
    assert labels(PACKED.discard(id_of(PACKED, "sack")).carried[0].contents) == ["rope", "50 gp"]
    assert labels(PACKED.discard(id_of(PACKED, "backpack")).carried) == ["rope", "sack"]


def test_stacks_split_and_join_but_not_in_the_hands():
    split = PACKED.move(id_of(PACKED, "gp"), "belt", 20)
    assert labels(item for item in split.walk() if item.kind == "coins") == ["20 gp", "30 gp"]
    assert labels(split.add(COINS, "belt").belt) == ["70 gp"]
    assert labels(Inventory().add_all([ROPE, ROPE], "hands").hands) == ["rope", "rope"]


def test_one_sack_of_a_stack_leaves_the_contents_behind():
    sacks = Inventory().add(Item("sack", "sack", count=2, contents=(COINS,)), "carried")
    assert labels(sacks.move(1, "belt", 1).walk()) == ["sack", "sack", "50 gp"]


@pytest.mark.parametrize("count", [0, -1, 51])
def test_no_more_can_be_taken_than_is_there(count):
    with pytest.raises(Illegal, match="Cannot take"):
        PACKED.take(id_of(PACKED, "gp"), count)


def test_the_limits():
    nested = Item("sack", "sack")
    for _ in range(limits.NESTING - 1):
        nested = Item("sack", "sack", contents=(nested,))
    with pytest.raises(Illegal, match="nest at most"):
        Inventory().add(nested, "carried").add(ROPE, limits.NESTING)
    full = Inventory().add(Item("sack", "sack", contents=(ROPE,) * (limits.ITEMS - 1)), "carried")
    with pytest.raises(Illegal, match="at most 500 stacks"):
        full.add(COINS, "belt")


@settings(max_examples=200)
@given(st.data())
def test_moves_never_create_or_lose_an_item(data):
    start = inventory = PACKED.add_all([Item("pouch", "sack", count=3, contents=(ROPE,)), COINS], "belt")
    for _ in range(data.draw(st.integers(1, 12))):
        ids = [item.id for item in inventory.walk()]
        place, count = st.sampled_from([*ids, *SLOTS]), st.none() | st.integers(0, 3)
        with suppress(Illegal):
            inventory = inventory.move(data.draw(st.sampled_from(ids)), data.draw(place), data.draw(count))
        assert census(inventory) == census(start)
        assert max(Counter(item.id for item in inventory.walk()).values()) == 1


def test_a_whole_stack_keeps_its_id_when_moved_and_a_part_gets_its_own():
    coins = id_of(PACKED, "gp")
    assert PACKED.move(id_of(PACKED, "sack"), "belt").find(coins).label == "50 gp"
    split = PACKED.move(coins, "belt", 20)
    assert (split.find(coins).label, split.belt[0].id != coins) == ("30 gp", True)
