"""The list of what is worn, held and carried, which items are dragged about in."""

from bisect import bisect_right
from itertools import accumulate

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from ..widgets.basics import tip
from ..widgets.painter import RIGHT, Painter, width_of
from ..widgets.theme import theme, tint
from .dragging import DraggedItem, drag, dragged_in, is_free
from .rows import InventoryRow

_OWN_KEYS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_Return,
    Qt.Key.Key_Enter,
    Qt.Key.Key_Delete,
    Qt.Key.Key_F2,
)


class Slots(QWidget):
    hovering = Signal(object, object, bool)
    """A dragged item over a line, and whether the move would be free; the line is None once it has left."""
    dropped = Signal(object, object, bool, bool)
    """As `hovering`, and whether to ask how many."""
    menu_wanted = Signal(object, QPoint)
    edit_wanted = Signal(object)
    delete_wanted = Signal(object)
    moved_to = Signal(QRect)

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[InventoryRow] = []
        self.current = -1
        self._tops = [0]
        self._pressed: tuple[QPoint, InventoryRow] | None = None
        self._target: InventoryRow | None = None
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Inventory")
        theme.changed.connect(self._measure)

    def show_lines(self, lines: list[InventoryRow]) -> None:
        if lines != self.lines:
            self.lines, self.current = lines, min(self.current, len(lines) - 1)
            self._measure()

    def box_of(self, nth: int) -> QRect:
        return QRect(0, self._tops[nth], self.width(), self._tops[nth + 1] - self._tops[nth])

    def line_at(self, point: QPoint) -> InventoryRow | None:
        """Below the last line is the last place."""
        return self.lines[self._index_at(point)] if self.lines else None

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.key() in _OWN_KEYS
        ):
            event.accept()
            return True
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            line = self.line_at(event.pos())
            QToolTip.showText(event.globalPos(), tip(_hint(line) if line else ""), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        line = self.line_at(point)
        held = event.button() == Qt.MouseButton.LeftButton and point.y() < self._tops[-1]
        self._pressed = (point, line) if held and line and line.item else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._pressed:
            return
        start, line = self._pressed
        if (
            line.item
            and (event.position().toPoint() - start).manhattanLength() >= QApplication.startDragDistance()
        ):
            self._pressed = None
            drag(self, DraggedItem(line.item, line.carrier))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            line, self._pressed = self._pressed[1], None
            self.menu_wanted.emit(line, event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self._open_menu()
        elif (line := self.line_at(event.pos())) and line.item:
            self.menu_wanted.emit(line, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if key == Qt.Key.Key_Down else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_menu()
        elif (
            key in (Qt.Key.Key_Delete, Qt.Key.Key_F2) and self.current >= 0 and self.lines[self.current].item
        ):
            (self.edit_wanted if key == Qt.Key.Key_F2 else self.delete_wanted).emit(self.lines[self.current])
        else:
            event.ignore()

    def step(self, by: int) -> None:
        """To the next line that has an item."""
        onward = range(self.current + by, len(self.lines) if by > 0 else -1, by)
        self.current = next((nth for nth in onward if self.lines[nth].item), self.current)
        if self.current >= 0:
            line = self.lines[self.current]
            self.setAccessibleDescription(f"{line.text}, {line.aside}")
            self.moved_to.emit(self.box_of(self.current))
        self.update()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dragged_in(event) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._target = self.line_at(event.position().toPoint())
        self.hovering.emit(dragged_in(event), self._target, is_free(event))
        self.moved_to.emit(QRect(event.position().toPoint(), event.position().toPoint()))
        self.update()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._target = None
        self.hovering.emit(None, None, False)
        self.update()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragLeaveEvent(QDragLeaveEvent())
        some = bool(
            event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        )
        self.dropped.emit(dragged_in(event), self.line_at(event.position().toPoint()), is_free(event), some)
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._paint_target(painter)
            for nth in range(
                self._index_at(event.rect().topLeft()), self._index_at(event.rect().bottomLeft()) + 1
            ):
                if nth >= 0:
                    self._paint_line(painter, nth, self.lines[nth])

    def _paint_line(self, painter: Painter, nth: int, line: InventoryRow) -> None:
        colors = theme.colors
        box = self.box_of(nth).adjusted(
            2 + theme.px(14) * line.depth, theme.px(5) if line.heading else 1, -2, -1
        )
        if not line.heading:
            painter.block(box, colors.raised)
        if nth == self.current and self.hasFocus():
            painter.outline(box, colors.accent_text)
        inner = box.adjusted(4, 0, -4, 0) if line.heading else box.adjusted(9, 0, -9, 0)
        size = "tiny" if line.heading else "body"
        painter.words(inner, line.aside, colors.bad if line.flagged else colors.muted, "small", align=RIGHT)
        inner.setRight(inner.right() - width_of(line.aside, "small") - 6)
        painter.words(inner, line.text, colors.muted if line.heading else colors.text, size, line.heading)

    def _paint_target(self, painter: Painter) -> None:
        target = self._target
        lit = [
            n
            for n, line in enumerate(self.lines)
            if target and (line.carrier, line.place) == (target.carrier, target.place)
        ]
        if lit:
            box = self.box_of(lit[0]).united(self.box_of(lit[-1])).adjusted(0, 3, 0, 2)
            painter.block(box, tint(theme.colors.accent, 0.14), 8)
            painter.outline(box, theme.colors.accent_text, 8, dashed=True)

    def _index_at(self, point: QPoint) -> int:
        return min(max(0, bisect_right(self._tops, point.y()) - 1), len(self.lines) - 1)

    def _measure(self) -> None:
        self._tops = [0, *accumulate(theme.px(24 if line.heading else 25) for line in self.lines)]
        self.setMinimumHeight(self._tops[-1] + 4)
        self.update()

    def _open_menu(self) -> None:
        if self.current >= 0 and self.lines[self.current].item:
            self.menu_wanted.emit(
                self.lines[self.current], self.mapToGlobal(self.box_of(self.current).bottomLeft())
            )


def _hint(line: InventoryRow) -> str:
    if not line.item:
        return (
            "Reach is the speed factor of taking something out or putting it in"
            if "reach" in line.aside
            else ""
        )
    notes = [line.item.label, line.item.notes, "† Our own figures" * line.item.ours]
    how = "Drag it, or click for a menu. On the drop, Shift takes no time and Ctrl moves part of a stack."
    return "\n".join([*filter(None, notes), how])
