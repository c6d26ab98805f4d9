"""A set of buttons of which one is in force. Pointing at another asks what it would do."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from ...widgets.basics import button

_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_GOING = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class Choices(QWidget):
    picked = Signal(int)
    pointed = Signal(int)
    """By the pointer or the keyboard's focus."""
    left = Signal()

    def __init__(self, name: str, titles: Sequence[str], across: int) -> None:
        super().__init__()
        self.buttons = [
            button(title, partial(self.picked.emit, at), "choice") for at, title in enumerate(titles)
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        grid.setColumnStretch(across, 1)
        for at, made in enumerate(self.buttons):
            made.setCheckable(True)
            made.setAccessibleName(f"{name}: {titles[at]}")
            made.installEventFilter(self)
            grid.addWidget(made, *divmod(at, across))

    def show_choice(self, chosen: int | None) -> None:
        for at, made in enumerate(self.buttons):
            made.setChecked(at == chosen)

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        tabbed = isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _BY_KEY
        if (
            (tabbed or event.type() == QEvent.Type.Enter)
            and isinstance(watched, QPushButton)
            and watched.isEnabled()
        ):
            self.pointed.emit(self.buttons.index(watched))
        elif event.type() in _GOING:
            self.left.emit()
        return False
