"""A number as a DM types it."""

import re

SIGNS = str.maketrans({"−": "-", "–": "-"})
_NUMBER = re.compile(r"[+-]?(?:\d{1,3}(?:[, ]\d{3}){1,3}|\d{1,12}|(?=\.))(?:\.\d{1,20})?", re.ASCII)


def parse_number(text: str) -> float | None:
    """Read "12", "-0.5", "1,200", "90′" or "5%". None if it is no number."""
    plain = text.translate(SIGNS).rstrip("'′% ")
    return float(re.sub("[, ]", "", plain)) if _NUMBER.fullmatch(plain) else None
