"""The Prep workspace: four pages, each imported and built on first use."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from ..session import Session
from ..widgets.basics import button, choice, column, passing_menu, row
from ..widgets.view import View

if TYPE_CHECKING:
    from ..rules.page import HouseRulesPage
    from .encounters import EncountersPage
    from .library import LibraryPage
    from .party import PartyPage

PAGES = ("Encounters", "Party", "Library", "House rules")


class PrepWorkspace(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stack = QStackedWidget()
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Pages of Prep")
        self.tabs.setExpanding(False)
        for number, name in enumerate(PAGES, 1):
            self.tabs.setTabToolTip(self.tabs.addTab(name), f"Alt+{number}")
            QShortcut(QKeySequence(f"Alt+{number}"), self, partial(self.show_page, name))
        self.tabs.currentChanged.connect(self.redraw)
        self._import = button("Import", self._offer_imports, "quiet", "download-simple")
        tools = (
            button("Paste stat blocks", self.paste_stat_blocks, "quiet", "clipboard-text"),
            self._import,
            button("Print", self.print_sheets, "quiet", "printer"),
        )
        self.setLayout(column(row(self.tabs, None, *tools, gap=2), self._stack, gap=6))

    @cached_property
    def encounters(self) -> "EncountersPage":
        from .encounters import EncountersPage

        return EncountersPage(self.session)

    @cached_property
    def party(self) -> "PartyPage":
        from .party import PartyPage

        return PartyPage(self.session)

    @cached_property
    def library(self) -> "LibraryPage":
        from .library import LibraryPage

        return LibraryPage(self.session)

    @cached_property
    def house_rules(self) -> "HouseRulesPage":
        from ..rules.page import HouseRulesPage

        return HouseRulesPage(self.session)

    @property
    def page_name(self) -> str:
        return PAGES[self.tabs.currentIndex()]

    def show_page(self, name: str) -> QWidget:
        """`name` is one of `PAGES`, in any letter case."""
        self.tabs.setCurrentIndex(PAGES.index(name.capitalize()))
        return self._raise_page()

    def redraw(self) -> None:
        self._raise_page()

    def import_file(self, path: Path | None = None) -> None:
        from .importing import import_file

        import_file(self.session, self, path)

    def import_encounter(self, path: Path | None = None) -> None:
        self.show_page("Encounters")
        self.encounters.import_file(path)

    def paste_stat_blocks(self) -> None:
        from .importing import paste_stat_blocks

        paste_stat_blocks(self.session, self)

    def export_encounter(self) -> None:
        self.encounters.export()

    def export_bestiary(self) -> None:
        self.library.export_bestiary()

    def print_sheets(self) -> None:
        from .print_dialog import PrintDialog

        PrintDialog(self.session, self, self.encounters.chosen, self.page_name).open()

    def _offer_imports(self) -> None:
        menu = passing_menu(self)
        choice(menu, "&Monsters, characters or equipment…\tCtrl+I", self.import_file)
        choice(menu, "An &encounter file…", self.import_encounter)
        menu.popup(self._import.mapToGlobal(self._import.rect().bottomLeft()))

    def _raise_page(self) -> QWidget:
        page: QWidget = getattr(self, self.page_name.lower().replace(" ", "_"))
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        return page
