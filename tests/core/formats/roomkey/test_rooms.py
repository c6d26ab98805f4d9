from pathlib import Path

import pytest
from tencount.core.describe.encounters import contents
from tencount.core.errors import Malformed
from tencount.core.formats.importing import import_text
from tencount.core.model import Creature

ABBEY = (Path(__file__).parents[3] / "examples" / "abbey.md").read_text(encoding="utf-8")


def rooms(text, **more):
    return {room.name: room for room, _ in import_text(text, **more).rooms}


def found_in(text):
    ((room, doubts),) = import_text(f"7. CELLAR: {text}").rooms
    return contents(room), " ".join(doubts)


def test_a_level_in_markdown():
    level = rooms(ABBEY)
    assert {name: contents(room) for name, room in level.items()} == {
        "1. Porch": "no foes or treasure",
        "2. Nave": "6 × Skeleton, 1,200 sp, 3 pearls (50 gp each), silver chalice (250 gp), sword +1",
        "2a. Pulpit": "no foes or treasure",
        "3. Vestry": "3 × Reed imp, 21 sp",
        "4. Crypt": "2 × Bone picker, gold necklace (400 gp), scroll of sleep, 2 potions of healing",
        "5. Refectory": "Goblin chief, 5 × Goblin, 35 gp, ring of protection +1",
    }
    assert {room.folder for room in level.values()} == {"The Drowned Abbey, Level 1"}
    assert level["2. Nave"].foes[0].hp == (3, 4, 4, 5, 2, 6)
    porch = level["1. Porch"]
    assert [(each.count, each.creature.name) for each in porch.wandering] == [
        ("1d3", "Reed imp"), ("1d4", "Giant Rat"), ("2d4", "Skeleton"),
    ]  # fmt: skip
    assert porch.notes.startswith("> Weed hangs")
    picker = level["4. Crypt"].foes[0].creature
    assert picker.is_a("undead") and "slab" not in picker.notes


def test_no_line_of_the_text_is_lost():
    kept = "\n".join(room.notes for room in rooms(ABBEY).values())
    assert [line for line in ABBEY.splitlines() if line[:1] != "#" and line.strip("*") not in kept] == []


@pytest.mark.parametrize(
    "heading",
    [
        "{n}. {T}: ",
        "{n}) {t} - ",
        "## {n}. {t}\n",
        "### Room {n}: {t}\n\n",
        "**{n}. {t}.** ",
        "{n}. **{t}:** ",
        "Area {n} — {t}\n",
        "{n} {T}\n",
        "[{n}] {t}\n",
        "{n} | {t}\n",
        "{n} {t}\n",
        "{n}\t{t}\t",
    ],
)
def test_every_style_of_heading_gives_the_same_rooms(heading):
    key = [(1, "Gate", "Bare."), (2, "Old well", "3 orcs (AC 6, HD 1) guard 20 gp."), (4, "Pit", "Deep.")]
    level = rooms("\n\n".join(heading.format(n=n, t=t, T=t.upper()) + text for n, t, text in key))
    assert {name: room.notes for name, room in level.items()} == {f"{n}. {t}": text for n, t, text in key}
    assert contents(level["2. Old well"]) == "3 × Orc, 20 gp"


def test_each_level_is_a_folder():
    level = rooms("LEVEL 1\n1. Gate: Bare.\n2. Hall: Bare.\nLEVEL 2: THE SUMPS\n1. Stair: Wet.")
    assert [room.folder for room in level.values()] == ["Level 1", "Level 1", "Level 2: The sumps"]


@pytest.mark.parametrize(
    "text",
    [
        "1. 2-8 Gnomes, AC 5, HD 1\n2. 1-4 Newts, AC 7, HD 1",
        "### 1. Gnome\nAC 5, HD 1\n\n### 2. Newt\nAC 7, HD 1",
        "Gnome: AC 5, HD 1\nIts moods:\n1. Sulks.\n2. Sings.\n\nNewt: AC 7, HD 1",
    ],
)
def test_a_list_of_monsters_is_no_key(text):
    found = import_text(text)
    assert ([each.creature.name for each in found.creatures], found.rooms) == (["Gnome", "Newt"], ())


