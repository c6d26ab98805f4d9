"""Finds the character sheets in a text, which may hold a whole party."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ... import limits
from ...errors import Malformed, Refusal
from ..found import Finding
from ..statblock.blocks import blocks_in
from ..statblock.layout import plain_lines
from ..statblock.parse import Skipped, read_page
from .figures import class_in, scores_in
from .gear import has_gear
from .reading import read_character

_NAME = re.compile(r"(?:character(?: name)?|name|pc) ?[:\t=]", re.I)
_STRENGTH = re.compile(r"(?:^|\t)str(?:ength)?\b\W{0,3}\d\d?\b(?! ?(?:cn|gp))", re.I)
_OF_MONSTERS = re.compile(r"\b(?:ML|Morale|#AT|No\. Appearing|Treasure Type)\b")
_SIGN = re.compile(
    r"\b(?:str|strength|equipment|gear|inventory|carries|carrying|possessions)\b|\bS:? ?\d", re.I
)


def read_sheets(text: str) -> list[Finding]:
    """Nothing, if it has no character in it. Stat blocks between the sheets are read too."""
    if not _SIGN.search(text):
        return []
    lines = plain_lines(text).split("\n")
    starts = list(_starts(lines))
    if len(starts) > limits.COMBATANTS:
        if sum(bool(scores_in(line)) for line in lines[: starts[limits.COMBATANTS]]) < limits.COMBATANTS:
            return []
        raise Malformed(f"Too many characters: the limit is {limits.COMBATANTS} at a time.")
    parts = [_cut(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]
    if not any(_is_sheet(sheet) for sheet, _ in parts):
        return []
    found: list[Finding] = []
    others = ["\n".join(lines[: starts[0]])]
    for sheet, rest in parts:
        others.append(rest if _is_sheet(sheet) else f"{sheet}\n{rest}")
        found += [character_or_skipped(sheet)] if _is_sheet(sheet) else []
    page = "\n\n".join(others)
    return [*found, *(read_page(page) if any(block.is_whole for block in blocks_in(page)) else ())]


def character_or_skipped(sheet: str) -> Finding:
    try:
        return read_character(sheet)
    except Refusal as refusal:
        return Skipped(sheet[:200], str(refusal))


def _is_sheet(text: str) -> bool:
    """A module's NPC has scores too, but also a monster's figures."""
    text = text[: limits.SHEET_TEXT]
    has_scores = len(scores_in(text)) >= 3
    if has_scores and re.search(r"^class\b", text, re.I | re.M):
        return True
    if re.search(r"\bHD:? ?\d(?!\d*d)", text) and not (has_scores and class_in(text[:600])):
        return False
    return (has_scores or (bool(class_in(text[:600])) and has_gear(text))) and not _OF_MONSTERS.search(text)


def _cut(lines: list[str]) -> tuple[str, str]:
    """A monster's stat line that follows a sheet, as a pet's does, is no part of it."""
    is_monster = (
        at for at, line in enumerate(lines) if at > 1 and re.search(r"\bAC.*\bHD|\bHD.*\bAC", line[:200])
    )
    end = next(
        (
            at
            for at in is_monster
            if re.match(r"(?!(?i:ac|hp|hd|str)\b)[^:(,]{3,40}[:(,] ?(?:AC|HD)", lines[at])
        ),
        len(lines),
    )
    return "\n".join(lines[:end]), "\n".join(lines[end:])


def _starts(lines: list[str]) -> Iterator[int]:
    """A sheet starts at its name: on the line that gives a class, or just above it."""
    last, has_class, scored = -1, True, -1
    for at, line in enumerate(lines):
        if _NAME.match(line):
            last, has_class = at, bool(class_in(line))
            yield at
        elif class_in(line[:160], leading=True):
            if has_class or at - last > 12:
                last = _name_above(lines, at, last)
                yield last
            has_class = True
        if _STRENGTH.search(line[:400]):
            # A second Strength is another's, whose class could not be read.
            if scored >= last >= 0 and at > scored + 1:
                last = at - 1
                yield last
            scored = at


def _name_above(lines: list[str], at: int, last: int) -> int:
    found = class_in(lines[at][:160], leading=True)
    if found and re.search(r"[^\W\d]{2}", found.name) and not re.search(r"\w: \w", found.name):
        return at
    for above in range(at - 1, max(at - 6, last), -1):
        if lines[above].strip() and not re.search(r"[:\t]", lines[above]):
            return above if len(lines[above].split()) <= 6 else at
    return at
