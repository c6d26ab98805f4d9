from random import Random

import pytest
from msgspec.structs import astuple
from tencount.core import library
from tencount.core.errors import Malformed
from tencount.core.model import Abilities, Creature, Saves


def monster(hit_dice, **fields):
    return Creature("Beast", hit_dice=hit_dice, **fields)


def character(calling, level=1, **scores):
    return Creature("Hero", calling, level, abilities=Abilities(**scores))


@pytest.mark.parametrize("typed", ["magic-user", "Magic User", "MU", "M-U", "magicuser", "Mage"])
def test_a_class_is_found_as_typed(typed):
    assert library.find_class(typed).name == "magic-user"


def test_an_unknown_class_offers_the_nearest():
    with pytest.raises(Malformed, match=r'"figther".*"fighter"'):
        library.find_class("figther")


def test_levels_are_clamped_and_level_0_is_a_normal_human():
    halfling = library.classes()["halfling"]
    assert halfling.at(36) == halfling.at(8) != halfling.at(7)
    assert (halfling.at(0).thac0, astuple(halfling.at(0).saves)) == (20, (14, 15, 16, 17, 18))


@pytest.mark.parametrize(
    ("hit_dice", "thac0"),
    [
        ("1/2", 19),
        ("1-1", 19),
        ("1", 19),
        ("1+1", 18),
        ("2", 18),
        ("4+1", 15),
        ("9", 12),
        ("9+1", 11),
        ("36", 5),
    ],
)
def test_monster_thac0(hit_dice, thac0):
    assert library.thac0_of(monster(hit_dice)) == thac0


def test_character_figures_follow_class_and_level():
    assert [library.thac0_of(character("fighter", level)) for level in (3, 4, 7)] == [19, 17, 14]
    assert astuple(library.saves_of(character("dwarf"))) == (8, 9, 10, 13, 12)
    assert library.slots_of(character("magic-user", 5)) == (2, 2, 1)
    assert library.slots_of(character("cleric")) == ()
    assert [library.level_for("fighter", xp) for xp in (0, 1999, 2000, 10**8)] == [1, 1, 2, 14]


@pytest.mark.parametrize(
    ("save_as", "death"),
    [
        ("", 10),
        ("F1", 12),
        ("NM", 14),
        ("C1", 11),
        ("MU3", 13),
        ("D2", 8),
        ("e1", 12),
        ("H1", 8),
        ("T1", 13),
        ("F18", 2),
    ],
)
def test_saves(save_as, death):
    assert library.saves_of(monster("4+1", save_as=save_as)).death == death


def test_own_figures_win():
    saves = Saves(1, 2, 3, 4, 5)
    own = Creature("Hero", "elf", thac0=0, saves=saves, save_as="F1", slots=(), xp=0, max_hp=30)
    assert (library.thac0_of(own), library.saves_of(own), library.slots_of(own)) == (0, saves, ())
    assert (library.xp_award(own), library.average_hp(own), library.roll_hp(own, Random(1).random)) == (
        0,
        30,
        30,
    )


@pytest.mark.parametrize(
    ("hit_dice", "stars", "xp"),
    [("1-1", 0, 5), ("1", 0, 10), ("1+1", 1, 19), ("4+1", 0, 125), ("10", 2, 2300), ("36", 0, 6250)],
)
def test_xp_award(hit_dice, stars, xp):
    assert library.xp_award(monster(hit_dice, stars=stars)) == xp


def test_prime_requisites():
    assert [library.experience_bonus(character("fighter", strength=n)) for n in (5, 8, 12, 13, 16)] == [
        -20,
        -10,
        0,
        5,
        10,
    ]
    assert library.experience_bonus(character("elf", strength=12, intelligence=18)) == 0
    assert library.experience_bonus(character("halfling", dexterity=13)) == 5


@pytest.mark.parametrize(
    ("creature", "least", "average", "most"),
    [
        (monster("1/2"), 1, 2, 4),
        (monster("1-1"), 1, 3, 7),
        (monster("4+1"), 5, 19, 33),
        (character("magic-user", 3, constitution=3), 3, 3, 3),
        (character("fighter", 10, constitution=18), 38, 69, 101),
    ],
)
def test_hit_points(creature, least, average, most):
    rolled = [library.roll_hp(creature, lambda chance=chance: chance) for chance in (0, 0.999)]
    assert (rolled, library.average_hp(creature)) == ([least, most], average)


@pytest.mark.parametrize(
    ("level", "row"),
    [(1, "7 9 11 - - - - -"), (4, "D T T 7 9 11 - -"), (7, "D D D D T T 7 9"), (11, "D D D D D D D D")],
)
def test_turning(level, row):
    undead = ["skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire 9"]
    assert " ".join(str(library.turning(level, library.find_monster(name)) or "-") for name in undead) == row


def test_reactions():
    assert [library.reaction(total) for total in (2, 3, 5, 6, 8, 9, 11, 12)] == [
        "attacks", "hostile", "hostile", "uncertain", "uncertain", "indifferent", "indifferent", "friendly",
    ]  # fmt: skip
    assert [library.reaction_modifier(score) for score in (3, 4, 8, 9, 12, 13, 17, 18)] == [
        -2,
        -1,
        -1,
        0,
        0,
        1,
        1,
        2,
    ]
