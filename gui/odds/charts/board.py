"""Where the answers go: cards of charts, or a few words on why there are none."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QScrollArea, QStackedWidget, QWidget

from ....core.analysis.charts.chart import Chart
from ...app.session import Session
from ...widgets.basics import GAP, Label, column, panel, scrolling
from ...widgets.theme import theme
lazy from .card import ChartCard  # The workspace opens without waiting for pyqtgraph.

_CELLS = {1: [(0, 0, 1, 1)], 2: [(0, 0, 1, 1), (1, 0, 1, 1)], 3: [(0, 0, 1, 1), (0, 1, 1, 1), (1, 0, 1, 2)]}
"""By the number of charts: each one's row and column, and how many of each it spans."""
_LEAST_HEIGHT, _ROW, _AROUND_ROWS = 600, 19, 150
"""Pixels at the usual text size. A board with less room scrolls, so that labels never overlap."""


def _bring_into_sight(area: QScrollArea, part: QWidget, at: QPoint) -> None:
    if surface := area.widget():
        area.ensureVisible(0, part.mapTo(surface, at).y())


class Board(QStackedWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.cards: list[ChartCard] = []
        """Those on show."""
        self.notice = Label(role="muted", wrap=True)
        self.heading = Label(role="title")
        self._session = session
        self._sheets: dict[str, tuple[QScrollArea, list[ChartCard]]] = {}
        for label in (self.heading, self.notice):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(panel(column(None, self.heading, self.notice, None, margin=60)))
        theme.changed.connect(self._fit)

    def show_charts(self, question: str, charts: Sequence[Chart]) -> None:
        if question not in self._sheets:
            self._sheets[question] = self._lay_out(len(charts))
        surface, self.cards = self._sheets[question]
        for card, chart in zip(self.cards, charts, strict=True):
            if chart != card.chart:
                card.show_chart(chart)
        self._fit()
        self.setCurrentWidget(surface)

    def show_waiting(self) -> None:
        self.show_notice("Playing the fights…", "The first figures are a moment away.")
        # Load pyqtgraph once the notice is painted, while the workers are still starting.
        QTimer.singleShot(20, self, lambda: ChartCard)

    def show_notice(self, heading: str, notice: str) -> None:
        self.cards = []
        self.heading.setText(heading)
        self.notice.setText(notice)
        self.setCurrentIndex(0)

    def _lay_out(self, count: int) -> tuple[QScrollArea, list[ChartCard]]:
        surface, cards = QWidget(), [ChartCard(self._session) for _ in range(count)]
        grid = QGridLayout(surface)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        for card, (row, place, down, across) in zip(cards, _CELLS[count], strict=True):
            grid.addWidget(card, row, place, down, across)
            grid.setRowStretch(row, (6, 5)[row] if count == 2 else 1)
            grid.setColumnStretch(place, (5, 4)[place])
        self.addWidget(area := scrolling(surface))
        for card in cards:
            card.plot.reached.connect(partial(_bring_into_sight, area, card.plot))
        return area, cards

    def _fit(self) -> None:
        for area, cards in self._sheets.values():
            rows = max(len(card.chart.panels[0].y.ticks or ()) if card.chart else 0 for card in cards)
            if surface := area.widget():
                surface.setMinimumHeight(theme.px(max(_LEAST_HEIGHT, _AROUND_ROWS + rows * _ROW)))
