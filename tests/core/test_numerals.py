import pytest
from tencount.core.numerals import parse_number


@pytest.mark.parametrize(
    ("text", "number"),
    [("12", 12), ("−0.5", -0.5), ("–2", -2), (".25", 0.25), ("1,200", 1200), ("1 200", 1200), ("90′", 90)],
)
def test_a_number_is_read_as_it_is_typed(text, number):
    assert parse_number(text) == number


@pytest.mark.parametrize("text", ["", "+", ".", "1,5", "1e3", "nan", "٣", "1_000", "9" * 13])
def test_anything_else_is_no_number(text):
    assert parse_number(text) is None
