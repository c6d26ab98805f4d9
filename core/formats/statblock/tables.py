"""Tables of creatures, a row or a column each, rewritten as one block after another."""

import re
from collections.abc import Iterator
from itertools import takewhile

from .labels import field_of

_MOST_COLUMNS = 40


def unfolded(rows: list[list[str]]) -> Iterator[str]:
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
    return end if wide * 2 >= end - start else start


def _is_side_labelled(row: list[str]) -> bool:
    labelled = field_of(row[0]) or row[0].endswith(":")
    others = any(len(cell) > 1 and field_of(cell.split(":")[0]) not in ("", "special") for cell in row[1:])
    return bool(labelled) and not others and len(row) <= _MOST_COLUMNS


def _variants(rows: list[list[str]]) -> Iterator[str]:
    width = max(map(len, rows)) - 1
    if not field_of(rows[0][0]):
        rows = [["Variant", *rows[0][-width:]], *rows[1:]]
    elif field_of(rows[0][0]) != "name":
        rows = [["Variant", *(f"kind {n}" for n in range(1, width + 1))], *rows]
    # A lone value is printed once for all the columns.
    columns = [[row[min(n, len(row) - 1)] or row[1] for row in rows] for n in range(1, width + 1)]
    return _records([row[0] for row in rows], columns)


def _records(labels: list[str], records: list[list[str]]) -> Iterator[str]:
    is_worded = all(re.search(r"^[^\d]{3,}$", record[0]) for record in records)
    if (
        not field_of(labels[0]) or (is_worded and field_of(labels[0]) in ("armor", "kind"))
    ) and "name" not in map(field_of, labels):
        labels = ["Variant" if labels[0] == "Variant" else "Name", *labels[1:]]
    for record in records:
        pairs = zip(labels, record, strict=False)
        yield from (f"{re.sub(r' ?[(:].*', '', label)}: {value}" for label, value in pairs if value)


def with_columns_restored(rows: list[list[str]]) -> list[list[str]]:
    """Copying from a PDF leaves one space between columns, as in "Armor Class: 4 4 3"."""
    rows = list(rows)
    labelled = [_label_and_value(row) for row in rows]
    end = 0
    for start in range(len(rows)):
        if start < end or not labelled[start]:
            continue
        side = [row for row in takewhile(bool, labelled[start : start + _MOST_COLUMNS]) if row]
        end = start + len(side)
        widths = [len(_parted(value)) for label, value in side if field_of(label) in ("ac", "hit_dice")]
        if len(widths) == 2 and widths[0] == widths[1] > 1:
            rows[start:end] = [
                [label, *(cells if len(cells := _parted(value)) == widths[0] else [value] * widths[0])]
                for label, value in side
            ]
            if start and len(names := " ".join(rows[start - 1]).split()) == widths[0]:
                rows[start - 1] = ["", *names]
    return rows


def _label_and_value(row: list[str]) -> tuple[str, str] | None:
    found = re.fullmatch(r"([^\d:]{1,30}?|THAC0):? ?((?<=: )\S.*|(?<= )[-\d½].*)", " ".join(row)[:400])
    whole = len(row) <= 2 and found and field_of(found[1]) and not re.search(r"[,;] [A-Z]{2}", found[2])
    return (found[1], found[2]) if found and whole else None


def _parted(value: str) -> list[str]:
    """A new cell starts at a word that begins as the first does, with a digit or a capital."""
    start = r"-?[\d½]" if re.match(r"[-\d½]", value) else "[A-Z]"
    return re.split(rf"(?<![-+/,x×:])(?<! or)(?<! to) (?={start})(?![^(\[]*[)\]])", value)
