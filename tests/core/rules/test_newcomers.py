"""Rolled characters, NPCs, and the lines of a sheet, against B/X."""

from random import Random

import pytest
from tencount.core.describe import sheet
from tencount.core.errors import Illegal
from tencount.core.formats.typed.creatures import parse_entry
from tencount.core.library import classes
from tencount.core.model import Abilities, Creature, Rules
from tencount.core.rules import shop
from tencount.core.rules.newcomers import rolled_up

LEAST = {"dwarf": ["constitution"], "elf": ["intelligence"], "halfling": ["constitution", "dexterity"]}


@pytest.mark.parametrize("calling", classes())
@pytest.mark.parametrize("prices", ["bx", "campaign"])
def test_a_rolled_character_is_allowed_armed_and_within_its_gold(calling, prices):
    rules = Rules(price_list=prices)
    for seed in range(12):
        made = rolled_up(Creature("New", calling), rules, Random(seed).random)
        bought = [item for item in made.inventory.walk() if item.name != "spell book"]
        copper = shop.purse(made.inventory) + sum(shop.price_of(item, rules) for item in bought)
        assert copper in range(3000, 18001, 1000)
        assert all(getattr(made.abilities, name) >= 9 for name in LEAST.get(calling, ()))
        assert (made.inventory.hands[0].kind, made.max_hp > 0) == ("weapon", True)
        assert [spell.name for spell in made.spells] == list(made.book)
        assert len(made.book) == (calling in ("elf", "magic-user"))


def test_an_npc_has_gear_and_spells():
    entry = parse_entry("2 evil priest cleric 4")
    priest = entry.creature
    assert (entry.count, priest.name, priest.character_class, priest.level) == (2, "Evil priest", "cleric", 4)
    assert [(spell.level, "cleric" in spell.lists) for spell in priest.spells] == [
        (1, True),
        (1, True),
        (2, True),
    ]
    assert {"mace", "shield", "chain mail"} <= {item.name for item in priest.inventory.walk()}


@pytest.mark.parametrize(
    ("typed", "name", "calling"),
    [
        ("magic user 5", "Magic-user", "magic-user"),
        ("Zed, mage 3", "Zed", "magic-user"),
        ("3 elf", "Elf", ""),
    ],
)
def test_a_class_needs_a_level_to_make_an_npc(typed, name, calling):
    made = parse_entry(typed).creature
    assert (made.name, made.character_class) == (name, calling)


def test_a_level_past_the_class_is_refused():
    with pytest.raises(Illegal, match="levels 1 to 8"):
        parse_entry("Boss halfling 9")


def test_the_sheets_modifiers():
    assert sheet.modifiers_line(Creature("A", abilities=Abilities(16, 5, 13, 8, 18, 17))) == (
        "+2 to hit and damage in melee · cannot read · +1 to saves against magic · -1 to AC and missiles"
        " · +3 hp a Hit Die · +1 to reactions · retainers: 6, of loyalty 9"
    )


def test_the_sheets_turning_and_skills():
    assert sheet.turning_line(Creature("A", "cleric", 4)) == (
        "1 HD: destroys · 2 HD: turns · 2* HD: turns · 3 HD: on 7+ · 4 HD: on 9+ · 5 HD: on 11+"
    )
    assert sheet.turning_line(Creature("A", "thief", 4)) == ""
    assert "open locks 25%" in sheet.skills_line(Creature("A", "thief", 3)).replace("\xa0", " ")
