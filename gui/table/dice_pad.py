"""The box that shows the dice being typed, and the pad that it opens for the mouse."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from ...core.dice import Dice
from ..widgets.basics import GAP, Label, button, column, tip
from ..widgets.painter import CENTER, Painter, signed, width_of
from ..widgets.theme import theme

_MOST_FACES = 40
_ACROSS = 10
_BONUSES = (-4, -3, -2, -1, 1, 2, 3, 4)
ENTER, RUB_OUT = "Enter", "⌫"
_KEYPAD = (*"1234567890", "+", "-", RUB_OUT, ENTER)


class DiceBox(QAbstractButton):
    """It never has the keyboard, so that letters stay shortcuts."""

    def __init__(self) -> None:
        super().__init__()
        self.typed = self.placeholder = ""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip("Type the number, or a sum such as 12+2. Or click here and pick it."))

    def show_text(self, typed: str, placeholder: str) -> None:
        before, self.typed, self.placeholder = self.sizeHint(), typed, placeholder
        self.setAccessibleName(f"Type the {placeholder}")
        self.setAccessibleDescription(typed)
        if self.sizeHint() != before:
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(max(theme.px(76), width_of(self.typed, "heading", True) + 20), theme.px(36))

    def paintEvent(self, event: QPaintEvent, /) -> None:
        colors, box = theme.colors, self.rect()
        with Painter(self) as painter:
            painter.block(box, colors.field, 7)
            painter.outline(box, colors.accent_text, 7)
            color = colors.text if self.typed else colors.muted
            painter.words(box, self.typed or self.placeholder, color, "heading", bool(self.typed), CENTER)
            if self.typed:
                caret = box.center().x() + width_of(self.typed, "heading", True) // 2 + 3
                painter.fillRect(QRect(caret, box.height() // 4, 1, box.height() // 2), colors.accent_text)


class DicePad(QFrame):
    """A button for each total that the dice can show, or a keypad where those are too many or unknown."""

    def __init__(
        self, box: QWidget, dice: Dice | None, enter: Callable[[str], object], press: Callable[[str], object]
    ) -> None:
        """`enter` takes a whole answer, and `press` one key of the keypad."""
        super().__init__(box, Qt.WindowType.Popup)
        self.buttons: dict[str, QPushButton] = {}
        self._box, self._enter, self._bonus = box, enter, 0
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "toast")
        self.setAccessibleName("Dice pad")
        self.setLayout(layout := column(gap=4, margin=8))
        if dice is None or dice.highest - dice.lowest >= _MOST_FACES:
            layout.addLayout(self._grid([(key, partial(press, key)) for key in _KEYPAD], 7))
        else:
            self._add_faces(dice, layout)

    def open(self) -> None:
        """Above the box, which leaves the question in view."""
        size = self.sizeHint()
        corner = self._box.mapToGlobal(QPoint(self._box.width() - size.width(), -size.height() - 10))
        self.move(max(corner.x(), self._box.window().geometry().left() + GAP), corner.y())
        self.show()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        """Whoever goes back to the keys is typing at the table."""
        self.close()
        if event.key() != Qt.Key.Key_Escape:
            again = QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            QApplication.sendEvent(self._box, again)

    def _add_faces(self, dice: Dice, layout: QBoxLayout) -> None:
        if dice == Dice(1, 20):
            layout.addWidget(Label("A bonus on this roll", "small"))
            layout.addLayout(
                self._grid([(signed(n), partial(self._choose_bonus, n)) for n in _BONUSES], _ACROSS)
            )
            layout.addWidget(Label("The die", "small"))
        totals = range(min(max(1, dice.lowest), dice.highest), dice.highest + 1)
        layout.addLayout(self._grid([(str(n), partial(self._choose, n)) for n in totals], _ACROSS))

    def _grid(self, keys: Sequence[tuple[str, Callable[[], object]]], across: int) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        for nth, (label, run) in enumerate(keys):
            self.buttons[label] = key = button(label, run, "face")
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setFixedSize(theme.px(46), theme.px(32))
            grid.addWidget(key, *divmod(nth, across))
        return grid

    def _choose_bonus(self, bonus: int) -> None:
        self._bonus = 0 if bonus == self._bonus else bonus
        for each in _BONUSES:
            self.buttons[signed(each)].setCheckable(True)
            self.buttons[signed(each)].setChecked(each == self._bonus)

    def _choose(self, total: int) -> None:
        self._enter(f"{total}{self._bonus:+}")
