from contextlib import suppress
from fractions import Fraction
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
        ("1d6+6x60", Dice(1, 6, 6, 60)),
        ("1-6x10", Dice(1, 6, 0, 10)),
        ("9+2d6", Dice(2, 6, 9)),
        ("1d20+-5", Dice(1, 20, -5)),
        ("1d20+1-2", Dice(1, 20, -1)),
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
        ("1d6+", "not dice"),
        ("1d6+1/2", "needs brackets"),
        ("1d6/0", "divide by 1 or more"),
        ("4d6dl4", "keep from 1 to 4"),
        ("11d6dl1", "limit is 10d20"),
        ("60d6+60d4", "limit is 100"),
        ("20d100+1d4", "1000 faces"),
        ("1d100x1000+1d100", "vary by more than 10,000"),
        ("(" * 100, "not dice"),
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
@given(
    st.text()
    | st.lists(st.sampled_from([*"0169d%x/+-(), ", "dl", "2d6", "100", "999999999"]), max_size=9).map("".join)
)
def test_any_text_is_dice_within_the_limits_or_a_refusal(text):
    with suppress(Malformed):
        dice = parse_dice(text)
        assert dice.count <= limits.DICE and dice.sides <= limits.SIDES
        assert -limits.NUMBER <= dice.lowest <= dice.roll(Random(1).random) <= dice.highest <= limits.NUMBER
        assert not dice.is_rolled or parse_dice(str(dice)).mean == pytest.approx(dice.mean)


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


D4, D6 = icepool.d4, icepool.d6


def halved(die):
    return (die + 1) // 2


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("1d6+1d4", D6 + D4),
        ("1d6-1d4+2", D6 - D4 + 2),
        ("10-1d4", 10 - D4),
        ("1-6+1d4", D6 + D4),
        ("1d6/2", icepool.d3),
        ("(2d6+1)/2", halved(2 @ D6 + 1)),
        ("1d6/2+1", halved(D6) + 1),
        ("1d6/2x10", halved(D6) * 10),
        ("1d4-1d6/2", D4 - halved(D6)),
        ("8-(1d4+1)", 7 - D4),
        ("0-1d4-1", -1 - D4),
        ("4d6dl1", D6.highest(4, 3)),
        ("5d6dl2+1", D6.highest(5, 3) + 1),
        ("2d20kh1", icepool.d20.highest(2, 1)),
        ("(1d4+1)x10", (D4 + 1) * 10),
        ("(1d6+1d4)x100", (D6 + D4) * 100),
        ("2d6x10+5", (2 @ D6) * 10 + 5),
        ("10+1d6x10", D6 * 10 + 10),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_sums_division_and_dropped_dice_agree_with_icepool(text, theirs):
    def chances(ways):
        return {total: Fraction(n, sum(ways.values())) for total, n in ways.items()}

    dice, chance = parse_dice(text), Random(1).random
    for ours, expected in ((dice, theirs), (dice.repeated(2), 2 @ theirs), (dice.plus(3), theirs + 3)):
        assert (
            chances(ours.ways()) == chances(dict(expected.items())) == chances(parse_dice(str(ours)).ways())
        )
        assert (ours.lowest, ours.highest) == (expected.min_outcome(), expected.max_outcome())
        assert ours.mean == pytest.approx(float(expected.mean()))
    rolls = [dice.roll(chance) for _ in range(2000)]
    assert set(rolls) <= set(dice.ways())
    assert sum(rolls) / 2000 == pytest.approx(dice.mean, abs=0.1 * float(theirs.standard_deviation()))
