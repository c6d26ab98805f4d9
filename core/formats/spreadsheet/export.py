"""Rows as a CSV file that a spreadsheet opens without changing or running any cell."""

import csv
import io
import re
from collections.abc import Iterable

from ...analysis.charts.chart import Cell


def csv_text(rows: Iterable[Iterable[Cell]]) -> str:
    """Starts with the byte order mark that Excel needs. Write it as UTF-8, without translating line ends."""
    out = io.StringIO()
    out.write("\ufeff")
    csv.writer(out).writerows(map(_guarded, row) for row in rows)
    return out.getvalue()


def _guarded(cell: Cell) -> Cell:
    """An apostrophe keeps text from being run as a formula or turned into a date."""
    if isinstance(cell, str) and re.match(r"\s*[-=+@']|\d+[-/.]\d+(?:[-/.]\d+)?$", cell):
        return f"'{cell.lstrip()}"
    return cell
