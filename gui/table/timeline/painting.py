"""Paints the timeline: the count across the top, and a row for each combatant. The player view shares it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from ....core.model import Rules
from ....core.play.fight.records import SIDE_NAMES
from ....core.play.fight.state import Fight
from ....core.rules.initiative import SEGMENTS
from ...widgets.icons import paint_icon
from ...widgets.painter import CENTER, LEFT, RIGHT, Painter, width_of
from ...widgets.theme import Size, theme, tint, wash
from .rows import Bar, Row, Span

COLUMNS = 14
"""This round's ten segments, and the first four of the next."""
_LAST = SEGMENTS - COLUMNS + 1


class Columns:
    """Where things are, for a chart of a given width."""

    def __init__(self, width: float, rules: Rules) -> None:
        self.width = width
        self.header = theme.px(42)
        self.hp = theme.px(150)
        self.ac = self.hp + theme.px(76)
        self.pi = self.ac + theme.px(92 if rules.ac_style == "both" and not rules.delvers else 60)
        self.left = self.pi + theme.px(34)
        self.column = (width - self.left - 6) / COLUMNS

    def edge(self, segment: int) -> float:
        return self.left + (SEGMENTS - segment) * self.column

    def middle(self, segment: int) -> float:
        return self.edge(min(SEGMENTS, max(_LAST, segment))) + self.column / 2

    def segment_at(self, x: float) -> int:
        return SEGMENTS - int((x - self.left) // self.column)

    def bar_box(self, bar: Bar, row: QRectF) -> QRectF:
        height = min(row.height() - 3, theme.px(22))
        left, right = self.middle(bar.starts) - height / 2, self.middle(bar.lands) + height / 2
        return QRectF(left, row.center().y() - height / 2, right - left, height)


def paint_count(painter: Painter, columns: Columns, height: float, fight: Fight, title: str) -> None:
    colors, top = theme.colors, theme.px(19)
    round_, segment = fight.round, fight.segment
    painter.fill(
        QRectF(columns.left, columns.header, columns.edge(segment) - columns.left, height),
        wash(colors.window, 0.55),
    )
    ruling = wash(colors.line, 0.55)
    for each in range(SEGMENTS, _LAST - 1, -1):
        painter.fill(QRectF(columns.edge(each), columns.header, 1, height), ruling)
    painter.block(QRectF(columns.edge(segment), top, columns.column + 1, height), tint(colors.accent, 0.2))
    for each in range(SEGMENTS, _LAST - 1, -1):
        color = colors.accent_text if each == segment else colors.text if 0 < each < segment else colors.muted
        box = QRectF(columns.edge(each), top, columns.column, columns.header - top)
        painter.words(
            box,
            str((each - 1) % SEGMENTS + 1),
            color,
            "heading" if each == segment else "body",
            each == segment,
            CENTER,
        )
    painter.fill(_round_line(columns, 6, height + columns.header), colors.faint)
    for x, number in ((columns.left, round_), (columns.edge(0), round_ + 1)):
        painter.words(QRectF(x + 7, 4, theme.px(90), top - 4), f"ROUND {number}", colors.muted, "tiny", True)
    paint_headings(painter, columns, fight, title)


def paint_headings(painter: Painter, columns: Columns, fight: Fight, title: str) -> None:
    colors, top = theme.colors, theme.px(19)
    ac_word, pi_word = "DEF" if fight.rules.delvers else "AC", "INIT" if fight.is_counting else ""
    painter.words(QRectF(14, 4, columns.left - 20, top + 2), title, colors.text, "body", True)
    for x, name in ((columns.hp, "HP"), (columns.ac, ac_word), (columns.pi, pi_word)):
        painter.words(
            QRectF(x, top + 4, theme.px(50), columns.header - top - 4), name, colors.muted, "tiny", True
        )


def paint_side(painter: Painter, box: QRectF, side: int) -> None:
    painter.words(box.adjusted(14, 0, 0, 0), SIDE_NAMES[side].upper(), theme.colors.side(side), "tiny", True)


def paint_row(
    painter: Painter, columns: Columns, box: QRectF, row: Row, segment: int, figures: bool = True
) -> None:
    if figures:
        _paint_figures(painter, columns, box, row)
    for ends in row.endings:
        _paint_ending(painter, columns, box, segment, ends)
    if row.pi_mark is not None:
        _paint_pi(
            painter, QPointF(columns.middle(row.pi_mark), box.center().y()), theme.colors.side(row.side)
        )
    free_from = columns.left
    for bar in row.bars:
        free_from = max(free_from, _paint_bar(painter, columns, box, bar, row.side))
    if row.spans:
        free_from = _paint_spans(painter, columns, box, row.spans)
    if row.note:
        _paint_note(painter, columns, box, row, free_from)


def _paint_figures(painter: Painter, columns: Columns, box: QRectF, row: Row) -> None:
    colors, roomy = theme.colors, box.height() >= theme.px(31)
    color, size = (
        colors.muted if row.out else colors.text,
        "body" if box.height() >= theme.px(18) else "small",
    )
    name = QRectF(14, box.y(), (columns.hp if row.hp or row.kind else columns.left) - 20, box.height())
    upper = name.adjusted(0, 0, 0, -theme.px(13)) if roomy and row.kind else name
    if row.hidden:
        paint_icon(painter, QRectF(upper.x(), upper.center().y() - 7, 14, 14), "eye-slash", colors.muted)
    painter.words(upper.adjusted(17 * row.hidden, 0, 0, 0), row.name, color, size, not row.out)
    if roomy:
        painter.words(name.adjusted(0, theme.px(15), 0, 0), row.kind, colors.muted, "small")
    hp = QRectF(columns.hp, box.y(), columns.ac - columns.hp - 10, box.height())
    painter.words(hp.adjusted(0, 0, 6, -theme.px(7 if roomy else 2)), row.hp, color, size)
    if row.health is not None:
        track = QRectF(hp.x(), round(box.center().y() + theme.px(7)), hp.width(), 3 if roomy else 2)
        painter.fill(track, colors.control)
        track.setWidth(track.width() * row.health)
        painter.fill(
            track, colors.good if row.health > 0.5 else colors.accent if row.health > 0.25 else colors.bad
        )
    ac = QRectF(columns.ac, box.y(), columns.pi - columns.ac - 4, box.height())
    melee, _, missile = row.ac.partition(" / ")
    if roomy and missile:
        painter.words(ac.adjusted(0, 0, 0, -theme.px(13)), melee, color, size)
        painter.words(ac.adjusted(0, theme.px(15), 0, 0), f"missile {missile}", colors.muted, "small")
    else:
        painter.words(ac, row.ac, color, size)
    painter.words(
        QRectF(columns.pi, box.y(), columns.left - columns.pi, box.height()),
        row.pi,
        colors.accent_text,
        size,
        True,
    )


def _paint_pi(painter: Painter, at: QPointF, color: QColor) -> None:
    reach = theme.px(5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawPolygon([at + QPointF(x, y) for x, y in ((0, -reach), (reach, 0), (0, reach), (-reach, 0))])


def _paint_ending(painter: Painter, columns: Columns, box: QRectF, segment: int, ends: int) -> None:
    """A condition is a line under the row, with an upright where it ends."""
    left, right, y = columns.edge(segment), columns.edge(max(ends, _LAST) - 1), box.bottom() - 2
    painter.fill(QRectF(left, y, right - left, 2), tint(theme.colors.good, 0.75))
    if ends >= _LAST:
        painter.fill(QRectF(right - 2, y - 6, 2, 6), theme.colors.good)


def _paint_bar(painter: Painter, columns: Columns, row: QRectF, bar: Bar, side: int) -> float:
    """Returns where the row is free again."""
    colors, box = theme.colors, columns.bar_box(bar, row)
    color, radius = colors.spell if bar.spell else colors.side(side), box.height() / 2
    live = bar.style in ("plan", "preview")
    if bar.style == "ghost":
        painter.outline(box, colors.faint, radius, dashed=True)
    else:
        painter.block(box, colors.panel, radius)
        painter.block(box, tint(color, 0.3 if live else 0.13), radius)
        if live and bar.spell and bar.starts > bar.lands:
            _hatch(painter, box, columns.edge(max(bar.lands, _LAST)), color)
        if bar.style == "preview":
            painter.outline(box, colors.accent_text, radius)
        _paint_landing(painter, box, bar, color)
    return _paint_label(painter, columns, box, bar)


def _paint_spans(painter: Painter, columns: Columns, row: QRectF, spans: tuple[Span, ...]) -> float:
    """Each has a lane of the row. Where those are too thin for words, one line names them all. Returns its end."""
    lane = min((row.height() - 2) / len(spans), theme.px(24))
    has_words = lane >= theme.px(14)
    lane = lane if has_words else min(4, row.height() / 3 / len(spans))
    top = row.center().y() - lane * len(spans) / 2 if has_words else row.bottom() - lane * len(spans) - 1
    size, ends = "body" if lane >= theme.px(20) else "small", [float(columns.left)]
    for nth, span in enumerate(spans):
        color = theme.colors.accent if span.light else theme.colors.spell
        box = QRectF(columns.left + 2, top + nth * lane, 0, max(1, lane - 1))
        box.setRight(max(box.x() + 6, columns.left + min(span.turns, COLUMNS) * columns.column))
        painter.block(box, theme.colors.panel, 4)
        painter.block(box, tint(color, 0.3) if has_words else color, 4)
        if has_words:
            if span.turns <= COLUMNS:
                painter.block(QRectF(box.right() - 4, box.y(), 4, box.height()), color, 2)
            fits = width_of(span.label, size) + 14 < box.width()
            ends.append(
                _paint_words(painter, columns, box, box.x() if fits else box.right(), span.label, size)
            )
    if not has_words:
        above = QRectF(0, row.y(), 0, top - row.y())
        return _paint_words(
            painter, columns, above, columns.left, " · ".join(s.label for s in spans), "small"
        )
    return max(ends)


def _paint_words(painter: Painter, columns: Columns, line: QRectF, x: float, text: str, size: Size) -> float:
    painter.words(
        QRectF(x + 7, line.y(), columns.width - x - 15, line.height()), text, theme.colors.text, size
    )
    return x + 7 + width_of(text, size)


def _hatch(painter: Painter, box: QRectF, until: float, color: QColor) -> None:
    """Where an injury would lose the spell."""
    shape = QPainterPath()
    shape.addRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.save()
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.setClipRect(
        QRectF(box.x(), box.y(), until - box.x(), box.height()), Qt.ClipOperation.IntersectClip
    )
    painter.setPen(QPen(tint(color, 0.33), 2))
    for x in range(int(box.x() - box.height()), int(until), 7):
        painter.drawLine(QPointF(x, box.bottom()), QPointF(x + box.height(), box.top()))
    painter.restore()


def _paint_landing(painter: Painter, box: QRectF, bar: Bar, color: QColor) -> None:
    disc = QRectF(box.x(), box.y(), box.height(), box.height())
    if bar.style in ("done", "missed"):
        # At the bar's start, since the next action's bar covers its end.
        paint_icon(painter, disc.adjusted(4, 3, -2, -3), "check-bold" if bar.style == "done" else "x", color)
        return
    disc.moveRight(box.right())
    painter.block(disc, color, disc.height() / 2)
    painter.words(disc, str((bar.lands - 1) % SEGMENTS + 1), theme.colors.panel, "small", True, CENTER)


def _paint_label(painter: Painter, columns: Columns, box: QRectF, bar: Bar) -> float:
    """As much inside the bar as fits there, and the rest after it. Returns where the words end."""
    colors, live = theme.colors, bar.style in ("plan", "preview")
    size = "body" if box.height() >= theme.px(19) else "small"
    inside = box.adjusted(box.height() + 1 if bar.style in ("done", "missed") else 9, 0, -box.height() - 1, 0)
    action, arrow, targets = bar.label.partition(" → ")
    splits = ((bar.label, ""), (action, arrow.lstrip() + targets), ("", bar.label))
    within, beyond = next(
        split for split in splits if not split[0] or width_of(split[0], size) < inside.width()
    )
    painter.words(inside, within, colors.text if live else colors.muted, size)
    if not live:
        return box.right()
    x = box.right() + 5
    if bar.warning is not None:
        paint_icon(
            painter,
            QRectF(x, box.y() + 3, theme.px(15), box.height() - 6),
            "warning-fill",
            colors.accent_text,
        )
        x += theme.px(18)
    for text, color in ((bar.warning, colors.accent_text), (beyond, colors.text)):
        if text:
            _part_the_round_line(painter, columns, QRectF(x, box.y(), width_of(text, size), box.height()))
            painter.words(QRectF(x, box.y(), columns.width - x - 6, box.height()), text, color, size)
            x += width_of(text, size) + 5
    return x


def _paint_note(painter: Painter, columns: Columns, box: QRectF, row: Row, free_from: float) -> None:
    """Past the round line if it fits there, and otherwise as far left as it must."""
    if row.pi_mark is not None:
        free_from = max(free_from, columns.middle(row.pi_mark) + 4)
    wanted = columns.width - 10 - width_of(row.note, "small")
    start = columns.left if row.out or not row.ac else min(wanted, columns.edge(0))
    left = max(free_from, start) + 8
    fits = wanted >= left
    area = QRectF(left if fits else max(free_from + 8, wanted), box.y(), 0, box.height())
    area.setRight(columns.width - 8)
    _part_the_round_line(
        painter, columns, QRectF(area.x(), box.y() + 3, width_of(row.note, "small"), box.height() - 6)
    )
    painter.words(area, row.note, theme.colors.muted, "small", align=LEFT if fits else RIGHT)


def _round_line(columns: Columns, top: float, height: float) -> QRectF:
    return QRectF(round(columns.edge(0)) - 1, top, 2, height)


def _part_the_round_line(painter: Painter, columns: Columns, words: QRectF) -> None:
    """It would strike through them."""
    if words.intersects(line := _round_line(columns, words.y(), words.height())):
        painter.fill(line, theme.colors.panel)
