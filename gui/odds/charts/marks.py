"""Painting a panel's bars, whiskers and bands. They are sized in pixels, so corners and text never stretch."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPolygonF

from ....core.analysis.charts.chart import Bar, Panel, Tone
from ...widgets.painter import CENTER, LEFT, RIGHT, width_of
from ...widgets.theme import LIGHT, Size, theme, tint

Place = Callable[[float, float], QPointF]
"""From a panel's figures to its pixels."""
_GAP = 5
_THICKEST = 30
_SMALLEST, _LEGIBLE = 0.6, 11
"""How far text may shrink: to a share of its size, and to so many pixels."""


class Spot(NamedTuple):
    """Something that has values to show."""

    at: QPointF
    area: QRectF | None
    """Where the pointer finds a bar. A point on a curve is found by being the nearest."""
    hint: str


def colour(tone: Tone) -> QColor:
    """The light theme's colours are inks, too heavy to fill a bar with, and its accent is too pale for a line."""
    plain: QColor = getattr(theme.colors, tone)
    if theme.colors is not LIGHT:
        return plain
    if tone == "accent":
        return plain.darker(106)
    return QColor.fromHsv(plain.hue(), round(0.85 * plain.saturation()), min(255, plain.value() + 38))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    color: QColor,
    size: Size = "small",
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Text too long for its box is set smaller, and cut short only when that is not enough."""
    font, room = QFont(theme.font(size, bold)), int(box.width()) + 1
    least = round(font.pixelSize() * _SMALLEST)
    while font.pixelSize() > max(least, _LEGIBLE) and QFontMetrics(font).horizontalAdvance(text) > room:
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(box, align, QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, room))


class Marks:
    def __init__(self, panel: Panel, place: Place) -> None:
        self._panel, self._place = panel, place
        self._frame = QRectF(place(panel.x.low, panel.y.low), place(panel.x.high, panel.y.high)).normalized()

    def spots(self) -> Iterator[Spot]:
        frame, kind = self._frame, self._panel.kind
        for bar in self._panel.bars:
            box = self._box(bar)
            if kind == "columns":
                yield Spot(
                    QPointF(box.center().x(), box.top()),
                    QRectF(box.left() - 1, frame.top(), box.width() + 2, frame.height()),
                    bar.hint,
                )
            else:
                row = QRectF(frame.left(), box.top() - 2, frame.width(), box.height() + 4)
                yield Spot(box.center(), box if kind == "ribbons" else row, bar.hint)
        for curve in self._panel.curves:
            yield from (Spot(self._place(point.x, point.y), None, point.hint) for point in curve.points)

    def paint(self, painter: QPainter, pointed: Spot | None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_marked(painter)
        self._paint_bands(painter)
        self._paint_names(painter)
        for bar in self._panel.bars:
            (self._paint_ribbon if self._panel.kind == "ribbons" else self._paint_bar)(painter, bar)
        if pointed and pointed.area:
            _block(painter, pointed.area, tint(theme.colors.text, 0.08))
        elif pointed:
            painter.setPen(QPen(theme.colors.text, 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(pointed.at, 7, 7)

    def _box(self, bar: Bar) -> QRectF:
        near, far = bar.place - bar.thickness / 2, bar.place + bar.thickness / 2
        if self._panel.kind == "columns":
            return QRectF(self._place(near, bar.start), self._place(far, bar.value)).normalized()
        box = QRectF(self._place(bar.start, near), self._place(bar.value, far)).normalized()
        spare = max(0, box.height() - theme.px(_THICKEST)) / 2 if self._panel.kind == "rows" else 0
        return box.adjusted(0, spare, 0, -spare)

    def _paint_marked(self, painter: QPainter) -> None:
        marked, frame = self._panel.marked, self._frame
        if marked is None:
            return
        if self._panel.kind in ("rows", "ribbons"):
            top, bottom = (self._place(0, marked + half).y() for half in (-0.5, 0.5))
            _block(
                painter,
                QRectF(frame.left(), top, frame.width(), bottom - top),
                tint(theme.colors.accent, 0.2 if self._panel.kind == "rows" else 0.6),
                0,
            )
        else:
            x = self._place(marked, 0).x()
            painter.setPen(QPen(theme.colors.accent_text, 1.5, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()))

    def _paint_bands(self, painter: QPainter) -> None:
        """Each curve's interval and its dots. The line between them is pyqtgraph's."""
        painter.setPen(Qt.PenStyle.NoPen)
        for tone, points, dotted, _ in self._panel.curves:
            low, high = ([self._place(p.x, p.interval[end]) for p in points if p.interval] for end in (0, 1))
            painter.setBrush(tint(colour(tone), 0.2))
            painter.drawPolygon(QPolygonF(low + high[::-1]))
            painter.setBrush(colour(tone))
            for point in points if dotted else ():
                painter.drawEllipse(self._place(point.x, point.y), 3.5, 3.5)

    def _paint_names(self, painter: QPainter) -> None:
        """Each at the end of its curve: after it if there is room, or else above. None hides another."""
        ends = [(self._place(*c.points[-1][:2]), c) for c in self._panel.curves if c.name]
        line, free = theme.metrics("small", True).height(), self._frame.top()
        for nth, (end, curve) in enumerate(sorted(ends, key=lambda pair: pair[0].y())):
            width = width_of(curve.name, "small", True)
            after = end.x() + _GAP + width <= self._frame.right()
            top = end.y() - (line / 2 if after else line + _GAP)
            top = min(max(top, free), self._frame.bottom() - line * (len(ends) - nth))
            left = end.x() + _GAP if after else max(self._frame.left(), end.x() - width)
            box, free = QRectF(left, top, width, line), top + line
            _block(painter, box, tint(theme.colors.panel, 0.8))
            write(painter, box, curve.name, getattr(theme.colors, curve.tone), bold=True)

    def _paint_bar(self, painter: QPainter, bar: Bar) -> None:
        box = self._box(bar)
        _block(painter, box, colour(bar.tone))
        end = box.right()
        if bar.interval and bar.value:
            low, end = (self._place(x, 0).x() for x in bar.interval)
            middle, cap = box.center().y(), min(4, box.height() / 3)
            painter.setPen(QPen(theme.colors.text, 1.2))
            painter.drawLines(
                [
                    QLineF(low, middle, end, middle),
                    *(QLineF(x, middle - cap, x, middle + cap) for x in (low, end)),
                ]
            )
        if not bar.label:
            return
        size: Size = "body" if box.height() >= theme.px(17) else "small"
        line = QRectF(end + _GAP, box.center().y() - 20, self._frame.right() - end - _GAP, 40)
        if width_of(bar.label, size) <= line.width() or line.width() >= box.width():
            write(painter, line, bar.label, theme.colors.text, size)
        else:
            write(
                painter,
                QRectF(box.left(), line.top(), box.width() - _GAP, 40),
                bar.label,
                theme.colors.panel,
                size,
                True,
                RIGHT,
            )

    def _paint_ribbon(self, painter: QPainter, bar: Bar) -> None:
        box = self._box(bar)
        _block(painter, box, theme.colors.panel, 0)
        _block(painter, box, tint(colour(bar.tone), 0.3), 0)
        _block(painter, QRectF(box.left(), box.top(), 3, box.height()), colour(bar.tone), 0)
        inside, line = box.adjusted(4, 0, -1, 0), theme.metrics("small").height()
        lines: list[tuple[str, Size, bool]] = [(bar.label, "heading", True), (bar.note, "small", False)]
        for nth, (text, size, bold) in enumerate(lines):
            if width_of(text, size, bold) <= inside.width():
                top = box.center().y() + (nth - 1.5) * line + nth
                write(
                    painter,
                    QRectF(inside.left(), top, inside.width(), 2 * line),
                    text,
                    theme.colors.text,
                    size,
                    bold,
                    CENTER,
                )


def _block(painter: QPainter, box: QRectF, fill: QColor, radius: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)
