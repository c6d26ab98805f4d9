"""Takes the layout out of pasted text: Markdown, tables and odd spaces become plain lines of labels and values."""

import re
from collections.abc import Iterator
from itertools import groupby

from .statblock_labels import field_of

_SPACES = str.maketrans(
    {**dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f", " "), **dict.fromkeys("\u00ad\u200b\ufeff\0")}
)
_EMPHASIS = re.compile(r"(?<![\w*\\)])(\*{1,3}|_{1,3})(?=[^\s*_,;(]|\([A-Za-z])(.{1,300}?)(?<![\\ ])\1(?!_)")
_BOLD_LINE = re.compile(r"\*\*[^*]{1,250}\*\*:?")
_MARGIN = re.compile(r"(?:> ?){0,4}(?:\[![\w-]{1,20}\][+-]? ?)?(?:[-*+•▶►] )?")
_MOST_COLUMNS = 40


def plain_lines(text: str) -> str:
    """The text with a tab at each cell's edge, and "# " before each heading."""
    rows = [_cells(_unmarked(line)) for line in text.translate(_SPACES).splitlines() if not _is_rule(line)]
    groups = groupby(rows, key=lambda cells: len(cells) > 1)
    return "\n".join(
        line
        for tabular, group in groups
        for line in (_table(list(group)) if tabular else map("".join, group))
    )


def _is_rule(line: str) -> bool:
    return (
        line.lstrip().startswith("```") or ("--" in line and not line.strip("|:-+> \t")) or "===" in line[:3]
    )


def _unmarked(line: str) -> str:
    line = line.strip(" ")
    margin = _MARGIN.match(line)
    line = line[margin.end() if margin else 0 :]
    line = re.sub(r"</?(?:br|p|li) ?/?>|&nbsp;", " ", line)
    line = re.sub(
        r"<(b|strong)>([^<]{1,40})</\1>", lambda bold: bold[2] if field_of(bold[2]) else bold[0], line
    )
    line = re.sub(r"\[([^\[\]]{1,80})\]\((?:http|[/#.])[^()]{0,300}\)|\[\[([^\[\]]{1,80})\]\]", r"\1\2", line)
    heading = "# " if _BOLD_LINE.fullmatch(line) and not field_of(line) else ""
    line = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line))
    return heading + re.sub(r"^#{1,6} ", "# ", re.sub(r"\\([*_\[\]#+-])|\\$", r"\1", line))


def _cells(line: str) -> list[str]:
    if line.startswith("|"):
        cells = line.removeprefix("|").removesuffix("|").split("|")
    else:
        cells = re.split(r"[\t|]| {2,}", line.rstrip())
    return [" ".join(cell.split()) for cell in cells]


def _table(rows: list[list[str]]) -> Iterator[str]:
    """Each creature of a table as its own lines, whether it has a row or a column."""
    at = 0
    while at < len(rows):
        header, end = rows[at], at + 1
        if _is_header(header):
            while end < len(rows) and not _is_header(rows[end]):
                end += 1
            yield from _records(header, rows[at + 1 : end])
        elif (end := _end_of_columns(rows, at)) > at + 2:
            yield from _variants(rows[at:end])
        else:
            end = at + 1
            yield "\t".join(filter(None, header))
        at = end


def _is_header(cells: list[str]) -> bool:
    known = {field_of(cell) for cell in cells} - {""}
    valued = any(re.match(r"[-+]?\d", cell) for cell in cells)
    return 2 <= len(known) <= len(cells) <= _MOST_COLUMNS and len(known) * 2 > len(cells) and not valued


def _end_of_columns(rows: list[list[str]], start: int) -> int:
    """Past the last row of a table of variants, which has labels down its side and maybe names on top."""
    end = start if field_of(rows[start][0]) else start + 1
    while end < min(len(rows), start + _MOST_COLUMNS) and _is_side_labelled(rows[end]):
        end += 1
    wide = sum(len(row) > 2 for row in rows[start:end])
    return end if wide * 2 > end - start else start


def _is_side_labelled(row: list[str]) -> bool:
    labelled = field_of(row[0]) or row[0].endswith(":")
    others = any(len(cell) > 1 and field_of(cell.split(":")[0]) not in ("", "special") for cell in row[1:])
    return bool(labelled) and not others and len(row) <= _MOST_COLUMNS


def _variants(rows: list[list[str]]) -> Iterator[str]:
    width = max(map(len, rows)) - 1
    if not field_of(rows[0][0]):
        rows = [["Variant", *rows[0][-width:]], *rows[1:]]
    # A lone value is printed once for all the columns.
    columns = [[row[min(n, len(row) - 1)] or row[1] for row in rows] for n in range(1, width + 1)]
    return _records([row[0] for row in rows], columns)


def _records(labels: list[str], records: list[list[str]]) -> Iterator[str]:
    if not field_of(labels[0]) and "name" not in map(field_of, labels):
        labels = ["Variant" if labels[0] == "Variant" else "Name", *labels[1:]]
    for record in records:
        pairs = zip(labels, record, strict=False)
        yield from (f"{re.sub(r' ?[(:].*', '', label)}: {value}" for label, value in pairs if value)
