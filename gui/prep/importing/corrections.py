"""The preview's right side: what is in doubt about the chosen find, over the form that corrects it."""

from collections.abc import Callable
from itertools import starmap
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from ....core.campaign.review import Candidate
from ....core.model import Creature, Encounter, Item
from ...editors.controls import Context
from ...editors.creature import CHARACTER, MONSTER
from ...editors.form import Form
from ...editors.item import ITEM
from ...widgets.basics import Label, column, panel, scrolling
from .room import RoomContents

_FORMS = {"monster": MONSTER, "character": CHARACTER, "item": ITEM}
_FIELDS = {
    "printed_ac": "AC", "ac": "AC", "hit_dice": "Hit Dice", "max_hp": "Hit points", "character_class": "Class",
    "thac0": "THAC0", "item": "Check", "room": "", "harmed_only_by": "Harmed only by", "speed": "Movement",
}  # fmt: skip


def _worded(field: str, doubt: str) -> str:
    label = _FIELDS.get(field, field.capitalize())
    return doubt if doubt.startswith(label) else f"{label}: {doubt}"


def _belongings(creature: Creature) -> str:
    """The form has no place for them, and they are half of a character sheet."""
    lists = {
        "Carries": [item.label for item in creature.inventory.walk()],
        "Spells": [spell.name for spell in creature.spells],
    }
    return "\n".join(f"{label}: {', '.join(names)}" for label, names in lists.items() if names)


class Corrections(QFrame):
    def __init__(self, context: Context, corrected: Callable[[], None]) -> None:
        super().__init__()
        self._context, self._corrected = context, corrected
        self._candidate: Candidate | None = None
        self._forms: dict[str, Form[Any]] = {}
        self.form: Form[Any] | None = None
        self.doubts = Label(wrap=True)
        self._card = panel(column(Label("WORTH A LOOK", "accent"), self.doubts, gap=2, margin=10), "card")
        self.room = RoomContents(context.rules, self._restock)
        self.gear = Label(wrap=True)
        self._stack = column(self._card, self.gear, self.room, gap=10, margin=12)
        body = QWidget()
        body.setLayout(self._stack)
        self.setLayout(column(scrolling(body)))
        self.setProperty("role", "panel")

    def display(self, candidate: Candidate | None) -> None:
        self._candidate, self.form = candidate, self._form_for(candidate) if candidate else None
        self.room.setVisible(bool(candidate) and not self.form)
        if candidate and isinstance(candidate.original, Encounter) and isinstance(candidate.value, Encounter):
            self.room.display(candidate.original, candidate.value)
        for form in self._forms.values():
            form.setVisible(form is self.form)
        doubts = candidate.doubts if candidate else {}
        self.doubts.setText("\n".join(starmap(_worded, doubts.items())))
        self._card.setVisible(bool(doubts))
        self.gear.setText(
            _belongings(candidate.value) if candidate and isinstance(candidate.value, Creature) else ""
        )
        self.gear.setVisible(bool(self.gear.text()))
        if candidate and self.form:
            self.form.display(candidate.value, self._context, id(candidate), doubts)

    def flush(self) -> bool:
        return self.form is None or self.form.flush()

    def _form_for(self, candidate: Candidate) -> Form[Any] | None:
        found = candidate.original
        if isinstance(found, Encounter):
            return None
        kind = "item" if isinstance(found, Item) else "character" if found.character_class else "monster"
        if kind not in self._forms:
            self._forms[kind] = Form[Any](_FORMS[kind], self._store)
            self._stack.addWidget(self._forms[kind])
        return self._forms[kind]

    def _restock(self, room: Encounter) -> None:
        self._store(room, "")

    def _store(self, value: Any, _: str) -> None:
        if self._candidate:
            self._candidate.value = value
            self._corrected()
