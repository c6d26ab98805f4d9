from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lineup import hero, quiet
from msgspec import msgpack
from tencount.core.formats.typed.lists import read_items, remarks_on
from tencount.core.formats.typed.suggestions import completions
from tencount.core.library.lots import rolled_items
from tencount.core.model import Inventory, Item
from tencount.core.rules.stowing import stowed


def items(text, chance=lambda: 0.999, owners=1):
    lots, refused = read_items(text)
    assert not refused
    return rolled_items(lots, chance, owners)


def labels(things):
    return [item.label for item in things]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("sword, chain mail; 6 torches, and rope", ["sword", "chain mail", "6 torches", "rope"]),
        ("grandmother's locket, an iron key", ["grandmother's locket", "iron key"]),
        ("sack, large, flint and steel, cup and saucer", ["large sack", "tinder box", "cup and saucer"]),
        ("sword and shield, 1,200 gp 30 sp", ["sword", "shield", "1,200 gp", "30 sp"]),
        ("2d6 sp, 1d6x1,000gp, 2-8 torches", ["12 sp", "6,000 gp", "8 torches"]),
        ("1d4 gems worth 50 gp each", ["4 gems (50 gp each)"]),
        ("1d2 weeks of iron rations", ["14 iron rations"]),
        ("3 rat tails, d4 skulls", ["3 rat tails", "4 skulls"]),
        ("scroll of old poems", ["scroll of old poems"]),
    ],
)
def test_lists(text, wanted):
    assert labels(items(text)) == wanted


def test_each_is_rolled_for_every_owner():
    assert labels(items("2d6 sp each, 10 gp, dagger each", owners=6)) == ["72 sp", "10 gp", "6 daggers"]
    assert items("1d6 sp each", Random(1).random, 100)[0].count % 100


def test_a_thing_takes_the_figures_of_its_namesake_and_not_of_a_nickname():
    key, sword, chain, anvil = items("iron key, father's sword +1, gold chain, anvil 50 lb")
    assert (key.weight, sword.weapon.damage, sword.bonus) == (1, "1d8", 1)
    assert (chain.kind, chain.weight, anvil.weight) == ("gear", None, 500)


def test_a_container_holds_what_follows_it_in_parentheses():
    (pack,) = items("backpack (rope, 6 torches)")
    assert labels(pack.contents) == ["rope", "6 torches"]


@pytest.mark.parametrize(
    "bad",
    [
        "3 gems worth 150 gp",
        "idol 999,999,999 gp",
        "300 20 gp",
        "-3 torches",
        "sword +999",
        "0 skulls",
        "42",
        "x" * 300,
    ],
)
def test_one_bad_entry_leaves_the_rest(bad):
    lots, refused = read_items(f"rope, {bad}, 5 gp")
    assert ([lot.label for lot in lots], [entry.text for entry in refused]) == (["rope", "5 gp"], [bad])


def test_a_misspelling_is_pointed_out_and_a_new_thing_is_not():
    assert remarks_on(*read_items("sheild")).endswith('Did you mean "shield"?')
    assert not remarks_on(*read_items("grandmother's locket, iron key"))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("rop", "rope"),
        ("sword, 3 dagg", "3 daggers"),
        ("book", "book"),
        ("iron key", "iron key"),
        ("chain", "chain mail"),
    ],
)
def test_only_a_word_cut_short_is_completed(text, first):
    assert completions(text, ())[1][0].label == first


@pytest.mark.parametrize(
    ("text", "hands", "worn", "belt"),
    [
        ("shield, mace, sling, chain mail, leather", ["mace", "shield"], ["chain mail"], ["sling"]),
        ("shield, two-handed sword", ["two-handed sword"], [], []),
        ("holy water, 3 daggers", ["dagger"], [], ["2 daggers"]),
    ],
)
def test_the_first_weapon_goes_in_hand(text, hands, worn, belt):
    held = stowed(Inventory(), items(text))
    assert (labels(held.hands), labels(held.worn), labels(held.belt)) == (hands, worn, belt)


def test_a_pack_takes_what_fits():
    pack, *loose = stowed(Inventory(), items("rope, pole, 900 gp, backpack")).carried
    assert (labels(pack.contents), labels(loose)) == (["rope"], ["10' pole", "900 gp"])


_BITS = [*"0269d-,;(x) ", " each", " and ", " gp", "sword", "backpack", " cn", "+1", "C", "٣", "🐉", "\n"]


@given(st.lists(st.sampled_from(_BITS)).map("".join))
def test_any_text_gives_items_that_can_be_stored(text):
    completions(text, ())
    found = rolled_items(read_items(text).lots, Random(0).random)
    assert msgpack.decode(msgpack.encode(found), type=tuple[Item, ...]) == found


def test_gain_takes_a_list_for_a_group():
    table = quiet(hero())("add 3 goblins; gain goblins iron key, 2d6 sp, -1 torches; gain ground 2 cp each")
    goblins = [c.creature.inventory for c in table.fight.combatants if c.group]
    assert [[item.name for item in held.walk()] for held in goblins] == [["iron key", "sp"]] * 3
    assert labels(table.fight.ground.carried) == [f"{2 * (len(table.fight.combatants) - 1)} cp"]
