"""The wandering table of the level that the encounter in hand is on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from ....core.campaign import levels
from ....core.describe.figures import brief
from ....core.errors import Refusal
from ....core.model import Entry
from ...widgets.basics import Label, button, column, row, scrolling
from ...widgets.theme import theme
from .editor import EncounterEditor

_HOW = "Type or paste a line for each, such as 1d6 goblins. Each line is as likely as the next."


class WanderingTable(QDialog):
    """What is typed is read as it is typed, so that a wrong guess at a name is seen before it is kept."""

    def __init__(self, editor: EncounterEditor, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = editor.session
        self._level = editor.settled().folder
        self._table = levels.table_of(self._level, self._session.campaign.encounters)
        self._lines: tuple[Entry, ...] = self._table.lines
        self.text, self.reading = QPlainTextEdit(levels.table_text(self._lines)), Label(wrap=True)
        self.text.setAccessibleName("Wandering table")
        self.text.setPlaceholderText("1d6 goblins\n2d4 orcs\nOgre (1)")
        self.text.setTabChangesFocus(True)
        self.keep = button("Keep", self.accept, "primary")
        self.reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWindowTitle(f"Wandering monsters: {brief(self._level) or 'encounters in no folder'}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sides = row(self.text, scrolling(self.reading), gap=12)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        buttons = row(None, button("Cancel", self.reject), self.keep)
        self.setLayout(column(Label(_HOW, "muted", wrap=True), sides, buttons, margin=14))
        self.resize(theme.px(620), theme.px(480))
        self.text.textChanged.connect(self._read)
        self._read()

    def accept(self) -> None:
        encounters = self._session.campaign.encounters
        with self._session.editing("Edit the wandering table") as edit:
            for id_, room in levels.with_table(encounters.by_id, self._level, self._lines).items():
                edit.put(encounters, id_, room)
        super().accept()

    def _read(self) -> None:
        own = [*(line.creature for line in self._table.lines), *self._session.campaign.monsters]
        try:
            self._lines = levels.parse_table(self.text.toPlainText(), own)
        except Refusal as refusal:
            self.reading.setText(str(refusal))
            self.keep.setEnabled(False)
        else:
            stock = f"With no lines, the stock table for dungeon level {self._table.depth} is used."
            self.reading.setText(levels.chances_text(self._lines) or stock)
            self.keep.setEnabled(True)
