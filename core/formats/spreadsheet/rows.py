"""A sheet of monsters or equipment: a header of labels, and a row for each."""

import re
from collections.abc import Iterator

from ...errors import Malformed, Refusal
from ..character.figures import scores_in
from ..character.reading import read_character
from ..found import Finding
from ..imported_items import decimal_mark, read_item
from ..statblock.ascending import ascending_shares
from ..statblock.blocks import ARMOR, FIGHTING, VITALS
from ..statblock.labels import Fields, PrintedValue, field_of
from ..statblock.nature import as_exported, with_nature
from ..statblock.parse import Skipped
from ..statblock.reading import read_fields
from .cells import Rows, is_header
from .weights import with_checked_weights

_AMOUNTS = ("cost", "weight", "capacity", "bundle_cost")
_DAMAGE = re.compile(
    r"(?<![a-z])(?:dmg|dam|damage)(?![a-z])(?!.?(?:type|kind|bonus|mod))|^(?:dice|die)$", re.I
)
_SUM = re.compile(r"(?:sub|grand )?totals?:?|sum|average", re.I)


def read_spreadsheet(rows: Rows) -> Iterator[Finding]:
    """Rows above the first header are titles. A later header starts a new table."""
    starts = [at for at, row in enumerate(rows) if is_header(row)]
    if not starts:
        raise Malformed("No row is a header such as Name, AC, HD or Name, Cost, Weight.")
    for number, row in enumerate(rows[: starts[0]], 1):
        if sum(bool(re.match(r"-?\d", cell)) for cell in row) > 1:
            yield Skipped(", ".join(filter(None, row))[:200], f"Row {number}: It stands above the header.")
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        table = _Table(rows[start], rows[start + 1 : end])
        found = list(_findings(table, rows[start + 1 : end], start + 2))
        yield from with_checked_weights(found) if table.is_equipment else found


def _findings(table: _Table, rows: Rows, first: int) -> Iterator[Finding]:
    for number, row in enumerate(rows, first):
        if any(cell.strip(":-") and not cell.startswith("```") for cell in row):
            try:
                yield table.read(row)
            except Refusal as refusal:
                yield Skipped(", ".join(filter(None, row))[:200], f"Row {number}: {refusal}")


def is_equipment(header: list[str]) -> bool:
    columns = set(map(field_of, header))
    return bool(columns & {"cost", "weight"}) and VITALS.isdisjoint(columns)


class _Table:
    def __init__(self, header: list[str], rows: Rows) -> None:
        self.header = header
        self.columns = [field_of(label) for label in header]
        self.is_party = "class" in self.columns and len(scores_in(" 10 ".join([*header, ""]))) >= 3
        if "name" not in self.columns:
            self._choose_name_column(rows)
        self.is_equipment = is_equipment(header)
        harms = [at for at, label in enumerate(header) if _DAMAGE.search(label) and not self.columns[at]]
        if harms and "damage" not in self.columns:
            self.columns[harms[0]] = "damage"
        cells = (
            cell for row in rows for name, cell in zip(self.columns, row, strict=False) if name in _AMOUNTS
        )
        self.decimal_mark = decimal_mark(cells)
        self.is_own = "attack_rules" in self.columns
        self.shares = ascending_shares(
            self._fields(row)[0] for row in rows if not any(map(_SUM.fullmatch, row[:2]))
        )

    def _choose_name_column(self, rows: Rows) -> None:
        """The first column of words that is not a figure's, even if headed "Beast", "Description" or nothing."""
        for at, name in enumerate(self.columns):
            worded = any(re.search(r"[^\W\d]{2}", row[at]) for row in rows if at < len(row))
            leads = set(self.columns[:at]) <= {"", "count"}
            if worded and (
                (not name and (leads or not self.is_party)) or (leads and name in ("armor", "kind", "notes"))
            ):
                self.columns[at] = "name"
                return

    def read(self, row: list[str]) -> Finding:
        if any(row[len(self.header) :]):
            raise Malformed("It has more cells than the header. Quote any cell that holds the separator.")
        fields, unread = self._fields(row)
        if "name" not in fields:
            raise Malformed("It has no name.")
        name = " ".join(fields["name"].value.split())
        if _SUM.fullmatch(name):
            raise Malformed("It sums up the other rows.")
        if self.is_party:
            others = (
                f"{label}: {_as_whole_number(_unguarded(cell))}"
                for label, cell in zip(self.header, row, strict=False)
                if cell
            )
            return read_character("\n".join([f"Name: {name}", *others]))
        if self.is_equipment:
            return read_item(name, fields, unread, self.decimal_mark)
        if (ARMOR | VITALS).isdisjoint(fields):
            raise Malformed("It has no AC, Hit Dice or hp.")
        if self.is_own:
            fields.setdefault("attack_rules", PrintedValue("", ""))
            is_format_1 = "power_rules" not in self.columns
            return as_exported(read_fields(name, fields, unread, is_format_1=is_format_1), is_format_1)
        if (VITALS | FIGHTING | {"class", "level", "morale"}).isdisjoint(self.columns):
            raise Malformed("It has no Hit Dice, hit points or attack, so it is not taken for a creature.")
        return with_nature(read_fields(name, fields, unread, shares=self.shares))

    def _fields(self, row: list[str]) -> tuple[Fields, list[str]]:
        fields: Fields = {}
        unread: list[str] = []
        for label, name, written in zip(self.header, self.columns, row, strict=False):
            cell = _unguarded(written)
            if name not in _AMOUNTS:
                cell = _as_whole_number(cell)
            if name in ARMOR:  # Accounting formats write -1 as (1) or 1-.
                cell = re.sub(r"^\((\d+)\)$|^(\d+)-$", r"-\1\2", cell)
            if cell and name and name not in fields:
                fields[name] = PrintedValue(label, cell)
            elif cell and all(cell != field.value for field in fields.values()):
                unread.append(f"{label}: {cell}" if label else cell)
        return fields, unread


def _as_whole_number(cell: str) -> str:
    """Number formats write 6 as 6.00, and 1,250 as 1.25E+03."""
    found = re.fullmatch(r"-?\d{1,9}[.,]00?|-?\d(?:[.,]\d{1,15})?E\+0\d", cell, re.I)
    return f"{float(cell.replace(',', '.')):.10g}" if found else cell


def _unguarded(cell: str) -> str:
    """Without the apostrophe or ="..." that keeps a spreadsheet from taking text for a formula or a date."""
    return re.sub(r"""^'(?=[-=+@'\d])|^="([^"]*)"$""", r"\1", cell)
