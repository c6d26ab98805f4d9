from random import Random

import pytest
from tencount.core import library
from tencount.core.errors import Malformed


def labels(text, chance=lambda: 0.0, **options):
    return [item.label for item in library.roll_treasure(text, chance, **options)]


def test_each_monster_carries_its_own_and_the_lair_has_the_rest():
    assert labels("R (C)", monsters=5, lair=False) == ["10 ep"]
    assert labels("R (C)", monsters=5)[:3] == ["1,010 ep", "1,000 cp", "1,000 sp"]
    assert labels("E + 5000 gp", lair=False) == []
    assert labels("E + 5,000gp", lambda: 0.99) == ["5,000 gp"]
    assert labels("Type q x10") == ["30 sp"]
    assert labels("Nil") == labels("") == []


@pytest.mark.parametrize("text", ["W", "tusks", "C + lots", "A x1000"])
def test_other_texts_are_refused(text):
    with pytest.raises(Malformed, match="not a treasure type"):
        labels(text)


@pytest.mark.parametrize("letter", "ABDHLST")
def test_hoards_are_worth_what_the_book_says(letter):
    chance = Random(1).random
    hoards = [library.roll_treasure(letter, chance) for _ in range(400)]
    gp = sum(
        item.cost * item.count for hoard in hoards for item in hoard if item.kind in ("coins", "treasure")
    )
    assert gp / 400 == pytest.approx(library.treasure_types()[letter].average_gp, rel=0.2)


def test_magic_comes_in_the_kinds_that_the_type_names():
    chance = Random(2).random
    found = [item for _ in range(30) for item in library.roll_treasure("N, O", chance)]
    found = [item for item in found if item.name != "treasure map"]
    assert {item.kind for item in found} == {"potion", "scroll"}
    assert all(item.spell for item in found)


def test_every_monsters_treasure_can_be_rolled():
    assert all(labels(monster.treasure) for monster in library.bestiary() if monster.treasure)


def test_wandering_monsters_follow_the_depth():
    chance = Random(3).random
    met = {level: [library.wandering(level, chance) for _ in range(300)] for level in (1, 2, 3, 4, 6, 30)}
    names = {level: {entry.creature.name for each in met[level] for entry in each} for level in met}
    assert len(names[1]) == 20 and "Kobold" in names[1] - names[30]
    assert "Red Dragon" in names[30]
    rivals = [entry.creature for each in met[30] for entry in each if entry.creature.character_class]
    assert all(
        len(rival.spells) == sum(library.slots_of(rival)) and rival.inventory.hands for rival in rivals
    )
    assert min(rival.level for rival in rivals) == 3
