"""The party in seating order. A tick is for who is here tonight."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent

from ....core.describe.fights import kind_of
from ....core.model import Member
from ....core.rules.advancement import is_due_a_level
from ...inventory.dragging import Hover
from ...widgets.keys import deletes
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
        elif deletes(event):
            self.remove_wanted.emit()
        else:
            super().keyPressEvent(event)

    def show_hover(self, hover: Hover | None) -> None:
        """The tag under the pointer says enough."""

    def take_drop(self, hover: Hover) -> None:
        if (under := self.indexAt(hover.point)).isValid():
            self.given.emit(hover.dragged, under.row())

    def startDrag(self, supportedActions: Qt.DropAction, /) -> None:
        # The rows are redrawn from the campaign. After a move, Qt would go on to take one out.
        super().startDrag(Qt.DropAction.CopyAction)

    def dropEvent(self, event: QDropEvent, /) -> None:
        point = event.position().toPoint()
        under = self.indexAt(point)
        gap = (
            under.row() + (point.y() > self.visualRect(under).center().y())
            if under.isValid()
            else self.count()
        )
        self.reseated.emit(gap - (gap > self.currentRow()))
        event.accept()
        self.setState(TickedList.State.NoState)


def _row(member: Member) -> Row:
    creature = member.creature
    marks = {"retainer": creature.retainer, "absent": member.absent, "due a level": is_due_a_level(creature)}
    marks |= {condition.name: True for condition in member.conditions}
    under = " · ".join([kind_of(creature) or "No class", *(mark for mark, holds in marks.items() if holds)])
    hurt = "bad" if member.hp < creature.max_hp else "muted"
    return Row(creature.name, under, not member.absent, f"{member.hp}/{creature.max_hp} hp", hurt)
