"""The Encounters page: the lists of encounters and fights, the encounter in hand, with its key, treasure and traps."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from ....core.campaign import rooms
from ....core.campaign.folders import folders
from ....core.describe.encounters import experience_line
from ....core.describe.figures import brief
from ....core.model import Creature, Encounter, Entry
from ...app.session import Session
from ...odds.badge import DifficultyBadge
from ...widgets.basics import Label, button, column, panel, row
from ...widgets.keys import native
from ...widgets.theme import theme
from ...widgets.view import View
from .add import QuickAdd
from .editor import UNTITLED, EncounterEditor
from .fields import Ground, StoredInput
from .fight_list import FightList
from .files import export_encounter
from .key import KeyPanel
from .listing import EncounterListing
from .roster import Roster
from .traps import TrapsPanel
from .treasure import TreasurePanel
from .visit import VisitLine

_LINES_IN_SIGHT = 3


class EncountersPage(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.editor = editor = EncounterEditor(session)
        self._order: list[int] = []
        self._store = session.campaign.store
        self.listing, self.fights = EncounterListing(editor), FightList(session)
        self.name = StoredInput(editor, "Name of the encounter", self._rename)
        self.name.setProperty("role", "title")
        self.name.setPlaceholderText(UNTITLED)
        self.experience = Label(role="muted")
        self.experience.setIndent(7)
        self.badge = DifficultyBadge(session)
        self.odds = button("Odds", self._show_odds, "", "chart-bar", "Odds of this encounter")
        self.run_button = button("Run", self.run, "primary", "play", native("Run this encounter (Ctrl+R)"))
        self.quick_add = QuickAdd(editor, self)
        self.roster = Roster(editor, after=self.quick_add)
        self.ground = Ground(editor)
        self.key, self.visit = KeyPanel(editor), VisitLine(editor)
        self.treasure, self.traps = TreasurePanel(editor), TrapsPanel(editor)
        self._lay_out()
        self.name.returnPressed.connect(self.quick_add.setFocus)
        self.listing.started.connect(self._ask_name)
        self.listing.tree.typed.connect(self._type_on)
        editor.turned.connect(self._on_change)
        theme.changed.connect(self._on_change)
        QShortcut(QKeySequence("Ctrl+T"), self, self.listing.add_encounter)
        QShortcut(QKeySequence("Ctrl+R"), self, self.run)

    @property
    def chosen(self) -> int | None:
        """The id of the encounter in hand, with all that was typed into it stored."""
        self.editor.leaving.emit()
        self._follow_listing()
        return self.editor.chosen

    def redraw(self) -> None:
        visits = rooms.visits_by_room(self.session.campaign)
        self.listing.display(self._follow_listing(), visits)
        self.visit.display(visits.get(self.editor.chosen or 0))
        encounter = self.editor.encounter or Encounter("")
        self.name.display(encounter.name)
        self.experience.setText(experience_line(encounter))
        self.badge.show_encounter(encounter if encounter.foes else None)
        self.odds.setEnabled(bool(encounter.foes))
        self.run_button.setEnabled(self.editor.encounter is not None)
        self.roster.display(encounter)
        self.ground.display(encounter)
        self.key.display(encounter)
        self.traps.display(encounter)
        # The key has the room that the lines do not need.
        lines = min(len(encounter.foes + encounter.party), _LINES_IN_SIGHT)
        self._middle.setStretchFactor(self.roster, 1 + lines)
        self._middle.setStretchFactor(self.key, (_LINES_IN_SIGHT + 3 - lines) if encounter.notes else 1)
        self.treasure.display(encounter)
        # The sides grow more slowly than the text, which leaves the lines room at the largest size.
        for side in self._sides:
            side.setFixedWidth(180 + theme.px(84))

    def run(self) -> None:
        with self.session.attempting():
            self.editor.settled()
            self.session.go_to(self.editor.chosen or 0, fighting=True)

    def add_foe(self, monster: Creature) -> None:
        """One of it, with the count ready to be typed over."""
        if self.editor.append("foes", Entry(monster)):
            count = self.roster.rows[len(self.editor.settled().foes) - 1].count
            count.setFocus()
            count.selectAll()

    def export(self) -> None:
        self._follow_listing()
        export_encounter(self.editor, self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.quick_add.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.quick_add.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.editor.leaving.emit()
        super().hideEvent(event)

    def _lay_out(self) -> None:
        heading = row(column(self.name, self.experience, gap=0), 8, self.badge, 8, self.odds, self.run_button)
        heading.setStretch(0, 1)
        self._middle = column(
            heading, self.visit, self.key, self.quick_add, self.roster, self.ground, gap=8, margin=12
        )
        middle = panel(self._middle)
        self._sides = left, right = QWidget(), QWidget()
        left.setLayout(shelves := column(self.listing, self.fights))
        shelves.setStretch(0, 1)
        right.setLayout(extras := column(self.treasure, self.traps))
        extras.setStretch(0, 3)
        extras.setStretch(1, 2)
        self.badge.verdict.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
        self.badge.detail.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        self.setLayout(row(left, middle, right))

    def _follow_listing(self) -> dict[str, dict[int, Encounter]]:
        """Take up one that undo brings back, the neighbour of one that has gone, or else the one at the table."""
        shelved = folders(self.session.campaign)
        order = [id_ for held in shelved.values() for id_ in held]
        if self._store is not self.session.campaign.store:
            self._store, self.editor.chosen = self.session.campaign.store, None
        elif self._order and (returned := set(order) - set(self._order)):
            self.editor.chosen = min(returned)
        if self.editor.chosen not in order:
            playing = order.index(room) if (room := self.session.campaign.expedition.room) in order else 0
            place = self._order.index(self.editor.chosen) if self.editor.chosen in self._order else playing
            self.editor.chosen = order[min(place, len(order) - 1)] if order else None
        self._order = order
        return shelved

    def _rename(self, text: str) -> None:
        name = " ".join(text.split())
        self.editor.change(f"Rename to {brief(name)}", lambda e: replace(e, name=name or e.name))

    def _ask_name(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _type_on(self, text: str) -> None:
        self.quick_add.setFocus()
        self.quick_add.insert(text)

    def _show_odds(self) -> None:
        if chosen := self.chosen:
            self.session.odds_wanted.emit(chosen)
