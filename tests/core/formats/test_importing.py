import datetime
import json
import re
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from random import Random

import msgspec
import openpyxl
import pytest
from msgspec.structs import replace
from tencount.core import limits
from tencount.core.describe.encounters import stat_line
from tencount.core.errors import Malformed, Refusal
from tencount.core.formats.importing import import_file, import_text
from tencount.core.formats.spreadsheet.bestiary import bestiary_csv
from tencount.core.formats.spreadsheet.export import csv_text
from tencount.core.library import bestiary, find_monster, saves_of, thac0_of
from tencount.core.model import Attack, Condition, Creature, Effect, Encounter, Item, Power, Rules, Trait

MONSTERS = [
    ["Name", "AC", "Hit Dice", "Attacks", "Damage", "Morale", "Habitat"],
    ["Fen imp", "6", "1-1", "1 claw", "1-6", "7", "Fens"],
    ["Würm, Lesser", "-1", "1/2", "1 bite", "2d4", "9", ""],
]
EXPECTED = [("Fen imp", 6, "1-1", "1d6", 7), ("Würm, Lesser", -1, "1/2", "2d4", 9)]
WORKBOOKS = Path(__file__).parent / "workbooks"


def sheet(rows, separator=","):
    return "\n".join(separator.join(f'"{c}"' if separator in c else c for c in row) for row in rows)


def figures(found):
    creatures = [reading.creature for reading in found.creatures]
    return [(c.name, c.printed_ac, c.hit_dice, c.attacks[0].damage, c.morale) for c in creatures]


def workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("cp1252", "\r")]
)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, separator, encoding, line_end):
    rows = [["My monsters"], [], [label.upper() for label in MONSTERS[0]], MONSTERS[1], [""] * 7, MONSTERS[2]]
    path = tmp_path / "monsters.csv"
    path.write_bytes(f"sep={separator}\n{sheet(rows, separator)}".replace("\n", line_end).encode(encoding))
    found = import_file(path)
    assert (figures(found), found.skipped) == (EXPECTED, ())
    assert found.creatures[0].creature.notes == "HABITAT: Fens"


def test_a_workbook_reads_as_its_text_does_and_names_a_date_cell(tmp_path):
    dated = ["Newt", 7, 1, "1 bite", datetime.date(2027, 1, 6), 8]
    worm = ["Würm, Lesser", -1.0, 0.5, "1 bite", "2d4", 9]
    found = import_file(workbook(tmp_path / "m.xlsx", [["Title"], [], *MONSTERS[:2], worm, dated]))
    assert figures(found) == EXPECTED
    assert 'Row 6: Damage is "2027-01-06"' in found.skipped[0].reason


@pytest.mark.parametrize(
    "cell", ["6-Jan", "Jan-06", "2027-01-06", "1/6/2027", "1/2/27", "06.01.2027", "46393"]
)
@pytest.mark.parametrize("separator", ",\t|")
def test_a_date_is_named_and_never_misread(cell, separator):
    found = import_text(sheet([*MONSTERS, ["Newt", "7", cell, "1", "1d4", "8", ""]], separator))
    assert figures(found) == EXPECTED
    assert f'"{cell}"' in found.skipped[0].reason


def test_a_workbooks_error_cell_is_named(tmp_path):
    found = import_file(workbook(tmp_path / "e.xlsx", [["Item", "Cost"], ["Sword", "#REF!"], ["Anvil", 5]]))
    assert ([item.name for item in found.items], '"#REF!"' in found.skipped[0].reason) == (["Anvil"], True)
    with pytest.raises(Malformed, match="#REF!"):
        import_file(WORKBOOKS / "error-cell.ods")


def test_rows_that_cannot_be_read_are_listed():
    found = import_text(sheet([*MONSTERS, ["Undead"], ["", "5", "2"], ["Newt", " Giant", *MONSTERS[1][1:]]]))
    assert figures(found) == EXPECTED
    causes = ["no AC", "no name", "more cells"]
    assert all(cause in each.reason for cause, each in zip(causes, found.skipped, strict=True))


def test_what_spreadsheets_do_to_numbers():
    found = import_text("Name,AC,HD\nWyrm,(2),9\nImp,#DIV/0!,1\nTotal,4,10")
    assert [reading.creature.printed_ac for reading in found.creatures] == [-2]
    assert ["#DIV/0!" in found.skipped[0].reason, "sums up" in found.skipped[1].reason] == [True, True]
    assert import_text("Item,Cost（gp）\nAnvil,1.5E+03").items[0].cost == 1500


