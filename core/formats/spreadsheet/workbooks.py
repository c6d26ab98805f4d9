"""The cells of a workbook, as text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date

lazy from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ... import limits
from ...errors import Malformed
from .cells import Rows

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")

_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError)
_EXCEL_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,9})(\d{1,9})"[^<>]{0,99}(?<!/)>')
_OPEN_TAG = re.compile(rb"<table:(?:covered-)?table(-row|-cell)?(?![\w-])([^<>]*)>")
_REPEATS = re.compile(rb'-repeated=["\'](\d{1,18})')


def workbook_sheets(content: bytes) -> list[tuple[str, Rows | None]]:
    """The sheets that have anything in them, by name. A hidden one has no rows."""
    sheets: list[tuple[str, Rows | None]] = []
    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            _check_archive(archive := zipfile.ZipFile(io.BytesIO(content)))
            content = _with_errors_as_text(archive) or content
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in book.sheets_metadata:
            name = about.name
            if about.visible != SheetVisibleEnum.Visible:
                sheets.append((name, None))
                continue
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.end:
                _check_extent(sheet.end[0] + 1, sheet.end[1] + 1)
                sheets.append((name, [[_text(cell) for cell in row] for row in sheet.to_python(False)]))
    except (CalamineError, *_DAMAGE) as error:
        raise Malformed("Not a workbook that can be read: it is damaged or has a password.") from error
    return sheets


def _check_archive(archive: zipfile.ZipFile) -> None:
    """The reader makes room for every cell up to the farthest, so one stray cell could take all memory."""
    if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
        raise Malformed(f"The workbook is too large: the limit is {limits.UNPACKED_BYTES:,} bytes unpacked.")
    for name in archive.namelist():
        if _is_spreadsheet(name):
            filled = _open_document_cells if name == "content.xml" else _excel_cells
            rows = columns = 0
            for row, column in filled(archive.read(name)):
                rows, columns = max(rows, row), max(columns, column)
                _check_extent(rows, columns)


def _with_errors_as_text(archive: zipfile.ZipFile) -> bytes | None:
    """The reader gives a cell such as #REF! as empty, which would pass for a figure left out."""
    parts = {name: archive.read(name) for name in archive.namelist()}
    sheets = {
        name: xml.replace(b' t="e"', b' t="str"').replace(b' office:string-value=""', b"")
        for name, xml in parts.items()
        if _is_spreadsheet(name)
    }
    if sheets.items() <= parts.items():
        return None
    with zipfile.ZipFile(mended := io.BytesIO(), "w") as out:
        for name, xml in (parts | sheets).items():
            out.writestr(name, xml)
    return mended.getvalue()


def _is_spreadsheet(part: str) -> bool:
    return "worksheets/" in part or part == "content.xml"


def _check_extent(rows: int, columns: int) -> None:
    if rows > limits.ROWS or rows * columns > limits.CELLS:
        raise Malformed(
            f"A sheet reaches row {rows:,} and column {columns:,}: the limit is {limits.ROWS:,} rows and"
            f" {limits.CELLS:,} cells. If a stray cell stands far from the rest, delete it."
        )


def _excel_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    """The row and column of each cell that is filled."""
    for cell in _EXCEL_CELL.finditer(xml):
        letters = enumerate(reversed(cell[1]))
        yield int(cell[2]), sum((letter - ord("A") + 1) * 26**place for place, letter in letters)


def _open_document_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    """These have no addresses, and one tag may stand for a million rows."""
    row = column = 0
    for tag in _OPEN_TAG.finditer(xml):
        repeats = int(found[1]) if (found := _REPEATS.search(tag[2])) else 1
        if tag[1] == b"-cell":
            column += repeats
            if b"value" in tag[2] or b"formula" in tag[2]:
                yield row, column
        else:
            row, column = row + repeats if tag[1] else 0, 0


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    if isinstance(cell, float):
        # Never three decimals, which in text could be a separator of thousands.
        return f"{cell:.0f}" if cell.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", f"{cell:.10g}")
    return str(cell).strip()
