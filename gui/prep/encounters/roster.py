"""An encounter's lines under their headings, and what the DM should know about them."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from ....core.analysis.warnings import warnings
from ....core.model import Encounter
from ...widgets.basics import Label, caption, column, row, scrolling
from ...widgets.icons import icon
from ...widgets.theme import theme
from .editor import EncounterEditor, Seat
from .row import EntryRow, column_width

_EMPTY = "Nobody is here yet.\nType a count and a few letters of a name above, then Enter."
_MOST_WARNINGS = 12


class Roster(QWidget):
    def __init__(self, editor: EncounterEditor, after: QWidget) -> None:
        """The lines follow `after` in the order of the Tab key."""
        super().__init__()
        self._last_stop = after
        self._editor = editor
        self._pool: list[EntryRow] = []
        self._shown: tuple[int | None, int] = None, 0
        self.rows: list[EntryRow] = []
        titles = {"count": "Count", "hp": "Hit points", "arms": "In hand", "round": "Round", "buttons": ""}
        self._titles = {name: caption(title) for name, title in titles.items()}
        count, *others = self._titles.values()
        self._heading = QWidget()
        self._heading.setLayout(row(8, count, 2, caption("Who"), None, *others, 8, gap=6))
        self._empty = Label(_EMPTY, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.setMargin(12)
        self._lines = column(gap=6)
        self.warnings, self._sign = Label(wrap=True), Label()
        self.warnings.setAccessibleName("Warnings")
        self._sign.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._warning_box = QWidget()
        self._warning_box.setLayout(notice := row(self._sign, self.warnings, margin=8))
        notice.setStretch(1, 1)
        self._body = QWidget()
        self._body.setLayout(column(self._heading, self._lines, self._empty, self._warning_box, None, gap=4))
        self._scroll = scrolling(self._body)
        self.setLayout(column(self._scroll))

    def display(self, encounter: Encounter) -> None:
        lines = [
            (Seat(side, n), e) for side in ("foes", "party") for n, e in enumerate(getattr(encounter, side))
        ]
        while len(self._pool) < len(lines):
            self._grow()
        self.rows = self._pool[: len(lines)]
        for line, (seat, entry) in zip(self.rows, lines, strict=True):
            line.display(seat, entry)
        for nth, line in enumerate(self._pool):
            line.setVisible(nth < len(lines))
        for name, title in self._titles.items():
            title.setFixedWidth(column_width(name))
        self._heading.setVisible(bool(lines))
        self._empty.setVisible(not lines)
        self._warn(encounter)
        if self._shown == (self._editor.chosen, len(encounter.foes) - 1):
            newest = self.rows[len(encounter.foes) - 1]
            # The line has no place until the layout has run.
            QTimer.singleShot(30, self, lambda: self._scroll.ensureWidgetVisible(newest, 0, 0))
        self._shown = self._editor.chosen, len(encounter.foes)

    def _grow(self) -> None:
        self._pool.append(line := EntryRow(self._editor))
        self._lines.addWidget(line)
        for stop in (line.count, line.hp, line.arms, line.round, line.hidden, line.more, line.remove):
            QWidget.setTabOrder(self._last_stop, stop)
            self._last_stop = stop

    def _warn(self, encounter: Encounter) -> None:
        campaign = self._editor.session.campaign
        found = warnings(encounter, campaign.rules, campaign.party)
        more = [f"…and {len(found) - _MOST_WARNINGS} more."] if len(found) > _MOST_WARNINGS else []
        self.warnings.setText("\n".join(found[:_MOST_WARNINGS] + more))
        self._sign.setPixmap(icon("warning", "accent_text").pixmap(theme.px(18)))
        self._warning_box.setVisible(bool(found))
