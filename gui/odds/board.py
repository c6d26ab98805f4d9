"""Where the answers go: cards of charts, or a few words on why there are none."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QScrollArea, QStackedWidget, QWidget

from ...core.analysis.chart import Chart
from ..session import Session
from ..theme import theme
from ..widgets.basics import GAP, Label, column, panel, scrolling

if TYPE_CHECKING:
    from .card import ChartCard

_CELLS = {1: [(0, 0, 1, 1)], 2: [(0, 0, 1, 1), (1, 0, 1, 1)], 3: [(0, 0, 1, 1), (0, 1, 1, 1), (1, 0, 1, 2)]}
"""By the number of charts: each one's row and column, and how many of each it spans."""
_LEAST_HEIGHT, _ROW, _AROUND_ROWS = 600, 19, 150
"""Pixels at the usual text size. A board with less room scrolls, so that labels never overlap."""


def _card_class() -> type[ChartCard]:
    from .card import ChartCard  # The workspace opens without waiting for pyqtgraph.

    return ChartCard


def _bring_into_sight(area: QScrollArea, part: QWidget, at: QPoint) -> None:
    if sheet := area.widget():
        area.ensureVisible(0, part.mapTo(sheet, at).y())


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
        sheet, self.cards = self._sheets[question]
        for card, chart in zip(self.cards, charts, strict=True):
            if chart != card.chart:
                card.show_chart(chart)
        self._fit()
        self.setCurrentWidget(sheet)

    def show_waiting(self) -> None:
        self.show_notice("Playing the fights…", "The first figures are a moment away.")
        # Once the notice is painted, and while the workers are still starting.
        QTimer.singleShot(20, self, _card_class)

    def show_notice(self, heading: str, notice: str) -> None:
        self.cards = []
        self.heading.setText(heading)
        self.notice.setText(notice)
        self.setCurrentIndex(0)

    def _lay_out(self, count: int) -> tuple[QScrollArea, list[ChartCard]]:
        sheet, cards = QWidget(), [_card_class()(self._session) for _ in range(count)]
        grid = QGridLayout(sheet)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(GAP)
        for card, (row, place, down, across) in zip(cards, _CELLS[count], strict=True):
            grid.addWidget(card, row, place, down, across)
            grid.setRowStretch(row, (6, 5)[row] if count == 2 else 1)
            grid.setColumnStretch(place, (5, 4)[place])
        self.addWidget(area := scrolling(sheet))
        for card in cards:
            card.plot.reached.connect(partial(_bring_into_sight, area, card.plot))
        return area, cards

    def _fit(self) -> None:
        for area, cards in self._sheets.values():
            rows = max(len(card.chart.panels[0].y.ticks or ()) if card.chart else 0 for card in cards)
            if sheet := area.widget():
                sheet.setMinimumHeight(theme.px(max(_LEAST_HEIGHT, _AROUND_ROWS + rows * _ROW)))
