"""The players' window, for a TV: the count and the timeline in large type. It draws only `public_rows`."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..app.session import Session
from ..widgets.painter import CENTER, Painter
from ..widgets.theme import theme
from ..widgets.view import View
from .timeline.painting import Columns, paint_count, paint_row, paint_side
from .timeline.rows import Row, public_rows
from .timeline.stacking import Stack

_WIDTH = 900
"""The chart is laid out this wide, and magnified to fill the screen."""
_BANNER = 54


class PlayerView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.rows: list[Row] = []
        self.setWindowTitle("Player view")
        self.setAccessibleName("Player view")
        self.setToolTip("Double-click or F11 switches full screen. Escape closes it.")
        self.resize(960, 540)

    def open_beside(self, window: QWidget) -> None:
        """Full screen on another screen if there is one, since on the same one it would cover the DM's view."""
        if other := next(
            (screen for screen in QGuiApplication.screens() if screen is not window.screen()), None
        ):
            self.setGeometry(other.geometry())
            self.showFullScreen()
            window.activateWindow()
        else:
            self.show()

    def redraw(self) -> None:
        self.rows = public_rows(self.session.fight, self.session.campaign.seated)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F5):
            self.close()
        elif event.key() == Qt.Key.Key_F11:
            self._switch_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._switch_full_screen()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        fight, colors = self.session.fight, theme.colors
        least = theme.px(_BANNER + 90 + 22 * len(self.rows))
        zoom = min(self.width() / theme.px(_WIDTH), self.height() / least)
        columns, height = Columns(self.width() / zoom, fight.rules), self.height() / zoom - theme.px(_BANNER)
        stack = Stack([row.side for row in self.rows], height - columns.header - 6)
        with Painter(self) as painter:
            painter.fillRect(self.rect(), colors.panel)
            painter.scale(zoom, zoom)
            count = f"Round {fight.round} · Segment {fight.segment}"
            painter.words(
                QRectF(0, 0, columns.width, theme.px(_BANNER)),
                count,
                colors.accent_text,
                "huge",
                True,
                CENTER,
            )
            painter.translate(0, theme.px(_BANNER))
            # The encounter's name is the DM's, and may give the game away.
            paint_count(painter, columns, height, fight, title="")
            for side, top in stack.captions:
                paint_side(painter, QRectF(0, columns.header + top, columns.left, stack.caption_height), side)
            for row, top in zip(self.rows, stack.tops, strict=True):
                paint_row(
                    painter,
                    columns,
                    QRectF(0, columns.header + top, columns.width, stack.row_height),
                    row,
                    fight.segment,
                )

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
