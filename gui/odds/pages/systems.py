"""Armor systems compared, for any attacker and target."""

from PySide6.QtCore import QSignalBlocker

from ....core.analysis.charts.systems import systems_charts
from ....core.analysis.exact.felling import MOST_HIT_POINTS
from ....core.describe.figures import brief, capital
from ....core.describe.handbook import SETTINGS
from ....core.library import average_hp, find_monster
from ....core.model import Creature
from ....core.rules.profile import profile_of
from ...app.session import Session
from ...widgets.basics import Label, caption, column
from ..fields import CreaturePicker, Picker, field, number
from .page import Page


class SystemsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.attacker, self.target = (
            CreaturePicker("Attacker", self.changed),
            CreaturePicker("Target", self.changed),
        )
        self.strike = Picker[str]("Attack", self.changed)
        self.hit_points = number("The target's hit points", 1, MOST_HIT_POINTS, self.changed)
        self.hit_points.setSuffix(" hp")
        self._measured: Creature | None = None
        self._armed: Creature | None = None
        explained = (
            column(Label(choice.title, "strong"), Label(choice.sentence, "small", wrap=True), gap=0)
            for choice in SETTINGS["armor"].choices
        )
        controls = (
            field("Attacker", self.attacker),
            field("With", self.strike),
            field("Target", self.target, self.hit_points),
        )
        self.lay_out([*controls, 4, caption("The systems"), *explained], {})

    def answer(self) -> None:
        everyone, rules = self.everyone(), self.session.fight.rules
        self.attacker.offer_creatures(everyone, self.likely_foe() or find_monster("ogre"))
        self.target.offer_creatures(everyone, self.likely_character())
        attacker, target = self.attacker.namesake, self.target.namesake
        assert attacker and target
        strikes = profile_of(attacker, rules).strikes
        self.strike.offer(
            {name: f"{capital(brief(name))} ({strike.damage_text})" for name, strike in strikes.items()}
        )
        if attacker != self._armed:
            self.strike.choose(None)
        if target != self._measured:
            with QSignalBlocker(self.hit_points):
                self.hit_points.setValue(average_hp(target))
        self._armed, self._measured = attacker, target
        charts = systems_charts(attacker, self.strike.chosen or "", target, self.hit_points.value(), rules)
        self.board.show_charts(self.question, charts)
