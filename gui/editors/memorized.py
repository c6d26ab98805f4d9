"""A caster's memorized spells: a row for each level, and a chip for each slot."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from ...core.model import Creature, Power
from ...core.rules.memory import SpellSlot, learnable, memorized_again, refilled, slots_at, spell_slots
from ..widgets.basics import Label, button, choice, drop_down, literal, passing_menu, row, tip
from ..widgets.theme import theme
from .controls import Context, Control, set_state

_ACROSS = 3
_LEVELS = range(1, 10)


class Memorized(QWidget, Control):
    """Its value is the whole creature. Chips are reused, so that a redraw leaves the focus where it is."""

    labelled = False

    def __init__(self) -> None:
        super().__init__()
        self._creature: Creature
        self._context: Context
        self._slots: list[SpellSlot] = []
        self.chips: list[QPushButton] = []
        self._levels = {level: Label(role="small") for level in _LEVELS}
        self.rest = button("Rest", lambda: self.enter(lambda: memorized_again(self._creature)), glyph="moon")
        self.rest.setToolTip(tip("Memorize again every spell that was cast."))
        self.more = button("Add a spell", self._offer_any, "quiet", "plus")
        self.more.setToolTip(tip("Of any level, whatever the slots allow."))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        self._grid.addLayout(row(self.rest, self.more, None), 0, 0, 1, _ACROSS + 1)
        for across in range(_ACROSS):
            self._grid.setColumnStretch(across + 1, 1)
        for label in self._levels.values():
            label.setParent(self)

    def display(self, value: Creature, derived: Any, context: Context) -> None:
        self._creature, self._context, self._slots = value, context, spell_slots(value)
        self.rest.setEnabled(bool(value.spent))
        self.rest.setVisible(bool(self._slots))
        while len(self.chips) < len(self._slots):
            self._add_chip()
        for at, chip in enumerate(self.chips):
            chip.setVisible(at < len(self._slots))
        for level, label in self._levels.items():
            label.setVisible(any(slot.level == level for slot in self._slots))
        top = 1
        for level, pairs in groupby(zip(self._slots, self.chips, strict=False), lambda pair: pair[0].level):
            top = self._lay_level(level, list(pairs), top)

    def _lay_level(self, level: int, pairs: list[tuple[SpellSlot, QPushButton]], top: int) -> int:
        held, allowed = sum(bool(slot.spell) for slot, _ in pairs), slots_at(self._creature, level)
        self._levels[level].setText(f"Level {level}" + (f": {held} of {allowed}" if allowed else ""))
        self._grid.addWidget(self._levels[level], top, 0)
        for at, (slot, chip) in enumerate(pairs):
            name = slot.spell.name.capitalize() if slot.spell else "Memorize…"
            chip.setText(
                literal(chip.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, theme.px(140)))
            )
            chip.setAccessibleName(f"Level {level} slot: {name}" + (", cast" if slot.spent else ""))
            chip.setToolTip(tip(chip.accessibleName()))
            set_state(chip, "spent" if slot.spent else "" if slot.spell else "empty")
            self._grid.addWidget(chip, top + at // _ACROSS, 1 + at % _ACROSS)
        return top + (len(pairs) - 1) // _ACROSS + 1

    def _add_chip(self) -> None:
        chip = button("", partial(self._offer, len(self.chips)), "chip")
        chip.setParent(self)
        chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setTabOrder(self.chips[-1] if self.chips else self.more, chip)
        self.chips.append(chip)

    def _offer(self, at: int) -> None:
        slot, menu = self._slots[at], passing_menu(self)
        if slot.spell:
            toggled = slot._replace(spent=not slot.spent)
            choice(menu, "Memorize again" if slot.spent else "Mark as cast", self._refill(slot, toggled))
            choice(menu, "Forget", self._refill(slot, SpellSlot(slot.level)))
            menu.addSeparator()
        self._list_spells(menu, slot)
        drop_down(menu, self.chips[at])

    def _offer_any(self) -> None:
        menu = passing_menu(self)
        for level in _LEVELS:
            if learnable(self._creature, level, self._context.spells):
                self._list_spells(menu.addMenu(f"Level {level}"), SpellSlot(level))
        drop_down(menu, self.more)

    def _list_spells(self, menu: QMenu, slot: SpellSlot) -> None:
        spells = learnable(self._creature, slot.level, self._context.spells)
        book = self._creature.book
        written = [spell for spell in spells if not book or spell.name in book]
        for spell in written:
            self._list_spell(menu, slot, spell)
        if others := [spell for spell in spells if spell not in written]:
            unwritten = menu.addMenu("Not in the book")
            for spell in others:
                self._list_spell(unwritten, slot, spell)
        if not spells:
            menu.addAction("The library has no spell of this level").setEnabled(False)

    def _list_spell(self, menu: QMenu, slot: SpellSlot, spell: Power) -> None:
        choice(menu, literal(spell.name.capitalize()), self._refill(slot, SpellSlot(slot.level, spell)))

    def _refill(self, old: SpellSlot, new: SpellSlot) -> Callable[[], object]:
        return lambda: self.enter(lambda: refilled(self._creature, old, new))
