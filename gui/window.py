"""The window: a header, and three workspaces that are each built on first use."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from ..core.campaign.campaign import PREP
from .session import Session
from .widgets.basics import button, column, row
from .widgets.toast import Toast

if TYPE_CHECKING:
    from .odds.workspace import OddsWorkspace
    from .prep.workspace import PrepWorkspace


class Window(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stack = QStackedWidget()
        tabs = row(
            button("Prep", self.show_prep, "tab"),
            button("Odds", self.show_odds, "tab"),
            None,
            button("Undo", self.undo, "quiet"),
        )
        body = QWidget()
        body.setLayout(column(tabs, self._stack, margin=8))
        self.setCentralWidget(body)
        self.toast = Toast(self)
        session.said.connect(self.toast.say)
        self.setWindowTitle("TenCount")
        self.resize(1366, 768)

    @cached_property
    def prep(self) -> "PrepWorkspace":
        from .prep.workspace import PrepWorkspace

        self._stack.addWidget(workspace := PrepWorkspace(self.session))
        return workspace

    @cached_property
    def odds(self) -> "OddsWorkspace":
        from .odds.workspace import OddsWorkspace

        self._stack.addWidget(workspace := OddsWorkspace(self.session))
        return workspace

    def show_prep(self) -> "PrepWorkspace":
        self._stack.setCurrentWidget(self.prep)
        return self.prep

    def show_odds(self) -> "OddsWorkspace":
        self._stack.setCurrentWidget(self.odds)
        return self.odds

    def undo(self) -> None:
        with self.session.changing():
            self.session.campaign.undo(PREP)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.close()
