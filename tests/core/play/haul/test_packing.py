"""B/X's loads: 120' up to 400 coins, 90' to 600, 60' to 800, 30' to 1,600."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lineup import WIN, Delve, hero, monster, room
from tencount.core.errors import Illegal
from tencount.core.play.haul import packing

PAIR = (hero(), hero("Bob"))


def vault(*treasure, party=PAIR, **rules):
    return Delve(room("1. Vault", treasure=list(treasure)), party=party, **rules)("enter 1")


def paces(delve):
    return [c.profile.movement for c in delve.fight.everyone]


@pytest.mark.parametrize(("command", "pace", "each"), [("take", 120, 400), ("take 60'", 60, 800)])
def test_a_hoard_is_taken_down_to_the_pace(command, pace, each):
    delve = vault("20,000 gp")(command)
    assert (paces(delve), delve.items("Bob")) == ([pace] * 2, [f"{each} gp"])
    assert delve.ground == [f"{20_000 - 2 * each:,} gp"]


def test_a_share_that_would_stop_anyone_is_refused():
    delve = vault("20,000 gp")("loot")
    with pytest.raises(Illegal, match="Ann and Bob could not move"):
        delve("share")
    assert (paces(delve), delve.ground) == ([120, 120], ["20,000 gp"])


def test_magic_and_the_best_worth_for_weight_go_first():
    delve = vault("500 cp", "500 sp", "200 gp", "2 gems", "potion of healing", party=(hero(),))("take")
    assert sorted(delve.items("Ann")) == ["188 sp", "2 gems", "200 gp", "potion of healing"]
    assert delve.ground == ["312 sp", "500 cp"]


def test_nobody_is_slowed_while_another_has_room():
    delve = vault("2,000 gp")("recruit mule; take 30")
    assert paces(delve) == [120, 120, 120]


def test_magic_goes_to_someone_who_can_use_it():
    assert vault("potion of healing")("recruit mule; take").items("Mule") == []


def test_a_mule_carries_2000_at_full_speed_and_4000_at_half():
    for pace, load in ((120, "2,000 gp"), (60, "4,000 gp")):
        delve = vault("20,000 gp")(f"recruit mule; take {pace}")
        assert (delve.items("Mule"), delve["Mule"].profile.movement) == ([load], pace)


def test_packs_are_filled_and_never_overfilled():
    ann = vault("700 gp", party=(hero(backpack=["rope"]),))("take 60")["Ann"]
    pack, loose = ann.creature.inventory.carried
    assert ([item.label for item in pack.contents], loose.label) == (["rope", "350 gp"], "350 gp")


def test_each_pace_on_offer_takes_more():
    hauls = packing.choices(vault("1,500 gp").fight)
    assert [(haul.pace, sum(item.count for item in haul.left)) for haul in hauls] == [
        (120, 700),
        (90, 300),
        (60, 0),
    ]


@pytest.mark.parametrize("command", ["loot", "take", "share"])
def test_a_party_that_fled_takes_nothing(command):
    delve = Delve(room("1. Den", monster("goblin", count=2), treasure=["100 gp"]))
    delve("enter 1; fight; gain ground 5 gp; init ann 3; hurt g1 99; goto 9; flee party; round")
    with pytest.raises(Illegal, match="None of the party is here"):
        delve(command)
    assert delve("enter 1")(WIN)("take").tally == (10, 105, 0)


@settings(max_examples=25)
@given(
    st.lists(st.integers(1, 3000), min_size=3, max_size=3),
    st.sampled_from(["coins", "stone", "shifts"]),
    st.sampled_from([120, 90, 60, 30]),
)
def test_no_coin_is_lost_and_nobody_is_slower_than_asked(counts, load, pace):
    hoard = dict(zip(("gp", "sp", "pp"), counts, strict=True))
    party = (hero(str=7, sack=["rope"]), hero("Bob", str=17))
    delve = vault(*(f"{count} {coin}" for coin, count in hoard.items()), party=party, load=load)(
        f"take {pace}"
    )
    found = Counter()
    for held in (delve.fight.ground, *(c.creature.inventory for c in delve.fight.everyone)):
        for item in held.walk():
            found[item.name] += item.count
    assert {coin: found[coin] for coin in hoard} == hoard
    assert min(paces(delve)) >= pace
