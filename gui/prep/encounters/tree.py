"""The list of encounters in their folders. It shows and asks; the panel around it makes the changes."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QDropEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from ....core.model import Encounter
from ....core.play.rooms.visits import Visit
from ...widgets.basics import tip
from ...widgets.icons import icon
from ...widgets.keys import deletes
from ...widgets.theme import theme
from .visit import visit_icon

Key = int | str
"""An encounter's id, or a folder's name."""
_KEY = Qt.ItemDataRole.UserRole


class EncounterTree(QTreeWidget):
    picked = Signal(int)
    renamed = Signal(object, str)
    moved = Signal(int, str)
    delete_wanted = Signal()
    typed = Signal(str)
    """A letter, or nothing for Enter: the DM wants the quick-add field."""

    def __init__(self) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setAccessibleName("Encounters")
        self.setDragDropMode(QTreeWidget.DragDropMode.DragDrop)
        self.setEditTriggers(QTreeWidget.EditTrigger.DoubleClicked | QTreeWidget.EditTrigger.EditKeyPressed)
        self.items_by_key: dict[Key, QTreeWidgetItem] = {}
        self._shown: object = None
        self._chosen: int | None = None
        self.currentItemChanged.connect(self._on_move)
        self.itemChanged.connect(self._on_edit)

    @property
    def key(self) -> Key | None:
        return self.currentIndex().data(_KEY)

    def display(self, folders: dict[str, dict[int, Encounter]], chosen: int | None) -> None:
        names = [(folder, [(id_, e.name) for id_, e in held.items()]) for folder, held in folders.items()]
        folder_in_hand = self.key if isinstance(self.key, str) and chosen == self._chosen else None
        with QSignalBlocker(self):
            if (names, theme.scale) != self._shown:
                self._shown = names, theme.scale
                self._fill(names)
            item = self.items_by_key.get(folder_in_hand or 0) or self.items_by_key.get(chosen or 0)
            if item and item is not self.currentItem():
                self.setCurrentItem(item)
        self._chosen = chosen

    def mark(self, visits: dict[int, Visit]) -> None:
        """Each visited room with a sign of how the party left it."""
        with QSignalBlocker(self):
            for key, item in self.items_by_key.items():
                visit = visits.get(key) if isinstance(key, int) else None
                if isinstance(key, int) and (visit or not item.icon(0).isNull()):
                    item.setIcon(0, visit_icon(visit) if visit else QIcon())
                    item.setToolTip(0, tip(f"{item.text(0)}\n{visit.words}" if visit else item.text(0)))

    def rename(self, key: Key) -> None:
        self.setCurrentItem(item := self.items_by_key[key])
        self.editItem(item)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if self.state() == QTreeWidget.State.EditingState:
            super().keyPressEvent(event)
        elif deletes(event):
            self.delete_wanted.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.text().isalnum():
            self.typed.emit(event.text().strip())
        else:
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction, /) -> None:
        # The tree is redrawn from the campaign, so Qt must not move the row itself.
        super().startDrag(Qt.DropAction.CopyAction)

    def dropEvent(self, event: QDropEvent, /) -> None:
        index = self.indexAt(event.position().toPoint())
        folder = index.data(_KEY) if isinstance(index.data(_KEY), str) else index.parent().data(_KEY) or ""
        event.accept()
        self.setState(QTreeWidget.State.NoState)
        if isinstance(key := self.key, int):
            self.moved.emit(key, folder)

    def _fill(self, names: list[tuple[str, list[tuple[int, str]]]]) -> None:
        shut = {key for key, item in self.items_by_key.items() if not item.isExpanded()}
        place = self.verticalScrollBar().value()
        self.items_by_key = {}
        self.clear()
        self.setIndentation(theme.px(18))
        for folder, held in names:
            parent = (
                self._add(self.invisibleRootItem(), folder, folder) if folder else self.invisibleRootItem()
            )
            for id_, name in held:
                self._add(parent, id_, name)
            if folder:
                parent.setIcon(0, icon("folder", "muted"))
                parent.setFont(0, theme.font(bold=True))
                parent.setFlags(parent.flags() & ~Qt.ItemFlag.ItemIsDragEnabled)
                parent.setExpanded(folder not in shut)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(place)

    def _add(self, parent: QTreeWidgetItem, key: Key, name: str) -> QTreeWidgetItem:
        item = self.items_by_key[key] = QTreeWidgetItem(parent, [name])
        item.setData(0, _KEY, key)
        item.setToolTip(0, tip(name))
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        return item

    def _on_move(self) -> None:
        if isinstance(key := self.key, int):
            self.picked.emit(key)

    def _on_edit(self, item: QTreeWidgetItem) -> None:
        self._shown = None
        self.renamed.emit(item.data(0, _KEY), item.text(0))
