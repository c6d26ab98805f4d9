import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from tencount.core.errors import Malformed
from tencount.core.formats.typed.items import parse_item
from tencount.core.library import equipment
from tencount.core.model import Item


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("300GP", "300 gp"),
        ("1\u00a0000 silver", "1,000 sp"),
        ("  Chainmail+1 ", "chain mail +1"),
        ("-1 sword", "sword -1"),
        ("3 +1 arrows", "3 arrows +1"),
        ("a quiver of 20 arrows", "20 arrows"),
        ("two flasks of oil", "2 flasks of oil"),
        ("Torches (6)", "6 torches"),
        ("Rope (50’)", "rope"),
        ("10 foot pole", "10' pole"),
        ("2 weeks’ standard rations", "14 standard rations"),
        ("rations (3 days)", "3 iron rations"),
        ("Thieves’ Tools", "thieves' tools"),
        ("2-handed sword", "two-handed sword"),
        ("pole arm", "polearm"),
        ("bow", "short bow"),
        ("jewellery", "jewelry"),
        ("ring of protection +2", "ring of protection +2"),
    ],
)
def test_items_as_typed(typed, label):
    assert parse_item(typed).label == label


def test_a_spell_makes_its_item():
    wand = parse_item("wand of web")
    assert (wand.kind, wand.spell.name, wand.charges) == ("wand", "web", 10)


def test_a_campaigns_own_come_first():
    own = [Item("sword", weight=1), Item("3 Wishes"), Item("Jade idol", weight=120)]
    assert parse_item("Sword +1", own) == Item("sword", weight=1, bonus=1)
    assert parse_item("3 wishes", own) == own[1]
    assert parse_item("2 jade idols", own) == replace(own[2], count=2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("swrod", '"swrod". Did you mean "sword"'),
        ("3 torhces", '"torch"'),
        ("scroll of slep", '"sleep"'),
        ("-3 torches", "negative"),
        ("-5 gp", "negative"),
        ("1.000 gp", "Unknown"),
        ("1,5 gp", "Unknown"),
        ("2000000 gp", "limit"),
        ("sword +1000", "limit"),
        ("gp +1", "enchanted"),
        ("", "Unknown"),
        ("9" * 5000, "Unknown"),
    ],
)
def test_refusals(typed, cause):
    with pytest.raises(Malformed, match=cause):
        parse_item(typed)


@pytest.mark.parametrize("count", [1, 2, 1234])
def test_every_label_of_the_catalogue_reads_back(count):
    stacks = [replace(item, count=count) for item in equipment()]
    assert [parse_item(stack.label) for stack in stacks] == stacks


WORDS = [
    "6",
    "1,000",
    "+1",
    "-2",
    "x",
    "(",
    ")",
    "'",
    "of",
    "elven",
    "days",
    "rations",
    "rope",
    "gp",
    "scroll",
    "٣",
    " ",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6).map(" ".join))
def test_any_text_is_refused_or_has_a_label_that_reads_back(text):
    try:
        item = parse_item(text)
    except Malformed:
        return
    assert parse_item(item.label) == item
