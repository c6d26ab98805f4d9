"""The prompt for a campaign file that has failed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from ...core.campaign.campaign import Campaign
from ...core.errors import Refusal
from ..widgets.basics import Label, button, column, row
from ..widgets.theme import theme

Way = Callable[[QWidget], Campaign | None]
"""A way to come by an open campaign. None is the DM thinking better of it."""
_PAUSE_MS = 800


class Rescue(QDialog):
    """Says why a campaign file failed, and offers what can still be done. The file itself is left alone.

    It comes up among keys meant for the table. So it heeds none until there has been a pause, and even then
    Space and Enter do nothing until a button has been chosen.
    """

    def __init__(
        self,
        parent: QWidget | None,
        text: str,
        ways: dict[str, Way],
        done: Callable[[Campaign], object],
        heading: str = "The campaign file needs attention",
        closing: str = "Close",
    ) -> None:
        super().__init__(parent)
        self._done = done
        self.message = Label(text, wrap=True)
        self.buttons = {label: button(label, partial(self._try, way)) for label, way in ways.items()}
        self.setWindowTitle("TenCount")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, parent is not None)
        choices = row(None, *self.buttons.values(), button(closing, self.reject))
        self.setLayout(column(Label(heading, "heading"), self.message, 8, choices, margin=18))
        self.message.setMinimumWidth(theme.px(480))
        self.setFocus()
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._typing.start()

    def event(self, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if self._typing.isActive() or event.isAutoRepeat():
                self._typing.start()
                return True
            chosen = self.focusWidget()
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(chosen, QPushButton):
                chosen.click()
                return True
        return super().event(event)

    def _try(self, way: Way) -> None:
        try:
            campaign = way(self)
        except Refusal as refusal:
            self.message.setText(str(refusal))
            return
        if campaign:
            self._done(campaign)
            self.accept()
