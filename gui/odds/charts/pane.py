# pyqtgraph is only partly typed.
# pyright: reportMissingTypeStubs=false, reportUnknownMemberType=false, reportUnknownVariableType=false
"""One panel of a chart in pyqtgraph: its view, axes, curves and marks.

pyqtgraph reads labels as HTML, so every title and axis label is painted here as plain text.
"""

from itertools import count
from typing import Any, cast

from pyqtgraph import AxisItem, GraphicsLayout, GraphicsWidget, PlotCurveItem, ViewBox
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPen
from PySide6.QtWidgets import QGraphicsGridLayout

from ....core.analysis.charts.chart import Axis, Panel
from ...widgets.painter import CENTER, LEFT, width_of
from ...widgets.theme import theme
from .marks import Marks, Spot, colour, write


class _Caption(GraphicsWidget):
    def __init__(self, heading: bool = False, upright: bool = False) -> None:
        super().__init__()
        self._heading, self._upright, self._text = heading, upright, ""

    def say(self, text: str) -> None:
        self._text = text
        depth = theme.px(24 if self._heading else 18) if text else 0
        (self.setFixedWidth if self._upright else self.setFixedHeight)(depth)
        self.update()

    def paint(self, painter: QPainter, option: object, /, widget: object = None) -> None:
        box = self.rect()
        if self._upright:
            painter.rotate(-90)
            box = QRectF(-box.height(), 0, box.height(), box.width())
        if self._heading:
            write(painter, box, self._text, theme.colors.text, "body", True, LEFT)
        else:
            write(painter, box, self._text, theme.colors.muted, align=CENTER)


class _Scale(AxisItem):
    def __init__(self, side: str, view: ViewBox) -> None:
        super().__init__(side, linkView=view, maxTickLength=0)
        self._axis = Axis()

    def measure(self, axis: Axis, ruled: bool) -> None:
        self._axis = axis
        names = self.orientation == "left" and axis.ticks is not None
        self.setStyle(
            tickFont=theme.font("body" if names else "small"), tickTextOffset=6, hideOverlappingLabels=False
        )
        self.setPen(QPen(Qt.PenStyle.NoPen))
        self.setTickPen(theme.colors.line)
        self.setTextPen(theme.colors.text if names else theme.colors.muted)
        self.setGrid(170 if ruled and not names else False)
        self.setTicks(None if axis.ticks is None else [list(axis.ticks)])
        if self.orientation == "bottom":
            self.setHeight(theme.px(22))
        else:
            self.setWidth(
                max((width_of(name) + 10 for _, name in axis.ticks), default=0)
                if axis.ticks is not None
                else theme.px(40)
            )

    def boundingRect(self) -> QRectF:
        """pyqtgraph drops a label that sticks out of this, as the one at 0 does."""
        return cast(QRectF, super().boundingRect()).adjusted(-20, -10, 20, 10)

    def tickValues(self, minVal: float, maxVal: float, size: float) -> Any:
        """Round numbers, as many as there is room for. A share never passes 100%."""
        room = theme.px(22) + (theme.px(min(56, size / 14)) if self.orientation == "bottom" else 0)
        least = (maxVal - minVal) * room / max(size, 1)
        steps = (
            digit * 10.0**power
            for power in count(0 if self._axis.unit == "whole" else -3)
            for digit in (1, 2, 5)
        )
        step = next(step for step in steps if step >= least)
        # A label at the very end would run into the 0 of the next panel.
        top = maxVal - (least / 3 if self.orientation == "bottom" else 0)
        top = min(top, 1.001) if self._axis.unit == "percent" else top
        return [(step, [n * step for n in range(int(top / step) + 1) if n * step >= minVal])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [f"{100 * value:g}%" if self._axis.unit == "percent" else f"{value:,.10g}" for value in values]


class _Sheet(GraphicsWidget):
    """It lies over the view, and holds the marks."""

    def __init__(self, view: ViewBox) -> None:
        super().__init__(view)
        self._view = view
        self.shown: Panel | None = None
        self.pointed: Spot | None = None
        view.sigResized.connect(self._fit)

    def marks(self) -> Marks | None:
        return self.shown and Marks(self.shown, self._place)

    def paint(self, painter: QPainter, option: object, /, widget: object = None) -> None:
        if marks := self.marks():
            marks.paint(painter, self.pointed)

    def _place(self, x: float, y: float) -> QPointF:
        return cast(QPointF, self._view.mapFromView(QPointF(x, y)))

    def _fit(self) -> None:
        self.setGeometry(self._view.rect())


class Pane:
    """Its items are kept and redrawn, never discarded: a simulation shows several new charts a second."""

    def __init__(self, grid: GraphicsLayout, row: int, column: int) -> None:
        self._view = ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
        self._title, self._x_label, self._y_label = _Caption(heading=True), _Caption(), _Caption(upright=True)
        self._x, self._y = _Scale("bottom", self._view), _Scale("left", self._view)
        self._lines: list[PlotCurveItem] = []
        self.sheet = _Sheet(self._view)
        cells = {
            (0, 2): self._title,
            (1, 0): self._y_label,
            (1, 1): self._y,
            (1, 2): self._view,
            (2, 2): self._x,
            (3, 2): self._x_label,
        }
        for (down, across), item in cells.items():
            grid.addItem(item, 4 * row + down, 3 * column + across)
        for axis in (self._x, self._y):
            axis.setZValue(-1000)
        layout = cast(QGraphicsGridLayout, grid.layout)
        if column:
            layout.setColumnSpacing(3 * column - 1, theme.px(16))
        if row:
            layout.setRowSpacing(4 * row - 1, theme.px(4))

    def show(self, panel: Panel) -> None:
        self._title.say(panel.title)
        self._x_label.say(panel.x.label)
        self._y_label.say(panel.y.label)
        self._x.measure(panel.x, ruled=panel.kind in ("rows", "curves"))
        self._y.measure(panel.y, ruled=True)
        self._view.invertY(panel.kind in ("rows", "ribbons"))
        self._view.setRange(xRange=(panel.x.low, panel.x.high), yRange=(panel.y.low, panel.y.high), padding=0)
        self._draw_curves(panel)
        self.sheet.shown, self.sheet.pointed = panel, None
        self.sheet.update()

    def _draw_curves(self, panel: Panel) -> None:
        while len(self._lines) < len(panel.curves):
            self._lines.append(PlotCurveItem(antialias=True))
            self._view.addItem(self._lines[-1])
        # The pen is measured in the screen's own pixels.
        width = 2.2 * QGuiApplication.primaryScreen().devicePixelRatio()
        for line, curve in zip(self._lines, panel.curves, strict=True):
            pen, points = QPen(colour(curve.tone), width), curve.points
            pen.setCosmetic(True)
            line.setData([point.x for point in points], [point.y for point in points], pen=pen)
