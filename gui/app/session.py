"""The one way from the window to the campaign, and from the campaign back to the views."""

import logging
from collections.abc import Generator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from ...core.campaign import home, rooms
from ...core.campaign.campaign import Campaign
from ...core.campaign.edits import Edit
from ...core.errors import Refusal, StorageFailure
from ...core.model import Encounter
from ...core.play.fight.actions.base import Command
from ...core.play.fight.state import Combatant, Fight

log = logging.getLogger("tencount")
FAULT = "Something went wrong inside TenCount, so that was not done. Nothing is lost. The details are in tencount.log."


class Session(QObject):
    changed = Signal()
    """The campaign or the selection is different: redraw."""
    said = Signal(str, bool)
    """A message for the DM, and whether it is a refusal."""
    hushed = Signal()
    """The last message is out of date."""
    unsaved = Signal(StorageFailure)
    """The campaign file has refused a write."""
    table_wanted = Signal()
    party_wanted = Signal()
    """A fight has been started or resumed."""
    odds_wanted = Signal(int)
    """For the prepared encounter with this id."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign
        self.closed = False
        self._selection: list[int] = []

    @property
    def fight(self) -> Fight:
        return self.campaign.fight

    @property
    def selection(self) -> list[int]:
        """Ids of the combatants chosen at the table."""
        everyone = self.fight.combatants
        chosen = [id_ for id_ in self._selection if id_ < len(everyone) and everyone[id_].status != "absent"]
        return chosen or [c.id for c in everyone if c.status != "absent"][:1]

    @property
    def selected(self) -> Combatant | None:
        return next((self.fight.combatants[id_] for id_ in self.selection), None)

    def select(self, who: Sequence[int], redraw: bool = True) -> None:
        self._selection = list(who)
        if redraw:
            self.changed.emit()

    def say(self, text: str, trouble: bool = False) -> None:
        self.said.emit(text, trouble)

    @contextmanager
    def attempting(self) -> Generator[None]:
        """Whatever goes wrong in the block becomes a message."""
        try:
            yield
        except Refusal as refusal:
            self.say(str(refusal), trouble=True)
        except Exception:
            log.exception("Unexpected fault")
            self.say(FAULT, trouble=True)

    @contextmanager
    def changing(self) -> Generator[None]:
        """A block that changes the campaign. Done or refused, the views then show it as it is stored."""
        self.hushed.emit()
        with self.attempting():
            try:
                yield
            except StorageFailure as failure:
                self.unsaved.emit(failure)
        self.changed.emit()

    @contextmanager
    def editing(self, label: str) -> Generator[Edit]:
        """Changes in Prep, as one step to undo."""
        with self.changing(), self.campaign.editing(label) as edit:
            yield edit

    def play(self, command: Command) -> bool:
        """Say whether the command was carried out."""
        label = ""
        with self.changing():
            label = self.campaign.play(command)
        return bool(label)

    def enter(self, line: str) -> bool:
        label = ""
        with self.changing():
            label = self.campaign.enter(line)
        return bool(label)

    def start(self, encounter: Encounter, roll_foes: bool = False) -> None:
        """Pause the fight at the table and start another. A prepared one has the monsters' dice rolled."""
        with self.changing():
            self.campaign.start(encounter, roll_foes=roll_foes or encounter.rules is None)
            self._bring_up()
        with self.attempting():
            home.back_up(self.campaign)

    def go_to(self, room: int, fighting: bool = False) -> None:
        with self.changing():
            rooms.enter(self.campaign, room, fighting)
            self._bring_up()
        with self.attempting():
            home.back_up(self.campaign)

    def resume(self, fight_id: int) -> None:
        with self.changing():
            self.campaign.resume(fight_id)
            self._bring_up()

    def switch(self, campaign: Campaign) -> None:
        self.close()
        self.campaign, self._selection, self.closed = campaign, [], False
        self.changed.emit()

    def close(self) -> None:
        try:
            home.back_up(self.campaign)
        except StorageFailure:
            log.exception("No backup on closing")
        self.campaign.close()
        self.closed = True

    def _bring_up(self) -> None:
        self._selection = []
        self.table_wanted.emit()
