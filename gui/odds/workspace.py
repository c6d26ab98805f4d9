"""The Odds workspace: a row of questions, and the page that answers the one chosen."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QStackedWidget

from ..session import Session
from ..widgets.basics import button, caption, column, row
from ..widgets.view import View
from .fight_page import FightPage
from .gear_page import GearPage
from .page import Page
from .systems_page import SystemsPage

SIMULATED = {"outcome": "How will it go?", "sweep": "How many foes?", "rules": "Which house rules?"}
EXACT = {
    "wear": "What should I wear?",
    "treasure": "How much can I carry?",
    "wield": "What should I wield?",
    "systems": "Armor systems",
}


class OddsWorkspace(View):
    simulated = Signal()
    """A simulation has played its last fight. One starts by itself when the workspace is first shown."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tabs = {
            name: button(title, partial(self.ask, name), "tab") for name, title in (SIMULATED | EXACT).items()
        }
        self.fights, self.gear, self.systems = FightPage(session), GearPage(session), SystemsPage(session)
        self.fights.finished.connect(self.simulated)
        self._stack = QStackedWidget()
        for page in (self.fights, self.gear, self.systems):
            self._stack.addWidget(page)
        group = QButtonGroup(self)
        for tab in self.tabs.values():
            tab.setCheckable(True)
            group.addButton(tab)
        simulated, exact = ([self.tabs[name] for name in names] for names in (SIMULATED, EXACT))
        self.setLayout(
            column(
                row(12, caption("Simulated"), 8, *simulated, 24, caption("Exact"), 8, *exact, None, gap=2),
                self._stack,
            )
        )
        self.ask("outcome")

    def ask(self, question: str) -> Page:
        """One of SIMULATED or EXACT."""
        page = self.fights if question in SIMULATED else self.systems if question == "systems" else self.gear
        self.tabs[question].setChecked(True)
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
