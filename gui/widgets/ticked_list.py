"""A list whose rows have a tick, a name, a line under it and a word at the right."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from .painter import RIGHT, width_of, write
from .theme import theme

_Index = QModelIndex | QPersistentModelIndex


class Row(NamedTuple):
    name: str
    under: str
    ticked: bool
    aside: str = ""
    aside_color: str = "muted"
    """One of the theme's."""


class TickedList(QListWidget):
    ticked = Signal(int, bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Painter(self))
        self.itemChanged.connect(self._on_tick)

    def show_rows(self, rows: Sequence[Row], current: int) -> None:
        """In place and without signals, so that the scroll position stays and nothing is written."""
        self.rows = rows
        self.blockSignals(True)
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(rows) - self.count()))
        for at, row in enumerate(rows):
            item = self.item(at)
            item.setCheckState(Qt.CheckState.Checked if row.ticked else Qt.CheckState.Unchecked)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{row.name}, {row.under}, {row.aside}")
        self.setCurrentRow(current)
        self.blockSignals(False)
        self.viewport().update()

    def _on_tick(self, item: QListWidgetItem) -> None:
        self.ticked.emit(self.row(item), item.checkState() == Qt.CheckState.Checked)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: TickedList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index, /) -> QSize:
        return QSize(theme.px(100), theme.px(46))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index, /) -> None:
        super().paint(painter, option, index)
        row, colors = self._view.rows[index.row()], theme.colors
        box = option.rect.adjusted(32, theme.px(4), -8, -theme.px(5))
        top = box.adjusted(0, 0, 0, -box.height() // 2)
        name = top.adjusted(0, 0, -width_of(row.aside, "small", True) - 8, 0)
        title, under = (" ".join(text.split()) for text in (row.name, row.under))
        painter.save()
        write(painter, name, title, colors.text if row.ticked else colors.muted, "body", True)
        write(painter, top, row.aside, getattr(colors, row.aside_color), "small", True, RIGHT)
        write(painter, box.adjusted(0, top.height(), 0, 0), under, colors.muted, "small")
        painter.restore()
