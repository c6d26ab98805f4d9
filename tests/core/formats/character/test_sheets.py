from pathlib import Path

import pytest
from msgspec.structs import astuple
from tencount.core.errors import Malformed
from tencount.core.formats.importing import import_text

PARTY = (Path(__file__).parents[3] / "examples" / "party.txt").read_text(encoding="utf-8")
SCORES = "Str 12 Int 9 Wis 8 Dex 10 Con 13 Cha 10"


@pytest.fixture(scope="module")
def party():
    return {reading.creature.name: reading for reading in import_text(PARTY).creatures}


def test_a_party_in_seven_styles_with_its_dog(party):
    told = {
        name: (each.character_class, each.level, each.max_hp, astuple(each.abilities))
        for name, reading in party.items()
        if (each := reading.creature).character_class
    }
    assert told == {
        "Odo Marl": ("fighter", 2, 11, (15, 9, 8, 12, 13, 10, 0)),
        "Thrain": ("dwarf", 3, 19, (16, 8, 11, 9, 15, 7, 0)),
        "Ysolde of the Fens": ("magic-user", 3, 8, (7, 17, 12, 14, 10, 13, 0)),
        "Pip": ("halfling", 3, 12, (9, 10, 9, 16, 12, 14, 0)),
        "Brother Ott": ("cleric", 2, 9, (12, 9, 16, 10, 11, 13, 0)),
        "Wren": ("thief", 1, 3, (10, 12, 7, 17, 9, 11, 0)),
        "Sir Aldous": ("fighter", 2, 15, (18, 10, 13, 10, 14, 17, 76)),
    }
    assert party["Rex"].creature.hit_dice == "2"
    assert "Paladin" in party["Sir Aldous"].doubts["character_class"]


def test_gear_is_worn_held_and_packed(party):
    thrain = party["Thrain"]
    held = thrain.creature.inventory
    assert [item.label for item in held.worn + held.hands] == ["plate mail", "war hammer", "shield"]
    assert {"6 torches", "grandmother's locket", "1,250 gp", "30 bolts"} <= {i.label for i in held.walk()}
    assert (thrain.current_hp, thrain.creature.alignment) == (14, "Lawful")


def test_spells_and_notes(party):
    ysolde = party["Ysolde of the Fens"].creature
    assert [spell.name for spell in ysolde.spells] == ["sleep", "sleep", "web"]
    assert "afraid of geese" in ysolde.notes and "read magic" in ysolde.notes
    assert party["Odo Marl"].creature.experience == 2300
    assert ysolde.experience == 5000


def test_an_ac_that_the_gear_does_not_bear_out_is_marked():
    (reading,) = import_text(f"Odo, Fighter 2\n{SCORES}\nhp 9, AC 2\nGear: leather armor").creatures
    assert "AC 2" in reading.doubts["ac"] and "AC 7" in reading.doubts["ac"]


@pytest.mark.parametrize("label", ["has: ", "Stuff: ", "Equipment - ", ""])
def test_gear_under_any_label(label):
    (reading,) = import_text(f"Odo, Fighter 2\n{SCORES}\n{label}plate, sword, 2 torches").creatures
    assert {item.label for item in reading.creature.inventory.walk()} == {"plate mail", "sword", "2 torches"}


@pytest.mark.parametrize("heading", ["Tam\nRace: Dwarf   Class: Fighter   Level: 3", "Tam, Dwarf 3, Lawful"])
def test_a_dwarf_with_hit_dice_is_no_monster(heading):
    (reading,) = import_text(f"{heading}\n{SCORES}\nAC 9, HD 3, hp 16").creatures
    tam = reading.creature
    assert (tam.name, tam.character_class, tam.level, tam.max_hp) == ("Tam", "dwarf", 3, 16)


def test_a_party_in_a_spreadsheet():
    rows = "Name,Class,Level,Str,Int,Wis,Dex,Con,Cha,HP,AC,Gear\nOdo,Thief,4,9,9,9,17,9,9,11,5,leather; sword"
    odo = import_text(rows).creatures[0].creature
    assert (odo.name, odo.character_class, odo.level, odo.abilities.dexterity) == ("Odo", "thief", 4, 17)
    assert [item.name for item in odo.inventory.walk()] == ["sword", "leather armor"]


def test_a_modules_npc_stays_a_foe():
    (reading,) = import_text(f"Captain: AC 3, F4, hp 20, #AT 1, D 1-8, ML 9, {SCORES}").creatures
    assert not reading.creature.character_class


def test_one_with_no_class_is_listed_and_takes_nothing_from_the_one_before():
    found = import_text(f"Odo, Fighter 2\n{SCORES}\nGear: sword\n\nNel\n{SCORES}\nGear: sling")
    assert [item.name for item in found.creatures[0].creature.inventory.walk()] == ["sword"]
    assert found.skipped[0].text.startswith("Nel") and "no class" in found.skipped[0].reason


def test_a_score_out_of_range_is_named():
    with pytest.raises(Malformed, match="strength 25"):
        import_text("Odo, Fighter 2\nStr 25 Int 9 Wis 8")


@pytest.mark.parametrize(
    "sheet",
    [
        "Kay (Fighter 2): S12 I9 W8 D10 C13 Ch10; hp 7/9; sword, shield, 31 gp.",
        "Kay - Level 2 Fighter\n12 STR, 9 INT, 8 WIS, 10 DEX, 13 CON, 10 CHA\nHP 7/9\nItems: sword / shield / 31 gp",
        "Kay, Fighter 2\nST 12 IN 9 WI 8 DX 10 CN 13 CH 10\nHP 7 (9)\nGear: sword, shield\nMoney: GP 31",
        f"Kay, Fighter 2\n{SCORES}\nHP 7/9\nGear | sword | shield | 31 gp",
        f"Kay, Fighter 2\n{SCORES}\nHP\t7/9\nGold\t31\nEQUIPMENT\nItem\tWeight\nSword\t60\nShield\t100",
        f"Kay, Fighter 2\n{SCORES}\nHP 7/9\n\n|Item|Weight|\n|---|---|\n|Sword|60|\n|Shield|100|",
    ],
)
def test_one_character_in_other_layouts(sheet):
    (reading,) = import_text(sheet).creatures
    kay = reading.creature
    assert (kay.name, kay.level, reading.current_hp, kay.max_hp) == ("Kay", 2, 7, 9)
    assert astuple(kay.abilities) == (12, 9, 8, 10, 13, 10, 0)
    carried = (*kay.inventory.hands, *kay.inventory.worn)
    assert {"sword", "shield"} <= {item.name for item in carried if item}
    assert not reading.doubts


def test_a_weight_beside_a_thing_is_not_its_count():
    sheet = f"Kay, Fighter 2\n{SCORES}\nHP 9\nEquipment:\nPlate mail ...... 500\nMace: 30\nTorches: 6"
    (reading,) = import_text(sheet).creatures
    counts = {item.name: item.count for item in reading.creature.inventory.walk()}
    assert counts == {"plate mail": 1, "mace": 1, "torch": 6}
