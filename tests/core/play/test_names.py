"""Who a typed word means."""

import pytest
from lineup import foe, hero, quiet
from tencount.core.errors import Ambiguous, Malformed

GOBLINS = [f"Goblin {n}" for n in range(1, 13)]


@pytest.fixture
def table():
    party = [hero(name) for name in ("Brian", "Bryony", "Al", "Aldric", "O'Hara", "Éowyn", "Old Tom")]
    return quiet(*party, foe("Goblin", count=12), foe("Ghoul", count=2), foe("Bog imp"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("BRIAN", ["Brian"]),
        ("bry", ["Bryony"]),
        ("al", ["Al"]),
        ("ald", ["Aldric"]),
        ("o'h", ["O'Hara"]),
        ("éO", ["Éowyn"]),
        ("tom", ["Old Tom"]),
        ("old tom", ["Old Tom"]),
        ('"bog imp"', ["Bog imp"]),
        ("“Bog imp”", ["Bog imp"]),
        ("'Goblin 1'", ["Goblin 1"]),
        ("Goblin 1", ["Goblin 1"]),
        ("g3", ["Goblin 3"]),
        ("G12", ["Goblin 12"]),
        ("gh1", ["Ghoul 1"]),
        ("gob2-4", GOBLINS[1:4]),
        ("gob", GOBLINS),
        ("goblins", GOBLINS),
        ("brian, g3", ["Brian", "Goblin 3"]),
        ("foes", [*GOBLINS, "Ghoul 1", "Ghoul 2", "Bog imp"]),
    ],
)
def test_names(table, typed, meant):
    assert [c.name for c in table(f"hurt {typed} 2  # a comment").fight.combatants if c.hp < 30] == meant


@pytest.mark.parametrize(("typed", "could_be"), [("br", "Brian or Bryony"), ("g1", "Goblin 1 or Ghoul 1")])
def test_an_ambiguous_name_is_refused_with_the_choices(table, typed, could_be):
    with pytest.raises(Ambiguous, match=could_be):
        table(f"hurt {typed} 2")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hurt Brain 2", 'Did you mean "Brian"'),
        ("hurt g13 2", "g13"),
        ("atack Brian g3", 'Did you mean "attack"'),
        ('hurt "Brian 2', "not closed"),
        ("hurt Brian", "Write: hurt"),
        ("hurt Brian two", "not a whole number"),
        ("hurt Brian -2", "-2"),
        ("next please", "too many"),
        ('condition Brian ""', "missing"),
        ("note " + "x" * 2000, "2,000"),
    ],
)
def test_a_line_that_cannot_be_read_says_why(table, line, message):
    with pytest.raises(Malformed, match=message):
        table(line)


@pytest.mark.parametrize("name", ["Bog imp", "Goblin 3"])
def test_a_name_with_a_space_can_be_followed_by_dice(table, name):
    table(f"init {name} 6; attack {name} Old Tom; goto 2; roll {name} 15 4")
    assert table["Old Tom"].hp == 26
