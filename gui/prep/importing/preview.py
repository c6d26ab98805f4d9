"""The preview of an import. Nothing is stored until Import is pressed."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QPlainTextEdit, QWidget

from ....core.campaign.intake import new_level, take_in
from ....core.campaign.review import Candidate, accepted, candidates, in_level, take_into_encounter
from ....core.describe.encounters import contents, stat_line
from ....core.describe.fights import sentence
from ....core.describe.figures import brief, counted
from ....core.errors import Refusal
from ....core.formats.importing import Found, import_text
from ....core.model import Encounter, Item, Rules
from ....core.rules.load.schemes import coins, weight_of
from ...app.session import Session
from ...editors.controls import Context
from ...widgets.basics import Label, button, caption, column, panel, row
from ...widgets.keys import native
from ...widgets.theme import theme
from ...widgets.ticked_list import Row, TickedList
from ..library.cards import gold
from .corrections import Corrections

_PAUSE_MS = 250
_INVITATION = (
    "Paste stat blocks, a room key or character sheets, with the prose between. For example:\n\n"
    "3 Ash rats (AC 7, HD 1/2, hp 2, 3, 3, #AT 1 bite, D 1-3 + disease, MV 120' (40'), Save F1, ML 8)\n\n"
    "4. CRYPT: Two ghouls guard a coffer of 600 gp.\n\n"
    "Odo, Fighter 2. Str 15, Dex 12, Con 13, hp 11. Gear: chain mail, shield, sword\n\n"
    "Rows copied from a spreadsheet work too."
)


class ImportPreview(QDialog):
    rooms_added = Signal(int)
    """With the id of the first."""

    def __init__(
        self, session: Session, parent: QWidget, title: str, found: Found | None, encounter_id: int | None
    ) -> None:
        """Without `found`, it has a box to paste into. With an encounter, it offers to put monsters there."""
        super().__init__(parent)
        self._session, self._encounter_id = session, encounter_id or 0
        self.from_files = found
        self.candidates: list[Candidate] = []
        self._rows: list[Row] = []
        self._at = -1
        self._remembered: list[Candidate] = []
        """The last that were found: a slip that makes the text unreadable must not lose their corrections."""
        self.text = QPlainTextEdit(placeholderText=_INVITATION, tabChangesFocus=True)
        self.text.setAccessibleName("Text to import")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.read)
        self.text.textChanged.connect(self._pause.start)
        self.all = QCheckBox()
        self.all.clicked.connect(self._tick_all)
        self.list = TickedList("What was found")
        self.list.currentRowChanged.connect(self._choose)
        self.list.ticked.connect(self._tick)
        self.trouble = Label(role="muted", wrap=True)
        self.skipped = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.skipped.setAccessibleName("What was skipped, and why")
        self._skipped_caption = caption("Skipped")
        campaign = session.campaign
        self.corrections = Corrections(Context(campaign.rules, tuple(campaign.spells)), self._redraw_chosen)
        self.status = Label(role="muted")
        self.level = QLineEdit()
        self.level.setAccessibleName("Level")
        self.level.setFixedWidth(theme.px(220))
        self._level_label = Label("Level")
        self.apply = button("Import", self.accept, "primary")
        self.apply.setToolTip(native("Ctrl+Enter"))
        encounter = campaign.encounters.by_id.get(self._encounter_id)
        self.stock = button(
            f"Import and add to {brief(encounter.name, 28)}" if encounter else "", self._stock
        )
        self.stock.setToolTip(native("In the numbers and with the hit points printed (Ctrl+Shift+Enter)"))
        for key in ("Return", "Enter"):
            QShortcut(QKeySequence(f"Ctrl+{key}"), self, self.accept)
            QShortcut(QKeySequence(f"Ctrl+Shift+{key}"), self, self._stock)
        self._lay_out(pasting=found is None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._show(found or Found())

    def read(self) -> None:
        self._pause.stop()
        text = self.text.toPlainText()
        with self._session.attempting():
            try:
                self._show(import_text(text, self._session.campaign.monsters) if text.strip() else Found())
            except Refusal as refusal:
                self._show(Found(), str(refusal))

    def add_file(self, found: Found) -> None:
        """Several files dropped at once share a preview, and one step to undo."""
        self.from_files = (self.from_files or Found()) + found
        self.setWindowTitle("Import several files")
        self._show(self.from_files)

    def accept(self) -> None:
        campaign = self._session.campaign
        before = set(campaign.encounters.by_id)
        self._finish(self.apply, lambda: take_in(campaign, self._accepted(), self.level.placeholderText()))
        if added := campaign.encounters.by_id.keys() - before:
            self.rooms_added.emit(min(added))

    def _accepted(self) -> Found:
        found, level = accepted(self.candidates), " ".join(self.level.text().split())
        return in_level(found, level) if level else found

    def _offer_level(self, found: Found) -> None:
        """A lone room joins the level in sight. Where the text has several levels, each keeps its name."""
        campaign, named = self._session.campaign, {room.encounter.folder for room in found.rooms}
        in_sight = campaign.encounters.by_id.get(self._encounter_id)
        joined = in_sight.folder if in_sight and len(found.rooms) == 1 else ""
        self.level.setPlaceholderText((len(named) == 1 and min(named)) or joined or new_level(campaign))
        for widget in (self.level, self._level_label):
            widget.setVisible(len(named) == 1)
        if len(named) != 1:
            self.level.clear()

    def _stock(self) -> None:
        campaign = self._session.campaign
        self._finish(self.stock, lambda: take_into_encounter(campaign, self.candidates, self._encounter_id))

    def _finish(self, pressed: QWidget, take: Callable[[], str]) -> None:
        if self._pause.isActive():
            self.read()
        if not self.corrections.flush() or not pressed.isEnabled():
            return
        label = ""
        with self._session.changing():
            label = take()
        if label:
            self._session.say(f"Imported {label.removeprefix('Import ')}.")
            super().accept()

    def _lay_out(self, pasting: bool) -> None:
        self.skipped.setFixedHeight(theme.px(130))
        source = panel(column(caption("Text"), self.text, margin=10))
        found = panel(
            column(self.all, self.trouble, self.list, self._skipped_caption, self.skipped, margin=10)
        )
        panes = row()
        for pane, share in ((source, 5), (found, 5), (self.corrections, 11)):
            panes.addWidget(pane, share)
        buttons = row(
            6,
            self.status,
            None,
            self._level_label,
            self.level,
            6,
            button("Cancel", self.reject),
            self.stock,
            self.apply,
        )
        self.setLayout(column(panes, buttons, margin=10))
        source.setVisible(pasting)
        room = self.screen().availableGeometry()
        self.resize(
            min(theme.px(1280 if pasting else 1040), room.width() - 40),
            min(theme.px(660), room.height() - 70),
        )

    def _show(self, found: Found, trouble: str = "") -> None:
        self.corrections.flush()
        self.candidates = candidates(found, self._session.campaign, self._remembered)
        self._offer_level(found)
        self._remembered = self.candidates or self._remembered
        self.trouble.setText(trouble or "What TenCount finds in the text will be listed here.")
        self.trouble.setVisible(not self.candidates)
        self.skipped.setPlainText(
            "\n\n".join(f"{' '.join(s.text.split())[:120]}\n{s.reason}" for s in found.skipped)
        )
        self._skipped_caption.setText(f"SKIPPED: {len(found.skipped):,}")
        for widget in (self.skipped, self._skipped_caption):
            widget.setVisible(bool(found.skipped))
        self._rows = [_row(candidate, self._session.campaign.rules) for candidate in self.candidates]
        first_in_doubt = next((at for at, each in enumerate(self.candidates) if each.doubts), 0)
        self._redraw(min(self._at if self._at >= 0 else first_in_doubt, len(self.candidates) - 1))

    def _redraw(self, at: int) -> None:
        ticked = [candidate for candidate in self.candidates if candidate.ticked]
        doubtful = sum(bool(candidate.doubts) for candidate in ticked)
        self._at = at
        self.list.show_rows(
            [r._replace(ticked=c.ticked) for r, c in zip(self._rows, self.candidates, strict=True)], at
        )
        self.corrections.display(self.candidates[at] if self.candidates else None)
        self.all.setText(f"Found: {len(self.candidates):,}")
        self.all.setVisible(bool(self.candidates))
        self.all.setChecked(len(ticked) == len(self.candidates))
        is_key = any(isinstance(each.value, Encounter) for each in self.candidates)
        new = [each for each in ticked if not each.is_the_librarys]
        rooms = sum(isinstance(each.value, Encounter) for each in ticked)
        self.apply.setText(
            f"Import {counted(rooms, 'room') if rooms else f'{len(new):,}'}" if new else "Import"
        )
        self.apply.setEnabled(bool(new))
        can_stock = bool(self._encounter_id) and not is_key
        self.stock.setVisible(can_stock and any(each.line for each in self.candidates))
        self.stock.setEnabled(can_stock and any(each.line for each in ticked))
        where = "Monsters and items go to the library, and characters to the party."
        if is_key:
            where = "Each room becomes an encounter, and new monsters go to the library too."
        self.status.setText((f"{doubtful:,} to check. " if doubtful else "") + where)

    def _redraw_chosen(self) -> None:
        self._rows[self._at] = _row(self.candidates[self._at], self._session.campaign.rules)
        self._redraw(self._at)

    def _choose(self, at: int) -> None:
        self.corrections.flush()
        self._at = at
        self.list.setCurrentRow(at)
        self.corrections.display(self.candidates[at] if at >= 0 else None)

    def _tick(self, at: int, ticked: bool) -> None:
        self.candidates[at].ticked = ticked
        self._redraw(self._at)

    def _tick_all(self, ticked: bool) -> None:
        for candidate in self.candidates:
            candidate.ticked = ticked
        self._redraw(self._at)


def _row(candidate: Candidate, rules: Rules) -> Row:
    value, doubts = candidate.value, len(candidate.doubts)
    if isinstance(value, Encounter):
        under = contents(value)
    elif isinstance(value, Item):
        under = f"{value.kind} · {gold(value, rules)} · {coins(weight_of(value, rules))}"
    else:
        under = (f"{value.max_hp} hp · " if value.max_hp else "") + stat_line(value, rules)
    aside = (
        ("already there", "muted")
        if candidate.known
        else (f"{doubts} to check" if doubts else "", "accent_text")
    )
    if candidate.is_the_librarys and not doubts:
        aside = ("the library's", "muted")
    line = candidate.line
    number = f"{line.count} × " if line and line.count != 1 else ""
    return Row(number + sentence(value.name), under, candidate.ticked, *aside)
