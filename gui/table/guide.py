"""The first-run guide, which teaches the count. It stands aside while no fight is on."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ...core.play.fight.records import PARTY
from ...core.play.fight.state import Fight
from ..widgets.basics import Label, button, row
from ..widgets.keys import native


@dataclass(frozen=True)
class Lesson:
    text: str
    learnt: Callable[[Fight], bool] | None = None
    """Without it, the lesson is one to read."""


LESSONS = (
    Lesson(
        "Each player rolls a d6 for initiative. Type their dice from the top row down, or press Space to roll them.",
        lambda fight: not any(c.needs_die for c in fight.standing[PARTY]),
    ),
    Lesson(
        "A bar ends where its action lands, and a slow weapon may have no time. Click a row to choose another"
        " action, or press Space.",
        lambda fight: fight.tick > 0,
    ),
    Lesson(
        "Space goes to the next thing due, and rolls for the monsters. For a player, type the d20, Enter, the damage,"
        " Enter. M is a miss.",
        lambda fight: fight.round > 1,
    ),
    Lesson(
        "A wound costs 2 initiative, and spoils a spell that is being cast. A round of waiting earns +2 initiative."
    ),
    Lesson("The line at the top shows where everyone stands. Drag a name along it to plan a move."),
    Lesson(
        "Drag items on the right to see load change movement and AC. Ctrl+Z undoes anything, and ? lists the keys."
    ),
)


class Guide(QFrame):
    finished = Signal()
    turned = Signal()
    """By one of its buttons."""

    def __init__(self) -> None:
        super().__init__()
        self.lesson, self._is_on = 0, False
        self._count, self.text = Label(role="accent"), Label(wrap=True)
        self._next = button("Next", self._go_on)
        close = button("", self._finish, "quiet", "x", "Close the guide")
        for each in (self._next, close):
            each.clicked.connect(self.turned)
        layout = row(self._count, self.text, self._next, close)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 4, 6, 4)
        self.setLayout(layout)
        self.setProperty("role", "toast")
        self.hide()

    @property
    def is_in_first_round(self) -> bool:
        return self._is_on and LESSONS[self.lesson].learnt is not None

    def begin(self) -> None:
        self._is_on = True
        self._turn_to(0)
        self.show()

    def follow(self, fight: Fight) -> None:
        self.setVisible(self._is_on and fight.is_counting)
        if not self.isHidden() and (learnt := LESSONS[self.lesson].learnt) and learnt(fight):
            self._go_on()

    def _go_on(self) -> None:
        self._turn_to(self.lesson + 1) if self.lesson + 1 < len(LESSONS) else self._finish()

    def _turn_to(self, lesson: int) -> None:
        self.lesson = lesson
        self._count.setText(f"GUIDE {lesson + 1}/{len(LESSONS)}")
        self.text.setText(native(LESSONS[lesson].text))
        self._next.setText("Next" if lesson + 1 < len(LESSONS) else "Done")

    def _finish(self) -> None:
        self._is_on = False
        self.hide()
        self.finished.emit()
