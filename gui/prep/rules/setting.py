"""One setting, with its choices, what the one in force means, and an example."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from ....core.analysis.rule_examples import example
from ....core.describe.handbook import SETTINGS, choice_in, why_idle
from ....core.model import Creature, Rules
from ...widgets.basics import Label, column, row
from ...widgets.theme import theme
from .choices import Choices

_MOST_ACROSS = 4


class SettingRow(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.guide = name, SETTINGS[name]
        titles = [choice.title for choice in self.guide.choices]
        self.title = Label(self.guide.title, "strong", wrap=True)
        self.title.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.title.setContentsMargins(0, 5, 0, 0)
        self.choices = Choices(self.guide.title, titles, 3 if len(titles) > _MOST_ACROSS else len(titles))
        self.sentence, self.example = Label(wrap=True), Label(role="muted", wrap=True)
        self.setProperty("role", "card")
        layout = row(self.title, column(self.choices, 2, self.sentence, self.example, gap=2), margin=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._fit()
        theme.changed.connect(self._fit)

    def show_rules(self, rules: Rules, party: Sequence[Creature]) -> None:
        idle, choice = why_idle(rules, self.name), choice_in(rules, self.name)
        self.choices.show_choice([each.value for each in self.guide.choices].index(choice.value))
        self.choices.setEnabled(not idle)
        self.sentence.setText(choice.sentence)
        self.sentence.setVisible(not idle)
        self.example.setText(idle or f"For example: {example(self.name, rules, party)}")
        for made in self.choices.buttons:
            made.setAccessibleDescription(idle or (choice.sentence if made.isChecked() else ""))

    def _fit(self) -> None:
        self.title.setFixedWidth(theme.px(170))
