"""The base of everything that shows the campaign."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from ..app.session import Session


class View(QFrame):
    """Redraws from the session after every change. While hidden it does no work, and catches up when shown."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True
        session.changed.connect(self._on_change)

    def redraw(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._on_change()

    def _on_change(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.redraw()
