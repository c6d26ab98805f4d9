"""What should I wear, how much can I carry, and what should I wield?"""

from ....core.analysis.charts.chart import Chart
from ....core.analysis.charts.figures import DEALT, OF_ARMOR
from ....core.analysis.charts.gear import treasure_chart, wear_chart, wield_chart
from ....core.analysis.exact.pace import Manner
from ....core.analysis.roster import is_character
from ....core.analysis.trial import Trial
from ....core.library import find_monster
from ...app.session import Session
from ...widgets.basics import Label, caption
from ..fields import CreaturePicker, Picker, field, number, switch
from .page import Page

_SPANS = {4: "A fight of 4 rounds", 10: "A fight of 10 rounds", 1: "The first round alone"}
_MOST_ATTACKERS = 20
_EXPLAINED = {
    "wear": "Each suit takes the place of the armor now worn. Weapons and all other gear stay, and still weigh.\n\n"
    "Time to strike is the share of rounds in which initiative leaves time for the weapon.\n\n"
    "The best buy, which is highlighted, deals the most damage for each point taken. "
    "Class limits on armor are left to you.",
    "treasure": "Each row is an outfit, and each block a band of movement. A block shows the chosen figure "
    "and the chance of getting away from these foes, "
    "then the movement rate and the most coins that it allows.",
    "wield": "Each weapon takes the place of those in hand, and its weight counts. Whoever has initiative left "
    "strikes again.\n\nClass limits on weapons are left to you.",
}


class GearPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        changed = self.changed
        self.character = CreaturePicker("Character", changed)
        self.foe, self.other_foe = (
            CreaturePicker("Foe", changed),
            CreaturePicker("Second foe", changed, "Nobody else"),
        )
        self.count, self.other_count = (
            number(f"How many of the {which} foe attack", 1, _MOST_ATTACKERS, changed, "× ")
            for which in ("first", "second")
        )
        self.enchantment = Picker("Magic armor", changed, {1: "+1", 2: "+2", 3: "+3", 0: "Leave it out"})
        self.figure = Picker("Figure shown", changed, {figure: figure.title for figure in OF_ARMOR})
        self.figure.choose(DEALT)
        self.rounds = Picker("Averaged over", changed, _SPANS)
        self.improvises = switch("Punch or pummel when short of time", False, changed)
        self._explained = Label(role="small", wrap=True)
        others = field("And", self.other_foe, self.other_count)
        magic, shown = field("Magic armor", self.enchantment), field("Figure shown", self.figure)
        self.lay_out(
            [
                field("Character", self.character),
                field("Against", self.foe, self.count),
                others,
                magic,
                shown,
                field("Averaged over", self.rounds),
                self.improvises,
                8,
                caption("How to read it"),
                self._explained,
            ],
            {
                others: ("wear", "treasure"),
                self.count: ("wear", "treasure"),
                magic: ("wear",),
                shown: ("treasure",),
            },
        )

    def answer(self) -> None:
        everyone = self.everyone()
        characters = {name: creature for name, creature in everyone.items() if is_character(creature)}
        self.character.offer_creatures(characters, self.likely_character())
        self.foe.offer_creatures(everyone, self.likely_foe() or find_monster("goblin"))
        self.other_foe.offer_creatures(everyone)
        self.other_count.setEnabled(self.other_foe.creature is not None)
        self._explained.setText(_EXPLAINED[self.question])
        if (character := self.character.namesake) is None:
            self.board.show_notice(
                "Nobody to equip yet", "Add a character to the party in Prep, then come back."
            )
            return
        pairs = ((self.foe.namesake, self.count.value()), (self.other_foe.namesake, self.other_count.value()))
        manner = Manner(self.rounds.chosen or 1, self.improvises.isChecked())
        trial = Trial(character, tuple((foe, n) for foe, n in pairs if foe), self.session.fight.rules, manner)
        self.board.show_charts(self.question, [self._chart(trial)])

    def _chart(self, trial: Trial) -> Chart:
        if self.question == "wear":
            return wear_chart(trial, self.enchantment.chosen or 0, self.session.campaign.items)
        if self.question == "treasure":
            return treasure_chart(trial, self.figure.chosen or DEALT, self.session.campaign.items)
        return wield_chart(trial, self.session.campaign.items)
