"""An item being dragged."""

import msgspec
from msgspec import Struct
from PySide6.QtCore import QMimeData, QPoint, QRect, Qt
from PySide6.QtGui import QDrag, QDropEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from ...core.describe.fights import sentence
from ...core.model import Item
from ..widgets.painter import CENTER, Painter, width_of
from ..widgets.theme import theme

_FORMAT = "application/x-tencount-item"


class DraggedItem(Struct, frozen=True):
    item: Item
    source: int | None
    """Who holds it; None for an item of the catalogue."""


def dragged_in(event: QDropEvent) -> DraggedItem | None:
    """Ids mean nothing in another window's campaign, so only this program's own drags count."""
    if event.source() is None or not event.mimeData().hasFormat(_FORMAT):  # pyright: ignore[reportUnnecessaryComparison]
        return None
    return msgspec.json.decode(event.mimeData().data(_FORMAT).data(), type=DraggedItem)


def is_free(event: QDropEvent) -> bool:
    """Shift waives the time that a move would take."""
    return bool((event.modifiers() | QApplication.keyboardModifiers()) & Qt.KeyboardModifier.ShiftModifier)


def drag(widget: QWidget, dragged: DraggedItem) -> None:
    """Returns when the item is dropped."""
    data = QMimeData()
    data.setData(_FORMAT, msgspec.json.encode(dragged))
    dragging = QDrag(widget)
    dragging.setMimeData(data)
    dragging.setPixmap(_tag(sentence(dragged.item.label), widget.devicePixelRatioF()))
    dragging.setHotSpot(QPoint(-8, -4))
    dragging.exec(Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, Qt.DropAction.MoveAction)


def _tag(text: str, ratio: float) -> QPixmap:
    width, height = min(width_of(text, bold=True), theme.px(220)) + 20, theme.px(24)
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(theme.colors.accent)
    with Painter(pixmap) as painter:
        painter.words(QRect(0, 0, width, height), text, theme.colors.on_accent, bold=True, align=CENTER)
    return pixmap
