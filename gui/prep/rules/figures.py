"""One rule table as a grid to type into."""

from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from ....core.describe.grids import Cell, Grid
from ....core.describe.handbook import OURS
from ...widgets.theme import theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_CELL = Role.UserRole


def _shown(cell: Cell) -> str:
    if cell.edited and not cell.is_added:
        return f"{cell.text or 'none'} (was {cell.standard or 'none'})"
    return f"{cell.text} {OURS}" if cell.ours else cell.text or "–"


class _Figures(QAbstractTableModel):
    typed = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid([], [], [])

    def show_grid(self, grid: Grid) -> None:
        """The same table keeps its selection and the keyboard, even as it gains or loses a row."""
        old, had, has = self.grid, len(self.grid.rows), len(grid.rows)
        if grid.columns != old.columns or grid.cells[0][0].path != old.cells[0][0].path:
            self.beginResetModel()
            finish = self.endResetModel
        elif has > had:
            self.beginInsertRows(_ROOT, had, has - 1)
            finish = self.endInsertRows
        elif has < had:
            self.beginRemoveRows(_ROOT, has, had - 1)
            finish = self.endRemoveRows
        else:
            finish = None
        self.grid = grid
        if finish:
            finish()
        if grid != old:
            self.dataChanged.emit(self.index(0, 0), self.index(has - 1, len(grid.columns) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, has - 1)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        titles = self.grid.columns if orientation == Qt.Orientation.Horizontal else self.grid.rows
        return titles[section] if role == Role.DisplayRole and section < len(titles) else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        cell = self.grid.cells[index.row()][index.column()]
        answers: dict[int, object] = {
            Role.DisplayRole: _shown(cell),
            Role.EditRole: cell.text,
            Role.TextAlignmentRole: Qt.AlignmentFlag.AlignCenter,
            Role.FontRole: theme.font(bold=cell.edited),
            Role.ForegroundRole: theme.colors.accent_text if cell.edited else theme.colors.text,
            _CELL: list(cell.choices),
        }
        return answers.get(role)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        cell = self.grid.cells[index.row()][index.column()]
        if value != cell.text:
            self.typed.emit(cell.path, value)
        return True


class _Editors(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        if not (choices := index.data(_CELL)):
            return QLineEdit(parent, alignment=Qt.AlignmentFlag.AlignCenter)
        box = QComboBox(parent)
        box.addItems(choices)
        box.setCurrentIndex(-1)
        box.view().setMinimumWidth(theme.px(160))
        box.activated.connect(lambda: (self.commitData.emit(box), self.closeEditor.emit(box)))
        # With the list open, the arrow keys move through it and store nothing until Enter.
        QTimer.singleShot(0, box, box.showPopup)
        return box

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(
            index, editor.currentText() if isinstance(editor, QComboBox) else editor.property("text")
        )


class FigureGrid(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self._figures = _Figures()
        self.typed = self._figures.typed
        """The place of a figure, and what was typed there."""
        self.setModel(self._figures)
        self.setItemDelegate(_Editors(self))
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(self.editTriggers() | QTableView.EditTrigger.SelectedClicked)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setProperty("role", "rows")

    def show_grid(self, grid: Grid) -> None:
        self.horizontalHeader().setMinimumSectionSize(theme.px(72))
        self.verticalHeader().setDefaultSectionSize(theme.px(29))
        self._figures.show_grid(grid)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        at_rest = index.isValid() and self.state() != QTableView.State.EditingState
        if at_rest and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._figures.setData(index, "")
        elif at_rest and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.edit(index)
        else:
            super().keyPressEvent(event)
