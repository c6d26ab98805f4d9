"""Rolling magic items, against the chances of the B/X Expert tables."""

from collections import Counter
from random import Random

import pytest
from tencount.core import data
from tencount.core.formats.typed.items import parse_item
from tencount.core.library.magic import roll_magic
from tencount.core.model import Item


def rolled(times, *kinds):
    chance = Random(1).random
    return [roll_magic(chance, kinds) for _ in range(times)]


def test_every_magic_item_of_the_rules_can_be_found():
    kinds = ("armor", "charm", "potion", "ring", "wand", "scroll", "sword", "weapon")
    found = {item.name for kind in kinds for find in rolled(900, kind) for item in find}
    assert {item.name for item in data.load("magic_items.json", tuple[Item, ...]) if not item.ours} <= found


def test_swords_come_at_their_chances_and_read_back_from_their_titles():
    swords = [find[0] for find in rolled(3000, "sword")]
    titles = Counter(sword.title for sword in swords)
    for title, percent in (("sword +1", 40), ("sword +1, +3 against undead", 5), ("cursed sword -2", 2)):
        assert titles[title] / 30 == pytest.approx(percent, abs=2)
    assert all(parse_item(sword.title) == sword for sword in set(swords) if sword.charges is None)


def test_wands_have_2d10_charges_and_staves_3d10():
    items = [find[0] for find in rolled(3000, "wand") if find[0].charges]
    for kind, least, most in (("wand", 2, 20), ("staff", 3, 30), ("rod", 1, 1)):
        charges = {item.charges for item in items if item.name.startswith(kind)}
        assert least <= min(charges) <= least + 2 and most - 2 <= max(charges) <= most


def test_a_quarter_of_spell_scrolls_are_a_clerics():
    lists = [
        find[0].spell.lists
        for find in rolled(3000, "scroll")
        if find[0].spell and len(find[0].spell.lists) == 1
    ]
    assert lists.count(("cleric",)) / len(lists) == pytest.approx(0.25, abs=0.04)
