import pytest
from tencount.core.describe.encounters import contents
from tencount.core.formats.importing import import_text

NOTHING = "no foes or treasure"


def read(text):
    return [(room.name, contents(room)) for room, _ in import_text(text).rooms]


def cellar(text):
    ((room, doubts),) = import_text(f"7. CELLAR: {text}").rooms
    return room, " ".join(doubts)


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("Clean floor. Gelatinous cube!", "Gelatinous Cube"),
        ("Green slime above the door.", "Green Slime"),
        ("Fire Beetles (2) feed here.", "2 × Fire Beetle"),
        ("Foes: skeletons (6) and zombies (4)", "6 × Skeleton, 4 × Zombie"),
        ("Harpies, three of them.", "3 × Harpy"),
        ("Kobolds: 8, armed with slings.", "8 × Kobold"),
        ("Twenty-four goblins live here.", "24 × Goblin"),
        ("\n| Monster | No. | HP |\n|---|---|---|\n| Giant rat | 6 | 2 each |", "6 × Giant Rat"),
        ("The ogre (AC 5, HD 4+1, #AT 1, D 1-10, ML 10) snores.", "Ogre"),
        ("This large orc is old and has a shield (AC 3, HD 4, #AT 1, D 1-8, ML 9).", "Large orc"),
        ("Stone figures of a dwarf and two goblins.", NOTHING),
        ("The bugbears from A1 patrol here.", NOTHING),
        ('A sign reads "Ale 5 sp".', NOTHING),
        ("2k sp. One thousand gold coins.", "2,000 sp, 1,000 gp"),
        ("1 200 gp lie here.", "1,200 gp"),
        ("Chest: 500gp/50pp.", "500 gp, 50 pp"),
        ("Treasure: GP: 1500", "1,500 gp"),
        ("Treasure: gems (5 @ 100 gp)", "5 gems (100 gp each)"),
        ("2× gems (500gp each)", "2 gems (500 gp each)"),
        ("2 pieces of jewelry worth 1,600 and 900 gp.", "jewel (1,600 gp), jewel (900 gp)"),
        ("4 acolytes pray before a chalice (100 gp).", "4 × Acolyte, chalice (100 gp)"),
    ],
)
def test_shorthand_is_read(text, held):
    assert contents(cellar(text)[0]) == held


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("Opening it wakes the mummy.", '"mummy"'),
        ("Overhead is a snark (hp 14).", '"snark" is left out'),
        ("It holds a heap of gold coins.", "Check the treasure"),
        ("Dust. (8) Den. Straw.", "may hold room 8"),
    ],
)
def test_what_is_not_understood_is_marked(text, mark):
    assert mark in cellar(text)[1]


def test_a_monster_that_is_only_pictured_is_not_marked():
    assert cellar("A statue of a minotaur. No goblins come here.")[1] == ""


def test_a_number_used_twice_is_marked():
    rooms = import_text("2. HALL: Dust.\n3. DEN: Straw.\n3. PIT: Deep.").rooms
    assert [bool(doubts) for _, doubts in rooms] == [False, True, True]


def test_bare_titles_with_no_blank_line_between():
    key = "1 Mossy Stair\nSlick steps.\n2 Mess Hall\n30gp.\n9 Tin Cups\n3 Belfry\nBells."
    assert read(key) == [("1. Mossy Stair", NOTHING), ("2. Mess Hall", "30 gp"), ("3. Belfry", NOTHING)]


def test_a_title_may_be_the_monster():
    assert [held for _, held in read("1 - Ogre, asleep.\n2 - Ogre's larder. Bare.")] == ["Ogre", NOTHING]


def test_the_wrapped_lines_of_a_column():
    key = (
        "7. POOL. Three liz-\nard men (AC 5; HD 2+1; #AT 1; D 2-7; ML 12) flee to room\n"
        "9. Under a rock are 1,500\nsp.\n8. SHRINE. Bare."
    )
    assert read(key) == [("7. Pool", "3 × Lizard man, 1,500 sp"), ("8. Shrine", NOTHING)]


def test_each_row_of_boxes_may_have_its_own_label():
    room, _ = cellar("\n3 Orcs: AC 14, HD 1, #At 1, Dam 1d8, Ml 8\nHP 2 ☐☐\nHP 4 ☐☐☐☐\nHP 3 ☐☐☐")
    assert room.foes[0].hp == (2, 4, 3)
