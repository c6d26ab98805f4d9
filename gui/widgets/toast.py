"""A passing message over the window, which never takes the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from .basics import Label, row
from .theme import theme


class Toast(QFrame):
    def __init__(self, parent: QWidget, foot: Callable[[], QPoint]) -> None:
        """`foot` gives the middle of its lower edge."""
        super().__init__(parent)
        self._foot = foot
        self.label = Label(wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(row(self.label, margin=10))
        self.setAccessibleName("Message")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, trouble: bool = False) -> None:
        self.label.setText(text[:600])
        self.setAccessibleDescription(text)
        self.setProperty("role", "trouble" if trouble else "toast")
        self.style().polish(self)
        width = min(theme.metrics().horizontalAdvance(text) + 44, theme.px(640))
        self.resize(width, self.heightForWidth(width))
        self.move(self._foot() - QPoint(width // 2, self.height()))
        self.show()
        self.raise_()
        self._timer.start(2500 + 60 * len(text))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
