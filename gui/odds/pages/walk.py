"""What does the walk cost?"""

from ....core.analysis.charts.walk import walk_chart
from ....core.play.expedition import party
from ...app.session import Session
from ...widgets.basics import Label, caption
from ..fields import field, number
from .page import Page

_LONGEST, _USUAL = 100_000, 900
_EXPLAINED = (
    "Each row is a pace of the party at the table, with the most treasure that it can carry at that pace.\n\n"
    "A slower party takes more turns, rests more, burns more torches and has more checks for wandering monsters. "
    "House rules sets the checks."
)


class WalkPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.feet = number("Length of the walk, in feet", 10, _LONGEST, lambda: None)
        self.feet.setValue(_USUAL)
        self.feet.setSingleStep(60)
        self.feet.valueChanged.connect(lambda: self.changed())
        explained = Label(_EXPLAINED, "small", wrap=True)
        self.lay_out([field("Feet to walk", self.feet), 8, caption("How to read it"), explained], {})

    def answer(self) -> None:
        fight = self.session.fight
        if walkers := [c.creature for c in party.living(fight) if c.hp > 0]:
            self.board.show_charts(self.question, [walk_chart(walkers, self.feet.value(), fight.rules)])
        else:
            self.board.show_notice(
                "Nobody to walk yet", "Add a character to the party in Prep, then come back."
            )
