"""The places on the Encounters page where the DM types."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ....core.formats.typed.figures import parse_distance, whole
from ....core.model import Encounter
from ....core.play.fight.line.ranks import USUAL_DISTANCE
from ...editors.controls import Notes, is_for_the_window, leave_drops_to_the_window
from ...widgets.basics import Label, row, tip
from ...widgets.theme import theme
from .editor import EncounterEditor

_PAUSE = 2000
"""Milliseconds without a key before notes are stored."""


_WIDTH = whole(0, 100).optional(0)


class TextInput(QLineEdit):
    """A field that hands undo to the window while nothing is being typed in it."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__(placeholderText=hint)
        leave_drops_to_the_window(self)
        self.setAccessibleName(name)

    @property
    def typing(self) -> bool:
        return bool(self.text())

    def event(self, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and is_for_the_window(event, self.typing):
            return False
        return super().event(event)


class StoredInput(TextInput):
    """Shows a stored value. What is typed is stored on Enter or on leaving, and Escape takes it back."""

    def __init__(self, editor: EncounterEditor, name: str, store: Callable[[str], object]) -> None:
        super().__init__(name)
        self._store, self._shown = store, ""
        self.editingFinished.connect(self.flush)
        editor.leaving.connect(self.flush)

    @property
    def typing(self) -> bool:
        return self.isModified()

    def display(self, text: str) -> None:
        """Typing goes on through a redraw, unless the value under it has changed."""
        if self.text() != text and (text != self._shown or not self.typing):
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)
        self._shown = text

    def flush(self) -> None:
        if self.typing:
            self.setModified(False)
            if self.text() != self._shown:
                self._store(self.text().strip())

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape and self.typing:
            self.setText(self._shown)
        else:
            super().keyPressEvent(event)


class NotesField(Notes):
    """As tall as its panel, and stored in every pause, since a room's key can be long."""

    def __init__(self, editor: EncounterEditor, store: Callable[[str], bool]) -> None:
        super().__init__()
        self.setAccessibleName("Text of the key")
        self.enter = lambda read: store(read())
        pause = QTimer(self, interval=_PAUSE, singleShot=True)
        pause.timeout.connect(self.flush)
        self.textChanged.connect(pause.start)
        editor.leaving.connect(self.flush)


class Ground(QWidget):
    """How far apart the sides start, and how many fight abreast."""

    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._editor = editor
        self.distance = StoredInput(editor, "Distance in feet", self._set_distance)
        self.distance.setPlaceholderText(str(USUAL_DISTANCE))
        self.distance.setToolTip(tip("Between the front ranks: feet, or dice such as 2d6x10."))
        self.abreast = StoredInput(editor, "How many fight abreast", self._set_width)
        self.abreast.setPlaceholderText("any")
        self.abreast.setToolTip(tip("A ten-foot passage holds 2. Leave it empty for open ground."))
        starts, apart, abreast = (
            Label(text, "muted") for text in ("They start", "feet away, and", "fight abreast")
        )
        starts.setIndent(7)
        self.setLayout(row(starts, self.distance, apart, self.abreast, abreast, None, gap=6))

    def display(self, encounter: Encounter) -> None:
        self.setVisible(bool(encounter.foes) and self._editor.session.campaign.rules.positions == "line")
        self.distance.display("" if encounter.distance is None else str(encounter.distance))
        self.abreast.display(_WIDTH.write(encounter.width))
        self.distance.setFixedWidth(theme.px(76))
        self.abreast.setFixedWidth(theme.px(50))

    def _set_distance(self, text: str) -> None:
        self._editor.change("Set the distance", lambda e: replace(e, distance=parse_distance(text or None)))

    def _set_width(self, text: str) -> None:
        self._editor.change("Set the width", lambda e: replace(e, width=_WIDTH.read(text)))
