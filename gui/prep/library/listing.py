"""The library's list, with its search and filters."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QHeaderView, QLineEdit, QSizePolicy, QTableView, QWidget

from ....core.describe.fights import sentence
from ....core.library import search
from ....core.library.search import get_ready
from ....core.model import Rules
from ...editors.controls import leave_drops_to_the_window
from ...widgets.basics import Label, column, row
from ...widgets.icons import icon
from ...widgets.theme import theme
from .sections import Filter, LibrarySection

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_SETTLED_MS = 100
"""The page is painted by then, and the DM has not begun to type."""
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Entry(NamedTuple):
    name: str
    id: int
    """Among the campaign's own; below 0 for a standard one."""
    value: Any

    @property
    def mine(self) -> bool:
        return self.id > 0


class LibraryList(QWidget):
    chosen = Signal()

    def __init__(self, section: LibrarySection) -> None:
        super().__init__()
        self._section = section
        self._own: Mapping[int, Any] | None = None
        self._all: list[Entry] = []
        self._id = 0
        self.search = QLineEdit(placeholderText=f"Search the {section.noun}s", clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.addAction(icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        leave_drops_to_the_window(self.search)
        self.search.textChanged.connect(self._narrow)
        self.search.installEventFilter(self)
        self.filters = [_FilterBox(each) for each in section.filters]
        for box in self.filters:
            box.activated.connect(self._narrow)
        self.only_mine = QCheckBox("Only mine")
        self.only_mine.clicked.connect(self._narrow)
        self.count = Label(role="small")
        self.model = _Model(section)
        self.table = _table(self.model)
        self.table.selectionModel().currentRowChanged.connect(self._on_current)
        self.setLayout(
            column(row(self.search, self.only_mine), row(*self.filters, gap=6), self.table, self.count, gap=6)
        )
        self.only_mine.setVisible(section.own is not None)

    @property
    def entry(self) -> Entry | None:
        return next((entry for entry in self.model.entries if entry.id == self._id), None)

    def display(self, own: Mapping[int, Any], rules: Rules) -> None:
        """The campaign makes a new mapping whenever it changes, so the same one needs no sorting again."""
        self.model.rules = rules
        if own is not self._own:
            self._own = own
            standard = [(-at, value) for at, value in enumerate(self._section.standard(), 1)]
            entries = (Entry(value.name, id_, value) for id_, value in (*own.items(), *standard))
            self._all = sorted(entries, key=lambda entry: entry.name.casefold())
            for box in self.filters:
                box.offer(self._all)
            self._refill(keep=True)
            QTimer.singleShot(_SETTLED_MS, self, lambda: get_ready(self._all))
        self.table.viewport().update()

    def choose(self, id_: int) -> None:
        self._id = id_
        self._refill(keep=True)
        self.table.scrollTo(self.table.currentIndex())
        self.chosen.emit()

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        moves = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in _LIST_KEYS
        )
        if moves and isinstance(event, QKeyEvent):
            self.table.keyPressEvent(event)
        return moves

    def _narrow(self) -> None:
        self._refill(keep=False)
        self.table.scrollToTop()
        self.chosen.emit()

    def _refill(self, keep: bool) -> None:
        """With `keep`, the chosen one stays listed even if an edit has taken it out of the search."""
        entries = [entry for entry in self._all if entry.mine] if self.only_mine.isChecked() else self._all
        for box in self.filters:
            entries = box.passing(entries)
        entries, at = search(entries, self.search.text()), 0
        if keep:
            at = max(0, self.table.currentIndex().row())
            if all(entry.id != self._id for entry in entries):
                entries[at:at] = [entry for entry in self._all if entry.id == self._id]
            at = next(
                (n for n, entry in enumerate(entries) if entry.id == self._id), min(at, len(entries) - 1)
            )
        self._id = entries[at].id if entries else 0
        scrolled = self.table.verticalScrollBar().value()
        self.model.show(entries)
        self.table.verticalScrollBar().setValue(scrolled)
        self.table.setCurrentIndex(self.model.index(at, 0))
        self.count.setText(f"{len(entries):,} of {len(self._all):,} {self._section.noun}s")

    def _on_current(self, index: QModelIndex) -> None:
        if index.isValid() and self.model.entries[index.row()].id != self._id:
            self._id = self.model.entries[index.row()].id
            self.chosen.emit()


class _FilterBox(QComboBox):
    def __init__(self, filter_: Filter) -> None:
        super().__init__()
        self._filter = filter_
        self.setAccessibleName(f"Filter: {filter_.name.removeprefix('Any ')}")
        self.setMaxVisibleItems(20)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def offer(self, entries: list[Entry]) -> None:
        groups, chosen = (
            {g for entry in entries for g in self._filter.groups(entry.value)},
            self.currentText(),
        )
        self.clear()
        self.addItems([self._filter.name, *(name for _, name in sorted(groups))])
        self.setCurrentText(chosen)

    def passing(self, entries: list[Entry]) -> list[Entry]:
        if self.currentIndex() < 1:
            return entries
        wanted = self.currentText()
        return [
            entry for entry in entries if any(name == wanted for _, name in self._filter.groups(entry.value))
        ]


class _Model(QAbstractTableModel):
    def __init__(self, section: LibrarySection) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.rules = Rules()
        self._headings = ["Name", *section.columns]
        self._cells = list(section.columns.values())

    def show(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.entries)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        shown = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if role == _DISPLAY:
            entry, at = self.entries[index.row()], index.column()
            return self._cells[at - 1](entry.value, self.rules) if at else sentence(entry.name)
        if role == _DECORATION and not index.column() and self.entries[index.row()].mine:
            return icon("pencil-simple", "accent_text")
        return None


# Qt asks for seven roles of every cell it paints, and looking up an enum each time would double the cost.
_DISPLAY, _DECORATION = int(_Role.DisplayRole), int(_Role.DecorationRole)


def _table(model: _Model) -> QTableView:
    table = QTableView()
    table.setModel(model)
    table.setAccessibleName("Library")
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    header = table.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setHighlightSections(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    header.setDefaultSectionSize((60 + theme.px(120)) // (model.columnCount() - 1))
    table.verticalHeader().setDefaultSectionSize(theme.px(27))
    return table
