import pytest
from tencount.core import library
from tencount.core.errors import Malformed
from tencount.core.model import Creature, Effect, Power, standard_tables


def names(entries):
    return [entry.name for entry in entries]


def test_every_monster_is_complete_and_found_by_its_name():
    assert len(library.bestiary()) == 233
    for monster in library.bestiary():
        assert library.find_monster(monster.name.upper()) is monster
        assert None not in (monster.size, monster.printed_ac, monster.speed, monster.morale)
        assert all(attack.speed in standard_tables().speed for attack in monster.attacks)


def test_the_goblin_and_the_ogre():
    goblin, ogre = library.find_monster("goblin"), library.find_monster("ogre")
    assert (goblin.printed_ac, goblin.hit_dice, goblin.size, goblin.morale) == (6, "1-1", "small", 7)
    assert (library.thac0_of(goblin), library.xp_award(goblin), library.saves_of(goblin).death) == (19, 5, 14)
    (club,) = ogre.attacks
    assert (club.name, club.damage, club.speed, club.armed, ogre.size) == (
        "club",
        "1d10",
        "other",
        True,
        "large",
    )


def test_riders_and_routines():
    assert {attack.rider.effects[0].condition.name for attack in library.find_monster("ghoul").attacks} == {
        "paralyzed"
    }
    assert library.find_monster("pit viper").attacks[0].rider.effects == (Effect("slay"),)
    assert [(attack.count, attack.routine) for attack in library.find_monster("manticore").attacks] == [
        (2, 0),
        (1, 0),
        (6, 1),
    ]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Rat, Giant", "Giant Rat"),
        ("giant rats", "Giant Rat"),
        ("wolves", "Wolf"),
        ("normal wolf", "Wolf"),
        ("lizardmen", "Lizard Man"),
        ("harpies", "Harpy"),
        ("zombies", "Zombie"),
        ("giant leeches", "Giant Leech"),
        ("war horses", "War Horse"),
        ("gray ooze", "Grey Ooze"),
        ("doppelganger", "Doppelgänger"),
        ("hydra", "Hydra (5 heads)"),
        ("8-headed hydra", "Hydra (8 heads)"),
    ],
)
def test_monsters_are_found_as_typed(typed, name):
    assert library.find_monster(typed).name == name


@pytest.mark.parametrize(
    ("typed", "name"), [("gob", "Goblin"), ("orcs", "Orc"), ("goblni", "Goblin"), ("red dr", "Red Dragon")]
)
def test_quick_entry(typed, name):
    assert library.guess_monster(typed)[0].name == name


def test_nothing_is_guessed_from_nothing():
    assert library.guess_monster(" ") == library.guess_monster("xqzw") == []
    with pytest.raises(Malformed, match=r'"gobiln".*"Goblin"'):
        library.find_monster("gobiln")


def test_a_campaigns_own_come_first():
    goblin, dragon, sleep = Creature("Goblin", hit_dice="3"), Creature("🐉"), Power("Sleep", 4)
    assert library.find_monster("goblins", [goblin]) is library.guess_monster("gob", [goblin])[0] is goblin
    assert library.guess_monster("🐉", [dragon]) == [dragon]
    assert library.find_spell("sleep", "elf", [sleep]) is sleep


def test_search_ranks_whole_names_then_starts_then_words_then_parts():
    listed = [Creature(name) for name in ("Pirate", "Giant Rat", "Ogre", "Rattler", "Rat")]
    assert names(library.search(listed, "RAT")) == ["Rat", "Rattler", "Giant Rat", "Pirate"]
    assert names(library.search(listed, "rat gi")) == ["Giant Rat"]
    assert library.search(listed, "") == listed


def test_a_spell_has_the_level_of_its_casters_list():
    assert [library.find_spell("Hold Person", caster).level for caster in ("cleric", "elf", "")] == [2, 3, 2]
    assert library.find_spell("fireball", "cleric").name == "fire ball"
    assert library.find_spell("cause light wounds").effects[0].dice == "1d6+1"


def test_spells_last_in_rounds():
    shield = library.find_spell("shield")
    assert (shield.effects[0].dice, shield.aim, shield.effects[0].condition.base_ac) == (
        "120",
        "self",
        (4, 2),
    )
    assert library.find_spell("sleep").effects[0].condition.helpless
    assert library.conditions()["heavy cover"].ac == 4


def test_the_catalogue_agrees_with_the_rule_tables():
    tables, items = standard_tables(), library.equipment()
    assert {item.armor for item in items if item.armor} == set(tables.armor)
    for weapon, item in ((item.weapon, item) for item in items if item.weapon):
        assert weapon.name.endswith(item.name) and weapon.speed in tables.speed
        assert weapon.ammunition in ("", *library.catalogue())
    assert {item.name for item in items if item.heavy} == {
        "polearm", "halberd", "pike", "two-handed sword", "morning star", "flail", "battle axe",
    }  # fmt: skip
