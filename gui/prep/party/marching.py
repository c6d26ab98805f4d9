"""The marching order: a list for each rank, with names dragged or keyed from one to another."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from ....core.describe.figures import brief
from ....core.play.fight.line.ranks import marching_order
from ...app.session import Session
from ...widgets.basics import Label, button, caption, column, row
from ...widgets.keys import native
from ...widgets.theme import theme

_TITLES = ("Front", "Second rank", "Third rank", "Fourth rank", "Fifth rank")
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ID = Qt.ItemDataRole.UserRole


class _Rank(QListWidget):
    wanted = Signal(object, int)
    """A member's id, and the rank for it."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.setAccessibleName(_TITLES[number - 1])
        self.setDragDropMode(QListWidget.DragDropMode.DragDrop)
        self.setFixedSize(theme.px(130), theme.px(190))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        step = _STEPS.get(Qt.Key(event.key()))
        if step and self.currentRow() >= 0:
            self.wanted.emit(self.currentItem().data(_ID), self.number + step)
        else:
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction, /) -> None:
        # The lists are redrawn from the campaign. After a move, Qt would go on to take a name out.
        super().startDrag(Qt.DropAction.CopyAction)

    def dropEvent(self, event: QDropEvent, /) -> None:
        if isinstance(source := event.source(), _Rank):
            self.wanted.emit(source.currentItem().data(_ID), self.number)
            event.accept()
        self.setState(QListWidget.State.NoState)


class MarchingOrder(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Marching order")
        self.ranks = [_Rank(number) for number in range(1, len(_TITLES) + 1)]
        for rank in self.ranks:
            rank.wanted.connect(self.put)
        how = Label(
            native("Drag a name to another rank, or choose it and press Left or Right. ")
            + "In a passage, those whom a rank cannot hold fall in behind it. It holds from the next fight on.",
            "small",
            wrap=True,
        )
        lists = row(
            *(column(caption(title), rank, gap=4) for title, rank in zip(_TITLES, self.ranks, strict=True))
        )
        buttons = row(
            button("Go by armor and weapons", self._forget), None, button("Done", self.accept, "primary")
        )
        self.setLayout(column(lists, how, buttons, gap=10, margin=14))
        self._show(None)

    def put(self, member: int, rank: int) -> None:
        """The others keep the ranks that they are shown in."""
        if 1 <= rank <= len(self.ranks):
            self._store("Change the marching order", self._order() | {member: rank})
            self._show(member)

    def _forget(self) -> None:
        self._store("Forget the marching order", dict.fromkeys(self._order(), 0))
        self._show(None)

    def _order(self) -> dict[int, int]:
        campaign = self._session.campaign
        ranks = marching_order([member.creature for member in campaign.party], campaign.rules)
        return {member.id: rank for member, rank in zip(campaign.party, ranks, strict=True)}

    def _store(self, label: str, order: dict[int, int]) -> None:
        with self._session.editing(label) as edit:
            for member in self._session.campaign.party:
                edit.put_member(replace(member, creature=replace(member.creature, rank=order[member.id])))

    def _show(self, chosen: int | None) -> None:
        order = self._order()
        for rank in self.ranks:
            rank.clear()
        for member in self._session.campaign.party:
            rank = self.ranks[min(order[member.id], len(self.ranks)) - 1]
            rank.addItem(item := QListWidgetItem(brief(member.creature.name)))
            item.setData(_ID, member.id)
            if member.id == chosen:
                rank.setCurrentItem(item)
                rank.setFocus()
