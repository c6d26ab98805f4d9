"""The room's key in Prep: shown as it reads, and edited as it is typed."""

from random import random

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from ....core.campaign import rooms
from ....core.describe.keys import Link
from ....core.dice import parse_dice
from ....core.model import Encounter
from ...widgets.basics import Label, button, caption, column, row
from ...widgets.key_view import KeyView
from .editor import EncounterEditor
from .fields import NotesField

_EMPTY = "Click here to write the key: what they see, what is hidden, where the doors lead."
_HOW = "> starts a line to read aloud · **bold** · 2d6, save vs poison and room 3 become links"


class KeyPanel(QWidget):
    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._editor = editor
        self.view = KeyView(_EMPTY)
        self.text = NotesField(editor, self._store)
        self.edit = button("Edit", self.start_editing, "quiet", "pencil-simple")
        self.edit.setAccessibleName("Edit the key")
        self._how = Label(_HOW, "small")
        heading = row(caption("Key"), self._how, None, self.edit)
        heading.setContentsMargins(4, 0, 0, 0)
        self.setLayout(column(heading, self.view, self.text, gap=2))
        self.view.followed.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self.view.viewport().installEventFilter(self)
        self.text.installEventFilter(self)
        self._show(editing=False)

    def display(self, encounter: Encounter) -> None:
        self.text.show_text(encounter.notes)
        self.view.show_key(encounter.notes, lambda link: link.kind == "dice" or self._room(link) is not None)

    def start_editing(self) -> None:
        self._show(editing=True)
        self.text.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            on_link = self.view.anchorAt(event.position().toPoint())
            if watched is not self.text and not on_link and not self.view.textCursor().hasSelection():
                self.start_editing()
        elif watched is self.text and event.type() == QEvent.Type.FocusOut:
            # The text stays open while the DM copies from another window, or has a menu open.
            if self.window().focusWidget() is not self.text:
                self._show(editing=False)
        elif watched is self.text and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self.focusNextChild()
            return True
        return False

    def _show(self, editing: bool) -> None:
        for widget in (self.text, self._how):
            widget.setVisible(editing)
        self.view.setVisible(not editing)
        self.edit.setEnabled(not editing)

    def _store(self, text: str) -> bool:
        return self._editor.change("Edit the key", lambda encounter: replace(encounter, notes=text))

    def _room(self, link: Link) -> int | None:
        here = self._editor.encounter
        campaign = self._editor.session.campaign
        return rooms.numbered(campaign, link.value, here.folder) if here and link.kind == "room" else None

    def _follow(self, link: Link) -> None:
        if link.kind == "dice":
            self._editor.session.say(f"{link.value}: {parse_dice(link.value).roll(random)}")
        else:
            self._editor.choose(self._room(link))
