import pytest
from hypothesis import given
from hypothesis import strategies as st
from tencount.core.errors import Malformed
from tencount.core.formats.statblock.parse import Skipped, parse_stats, read_page, read_stat_block
from tencount.core.library.attacks import attack_named
from tencount.core.model import Attack, Saves


def figures(text):
    creatures = [reading.creature for reading in read_page(text)]
    return [(each.name, each.printed_ac, each.hit_dice, each.morale) for each in creatures]


def test_a_stats_line_gives_its_figures():
    imp = parse_stats("AC 6, HD 2+1*, hp 8, #AT 1 sword, D 1-8, MV 120' (40'), Save F 4, ML 8", "Bog imp")
    assert (imp.name, imp.printed_ac, imp.hit_dice, imp.stars, imp.max_hp) == ("Bog imp", 6, "2+1", 1, 8)
    assert (imp.thac0, imp.speed, imp.save_as, imp.morale, imp.notes) == (None, 120, "F4", 8, "")
    assert imp.attacks == (Attack("sword", "1d8", speed="sword", harm="cutting", armed=True),)


@pytest.mark.parametrize(
    "line", ["AC 3 (chain, Dex), F4, hp 17", "F4, AC 3, hp 17", "AC 3; hp 17; Fighter 4"]
)
def test_a_classed_line_fights_as_its_class(line):
    captain = parse_stats(line, "Captain")
    assert (captain.hit_dice, captain.save_as, captain.thac0, captain.max_hp) == ("4", "F4", 17, 17)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("HD 1, hp 4", "no AC"),
        ("", "no AC"),
        ("AC 7, ML 6", "neither Hit Dice nor hp"),
        ("AC 7, HD 1, D 101d6", "too many dice"),
        ("AC 7, HD 1, Att bite (1d9999)", "sides"),
        ("AC 7, HD 100", "up to 99"),
        ("AC 7, hp 2000000", "Hit points"),
        ("AC 7, hp 0", "Hit points"),
        ("AC -700, HD 1", "AC is out of range"),
        ("AC 7, HD 1, " + "x" * 3000, "too long"),
    ],
)
def test_a_bad_stats_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(Malformed, match=cause):
        parse_stats(line, "Imp")


def test_a_stats_line_keeps_its_doubts_as_notes():
    assert "ascending" in parse_stats("AC 14, HD 1", "Imp").notes


@pytest.mark.parametrize(
    "text",
    [
        "Mire cat (AC 6, HD 3+1, hp 12, #AT 1, D 1-6, MV 60'(20'), Save F2, ML 8)",
        "Mire cat: AC6[13],HD3+1,bite(1d6),MV60',F2,ML8,N",
        "## Mire cat ##\n\n**AC** 6 [13], **HD** 3+1** (14hp), **Att** 1 × bite (1d6), **ML** 8",
        "# Mire cat\n\n| Armour Class | 6 [13] |\n|---|---|\n| Hit Dice | 3+1 |\n| Morale | 8 |",
        "# Mire cat\n\n| AC | HD | ML |\n|:-:|:-:|:-:|\n| 6 | 3+1 | 8 |",
        "### Mire cat\n*Small beast, neutral*\n- **Armor Class:** 6\n- **Hit Dice:** 3+1\n- **Morale:** 8",
        "Mire cat*\nArmor Class: 14\nHit Dice: 3 + 1*\nSave As: Fighter: 3\nMorale: 8",
        "Mire cat\tHD: 3+1; AC: 13 [6]; ML: 8; BOOK: 12",
        "Mire cat\nFREQUENCY Rare\nHABITAT Fens\nARMOUR CLASS 6 [14]\nHIT DICE 3+1\nMORALE 70",
        "Mire cat\nArmor Class: 6     No. Appearing: 1-4\nHit Dice: 3+1     Morale: 8",
        "Mire cat\nArmor Class\n6\nHit Dice\n3+1\nMorale\n8",
        "Mire cat\nA.C. ...... 6\nH.D. ...... 3+1\nMorale .... 8",
        "Mire cat\nA wet cat that hunts by\nnight in the fens.\nAC 6, HD 3+1, Att 1 × bite\n(1d6), ML\n8",
        "Mire cat – AC\u00a06 • 3+1 HD • ML 8",
        "Mire cat [AL N, AC 6, HD 3d8+1, ML 8]",
        "Mire cat: AC 6; HD 3+1; Special: its head is AC 2; D 1-6); ML 8",
        '```\nname: "Mire cat"\nac: 6\nhit_dice: 3+1\nmorale: "8"\n```',
    ],
)
def test_every_layout_gives_the_same_creature_alone_and_on_a_page(text):
    cat = ("Mire cat", 6, "3+1", 8)
    assert figures(text) == [cat]
    assert (
        figures("\n\nIt will attack at dusk, and its morale is 5 by day.\n\n".join([text] * 3)) == [cat] * 3
    )