@pytest.mark.parametrize(
    ("text", "found", "mark"),
    [
        ("A chest holds 1,500 gold pieces, 20 pp and 300cp.", "1,500 gp, 20 pp, 300 cp", ""),
        ("Two rubies worth 300 gp each, and a 100 gp opal.", "2 rubies (300 gp each), opal (100 gp)", ""),
        ("A silver comb, worth 40 gp, lies by a pouch (12 gp).", "silver comb (40 gp), 12 gp", ""),
        ("Four gems worth 200 gp.", "4 gems (50 gp each)", "them all"),
        ("A +1 shield and 10 arrows +1.", "shield +1, 10 arrows +1", ""),
        ("3 uncut diamonds, 500gp each.", "3 uncut diamonds (500 gp each)", ""),
        ("A brass lamp shaped like an owl (worth 60gp).", "brass lamp (60 gp)", ""),
        ("He will trade passage for 100gp.", "no foes or treasure", "price"),
        (
            "450 g.p., four 50 g.p. pearls and a ruby of 200 g.p. value.",
            "450 gp, 4 pearls (50 gp each), ruby (200 gp)",
            "",
        ),
        ("Snag (AC 5, HD 3) and his two apprentices (AC 7, HD 1).", "Snag, 2 × Apprentice", ""),
        ("2 gems (10 gp, 50 gp).", "gem (10 gp), gem (50 gp)", ""),
        ("\n- Silver ladle, 25 gp\n- Potion of Healing x2", "silver ladle (25 gp), 2 potions of healing", ""),
        ("A dire wolf named Fang: AC 6, HD 4+1.", "Fang", ""),
        ("The mummy of King Osk (AC 3, HD 5+1).", "Mummy of King Osk", ""),
        ("The orc chief Ugluk (AC 4, HD 4).", "Ugluk", ""),
        ("\n| Name | AC | HD |\n|-|-|-|\n| 3 Scullions | 9 | 1 |", "3 × Scullion", ""),
        ("Three ghouls guard a coffer.", "3 × Ghoul", "No figures"),
        ("A hell hound sleeps here.", "Hellhound (3 HD)", "No figures"),
        ("Bare.\n\nOdo, Elf 1\nStr 9 Int 9 Wis 9", "no foes or treasure", "character sheet"),
        ("The ferryman demands 5 gp.", "no foes or treasure", "price"),
        ("Giant rats (8).", "8 × Giant Rat", "No figures"),
        ("Three dead orcs and a statue of a troll.", "no foes or treasure", "left out"),
        ("Noise brings 2 ogres from room 9.", "no foes or treasure", "another room"),
        ("Dust falls on a wolf pelt and two goblin skulls.", "no foes or treasure", ""),
        ("A skeleton lies in chains.", "no foes or treasure", "may be no foe"),
        ("Gurt the ogre (hp 22).", "Gurt", ""),
        ("8 skeletons dig.\nSkeletons: AC 7, HD 1, ML 12", "8 × Skeleton", ""),
        ("The ogre sleeps here.", "Ogre", "No figures"),
        ("Stirges roost in the rafters.", "Stirge", "No number"),
        ("3 orcs (AC 6, HD 1). The 3 orcs are drunk.", "3 × Orc", ""),
        ("900 rats swarm here.", "no foes or treasure", "limit is 500"),
    ],
)
def test_what_a_room_holds(text, found, mark):
    told, doubts = found_in(text)
    assert told == found
    assert mark in doubts if mark else not doubts


def test_a_room_may_name_the_campaigns_own_monsters():
    own = Creature("Wick man", hit_dice="2", printed_ac=5)
    (foe,) = rooms("1. Hall: 4 wick men wait.", own_monsters=[own])["1. Hall"].foes
    assert (foe.creature, foe.count) == (own, 4)


def test_a_party_before_a_key_is_read_with_it():
    party = "Odo, Elf 1\nStr 9 Int 9 Wis 9\n\nNim, Thief 2\nStr 9 Int 9 Wis 9"
    found = import_text(f"{party}\n\n# Cellars\n\n1. Gate: Bare.")
    assert [each.creature.name for each in found.creatures] == ["Odo", "Nim"]
    assert [(room.folder, room.notes) for room, _ in found.rooms] == [("Cellars", "Bare.")]
    numbered = import_text(party.replace("Odo", "1. Odo").replace("Nim", "2. Nim"))
    assert ([each.creature.name for each in numbered.creatures], numbered.rooms) == (["Odo", "Nim"], ())


def test_too_many_rooms_are_refused():
    with pytest.raises(Malformed, match="1,000 at a time"):
        import_text("## 1. Cell\nBare.\n" * 1001)
