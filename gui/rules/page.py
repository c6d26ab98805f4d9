"""The House rules page of Prep."""

from functools import partial

from ...core.rules.guide import PRESET_TITLES, setting_lines
from ..session import Session
from ..widgets.basics import Label, button, column, panel, row
from ..widgets.view import View


class HouseRulesPage(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lines = Label(wrap=True)
        presets = (button(title, partial(self._pick, name)) for name, title in PRESET_TITLES.items())
        self.setLayout(column(panel(column(row(*presets, None), self._lines, None, margin=12))))

    def redraw(self) -> None:
        self._lines.setText("\n".join(": ".join(line) for line in setting_lines(self.session.fight.rules)))

    def _pick(self, preset: str) -> None:
        with self.session.editing(f"Use the {PRESET_TITLES[preset]} rules") as edit:
            edit.set_rules(self.session.fight.rules.with_preset(preset))
