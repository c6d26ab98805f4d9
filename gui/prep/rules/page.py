"""The House rules page of Prep. It edits the rules in force at the table."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from ....core.campaign.rule_change import Effect, effects, numbers_now
from ....core.describe.handbook import PRESET_SENTENCES, PRESET_TITLES, SETTINGS, choice_in
from ....core.model import Rules
from ....core.play.fight.state import Fight
from ...app.session import Session
from ...widgets import files
from ...widgets.basics import GAP, Label, button, caption, column, panel, row, scrolling
from ...widgets.view import View
from .choices import Choices
from .effects import EffectsPanel
from .force import put_in_force
from .setting import SettingRow
from .tables import TablesView
lazy from ....core.formats.encounter.rule_file import read_rule_file, write_rule_file

_PRESETS = list(PRESET_TITLES)
_NO_CHANGE = "Nobody's armor, movement, initiative or weapons change."
_OWN_MIX = (
    "Your own mix of settings. A preset resets the rules of combat, and leaves your tables as they are."
)


class HouseRulesPage(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seen: tuple[object, Fight] | None = None
        """Which fight was last drawn, and as it then was."""
        self._last_change: list[Effect] | None = None
        self.presets = Choices("Preset", list(PRESET_TITLES.values()), len(_PRESETS))
        self._preset_sentence, self.scope = Label(role="muted"), Label(role="accent", wrap=True)
        sharing = (
            button("Load rules…", self.load_file, "quiet", "folder-open"),
            button("Save rules…", self.save_file, "quiet", "floppy-disk"),
        )
        self.settings = {name: SettingRow(name) for name in SETTINGS}
        self.tables, self.effects = TablesView(session), EffectsPanel()
        self.tabs = self._topics()
        top = row(caption("Preset"), self.presets, None, *sharing)
        heading = panel(column(top, self._preset_sentence, self.scope, gap=6, margin=12))
        layout = column(heading, row(panel(column(self.tabs, margin=10)), self.effects))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._connect()

    @property
    def rules(self) -> Rules:
        return self.session.fight.rules

    def redraw(self) -> None:
        fight, preset = self.session.fight, self.rules.preset
        self.presets.show_choice(_PRESETS.index(preset) if preset else None)
        self._preset_sentence.setText(PRESET_SENTENCES[preset] if preset else _OWN_MIX)
        self.scope.setVisible(self.session.campaign.from_file)
        self.scope.setText(
            f"“{fight.name[:60]}” came from a file, and these are its own rules. The campaign's stay as they are."
        )
        party = [c.creature for c in self.session.campaign.seated]
        for setting in self.settings.values():
            setting.show_rules(self.rules, party)
        self._note_change(fight)
        self._tell()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._seen = self._last_change = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._seen is None:
            self._note_change(self.session.fight)
            self._tell()

    def save_file(self) -> None:
        if path := files.file_to_save(self, "Save the house rules", "House rules", ".toml"):
            with self.session.attempting():
                files.write_file(path, write_rule_file(self.rules))
                self.session.say(f"The house rules are saved in {path.name}.")

    def load_file(self, path: Path | None = None) -> None:
        if path := path or files.file_to_open(self, "Load house rules", "House rules (*.toml)"):
            with self.session.attempting():
                rules = read_rule_file(path)
                if rules == self.rules:
                    self.session.say(f"The rules of {path.name} are already in force.")
                put_in_force(self.session, f"Load the rules of {path.name}", rules)

    def _topics(self) -> QTabWidget:
        tabs = QTabWidget()
        tabs.tabBar().setAccessibleName("Topics of the house rules")
        for topic in dict.fromkeys(guide.topic for guide in SETTINGS.values()):
            page = QWidget()
            rows = (each for each in self.settings.values() if each.guide.topic == topic)
            page.setLayout(column(*rows, None, gap=6))
            area = scrolling(page)
            area.setViewportMargins(0, GAP, 0, 0)
            tabs.addTab(area, topic)
        self.tables.setContentsMargins(0, GAP, 0, 0)
        tabs.addTab(self.tables, "Tables")
        return tabs

    def _connect(self) -> None:
        self.presets.picked.connect(self._pick_preset)
        self.presets.pointed.connect(self._foresee_preset)
        self.presets.left.connect(self._tell)
        for name, setting in self.settings.items():
            setting.choices.picked.connect(partial(self._pick_setting, name))
            setting.choices.pointed.connect(partial(self._foresee_setting, name))
            setting.choices.left.connect(self._tell)

    def _pick_preset(self, at: int) -> None:
        put_in_force(
            self.session,
            f"Preset: {PRESET_TITLES[_PRESETS[at]]}",
            self.rules.with_preset(_PRESETS[at]),
        )

    def _pick_setting(self, name: str, at: int) -> None:
        choice = SETTINGS[name].choices[at]
        put_in_force(
            self.session,
            f"{SETTINGS[name].title}: {choice.title}",
            self.rules.with_setting(name, choice.value),
        )

    def _foresee_preset(self, at: int) -> None:
        name = _PRESETS[at]
        self._foresee(PRESET_TITLES[name], PRESET_SENTENCES[name], self.rules.with_preset(name))

    def _foresee_setting(self, name: str, at: int) -> None:
        rules = self.rules.with_setting(name, SETTINGS[name].choices[at].value)
        _, title, sentence = choice_in(rules, name)
        self._foresee(title, sentence, rules)

    def _foresee(self, title: str, meaning: str, rules: Rules) -> None:
        if rules != self.rules:
            foreseen = effects(self.session.fight, self.session.campaign.fight_under(rules))
            self.effects.tell(f"If you pick “{title}”", meaning, foreseen, _NO_CHANGE)

    def _note_change(self, fight: Fight) -> None:
        """Seen from the outside, so that an undo or an edited table is told like any other change."""
        which = self.session.campaign, self.session.campaign.fight_id
        if self._seen is None or self._seen[0] != which:
            self._last_change = None
        elif (before := self._seen[1]) is not fight:
            self._last_change = effects(before, fight) if before.rules != fight.rules else None
        self._seen = which, fight

    def _tell(self) -> None:
        if self._last_change is None:
            self.effects.tell(
                "At the table now", "", numbers_now(self.session.fight), "Nobody is at the table."
            )
        else:
            self.effects.tell("What that changed", "", self._last_change, _NO_CHANGE)
