"""The simulated questions: how will it go, with how many foes, and under which rules?"""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from ....core.analysis.simulation.comparison import IN_FORCE, rule_sets
from ....core.analysis.simulation.run import Setup, ignored
from ....core.analysis.simulation.sweep import EVEN, RISKS, stocked, with_foes
from ....core.campaign.folders import unused_name
from ....core.describe.figures import brief, capital
from ....core.describe.handbook import PRESET_TITLES
from ....core.library import find_monster
from ....core.model import Encounter
from ...app.session import Session
from ...widgets.basics import Label, button, column
from ..fields import CreaturePicker, Picker, field
from ..inquiries import Inquiry, Progress, RulesInquiry, SweepInquiry
from ..run_bar import RunBar
from ..runner import Runner
from ..setups import live_setup, party_setup, playable_setup
from ..tactics_box import TacticsBox
from .page import Page

_LIVE = _NOBODY = 0
"""In place of an encounter's id."""
_FIGHTS = {count: f"{count:,} fights" for count in (1000, 10_000, 100_000)}
_FIGHTS_EACH = {count: f"{count:,} fights a number" for count in (100, 500, 5000)}


class FightPage(Page):
    """A simulation starts by itself when its question is on screen, and stops when it no longer is."""

    finished = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        changed = self.changed
        self.encounter, self.company = Picker[int]("Encounter", changed), Picker[int]("Joined by", changed)
        self.foe = CreaturePicker("Foe", changed)
        risks = {share: f"{capital(name)}: wins {share:.0%}" for share, name in RISKS.items()}
        self.risk = Picker("Risk to aim at", changed, risks)
        self.risk.choose(EVEN)
        self.use_answer = button("", self._use_answer, "primary")
        self.rivals = [Picker[str](name, changed) for name in ("First rules", "Second rules")]
        self.fights = Picker("Fights to play", changed, _FIGHTS)
        self.fights.choose(10_000)
        self.fights_each = Picker("Fights for each number of foes", changed, _FIGHTS_EACH)
        self.fights_each.choose(500)
        self.tactics = TacticsBox(changed)
        self.ignored = Label(role="small", wrap=True)
        self._left_out = field("Not simulated", self.ignored)
        self.run_bar = RunBar(self._stop_or_run, self.fights, self.fights_each)
        self.runner = Runner(self)
        self.runner.advanced.connect(self._show_progress)
        self.runner.finished.connect(self._finish)
        self.runner.failed.connect(self._fail)
        self._inquiry: Inquiry | None = None
        self._progress: Progress | None = None
        self._answered: dict[str, tuple[Inquiry, Progress]] = {}
        compared = QWidget()
        compared.setLayout(column(field("Rules to compare", self.rivals[0]), self.rivals[1], gap=4))
        only_for: dict[QWidget, tuple[str, ...]] = {
            field("Encounter", self.encounter): ("outcome", "rules"),
            field("How many of", self.foe): ("sweep",),
            field("Joined by", self.company): ("sweep",),
            field("Aim at", self.risk): ("sweep",),
            compared: ("rules",),
        }
        self.lay_out(
            [*only_for, self.use_answer, self.tactics, self._left_out],
            only_for | {self.fights: ("outcome", "rules"), self.fights_each: ("sweep",)},
            self.run_bar,
        )

    def show_encounter(self, encounter_id: int) -> None:
        self._offer_encounters()
        self.encounter.choose(encounter_id)
        encounter = self.session.campaign.encounters.by_id.get(encounter_id)
        if encounter and encounter.foes:
            self.foe.offer_creatures(self.everyone())
            self.foe.choose_creature(encounter.foes[0].creature)
        self.changed()

    def answer(self) -> None:
        before, self._inquiry = self._inquiry, None
        try:
            self._inquiry = inquiry = self._ask()
        finally:
            self._left_out.setVisible(self._inquiry is not None)
            if self._inquiry is None:
                self.runner.stop()
                self.run_bar.hide()
                self.use_answer.hide()
        if inquiry != before:
            setup = (
                with_foes(inquiry.setup, inquiry.foe, 1)
                if isinstance(inquiry, SweepInquiry)
                else inquiry.setup
            )
            self._run()
            self.ignored.setText("\n".join(f"• {line}" for line in ignored(setup, inquiry.playbook)))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self.runner.running and not event.spontaneous():
            self.runner.stop()
            self._inquiry, self._stale = None, True

    def _offer_encounters(self) -> None:
        campaign = self.session.campaign
        prepared = {id_: brief(each.name, 60) for id_, each in campaign.encounters.by_id.items()}
        at_hand = next(
            (id_ for id_, each in campaign.encounters.by_id.items() if each.name == campaign.fight.name), None
        )
        fresh = not (campaign.from_file or campaign.fight.begun)
        default = (at_hand or next(iter(prepared), _LIVE)) if fresh or campaign.fight.beaten else _LIVE
        self.encounter.offer({_LIVE: "The fight at the table, from now"} | prepared, default)
        self.company.offer(
            {_NOBODY: "Nobody"} | {id_: f"The other foes of {name}" for id_, name in prepared.items()}
        )

    def _ask(self) -> Inquiry:
        self._offer_encounters()
        name, setup = self._sweep_setup() if self.question == "sweep" else self._fight_setup()
        fights = self.fights_each if self.question == "sweep" else self.fights
        basics = name, setup, self.tactics.playbook_under(setup.rules, setup.has_line), fights.chosen or 1
        if self.question == "sweep" and self.foe.creature:
            return SweepInquiry(*basics, self.foe.chosen or "", self.foe.creature, self.risk.chosen or EVEN)
        if self.question != "rules":
            return Inquiry(*basics)
        sets = rule_sets(setup.rules)
        other = PRESET_TITLES["segments" if setup.rules.preset == "bx" else "bx"]
        for rival, default in zip(self.rivals, (IN_FORCE, other), strict=True):
            rival.offer({title: title for title in sets}, default)
        first, second = (rival.chosen or IN_FORCE for rival in self.rivals)
        return RulesInquiry(*basics, (first, second), (sets[first], sets[second]))

    def _fight_setup(self) -> tuple[str, Setup]:
        campaign = self.session.campaign
        if encounter := campaign.encounters.by_id.get(self.encounter.chosen or _LIVE):
            return encounter.name, playable_setup(campaign, encounter)
        return "The rest of this fight", live_setup(campaign)

    def _sweep_setup(self) -> tuple[str, Setup]:
        campaign = self.session.campaign
        self.foe.offer_creatures(self.everyone(), self.likely_foe() or find_monster("goblin"))
        company = campaign.encounters.by_id.get(self.company.chosen or _NOBODY)
        return company.name if company else "", party_setup(campaign, company)

    def _use_answer(self) -> None:
        """In the encounter whose foes joined in, or else in a new one."""
        campaign, inquiry, count = (
            self.session.campaign,
            self._inquiry,
            self._progress and self._progress.answer,
        )
        if not (count and isinstance(inquiry, SweepInquiry)):
            return
        foes, id_ = f"{count} × {brief(inquiry.foe_name)}", self.company.chosen or _NOBODY
        before = campaign.encounters.by_id.get(id_) or Encounter(
            unused_name(foes, (e.name for e in campaign.encounters))
        )
        with self.session.editing(f"Put {foes} in {brief(before.name)}") as edit:
            after = stocked(before, inquiry.foe, count)
            edit.put(campaign.encounters, id_, after) if id_ else edit.add(campaign.encounters, after)
            self.session.say(
                f"{brief(before.name)} now has {foes}." if id_ else f"{foes} is now an encounter in Prep."
            )

    def _run(self) -> None:
        self.runner.stop()
        self.use_answer.hide()
        inquiry, progress = self._answered.get(self.question, (None, None))
        if progress and inquiry == self._inquiry:
            self._show_progress(progress)
            self._finish()
        elif self._inquiry:
            self._progress = None
            self.board.show_waiting()
            self.run_bar.show_running("Starting", 0)
            self.runner.start(self._inquiry.answers)

    def _stop_or_run(self) -> None:
        if not self.runner.running:
            self._run()
            return
        self.runner.stop()
        self.run_bar.show_stopped(f"Stopped at {self.run_bar.status.text()}" if self._progress else "Stopped")
        if not self._progress:
            self.board.show_notice("Stopped", "Press Run to play the fights.")

    def _show_progress(self, progress: Progress) -> None:
        self._progress = progress
        self.board.show_charts(self.question, progress.charts)
        status = f"{progress.played:,} of {progress.wanted:,} {progress.of_what}"
        self.run_bar.show_running(status, progress.played / progress.wanted)

    def _finish(self) -> None:
        if self._inquiry and self._progress:
            self._answered[self.question] = self._inquiry, self._progress
            count = self._progress.answer
            self.use_answer.setText(
                f"Put {count} in that encounter" if self.company.chosen else f"Make an encounter of {count}"
            )
            self.use_answer.setVisible(count is not None)
        self.run_bar.show_finished()
        self.finished.emit()

    def _fail(self, why: str) -> None:
        self.board.show_notice("The fights could not be played", why)
        self.run_bar.show_stopped("Stopped")
