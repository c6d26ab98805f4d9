"""The window: a header over three workspaces. All but the table are built on first use."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from ...core.campaign import home
from ...core.campaign.campaign import PLAY, PREP
from ...core.storage import data_folder
from ..table.player_view import PlayerView
from ..table.workspace import TableWorkspace
from ..widgets.basics import GAP, column
from ..widgets.files import file_to_open
from ..widgets.toast import Toast
from .campaigns import Campaigns
from .header import Header
from .preferences import Preferences
from .session import Session
lazy from ..odds.workspace import OddsWorkspace
lazy from ..prep.workspace import PrepWorkspace
lazy from .about import show_about
lazy from .manual import Manual

_KINDS = f"Campaigns and encounters (*{data_folder.SUFFIX} *.toml);;All files (*)"
USUAL_SIZE, _TITLE_BAR = QSize(1366, 768), 40


class Window(QMainWindow):
    """`actions.install` gives it its menus and shortcuts."""

    def __init__(self, session: Session, preferences: Preferences | None = None) -> None:
        super().__init__()
        self.session, self.preferences = session, preferences or Preferences()
        self.workspace = "Table"
        self.table = TableWorkspace(session)
        self.campaigns = Campaigns(self, session)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.table)
        self._table_actions: list[QAction] = []
        workspaces = {"Table": self.show_table, "Prep": self.show_prep, "Odds": self.show_odds}
        self.header = Header(workspaces, self.undo, self.redo, self.table.go_on)
        body = QWidget()
        body.setLayout(column(self.header, self._stack, gap=6, margin=GAP))
        self.setCentralWidget(body)
        self.toast = Toast(self, self._toast_foot)
        self.setAcceptDrops(True)
        session.said.connect(self.toast.say)
        session.hushed.connect(self.toast.hide)
        session.changed.connect(self._redraw)
        session.table_wanted.connect(self.show_table)
        session.party_wanted.connect(lambda: self.show_prep().show_page("Party"))
        session.odds_wanted.connect(self._show_odds_of)
        self.table.prep_wanted.connect(self.show_prep)
        self.table.strip.folded = self.preferences.text("line") == "folded"
        self.table.strip.folded_changed.connect(self._remember_line)
        self.table.guide.finished.connect(lambda: self.preferences.remember("guide", "seen"))
        self._restore_layout()
        self.table.redraw()
        self.show_table()

    @cached_property
    def prep(self) -> PrepWorkspace:
        self._stack.addWidget(workspace := PrepWorkspace(self.session))
        return workspace

    @cached_property
    def odds(self) -> OddsWorkspace:
        self._stack.addWidget(workspace := OddsWorkspace(self.session))
        return workspace

    @cached_property
    def player_view(self) -> PlayerView:
        view = PlayerView(self.session)
        view.lend_keys_to(self.table, self.actions())
        return view

    def register(self, action: QAction, at_the_table: bool) -> None:
        self.addAction(action)
        if at_the_table:
            self._table_actions.append(action)

    def show_table(self) -> TableWorkspace:
        self._show("Table", self.table)
        self.table.setFocus()
        return self.table

    def show_prep(self) -> PrepWorkspace:
        self._show("Prep", self.prep)
        return self.prep

    def show_odds(self) -> OddsWorkspace:
        self._show("Odds", self.odds)
        return self.odds

    def undo(self) -> None:
        with self.session.changing():
            self.session.say(self.session.campaign.undo(self._history))

    def redo(self) -> None:
        with self.session.changing():
            self.session.say(self.session.campaign.redo(self._history))

    def toggle_player_view(self) -> None:
        self.player_view.close() if self.player_view.isVisible() else self.player_view.open_beside(self)

    def learn_the_count(self) -> None:
        """On a copy of the sample, which leaves the campaign's party alone."""
        self.session.start(home.sample_encounter(), roll_foes=True)
        self.table.begin_guide()

    def show_manual(self) -> None:
        (self.findChild(Manual) or Manual(self)).show()

    def show_about(self) -> None:
        show_about(self)

    def open_file(self, path: Path) -> None:
        """Whatever is chosen or dropped on the window: a campaign, an encounter, or something to import."""
        with self.session.attempting():
            if data_folder.is_campaign(path):
                self.campaigns.open(path)
            elif path.suffix.lower() == ".toml":
                self._open_encounter_file(path)
            else:
                self.show_prep().import_file(path)

    def choose_file(self) -> None:
        if path := file_to_open(self, "Open a campaign or an encounter", _KINDS):
            self.open_file(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_file(Path(url.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.closed:
            return
        # A field stores its text when it loses the keyboard.
        if typing := QApplication.focusWidget():
            typing.clearFocus()
        self._stack.hide()
        self.preferences.remember("geometry", self.saveGeometry())
        for name, splitter in self.table.splitters.items():
            self.preferences.remember(name, splitter.saveState())
        if "player_view" in vars(self):
            self.player_view.close()
        if "odds" in vars(self):
            self.odds.shut_down()
        self.session.close()

    @property
    def _history(self) -> int:
        return PLAY if self.workspace == "Table" else PREP

    def _show(self, name: str, workspace: QWidget) -> None:
        self.workspace = name
        self._stack.setCurrentWidget(workspace)
        self.header.show_workspace(name)
        for action in self._table_actions:
            action.setEnabled(name == "Table")
        self._redraw()

    def _open_encounter_file(self, path: Path) -> None:
        """Only one with a party can be played as it is. One with nobody in it is a set of house rules."""
        encounter = home.encounter_to_play(path)
        if encounter.party and self.workspace != "Prep":
            self.session.start(encounter)
        elif encounter.party or encounter.foes or encounter.treasure or encounter.notes:
            self.show_prep().import_encounter(encounter)
        else:
            self.show_prep().show_page("House rules")
            self.prep.house_rules.load_file(path)

    def _remember_line(self, folded: bool) -> None:
        self.preferences.remember("line", "folded" if folded else "shown")

    def _toast_foot(self) -> QPoint:
        """At the table it keeps clear of the count, of "Now" and of the command bar."""
        over = self.table.timeline if self.workspace == "Table" else self._stack
        return over.mapTo(self, QPoint(over.width() // 2, over.height() - GAP))

    def _show_odds_of(self, encounter_id: int) -> None:
        self.show_odds().show_encounter(encounter_id)

    def _redraw(self) -> None:
        campaign = self.session.campaign
        name = campaign.path.stem if campaign.path else "Sample campaign"
        self.setWindowTitle(f"{name} – TenCount".replace("[*]", "[*][*]"))
        self.header.show_history(campaign.undo_label(self._history), campaign.redo_label(self._history))
        if self.workspace == "Table":
            self.header.show_count(campaign.fight, self.table.ask)
        else:
            self.header.show_campaign(name)

    def _restore_layout(self) -> None:
        if not self.restoreGeometry(self.preferences.layout("geometry")):
            room = self.screen().availableSize()
            self.resize(USUAL_SIZE.expandedTo(room * 0.9).boundedTo(room))
            # A title bar comes on top of that size.
            if room.height() < USUAL_SIZE.height() + _TITLE_BAR:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        for name, splitter in self.table.splitters.items():
            splitter.restoreState(self.preferences.layout(name))
