"""The tactics of a simulation, to adjust and in words."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QWidget

from ...core import limits
from ...core.analysis.simulation.playbook import Targets
from ...core.analysis.simulation.run import Playbook
from ...core.model import Rules
from ..widgets.basics import Label, column
from .fields import Picker, field, number, switch

_TARGETS: dict[Targets, str] = {
    "random": "Attack anyone",
    "spread": "Spread attacks along the line",
    "weakest": "Attack the weakest",
    "casters": "Attack casters first",
}


class TacticsBox(QWidget):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        usual = Playbook()
        self.targets = Picker[Targets]("Targets", changed, _TARGETS)
        self.spells = switch("Use magic", usual.spells, changed)
        self.morale = switch("Check morale", usual.morale, changed)
        self.surprise = switch("Roll surprise", usual.surprise, changed)
        self.retreat = switch("Party may retreat", usual.retreat, changed)
        self.area = number(
            "The most that an area spell catches", 1, limits.COMBATANTS, changed, "Area spells catch "
        )
        with QSignalBlocker(self.area):
            self.area.setValue(usual.area)
        self.stated = Label(role="small", wrap=True)
        switches = QGridLayout()
        switches.setSpacing(4)
        for nth, box in enumerate((self.spells, self.morale, self.surprise, self.retreat)):
            switches.addWidget(box, *divmod(nth, 2))
        self.setLayout(column(field("Tactics", self.targets), switches, self.area, self.stated, gap=6))

    def playbook_under(self, rules: Rules, has_line: bool) -> Playbook:
        """It is also put into words. Morale cannot be switched on where the house rules have none."""
        self.morale.setEnabled(rules.morale)
        self.area.setVisible(not has_line)
        self.area.setEnabled(self.spells.isChecked())
        playbook = Playbook(
            self.targets.chosen or "random",
            self.spells.isChecked(),
            self.morale.isChecked() and rules.morale,
            self.surprise.isChecked(),
            self.retreat.isChecked(),
            self.area.value(),
        )
        self.stated.setText(" ".join(playbook.describe()))
        return playbook