def test_a_table_does_not_hide_the_stat_blocks_around_it():
    found = import_text("Imp: AC 6, HD 1\n\n| Name | AC | HD |\n|---|---|---|\n| **Eel** | 7 | 2 |")
    assert [reading.creature.name for reading in found.creatures] == ["Imp", "Eel"]


@pytest.mark.parametrize(
    "table",
    [
        "Item,Cost,Weight\nAnvil,5,900",
        "Item\tCost\tWeight\nAnvil\t5\t900",
        "| Item | Cost | Weight |\n|---|---|---|\n| Anvil | 5 | 900 |",
    ],
)
def test_stat_blocks_and_a_sheet_are_both_read(table):
    found = import_text(f"Imp: AC 6, HD 1, XP 1,250\n\n{table}\n\nEel: AC 7, HD 2")
    assert [(r.creature.name, r.creature.xp) for r in found.creatures] == [("Imp", 1250), ("Eel", None)]
    assert ([(item.name, item.cost) for item in found.items], found.skipped) == ([("Anvil", 5)], ())


@pytest.mark.parametrize("line", ["Imp: AC 6, HD 1", "Imp: AC 6, HD 1, hp 4, ML 7"])
def test_a_sentence_about_labels_is_no_header(line):
    (reading,) = import_text(f"Each lists its name, AC, HD, hp\n\n{line}").creatures
    assert (reading.creature.name, reading.creature.printed_ac) == ("Imp", 6)


def test_equipment_that_cannot_be_read_never_becomes_a_monster():
    with pytest.raises(Malformed, match=r'"\$12"'):
        import_text("Item\tType\tCost\tWeight\tAC\nReed coat\tArmor\t$12\t250\t7")


def test_a_column_of_notes_is_not_taken_for_the_names():
    with pytest.raises(Malformed, match="no name"):
        import_text("AC,HD,Notes\n6,1,Lives in fens")


def test_number_formats_change_no_figure():
    creature = import_text("Name,AC,HD,XP\nImp,6.00,2.0,1.25E+03").creatures[0].creature
    assert (creature.printed_ac, creature.hit_dice, creature.xp, creature.notes) == (6, "2", 1250, "")


def test_a_low_ac_in_a_sheet_of_ascending_ones_is_ascending():
    ooze = import_text("Name,AC,HD\nOrc,13,1\nOgre,14,4\nOoze,8,3").creatures[2]
    assert (ooze.creature.printed_ac, "printed_ac" in ooze.doubts) == (11, True)


@pytest.mark.parametrize("name", ["monsters.xls", "monsters.ods"])
def test_older_and_open_workbooks(name):
    found = import_file(WORKBOOKS / name)
    assert figures(found) == EXPECTED
    assert 'Row 6: Damage is "2027-01-06"' in found.skipped[0].reason


def test_a_hidden_sheet_is_listed_and_left_out(tmp_path):
    book = openpyxl.load_workbook(workbook(tmp_path / "m.xlsx", MONSTERS))
    book.copy_worksheet(book.active).sheet_state = "hidden"
    book.save(tmp_path / "m.xlsx")
    found = import_file(tmp_path / "m.xlsx")
    assert (figures(found), "hidden" in found.skipped[0].reason) == (EXPECTED, True)


def test_rich_text_is_read_as_its_words():
    text = r"{\rtf1\ansi{\fonttbl\f0 Times;}\f0\b W\'fcrm\b0 : AC 6, HD 1, D 1-4, ML 7\par}"
    assert figures(import_text(text)) == [("Würm", 6, "1", "1d4", 7)]


@pytest.mark.parametrize(
    "text",
    [
        "Imp: AC 6, HD 1\n\nName,AC,HD,ML\nEel,7,2,8\nNewt,8",
        "Imp: AC 6, HD 1\n\n| Name | AC | HD | ML |\n|-|-|-|-|\n| Eel | 7 | 2 | 8 |\n| Newt | ? | | |",
        "Imp: AC 6, HD 1\n\n| Name | AC | HD | ML |\n|-|-|-|-|\n| Newt | | | |\n| Eel | 7 | 2 | 8 |",
        "Newt,8,1\nName,AC,HD\nEel,7,2",
    ],
)
def test_every_row_is_read_or_listed(text):
    found = import_text(text)
    told = [each.creature.name for each in found.creatures] + [each.text for each in found.skipped]
    assert "Newt" in " ".join(told) and "Eel" in told


