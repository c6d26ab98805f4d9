"""The players' window, for a TV. It draws only what core/describe/for_players.py allows."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from ...core.describe.expedition import moment_words
from ...core.describe.for_players import Call, call
from ..app.session import Session
from ..widgets.painter import RIGHT, Painter, width_of
from ..widgets.theme import theme
from ..widgets.view import View
from .strip.contents import Token, tokens
from .strip.painting import Ruler, paint_line, strip_height
from .strip.widget import is_shown
from .timeline.painting import Columns, paint_count, paint_row, paint_side
from .timeline.rows import Row, public_rows
from .timeline.stacking import Stack
from .timeline.turns import paint_turns

_WIDTH = 900
"""The chart is laid out this wide, and magnified to fill the screen."""
_BANNER = 100
_MARGIN = 14
_OWN_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_F5, Qt.Key.Key_F11)


class PlayerView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.rows: list[Row] = []
        self.call = Call()
        self.tokens: list[Token] = []
        self._table: QWidget | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle("Player view")
        self.setAccessibleName("Player view")
        self.setToolTip("Double-click or F11 switches full screen. Escape closes it.")
        self.resize(960, 540)

    def lend_keys_to(self, table: QWidget, shortcuts: Sequence[QAction]) -> None:
        """A DM who has just moved this window goes on typing for the table."""
        self._table = table
        self.addActions(shortcuts)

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
        session, seated = self.session, self.session.campaign.seated
        self.rows = public_rows(session.fight, seated)
        self.tokens = tokens(session.fight, public=True) if is_shown(session.fight) else []
        self.call = call(session.fight, seated, session.selection, session.campaign.events)
        self.update()

    def event(self, event: QEvent, /) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if event.key() in _OWN_KEYS:
                event.accept()
                return True
            if self._table:
                self._table.activateWindow()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F5):
            self.close()
        elif event.key() == Qt.Key.Key_F11:
            self._switch_full_screen()
        elif self._table and self._table.isVisible():
            QApplication.sendEvent(self._table.window().focusWidget() or self._table, event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._switch_full_screen()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        fight, colors = self.session.fight, theme.colors
        strip = strip_height() + theme.px(4) if self.tokens else 0
        least = theme.px(_BANNER + 90 + 22 * len(self.rows)) + strip
        zoom = min(self.width() / theme.px(_WIDTH), self.height() / least)
        columns, height = Columns(self.width() / zoom, fight.rules), self.height() / zoom - theme.px(_BANNER)
        height -= strip
        stack = Stack([row.side for row in self.rows], height - columns.header - 6)
        with Painter(self) as painter:
            painter.fillRect(self.rect(), colors.panel)
            painter.scale(zoom, zoom)
            self._paint_call(painter, columns.width)
            painter.translate(0, theme.px(_BANNER))
            if strip:
                box = QRectF(theme.px(_MARGIN), 0, columns.width - 2 * theme.px(_MARGIN), strip_height())
                paint_line(painter, Ruler(box, self.tokens))
                painter.translate(0, strip)
            # The encounter's name is the DM's, and may give the game away.
            (paint_count if fight.is_counting else paint_turns)(painter, columns, height, fight, title="")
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

    def _paint_call(self, painter: Painter, width: float) -> None:
        """On the left who is up and what fits, and on the right the count and what has just happened."""
        fight, colors, said, px = self.session.fight, theme.colors, self.call, theme.px
        count, left = " · ".join(moment_words(fight)), px(_MARGIN)
        whole, half = width - 2 * left, 0.58 * width - left
        painter.words(QRectF(left, px(4), whole, px(36)), count, colors.accent_text, "title", True, RIGHT)
        room = whole - width_of(count, "title", True) - left
        painter.words(QRectF(left, px(4), room, px(36)), said.up, colors.text, "title", True)
        lines = _wrapped(said.fits, half)[: 2 if said.casting else 3]
        for nth, line in enumerate(lines):
            painter.words(QRectF(left, px(40 + 19 * nth), half, px(19)), line, colors.text)
        painter.words(QRectF(left, px(78), half, px(21)), said.casting, colors.spell, "heading", True)
        for nth, result in enumerate(said.results):
            color = colors.text if nth == len(said.results) - 1 else colors.muted
            painter.words(
                QRectF(left + half, px(40 + 19 * nth), whole - half, px(19)), result, color, align=RIGHT
            )

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)


def _wrapped(choices: Sequence[str], width: float) -> list[str]:
    lines: list[str] = []
    for choice in choices:
        if lines and width_of(longer := f"{lines[-1]}  ·  {choice}") < width:
            lines[-1] = longer
        else:
            lines.append(choice)
    return lines
