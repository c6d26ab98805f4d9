"""One entry of a list of things, before its dice are rolled."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ..dice import Chance, Dice
from ..model import Item
from .treasure import roll_treasure, stacked


class Lot(NamedTuple):
    item: Item | None
    """None for a treasure type."""
    dice: Dice | None = None
    """How many times the item's own count."""
    treasure_type: str = ""
    each: bool = False
    """It is for every one of a group."""
    is_unlisted: bool = False
    """Nothing is known of it but its name."""
    text: str = ""
    """As it was typed."""

    @property
    def is_fixed(self) -> bool:
        return bool(self.item and not self.dice)

    @property
    def label(self) -> str:
        if not self.item:
            words = f"treasure type {self.treasure_type}"
        elif self.dice:
            times = f" × {self.item.count}" if self.item.count > 1 else ""
            words = f"{self.dice}{times} {replace(self.item, count=2).label.removeprefix('2 ')}"
        else:
            words = self.item.label
        return f"{words} each" if self.each else words

    def rolled(self, chance: Chance) -> tuple[Item, ...]:
        if not self.item:
            return roll_treasure(self.treasure_type, chance)
        count = self.item.count * (self.dice.roll(chance) if self.dice else 1)
        return (replace(self.item, count=count),) if count > 0 or not self.dice else ()


def rolled_items(lots: Iterable[Lot], chance: Chance, owners: int = 1) -> tuple[Item, ...]:
    """What is for each is rolled once for each of the owners."""
    return stacked(
        item for lot in lots for _ in range(owners if lot.each else 1) for item in lot.rolled(chance)
    )


def shares(lots: Iterable[Lot], takers: Iterable[int], group: Iterable[int]) -> dict[int, list[Lot]]:
    """Who gets what, by id: the takers get it all, and the rest of their group what is for each."""
    everything = list(lots)
    for_each = [lot for lot in everything if lot.each]
    dealt = dict.fromkeys(takers, everything)
    return dealt | {id_: for_each for id_ in group if for_each and id_ not in dealt}
