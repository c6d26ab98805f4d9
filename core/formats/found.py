"""What an import finds, before anything is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ..model import Item
from .statblock.parse import Reading, Skipped


class ItemReading(NamedTuple):
    item: Item
    doubt: str = ""


Finding = Reading | ItemReading | Skipped


class Found(Struct, frozen=True):
    creatures: tuple[Reading, ...] = ()
    items: tuple[Item, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    item_doubts: dict[str, str] = {}
    """The reason, by the item's name."""

    def __add__(self, more: Found) -> Found:
        return Found(
            self.creatures + more.creatures,
            self.items + more.items,
            self.skipped + more.skipped,
            self.item_doubts | more.item_doubts,
        )


def gathered(findings: Iterable[Finding]) -> Found:
    found = list(findings)
    items = [each for each in found if isinstance(each, ItemReading)]
    return Found(
        creatures=tuple(each for each in found if isinstance(each, Reading)),
        items=tuple(item for item, _ in items),
        skipped=tuple(each for each in found if isinstance(each, Skipped)),
        item_doubts={item.name: doubt for item, doubt in items if doubt},
    )
