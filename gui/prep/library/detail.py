"""The chosen entry of the library: its card, or the form of one of the campaign's own."""

from collections.abc import Callable
from functools import cached_property
from random import random
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from ....core.fight.phrases import sentence
from ....core.library import roll_treasure
from ....core.library.remaking import copy_of
from ....core.model import Creature
from ....core.rules.advancement import with_saves_following
from ....core.rules.load.schemes import coins, cost_of, weight_of
from ...app.session import Session
from ...editors.controls import Context
from ...editors.form import Form
from ...widgets.basics import Label, button, column, row, scrolling
from .card_view import CardView
from .listing import Entry
from .sections import LibrarySection


class LibraryDetail(QFrame):
    monster_wanted = Signal(object)

    def __init__(self, session: Session, section: LibrarySection, choose: Callable[[int], None]) -> None:
        super().__init__()
        self._session, self._section, self._choose = session, section, choose
        self._entry: Entry | None = None
        self._editing = 0
        """The id of the entry whose form is open."""
        self._rolled = ""
        self.title, self.subtitle = Label(role="title"), Label(role="muted")
        self.edit = button("Edit", self._toggle, glyph="pencil-simple")
        self.copy = button("Copy and edit", self._copy, glyph="copy")
        self.delete = button("", self._delete, "quiet", "trash", f"Delete this {section.noun}")
        self.roll = button("Roll", self._roll, "primary", "dice-five")
        self.use = button("Add to the encounter", self._use, "primary", "plus")
        self.card = CardView()
        self._body = QWidget()
        self._stack = column(self.card)
        self._stack.setContentsMargins(0, 0, 6, 0)
        self._body.setLayout(self._stack)
        heading = row(
            column(self.title, self.subtitle, gap=0), None, self.roll, self.edit, self.copy, self.delete
        )
        self.setLayout(column(heading, scrolling(self._body), row(None, self.use), gap=12, margin=16))
        self.setProperty("role", "panel")

    @cached_property
    def form(self) -> Form[Any]:
        assert self._section.own
        self._stack.addWidget(form := Form[Any](self._section.own.form, self._store))
        return form

    def flush(self) -> None:
        if self._entry and self._entry.id == self._editing:
            self.form.flush()

    def display(self, entry: Entry | None) -> None:
        campaign, section = self._session.campaign, self._section
        if entry != self._entry:
            self._rolled = ""
        self._entry = entry
        editing = entry is not None and entry.id == self._editing
        if editing or self._editing:
            self.form.setVisible(editing)
        self._editing *= editing
        self._show_tools(entry, editing)
        if entry is None:
            self.title.setText(f"No {section.noun} matches")
            self.subtitle.setText("Try fewer letters, or another filter.")
            return
        card = section.card(entry.value, campaign.rules)
        self.title.setText(sentence(getattr(entry.value, "title", entry.name)))
        self.subtitle.setText(sentence(card.subtitle) + (" · yours" if entry.mine else ""))
        if editing:
            self.form.display(entry.value, Context(campaign.rules, tuple(campaign.spells)), entry.id)
        else:
            self.card.show_card(card._replace(lines=card.lines | {"Rolled": self._rolled}))

    def add(self, value: Any, label: str) -> None:
        """Add one to the campaign, and open its form."""
        assert self._section.own
        stored, id_ = self._section.own.stored(self._session.campaign), 0
        with self._session.editing(label) as edit:
            id_ = edit.add(stored, value)
        if id_ in stored.by_id:
            self._choose(id_)
            self._open(id_)

    def _show_tools(self, entry: Entry | None, editing: bool) -> None:
        mine, editable = entry is not None and entry.mine, self._section.own is not None
        self.card.setVisible(entry is not None and not editing)
        self.edit.setText("Show the card" if editing else "Edit")
        self.edit.setVisible(mine)
        self.delete.setVisible(mine)
        self.copy.setVisible(entry is not None and editable)
        self.use.setVisible(entry is not None and isinstance(entry.value, Creature))
        self.roll.setVisible(entry is not None and not editable)

    def _open(self, id_: int) -> None:
        self._editing = id_
        self.display(self._entry)
        self.form.focus_on("Name")

    def _toggle(self) -> None:
        self.flush()
        if self._editing:
            self.form.hide()
            self._editing = 0
            self.display(self._entry)
        elif self._entry:
            self._open(self._entry.id)

    def _store(self, value: Any, field: str) -> None:
        assert self._section.own
        before = self.form.value
        if isinstance(value, Creature):
            value = with_saves_following(before, value)
        with self._session.editing(f"{sentence(before.name)}: {field}") as edit:
            edit.put(self._section.own.stored(self._session.campaign), self._editing, value)

    def _copy(self) -> None:
        self.flush()
        if self._entry:
            self.add(copy_of(self._entry.value), f"Copy {self._entry.name}")

    def _use(self) -> None:
        self.flush()
        if self._entry:
            self.monster_wanted.emit(self._entry.value)

    def _delete(self) -> None:
        self.flush()
        if self._entry and self._section.own:
            with self._session.editing(f"Delete {self._entry.name}") as edit:
                edit.remove(self._section.own.stored(self._session.campaign), self._entry.id)

    def _roll(self) -> None:
        if self._entry:
            found, rules = roll_treasure(self._entry.value.letter, random), self._session.campaign.rules
            worth = sum(cost_of(item, rules) for item in found if item.kind in ("coins", "treasure"))
            total = f"In all {round(worth, 2):,.10g} gp, weighing {coins(sum(weight_of(i, rules) for i in found))}"
            self._rolled = (
                f"{total}:\n" + ", ".join(item.label for item in found) if found else "Nothing this time."
            )
            self.display(self._entry)
