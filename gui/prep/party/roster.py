"""The party in seating order. A tick is for who is here tonight."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent

from ....core.describe.fights import kind_of
from ....core.model import Member
from ....core.rules.advancement import is_due_a_level
from ...inventory.dragging import dragged_in
from ...widgets.ticked_list import Row, TickedList

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Roster(TickedList):
    reseated = Signal(int)
    """The chosen member's new seat."""
    given = Signal(object, int)
    """A dragged item, and the seat that it was dropped on."""
    remove_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("Party in seating order")
        self.setDragDropMode(TickedList.DragDropMode.DragDrop)

    def show_party(self, party: Sequence[Member], seat: int) -> None:
        self.show_rows([_row(member) for member in party], seat)

    def step(self, by: int) -> None:
        self.reseated.emit(self.currentRow() + by)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        step = _STEPS.get(Qt.Key(event.key()))
        if step and event.modifiers() & (
            Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier
        ):
            self.step(step)
        elif event.key() == Qt.Key.Key_Delete:
            self.remove_wanted.emit()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent, /) -> None:
        if event.source() is self:
            super().dragEnterEvent(event)
        else:
            event.setAccepted(dragged_in(event) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent, /) -> None:
        if event.source() is self:
            super().dragMoveEvent(event)
        else:
            event.setAccepted(self.indexAt(event.position().toPoint()).isValid())

    def dropEvent(self, event: QDropEvent, /) -> None:
        point = event.position().toPoint()
        under = self.indexAt(point)
        if dragged := dragged_in(event):
            if under.isValid():
                self.given.emit(dragged, under.row())
        else:
            gap = (
                under.row() + (point.y() > self.visualRect(under).center().y())
                if under.isValid()
                else self.count()
            )
            self.reseated.emit(gap - (gap > self.currentRow()))
        # The rows are redrawn from the campaign, so Qt must not go on to take one out.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.setState(TickedList.State.NoState)


def _row(member: Member) -> Row:
    creature = member.creature
    marks = {"retainer": creature.retainer, "absent": member.absent, "due a level": is_due_a_level(creature)}
    marks |= {condition.name: True for condition in member.conditions}
    under = " · ".join([kind_of(creature) or "No class", *(mark for mark, holds in marks.items() if holds)])
    hurt = "bad" if member.hp < creature.max_hp else "muted"
    return Row(creature.name, under, not member.absent, f"{member.hp}/{creature.max_hp} hp", hurt)
