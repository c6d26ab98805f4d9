"""Opening, copying and restoring campaigns, and the ways out when a file fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QDialog, QWidget

from ...core.campaign import home
from ...core.campaign.campaign import Campaign
from ...core.errors import Refusal, StorageFailure
from ...core.storage import backups, data_folder
from ...core.storage.failures import Damaged, InUse, TooNew
from ..widgets.basics import Label, button, choice, column, literal, passing_menu, row, tip
from ..widgets.files import file_to_open, file_to_save
from ..widgets.theme import theme
from .session import Session

Way = Callable[[QWidget], Campaign | None]
"""A way to come by an open campaign. None is the DM thinking better of it."""


class Campaigns(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        session.unsaved.connect(self._offer_another_place)

    def new(self) -> None:
        self._take(_new_campaign(self._window))

    def open(self, path: Path) -> None:
        here = self._session.campaign.path
        if here and path.exists() and here.exists() and path.samefile(here):
            self._session.say(f"{path.stem} is the open campaign.")
        else:
            try:
                self._take(home.open_campaign(path))
            except StorageFailure as failure:
                Rescue.of_opening(self._window, path, failure, self._take).open()

    def choose_recent(self) -> None:
        others = [path for path in data_folder.recent() if path != self._session.campaign.path]
        self._offer({path: path.stem for path in others}, self.open, "No other campaign has been opened yet.")

    def save_copy(self) -> None:
        campaign = self._session.campaign
        name = f"{campaign.path.stem} copy" if campaign.path else "Campaign"
        if path := file_to_save(self._window, "Save a copy", name, data_folder.SUFFIX):
            campaign.store.save_copy(path)
            self._session.say(f"A copy is in {path.name}.")

    def choose_backup(self) -> None:
        if original := self._session.campaign.path:
            kept = {
                backup.path: _when(backup) for backup in backups.of(original, self._session.campaign.store.id)
            }
            none = "There are no backups yet. One is made when a fight starts and when the campaign closes."
            self._offer(kept, lambda backup: self._take(home.restore(backup, original)), none)

    def _offer(self, labels: dict[Path, str], take: Callable[[Path], None], if_none: str) -> None:
        def attempt(path: Path) -> None:
            with self._session.attempting():
                take(path)

        if not labels:
            self._session.say(if_none)
            return
        menu = passing_menu(self._window)
        for path, label in labels.items():
            choice(menu, literal(label), partial(attempt, path)).setToolTip(tip(str(path)))
        menu.popup(self._window.mapToGlobal(QPoint(theme.px(210), theme.px(42))))

    def _take(self, campaign: Campaign | None) -> None:
        if campaign and campaign.path:
            self._session.switch(campaign)
            self._session.say(f"{campaign.path.stem} is open.")

    def _offer_another_place(self, message: str) -> None:
        if not any(rescue.isVisible() for rescue in self._window.findChildren(Rescue)):
            text = (
                f"{message} The last change was not made. Everything before it can be saved somewhere else."
            )
            Rescue(
                self._window,
                text,
                {"Save elsewhere…": partial(_saved_as, self._session.campaign)},
                self._take,
            ).open()


class Rescue(QDialog):
    """Says why a campaign file failed, and offers what can still be done. The file itself is left alone."""

    def __init__(
        self, parent: QWidget | None, text: str, ways: dict[str, Way], done: Callable[[Campaign], object]
    ) -> None:
        super().__init__(parent)
        self._done = done
        self.message = Label(text, wrap=True)
        self.buttons = {label: button(label, partial(self._try, way)) for label, way in ways.items()}
        next(iter(self.buttons.values())).setDefault(True)
        self.setWindowTitle("TenCount")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, parent is not None)
        choices = row(None, *self.buttons.values(), button("Close", self.reject))
        self.setLayout(
            column(Label("The campaign file needs attention", "heading"), self.message, 8, choices, margin=18)
        )
        self.message.setMinimumWidth(theme.px(480))

    @classmethod
    def of_opening(
        cls, parent: QWidget | None, path: Path, failure: StorageFailure, done: Callable[[Campaign], object]
    ) -> Rescue:
        ways: dict[str, Way] = {}
        if not isinstance(failure, Damaged | InUse | TooNew) and path.is_file():
            ways["Open a copy…"] = lambda dialog: _saved_as(Campaign.copy_of(path), dialog, path.stem)
        if not isinstance(failure, InUse) and (kept := backups.of(path)):
            ways[f"Restore the backup of {_when(kept[0])}"] = lambda dialog: home.restore(kept[0].path, path)
        ways |= {"Open another…": _another_campaign, "New campaign…": _new_campaign}
        return cls(parent, f"{failure} Nothing in it has been changed.", ways, done)

    def _try(self, way: Way) -> None:
        try:
            campaign = way(self)
        except Refusal as refusal:
            self.message.setText(str(refusal))
            return
        if campaign:
            self._done(campaign)
            self.accept()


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
    path = file_to_open(parent, "Open a campaign", f"Campaigns (*{data_folder.SUFFIX})")
    return home.open_campaign(path) if path else None


def _when(backup: backups.Backup) -> str:
    return f"{backup.time:%d %B, %H:%M}".lstrip("0")
