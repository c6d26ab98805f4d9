"""Refuses rule tables with a gap, an overlap, a missing row or a figure that makes no sense."""

from itertools import pairwise

from ...errors import Malformed
from .places import column_of, every_figure, figure_at, place_name
from .shapes import SHIFT_TRACK, UNBURDENED, TablePath, Tables, standard_tables

_NAMED_ROWS = ("speed", "armor", "categories", "classic_dr", "dice_original", "dice_revised", "size_defense")


class TableFault(Malformed):
    """`path` lets a file reader add the line."""

    def __init__(self, tables: Tables, path: TablePath, cause: str) -> None:
        super().__init__(f"{place_name(tables, path)}: {cause}")
        self.path = path


def check_tables(tables: Tables) -> None:
    _check_rows(tables)
    for path, figure in every_figure(tables):
        check_figure(tables, path, figure)
    _check_bands(tables)
    _check_penalties(tables)
    _check_thresholds(tables)
    for at, (earlier, later) in enumerate(pairwise(tables.fighter_bonus), 1):
        if later.level <= earlier.level:
            cause = f"level {later.level} overlaps the step before, which starts at level {earlier.level}."
            raise TableFault(tables, ("fighter_bonus", at, "level"), cause)


def check_figure(tables: Tables, path: TablePath, figure: float) -> None:
    column = column_of(path)
    if not column.low <= figure <= column.high or (column.whole and figure % 1):
        number = "a whole number" if column.whole else "a number"
        cause = f"must be {number} from {column.low:,} to {column.high:,}, not {figure:,.10g}."
        raise TableFault(tables, path, cause)


def _check_rows(tables: Tables) -> None:
    for table in _NAMED_ROWS:
        rows = getattr(tables, table)
        for row in getattr(standard_tables(), table):
            if row not in rows:
                raise TableFault(tables, (table, row), "this row is missing.")
        if not all(name.strip() for name in rows):
            raise TableFault(tables, (table,), "a row has no name.")
    if tables.armor["shield"].category:
        raise TableFault(tables, ("armor", "shield", "category"), "a shield has no category.")


def _check_rates(tables: Tables, table: str) -> None:
    rates: list[int] = [row.movement for row in getattr(tables, table)]
    if rates[:1] != [UNBURDENED]:
        raise TableFault(tables, (table,), f"there is a gap at the top: the first row is for {UNBURDENED}'.")
    for at, (faster, slower) in enumerate(pairwise(rates), 1):
        if slower >= faster:
            cause = f"overlaps the row for {faster}' above it. Each row is slower than the last."
            raise TableFault(tables, (table, at), cause)


def _check_bands(tables: Tables) -> None:
    _check_rates(tables, "bands")
    for scheme in ("fifths", "coins"):
        edges = [figure_at(tables, ("bands", at, scheme)) for at in range(len(tables.bands))]
        # A scheme may end before the slowest rates, as coins does before 15'.
        while len(edges) > 1 and edges[-1] is None:
            edges.pop()
        if None in edges:
            cause = "a blank here leaves a gap. Only the slowest rates can go without a limit."
            raise TableFault(tables, ("bands", edges.index(None), scheme), cause)
        for at, (lighter, heavier) in enumerate(pairwise(edges), 1):
            if heavier <= lighter:
                above = tables.bands[at - 1].movement
                cause = f"{heavier:,.10g} overlaps the {above}' band, which runs up to {lighter:,.10g}."
                raise TableFault(tables, ("bands", at, scheme), cause)


def _check_penalties(tables: Tables) -> None:
    _check_rates(tables, "penalties")
    listed = {row.movement for row in tables.penalties}
    if missing := {*(band.movement for band in tables.bands), *SHIFT_TRACK, 0} - listed:
        raise TableFault(tables, ("penalties",), f"the row for {max(missing)}' is missing.")
    for at, (faster, slower) in enumerate(pairwise(tables.penalties), 1):
        for cost in ("initiative", "missile", "melee", "flat"):
            if (less := getattr(slower, cost)) < (more := getattr(faster, cost)):
                cause = (
                    f"{less} is less than the {more} of {faster.movement}'. A slower rate cannot cost less."
                )
                raise TableFault(tables, ("penalties", at, cost), cause)


def _check_thresholds(tables: Tables) -> None:
    for name, category in tables.categories.items():
        over, dr = 0, category.dr
        for at, threshold in enumerate(category.thresholds):
            path = ("categories", name, "thresholds", at)
            if threshold.over <= over:
                cause = f"+{threshold.over} overlaps the threshold before it, at +{over}."
                raise TableFault(tables, (*path, "over"), cause)
            if threshold.dr > dr:
                cause = f"{threshold.dr} is more than the {dr} that a worse roll meets."
                raise TableFault(tables, (*path, "dr"), cause)
            over, dr = threshold.over, threshold.dr
