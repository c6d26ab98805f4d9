"""Starting the window."""

import gc
import logging
import signal
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from ...core.campaign import home
from ...core.campaign.campaign import Campaign
from ...core.errors import Refusal, StorageFailure
from ...core.model import Encounter
from ...core.storage import data_folder
from ..widgets.theme import ICONS, theme
from . import actions
from .campaigns import open_campaign, rescue_of_opening
from .inbox import Inbox
from .preferences import Preferences
from .rescue import Rescue
from .session import FAULT, Session, log
from .window import USUAL_SIZE, Window

_LOG_BYTES = 1_000_000
_RETRY_MS = 200


class _Application(QApplication):
    file_wanted = Signal(Path)
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    def event(self, event: QEvent, /) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_wanted.emit(Path(event.file()))
        return super().event(event)


def launch(file: Path | None, screenshot: Path | None) -> int:
    encounter = _encounter_in(file)
    path = file if file and not encounter else data_folder.last_open()
    if screenshot:
        return _photograph(path, encounter, screenshot)
    with closing(Inbox()) as inbox:
        return 0 if inbox.hand_over(file) else _run(path, encounter, inbox)


def _run(path: Path | None, encounter: Encounter | None, inbox: Inbox) -> int:
    app, preferences = _application(), Preferences()
    preferences.choose_theme()
    # Queued, so that a file that comes while the campaign is opening waits for the window.
    inbox.listen(lambda file: QTimer.singleShot(0, partial(_bring_forward, app, file)))
    campaign = _open_or_rescue(app, path)
    if campaign is None:
        return 1
    window = build_window(campaign, preferences)
    _catch_faults(window.session)
    _close_on_shutdown(app, window)
    if encounter:
        window.session.start(encounter)
    elif (
        campaign.path == data_folder.first_campaign()
        and not preferences.text("guide")
        and not campaign.fight.begun
    ):
        window.table.begin_guide()
    app.file_wanted.connect(window.open_file)
    window.show()
    window.activateWindow()
    # What start-up made lives for good, so collections during play need not look at it.
    gc.freeze()
    gc.enable()
    return app.exec()


def build_window(campaign: Campaign, preferences: Preferences | None = None) -> Window:
    window = Window(Session(campaign), preferences)
    actions.install(window)
    theme.apply()
    return window


def _application() -> _Application:
    # Asked for here and not by setStyle, whose answer costs PySide 15 ms to wrap.
    app = _Application(["tencount", "-style", "Fusion"])
    app.setApplicationName("TenCount")
    app.setDesktopFileName("tencount")
    app.setWindowIcon(QIcon(str(ICONS / "tencount.svg")))
    return app


def _bring_forward(app: _Application, file: Path | None) -> None:
    """What a second start does."""
    windows = [
        each for each in app.topLevelWidgets() if isinstance(each, Window | Rescue) and each.isVisible()
    ]
    busy = app.activeModalWidget()
    # A dialog is working on the open campaign. The rescue at the start has none, and takes the file.
    if not windows or (file and busy and busy.parent()):
        QTimer.singleShot(_RETRY_MS, partial(_bring_forward, app, file))
        return
    front = busy or windows[0]
    front.setWindowState(front.windowState() & ~Qt.WindowState.WindowMinimized)
    front.raise_()
    front.activateWindow()
    if file:
        app.file_wanted.emit(file)


def _close_on_shutdown(app: _Application, window: Window) -> None:
    """Text being typed is stored, and a backup made. Windows and macOS tell Qt; Linux sends a signal."""
    app.aboutToQuit.connect(window.close)
    # Python hears a signal when it next runs, which `Campaigns` sees to. That may be in mid-command.
    for ending in signal.Signals:
        if ending.name in ("SIGTERM", "SIGHUP", "SIGINT"):
            signal.signal(ending, lambda number, frame: QTimer.singleShot(0, app.exit))


def _encounter_in(file: Path | None) -> Encounter | None:
    try:
        return home.encounter_to_play(file) if file and not data_folder.is_campaign(file) else None
    except Refusal as refusal:
        # A double-clicked program has no terminal to say it in.
        if getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):
            _application()
            QMessageBox(
                QMessageBox.Icon.Warning, "TenCount", str(refusal), textFormat=Qt.TextFormat.PlainText
            ).exec()
        raise


def _open_or_rescue(app: _Application, path: Path | None) -> Campaign | None:
    try:
        return open_campaign(None, path) if path else home.open_last()
    except StorageFailure as failure:
        print("tencount:", failure, file=sys.stderr, flush=True)
        rescued: list[Campaign] = []
        theme.apply()
        rescue = rescue_of_opening(None, path or data_folder.first_campaign(), failure, rescued.append)
        # The last campaign may be missing because it was moved, and is being double-clicked in its new place.
        wanted: list[Path] = []

        def take(file: Path) -> None:
            wanted.append(file)
            rescue.reject()

        app.file_wanted.connect(take)
        rescue.exec()
        app.file_wanted.disconnect(take)
        return _open_or_rescue(app, wanted[0]) if wanted else next(iter(rescued), None)


def _photograph(path: Path | None, encounter: Encounter | None, out: Path) -> int:
    campaign = Campaign.copy_of(path) if path else home.sample()
    if encounter:
        campaign.start(encounter)
    app, preferences = _application(), Preferences(keep=False)
    preferences.choose_theme()
    window = build_window(campaign, preferences)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(USUAL_SIZE)
    window.show()
    app.processEvents()
    if not window.grab().save(str(out), "PNG"):
        raise StorageFailure(f"{out} could not be written.")
    return 0


def _catch_faults(session: Session) -> None:
    """Whatever escapes a handler goes to the log file, and the DM is told calmly."""

    def report(kind: type[BaseException], fault: BaseException, traceback: TracebackType | None) -> None:
        if not isinstance(fault, Refusal):
            log.error("Unexpected fault", exc_info=(kind, fault, traceback))
        session.say(str(fault) if isinstance(fault, Refusal) else FAULT, trouble=True)

    file = data_folder.folder() / "tencount.log"
    with suppress(OSError):
        if file.stat().st_size > _LOG_BYTES:
            file.replace(file.with_suffix(".old"))
    handler = logging.FileHandler(file, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    sys.excepthook = report
