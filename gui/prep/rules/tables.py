"""The tables behind the rules: a list of them, and the chosen one to edit or reset."""

from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QListWidget

from ....core.describe.grids import grid_of, is_edited, with_figure, with_standard
from ....core.describe.handbook import OURS, TABLE_SENTENCES, why_idle
from ....core.model import standard_tables
from ....core.model.tables.places import TABLE_TITLES, place_name
from ....core.model.tables.rows import RATE_TABLES, is_added, with_row, without_row
from ....core.model.tables.shapes import TablePath
from ...app.session import Session
from ...widgets.basics import Label, button, column, row
from ...widgets.theme import theme
from ...widgets.view import View
from .figures import FigureGrid
from .force import put_in_force

_NEW_ROWS = {"armor": "Another armor, such as scale mail"} | dict.fromkeys(
    RATE_TABLES, "Another movement rate, such as 45"
)


class TablesView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.names = QListWidget()
        self.names.setAccessibleName("Rule tables")
        self.names.addItems(list(TABLE_TITLES.values()))
        self.names.setCurrentRow(0)
        self.names.currentRowChanged.connect(self.redraw)
        self.grid = FigureGrid()
        self.grid.typed.connect(self._set_figure)
        self._title, self._sentence = Label(role="heading"), Label(role="muted", wrap=True)
        self.idle = Label(role="accent")
        self.reset = button("Reset this table", self._reset, "quiet", "arrow-counter-clockwise")
        self.reset_all = button("Reset all tables", self._reset_all, "quiet", "arrow-counter-clockwise")
        self.new_row = QLineEdit(maxLength=40)
        self.new_row.returnPressed.connect(self._add_row)
        self.add_row = button("Add the row", self._add_row, "", "plus")
        self.remove_row = button("Remove the chosen row", self._remove_row, "quiet", "trash")
        self.grid.selectionModel().currentChanged.connect(self._offer_removal)
        key = f"{OURS} TenCount's own figure, where the house rules give none. Pick a figure and type to change it."
        table = column(
            row(self._title, self.idle, None, self.reset),
            self._sentence,
            self.grid,
            row(self.new_row, self.add_row, self.remove_row),
            Label(key, "small"),
            gap=6,
        )
        layout = row(column(self.names, self.reset_all), table, gap=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setTabOrder(self.names, self.grid)
        for before, after in pairwise((self.grid, self.new_row, self.add_row, self.remove_row, self.reset)):
            self.setTabOrder(before, after)
        self.setTabOrder(self.reset, self.reset_all)
        theme.changed.connect(self.redraw)

    @property
    def table(self) -> str:
        return list(TABLE_TITLES)[max(0, self.names.currentRow())]

    def show_table(self, table: str) -> None:
        self.names.setCurrentRow(list(TABLE_TITLES).index(table))

    def redraw(self) -> None:
        rules, table = self.session.fight.rules, self.table
        self.names.setFixedWidth(theme.px(184))
        for at, (name, title) in enumerate(TABLE_TITLES.items()):
            self.names.item(at).setText(title + (" · edited" if is_edited(rules.tables, name) else ""))
            self.names.item(at).setSizeHint(QSize(0, theme.px(30)))
        self._title.setText(TABLE_TITLES[table])
        self._sentence.setText(TABLE_SENTENCES[table])
        self.idle.setText(why_idle(rules, table))
        self.grid.setAccessibleName(TABLE_TITLES[table])
        self.grid.show_grid(grid_of(rules.tables, table))
        self.reset.setEnabled(is_edited(rules.tables, table))
        self.reset_all.setEnabled(rules.tables != standard_tables())
        self.new_row.setPlaceholderText(_NEW_ROWS.get(table, ""))
        self.new_row.setAccessibleName(_NEW_ROWS.get(table, "New row"))
        for control in (self.new_row, self.add_row, self.remove_row):
            control.setVisible(table in _NEW_ROWS)
        self._offer_removal()

    def _offer_removal(self) -> None:
        self.remove_row.setEnabled(
            is_added(self.session.fight.rules.tables, self.table, self.grid.currentIndex().row())
        )

    def _add_row(self) -> None:
        rules, typed = self.session.fight.rules, self.new_row.text()
        with self.session.attempting():
            tables, at = with_row(rules.tables, self.table, typed)
            put_in_force(
                self.session, f"{TABLE_TITLES[self.table]}: add {typed}", replace(rules, tables=tables)
            )
            self.new_row.clear()
            self.grid.setCurrentIndex(self.grid.model().index(at, 0))
            self.grid.setFocus()

    def _remove_row(self) -> None:
        rules = self.session.fight.rules
        with self.session.attempting():
            tables = without_row(rules.tables, self.table, self.grid.currentIndex().row())
            put_in_force(
                self.session, f"{TABLE_TITLES[self.table]}: remove a row", replace(rules, tables=tables)
            )

    def _set_figure(self, path: TablePath, typed: str) -> None:
        rules = self.session.fight.rules
        with self.session.attempting():
            changed = with_figure(rules, path, typed)
            put_in_force(self.session, f"Change {place_name(rules.tables, path)}", changed)

    def _reset(self) -> None:
        with self.session.attempting():
            put_in_force(
                self.session,
                f"Reset {TABLE_TITLES[self.table]}",
                with_standard(self.session.fight.rules, self.table),
            )

    def _reset_all(self) -> None:
        put_in_force(
            self.session, "Reset all rule tables", replace(self.session.fight.rules, tables=standard_tables())
        )
