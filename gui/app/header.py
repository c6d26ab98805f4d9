"""The strip across the top: workspaces, menus, the count, Undo and Next."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenuBar, QSizePolicy, QWidget

from ...core.describe.expedition import moment_words
from ...core.play.expedition.party import is_empty, living
from ...core.play.fight import count
from ...core.play.fight.records import FOES
from ...core.play.fight.state import Fight
from ...core.play.table.asking import Ask, is_one_roll, next_due
from ..table.exploring import next_step
from ..widgets.basics import button, literal, row, tip
from ..widgets.painter import Painter, width_of
from ..widgets.theme import theme

_ALL_BUT_UNDO = 920
"""Pixels for the tabs, the menus, the count and Next. Undo has what is left, or else only its icon."""


class Header(QWidget):
    def __init__(
        self,
        workspaces: Mapping[str, Callable[[], object]],
        undo: Callable[[], object],
        redo: Callable[[], object],
        go_on: Callable[[], object],
    ) -> None:
        super().__init__()
        self.tabs = {name: button(name, show, "tab") for name, show in workspaces.items()}
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.menu_bar = QMenuBar()
        self.menu_bar.setAccessibleName("Menus")
        self.menu_bar.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.count = _Count()
        self.undo = button("Undo", undo, "quiet", "arrow-counter-clockwise", "Undo")
        self.redo = button("", redo, "quiet", "arrow-clockwise", "Redo")
        self.next = button("Next", go_on, "primary")
        self.next.setToolTip(tip("Go to the next thing due (Space)"))
        # It keeps its place in Prep, or a second click on it would land on Prep's Undo.
        policy = self.next.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.next.setSizePolicy(policy)
        self.setLayout(
            row(*self.tabs.values(), 10, self.menu_bar, self.count, self.undo, self.redo, 6, self.next, gap=2)
        )
        self._undoes = ""
        self._fix_widths()
        theme.changed.connect(self._fix_widths)

    def show_workspace(self, name: str) -> None:
        for each, tab in self.tabs.items():
            tab.setChecked(each == name)
        self.next.setVisible(name == "Table")

    def show_history(self, undo: str | None, redo: str | None) -> None:
        self._undoes = f"Undo: {undo}" if undo else "Nothing to undo"
        self._word_undo()
        for control, verb, label in ((self.undo, "Undo", undo), (self.redo, "Redo", redo)):
            control.setEnabled(label is not None)
            control.setToolTip(tip(f"{verb}: {label}" if label else ""))

    def show_count(self, fight: Fight, ask: Ask) -> None:
        self.count.show_parts(*moment_words(fight))
        step = _next_step(fight, ask)
        self.next.setText(f"{step}  ·  Space" if step else "Waiting for dice")

    def show_campaign(self, name: str) -> None:
        self.count.show_parts(name, "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fix_widths()

    def _fix_widths(self) -> None:
        """So that their changing words neither move the count nor lay the window out again."""
        spare = self.width() - theme.px(_ALL_BUT_UNDO)
        self.undo.setFixedWidth(min(theme.px(250), spare) if spare > theme.px(120) else theme.px(34))
        self.next.setFixedWidth(theme.px(176))
        self._word_undo()

    def _word_undo(self) -> None:
        room = self.undo.width() - theme.px(44)
        self.undo.setText(
            literal(theme.metrics().elidedText(self._undoes, Qt.TextElideMode.ElideRight, room))
        )


def _next_step(fight: Fight, ask: Ask) -> str | None:
    """None while the count waits for a player."""
    if ask.kind == "over" and not living(fight):
        return "Make a party" if is_empty(fight) else "Next encounter"
    if ask.kind == "over":
        return next_step(fight).label
    if ask.kind == "initiative":
        return "Roll the rest"
    if is_one_roll(fight, ask):
        return "Roll it"
    if count.awaited(fight):
        return None
    if any(count.wants_rolling(fight, c) and c.side == FOES for c in count.due_now(fight)):
        return "Roll and go on"
    return f"Next: segment {segment}" if (segment := next_due(fight)) else "Next round"


class _Count(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._parts = ("", "")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_parts(self, plain: str, lit: str) -> None:
        if (plain, lit) != self._parts:
            self._parts = plain, lit
            self.setAccessibleName(f"{plain} {lit}")
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(120), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        plain, lit = self._parts
        size = "title" if lit and width_of(f"{plain}    {lit}", "title", True) < self.width() else "body"
        gap = width_of(f"{plain}    ", size, True)
        box = self.rect().adjusted(max(0, self.width() - gap - width_of(lit, size, True)) // 2, 0, 0, 0)
        with Painter(self) as painter:
            painter.words(box, plain, theme.colors.text if lit else theme.colors.muted, size, True)
            painter.words(box.adjusted(gap, 0, 0, 0), lit, theme.colors.accent_text, size, True)
