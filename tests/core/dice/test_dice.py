from contextlib import suppress
from random import Random

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tencount.core import limits
from tencount.core.dice import Dice, parse_dice
from tencount.core.errors import Malformed

ANY_DICE = st.builds(
    Dice, st.integers(1, 6), st.integers(1, 20), st.integers(-9, 9), st.sampled_from([1, 10])
)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("1d8+1", Dice(1, 8, 1)),
        (" 2 D 6 − 1\n", Dice(2, 6, -1)),
        ("d6", Dice(1, 6)),
        ("1-6", Dice(1, 6)),
        ("2–9", Dice(1, 8, 1)),
        ("2-12", Dice(2, 6)),
        ("2-8", Dice(2, 4)),
        ("2-6", Dice(2, 3)),
        ("4-14", Dice(2, 6, 2)),
        ("0-3", Dice(1, 4, -1)),
        ("d%", Dice(1, 100)),
        ("2d6x10", Dice(2, 6, 0, 10)),
        ("1d6 × 1,000", Dice(1, 6, 0, 1000)),
        ("(1d6+6)*60", Dice(1, 6, 6, 60)),
        ("3", Dice(0, 1, 3)),
    ],
)
def test_notation(text, dice):
    assert parse_dice(text) == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not dice"),
        ("1d", "not dice"),
        ("1 6", "not dice"),
        ("1,2345", "not dice"),
        ("1d6+1d4", "not dice"),
        ("٣d٦", "not dice"),
        ("9" * 100_000, "not dice"),
        ("6\n-\n1", "backwards"),
        ("101d6", "limit is 100"),
        ("1d0", "1 to 1000 sides"),
        ("1-999999999", "1 to 1000 sides"),
        ("1d6x0", "multiply"),
        ("100d1000x11", "at most 1,000,000"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_refusals_are_one_short_line(text, cause):
    with pytest.raises(Malformed, match=cause) as refusal:
        parse_dice(text)
    assert "\n" not in str(refusal.value) and len(str(refusal.value)) < 120


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from([*"0169d%x+-(), ", "100", "999999999"]), max_size=8).map("".join))
def test_any_text_is_dice_within_the_limits_or_a_refusal(text):
    with suppress(Malformed):
        dice = parse_dice(text)
        assert dice.count <= limits.DICE and dice.sides <= limits.SIDES
        assert -limits.NUMBER <= dice.lowest <= dice.roll(Random(1).random) <= dice.highest <= limits.NUMBER


@given(st.integers(0, 120), st.integers(0, 300))
def test_a_range_keeps_its_ends(low, span):
    dice = parse_dice(f"{low}-{low + span}")
    assert (dice.lowest, dice.highest) == (low, low + span)


@given(ANY_DICE)
def test_dice_read_back_as_written(dice):
    assert parse_dice(str(dice)) == dice


@given(ANY_DICE)
def test_distributions_agree_with_icepool(dice):
    theirs = (dice.count @ icepool.d(dice.sides) + dice.bonus) * dice.times
    assert dice.ways() == dict(theirs.items())
    assert dice.mean == theirs.mean()


def test_rolls_follow_the_distribution():
    dice, chance = parse_dice("2d6+1"), Random(1).random
    rolls = [dice.roll(chance) for _ in range(36_000)]
    assert {total: round(rolls.count(total) / 1000) for total in set(rolls)} == dice.ways()