@pytest.mark.parametrize(
    ("heading", "weights", "read", "marked"),
    [
        ("Weight", (50, 6, 9), [500, 60, 90], 3),
        ("Weight (lb)", (50, 6, 9), [500, 60, 90], 0),
        ("Weight", (500, 60, 90), [500, 60, 90], 0),
        ("Weight (cn)", (50, 60, 90), [50, 60, 90], 1),
        ("Enc", (3, 1, 2), [None, 60, None], 3),
    ],
)
def test_weights_are_checked_against_the_catalogue(heading, weights, read, marked):
    found = import_text("Item,{}\nPlate mail,{}\nSword,{}\nAnvil,{}".format(heading, *weights))
    assert ([item.weight for item in found.items], len(found.item_doubts)) == (read, marked)


def test_goods_are_not_taken_for_arms_of_the_same_name():
    found = import_text("Item,Cost,AC\nChain (10 ft),6,\nPlate (pewter),1,\nRing,2,\nChain,40,5")
    assert [item.kind for item in found.items] == ["gear", "gear", "gear", "armor"]


def test_equipment():
    found = import_text(
        "Item;Type;Cost (gp);Weight (lb);Damage;AC\nSword;Weapon;1.200;4,5;;\nEel spear;Weapon;5 sp;3;1-8;\n"
        "Reed coat;Armour;12;1/2;;7\nBark suit;Armour;9;20;;\nAnvil;;3;-5;;"
    )
    sword, spear, coat, bark = found.items
    assert (sword.cost, sword.weight, sword.weapon.damage) == (1200, 45, "1d8")
    assert (spear.cost, spear.weapon.damage, spear.weapon.braces) == (0.5, "1d8", True)
    assert (coat.kind, coat.armor, coat.weight) == ("armor", "leather", 5)
    assert (bark.kind, list(found.item_doubts)) == ("gear", ["Bark suit"])
    assert '"-5"' in found.skipped[0].reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Nothing to import"),
        ("A licence, with terms and no monsters.", "Nothing to import"),
        ("Defense 12, AC 20", "no Hit Dice"),
        ("Name,AC,HD\n", "Nothing to import"),
        ("Name,Cost\nAnvil,1.200", "thousands or a fraction"),
        ('Name,AC,HD,Notes\nImp,6,1,"open\nEel,7,2,', "stray quote"),
        ("Name,AC,HD\n" + "Imp,6,1\n" * 20_001, "20,000 rows"),
        ("\n" * 50_001, "50,000 lines"),
        ("x" * 1_000_001, "too long"),
        ('{"Actor": {}}', "schema"),
        ('{"name": "Imp", ', "damaged JSON"),
        ('{"a":' * 100_000, "damaged JSON"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        import_text(text)


def test_a_workbook_that_is_damaged_or_vast_is_refused(tmp_path):
    path = workbook(tmp_path / "m.xlsx", MONSTERS)
    book = openpyxl.load_workbook(path)
    book.active["XFD1000000"] = "stray"
    book.save(path)
    with pytest.raises(Malformed, match="far from the rest"):
        import_file(path)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(Malformed, match=r"m\.xlsx.*damaged"):
        import_file(path)


def document(name, kind, items=(), key="system", **system):
    return {"_id": name, "name": name, "type": kind, key: system, "items": list(items)}


def wasp(key="system"):
    weapons = [
        document("Claw", "weapon", key=key, damage="1d3", pattern="red", counter={"max": 2}),
        document("Spit", "weapon", key=key, damage="", pattern="green", save="breath"),
        document("Sting", "weapon", key=key, damage="1d4 +1", pattern="red"),
        document("Drone", "ability", key=key, description="<p>Loud &amp; low</p>"),
    ]
    hp, details = {"hd": "2d8 + 1", "max": 10}, {"morale": "8", "xp": "1,250 "}
    return document("Wasp", "monster", weapons, key, hp=hp, ac={"value": 5}, details=details)


HERO = document(
    "Ysolde",
    "character",
    [
        document("Torches (6)", "item", quantity={"value": 4}, containerId="Pouch"),
        document("GP", "item", quantity={"value": 120}, treasure=True, containerId="Backpack"),
        document("Pouch", "container", containerId="Backpack"),
        document("Backpack", "container"),
        document("Chainmail", "armor", equipped=True, weight=400, ac={"value": 5}),
        document("Sword +1", "weapon", equipped=True, damage="1d8+1", bonus=1),
        document("Dagger", "weapon", equipped=True, damage="1d4"),
        document("Shield", "armor", equipped=True, type="shield"),
        document("Sleep", "spell", memorized=2, cast=1),
    ],
    hp={"value": 5, "max": 14},
    thac0={"value": 19},
    scores={"str": {"value": 16}},
    details={"class": "Elf", "level": 4, "xp": {"value": 17000}},
)


@pytest.mark.parametrize("key", ["system", "data"])
def test_a_foundry_monster(key):
    creature = import_text(json.dumps(wasp(key))).creatures[0].creature
    assert (creature.printed_ac, creature.hit_dice, creature.max_hp, creature.morale) == (5, "2+1", 10, 8)
    attacks = [(a.name, a.count, a.damage, a.routine) for a in creature.attacks]
    assert attacks == [("claw", 2, "1d3", 0), ("sting", 1, "1d4+1", 0), ("spit", 1, "0", 1)]
    assert (creature.xp, creature.specials) == (1250, ("Drone",))
    assert "Drone: Loud & low" in creature.notes


def beast(*items, **system):
    actor = document("Beast", "monster", items, hp={"hd": "2d8"}, **{"ac": {"value": 5}} | system)
    return import_text(json.dumps(actor)).creatures[0]


@pytest.mark.parametrize(
    ("save", "ability", "rule", "effect"),
    [
        ("paralysis", "Paralysis", "A hit freezes the victim.", "inflict"),
        ("", "Paralysis", "A hit freezes the victim.", "inflict"),
        ("death", "Poison", "Causes death (save versus poison).", "slay"),
        ("death", "Poison", "Save versus poison, or dance for 2d6 turns.", "inflict"),
        ("", "Energy drain", "A hit takes one level.", "drain"),
    ],
)
def test_a_foundry_attack_takes_its_effect_from_the_abilities(save, ability, rule, effect):
    bite = document("Bite", "weapon", damage="1d4", save=save)
    rider = beast(bite, document(ability, "ability", description=rule)).creature.attacks[0].rider
    assert [each.do for each in rider.effects] == [effect]


@pytest.mark.parametrize(
    "fault", [{"damage": "ld6"}, {"damage": "1d6+@str"}, {"damage": "1d6", "save": "spell"}]
)
def test_what_foundry_leaves_unclear_is_marked(fault):
    assert "bite" in beast(document("Bite", "weapon", **fault)).doubts["attacks"]


def test_foundrys_modifiers_and_missiles():
    weapons = [
        document("Claw", "weapon", damage="1d4", pattern="red", melee=True, bonus=1),
        document("Quill", "weapon", damage="1d4", pattern="red", melee=False, missile=True),
    ]
    made = beast(*weapons, ac={"value": 5, "mod": 2}, thac0={"mod": {"melee": 1, "missile": 3}}).creature
    assert (made.printed_ac, [(a.bonus, a.missile, a.routine) for a in made.attacks]) == (
        3, [(2, False, 0), (3, True, 1)],
    )  # fmt: skip


def test_a_foundry_character_comes_with_what_it_carries():
    reading = import_text(json.dumps(HERO)).creatures[0]
    hero, held = reading.creature, reading.creature.inventory
    assert (hero.character_class, hero.level, hero.max_hp, reading.current_hp) == ("elf", 4, 14, 5)
    assert (hero.abilities.strength, hero.abilities.wisdom, thac0_of(hero)) == (16, 10, 17)
    assert [[item.title for item in slot] for slot in (held.hands, held.belt)] == [
        ["Sword +1", "Shield"],
        ["Dagger"],
    ]
    assert (held.worn[0].armor, held.hands[0].weapon.damage) == ("chain mail", "1d8")
    assert [(item.name, item.count) for item in held.carried[0].walk()] == [
        ("Backpack", 1), ("gp", 120), ("Pouch", 1), ("Torches (6)", 4),
    ]  # fmt: skip
    assert [spell.name.lower() for spell in hero.spells + hero.spent] == ["sleep", "sleep"]
    assert len(hero.spent) == 1


def test_a_foundry_item_that_is_left_out_is_named():
    odd = [document("Signet", "heirloom"), document("", "item")]
    reading = import_text(json.dumps(HERO | {"items": odd})).creatures[0]
    assert not reading.creature.inventory
    assert "Signet, an item with no name" in reading.doubts["notes"]


def test_bags_that_hold_each_other_are_both_kept():
    bags = [document("A", "container", containerId="B"), document("B", "container", containerId="A")]
    hero = import_text(json.dumps(HERO | {"items": bags})).creatures[0].creature
    assert [item.name for item in hero.inventory.walk()] == ["A", "B"]


def test_a_foundry_database_keeps_the_last_word_on_each_actor():
    lines = [wasp(), HERO, wasp() | {"name": "Hornet"}, {"_id": "Ysolde", "$$deleted": True}]
    found = import_text("\n".join([*map(json.dumps, lines), "{broken"]))
    assert [reading.creature.name for reading in found.creatures] == ["Hornet"]
    assert "Line 5" in found.skipped[0].reason


def test_the_exported_bestiary_reads_back_the_same():
    own = Creature(
        "=1+1",
        hit_dice="1-1",
        printed_ac=11,
        attacks=(
            Attack(
                "Hook or crook",
                "2d4",
                speed=7,
                rider=Power("itch", effects=(Effect("damage", "1d6", kinds=("acid",)),)),
            ),
        ),
        traits=(Trait("immunity", ("fire", "cold")),),
        notes='-1 to hit,\n"always"',
    )
    monsters = [
        *bestiary(),
        own,
        *(replace(own, name=name) for name in ("1/2", "'Tis", "O'Hara & <b>Sons</b> 🐉")),
    ]
    back = [reading.creature for reading in import_text(bestiary_csv(monsters)).creatures]
    assert [replace(each, save_as="") for each in back] == [replace(each, save_as="") for each in monsters]
    assert list(map(saves_of, back)) == list(map(saves_of, monsters))


def sheet_with(heading, cell):
    return import_text(
        csv_text([("Name", "AC", "HD", "Attacks", heading), ("Imp", 7, "1", "1 x sting (1d4)", cell)])
    )


@pytest.mark.parametrize(
    ("said", "save"), [("", "death"), (',"save":null', None), (',"save":"wands"', "wands")]
)
def test_a_rider_in_a_sheet_of_format_1_keeps_its_meaning(said, save):
    cell = '{"sting":{"rider":{"name":"itch","condition":{"name":"itchy"},"duration":"1d6"' + said + "}}}"
    itch = Effect("inflict", "1d6", condition=Condition("itchy"))
    assert sheet_with("Attack rules", cell).creatures[0].creature.attacks[0].rider == Power(
        "itch", save=save, effects=(itch,)
    )


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Attack rules", '{"sting":{"rider":3}}'),
        ("Attack rules", '{"sting":{"rider":{"name":"itch","effects":[3]}}}'),
        ("Attack rules", '{"sting":{"rider":{"name":"itch","kills":"no"}}}'),
        ("Attack rules", '{"sting":{"rider":{"name":"itch","effects":[{"do":"inflict"}]}}}'),
        ("Trait rules", '[{"has":"wings"}]'),
    ],
)
def test_a_damaged_cell_of_rules_is_named(heading, cell):
    with pytest.raises(Malformed, match=f"under {heading} is damaged"):
        sheet_with(heading, cell)


