"""What an import finds, before anything is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ..model import Encounter, Item
from .statblock.parse import Reading, Skipped


class ItemReading(NamedTuple):
    item: Item
    doubt: str = ""
    has_unit: bool | None = None
    """Whether its weight was printed with one. None if it has the catalogue's weight."""


class Room(NamedTuple):
    encounter: Encounter
    doubts: tuple[str, ...] = ()


Finding = Reading | ItemReading | Room | Skipped


class Found(Struct, frozen=True):
    creatures: tuple[Reading, ...] = ()
    items: tuple[Item, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    item_doubts: dict[str, str] = {}
    """The reason, by the item's name."""
    rooms: tuple[Room, ...] = ()

    def __add__(self, more: Found) -> Found:
        return Found(
            self.creatures + more.creatures,
            self.items + more.items,
            self.skipped + more.skipped,
            self.item_doubts | more.item_doubts,
            self.rooms + more.rooms,
        )


def gathered(findings: Iterable[Finding]) -> Found:
    found = list(findings)
    items = [each for each in found if isinstance(each, ItemReading)]
    return Found(
        creatures=tuple(each for each in found if isinstance(each, Reading)),
        items=tuple(each.item for each in items),
        skipped=tuple(each for each in found if isinstance(each, Skipped)),
        item_doubts={each.item.name: each.doubt for each in items if each.doubt},
        rooms=tuple(each for each in found if isinstance(each, Room)),
    )
