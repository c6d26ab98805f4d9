"""The row of questions across the top of Odds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from ..widgets.basics import button, caption, row
from ..widgets.painter import width_of
from ..widgets.theme import theme

SIMULATED = {
    "outcome": ("How will it go?", "Outcome"),
    "sweep": ("How many foes?", "Foes"),
    "rules": ("Which house rules?", "Rules"),
}
EXACT = {
    "wear": ("What should I wear?", "Wear"),
    "treasure": ("How much can I carry?", "Carry"),
    "wield": ("What should I wield?", "Wield"),
    "walk": ("The walk home", "Walk"),
    "systems": ("Armor systems", "Systems"),
}
"""Each question, and a word for it where there is no room."""
_TITLES = SIMULATED | EXACT
_TRIMMINGS = 420
"""Pixels for the captions, and the padding of the tabs."""


class QuestionBar(QWidget):
    def __init__(self, ask: Callable[[str], object]) -> None:
        super().__init__()
        self.tabs = {name: button(title, partial(ask, name), "tab") for name, (title, _) in _TITLES.items()}
        group = QButtonGroup(self)
        for tab in self.tabs.values():
            tab.setCheckable(True)
            tab.setAccessibleName(tab.text())
            group.addButton(tab)
        simulated, exact = ([self.tabs[name] for name in names] for names in (SIMULATED, EXACT))
        self.setLayout(
            row(12, caption("Simulated"), 8, *simulated, 24, caption("Exact"), 8, *exact, None, gap=2)
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        wanted = theme.px(_TRIMMINGS) + sum(width_of(title, bold=True) for title, _ in _TITLES.values())
        for name, tab in self.tabs.items():
            tab.setText(_TITLES[name][wanted > self.width()])
