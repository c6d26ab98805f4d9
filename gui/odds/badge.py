"""An encounter's difficulty in plain words, simulated in the background as the DM edits."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from ...core.analysis.simulation.run import Playbook, Setup, Tally, simulate
from ...core.describe.figures import capital, interval, percent
from ...core.errors import Refusal
from ...core.model import Encounter
from ..app.session import Session
from ..widgets.basics import Label, column, tip
from ..widgets.theme import theme
from ..widgets.view import View
from .runner import Runner
from .setups import SEED, playable_setup

_FIGHTS = 1000
_PAUSE = 350
"""Milliseconds without an edit before the work starts."""
_COLORS = {
    "trivial": "good",
    "easy": "good",
    "risky": "accent_text",
    "a stalemate": "muted",
    "uncertain": "accent_text",
}


class DifficultyBadge(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tally: Tally | None = None
        self.verdict, self.detail = Label(role="heading"), Label(role="small")
        self._encounter: Encounter | None = None
        self._setup: Setup | None = None
        self._pause = QTimer(self, interval=_PAUSE, singleShot=True)
        self._pause.timeout.connect(self._start)
        self._runner = Runner(self)
        self._runner.advanced.connect(self._show_tally)
        self._runner.failed.connect(self._show_unknown)
        theme.changed.connect(self._colour)
        self.setLayout(column(self.verdict, self.detail, gap=0))
        self.setAccessibleName("Difficulty")

    @property
    def busy(self) -> bool:
        return self._pause.isActive() or self._runner.running

    def show_encounter(self, encounter: Encounter | None) -> None:
        self._encounter = encounter
        self._on_change()

    def redraw(self) -> None:
        try:
            setup, lack = self._encounter and playable_setup(self.session.campaign, self._encounter), ""
        except Refusal as refusal:
            setup, lack = None, str(refusal)
        if setup and setup == self._setup:
            return
        self._stop()
        self._setup = setup
        if setup:
            self._say("Difficulty…", "Playing the fight")
            self._pause.start()
        else:
            self._say("Difficulty" if lack else "", lack)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self.busy:
            self._stop()
            self._setup, self._stale = None, True

    def _start(self) -> None:
        if self._setup:
            # One worker, which leaves the other cores to the DM who is typing.
            self._runner.start(partial(simulate, self._setup, Playbook(), _FIGHTS, SEED, 1))

    def _stop(self) -> None:
        self._pause.stop()
        self._runner.stop()

    def _show_unknown(self, why: str) -> None:
        self._say("Difficulty", why)

    def _show_tally(self, tally: Tally) -> None:
        wins = tally.rate(tally.party_wins)
        self._say(
            capital(tally.difficulty) + ("…" if tally.fights < _FIGHTS else ""),
            _summary(tally),
            tally,
        )
        method = f"The party, as it now is, wins {interval(wins)} of {tally.fights:,} simulated fights."
        self.setToolTip(tip(f"{tally.meaning}\n{method}"))

    def _say(self, verdict: str, detail: str, tally: Tally | None = None) -> None:
        self.tally = tally
        self.verdict.setText(verdict)
        self.detail.setText(detail)
        self.setToolTip(tip(detail))
        self.setAccessibleDescription(f"{verdict}. {detail}")
        self._colour()

    def _colour(self) -> None:
        color = _COLORS.get(self.tally.difficulty, "bad") if self.tally else "muted"
        self.verdict.setStyleSheet(f"color: {getattr(theme.colors, color).name()}")


def _summary(tally: Tally) -> str:
    wins, falls = f"Party wins {percent(tally.mean(tally.party_wins))}", f"{tally.mean(tally.falls):.1f} fall"
    if tally.doubt:
        return f"{wins}, but not all is simulated"
    if tally.mean(tally.drained) >= 0.05:
        return f"{wins} · {falls}, {tally.mean(tally.drained):.1f} drained"
    return f"{wins} · {falls} on average"
