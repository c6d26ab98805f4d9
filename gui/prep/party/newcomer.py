"""The form that makes a character: from a name, AC and hit points, or from a whole paper sheet."""

from collections.abc import Callable
from random import random

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ....core.errors import Malformed
from ....core.formats.typed.figures import TEXT, whole
from ....core.formats.typed.sheets import SCORES, PaperSheet, copied
from ....core.library import newly_made, slots_of
from ....core.library.equipment import with_table_armor
from ....core.rules.newcomers import rolled_up
from ...app.session import Session
from ...editors.controls import Context
from ...editors.creature import EXPERIENCE, WHO, armor_class
from ...editors.fields import COLUMNS, Section, inside, line, tick
from ...editors.form import Form
from ...widgets.basics import Label, button, column, row, tip
from ...widgets.theme import theme

_name, *_class_and_level = WHO
_SHEET = (
    Section("", inside("creature", (
        _name,
        *armor_class("{}", "printed_ac", 1),
        line("Hit points", "max_hp", whole(1).optional(0), 2, hint="Empty is rolled."),
    ))),
    Section("The rest of the sheet, if you want it", (
        *inside("creature", (
            *_class_and_level,
            line("Experience", "experience", EXPERIENCE.optional(0), 3),
            line("Str, Int, Wis, Dex, Con and Cha, like 15 9 8 12 13 10", "abilities", SCORES, COLUMNS,
                 hint='Or name those that matter: "str 16 dex 13". The others are 10.'),
        )),
        line("Gear, like sword, chain mail, 6 torches, 14 gp", "gear", TEXT, COLUMNS,
             hint="The armor is put on, and the first weapon is in hand."),
        line("Memorized spells, like sleep, light x2", "spells", TEXT, COLUMNS,
             when=lambda sheet, _: sheet.spells or any(slots_of(sheet.creature))),
        tick("Retainer", "creature.retainer"),
    )),
)  # fmt: skip


class Newcomer(QWidget):
    """It stays for the next one, so that a whole party is typed in one go."""

    def __init__(self, session: Session, adding: Callable[[], None], import_them: Callable[[], None]) -> None:
        """`adding` is called before the page hears of a new member."""
        super().__init__()
        self._session, self._adding = session, adding
        self.form = Form[PaperSheet](_SHEET, lambda sheet, _: self._show(sheet))
        self._show(PaperSheet())
        self.title = Label(role="title")
        hint = Label(
            "A name, AC and hit points are enough. With a class, the attack values, saves and spell slots follow."
            " With armor among the gear, so does AC.",
            "muted",
            wrap=True,
        )
        self.roll = button("Roll up", lambda: self.submit(roll=True), "", "dice-five")
        self.roll.setToolTip(
            tip("Roll abilities, hit points, spells and gold for this class, and buy a kit.")
        )
        self.add = button("Add to the party", self.submit, "primary", "user-plus")
        buttons = row(
            self.add, self.roll, button("Import characters", import_them, "quiet", "download-simple"), None
        )
        card = QWidget()
        card.setLayout(column(self.title, hint, 4, self.form, 4, buttons))
        card.setMaximumWidth(theme.px(560))
        centred = row(None, card, None, margin=12)
        centred.setStretch(1, 100)
        # Not centred, so that no field moves when a caster's spells appear.
        self.setLayout(column(theme.px(48), centred, None))

    def display(self) -> None:
        self._show(self.form.value)
        self.title.setText("Add a character" if self._session.campaign.party else "Who is at your table?")

    def submit(self, roll: bool = False) -> None:
        if not self.form.flush():
            return
        sheet, campaign = self.form.value, self._session.campaign
        seated, remarks, rules = len(campaign.party), "", campaign.rules
        with self._session.editing(f"Add {sheet.creature.name}") as edit:
            if not sheet.creature.name:
                raise Malformed("A character needs a name.")
            made = rolled_up(sheet.creature, rules, random) if roll else newly_made(sheet.creature, random)
            own_items = with_table_armor(campaign.items, rules)
            creature, remarks = copied(
                replace(sheet, creature=made), rules, own_items, campaign.spells, random
            )
            edit.add_member(creature)
            self._adding()
        if len(campaign.party) > seated:
            self._show(PaperSheet())
            if remarks:
                self._session.say(remarks, trouble=True)
        self.form.focus_on("Name")

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submit()
        else:
            super().keyPressEvent(event)

    def _show(self, sheet: PaperSheet) -> None:
        self.form.display(sheet, Context(self._session.campaign.rules))