def test_a_sheet_of_format_1_gives_the_librarys_monster_with_its_powers():
    header = "Name,AC (descending),HD,Attacks,Movement,Morale,Alignment,Appearing,Treasure,Saves,Attack rules"
    row = 'Ghoul,6,2*,"2 x claw (1d3 + paralysis), 1 x bite (1d3 + paralysis)",90 ft,9,Chaotic,1d6,B,F2,'
    assert import_text(f"{header}\n{row}").creatures[0].creature == find_monster("ghoul")
    own = import_text(f"{header}\n{row.replace('Ghoul', 'Gnawer')}").creatures[0].creature
    assert own.attacks[0].rider.effects == (
        Effect("inflict", condition=Condition("paralyzed", helpless=True)),
    )


def test_exported_cells_are_safe_in_a_spreadsheet():
    text = bestiary_csv([Creature("=1+1", hit_dice="1/2", printed_ac=-2, appearing="1-6")])
    cells = text.splitlines()[1].split(",")
    assert cells[:3] == ["'=1+1", "-2", "1/2 HD"]
    assert "'1-6" in cells


def test_the_limits_are_the_programs():
    page = (
        files("tencount.docs").joinpath("importing.md").read_text(encoding="utf-8").partition("## Limits")[2]
    )
    stated = [int(most.replace(",", "")) for most in re.findall(r"\| ([\d,]+) \|", page.partition("##")[0])]
    names = (
        "IMPORT_BYTES",
        "UNPACKED_BYTES",
        "FILE_BYTES",
        "PAGE_LINES",
        "LABELS",
        "ROWS",
        "CELLS",
        "ROOMS",
        "COMBATANTS",
        "SHEET_TEXT",
    )
    assert stated == [getattr(limits, name) for name in names]


