import pytest
from msgspec.structs import replace
from tencount.core.formats.importing import import_text
from tencount.core.formats.statblock.namesakes import is_unchanged
from tencount.core.formats.statblock.parse import read_stat_block
from tencount.core.library import find_monster, thac0_of

LINE = "AC 6, HD 2, #AT 1 claw, D 1-6, MV 90' (30'), ML 9"


@pytest.mark.parametrize(
    ("text", "is_undead"),
    [
        (f"Peat walker: {LINE}\nUndead: Sleep and charm do nothing to them.", True),
        (f"Peat walker: {LINE}, Special: undead", True),
        (f"Peat walker: {LINE}. They are undead, and smell of it.", True),
        (f"Peat walker: {LINE}. It can be turned as a wight.", True),
        (f"Peat walker (Undead): {LINE}", True),
        (f"Bog zombie: {LINE}", True),
        (f"Ghoul king: {LINE}", True),
        ("Name,Type,AC,HD\nPeat walker,Undead,6,2", True),
        (f"Peat walker: {LINE}. It hates the undead.", False),
        (f"Bat, Lesser Vampire: {LINE}", False),
        (f"Vampire hunter: {LINE}", False),
        (f"Cave vampire bat: {LINE}", False),
    ],
)
def test_the_undead_are_known(text, is_undead):
    assert import_text(text).creatures[0].creature.is_a("undead") == is_undead


@pytest.mark.parametrize(
    ("text", "harmed_only_by"),
    [
        ("Imp: AC 16 †, HD 4", ("silver", "magic")),
        ("Imp: AC 16‡, HD 4", ("magic",)),
        (f"Imp: {LINE}, Special: hit only by magic or silver weapons", ("silver", "magic")),
        (f"Imp: {LINE}, SD: +1 or better weapon to hit", ("magic",)),
        (f"Imp: {LINE}\nMundane damage immunity: Can only be harmed by magical attacks.", ("magic",)),
        (f"Imp: {LINE}. Only silver or magic weapons can hurt it.", ("silver", "magic")),
        (f"Imp: {LINE}\nFire immunity: Unharmed by non-magical fire.", ()),
    ],
)
def test_weapons_that_are_needed(text, harmed_only_by):
    assert read_stat_block(text).creature.harmed_only_by == harmed_only_by


def test_immunities_become_traits_and_other_specials_are_left_to_the_dm():
    imp = read_stat_block(f"Imp: {LINE}, Special: immune to fire and cold, teleport").creature
    assert ([trait.to for trait in imp.traits], imp.specials) == ([("fire", "cold")], ("Teleport",))


def test_a_casters_spells_are_memorized():
    reading = read_stat_block("Zarn (AC 9, MU 5, hp 14, ML 9; spells: sleep x2, web, gloom)")
    assert [spell.name for spell in reading.creature.spells] == ["sleep", "sleep", "web"]
    assert (reading.creature.save_as, "gloom" in reading.doubts["spells"]) == ("M5", True)


def test_a_printed_ghoul_is_the_librarys():
    reading = read_stat_block(
        "4 ghouls: AC 6, HD 2*, hp 11, 9, 9, 6, #AT 3, D 1-3/1-3/1-3 + paralysis, MV 90' (30'), Save F2, ML 9"
    )
    assert is_unchanged(reading.creature, find_monster("ghoul"))
    assert (reading.line.count, reading.line.hp, reading.doubts) == (4, (11, 9, 9, 6), {})


