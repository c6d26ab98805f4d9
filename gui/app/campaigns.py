"""Opening, copying and restoring campaigns, and the ways out when a file fails."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QProgressBar, QProgressDialog, QWidget

from ...core.campaign import home
from ...core.campaign.campaign import Campaign
from ...core.errors import StorageFailure
from ...core.storage import backups, data_folder
from ...core.storage.failures import ChangedOutside, Damaged, InUse, TooNew
from ..widgets.basics import Label, choice, literal, passing_menu, tip
from ..widgets.files import file_to_open, file_to_save
from ..widgets.theme import theme
from .rescue import Rescue, Way
from .session import Session

_WATCH_MS, _SLOW_MS = 1000, 400
_CAMPAIGNS = f"Campaigns (*{data_folder.SUFFIX});;All files (*)"
_RECENT_BACKUPS = 12


class Campaigns(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        session.unsaved.connect(self._answer_failure)
        watch = QTimer(self, interval=_WATCH_MS)
        watch.timeout.connect(self._check_file)
        watch.start()

    def new(self) -> None:
        self._take(_new_campaign(self._window))

    def open(self, path: Path) -> None:
        if path.exists() and self._session.campaign.store.is_at(path):
            self._session.say(f"{path.stem} is the open campaign.")
        else:
            try:
                self._take(open_campaign(self._window, path))
            except StorageFailure as failure:
                rescue_of_opening(self._window, path, failure, self._take).open()

    def choose_recent(self) -> None:
        if others := [path for path in data_folder.recent() if path != self._session.campaign.path]:
            menu = passing_menu(self._window)
            for path in others:
                self._offer(menu, path.stem, partial(self.open, path)).setToolTip(tip(str(path)))
            self._pop_up(menu)
        else:
            self._session.say("No other campaign has been opened yet.")

    def save_copy(self) -> None:
        campaign = self._session.campaign
        name = f"{campaign.path.stem} copy" if campaign.path else "Campaign"
        if path := file_to_save(self._window, "Save a copy", name, data_folder.SUFFIX):
            campaign.store.save_copy(path)
            self._session.say(f"A copy is in {path.name}.")

    def choose_backup(self) -> None:
        campaign = self._session.campaign
        if (original := campaign.path) is None:
            return

        def restore(backup: Path | None) -> None:
            self._take(backup and home.restore(backup, original))

        def browse() -> None:
            restore(file_to_open(self._window, "Restore a backup", _CAMPAIGNS, backups.root()))

        kept, menu = backups.of(original, campaign.store.id), passing_menu(self._window)
        if not kept:
            menu.addAction("None yet: one is made when a fight starts, and on closing").setEnabled(False)
        into = menu
        for nth, backup in enumerate(kept):
            if nth == _RECENT_BACKUPS:
                into = menu.addMenu("Older")
            name = "" if backup.name in ("", backups.short_name(original)) else f" – {backup.name}"
            self._offer(into, f"{_when(backup)}{name}", partial(restore, backup.path))
        menu.addSeparator()
        self._offer(menu, "Browse every campaign's backups…", browse)
        self._pop_up(menu)

    def _offer(self, menu: QMenu, label: str, action: Callable[[], object]) -> QAction:
        def attempt() -> None:
            with self._session.attempting():
                action()

        return choice(menu, literal(label, 80), attempt)

    def _pop_up(self, menu: QMenu) -> None:
        menu.popup(self._window.mapToGlobal(QPoint(theme.px(210), theme.px(42))))

    def _take(self, campaign: Campaign | None) -> None:
        if campaign and campaign.path:
            self._session.switch(campaign)
            self._session.say(f"{campaign.path.stem} is open.")

    def _check_file(self) -> None:
        """A file that is only missing may be back before it is next needed."""
        if not (QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            with suppress(StorageFailure):
                try:
                    self._session.campaign.store.check_file()
                except ChangedOutside as change:
                    self._keep_both(change)

    def _answer_failure(self, failure: StorageFailure) -> None:
        if isinstance(failure, ChangedOutside):
            self._keep_both(failure, " The last change was not made.")
        elif not any(rescue.isVisible() for rescue in self._window.findChildren(Rescue)):
            text = (
                f"{failure} The last change was not made. Everything before it can be saved somewhere else."
            )
            ways: dict[str, Way] = {"Save elsewhere…": partial(_saved_as, self._session.campaign)}
            Rescue(self._window, text, ways, self._take).open()

    def _keep_both(self, change: ChangedOutside, refused: str = "") -> None:
        with self._session.attempting():
            self._session.switch(home.open_campaign(change.ours))
            text = (
                f"{change} That version is left as it is.\n\n"
                f"The version in this window is now saved beside it, as {change.ours.name}.{refused}"
            )
            ways: dict[str, Way] = {"Open the other version": partial(open_campaign, path=change.theirs)}
            heading = "There are two versions, and both are kept"
            Rescue(self._window, text, ways, self._take, heading, "Go on with this one").open()


def open_campaign(parent: QWidget | None, path: Path) -> Campaign:
    """With a progress bar, if bringing it up to this format takes long."""

    @cache
    def bar() -> QProgressDialog:
        made = QProgressDialog(parent, minimumDuration=_SLOW_MS)
        made.setLabel(Label(f"Bringing {path.stem} up to date. A backup of it as it was is kept.", wrap=True))
        made.setBar(QProgressBar(textVisible=False))
        made.setMinimumWidth(theme.px(440))
        made.setCancelButton(None)
        made.setWindowTitle("TenCount")
        made.setWindowModality(Qt.WindowModality.ApplicationModal)
        held.callback(made.deleteLater)
        held.callback(made.reset)
        return made

    with ExitStack() as held:
        return home.open_campaign(path, lambda share: bar().setValue(int(share * 99)))


def rescue_of_opening(
    parent: QWidget | None, path: Path, failure: StorageFailure, done: Callable[[Campaign], object]
) -> Rescue:
    ways: dict[str, Way] = {}
    if not isinstance(failure, Damaged | InUse | TooNew) and path.is_file():
        ways["Open a copy…"] = lambda dialog: _saved_as(Campaign.copy_of(path), dialog, path.stem)
    if not isinstance(failure, InUse) and (kept := backups.of(path)):
        ways[f"Restore the backup of {_when(kept[0])}"] = lambda dialog: home.restore(kept[0].path, path)
    ways |= {"Open another…": _another_campaign, "New campaign…": _new_campaign}
    return Rescue(parent, f"{failure} Nothing in it has been changed.", ways, done)


def _saved_as(campaign: Campaign, parent: QWidget, name: str = "") -> Campaign | None:
    path = file_to_save(
        parent,
        "Save the campaign",
        name or (campaign.path.stem if campaign.path else "Campaign"),
        data_folder.SUFFIX,
    )
    return home.save_as(campaign, path) if path else None


def _new_campaign(parent: QWidget) -> Campaign | None:
    return _saved_as(Campaign.in_memory(), parent, "My campaign")


def _another_campaign(parent: QWidget) -> Campaign | None:
    path = file_to_open(parent, "Open a campaign", _CAMPAIGNS)
    return open_campaign(parent, path) if path else None


def _when(backup: backups.Backup) -> str:
    return f"{backup.time:%d %B %Y, %H:%M}".lstrip("0")