PIECES = [
    *'()[],;:|\t\n"*-+/x 019d½²٣\\{}',
    "AC ",
    "HD ",
    "hp ",
    " or ",
    "D ",
    "# ",
    "9" * 30,
    "null",
    "  ",
    "Name",
]
SAMPLES = [
    "3 Imps (AC 6, HD 2*, hp 9, 8, 11, #AT 2 claws/1 bite, D 1-3/1-3/1-6 + poison, "
    "MV 60', Save F2, ML 9, NA 1-6)",
    "Eel\nMud Reef\nArmor Class: 7 5\nHit Dice: 1+1 4*\nAttacks: 1 (bite)\n\n| AC | HD |\n|-|-|\n| 5 | 2 |",
    sheet(MONSTERS),
    "Item;Type;Cost (gp);Weight;Damage;AC;Bundle;Capacity\nSword +1;Weapon;1.200;4,5;1d8;5;2;1/2",
    bestiary_csv([Creature("Imp", hit_dice="1", printed_ac=5, attacks=(Attack("hook", speed=7),))]),
    json.dumps(wasp()),
    json.dumps(HERO),
    *(
        (Path(__file__).parents[2] / "examples" / name).read_text("utf-8")
        for name in ("abbey.md", "party.txt")
    ),
    "1. DEN: 2d4 wolves (hp 3) and 3 gems (50 gp each). Each has 1d6 sp, a +1 sword or 2 potions of speed.",
    "Odo, Elf 2\nS 9 I 9 W 9 D 9 C 9 Ch 9, hp 4/7, AC 5, XP 10\nGear: 2 daggers, pack (3 gp)\nSpells: web x2",
    r"{\rtf1\ansi{\fonttbl\f0 Times;}Imp: AC 6, HD 1, Att 2 \'d7 claw (1d4 + 5% disease) \u8224?\par}",
]


