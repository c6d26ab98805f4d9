"""Seeded slips in encounter and rule files."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace
from tencount.core import data
from tencount.core.errors import Refusal
from tencount.core.formats.encounter.file import parse_encounter, write_encounter
from tencount.core.formats.encounter.rule_file import parse_rule_file, write_rule_file
from tencount.core.formats.printouts.reference import reference_printout
from tencount.core.model import Rules
from tencount.core.play.scene import Scene

PIECES = [*'"[]{},=.#\n-019dx ', "none", "true", "1e9", "-1", "0", "nan", '""', "[]", "{}", "9" * 12]
RULES = """[rules]
preset = "delvers"
load = "coins"
[rules.tables]
speed = { sword = 5, dagger = 1 }
categories = { medium = { dr = 6 } }
armor = { leather = { ac = 7 } }
figures = { rest = 3, segments_per_spell_level = 1 }
"""


def mangled(text, random):
    """Most often at a digit, where the file stays valid TOML and the reader itself is tried."""
    digits = [at for at, letter in enumerate(text) if letter.isdigit()]
    at = random.choice(digits) if random.random() < 0.7 else random.randrange(len(text))
    return text[:at] + random.choice(["", *PIECES]) + text[at + random.choice([0, 1, 1, 3]) :]


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_encounter_is_refused_or_can_be_fought_and_exported(seed):
    random, text, read = Random(seed), data.resource("sample/guard-post.toml").decode(), []
    for _ in range(80):
        with suppress(Refusal):
            read.append(parse_encounter(mangled(text, random), "file"))
    assert len(read) > 5
    for encounter in read:
        assert parse_encounter(write_encounter(encounter), "file") == encounter
        assert Scene(encounter.rules or Rules()).start(encounter, seed).combatants


@pytest.mark.parametrize("seed", range(3))
def test_mangled_rules_are_refused_or_can_be_played_printed_and_saved(seed):
    random, read = Random(seed), []
    sample = parse_encounter(data.resource("sample/guard-post.toml").decode(), "sample")
    for _ in range(120):
        with suppress(Refusal):
            read.append(parse_rule_file(mangled(RULES, random), "file"))
    assert len(read) > 5
    for rules in read:
        assert parse_rule_file(write_rule_file(rules), "file") == rules
        assert reference_printout(rules).blocks
        assert all(
            each.profile.ranked for each in Scene(rules).start(replace(sample, rules=rules), seed).combatants
        )
