"""The Prep workspace: four pages, each imported and built on first use."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from ...core.model import Creature, Encounter
from ..app.session import Session
from ..widgets.basics import button, column, row
from ..widgets.keys import native
from ..widgets.view import View
lazy from ...core.formats.encounter.file import read_encounter
lazy from .encounters.files import SUFFIX, import_encounter
lazy from .encounters.page import EncountersPage
lazy from .importing.sources import file_to_import, import_file, paste_stat_blocks
lazy from .library.page import LibraryPage
lazy from .party.page import PartyPage
lazy from .printing.dialog import PrintDialog
lazy from .rules.page import HouseRulesPage

PAGES = ("Encounters", "Party", "Library", "House rules")


class PrepWorkspace(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stack = QStackedWidget()
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Pages of Prep")
        self.tabs.setExpanding(False)
        for number, name in enumerate(PAGES, 1):
            self.tabs.setTabToolTip(self.tabs.addTab(name), native(f"Alt+{number}"))
            QShortcut(QKeySequence(f"Alt+{number}"), self, partial(self.show_page, name))
        self.tabs.currentChanged.connect(self.redraw)
        tools = (
            button("Paste rooms, monsters or characters", self.paste_stat_blocks, "quiet", "clipboard-text"),
            button("Import", self.import_file, "quiet", "download-simple"),
            button("Print", self.open_print_dialog, "quiet", "printer"),
        )
        self.setLayout(column(row(self.tabs, None, *tools, gap=2), self._stack, gap=6))

    @cached_property
    def encounters(self) -> EncountersPage:
        return EncountersPage(self.session)

    @cached_property
    def party(self) -> PartyPage:
        page = PartyPage(self.session)
        page.import_wanted.connect(self.import_file)
        return page

    @cached_property
    def library(self) -> LibraryPage:
        page = LibraryPage(self.session)
        page.monster_wanted.connect(self._add_foe)
        return page

    @cached_property
    def house_rules(self) -> HouseRulesPage:
        return HouseRulesPage(self.session)

    @property
    def page_name(self) -> str:
        return PAGES[self.tabs.currentIndex()]

    def show_page(self, name: str) -> QWidget:
        """`name` is one of `PAGES`, in any letter case."""
        self.tabs.setCurrentIndex(PAGES.index(name.capitalize()))
        page = self._raise_page()
        # Each page passes it on to where the DM types. A focus proxy would make Tab skip what comes before.
        page.setFocus()
        return page

    def redraw(self) -> None:
        self._raise_page()

    def import_file(self, path: Path | None = None) -> None:
        if not (path := path or file_to_import(self)):
            return
        if path.suffix.lower() == SUFFIX:
            with self.session.attempting():
                self.import_encounter(read_encounter(path))
        elif preview := import_file(self.session, self, path, self._encounter_in_sight):
            preview.rooms_added.connect(self._show_room)

    def import_encounter(self, encounter: Encounter) -> None:
        self.show_page("Encounters")
        import_encounter(self.encounters.editor, encounter)

    def paste_stat_blocks(self) -> None:
        paste_stat_blocks(self.session, self, self._encounter_in_sight).rooms_added.connect(self._show_room)

    def export_encounter(self) -> None:
        self.encounters.export()

    def export_bestiary(self) -> None:
        self.library.export_bestiary()

    def open_print_dialog(self) -> None:
        PrintDialog(self.session, self, self.encounters.chosen, self.page_name).open()

    @property
    def _encounter_in_sight(self) -> int | None:
        return self.encounters.chosen if self.page_name == "Encounters" else None

    def _show_room(self, encounter_id: int) -> None:
        self.show_page("Encounters")
        self.encounters.editor.choose(encounter_id)

    def _add_foe(self, monster: Creature) -> None:
        self.show_page("Encounters")
        self.encounters.add_foe(monster)

    def _raise_page(self) -> QWidget:
        page: QWidget = getattr(self, self.page_name.lower().replace(" ", "_"))
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        return page
