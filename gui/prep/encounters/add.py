"""The quick-add field: "6 gob", Enter. Its matches drop down over the page as the DM types."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem, QWidget

from ....core import limits
from ....core.describe.encounters import stat_line
from ....core.describe.figures import brief
from ....core.errors import Malformed, Refusal
from ....core.formats.typed.entries import meanings
from ....core.model import Entry
from ...widgets.basics import flat_list
from ...widgets.icons import icon
from ...widgets.keys import native
from ...widgets.theme import theme
from .editor import EncounterEditor, Side
from .fields import TextInput

_HINT = "6 gob    ·    2d4 orcs    ·    3 bandits with short bow    ·    Bandit chief ac 5 hp 12"


class QuickAdd(TextInput):
    def __init__(self, editor: EncounterEditor, page: QWidget) -> None:
        super().__init__("Add foes", _HINT)
        self._editor, self._page = editor, page
        self.setMaxLength(limits.LINE)
        self.setToolTip(native("Enter adds them as foes, and Shift+Enter as allies."))
        self.addAction(icon("plus", "muted"), self.ActionPosition.LeadingPosition).setText("Add foes")
        self.matches = flat_list("Matches")
        self.matches.setParent(page)
        self.matches.setProperty("role", "popup")
        self.matches.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.matches.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.matches.itemClicked.connect(lambda: self._add("foes"))
        self.matches.hide()
        self.textChanged.connect(self._suggest)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.matches.keyPressEvent(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._add("party" if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else "foes")
        elif key == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent, /) -> None:
        super().focusInEvent(event)
        self._suggest()

    def focusOutEvent(self, event: QFocusEvent, /) -> None:
        super().focusOutEvent(event)
        # A click on a match takes the focus to the page before it lands.
        if not (event.reason() == Qt.FocusReason.MouseFocusReason and self.matches.underMouse()):
            self.matches.hide()

    def _meanings(self) -> list[Entry]:
        campaign = self._editor.session.campaign
        return meanings(self.text(), list(campaign.monsters), list(campaign.items)) if self.text() else []

    def _suggest(self) -> None:
        rules = self._editor.session.campaign.rules
        try:
            lines = [
                (f"{e.count} × {brief(e.creature.name)}", stat_line(e.creature, rules))
                for e in self._meanings()
            ]
        except Refusal as refusal:
            lines = [("No match", str(refusal))]
        self.matches.clear()
        for line in lines:
            item = QTreeWidgetItem(self.matches, line)
            item.setFont(0, theme.font(bold=True))
            item.setForeground(1, theme.colors.muted)
        self.matches.setCurrentIndex(self.matches.model().index(0, 0))
        self.matches.move(self.mapTo(self._page, QPoint(0, self.height() + 2)))
        self.matches.resize(self.width(), len(lines) * self.matches.sizeHintForRow(0) + 4)
        self.matches.setVisible(bool(lines))
        self.matches.raise_()

    def _add(self, side: Side) -> None:
        if not self.text().strip():
            return
        with self._editor.session.attempting():
            found = self._meanings()
            if not found:
                raise Malformed(f'Name a monster after the count, as in "{self.text().strip()[:20]} gob".')
            if self._editor.append(side, found[max(0, self.matches.currentIndex().row())]):
                self.clear()
                self.setFocus()
