"""The timeline while no fight is on: a column for each turn, and a bar for each light and effect."""

from PySide6.QtCore import QRectF

from ....core.play.clock import A_TURN, AN_HOUR, time_of_day
from ....core.play.expedition import party, resting, wandering
from ....core.play.fight.state import Fight
from ....core.rules.initiative import SEGMENTS
from ...widgets.painter import CENTER, Painter, width_of
from ...widgets.theme import theme, tint, wash
from .painting import COLUMNS, Columns, paint_headings


def paint_turns(
    painter: Painter,
    columns: Columns,
    height: float,
    fight: Fight,
    title: str,
    table: wandering.Table = wandering.Table(),  # noqa: B008
) -> None:
    """With no table, as for the players, no check is marked."""
    colors, top, now = theme.colors, theme.px(19), party.present(fight)
    every = 1 if width_of("00:00", "small") + 4 < columns.column else 2
    painter.block(QRectF(columns.left, top, columns.column + 1, height), tint(colors.accent, 0.2))
    for nth in range(COLUMNS):
        x, moment = columns.edge(SEGMENTS - nth), now + nth * A_TURN
        on_the_hour = moment % AN_HOUR == 0
        painter.fill(
            QRectF(x, columns.header, 1, height), colors.line if on_the_hour else wash(colors.line, 0.4)
        )
        if nth % every == 0:
            box = QRectF(x - 10, top, columns.column + 20, columns.header - top)
            color = colors.accent_text if not nth else colors.text if on_the_hour else colors.muted
            painter.words(box, time_of_day(moment), color, "small", not nth or on_the_hour, CENTER)
    _paint_marks(painter, columns, wandering.due_in(fight, table), resting.due_in(fight))
    paint_headings(painter, columns, fight, title)


def _paint_marks(painter: Painter, columns: Columns, check: int | None, rest: int | None) -> None:
    colors, free_from = theme.colors, 0.0
    marks = [(check, "CHECK", colors.foes)] if check else []
    marks += [] if rest is None else [(max(0, rest), "REST", colors.good)]
    for nth, word, color in sorted(marks, key=lambda mark: mark[0]):
        x, wide = columns.edge(SEGMENTS - nth), width_of(word, "tiny", True) + 2
        if free_from < x + 4:
            for top in (6, columns.header):
                painter.fill(QRectF(x, top, 2, theme.px(12)), color)
        left = max(x + 6, free_from)
        painter.words(QRectF(left, 4, wide, theme.px(15)), word, color, "tiny", True)
        free_from = left + wide + 4
