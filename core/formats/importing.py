"""Creatures and items from stat blocks, sheets and Foundry VTT actors. Nothing here stores anything."""

import re
from collections.abc import Iterable
from pathlib import Path

from .. import limits
from ..errors import Malformed
from .importing_cells import WORKBOOKS, delimited_rows, workbook_sheets
from .importing_found import Finding, Found, gathered
from .importing_foundry import read_foundry
from .importing_sheets import read_sheet
from .statblock import Reading, Skipped, read_page
from .text import read_bytes, read_text

__all__ = ["SUFFIXES", "Found", "Reading", "Skipped", "import_file", "import_text"]

SUFFIXES = (".txt", ".md", ".csv", ".tsv", *WORKBOOKS, ".json", ".jsonl", ".db")
"""What a file dialog should offer. Any other file is read as text."""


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
    rows = delimited_rows(text)
    sheet = list(read_sheet(rows)) if rows else []
    # What looks like a header may be a sentence about "AC, HD, hp", or one table on a page of stat blocks.
    try:
        page = list[Finding](read_page(text))
    except Malformed:
        if not sheet:
            raise
        page = []  # A sheet may be longer than a page may.
    lead = _usable(page) - _usable(sheet)
    is_markdown = re.search(r"^\|[ :]*-", text, re.M)
    return _something(page if not sheet or lead > 0 or (lead == 0 and is_markdown) else sheet)


def _usable(findings: list[Finding]) -> int:
    return sum(not isinstance(each, Skipped) for each in findings)


def _in_workbook(content: bytes) -> Iterable[Finding]:
    for name, rows in workbook_sheets(content):
        try:
            yield from read_sheet(rows)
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
