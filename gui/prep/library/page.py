"""The Library page: monsters, spells, items and treasure types, the standard ones and the campaign's own."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QStackedWidget

from ....core.formats.spreadsheet.bestiary import bestiary_csv
from ....core.library import bestiary
from ...app.session import Session
from ...widgets.basics import button, column, panel, row
from ...widgets.files import file_to_save, write_file
from ...widgets.theme import theme
from ...widgets.view import View
from .detail import LibraryDetail
from .listing import LibraryList
from .sections import SECTIONS, LibrarySection

_NOTHING: Mapping[int, Any] = {}


class LibraryPage(View):
    monster_wanted = Signal(object)
    """For the encounter in hand."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.section = SECTIONS[0]
        self._built: dict[str, tuple[LibraryList, LibraryDetail]] = {}
        self._lists, self._details = QStackedWidget(), QStackedWidget()
        self._tabs = QButtonGroup(self)
        for at, section in enumerate(SECTIONS):
            tab = button(section.title, lambda title=section.title: self.show_section(title), "tab")
            tab.setCheckable(True)
            self._tabs.addButton(tab, at)
        self.new = button("", self._new, glyph="plus")
        self.export = button("Export as CSV", self.export_bestiary, "quiet", "export")
        tabs = row(*self._tabs.buttons(), None, gap=2)
        self._side = panel(column(tabs, self._lists, row(self.new, None, self.export), margin=10))
        self.setLayout(row(self._side, self._details))
        QShortcut(QKeySequence.StandardKey.Find, self, self._find)
        theme.changed.connect(self._fit)
        self._fit()

    @property
    def list(self) -> LibraryList:
        return self._parts(self.section)[0]

    @property
    def detail(self) -> LibraryDetail:
        return self._parts(self.section)[1]

    def show_section(self, title: str) -> None:
        self.detail.flush()
        self.section = next(section for section in SECTIONS if section.title == title)
        self.redraw()
        self._find()

    def redraw(self) -> None:
        campaign, own = self.session.campaign, self.section.own
        self._tabs.button(SECTIONS.index(self.section)).setChecked(True)
        self._lists.setCurrentWidget(self.list)
        self._details.setCurrentWidget(self.detail)
        self.new.setText(f"New {self.section.noun}")
        self.new.setVisible(own is not None)
        self.export.setVisible(self.section is SECTIONS[0])
        self.list.display(own.stored(campaign).by_id if own else _NOTHING, campaign.rules)
        self.detail.display(self.list.entry)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._find()

    def export_bestiary(self) -> None:
        if path := file_to_save(self, "Export the bestiary", "Bestiary", ".csv"):
            with self.session.attempting():
                monsters = sorted(
                    (*bestiary(), *self.session.campaign.monsters), key=lambda m: m.name.casefold()
                )
                write_file(path, bestiary_csv(monsters))
                self.session.say(f"Exported {len(monsters):,} monsters to {path.name}.")

    def _parts(self, section: LibrarySection) -> tuple[LibraryList, LibraryDetail]:
        if section.title not in self._built:
            listed = LibraryList(section)
            detail = LibraryDetail(self.session, section, listed.choose)
            detail.monster_wanted.connect(self.monster_wanted)
            listed.chosen.connect(self._on_choice)
            self._lists.addWidget(listed)
            self._details.addWidget(detail)
            self._built[section.title] = listed, detail
        return self._built[section.title]

    def _on_choice(self) -> None:
        self.detail.flush()
        self.detail.display(self.list.entry)

    def _new(self) -> None:
        self.detail.flush()
        if own := self.section.own:
            self.detail.add(own.blank, f"New {self.section.noun}")

    def _find(self) -> None:
        self.list.search.setFocus()
        self.list.search.selectAll()

    def _fit(self) -> None:
        self._side.setFixedWidth(230 + theme.px(210))
