"""The control for a list of things that each have a form: attacks, effects, traits."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QTabBar, QWidget

from ..widgets.basics import button, choice, column, drop_down, literal, passing_menu, row
from .controls import Context, Control
from .fields import COLUMNS, FormField, Section, only_when
from .form import Form

_MOST = 20


class Tabbed[T](QFrame, Control):
    """A tab for each, over the form of the chosen one."""

    labelled = False

    def __init__(
        self,
        noun: str,
        sections: Iterable[Section],
        title: Callable[[T], str],
        blanks: tuple[T, ...],
        submenu: Callable[[T], str] = lambda _: "",
    ) -> None:
        """`blanks` are what can be added. Several are offered in a menu."""
        super().__init__()
        self._sections, self._title, self._blanks = sections, title, blanks
        self._submenu = submenu
        self._values: tuple[T, ...] = ()
        self._context: Context
        self._at = 0
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(f"{noun.capitalize()}s")
        self.tabs.setExpanding(False)
        self.tabs.currentChanged.connect(self._turn_to)
        self.add = button(f"Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}", self._offer, "quiet", "plus")
        self.remove = button("", self._remove, "quiet", "trash", f"Remove this {noun}")
        heading = row(self.tabs, self.add, self.remove, gap=2)
        heading.setStretchFactor(self.tabs, 1)
        heading.setAlignment(self.add, Qt.AlignmentFlag.AlignLeft)
        self._column = column(heading, margin=8)
        self.setLayout(self._column)
        self.setProperty("role", "card")

    @cached_property
    def form(self) -> Form[T]:
        """Built when it is first wanted: lists lie within lists, and most stay empty."""
        form = Form[T](self._sections, lambda value, _: self._put(self._at, value))
        self._column.addWidget(form)
        # Qt would put its fields last in the window's Tab order.
        previous: QWidget = self.remove
        for widget in form.findChildren(QWidget):
            if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and widget.window() is self.window():
                self.setTabOrder(previous, widget)
                previous = widget
        return form

    def display(self, value: tuple[T, ...], derived: Any, context: Context) -> None:
        if value or self._values:
            self.form.setVisible(bool(value))
        self._values, self._context = value, context
        self._at = max(0, min(self._at, len(value) - 1))
        self.tabs.blockSignals(True)
        while self.tabs.count() > len(value):
            self.tabs.removeTab(self.tabs.count() - 1)
        for at, each in enumerate(value):
            if at == self.tabs.count():
                self.tabs.addTab("")
            self.tabs.setTabText(at, self._title(each))
        self.tabs.setCurrentIndex(self._at)
        self.tabs.blockSignals(False)
        self.add.setEnabled(len(value) < _MOST)
        self.tabs.setVisible(bool(value))
        self.remove.setVisible(bool(value))
        if value:
            self.form.display(value[self._at], context, self._at)

    def flush(self) -> bool:
        return not self._values or self.form.flush()

    def forget(self) -> None:
        if self._values:
            self.form.forget()
        self._at = 0

    def _put(self, at: int, *values: T) -> None:
        changed = (*self._values[:at], *values, *self._values[at + 1 :])
        self.enter(lambda: changed)

    def _turn_to(self, at: int) -> None:
        self.flush()
        self._at = at
        self.display(self._values, None, self._context)

    def _offer(self) -> None:
        if len(self._blanks) == 1:
            self._add(self._blanks[0])
            return
        menu = passing_menu(self)
        menus = {"": menu}
        for blank in self._blanks:
            if (under := self._submenu(blank)) not in menus:
                menus[under] = menu.addMenu(under)
            choice(menus[under], self._title(blank), partial(self._add, blank))
        drop_down(menu, self.add)

    def _add(self, blank: T) -> None:
        self.flush()
        self._at = len(self._values)
        self._put(self._at, blank)
        if self._values:
            self.form.focus_on()

    def _remove(self) -> None:
        self.form.forget()
        self._put(self._at)


class Variant(NamedTuple):
    """One sort of effect or of trait."""

    title: str
    blank: Any
    """What a new one starts as."""
    fields: tuple[FormField, ...] = ()
    more: tuple[FormField, ...] = ()
    """Those that are folded away."""
    submenu: str = ""


def variants(
    noun: str, path: str, key: str, table: Iterable[Variant], common: tuple[FormField, ...] = ()
) -> FormField:
    """A list in which each shows only the fields of its sort. The attribute `key` tells the sorts apart."""
    sorts = {getattr(variant.blank, key): variant for variant in table}

    def of_sort(sort: str, fields: tuple[FormField, ...]) -> tuple[FormField, ...]:
        return only_when(lambda each, _: getattr(each, key) == sort, fields)

    def control() -> Tabbed[Any]:
        fields = tuple(field for sort, variant in sorts.items() for field in of_sort(sort, variant.fields))
        more = tuple(field for sort, variant in sorts.items() for field in of_sort(sort, variant.more))
        blanks = tuple(variant.blank for variant in sorts.values())
        return Tabbed(
            noun,
            [Section("", fields), Section(f"More about this {noun}", (*more, *common), folded=True)],
            lambda each: literal(sorts[getattr(each, key)].title),
            blanks,
            lambda each: sorts[getattr(each, key)].submenu,
        )

    return FormField(f"{noun.capitalize()}s", path, control, COLUMNS)
