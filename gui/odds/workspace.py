"""The Odds workspace: a row of questions, and the page that answers the one chosen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from ..app.session import Session
from ..widgets.basics import column
from ..widgets.view import View
from .pages.fight import FightPage
from .pages.gear import GearPage
from .pages.page import Page
from .pages.systems import SystemsPage
from .pages.walk import WalkPage
from .questions import SIMULATED, QuestionBar


class OddsWorkspace(View):
    simulated = Signal()
    """A simulation has played its last fight. One starts by itself when the workspace is first shown."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        questions = QuestionBar(self.ask)
        self.tabs = questions.tabs
        self.fights, self.gear, self.systems = FightPage(session), GearPage(session), SystemsPage(session)
        self.walk = WalkPage(session)
        self.fights.finished.connect(self.simulated)
        self._stack = QStackedWidget()
        for page in (self.fights, self.gear, self.walk, self.systems):
            self._stack.addWidget(page)
        self.setLayout(column(questions, self._stack))
        self.ask("outcome")

    def ask(self, question: str) -> Page:
        """By its name in questions.py."""
        alone: dict[str, Page] = {"walk": self.walk, "systems": self.systems}
        page = self.fights if question in SIMULATED else alone.get(question, self.gear)
        self.tabs[question].setChecked(True)
        if any(tab.hasFocus() for tab in self.tabs.values()):
            # A focus ring left on another tab would look like a second choice.
            self.tabs[question].setFocus()
        page.ask(question)
        self._stack.setCurrentWidget(page)
        return page

    def show_encounter(self, encounter_id: int) -> None:
        self.fights.show_encounter(encounter_id)
        self.ask("outcome")

    def shut_down(self) -> None:
        self.fights.runner.stop()

    def redraw(self) -> None:
        """Each page follows the campaign by itself."""
