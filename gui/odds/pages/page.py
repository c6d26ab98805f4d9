"""What the pages of Odds share: a column of controls beside a board of charts."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from ....core.analysis.roster import kinds_in, roster
from ....core.errors import Refusal
from ....core.model import Creature
from ....core.play.fight.records import FOES
from ...app.session import Session
from ...widgets.basics import Part, column, panel, row, scrolling
from ...widgets.theme import theme
from ...widgets.view import View
from ..charts.board import Board


class Page(View):
    """It answers related questions, which share its controls."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.question = ""
        self.board = Board(session)
        self._only_for: Mapping[QWidget, Sequence[str]] = {}
        self._parts = column(gap=0)
        self._side = panel(self._parts)
        self.setLayout(row(self._side, self.board))
        theme.changed.connect(self._fit_side)
        self._fit_side()

    def lay_out(
        self, controls: Sequence[Part], only_for: Mapping[QWidget, Sequence[str]], foot: QWidget | None = None
    ) -> None:
        """`only_for` names the questions that a control belongs to, unless that is all of them."""
        self._only_for = only_for
        body = QWidget()
        body.setLayout(column(*controls, None, margin=12))
        self._parts.addWidget(scrolling(body), 1)
        if foot:
            self._parts.addWidget(foot)

    def ask(self, question: str) -> None:
        self.question = question
        for control, questions in self._only_for.items():
            control.setVisible(question in questions)
        self.changed()

    def changed(self) -> None:
        self._on_change()

    def redraw(self) -> None:
        with self.session.attempting():
            try:
                self.answer()
            except Refusal as refusal:
                self.board.show_notice("Nothing to chart", str(refusal))

    def answer(self) -> None:
        raise NotImplementedError

    def everyone(self) -> dict[str, Creature]:
        campaign = self.session.campaign
        return roster(campaign.party, campaign.monsters, campaign.encounters, campaign.fight)

    def likely_foe(self) -> Creature | None:
        """The first at the table, or else in any encounter."""
        prepared = (entry.creature for each in self.session.campaign.encounters for entry in each.foes)
        return next(iter(kinds_in(self.session.fight, FOES)), None) or next(prepared, None)

    def likely_character(self) -> Creature | None:
        """The one chosen at the table."""
        chosen = self.session.selected
        party = (
            member.creature for member in self.session.campaign.party if chosen and member.id == chosen.member
        )
        return next(party, chosen and chosen.creature)

    def _fit_side(self) -> None:
        self._side.setFixedWidth(theme.px(286))