@pytest.mark.parametrize(
    "table",
    [
        "Eel\n        Mud    Reef\nArmor Class:  7   5\nHit Dice:  1+1   4*\nMorale:  8",
        "Eel\nMud Reef\nArmor Class: 7 5\nHit Dice: 1 + 1 4*\nMorale: 8",
        "## Eels\n\n| | Mud | Reef |\n|---|---|---|\n| **AC** | 7 | 5 |\n| HD | 1+1 | 4* |\n| ML | 8 | 8 |",
    ],
)
def test_a_table_of_variants_gives_a_creature_a_column(table):
    assert figures(table) == [("Eel, Mud", 7, "1+1", 8), ("Eel, Reef", 5, "4", 8)]


def test_blocks_are_found_inside_wrapped_sentences():
    rats, keeper = read_page(
        "3. KILN: It is warm. There are 3 ash rats (AC 7, HD 1, hp 5,\n4, 3, ML 8) and their\n"
        "keeper (AC 5, HD 2, SV D12\nW13 P14 B15 S16, ML 9) here."
    )
    assert (rats.creature.name, rats.count, rats.hp) == ("Ash rat", 3, (5, 4, 3))
    assert "name" in rats.doubts
    assert (keeper.creature.name, keeper.creature.saves) == ("Keeper", Saves(12, 13, 14, 15, 16))


@pytest.mark.parametrize(
    ("title", "name", "count", "appearing"),
    [
        ("6 Marsh goblins", "Marsh goblin", 6, ""),
        ("Two dire wolves", "Dire wolf", 2, ""),
        ("Zombies (4):", "Zombie", 4, ""),
        ("2. 1-4 Lizard men,", "Lizard man", 1, "1d4"),
        ("Hydra, 7 Heads:", "Hydra, 7 Heads", 1, ""),
        ("<b>Bob</b> & O’Hara 🐉:", "<b>Bob</b> & O’Hara 🐉", 1, ""),
    ],
)
def test_names_and_numbers(title, name, count, appearing):
    reading = read_stat_block(f"{title} AC 6, HD 1")
    assert (reading.creature.name, reading.count, reading.count_dice) == (name, count, appearing)


@pytest.mark.parametrize(
    ("printed", "field", "figure", "doubted"),
    [
        ("AC –2 [21], HD 1", "printed_ac", -2, False),
        ("AC 10 [9], HD 1", "printed_ac", 10, False),
        ("AC 10, HD 1", "printed_ac", 10, True),
        ("AC 15, HD 1", "printed_ac", 4, True),
        ("AC 15, HD 1, Sv F1", "printed_ac", 5, True),
        ("AC 7/5, HD 1", "printed_ac", 7, True),
        ("AC 7, HD ½", "hit_dice", "1/2", False),
        ("AC 7, HD 1–1", "hit_dice", "1-1", False),
        ("AC 7, HD 1-4", "hit_dice", "1/2", True),
        ("AC 7, HD 3 to 7", "hit_dice", "3", True),
        ("AC 7, HD 8+1d4", "hit_dice", "8+2", True),
        ("AC 7, hp 18", "hit_dice", "4", True),
        ('AC 7, HD 1, MV 9"', "speed", 90, True),
        ("AC 7, HD 1, MV (30')", "speed", 90, True),
        ("AC 13, HD 1, Mv 40', Sv F1", "speed", 120, True),
        ("AC 7, HD 1, MV 30` (10`)", "speed", 30, False),
        ("AC 7, HD 1, ML 60%", "morale", 7, True),
        ("AC 7, HD 1, ML 7 (9 with chief)", "morale", 7, False),
        ("AC 7, HD 1", "morale", None, True),
        ("AC 7, HD 1, AB +3", "thac0", 16, False),
        ("AC 7, HD 1, CL/XP 9/1,100", "xp", 1100, False),
        ("AC 7, HD 1\nHP 5 ☐☐☐☐☐", "max_hp", 5, False),
    ],
)
def test_a_figure_that_took_a_guess_is_in_doubt(printed, field, figure, doubted):
    reading = read_stat_block(f"Imp: {printed}")
    assert (getattr(reading.creature, field), field in reading.doubts) == (figure, doubted)


