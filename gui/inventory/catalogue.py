"""The item box: a list is typed, and what each entry means shows beside it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...core import limits
from ...core.describe.fights import sentence
from ...core.formats.typed.lists import Listed, Refused, read_items, remarks_on
from ...core.formats.typed.suggestions import completions
from ...core.library import equipment
from ...core.library.equipment import as_sold, with_table_armor
from ...core.library.lots import Lot
from ...core.model import Item, Rules
from ...core.rules import shop
from ..editors.controls import is_for_the_window, leave_drops_to_the_window
from ..widgets.basics import column, tip
from ..widgets.icons import icon
from ..widgets.keys import native
from ..widgets.theme import theme
from .dragging import DraggedItem, drag
from .rows import heft

Take = Callable[[list[Lot]], list[Refused] | None]
"""Gives back what it left out, or None if it took nothing and has said why."""
_ROWS = 6
_HELP = (
    "Several at once: sword, chain mail, 6 torches\nDice: 3d6x10 gp, or 2d6 sp each\n"
    "A valuable: jade idol 500 gp\nAnything else: grandmother's locket, anvil 500 cn"
)


class _Line(NamedTuple):
    meant: Lot | Refused
    is_choice: bool = True
    """One of the meanings of the entry being typed."""


class Catalogue(QWidget):
    remarked = Signal(str)
    place_wanted = Signal()

    def __init__(self, own_items: Callable[[], Iterable[Item]], take: Take, drops_down: bool = False) -> None:
        super().__init__()
        self.rules: Rules
        """Set by its owner, before it is shown."""
        self._own_items, self._take = own_items, take
        self.field = QLineEdit(placeholderText="Add: sword, 2d6 gp, iron key…", maxLength=limits.LINE)
        self.field.setAccessibleName("Add items")
        self.field.setToolTip(
            tip(_HELP if drops_down else native(f"{_HELP}\nShift+Enter asks where it goes."))
        )
        leave_drops_to_the_window(self.field)
        browse = self.field.addAction(
            icon("magnifying-glass", "muted"), QLineEdit.ActionPosition.LeadingPosition
        )
        browse.setText("Browse the catalogue")
        browse.triggered.connect(self._browse)
        self.field.textChanged.connect(self._search)
        self.field.installEventFilter(self)
        self.results = _Results()
        self.results.itemActivated.connect(lambda: self.enter())
        self.results.hide()
        # The treasure panel is narrow, and nobody pays or carries there.
        for nth in (1, 2):
            self.results.setColumnHidden(nth, drops_down)
        self.setLayout(
            column(*((self.field, self.results) if drops_down else (self.results, self.field)), gap=4)
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key = event.key()
        is_arrow, is_enter = (
            key in (Qt.Key.Key_Up, Qt.Key.Key_Down),
            key in (Qt.Key.Key_Return, Qt.Key.Key_Enter),
        )
        if event.type() == QEvent.Type.ShortcutOverride:
            if is_arrow:
                event.accept()
            return is_arrow or is_for_the_window(event, bool(self.field.text()))
        if event.type() != QEvent.Type.KeyPress:
            return False
        if is_arrow:
            self.results.keyPressEvent(event) if self.results.isVisible() else self._browse()
        elif is_enter and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.place_wanted.emit()
        elif is_enter:
            self.enter()
        elif key == Qt.Key.Key_Escape:
            self.put_away()
        return is_arrow or is_enter

    def put_away(self) -> None:
        self.field.clear()
        self._list([])

    def enter(self, take: Take | None = None) -> None:
        """What cannot be taken stays in the field, to be corrected."""
        lots, refused = self.meant()
        left = (take or self._take)(lots) if lots else []
        if left is None or not (lots or refused):
            return
        refused += left
        self.put_away()
        self.field.setText(", ".join(entry.text for entry in refused))
        if remarks := remarks_on(lots, refused, self._own()):
            self.remarked.emit(remarks)

    def meant(self) -> Listed:
        lines = self.results.lines
        chosen = [
            line.meant for nth, line in enumerate(lines) if not line.is_choice or nth == self.results.nth
        ]
        return Listed(
            [m for m in chosen if isinstance(m, Lot)], [m for m in chosen if isinstance(m, Refused)]
        )

    def _own(self) -> tuple[Item, ...]:
        return with_table_armor(self._own_items(), self.rules)

    def _browse(self) -> None:
        if self.results.isVisible():
            self.put_away()
        else:
            everything = sorted([*self._own(), *equipment()], key=lambda item: item.name)
            self._list([_Line(Lot(as_sold(item))) for item in everything])

    def _search(self, text: str) -> None:
        own = self._own()
        earlier, choices = completions(text, own)
        lots, refused = read_items(earlier, own)
        self._list([*(_Line(each, is_choice=False) for each in (*lots, *refused)), *map(_Line, choices)])

    def _list(self, lines: list[_Line]) -> None:
        results = self.results
        results.clear()
        results.lines = lines
        for line in lines:
            self._add_row(line)
        first = next((nth for nth, line in enumerate(lines) if line.is_choice), -1)
        results.setFixedHeight(min(len(lines), _ROWS) * results.sizeHintForRow(0) + 4 if lines else 0)
        results.setVisible(bool(lines))
        results.setCurrentIndex(results.model().index(first, 0))

    def _add_row(self, line: _Line) -> None:
        meant = line.meant
        row = QTreeWidgetItem(self.results, self._cells(meant))
        row.setToolTip(0, tip(meant.why if isinstance(meant, Refused) else meant.label))
        for nth in (1, 2):
            row.setTextAlignment(nth, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            row.setForeground(nth, theme.colors.bad if isinstance(meant, Refused) else theme.colors.muted)
        if not line.is_choice:
            row.setFlags(Qt.ItemFlag.NoItemFlags)
            row.setIcon(0, icon("x" if isinstance(meant, Refused) else "plus", "muted"))
            row.setForeground(0, theme.colors.text)
        if isinstance(meant, Refused):
            row.setForeground(0, theme.colors.bad)

    def _cells(self, meant: Lot | Refused) -> list[str]:
        if isinstance(meant, Refused):
            return [meant.text, "", "left out"]
        name = sentence(meant.label) if meant.is_fixed else meant.label
        if not meant.item or meant.dice:
            return [name, "", "rolled"]
        price = shop.price_of(meant.item, self.rules)
        return [
            name,
            "your own" if meant.is_unlisted else shop.money(price) if price else "",
            heft(meant.item, self.rules),
        ]


class _Results(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self.setAccessibleName("Catalogue")
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    @property
    def nth(self) -> int:
        return self.currentIndex().row()

    def startDrag(self, supportedActions: Qt.DropAction, /) -> None:
        meant = self.lines[self.nth].meant if self.nth >= 0 else None
        if isinstance(meant, Lot) and meant.item and meant.is_fixed:
            drag(self, DraggedItem(meant.item, None))
