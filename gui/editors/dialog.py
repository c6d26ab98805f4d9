"""A form in a dialog of its own, for the table. Nothing is changed until Done."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from ..widgets.basics import button, column, panel, row, scrolling
from ..widgets.theme import theme
from .controls import Context
from .fields import Section
from .form import Form


class FormDialog[T](QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        sections: Iterable[Section],
        value: T,
        context: Context,
        done: Callable[[T], None],
        settle: Callable[[T, T], T] = lambda _, after: after,
    ) -> None:
        """`settle` gets the value before and after each change, and may amend or refuse it."""
        super().__init__(parent)
        self._original, self._done = value, done
        self.form: Form[T] = Form(
            sections, lambda new, _: self.form.display(settle(self.form.value, new), context)
        )
        self.form.display(value, context)
        self.form.setContentsMargins(14, 12, 14, 12)
        finish = button("Done", self.accept, "primary")
        finish.setDefault(True)
        buttons = row(None, button("Cancel", self.reject), finish)
        self.setLayout(column(panel(column(scrolling(self.form))), buttons, margin=10))
        self.setWindowTitle(title[:80])
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        tallest = self.screen().availableGeometry().height() - 100
        self.resize(theme.px(660), min(self.form.sizeHint().height() + theme.px(90), tallest))

    def accept(self) -> None:
        if self.form.flush():
            super().accept()
            if self.form.value != self._original:
                self._done(self.form.value)
