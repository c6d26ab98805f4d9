"""A form built from a table of fields. Each field is stored as soon as the DM is done with it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from ...core.errors import Refusal
from ..widgets.basics import Label, button, caption, column, row, tip
from ..widgets.icons import icon
from .controls import UNCHANGED, Context, DropDown, LineInput, set_state
from .fields import COLUMNS, FormField, Section

_SOURCES = {
    "": "",
    "derived": "Derived, until you set it by hand.",
    "own": "Set by hand, in place of the derived figure.",
}


class Form[T](QWidget):
    """`store` gets the new value and the label of its field. It may refuse, as a field may."""

    def __init__(self, sections: Iterable[Section], store: Callable[[T, str], object]) -> None:
        super().__init__()
        self.value: T
        self._context: Context
        self._store = store
        self._key: object = None
        self._doubts: Mapping[str, str] = {}
        self._groups = [_Group(section) for section in sections]
        self.setLayout(column(*self._groups, None, gap=12))
        for group in self._groups:
            for cell in group.cells:
                cell.control.enter = partial(self._enter, cell)

    def display(self, value: T, context: Context, key: object = None, doubts: Mapping[str, str] = {}) -> None:
        """A new `key` means another thing, so what was half typed for the last is dropped."""
        if key != self._key:
            self.forget()
        self.value, self._context, self._key, self._doubts = value, context, key, doubts
        for group in self._groups:
            group.display(value, context, doubts)

    def flush(self) -> bool:
        """Store what is still being typed, and say whether all of it could be."""
        taken = [cell.control.flush() for cell in self._cells() if not cell.isHidden()]
        return all(taken)

    def forget(self) -> None:
        for cell in self._cells():
            cell.control.forget()
            cell.fault = ""

    def control(self, label: str) -> QWidget:
        return next(c.control.widget for c in self._cells() if c.field.label == label and not c.isHidden())

    def focus_on(self, label: str = "") -> None:
        """Without a label, on the first field, if any applies."""
        shown = (cell.control.widget for cell in self._cells() if not cell.isHidden())
        control = self.control(label) if label else next(shown, None)
        if control:
            control.setFocus()
        if isinstance(control, LineInput):
            control.selectAll()

    def showEvent(self, event: QShowEvent, /) -> None:
        # The window closes its campaign before it takes the focus away, so closing is watched for.
        self.window().installEventFilter(self)

    def hideEvent(self, event: QHideEvent, /) -> None:
        self.window().removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.Close:
            self.flush()
            self.forget()
        return False

    def _cells(self) -> list[_Cell]:
        return [cell for group in self._groups for cell in group.cells]

    def _enter(self, cell: _Cell, read: Callable[[], Any]) -> bool:
        cell.fault = ""
        try:
            entered = read()
            new = self.value if entered is UNCHANGED else cell.field.written(self.value, entered)
            if new != self.value:
                self._store(new, cell.field.label)
        except Refusal as refusal:
            cell.fault = f"{cell.field.label}: {refusal}"
        typed = cell.control.widget
        if cell.fault and isinstance(typed, LineInput):
            typed.setModified(True)  # So that it stays, to be corrected.
        self.display(self.value, self._context, self._key, self._doubts)
        return not cell.fault


class _Cell(QWidget):
    def __init__(self, field: FormField) -> None:
        super().__init__()
        self.field, self.control, self.fault = field, field.control(), ""
        widget = self.control.widget
        widget.setAccessibleName(field.label)
        self._label = Label(field.label, "small") if self.control.labelled else None
        # A line has its × inside it.
        self._reset = (
            button("", lambda: self.control.enter(lambda: None), "quiet", "x", "Back to the derived figure")
            if field.derived and isinstance(widget, DropDown)
            else None
        )
        body = row(widget, self._reset, gap=0) if self._reset else widget
        if isinstance(body, QHBoxLayout):
            body.setStretch(0, 1)
        self.setLayout(column(*([self._label] if self._label else []), body, gap=2))
        # Columns are equal, whatever stands in them.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def display(self, whole: Any, context: Context, doubts: Mapping[str, str]) -> None:
        field, widget = self.field, self.control.widget
        value, derived = field.read(whole), field.derived(whole, context.rules) if field.derived else None
        self.control.display(value, derived, context)
        doubt, own = doubts.get(field.path.partition(".")[0], ""), derived is not None and value is not None
        source = "own" if own else ("derived" if derived is not None else "")
        set_state(widget, "bad" if self.fault else "doubt" if doubt else source)
        told = [self.fault, doubt, field.hint, _SOURCES[source]]
        widget.setAccessibleDescription(" ".join(filter(None, told)))
        self.setToolTip(tip("\n".join(filter(None, told))))
        if self._reset:
            self._reset.setVisible(own)
        if self._label:
            self._label.setText(field.label + (" ?" if doubt else ""))


class _Group(QWidget):
    def __init__(self, section: Section) -> None:
        super().__init__()
        self.cells = [_Cell(field) for field in section.fields]
        self._placed: list[_Cell] | None = None
        self._faults = Label(role="warning", wrap=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        for at in range(COLUMNS):
            self._grid.setColumnStretch(at, 1)
            self._grid.setColumnMinimumWidth(at, 1)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._fold = button(section.title, self._toggle, "quiet", "caret-right") if section.folded else None
        if self._fold:
            self._fold.setAccessibleName(section.title)
        self._body, self._asked = QWidget(), False
        self._body.setLayout(self._grid)
        heading = [row(self._fold, None)] if self._fold else [caption(section.title)] if section.title else []
        self.setLayout(column(*heading, self._body, self._faults, gap=4))
        for cell in self.cells:
            cell.setParent(self._body)

    def display(self, whole: Any, context: Context, doubts: Mapping[str, str]) -> None:
        wanted = [cell for cell in self.cells if cell.field.applies(whole, context.rules)]
        if wanted != self._placed:
            self._place(wanted)
        for cell in wanted:
            cell.display(whole, context, doubts)
        if self._fold and not self._asked:
            self._open(any(cell.field.read(whole) for cell in wanted))
        self._faults.setText("\n".join(cell.fault for cell in wanted if cell.fault))
        self._faults.setVisible(bool(self._faults.text()))

    def _toggle(self) -> None:
        self._asked = True
        self._open(self._body.isHidden())

    def _open(self, wanted: bool) -> None:
        if self._fold:
            self._body.setVisible(wanted)
            self._fold.setIcon(icon("caret-down" if wanted else "caret-right"))

    def _place(self, wanted: list[_Cell]) -> None:
        self._placed, line, at = wanted, 0, 0
        for cell in self.cells:
            self._grid.removeWidget(cell)
            cell.setVisible(cell in wanted)
        for cell in wanted:
            if at + cell.field.span > COLUMNS:
                line, at = line + 1, 0
            self._grid.addWidget(cell, line, at, 1, cell.field.span, Qt.AlignmentFlag.AlignBottom)
            at += cell.field.span
        self.setHidden(not wanted)
