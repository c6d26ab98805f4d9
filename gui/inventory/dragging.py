"""Dragging an item about the window.

The system's own drag and drop is not used, because Wayland keeps Shift and Ctrl from a program during one.
"""

from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from ...core.describe.fights import sentence
from ...core.model import Item
from ..widgets.basics import Label
from ..widgets.theme import theme

_Keys = Qt.KeyboardModifier


class DraggedItem(NamedTuple):
    item: Item
    source: int | None
    """Who holds it; None for an item of the catalogue."""


class Hover(NamedTuple):
    dragged: DraggedItem
    point: QPoint
    free: bool
    """Shift waives the time that a move would take."""
    some: bool
    """Ctrl or Alt asks how many of the stack."""


@runtime_checkable
class DropTarget(Protocol):
    def show_hover(self, hover: Hover | None) -> None:
        """None once the item has left."""

    def take_drop(self, hover: Hover) -> None: ...


def drag(source: QWidget, dragged: DraggedItem) -> None:
    """Call it with the button down. The item follows the pointer until that is let go, or Escape is pressed."""
    if app := QApplication.instance():
        app.installEventFilter(_Tag(source.window(), dragged))


class _Tag(Label):
    def __init__(self, window: QWidget, dragged: DraggedItem) -> None:
        super().__init__(sentence(dragged.item.label))
        self._dragged, self._at = dragged, QPoint(-1, -1)
        self._target: DropTarget | None = None
        self.setProperty("role", "dragged")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setParent(window)
        self.setMaximumWidth(theme.px(240))
        self.adjustSize()

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if isinstance(event, QKeyEvent):
            # Accepted, a key cannot act as a shortcut and change the fight under the item.
            event.accept()
            if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape:
                self._end()
            else:
                self._hover(event.modifiers())
            return True
        if isinstance(event, QMouseEvent) and isinstance(watched, QWidget):
            self._follow(event)
            return True
        if event.type() == QEvent.Type.WindowDeactivate:
            self._end()
        return False

    def _follow(self, event: QMouseEvent) -> None:
        self._at = self.window().mapFromGlobal(event.globalPosition().toPoint())
        self.move(min(self._at.x() + 8, self.window().width() - self.width()), self._at.y() + 8)
        self.show()
        hover, target = self._hover(event.modifiers()), self._target
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self._end()
            if target and hover and event.type() == QEvent.Type.MouseButtonRelease:
                target.take_drop(hover)

    def _hover(self, keys: Qt.KeyboardModifier) -> Hover | None:
        under = self.window().childAt(self._at)
        while under and not isinstance(under, DropTarget):
            under = under.parentWidget()
        if self._target and self._target is not under:
            self._target.show_hover(None)
        self._target = under
        if not under:
            return None
        free, some = keys & _Keys.ShiftModifier, keys & (_Keys.ControlModifier | _Keys.AltModifier)
        under.show_hover(
            hover := Hover(self._dragged, under.mapFrom(self.window(), self._at), bool(free), bool(some))
        )
        return hover

    def _end(self) -> None:
        if app := QApplication.instance():
            app.removeEventFilter(self)
        if self._target:
            self._target.show_hover(None)
        self.hide()
        self.deleteLater()
