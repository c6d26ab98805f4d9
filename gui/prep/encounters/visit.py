"""How the party left the room in hand, and the way to reset it."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame

from ....core.play.rooms.visits import State, Visit
from ...widgets.basics import Label, button, row
from ...widgets.icons import icon
from ...widgets.theme import theme
from .editor import EncounterEditor

_SIGNS: dict[State, tuple[str, str]] = {
    "fight paused": ("pause", "accent_text"),
    "occupied": ("sword", "foes"),
    "treasure left": ("coin", "accent_text"),
    "visited": ("eye", "muted"),
    "cleared": ("check", "good"),
}


def visit_icon(visit: Visit) -> QIcon:
    return icon(*_SIGNS[visit.state])


class VisitLine(QFrame):
    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._sign, self.words = Label(), Label(wrap=True)
        self.reset = button(
            "Reset", lambda: editor.reset([editor.chosen or 0]), "quiet", "arrow-counter-clockwise"
        )
        self.reset.setAccessibleName("Reset the room to how it was prepared")
        self.setLayout(line := row(self._sign, self.words, self.reset))
        line.setContentsMargins(10, 2, 2, 2)
        line.setStretch(1, 1)
        self.setProperty("role", "card")

    def display(self, visit: Visit | None) -> None:
        self.setVisible(visit is not None)
        if visit:
            self._sign.setPixmap(visit_icon(visit).pixmap(theme.px(16)))
            self.words.setText(visit.words)
