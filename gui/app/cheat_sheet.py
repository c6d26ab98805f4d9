"""Every key and every table command, on `?`."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QTabWidget, QWidget

from ...core.commands.verbs import VERBS
from ..widgets.basics import Label, caption, column, panel, row, scrolling

Pairs = Sequence[tuple[str, str]]
_COLUMNS = (("Fight", "Choosing"), ("Combatant",), ("Edit", "View", "File", "Help"))


class CheatSheet(QDialog):
    def __init__(self, window: QWidget, keys: Mapping[str, Pairs]) -> None:
        super().__init__(window)
        self.setWindowTitle("Keys and commands")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        commands = [(verb.usage, verb.does) for verb in VERBS.values()] + [("undo, redo", "One command")]
        tabs = QTabWidget()
        tabs.tabBar().setAccessibleName("Pages")
        tabs.addTab(_page([{name: keys[name] for name in names} for names in _COLUMNS]), "Keys")
        tabs.addTab(_page([{"After / in the command bar": commands}]), "Commands")
        self.setLayout(column(panel(column(tabs, margin=10)), margin=8))
        self.resize(window.width() * 4 // 5, window.height() - 40)


def _page(columns: Sequence[Mapping[str, Pairs]]) -> QWidget:
    page = QWidget()
    page.setLayout(row(*(column(_grid(sections), None) for sections in columns), gap=24, margin=10))
    area = scrolling(page)
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setAccessibleName("List")
    return area


def _grid(sections: Mapping[str, Pairs]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    grid.setHorizontalSpacing(14)
    grid.setColumnStretch(1, 1)
    for name, pairs in sections.items():
        heading = caption(name)
        heading.setContentsMargins(0, 8, 0, 0)
        grid.addWidget(heading, grid.rowCount(), 0, 1, 2)
        for key, does in pairs:
            line = grid.rowCount()
            grid.addWidget(Label(key, "strong"), line, 0)
            grid.addWidget(Label(does.rstrip("…"), "muted"), line, 1)
    return grid
