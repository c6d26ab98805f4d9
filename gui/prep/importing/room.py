"""A room in the preview: what was found in it, each with a tick, over its text."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QVBoxLayout, QWidget

from ....core.describe.encounters import stat_line
from ....core.describe.figures import capital
from ....core.formats.typed.entries import hp_text
from ....core.model import Encounter, Entry, Item, Rules
from ...widgets.basics import Label, caption, column, literal, row


class RoomContents(QWidget):
    def __init__(self, rules: Rules, changed: Callable[[Encounter], None]) -> None:
        super().__init__()
        self._rules, self._changed = rules, changed
        self._room = Encounter("")
        self.ticks: list[tuple[QCheckBox, Entry | Item]] = []
        self._name = Label(role="heading")
        self._found = QWidget()
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The room's text")
        self._stack = column(self._name, self._found, caption("Key"), self.text, gap=6)
        self._stack.setStretchFactor(self.text, 1)
        self.setLayout(self._stack)

    def display(self, read: Encounter, kept: Encounter) -> None:
        """`kept` is the room less what the DM has unticked."""
        self._room, self.ticks = read, []
        self._name.setText(read.name)
        self.text.setPlainText(read.notes)
        lines = column(caption("Foes"), gap=3)
        for foe in read.foes:
            hp = hp_text(foe)
            self._add(
                lines, f"{foe.count} × {foe.creature.name}" + (f", hp {hp}" if hp else ""), foe, kept.foes
            )
            lines.addLayout(row(18, Label(stat_line(foe.creature, self._rules), "muted", wrap=True)))
        if not read.foes:
            lines.addWidget(Label("None", "muted"))
        lines.addSpacing(6)
        lines.addWidget(caption("Treasure"))
        for item in read.treasure:
            self._add(lines, capital(item.label), item, kept.treasure)
        if not read.treasure:
            lines.addWidget(Label("None", "muted"))
        lines.addSpacing(6)
        old, self._found = self._found, QWidget()
        self._found.setLayout(lines)
        self._stack.replaceWidget(old, self._found)
        old.hide()
        old.deleteLater()

    def _add(self, lines: QVBoxLayout, text: str, thing: Entry | Item, kept: tuple[object, ...]) -> None:
        tick = QCheckBox(literal(text, 80))
        tick.setChecked(thing in kept)
        tick.clicked.connect(self._tell)
        self.ticks.append((tick, thing))
        lines.addWidget(tick)

    def _tell(self) -> None:
        ticked = [thing for tick, thing in self.ticks if tick.isChecked()]
        foes = tuple(thing for thing in ticked if isinstance(thing, Entry))
        treasure = tuple(thing for thing in ticked if isinstance(thing, Item))
        self._changed(replace(self._room, foes=foes, treasure=treasure))
