"""Where to next: every room, the town and the paused fights, searched as the DM types."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QLineEdit, QTreeWidgetItem, QWidget

from ....core.campaign import rooms
from ....core.campaign.folders import folders
from ....core.describe.keys import number_of
from ....core.library import search
from ....core.model import Encounter
from ...app.session import Session
from ...widgets.basics import Label, column, flat_list, tip
from ...widgets.keys import native
from ...widgets.theme import theme

_STEPS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Place(NamedTuple):
    title: str
    level: str
    state: str
    go: Callable[[], object]
    fight: Callable[[], object] | None = None
    details: str = ""

    @property
    def name(self) -> str:
        """What is searched."""
        return f"{self.title} {self.level}"


class Finder(QFrame):
    def __init__(self, table: QWidget, session: Session, prepare: Callable[[], object]) -> None:
        super().__init__(table, Qt.WindowType.Popup)
        self._all = _places(session, prepare)
        self.found: list[Place] = []
        self.field = QLineEdit(placeholderText="A room's number or name, a level, or town")
        self.field.setAccessibleName("Where to")
        self.list = flat_list("Rooms and fights", 3)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.setColumnWidth(1, theme.px(170))
        self.list.setColumnWidth(2, theme.px(110))
        self.list.itemClicked.connect(lambda: self._choose(fighting=False))
        self.field.textChanged.connect(self._search)
        how = Label(native("Enter goes in. Shift+Enter starts the fight at once."), "small")
        self.setLayout(column(self.field, self.list, how, gap=6, margin=10))
        self.setProperty("role", "finder")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(theme.px(580), min(theme.px(470), table.height()))
        self.move(table.mapToGlobal(QPoint((table.width() - self.width()) // 2, 8)))
        self._search("")
        self.show()
        self.field.setFocus()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in _STEPS:
            self.list.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(fighting=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)

    def _search(self, typed: str) -> None:
        number = typed.strip().lower()
        numbered = [place for place in self._all if number and number_of(place.title) == number]
        self.found = numbered + [place for place in search(self._all, typed) if place not in numbered]
        self.list.clear()
        for place in self.found:
            item = QTreeWidgetItem(self.list, [place.title, place.level, place.state])
            item.setToolTip(0, tip(f"{place.title}\n{place.details}".strip()))
            for aside in (1, 2):
                item.setForeground(aside, theme.colors.muted)
        self.list.setCurrentIndex(self.list.model().index(0, 0))

    def _choose(self, fighting: bool) -> None:
        if self.found:
            place = self.found[max(0, self.list.currentIndex().row())]
            self.close()
            (place.fight if fighting and place.fight else place.go)()


def _places(session: Session, prepare: Callable[[], object]) -> list[Place]:
    """The party's own level comes first."""
    campaign = session.campaign
    visits, cards = rooms.visits_by_room(campaign), campaign.fights.by_id
    places: list[Place] = []
    for level, held in sorted(
        folders(campaign).items(), key=lambda pair: pair[0] != campaign.expedition.level
    ):
        for id_, room in held.items():
            visit, go = visits.get(id_), partial(session.go_to, id_)
            state = "here" if id_ == campaign.fight.room else visit.state if visit else ""
            places.append(
                Place(room.name, level, state, go, partial(go, True), visit.details if visit else "")
            )
    if not (campaign.from_file or campaign.fight.is_town):
        places.append(Place("Town", "", "", partial(session.enter, "town")))
    for id_ in (id_ for id_ in rooms.paused(campaign) if cards[id_].room not in campaign.encounters.by_id):
        places.append(
            Place(
                f"Resume {cards[id_].name}",
                "",
                f"round {campaign.round_of(id_)}",
                partial(session.resume, id_),
            )
        )
    empty = Place("An empty fight", "", "", partial(session.start, Encounter("New fight")))
    return [*places, empty, Place("Prepare a room…", "", "", prepare)]
