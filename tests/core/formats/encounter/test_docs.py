import itertools
import re
from pathlib import Path

import pytest
from tencount.core import limits
from tencount.core.dice import parse_dice
from tencount.core.formats.encounter.entries import SHORT_KEYS, entry_keys
from tencount.core.formats.encounter.file import parse_encounter, write_encounter
from tencount.core.formats.encounter.powers import ShortForm
from tencount.core.formats.typed.items import parse_item
from tencount.core.model import Attack, Condition, Effect, Encounter, Item, Power, Trait
from tencount.core.model.power import EFFECT_KEYS, Trigger

PAGE = (Path(__file__).parents[4] / "docs" / "encounter-files.md").read_text("utf-8")


def first_table(heading):
    table = re.search(rf"## {heading}\n\n((?:\|.*\n)+)", PAGE)[1]
    return [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]


@pytest.mark.parametrize("example", re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL), ids=itertools.count())
def test_examples_read_and_export(example):
    encounter = parse_encounter(example, "example")
    assert parse_encounter(write_encounter(encounter), "export") == encounter


@pytest.mark.parametrize(
    ("heading", "read"),
    [("Items", lambda text: parse_item(text).label), ("Dice", lambda text: str(parse_dice(text)))],
)
def test_notation_means_what_the_page_says(heading, read):
    for written, meant in first_table(heading):
        assert {read(text) for text in re.findall("`(.*?)`", written)} == {meant}


def test_every_key_is_described():
    fields = [
        name
        for shape in (Encounter, Item, Attack, Power, Effect, ShortForm, Condition, Trait, Trigger)
        for name in shape.__struct_fields__
    ]
    keys = {*fields, *entry_keys(), *SHORT_KEYS, *EFFECT_KEYS} - set(SHORT_KEYS.values())
    assert [key for key in keys if f"`{key}`" not in PAGE] == []


def test_the_limits_are_the_programs():
    stated = [int(most.replace(",", "")) for _, most in first_table("Limits")]
    names = ("FILE_BYTES", "FILE_VALUES", "COMBATANTS", "ITEMS", "NESTING", "DICE", "SIDES", "NUMBER")
    assert stated == [getattr(limits, name) for name in names]
