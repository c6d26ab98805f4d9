"""The Party page's two forms: a member's sheet, and the few fields that make a new one."""

from collections.abc import Callable
from random import random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ....core.formats.typed.figures import whole
from ....core.library import newly_made
from ....core.model import Creature, Rules
from ....core.rules.advancement import is_due_a_level, levelled_up, with_hp, with_max_hp, with_rolled_hp
from ....core.rules.newcomers import rolled_up
from ...editors.controls import Context
from ...editors.creature import SHEET, WHO, armor_class
from ...editors.fields import Section, inside, line, press, tick
from ...editors.form import Form
from ...widgets.basics import Label, button, column, row, tip
from ...widgets.theme import theme

MEMBER = (
    Section("", (
        *inside("creature", WHO),
        line("Full hit points", "creature.max_hp", whole(1), put=with_max_hp),
        line("Hit points now", "hp", whole(-100), put=with_hp),
        press("Roll hp", "dice-five", lambda member: with_rolled_hp(member, random),
              hint="Roll the full hit points afresh, for this class, level and Constitution."),
        press("Level up", "arrow-fat-up", lambda member: levelled_up(member, random),
              when=lambda member, _: is_due_a_level(member.creature), hint="Gain a level, and roll its Hit Die."),
        tick("Retainer", "creature.retainer", 1, hint="Takes half a share of treasure and experience."),
        tick("Absent", "absent", 1, hint="Sits out every fight until this is unticked."),
    )),
    *(Section(section.title, inside("creature", section.fields)) for section in SHEET),
)  # fmt: skip
_name, *_class_and_level = WHO
_NEW = (
    Section("", (
        _name,
        *armor_class("{}", "printed_ac", 1),
        line("Hit points", "max_hp", whole(1).optional(0), 2, hint="Empty is rolled."),
        *_class_and_level,
        tick("Retainer", "retainer"),
    )),
)  # fmt: skip


class Newcomer(QWidget):
    """It stays for the next one, so that a whole party is typed in one go."""

    def __init__(
        self, add: Callable[[Callable[[], Creature]], bool], import_them: Callable[[], None]
    ) -> None:
        super().__init__()
        self._add = add
        self._context = Context(Rules())
        self.form = Form[Creature](_NEW, lambda creature, _: self.form.display(creature, self._context))
        self.form.display(Creature(""), self._context)
        self.title = Label(role="title")
        self.hint = Label(
            "A name, AC and hit points are enough. With a class, the attack values, saves and spell slots follow"
            " by themselves. Empty hit points are rolled.",
            "muted",
            wrap=True,
        )
        self.roll = button("Roll up", lambda: self.submit(roll=True), "", "dice-five")
        self.roll.setToolTip(
            tip("Roll abilities, hit points, spells and gold for this class, and buy a kit.")
        )
        buttons = row(
            button("Add to the party", self.submit, "primary", "user-plus"),
            self.roll,
            button("Import characters", import_them, "quiet", "download-simple"),
            None,
        )
        card = QWidget()
        card.setLayout(column(self.title, self.hint, 4, self.form, 4, buttons))
        card.setMaximumWidth(theme.px(500))
        centred = row(None, card, None, margin=12)
        centred.setStretch(1, 100)
        self.setLayout(column(None, centred, None, None))

    def display(self, rules: Rules, first: bool) -> None:
        self._context = Context(rules)
        self.form.display(self.form.value, self._context)
        self.title.setText("Who is at your table?" if first else "Add a character")

    def submit(self, roll: bool = False) -> None:
        if self.form.flush():
            creature, rules = self.form.value, self._context.rules
            if self._add(
                lambda: rolled_up(creature, rules, random) if roll else newly_made(creature, random)
            ):
                self.form.display(Creature(""), self._context)
            self.form.focus_on("Name")

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submit()
        else:
            super().keyPressEvent(event)
