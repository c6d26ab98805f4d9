"""The widgets that a form is made of. Each shows one value and enters another when the DM is done with it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from ...core.formats.typed.figures import Notation
from ...core.model import Power, Rules
from ..widgets.basics import Label
from ..widgets.icons import icon
from ..widgets.theme import theme


class Context(NamedTuple):
    rules: Rules
    spells: tuple[Power, ...] = ()
    """The campaign's own."""


Enter = Callable[[Callable[[], Any]], bool]
"""Takes the way to read the new value, so that the form can name a refusal, and says whether it was taken."""
UNCHANGED = object()
"""Read from a field that says what it said before, so that a rounded figure is not stored over the exact one."""
Options = Mapping[Any, str]


def set_state(widget: QWidget, state: str) -> None:
    """For the style sheet."""
    if (widget.property("state") or "") != state:
        widget.setProperty("state", state)
        widget.style().polish(widget)


def leave_drops_to_the_window(field: QWidget) -> None:
    """A field would take a file dropped on it for its address, as text, and nothing would be imported."""
    field.setAcceptDrops(False)


class Control:
    """Mixed into a widget."""

    labelled = True
    """It wants its label over it."""
    enter: Enter

    @property
    def widget(self) -> QWidget:
        assert isinstance(self, QWidget)
        return self

    def display(self, value: Any, derived: Any, context: Context) -> None:
        """`derived` is what holds while the value is None."""

    def flush(self) -> bool:
        """Enter what is still being typed, and say whether it was taken."""
        return True

    def forget(self) -> None:
        """Drop what is still being typed."""


class LineInput(QLineEdit, Control):
    def __init__(self, notation: Notation) -> None:
        super().__init__()
        leave_drops_to_the_window(self)
        self._notation, self._shown = notation, ""
        self._reset = self.addAction(icon("x", "muted"), QLineEdit.ActionPosition.TrailingPosition)
        self._reset.setText("Back to the derived figure")
        self._reset.setVisible(False)
        self._reset.triggered.connect(lambda: self._put_back(""))
        self.editingFinished.connect(self.flush)

    def display(self, value: Any, derived: Any, context: Context) -> None:
        self._shown = self._notation.write(value)
        self._reset.setVisible(derived is not None and value is not None)
        self.setPlaceholderText(derived if isinstance(derived, str) else self._written(derived))
        if not self.isModified() and self.text() != self._shown:
            self.setText(self._shown)
            self.setCursorPosition(len(self._shown) if self.hasFocus() else 0)

    def flush(self) -> bool:
        if not self.isModified():
            return True
        text = self.text().strip()
        self.setModified(False)
        return self.enter(lambda: UNCHANGED if text == self._shown else self._notation.read(text))

    def forget(self) -> None:
        self.setModified(False)

    def event(self, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and is_for_the_window(event, self.isModified()):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self._put_back(self._shown)
        else:
            super().keyPressEvent(event)

    def _written(self, derived: Any) -> str:
        return "" if derived is None else self._notation.write(derived)

    def _put_back(self, text: str) -> None:
        self.setText(text)
        self.setModified(True)
        self.flush()


def is_for_the_window(event: QEvent, typing: bool) -> bool:
    """Once what was typed is stored, undo and redo are the campaign's and not the field's."""
    if not isinstance(event, QKeyEvent):
        return False
    keys = QKeySequence.StandardKey
    # On Linux a field would take Ctrl+E, which exports, for the End key.
    exports = event.key() == Qt.Key.Key_E and event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return exports or (not typing and (event.matches(keys.Undo) or event.matches(keys.Redo)))


class Notes(QPlainTextEdit, Control):
    def __init__(self) -> None:
        super().__init__()
        leave_drops_to_the_window(self)
        self.setTabChangesFocus(True)
        self._shown = ""

    def display(self, value: str, derived: Any, context: Context) -> None:
        self.setFixedHeight(theme.px(76))
        self.show_text(value)

    def show_text(self, value: str) -> None:
        if not self.document().isModified() and value != self._shown:
            self.setPlainText(value)
            self._shown = value

    def flush(self) -> bool:
        if not self.document().isModified():
            return True
        self.document().setModified(False)
        self._shown = self.toPlainText()
        return self.enter(self.toPlainText)

    def forget(self) -> None:
        if self.document().isModified():
            self.setPlainText(self._shown)

    def event(self, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and is_for_the_window(
            event, self.document().isModified()
        ):
            return False
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent, /) -> None:
        super().focusOutEvent(event)
        self.flush()


class DropDown(QComboBox, Control):
    def __init__(self, options: Options | Callable[[Context], Options]) -> None:
        super().__init__()
        self._options = options
        self._listed: list[tuple[Any, str]] = []
        self.setMaxVisibleItems(16)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(self._choose)

    def display(self, value: Any, derived: Any, context: Context) -> None:
        options = dict(self._options(context) if callable(self._options) else self._options)
        options.setdefault(value, str(getattr(value, "name", value)))
        if derived is not None:
            options[None] = f"{derived} (derived)"
        if self._listed != list(options.items()):
            self._listed = list(options.items())
            self.clear()
            self.addItems(list(options.values()))
        self.setCurrentIndex(list(options).index(value))

    def wheelEvent(self, event: QWheelEvent, /) -> None:
        """Scrolling down a form must not change it."""
        event.ignore()

    def _choose(self, index: int) -> None:
        value = self._listed[index][0]
        self.enter(lambda: value)


class Tick(QCheckBox, Control):
    labelled = False

    def __init__(self) -> None:
        super().__init__()
        self.clicked.connect(lambda: self.enter(self.isChecked))

    def display(self, value: Any, derived: Any, context: Context) -> None:
        self.setText(self.accessibleName())
        self.setMinimumHeight(theme.px(28))
        self.setChecked(bool(value))


class Press(QPushButton, Control):
    """Its field's `put` is what it does."""

    labelled = False

    def __init__(self, glyph: str) -> None:
        super().__init__()
        self.setIcon(icon(glyph))
        self.setAutoDefault(False)
        self.clicked.connect(lambda: self.enter(lambda: None))

    def display(self, value: Any, derived: Any, context: Context) -> None:
        self.setText(self.accessibleName())


class Reading(Label, Control):
    """Words that follow from the other fields."""

    labelled = False

    def __init__(self) -> None:
        super().__init__(role="muted", wrap=True)

    def display(self, value: str, derived: Any, context: Context) -> None:
        self.setText(value)
