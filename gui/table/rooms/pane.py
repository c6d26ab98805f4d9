"""The key of the room that the party is in. It stands open between fights, and folds away for the count."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ....core.campaign import rooms
from ....core.describe.keys import Link
from ....core.describe.powers import trap_line
from ....core.model import SAVE_NAMES, Encounter
from ....core.play.rooms.traps import armed
from ....core.play.table import rulings
from ...app.session import Session
from ...widgets.basics import Label, button, caption, column, row
from ...widgets.key_view import KeyView
from ...widgets.theme import theme

_EMPTY = "This room has no key. Write one in Prep."


class KeyPane(QFrame):
    def __init__(self, session: Session, give_back_keys: Callable[[], object]) -> None:
        super().__init__()
        self._session = session
        self._give_back_keys = give_back_keys
        self._toggled_in: object = None
        self.title, self.view, self.traps = caption(""), KeyView(_EMPTY), Label(role="small", wrap=True)
        self.opener = button("Key", self.toggle, "quiet", "book-open", "Show the room's key (Shift+E)")
        # No taller than the caption that it stands beside.
        self.opener.setStyleSheet("padding: 0 4px; min-height: 0; border: none")
        fold = button("", self.toggle, "quiet", "x", "Fold the key away (Shift+E)")
        self.view.followed.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        heading = row(self.title, fold, gap=0)
        heading.setStretch(0, 1)
        self.setLayout(inside := column(heading, self.view, self.traps, gap=2))
        inside.setContentsMargins(10, 4, 6, 10)
        self.setProperty("role", "panel")
        self.setMinimumWidth(theme.px(220))
        self.hide()

    @property
    def room(self) -> Encounter:
        """As it now is in Prep. Wandering monsters are fought where the party last was."""
        fight, campaign = self._session.fight, self._session.campaign
        id_ = 0 if campaign.from_file else fight.expedition.room
        return campaign.encounters.by_id.get(id_) or Encounter(fight.name, notes=fight.notes)

    def redraw(self) -> None:
        fight, room = self._session.fight, self.room
        has_any = bool(room.notes or fight.traps)
        is_open = (has_any and not fight.is_counting) != (self._toggled_in == self._moment)
        self.setVisible(is_open)
        self.opener.setVisible(has_any and not is_open)
        if is_open:
            self.title.setText(room.name.upper())
            self.view.show_key(room.notes, lambda link: link.kind != "room" or self._room(link) is not None)
            lines = (f"{'Trap' if t in armed(fight) else 'Spent trap'} · {trap_line(t)}" for t in fight.traps)
            self.traps.setText("\n".join(lines))
            self.traps.setVisible(bool(fight.traps))

    def toggle(self) -> None:
        """Until the next room, or until a fight starts or ends."""
        self._toggled_in = None if self._toggled_in == self._moment else self._moment
        self.redraw()

    @property
    def _moment(self) -> object:
        return self._session.campaign.fight_id, self._session.fight.is_counting

    def _room(self, link: Link) -> int | None:
        campaign = self._session.campaign
        return None if campaign.from_file else rooms.numbered(campaign, link.value, self.room.folder)

    def _follow(self, link: Link) -> None:
        session = self._session
        self._give_back_keys()
        if link.kind == "dice":
            session.play(partial(rulings.roll_dice, notation=link.value))
        elif link.kind == "chance":
            chance, sides = map(int, link.value.split(" in "))
            session.play(partial(rulings.roll_chance, chance=chance, sides=sides))
        elif link.kind == "save" and link.value in SAVE_NAMES and session.selection:
            session.play(partial(rulings.call_save, who=session.selection, save=link.value))
        elif room := self._room(link):
            session.go_to(room)
