"""The rule tables as rows and columns to read and type into."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from ..model import ArmorCategory, Rules, Tables, standard_tables
from ..model.tables.checks import TableFault, check_figure, check_tables
from ..model.tables.places import column_of, figure_at, row_title
from ..model.tables.rows import RATE_TABLES
from ..model.tables.shapes import Figures, TablePath
from ..numerals import parse_number
from .handbook import is_ours

_HARMS = ("cutting", "thrusting", "axe", "impact", "arrow", "ranged")
_FIELDS = {
    "bands": ("fifths", "coins"),
    "penalties": ("initiative", "missile", "melee", "flat"),
    "armor": ("ac", "category", "firearms", "campaign_gp", "campaign_cn", "bx_gp", "bx_cn"),
    "dice_original": _HARMS,
    "dice_revised": _HARMS,
    "fighter_bonus": ("level", "bonus"),
}


class Cell(NamedTuple):
    path: TablePath
    text: str
    standard: str
    ours: bool
    """The figure in force is this project's own."""
    choices: tuple[str, ...]
    """Where it takes a word and not a number."""
    is_added: bool
    """Its row is not among the standard ones."""

    @property
    def edited(self) -> bool:
        return self.text != self.standard


class Grid(NamedTuple):
    columns: list[str]
    rows: list[str]
    cells: list[list[Cell]]


def grid_of(tables: Tables, table: str) -> Grid:
    rows, tails = _rows(tables, table), _tails(tables, table)
    columns = ["Figure" if table == "figures" else column_of((table, rows[0], *t)).title for t in tails]
    cells = [[_cell(tables, (table, row, *tail)) for tail in tails] for row in rows]
    return Grid(columns, [row_title(tables, table, row) for row in rows], cells)


def with_figure(rules: Rules, path: TablePath, typed: str) -> Rules:
    """Set a figure from what the DM typed. A blank takes away a limit, a threshold or a step."""
    tables = rules.tables
    figure = _read(tables, path, typed.strip())
    document = msgspec.json.decode(msgspec.json.encode(tables))
    *way, field = path
    if field in ("over", "level"):
        _set_step(_within(document, way[:-1]), int(way[-1]), field, figure)
    elif figure_at(tables, tuple(way)) is None:
        raise TableFault(tables, path, "fill in the figure to its left first.")
    elif field in _HARMS and not figure:
        _within(document, way).pop(field, None)
    elif figure is None and field not in ("fifths", "coins", "category"):
        raise TableFault(tables, path, "this figure cannot be left blank.")
    else:
        _within(document, way)[field] = figure
    return _checked(rules, msgspec.convert(document, Tables))


def with_standard(rules: Rules, table: str) -> Rules:
    return _checked(rules, replace(rules.tables, **{table: getattr(standard_tables(), table)}))


def is_edited(tables: Tables, table: str) -> bool:
    return getattr(tables, table) != getattr(standard_tables(), table)


def _checked(rules: Rules, tables: Tables) -> Rules:
    check_tables(tables)
    return replace(rules, tables=tables)


def _rows(tables: Tables, table: str) -> Sequence[str | int]:
    if table == "figures":
        return Figures.__struct_fields__
    rows = getattr(tables, table)
    if table in ("bands", "penalties", "fighter_bonus"):
        # The fighter bonus ends in an empty row, for the next step.
        return range(len(rows) + (table == "fighter_bonus"))
    return list(rows)


def _tails(tables: Tables, table: str) -> list[TablePath]:
    """The way from a row to each of its figures."""
    if table == "categories":
        most = max(2, *(len(category.thresholds) for category in tables.categories.values()))
        return [("dr",), *(("thresholds", at, field) for at in range(most) for field in ("over", "dr"))]
    return [(field,) for field in _FIELDS[table]] if table in _FIELDS else [()]


def _cell(tables: Tables, path: TablePath) -> Cell:
    usual = _standard_path(tables, path)
    text, standard = _text(figure_at(tables, path), path), _text(figure_at(standard_tables(), usual), path)
    choices = get_args(ArmorCategory) if path[-1] == "category" else ()
    return Cell(
        path,
        text,
        standard,
        bool(text) and text == standard and is_ours(usual),
        choices,
        figure_at(standard_tables(), usual[:2]) is None,
    )


def _standard_path(tables: Tables, path: TablePath) -> TablePath:
    """A rate that was added moves the slower rows down."""
    table, row, *rest = path
    if table not in RATE_TABLES:
        return path
    rates = [each.movement for each in getattr(standard_tables(), str(table))]
    rate = figure_at(tables, (table, row, "movement"))
    return (table, rates.index(rate) if rate in rates else len(rates), *rest)


def _text(figure: float | str | None, path: TablePath) -> str:
    if figure is None or isinstance(figure, str):
        return figure or ""
    signed = path[0] == "size_defense" or path[-1] in (*_HARMS, "over", "bonus", "firearms")
    return f"{figure:+.10g}" if signed and figure else f"{figure:,.10g}"


def _read(tables: Tables, path: TablePath, typed: str) -> float | str | None:
    if not typed:
        return None
    if path[-1] == "category":
        if typed.lower() not in get_args(ArmorCategory):
            raise TableFault(tables, path, f"must be one of {', '.join(get_args(ArmorCategory))}.")
        return typed.lower()
    if (number := parse_number(typed)) is None:
        raise TableFault(tables, path, f'"{" ".join(typed.split())[:40]}" is not a number.')
    check_figure(tables, path, number)
    return int(number) if column_of(path).whole else number


def _within(document: Any, way: Sequence[str | int]) -> Any:
    for step in way:
        document = document[step]
    return document


def _set_step(steps: list[dict[str, Any]], at: int, field: str | int, figure: float | str | None) -> None:
    """A new threshold leaves no DR, and a new step of the fighter bonus is worth one more than the last."""
    if figure is None:
        del steps[at : at + 1]
    elif at < len(steps):
        steps[at][str(field)] = figure
    elif field == "over":
        steps.append({"over": figure, "dr": 0})
    else:
        steps.append({"level": figure, "bonus": steps[-1]["bonus"] + 1 if steps else 1})
