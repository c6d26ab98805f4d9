"""Creatures, items and rooms from pasted text, sheets and Foundry VTT actors. Nothing here stores anything."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import cast

lazy from striprtf import striprtf

from .. import limits
from ..errors import Malformed
from ..model import Creature
from .character.figures import class_in, scores_in
from .character.sheets import read_sheets
from .found import Finding, Found, Room, gathered
from .foundry.actors import read_foundry
from .roomkey.headings import key_start
from .roomkey.rooms import read_room_key
from .spreadsheet.cells import CellRow, delimited_lines, is_header
from .spreadsheet.rows import is_equipment, read_spreadsheet
from .spreadsheet.workbooks import WORKBOOKS, workbook_sheets
from .statblock.blocks import blocks_in
from .statblock.parse import Reading, Skipped, check_length, read_page
from .text import read_bytes, read_text

__all__ = ["SUFFIXES", "Found", "Reading", "Room", "Skipped", "import_file", "import_text"]

SUFFIXES = (".txt", ".md", ".rtf", ".csv", ".tsv", *WORKBOOKS, ".json", ".jsonl", ".db")
"""What a file dialog should offer. Any other file is read as text."""
_LABELLED = re.compile(r"(?:AC|HD|hp):? ?-?\d")


def import_file(path: Path | str, own_monsters: Iterable[Creature] = ()) -> Found:
    is_workbook = Path(path).suffix.lower() in WORKBOOKS
    content = (read_bytes if is_workbook else read_text)(path, limits.IMPORT_BYTES)
    try:
        if isinstance(content, bytes):
            return _something(_in_workbook(content))
        return import_text(content, own_monsters)
    except Malformed as refusal:
        raise Malformed(f"{path}: {refusal}") from refusal


def import_text(text: str, own_monsters: Iterable[Creature] = ()) -> Found:
    """The text itself says what it is, so that a paste and a file are read alike.

    A room key may name the campaign's `own_monsters` without their figures.
    """
    if len(text) > limits.IMPORT_BYTES:
        raise Malformed(f"The text is too long: the limit is {limits.IMPORT_BYTES:,} characters.")
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith("{\\rtf"):
        text = _from_rich_text(text)
    if json := re.match(r'\s*(?:```\w*\s*)?(?=(?:\[\s*)?\{\s*")', text):
        return _something(read_foundry(text[json.end() :].rstrip("` \r\n") if "`" in json[0] else text))
    lines = delimited_lines(text)
    # The reader of pages knows Markdown, and its tables of creatures, but nothing of equipment.
    is_page = not lines or (
        re.search(r"^\|[ :]*-", text, re.M)
        and not any(is_header(line.cells) and is_equipment(line.cells) for line in lines)
    )
    is_page = is_page or _opens_with_scores(lines)
    return _something(_on_page(text, own_monsters) if is_page else _in_spreadsheet(lines))


def _opens_with_scores(lines: list[CellRow]) -> bool:
    """A character sheet may have a table of gear, and is no spreadsheet for that."""
    above = takewhile(lambda line: not (is_header(line.cells) and is_equipment(line.cells)), lines[:60])
    head = "\n".join("\t".join(line.cells) for line in above)[: limits.SHEET_TEXT]
    return (
        any(is_header(line.cells) and is_equipment(line.cells) for line in lines[:60])
        and len(scores_in(head)) >= 3
    )


def _from_rich_text(text: str) -> str:
    check_length(text)
    try:
        words = cast(str, striprtf.rtf_to_text(text, errors="replace"))  # pyright: ignore[reportUnknownMemberType]
        # RTF writes an emoji as two halves.
        return words.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    except (LookupError, ValueError, TypeError) as error:
        raise Malformed(
            "It is damaged rich text (RTF). Copy the text from its editor, and paste it."
        ) from error


def _on_page(text: str, own_monsters: Iterable[Creature]) -> Iterable[Finding]:
    """A party may stand before a key, or be numbered as rooms are."""
    check_length(text)
    rooms = read_room_key(text, own_monsters)
    headings = [each.encounter for each in rooms if isinstance(each, Room)]
    if all(class_in(f"{room.name} {room.notes[:60]}".partition("\n")[0], leading=True) for room in headings):
        return read_sheets(text) or rooms or read_page(text)
    lines = text.splitlines()
    start = key_start(lines)
    party = read_sheets("\n".join(lines[:start]))
    return [*party, *read_room_key("\n".join(lines[start:]), own_monsters)] if party else rooms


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
        # A row that stops short is still a row, to be read or listed.
        is_short = 1 < len(line.cells) < width and all(len(cell) < 40 for cell in line.cells)
        is_row = len(line.cells) == width or (is_short and not _LABELLED.search(line.written))
        yield not is_row or any(_LABELLED.match(cell) for cell in line.cells[1:3])


def _in_workbook(content: bytes) -> Iterable[Finding]:
    for name, rows in workbook_sheets(content):
        if rows is None:
            yield Skipped(f'Sheet "{name}"', "It is hidden. To import it, unhide it.")
            continue
        try:
            yield from read_spreadsheet(rows)
        except Malformed as refusal:
            yield Skipped(f'Sheet "{name}"', str(refusal))


def _something(findings: Iterable[Finding]) -> Found:
    found = gathered(findings)
    if found.creatures or found.items or found.rooms:
        return found
    if found.skipped:
        first = found.skipped[0]
        raise Malformed(f"Nothing to import. {' '.join(first.text[:60].split())}: {first.reason}")
    raise Malformed(
        "Nothing to import: found no stat block with AC and HD, no numbered room, no character with a class,"
        " no row under a header such as Name, AC, HD or Name, Cost, Weight, and no Foundry actor."
    )
