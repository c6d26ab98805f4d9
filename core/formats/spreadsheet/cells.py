"""The cells of a CSV file, or of rows copied from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ... import limits
from ...errors import Malformed
from ..statblock.labels import field_of

Rows = list[list[str]]

_TITLE_ROWS = 30
_FIGURES = {"ac", "aac", "armor", "hit_dice", "hp", "cost", "weight"}


class CellRow(NamedTuple):
    written: str
    cells: list[str]


def is_header(row: list[str]) -> bool:
    """It names a figure and something else, and is no line of labels and values such as "AC, 5, HD, 2"."""
    known = {field_of(cell) for cell in row[:200]} - {""}
    if len(known) < 2 or not known & _FIGURES:
        return False
    return sum(bool(re.match(r"[-+]?\d", cell)) for cell in row) * 2 < len(known)


def delimited_lines(text: str) -> list[CellRow]:
    """Split by whichever separator shows a header near the top. Without a header there are none."""
    declared = re.match(r'"?sep=(.)', text, re.I)
    for separator in declared[1] if declared else "\t;,|":
        if any(is_header(line.cells) for line in islice(_split(text[:20_000], separator), _TITLE_ROWS)):
            if text.count(separator) > limits.CELLS:
                raise Malformed(f"The sheet is too large: the limit is {limits.CELLS:,} cells.")
            lines = list(islice(_split(text, separator, strict=True), limits.ROWS + 1))
            if len(lines) > limits.ROWS:
                raise Malformed(f"The sheet is too long: the limit is {limits.ROWS:,} rows.")
            return lines
    return []


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[CellRow]:
    source, start, number = io.StringIO(text, newline=""), 0, 1
    try:
        for row in csv.reader(source, delimiter=separator, strict=strict, skipinitialspace=separator != "\t"):
            yield CellRow(text[start : source.tell()], [cell.strip() for cell in row])
            start, number = source.tell(), number + 1
    except csv.Error as error:
        raise Malformed(f"Row {number} has a stray quote, or a cell that never ends.") from error