def mangled(text, random):
    for _ in range(random.randint(1, 5)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(["", *PIECES]) + text[at + random.choice([0, 0, 1, 3]) :]
    return text


@pytest.mark.parametrize("seed", range(len(SAMPLES)))
def test_mangled_input_is_refused_or_gives_what_can_be_stored(seed):
    random, read = Random(seed), []
    for _ in range(min(250, 60_000 // len(SAMPLES[seed]))):
        with suppress(Refusal):
            found = import_text(mangled(SAMPLES[seed], random))
            things = ([reading.creature for reading in found.creatures], list(found.items))
            rooms = [room.encounter for room in found.rooms]
            assert msgspec.json.decode(msgspec.json.encode(rooms), type=list[Encounter]) == rooms
            assert (
                msgspec.json.decode(msgspec.json.encode(things), type=tuple[list[Creature], list[Item]])
                == things
            )
            read.extend(things[0] or [Creature("Imp", hit_dice="1")])
    assert read
    for creature in set(read):
        assert stat_line(creature, Rules())


def test_these_undead_are_undead():
    (husk,) = import_text("Bog husk: AC 7, HD 2, #AT 1, D 1-8, ML 12. These undead are slow.").creatures
    assert "undead" in husk.creature.tags


def test_a_short_speed_in_feet_is_marked():
    (man,) = import_text("Mud man: AC 7, HD 2, #AT 1, D 1-6, Speed 30 ft., ML 8").creatures
    assert "triple it" in man.doubts["speed"]


def test_dice_under_an_unknown_header_are_marked():
    found = import_text("name,hurt,weight,cost\nsword,2-8,60,10")
    assert "hurt: 2-8" in found.item_doubts["sword"]