def test_a_printed_breath_is_the_librarys_and_other_dice_for_it_are_marked():
    text = "Chimera: AC 4, HD 9, Att 1 × bite (3d4) or 1 × breath ({})"
    assert [attack.name for attack in read_stat_block(text.format("3d6")).creature.attacks] == ["bite"]
    assert "attacks" not in read_stat_block(text.format("3d6")).doubts
    assert "5d6" in read_stat_block(text.format("5d6")).doubts["attacks"]


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("Vampire: AC 2, HD 8, #AT 1 weapon, D 1-8", "energy drain"),
        ("Giant octopus: AC 7, HD 8, #AT 4", "4 are printed"),
        ("Insect swarm: AC 7, HD 2, #AT 1, D 2 hp", "twice"),
    ],
)
def test_attacks_that_disagree_with_the_librarys_powers_are_marked(text, mark):
    assert mark in read_stat_block(text).doubts["attacks"]


def test_only_what_is_printed_overrides_the_library():
    ghoul, read = find_monster("ghoul"), read_stat_block("Ghoul: AC 3, HD 5, #AT 3, D 1-4/1-4/1-8").creature
    assert read.attacks == (replace(ghoul.attacks[0], damage="1d4"), replace(ghoul.attacks[1], damage="1d8"))
    assert (read.printed_ac, thac0_of(read), read.morale, read.tags) == (3, 15, ghoul.morale, ghoul.tags)


@pytest.mark.parametrize(
    ("title", "library"),
    [
        ("Rat, Giant", "Giant Rat"),
        ("Hydra", "Hydra (7 heads)"),
        ("Grub, an orc", "Orc"),
        ("Wolf spider", None),
    ],
)
def test_namesakes(title, library):
    namesake = read_stat_block(f"{title} (AC 5, HD 7)").namesake
    assert (namesake and namesake.name) == library


@pytest.mark.parametrize(
    ("words", "name", "count"),
    [
        ("At dusk 2d4 **wick men** from area 3 or 4", "Wick man", "2d4"),
        ("Behind the 2 pillars wait five mud newts with spears", "Mud newt", 5),
        ("Special guests are met by two footmen", "Footman", 2),
        ("At 3 bells, the night porter", "Night porter", 1),
        ("Two orcs sit at a table", "Orc", 2),
        ("On the ledge is a pair of reed hawks", "Reed hawk", 2),
        ("The cell holds a gnoll named Harl", "Harl", 1),
        ("There is a 2 in 6 chance that 3 mire cats are here", "Mire cat", 3),
        ("12\tGRUBBIN\tDG PF\t2\t", "GRUBBIN", 1),
        ("Gnat cloud 3 HD:", "Gnat cloud", 1),
    ],
)
def test_the_name_and_number_in_a_sentence(words, name, count):
    line = read_stat_block(f"{words} {LINE}" if words[-1] in ":\t" else f"{words} ({LINE})").line
    assert (line.creature.name.removesuffix(" 3 HD"), line.count, line.creature.printed_ac) == (
        name,
        count,
        6,
    )


@pytest.mark.parametrize(
    ("printed", "speed", "is_marked"),
    [
        ("50'", 150, True),
        ("30' Fly 40'", 90, True),
        ("30' per round", 90, True),
        ("60'", 60, True),
        ("120'", 120, False),
        ("60' (20')", 60, False),
        ("15' (5')", 15, False),
    ],
)
def test_feet_a_round(printed, speed, is_marked):
    reading = read_stat_block(f"Imp: AC 6 [13], HD 1, MV {printed}")
    assert (reading.creature.speed, "speed" in reading.doubts) == (speed, is_marked)


@pytest.mark.parametrize(
    "rules",
    [
        "| Armor | AC | Move |\n|---|---|---|\n| Quilted | 8 | 120' |",
        "| Weapon | Damage | Speed |\n|-|-|-|\n| Pike | 1d10 | 3 |\n\n| Level | HD | AC |\n|-|-|-|\n| 1 | 1d8 | 9 |",
        "Leader: Bands are led by a chief with AC 4 and HD 3.",
        "A shield gives AC 8 to one with 4 hp or more.",
    ],
)
def test_rules_are_no_monsters(rules):
    assert [each.creature.name for each in import_text(f"{rules}\n\nNewt: {LINE}").creatures] == ["Newt"]