@pytest.mark.parametrize(
    ("printed", "attacks"),
    [
        ("#AT 1, D 2-9", ["0: 1 attack 1d8+1"]),
        ("#AT 2 claws/1 bite, D 1-3/1-3/1-6", ["0: 2 claw 1d3", "0: 1 bite 1d6"]),
        ("#AT 3 (2 claws, bite), D 1d3/1d3/1d6", ["0: 2 claw 1d3", "0: 1 bite 1d6"]),
        ("#AT 3, D 1-3/1-3/1-3 + paralysis", ["0: 3 attack 1d3 paralysis"]),
        ("#AT 2 hooves or 1 bite, D 1d4 hoof, 1d8 bite", ["0: 2 hoof 1d4", "1: 1 bite 1d8"]),
        ("#AT 1 bite + gaze, D 1d10", ["0: 1 bite 1d10", "0: 1 gaze 0"]),
        ("#AT 1 touch + special, D 1d8 + 2 level drain", ["0: 1 touch 1d8 energy drain"]),
        ("#AT 4 claws, D 1d6x4", ["0: 4 claw 1d6"]),
        ("#AT 1, D 2-9 (sword +1)", ["0: 1 sword 1d8+1"]),
        ("Att [2 × claw (1d4), 1 × bite (2d4)] or spit", ["0: 2 claw 1d4", "0: 1 bite 2d4", "1: 1 spit 0"]),
        ("Att 1 × talons or beak (1d6)", ["0: 1 talons 1d6", "1: 1 beak 1d6"]),
        ("Atk Bite (1 hp) + poison", ["0: 1 bite 1 poison"]),
        ("Atk sting (1d2 + non-lethal poison)", ["0: 1 sting 1d2 mild poison"]),
        ("Att None", []),
    ],
)
def test_attacks(printed, attacks):
    read = parse_stats(f"AC 6, HD 1, {printed}, ML 7", "Imp").attacks
    told = [f"{a.routine}: {a.count} {a.name} {a.damage} {a.rider.name if a.rider else ''}" for a in read]
    assert [each.strip() for each in told] == attacks


def test_an_attack_takes_its_rules_from_its_name():
    assert attack_named("short sword").speed == "short sword"
    assert attack_named("heavy crossbow").reloads
    assert attack_named("halberd").slow
    assert (attack_named("claws").speed, attack_named("claws").armed) == ("claw", False)
    assert attack_named("elbow", "1d2") == Attack("elbow", "1d2")


@pytest.mark.parametrize(
    ("page", "ac", "doubted"),
    [
        ("Ooze: AC 8, HD 3, MV 30' (10')", 8, False),
        ("Ooze: AC 8 [11], HD 3, AB +3", 8, False),
        ("Ooze: AC 8, HD 3, AB +3", 8, True),
        ("Ooze: AC 8, HD 3, Speed 10 ft.", 8, True),
        ("Ooze: AC 8, HD 3\n\nOrc: AC 13, HD 1", 8, True),
        ("Ooze: AC 8, HD 3\n\nOrc: AC 13, HD 1\n\nOgre: AC 14, HD 4", 11, True),
        ("Ooze: AC 10, HD 3\n\nOrc: AC 13, HD 1\n\nOgre: AC 14, HD 4", 9, True),
        ("Ooze: AC 8, HD 3\n\nOrc\nArmor Class: 13\nHit Dice: 1", 8, False),
        ("Rat: AC 7, HD 1, MV 120' (40')\n\nOrc: AC 13, HD 1\n\nOgre: AC 14, HD 4", 7, False),
        ("Knight: AC 2, HD 3\n\nOrc: AC 13, HD 1\n\nOgre: AC 14, HD 4", 2, False),
    ],
)
def test_a_low_ac_is_doubted_on_any_sign_of_an_ascending_game(page, ac, doubted):
    reading = read_stat_block(page)
    assert (reading.creature.printed_ac, "ascending" in reading.doubts.get("printed_ac", "")) == (ac, doubted)


@pytest.mark.parametrize(("printed", "score"), [("+2", 10), ("-1", 7), ("+0", 8), ("+6", 12)])
def test_morale_with_a_sign_is_a_modifier(printed, score):
    reading = read_stat_block(f"Oaf: AC 4, HD 4, Morale {printed}")
    assert (reading.creature.morale, "modifier" in reading.doubts["morale"]) == (score, True)


def test_a_line_of_size_and_kind_is_not_the_name():
    text = "Bog newt\nLarge Animal—Dim—Neutral\nLevel 5 AC 12 HP 5d8 (22) Saves D10 R11 H12 B13 S14 Morale 8"
    creature = read_stat_block(text).creature
    assert (creature.name, creature.printed_ac) == ("Bog newt", 7)


def test_what_is_not_read_is_kept():
    text = "Imp\nAC: 6 (2 in mud)\nDiet: eels\nHD: 1\nSpecial: sulks\n\nIt hates bells.\n\nEel\nAC: 7\nHD: 2"
    imp, eel = read_page(text)
    for words in ("2 in mud", "Diet: eels", "Special: sulks", "It hates bells."):
        assert words in imp.creature.notes
    assert "Eel" not in imp.creature.notes
    assert eel.creature.notes == ""


def test_a_bad_block_is_skipped_and_the_rest_are_read():
    horde, imp = read_page("900 Rats: AC 9, HD 1\nImp: AC 6, HD 1")
    assert isinstance(horde, Skipped)
    assert "900" in horde.reason
    assert imp.creature.name == "Imp"


@given(
    st.permutations(["AC {}", "HD {}", "ML {}", "MV 90' (30')", "#AT 1 bite", "Save F2", "AL C"]),
    st.sampled_from([", ", "; ", "\n", " ", "\t", " | "]),
    st.sampled_from([" ", ": "]),
    st.integers(2, 9),
)
def test_order_and_separators_do_not_matter(fields, separator, colon, number):
    block = separator.join(field.format(number).replace(" ", colon, 1) for field in fields)
    assert figures(f"Imp\n{block}") == [("Imp", number, str(number), number)]
