"""The searchable catalogue under the inventory."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...core.describe.fights import sentence
from ...core.errors import Refusal
from ...core.formats.typed.items import parse_item
from ...core.library import equipment, search
from ...core.model import Item, Rules
from ...core.rules.load.schemes import cost_of
from ..widgets.basics import column
from ..widgets.icons import icon
from ..widgets.theme import theme
from .dragging import DraggedItem, drag
from .rows import heft

_SHOWN = 60


class Catalogue(QWidget):
    chosen = Signal(object)
    refused = Signal(str)

    def __init__(self, own_items: Callable[[], Iterable[Item]]) -> None:
        super().__init__()
        self.rules: Rules
        """Set by the panel, before it shows the catalogue."""
        self._own_items = own_items
        self._why_none = ""
        self.field = QLineEdit(placeholderText="Add an item: 300 gp, sword +1…")
        self.field.setAccessibleName("Search the catalogue")
        browse = self.field.addAction(
            icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition
        )
        browse.setText("Browse the catalogue")
        browse.triggered.connect(self._browse)
        self.field.textChanged.connect(self._search)
        self.field.installEventFilter(self)
        self.results = _Results()
        self.results.itemActivated.connect(self._take)
        self.results.hide()
        self.setLayout(column(self.results, self.field, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key = event.key()
        if event.type() == QEvent.Type.ShortcutOverride and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.accept()
            return True
        if event.type() != QEvent.Type.KeyPress:
            return False
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.results.keyPressEvent(event) if self.results.isVisible() else self._browse()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take()
        elif key == Qt.Key.Key_Escape:
            self.put_away()
        return key in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter)

    def put_away(self) -> None:
        self.field.clear()
        self.results.hide()

    def _browse(self) -> None:
        if self.results.isVisible():
            self.put_away()
        else:
            self._list(
                [
                    _lot(item)
                    for item in sorted([*self._own_items(), *equipment()], key=lambda item: item.name)
                ]
            )

    def _search(self, text: str) -> None:
        own = list(self._own_items())
        found = [_lot(item) for item in search([*own, *equipment()], text)[:_SHOWN]] if text.strip() else []
        try:
            typed = parse_item(text, own)
            found = [typed, *(item for item in found if item.title != typed.title)]
        except Refusal as refusal:
            self._why_none = str(refusal)
        self._list(found)

    def _list(self, items: list[Item]) -> None:
        self.results.clear()
        self.results.items = items
        for item in items:
            cost = cost_of(item, self.rules)
            price = f"{round(cost, 2):,g} gp" if cost and item.kind != "coins" else ""
            line = QTreeWidgetItem(self.results, [sentence(item.label), price, heft(item, self.rules)])
            for nth in (1, 2):
                line.setTextAlignment(nth, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                line.setForeground(nth, theme.colors.muted)
        self.results.setCurrentIndex(self.results.model().index(0, 0))
        self.results.setFixedHeight(min(len(items), 6) * self.results.sizeHintForRow(0) + 4 if items else 0)
        self.results.setVisible(bool(items))

    def _take(self) -> None:
        if self.results.isVisible() and (item := self.results.item):
            self.chosen.emit(item)
        elif self.field.text().strip():
            self.refused.emit(self._why_none)


class _Results(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.items: list[Item] = []
        self.setAccessibleName("Catalogue")
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    @property
    def item(self) -> Item | None:
        nth = self.currentIndex().row()
        return self.items[nth] if nth >= 0 else None

    def startDrag(self, supportedActions: Qt.DropAction, /) -> None:
        if item := self.item:
            drag(self, DraggedItem(item, None))


def _lot(item: Item) -> Item:
    """As the shop sells it."""
    return replace(item, count=item.bundle) if item.bundle > 1 else item
