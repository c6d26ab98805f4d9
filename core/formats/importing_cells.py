"""The cells of a CSV file or a workbook, as text."""

import csv
import io
import re
import zipfile
import zlib
from datetime import date

from ..errors import Malformed
from .statblock_labels import field_of

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
MOST_ROWS = 20_000
Rows = list[list[str]]

_MOST_CELLS = 14_000_000
_MOST_UNPACKED = 50_000_000
_TITLE_ROWS = 30
_FIGURES = {"ac", "aac", "armor", "hit_dice", "hp", "cost", "weight"}


def is_header(row: list[str]) -> bool:
    """It names a figure and something else, and is no line of labels and values such as "AC, 5, HD, 2"."""
    known = {field_of(cell) for cell in row[:200]} - {""}
    valued = sum(bool(re.match(r"[-+]?\d", cell)) for cell in row)
    return len(known) >= 2 and bool(known & _FIGURES) and valued * 2 < len(known)


def delimited_rows(text: str) -> Rows:
    """The rows, split by whichever separator shows a header near the top. Without a header there are none."""
    declared = re.match(r'"?sep=(.)', text, re.I)
    for separator in declared[1] if declared else "\t;,|":
        if any(map(is_header, _split(text[:20_000], separator)[:_TITLE_ROWS])):
            return _split(text, separator, strict=True)
    return []


def _split(text: str, separator: str, *, strict: bool = False) -> Rows:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=separator != "\t")
    rows: Rows = []
    try:
        for row in reader:
            rows.append([cell.strip() for cell in row])
            if len(rows) > MOST_ROWS:
                raise Malformed(f"The sheet is too long: the limit is {MOST_ROWS:,} rows.")
    except csv.Error as error:
        raise Malformed(f"Row {len(rows) + 1} has a stray quote, or a cell that never ends.") from error
    return rows


def workbook_sheets(content: bytes) -> list[tuple[str, Rows]]:
    """The sheets that have anything in them, by name."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [(name, book.get_sheet_by_name(name).to_python(False)) for name in book.sheet_names]
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        ValueError,
        RuntimeError,
    ) as error:
        raise Malformed("Not a workbook that can be read: it is damaged or has a password.") from error
    if any(len(rows) > MOST_ROWS for _, rows in sheets):
        raise Malformed(f"A sheet is too long: the limit is {MOST_ROWS:,} rows.")
    return [(name, [[_text(cell) for cell in row] for row in rows]) for name, rows in sheets if rows]


def _check_size(archive: zipfile.ZipFile) -> None:
    """The reader makes room for every cell up to the farthest, so one stray cell could take all memory."""
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise Malformed(f"The workbook is too large: the limit is {_MOST_UNPACKED:,} bytes unpacked.")
    for name in archive.namelist():
        if "worksheets/" in name:
            cells = re.findall(
                rb'<(?:\w+:)?c r="([A-Z]{1,9})(\d{1,9})"[^<>]{0,99}(?<!/)>', archive.read(name)
            )
            columns = max((26 ** len(column) for column, _ in cells), default=0)
            if columns * max((int(row) for _, row in cells), default=0) > _MOST_CELLS:
                raise Malformed(
                    "The workbook has a cell far from the rest. Delete it, or save the sheet as CSV."
                )


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    if isinstance(cell, float):
        # Never three decimals, which in text could be a separator of thousands.
        return f"{cell:.0f}" if cell.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", f"{cell:.10g}")
    return str(cell).strip()
