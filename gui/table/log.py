"""The log of the fight at the table."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QTextEdit

from ...core.describe.fights import stamp
from ...core.play.fight.records import Event
from ..widgets.theme import theme

_SHOWN = 200
"""Lines. The exported log has them all."""
_COLORS = {
    "down": "bad", "spell_lost": "bad", "cast_barred": "bad", "cast_start": "spell", "cast_effect": "spell",
    "initiative": "muted", "no_time": "muted", "morale": "accent_text", "override": "accent_text", "xp": "good",
    "wandering_check": "muted", "wandering": "bad", "light_low": "accent_text", "light_out": "accent_text",
    "rest_due": "accent_text", "weary": "bad", "hungry": "bad", "healing": "good",
    "power": "spell", "ask": "accent_text", "resisted": "accent_text", "slain": "bad", "regenerate": "good",
}  # fmt: skip


class Log(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._shown: list[Event] = []
        self._first = 0
        self.setProperty("role", "plain")
        self.setAccessibleName("Log")
        self.setPlaceholderText("Every roll and ruling is written here.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)
        theme.changed.connect(self._recolor)

    def sizeHint(self) -> QSize:
        """It takes the height of "Now" beside it."""
        return self.minimumSizeHint()

    def show_events(self, events: Sequence[Event]) -> None:
        """Only what differs from the lines on screen is taken off or added."""
        if not self._first + _SHOWN // 4 * bool(self._first) <= len(events) <= self._first + 2 * _SHOWN:
            self._first, self._shown = max(0, len(events) - _SHOWN), []
            self.clear()
        wanted = list(events[self._first :])
        same = next(
            (nth for nth, pair in enumerate(zip(self._shown, wanted, strict=False)) if pair[0] != pair[1]),
            None,
        )
        same = min(len(self._shown), len(wanted)) if same is None else same
        if not same == len(self._shown) == len(wanted):
            self._rewrite(same, wanted)

    def _rewrite(self, same: int, wanted: list[Event]) -> None:
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        if same:
            cursor.setPosition(self.document().findBlockByNumber(same - 1).position())
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        hanging = _hanging()
        for nth, event in enumerate(wanted[same:], same):
            cursor.insertBlock(hanging) if nth else cursor.setBlockFormat(hanging)
            cursor.insertText(f"{stamp(event)}\t", _painter(theme.colors.muted))
            cursor.insertText(
                " ".join(event.text.splitlines()),
                _painter(getattr(theme.colors, _COLORS.get(event.kind, "text"))),
            )
        cursor.endEditBlock()
        self._shown = wanted

    def _recolor(self) -> None:
        self._rewrite(0, self._shown)

    def _keep_to_the_end(self, least: int, most: int) -> None:
        self.verticalScrollBar().setValue(most)


def _hanging() -> QTextBlockFormat:
    block, indent = QTextBlockFormat(), theme.px(42)
    block.setLeftMargin(indent)
    block.setTextIndent(-indent)
    block.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
    return block


def _painter(color: QColor) -> QTextCharFormat:
    painter = QTextCharFormat()
    painter.setForeground(color)
    return painter
