"""The encounter in hand, which every part of the Encounters page shows and changes."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ....core.campaign import rooms
from ....core.campaign.stocking import check_size
from ....core.describe.figures import brief
from ....core.errors import Illegal
from ....core.model import Encounter, Entry
from ...app.session import Session

Side = Literal["foes", "party"]
UNTITLED = "New encounter"


class Seat(NamedTuple):
    """Where a line is in its encounter."""

    side: Side
    nth: int


class EncounterEditor(QObject):
    leaving = Signal()
    """Store what is still being typed: the encounter is about to be used, changed or put away."""
    turned = Signal()
    """Another encounter is in hand."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.chosen: int | None = None

    @property
    def encounter(self) -> Encounter | None:
        return self.session.campaign.encounters.by_id.get(self.chosen or 0)

    def settled(self) -> Encounter:
        """With everything typed so far."""
        self.leaving.emit()
        if not self.encounter:
            raise Illegal("There is no encounter yet. Prepare one first.")
        return self.encounter

    def entry(self, seat: Seat) -> Entry | None:
        lines: tuple[Entry, ...] = getattr(self.encounter, seat.side, ())
        return lines[seat.nth] if seat.nth < len(lines) else None

    def choose(self, id_: int | None) -> None:
        self.leaving.emit()
        self.chosen = id_
        self.turned.emit()

    def add(self, label: str, encounter: Encounter) -> bool:
        """Store a new encounter and open it."""
        self.leaving.emit()
        id_ = 0
        with self.session.editing(label) as edit:
            id_ = edit.add(self.session.campaign.encounters, encounter)
        stored = id_ in self.session.campaign.encounters.by_id
        if stored:
            self.choose(id_)
        return stored

    def change(self, label: str, how: Callable[[Encounter], Encounter]) -> bool:
        """Say whether it was stored. The first thing typed into an empty campaign starts an encounter."""
        self.leaving.emit()
        wanted: list[Encounter] = []
        with self.session.editing(label) as edit:
            campaign = self.session.campaign
            before = self.encounter or Encounter(UNTITLED)
            after = how(before)
            check_size(before, after, len(campaign.party))
            if self.encounter and self.chosen:
                edit.put(campaign.encounters, self.chosen, after)
            else:
                self.chosen = edit.add(campaign.encounters, after)
            wanted.append(after)
        return self.encounter in wanted

    def reset(self, ids: list[int]) -> None:
        self.leaving.emit()
        with self.session.changing():
            rooms.reset(self.session.campaign, ids)

    def append(self, side: Side, entry: Entry) -> bool:
        label = f"Add {entry.count} × {brief(entry.creature.name)}"
        return self.change(label, lambda e: replace(e, **{side: (*getattr(e, side), entry)}))

    def rewrite(self, seat: Seat, label: str, how: Callable[[Entry], tuple[Entry, ...]]) -> bool:
        """Put any number of lines in the place of one. `{}` in the label is the creature's name."""
        entry = self.entry(seat)
        return entry is not None and self.change(
            label.replace("{}", brief(entry.creature.name)), lambda encounter: _spliced(encounter, seat, how)
        )

    def revise(self, seat: Seat, label: str, how: Callable[[Entry], Entry]) -> bool:
        return self.rewrite(seat, label, lambda entry: (how(entry),))

    def change_sides(self, seat: Seat) -> None:
        other = "party" if seat.side == "foes" else "foes"

        def crossed(encounter: Encounter) -> Encounter:
            joined = (*getattr(encounter, other), getattr(encounter, seat.side)[seat.nth])
            return replace(_spliced(encounter, seat, lambda _: ()), **{other: joined})

        self.change("Change sides", crossed)


def _spliced(encounter: Encounter, seat: Seat, how: Callable[[Entry], tuple[Entry, ...]]) -> Encounter:
    lines: tuple[Entry, ...] = getattr(encounter, seat.side)
    return replace(encounter, **{seat.side: lines[: seat.nth] + how(lines[seat.nth]) + lines[seat.nth + 1 :]})
