"""The fight at the table and the paused ones, to resume or delete."""

from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from ....core.campaign import rooms
from ....core.describe.figures import brief
from ...app.session import Session
from ...widgets.basics import button, caption, column, flat_list, row, tip
from ...widgets.icons import icon
from ...widgets.keys import on_delete_key
from ...widgets.theme import theme
from ...widgets.view import View

_ROWS = 5
"""In sight at once."""


class FightList(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ids: list[int] = []
        self._shown: object = None
        self.list = flat_list("Fights")
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.list.itemActivated.connect(self._resume, Qt.ConnectionType.QueuedConnection)
        self.list.currentItemChanged.connect(self._offer)
        on_delete_key(self.list, self._forget)
        self.resume = button("Resume", self._resume, "quiet", "play")
        self.delete = button("", self._forget, "quiet", "trash", "Delete the chosen fight")
        self.setProperty("role", "panel")
        self.setLayout(
            column(row(caption("Fights"), None, self.resume, self.delete, gap=0), self.list, gap=2, margin=12)
        )
        theme.changed.connect(self._on_change)

    @property
    def chosen(self) -> int:
        return self.ids[max(0, self.list.currentIndex().row())]

    def redraw(self) -> None:
        campaign = self.session.campaign
        cards = campaign.fights.by_id
        # A paused fight cannot change, so its round is read only when the list does.
        state = dict(cards), campaign.fight_id, campaign.fight.round, theme.colors, theme.scale
        if state == self._shown:
            return
        self._shown, nth = state, max(0, self.list.currentIndex().row())
        self.list.clear()
        self.ids = [campaign.fight_id, *rooms.paused(campaign)]
        for id_ in self.ids:
            card, here, round_ = cards[id_], id_ == campaign.fight_id, campaign.round_of(id_)
            item = QTreeWidgetItem(self.list, [card.name, "at the table" if here else f"round {round_}"])
            item.setIcon(0, icon("play", "accent_text") if here else icon("pause", "muted"))
            item.setFont(1, theme.font("small"))
            item.setForeground(1, theme.colors.muted)
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            played = f"Round {round_}, last played {datetime.fromtimestamp(card.played):%d %B %Y, %H:%M}"
            item.setToolTip(
                0,
                tip(
                    f"{card.name}\n{played}" + ("\nIt has its own party and rules." if card.from_file else "")
                ),
            )
        self.list.setCurrentIndex(self.list.model().index(min(nth, len(self.ids) - 1), 0))
        self.list.setFixedHeight(min(_ROWS, len(self.ids)) * self.list.sizeHintForRow(0) + 2)

    def _offer(self) -> None:
        self.delete.setEnabled(self.list.currentIndex().row() > 0)

    def _resume(self) -> None:
        self.session.resume(self.chosen)

    def _forget(self) -> None:
        with self.session.changing():
            name = self.session.campaign.fights.by_id[self.chosen].name
            self.session.campaign.forget(self.chosen)
            self.session.say(f"Deleted the fight {brief(name)}. Undo brings it back.")
