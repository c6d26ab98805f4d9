"""The controls beside a chart. Each reports only what the DM does, never its own refilling."""

from collections.abc import Callable, Hashable, Mapping

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QListView, QSpinBox, QWidget

from ...core.model import Creature
from ..widgets.basics import caption, column, row, tip
from ..widgets.theme import theme

Changed = Callable[[], object]


class Picker[K: Hashable](QComboBox):
    def __init__(self, name: str, changed: Changed, titles: Mapping[K, str] | None = None) -> None:
        super().__init__()
        self._titles: list[tuple[K, str]] = []
        self._changed = changed
        self._picked = False
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.offer(titles or {})
        self.currentIndexChanged.connect(self._report)

    @property
    def chosen(self) -> K | None:
        return self._titles[self.currentIndex()][0] if self._titles else None

    def offer(self, titles: Mapping[K, str], default: K | None = None) -> None:
        """What was picked stays while it is on offer. Until then the choice follows the default."""
        wanted = self.chosen if self._picked and self.chosen in titles else default
        if list(titles.items()) != self._titles:
            self._fill(titles)
        self._turn_to(wanted)

    def choose(self, key: K | None) -> None:
        self._picked = True
        self._turn_to(key)

    def _fill(self, titles: Mapping[K, str]) -> None:
        self._titles = list(titles.items())
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(titles.values()))
            self.view().setMinimumWidth(
                min(420, 40 + self.fontMetrics().horizontalAdvance(max(titles.values(), key=len, default="")))
            )

    def _turn_to(self, key: K | None) -> None:
        wanted = next((nth for nth, (each, _) in enumerate(self._titles) if each == key), 0)
        if wanted != self.currentIndex():
            with QSignalBlocker(self):
                self.setCurrentIndex(wanted)

    def _report(self) -> None:
        self._picked = True
        self._changed()


class CreaturePicker(Picker[str]):
    """Typing any part of a name finds it."""

    def __init__(self, name: str, changed: Changed, nobody: str = "") -> None:
        super().__init__(name, changed)
        self._creatures: Mapping[str, Creature] = {}
        self._nobody = {"": nobody} if nobody else {}
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        completer, line, matches = self.completer(), self.lineEdit(), QListView()
        assert completer and line
        matches.setProperty("role", "popup")
        matches.setMinimumWidth(theme.px(260))
        completer.setPopup(matches)
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        line.editingFinished.connect(self._settle)
        self.activated.connect(self._show_start)

    @property
    def creature(self) -> Creature | None:
        return self._creatures.get(self.chosen or "")

    @property
    def namesake(self) -> Creature | None:
        """The creature under the name that it has here, which tells one kind of goblin from another."""
        return self.creature and replace(self.creature, name=self.chosen)

    def offer_creatures(self, creatures: Mapping[str, Creature], default: Creature | None = None) -> None:
        self._creatures = creatures
        self.offer(self._nobody | {name: name for name in creatures}, self._name_of(default))
        if not self.hasFocus():
            self._show_start()

    def choose_creature(self, creature: Creature) -> None:
        self.choose(self._name_of(creature))

    def focusInEvent(self, e: QFocusEvent, /) -> None:
        super().focusInEvent(e)
        if (line := self.lineEdit()) and e.reason() == Qt.FocusReason.MouseFocusReason:
            # After the click that gave the focus, which would otherwise only place the caret.
            QTimer.singleShot(0, line, line.selectAll)

    def _name_of(self, creature: Creature | None) -> str | None:
        return next((name for name, each in self._creatures.items() if each == creature), None)

    def _show_start(self) -> None:
        """Of a name too long for the box."""
        if line := self.lineEdit():
            line.setCursorPosition(0)

    def _settle(self) -> None:
        """Half a name takes its best match, and anything else gives way to the name that the chart shows."""
        typed, flag = self.currentText().strip(), Qt.MatchFlag
        matches = (
            self.findText(typed, how)
            for how in (flag.MatchFixedString, flag.MatchStartsWith, flag.MatchContains)
        )
        if typed != self.itemText(self.currentIndex()):
            self.setCurrentIndex(next((nth for nth in matches if nth >= 0), self.currentIndex()))
        self.setEditText(self.itemText(self.currentIndex()))
        self._show_start()


def number(name: str, low: int, high: int, changed: Changed, prefix: str = "") -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high, prefix=prefix)
    box.setAccessibleName(name)
    box.setToolTip(tip(name))
    box.setKeyboardTracking(False)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.valueChanged.connect(lambda: changed())
    return box


def switch(text: str, on: bool, changed: Changed) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(on)
    box.toggled.connect(lambda: changed())
    return box


def field(title: str, first: QWidget, *beside: QWidget) -> QWidget:
    """A caption over a row of controls, which can be shown and hidden together."""
    controls = row(first, *beside, gap=4)
    controls.setStretch(0, 1)
    whole = QWidget()
    whole.setLayout(column(caption(title), controls, gap=2))
    return whole
