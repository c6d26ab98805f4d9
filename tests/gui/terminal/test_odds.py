import json
from importlib.resources import files

import pytest
from tencount.gui.main import main

GUARD_POST = str(files("tencount.resources") / "sample" / "guard-post.toml")


@pytest.fixture
def odds(capsys):
    def run(*words):
        assert main(["odds", GUARD_POST, *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_probabilities_are_numbers_with_misses_under_zero(odds):
    found = odds("brian", "ogre")
    assert (found["weapon"], found["hit"]) == ("sword", 0.4)
    assert found["damage"] == {"0": 0.6} | {str(amount): 0.05 for amount in range(2, 10)}


@pytest.mark.parametrize(
    ("words", "weapon", "most"),
    [
        ("Ogre Brian", "club", 10),
        ("g6 Brian", "short bow", 6),
        ("Brian g1 --with shield", "shield", 3),
        ("Brian g1 --with PUMMEL", "pummel", 3),
        ("Brian g1 --with fist", "fist", 3),
        ("Wren g1-5 --with dagger", "dagger", 4),
        ("Wren g1 --with thrown --set positions=none", "thrown dagger", 4),
        ("goblin Brian --with spear", "spear", 6),
        ("Kujo ogre --set damage=abstract", "halberd", 14),
    ],
)
def test_the_weapon_is_the_one_named_or_in_hand(odds, words, weapon, most):
    found = odds(*words.split())
    assert (found["weapon"], max(map(int, found["damage"]))) == (weapon, most)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("Brain ogre", 'Did you mean "Brian"'),
        ("Brian ogre --with halberd", "weapon in Brian's hands"),
        ("goblin Brian", "Goblin 1 and Goblin 6 differ"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_file(capsys, words, cause):
    assert main(["odds", GUARD_POST, *words.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "guard-post.toml" in line
    assert cause in line


def test_a_group_that_armor_does_not_tell_apart_is_one_target(odds):
    assert odds("Brian", "goblin")["damage"] == odds("Brian", "g1")["damage"]


def test_it_prints_for_a_person(capsys):
    assert main(["odds", GUARD_POST, "ogre", "brian", "--set", "preset=delvers"]) == 0
    assert "Hits 50%, injures 33.5%" in capsys.readouterr().out
