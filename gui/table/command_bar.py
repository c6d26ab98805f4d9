"""The command bar. Completions show beside the text and never in a popup, so Enter always means what was typed."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from ...core import limits
from ...core.play.table.checks import parse_roll
from ..app.session import Session
from ..widgets.icons import icon
from ..widgets.painter import RIGHT, Painter
from ..widgets.theme import theme
from .now import Now
lazy from ...core.commands.completion import Completion, completions, usage

_IDLE = "Press / to type a command: 6 goblins · hurt goblin 4 · 2d6+1 · help"
_READY = "Tab completes · Up recalls · Escape goes back to the table"


class CommandBar(QLineEdit):
    def __init__(self, session: Session, now: Now) -> None:
        super().__init__(placeholderText=_IDLE, maxLength=limits.LINE + 1)
        self._session, self._now = session, now
        self.completions: list[Completion] = []
        self._tabbed, self._usage = 0, ""
        self._history: list[str] = []
        self._recalled = 0
        self.setAccessibleName("Command bar")
        self.addAction(icon("caret-right", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        self.textEdited.connect(self._complete)
        self.returnPressed.connect(self._enter)

    def begin(self, text: str = "") -> None:
        self.setFocus()
        if text:
            self.setText(text)
            self._complete(text)

    def event(self, event: QEvent, /) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # With nothing typed, undo is the fight's and not the field's.
            if not self.text() and (
                event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            ):
                event.ignore()
                return True
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                event.accept()
                return True
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Tab
            and self.completions
        ):
            self.setText(self.completions[self._tabbed % len(self.completions)].line)
            self._tabbed += 1
            if len(self.completions) == 1:
                self._complete(self.text())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._recalled = min(
                len(self._history), max(0, self._recalled + (1 if event.key() == Qt.Key.Key_Up else -1))
            )
            self.setText(self._history[-self._recalled] if self._recalled else "")
            self._complete(self.text())
        elif event.text() == "/" and (not self.text() or self.selectedText() == self.text()):
            self.clear()
        else:
            super().keyPressEvent(event)
        # Enter must not go on to the table, which would take it for a roll.
        event.accept()

    def focusInEvent(self, event: QFocusEvent, /) -> None:
        super().focusInEvent(event)
        self.setPlaceholderText(_READY)

    def focusOutEvent(self, event: QFocusEvent, /) -> None:
        super().focusOutEvent(event)
        self.setPlaceholderText(_IDLE)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        super().paintEvent(event)
        if not (self.hasFocus() and self.text()):
            return
        words = "   ".join(completion.word for completion in self.completions)
        hint = "      ".join(filter(None, (f"Tab:  {words}" if words else "", self._usage)))
        with Painter(self) as painter:
            taken = theme.metrics().horizontalAdvance(self.text()) + theme.px(70)
            painter.words(self.rect().adjusted(taken, 0, -12, 0), hint, theme.colors.muted, align=RIGHT)

    def _complete(self, text: str) -> None:
        self.completions, self._tabbed = completions(text, self._session.fight, self._session.campaign), 0
        self._usage = usage(text)
        self.update()

    def _enter(self) -> None:
        line = self.text().strip()
        self.completions, self._recalled = [], 0
        if self._now.question.box and (roll := parse_roll(line)):
            self.clear()
            self._now.answer(roll)
            return
        if line and line not in self._history[-1:]:
            self._history = [*self._history[-99:], line]
        # A refused line stays, selected, to be mended or typed over.
        if not line or line.startswith("#") or self._session.enter(line):
            self.clear()
        else:
            self.selectAll()
