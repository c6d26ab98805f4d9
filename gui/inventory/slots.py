"""The list of what is worn, held and carried, which items are dragged about in."""

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ..widgets.basics import tip
from ..widgets.keys import deletes, native
from ..widgets.painter import RIGHT, Painter, block, outline, width_of, write
from ..widgets.theme import theme, tint
from .dragging import DraggedItem, Hover, drag
from .rows import InventoryRow

_Index = QModelIndex | QPersistentModelIndex
_ARROWS, _ENTER = (Qt.Key.Key_Up, Qt.Key.Key_Down), (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MOVABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled


class Slots(QListWidget):
    hovering = Signal(object, object, bool)
    """A dragged item over a line, and whether the move would be free; the line is None once it has left."""
    dropped = Signal(object, object, bool, bool)
    """As `hovering`, and whether to ask how many."""
    menu_wanted = Signal(object, QPoint)
    edit_wanted = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[InventoryRow] = []
        self._target: InventoryRow | None = None
        self.setAccessibleName("Inventory")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setDragEnabled(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Rows(self))
        self.setUniformItemSizes(True)
        theme.changed.connect(self.doItemsLayout)
        self.clicked.connect(self._open_menu)

    def show_lines(self, lines: list[InventoryRow]) -> None:
        """In place, so that the scroll position and the current row stay."""
        if lines == self.lines:
            return
        self.lines = lines
        while self.count() > len(lines):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(lines) - self.count()))
        for nth, line in enumerate(lines):
            row = self.item(nth)
            row.setText(f"{line.text}, {line.aside}")
            row.setToolTip(tip(_hint(line)))
            row.setFlags(_MOVABLE if line.item else Qt.ItemFlag.NoItemFlags)
        self.viewport().update()

    def box_of(self, nth: int) -> QRect:
        return self.visualItemRect(self.item(nth))

    def begin(self) -> None:
        """Take the keyboard, at the first item."""
        self.setFocus()
        self.setCurrentRow(next((nth for nth, line in enumerate(self.lines) if line.item), -1))

    def event(self, event: QEvent, /) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # Or the table's shortcuts would have them.
            event.setAccepted(event.key() in (*_ARROWS, *_ENTER, Qt.Key.Key_F2) or deletes(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in _ARROWS:
            super().keyPressEvent(event)
        elif event.key() in _ENTER:
            self._open_menu()
        elif (event.key() == Qt.Key.Key_F2 or deletes(event)) and (line := self._current):
            (self.delete_wanted if deletes(event) else self.edit_wanted).emit(line)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent, /) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard or self._line_at(event.pos()).item:
            self._open_menu()

    def startDrag(self, supportedActions: Qt.DropAction, /) -> None:
        if (line := self._current) and line.item:
            drag(self, DraggedItem(line.item, line.carrier))

    def show_hover(self, hover: Hover | None) -> None:
        self._target = hover and self._line_at(hover.point)
        if hover:
            for beyond in (-24, 24):
                self.scrollTo(self.indexAt(hover.point + QPoint(0, beyond)))
        self.hovering.emit(hover and hover.dragged, self._target, bool(hover and hover.free))
        self.viewport().update()

    def take_drop(self, hover: Hover) -> None:
        self.dropped.emit(hover.dragged, self._line_at(hover.point), hover.free, hover.some)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        place = self._target and (self._target.carrier, self._target.place)
        if lit := [nth for nth, line in enumerate(self.lines) if (line.carrier, line.place) == place]:
            box = self.box_of(lit[0]).united(self.box_of(lit[-1])).adjusted(0, 3, 0, 2)
            with Painter(self.viewport()) as painter:
                painter.block(box, tint(theme.colors.accent, 0.14), 8)
                painter.outline(box, theme.colors.accent_text, 8, dashed=True)
        super().paintEvent(event)

    @property
    def _current(self) -> InventoryRow | None:
        nth = self.currentRow()
        return self.lines[nth] if nth >= 0 and self.lines[nth].item else None

    def _line_at(self, point: QPoint) -> InventoryRow:
        """Below the last line is the last place."""
        return self.lines[self.indexAt(point).row()]

    def _open_menu(self) -> None:
        if line := self._current:
            self.menu_wanted.emit(line, self.mapToGlobal(self.box_of(self.currentRow()).bottomLeft()))


class _Rows(QStyledItemDelegate):
    def __init__(self, view: Slots) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index, /) -> QSize:
        return QSize(1, theme.px(25))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index, /) -> None:
        line, colors = self._view.lines[index.row()], theme.colors
        box = option.rect.adjusted(2 + theme.px(14) * line.depth, theme.px(6) if line.heading else 1, -2, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not line.heading:
            block(painter, box, colors.raised)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, box, colors.accent_text)
        inner = box.adjusted(4, 0, -4, 0) if line.heading else box.adjusted(9, 0, -9, 0)
        write(painter, inner, line.aside, colors.bad if line.flagged else colors.muted, "small", align=RIGHT)
        inner.setRight(inner.right() - width_of(line.aside, "small") - 6)
        color, size = (colors.muted, "tiny") if line.heading else (colors.text, "body")
        write(painter, inner, line.text, color, size, line.heading)


def _hint(line: InventoryRow) -> str:
    if not line.item:
        return (
            "Reach is the speed factor of taking something out or putting it in"
            if "reach" in line.aside
            else ""
        )
    notes = [line.item.label, line.item.notes, "† Our own figures" if line.item.ours else ""]
    how = "Drag it, or click for a menu. On the drop, Shift takes no time and Ctrl moves part of a stack."
    return "\n".join([*filter(None, notes), native(how)])
