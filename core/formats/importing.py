"""Creatures and items from stat blocks, sheets and Foundry VTT actors. Nothing here stores anything."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from .. import limits
from ..errors import Malformed
from .found import Finding, Found, gathered
from .foundry.actors import read_foundry
from .spreadsheet.cells import CellRow, delimited_lines, is_header
from .spreadsheet.rows import is_equipment, read_spreadsheet
from .spreadsheet.workbooks import WORKBOOKS, workbook_sheets
from .statblock.blocks import blocks_in
from .statblock.parse import Reading, Skipped, read_page
from .text import read_bytes, read_text

__all__ = ["SUFFIXES", "Found", "Reading", "Skipped", "import_file", "import_text"]

SUFFIXES = (".txt", ".md", ".csv", ".tsv", *WORKBOOKS, ".json", ".jsonl", ".db")
"""What a file dialog should offer. Any other file is read as text."""
_LABELLED = re.compile(r"(?:AC|HD|hp):? ?-?\d")


def import_file(path: Path | str) -> Found:
    is_workbook = Path(path).suffix.lower() in WORKBOOKS
    content = (read_bytes if is_workbook else read_text)(path, limits.IMPORT_BYTES)
    try:
        return import_text(content) if isinstance(content, str) else _something(_in_workbook(content))
    except Malformed as refusal:
        raise Malformed(f"{path}: {refusal}") from refusal


def import_text(text: str) -> Found:
    """The text itself says what it is, so that a paste and a file are read alike."""
    if len(text) > limits.IMPORT_BYTES:
        raise Malformed(f"The text is too long: the limit is {limits.IMPORT_BYTES:,} characters.")
    text = text.removeprefix("\ufeff")
    if re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return _something(read_foundry(text))
    lines = delimited_lines(text)
    # The reader of pages knows Markdown, and its tables of creatures, but nothing of equipment.
    is_page = not lines or (
        re.search(r"^\|[ :]*-", text, re.M)
        and not any(is_header(line.cells) and is_equipment(line.cells) for line in lines)
    )
    return _something(read_page(text) if is_page else _in_spreadsheet(lines))


def _in_spreadsheet(lines: list[CellRow]) -> Iterable[Finding]:
    """Stat blocks may stand around a table, and what looks like a header may be a sentence about "AC, HD, hp"."""
    apart = list(zip(lines, _apart_from_tables(lines), strict=True))
    prose = "".join(line.written if is_apart else "\n" for line, is_apart in apart).strip()
    if not any(block.is_whole for block in blocks_in(prose[: limits.FILE_BYTES])):
        return read_spreadsheet([line.cells for line in lines])
    return [
        *read_page(prose),
        *read_spreadsheet([[] if is_apart else line.cells for line, is_apart in apart]),
    ]


def _apart_from_tables(lines: list[CellRow]) -> Iterator[bool]:
    """A row of a table is as wide as its header, and leaves the labels to the header."""
    width = -1
    for line in lines:
        width = len(line.cells) if is_header(line.cells) else width
        yield len(line.cells) != width or any(_LABELLED.match(cell) for cell in line.cells[1:3])


def _in_workbook(content: bytes) -> Iterable[Finding]:
    for name, rows in workbook_sheets(content):
        try:
            yield from read_spreadsheet(rows)
        except Malformed as refusal:
            yield Skipped(f'Sheet "{name}"', str(refusal))


def _something(findings: Iterable[Finding]) -> Found:
    found = gathered(findings)
    if found.creatures or found.items:
        return found
    if found.skipped:
        first = found.skipped[0]
        raise Malformed(f"Nothing to import. {' '.join(first.text[:60].split())}: {first.reason}")
    raise Malformed(
        "Nothing to import: found no stat block with AC and HD, no row under a header such as"
        " Name, AC, HD or Name, Cost, Weight, and no Foundry actor."
    )
