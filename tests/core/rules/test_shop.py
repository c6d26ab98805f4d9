import pytest
from hypothesis import given
from hypothesis import strategies as st
from tencount.core.errors import Illegal
from tencount.core.formats.typed.items import parse_item
from tencount.core.model import COIN_VALUES, Creature, Inventory, Item, Rules
from tencount.core.rules.shop import bought, money, price_of, purse


def buyer(*carried):
    return Creature("Brian", inventory=Inventory().add_all(map(parse_item, carried), "belt"))


def coins_of(inventory):
    return {item.name: item.count for item in inventory.walk() if item.kind == "coins"}


@pytest.mark.parametrize(
    ("carried", "cost", "left"),
    [
        (["30 gp", "500 cp", "2 pp"], 10, {"gp": 20, "cp": 500, "pp": 2}),
        (["10 gp"], 10, {}),
        (["1 pp"], 0.25, {"gp": 4, "sp": 7, "cp": 5}),
        (["1 gp", "30 cp"], 0.5, {"cp": 30, "sp": 5}),
        (["4 gp", "2 pp"], 7, {"gp": 2, "pp": 1}),
        (["1 ep", "5 sp"], 1, {}),
    ],
)
def test_gold_goes_first_and_change_is_given(carried, cost, left):
    assert coins_of(bought(buyer(*carried), Item("thing", cost=cost), "carried", Rules())) == left


@given(st.dictionaries(st.sampled_from(list(COIN_VALUES)), st.integers(1, 40)), st.integers(0, 6000))
def test_exactly_the_price_leaves_the_purse(held, copper):
    brian, item = (
        buyer(*(f"{count} {coin}" for coin, count in held.items())),
        Item("thing", cost=copper / 100),
    )
    if copper > purse(brian.inventory):
        with pytest.raises(Illegal, match="cannot pay"):
            bought(brian, item, "carried", Rules())
    else:
        after = bought(brian, item, "carried", Rules())
        assert purse(after) == purse(brian.inventory) - copper
        assert [each.name for each in after.carried] == ["thing"]


def test_coins_come_out_of_containers_and_change_goes_back():
    inventory = Inventory().add(parse_item("backpack"), "carried").add(parse_item("1 pp"), 1)
    after = bought(Creature("Wren", inventory=inventory), parse_item("dagger"), "belt", Rules())
    assert [item.label for item in after.at(1)] == ["2 gp"]


@pytest.mark.parametrize(
    ("typed", "price_list", "price"),
    [
        ("chain mail", "campaign", "150 gp"),
        ("chain mail", "bx", "40 gp"),
        ("6 torches", "bx", "1 gp"),
        ("1 torch", "bx", "1 sp 7 cp"),
        ("300 gp", "bx", "0 gp"),
    ],
)
def test_prices(typed, price_list, price):
    assert money(price_of(parse_item(typed), Rules(price_list=price_list))) == price


@pytest.mark.parametrize("typed", ["sword +1", "chain mail +1", "potion of healing"])
def test_magic_is_not_for_sale(typed):
    with pytest.raises(Illegal, match="no price"):
        bought(buyer("9000 gp"), parse_item(typed), "carried", Rules())
