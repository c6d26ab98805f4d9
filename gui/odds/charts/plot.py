# pyqtgraph is only partly typed.
# pyright: reportMissingTypeStubs=false, reportUnknownMemberType=false
"""A chart's panels, with their values under the pointer or the arrow keys."""

from pyqtgraph import GraphicsLayoutWidget
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip

from ....core.analysis.charts.chart import Chart
from ...widgets.basics import tip
from ...widgets.theme import theme
from .marks import Spot
from .pane import Pane

_STEPS: dict[int, int] = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}
_REACH = 40
"""Pixels, within which the pointer finds a point of a curve."""


class Plot(GraphicsLayoutWidget):
    """Every chart that one plot shows has the same number of panels."""

    reached = Signal(QPoint)
    """The arrow keys have come to this place, which may be scrolled out of sight."""

    def __init__(self) -> None:
        super().__init__()
        self._panes: list[Pane] = []
        self._stepped = -1
        self.ci.setContentsMargins(2, 6, 8, 0)
        self.ci.setSpacing(0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(1, 1)

    def show_chart(self, chart: Chart) -> None:
        across = chart.across or len(chart.panels)
        self._panes = self._panes or [Pane(self.ci, *divmod(nth, across)) for nth in range(len(chart.panels))]
        self.setBackground(theme.colors.panel)
        self.setAccessibleName(chart.title)
        for pane, panel in zip(self._panes, chart.panels, strict=True):
            pane.show(panel)

    def spots(self) -> list[tuple[Pane, Spot]]:
        return [
            (pane, spot) for pane in self._panes if (marks := pane.sheet.marks()) for spot in marks.spots()
        ]

    def mouseMoveEvent(self, ev: QMouseEvent) -> None:
        pointer = self.mapToScene(ev.position().toPoint())
        spots = [
            (_distance(pane.sheet.mapFromScene(pointer), spot), pane, spot) for pane, spot in self.spots()
        ]
        near = min((each for each in spots if each[0] < _REACH), key=lambda each: each[0], default=None)
        self._point_at(near and near[1:], ev.position())

    def viewportEvent(self, event: QEvent) -> bool:
        """A resting pointer would ask the scene for a tooltip, and its empty answer would hide the values."""
        return event.type() == QEvent.Type.ToolTip or super().viewportEvent(event)

    def wheelEvent(self, ev: QWheelEvent) -> None:
        """It is for the board, which scrolls."""
        ev.ignore()

    def keyPressEvent(self, ev: QKeyEvent) -> None:
        spots = self.spots()
        if ev.key() not in _STEPS or not spots:
            ev.ignore()
            return
        self._step_to((self._stepped + _STEPS[ev.key()]) % len(spots))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if (
            event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
            and self.spots()
        ):
            self._step_to(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.point_at_nothing()

    def leaveEvent(self, ev: QEvent) -> None:
        self.point_at_nothing()

    def point_at_nothing(self) -> None:
        self._point_at(None, QPointF())

    def _step_to(self, nth: int) -> None:
        self._stepped = nth
        pane, spot = self.spots()[nth]
        self.reached.emit(at := self.mapFromScene(pane.sheet.mapToScene(spot.at)))
        self._point_at((pane, spot), QPointF(at))

    def _point_at(self, found: tuple[Pane, Spot] | None, at: QPointF) -> None:
        for pane in self._panes:
            pointed = found[1] if found and found[0] is pane else None
            if pointed != pane.sheet.pointed:
                pane.sheet.pointed = pointed
                pane.sheet.update()
        hint = found[1].hint if found else ""
        self.setAccessibleDescription(hint)
        QToolTip.showText(self.mapToGlobal(at.toPoint()), tip(hint), self)


def _distance(pointer: QPointF, spot: Spot) -> float:
    if spot.area:
        return 0 if spot.area.contains(pointer) else _REACH
    return (pointer - spot.at).manhattanLength()
