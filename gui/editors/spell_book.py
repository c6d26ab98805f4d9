"""The spells in a magic-user's or an elf's book."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from ...core.model import Creature
from ...core.rules.memory import learnable
from ..widgets.basics import Label, button, choice, drop_down, literal, passing_menu, row
from .controls import Context, Control

_EMPTY = "Nothing is written down, so any spell can be memorized."
_LEVELS = range(1, 10)


class SpellBook(QWidget, Control):
    """Its value is the whole creature."""

    labelled = False

    def __init__(self) -> None:
        super().__init__()
        self._creature: Creature
        self._context: Context
        self.contents = Label(wrap=True)
        self.write = button("Write or erase", self._offer, "quiet", "book-open")
        self.setLayout(line := row(self.contents, self.write))
        line.setStretch(0, 1)

    def display(self, value: Creature, derived: Any, context: Context) -> None:
        self._creature, self._context = value, context
        self.contents.setText(", ".join(value.book).capitalize() or _EMPTY)

    def _offer(self) -> None:
        menu, book = passing_menu(self), self._creature.book
        for level in _LEVELS:
            if spells := learnable(self._creature, level, self._context.spells):
                listed = menu.addMenu(f"Level &{level}")
                for name in (spell.name for spell in spells):
                    choice(listed, literal(name.capitalize()), partial(self._toggle, name), name in book)
        drop_down(menu, self.write)

    def _toggle(self, name: str) -> None:
        book = self._creature.book
        changed = tuple(each for each in book if each != name) if name in book else (*book, name)
        self.enter(lambda: replace(self._creature, book=changed))
