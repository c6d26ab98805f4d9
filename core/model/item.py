"""A thing, or a stack of like things, that can be carried."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from .attack import Attack
from .base import Amount, Bonus, Count, Value
from .power import Power
from .trait import Trait

ItemKind = Literal[
    "gear", "weapon", "armor", "shield", "piece", "ammunition", "backpack", "sack",
    "coins", "treasure", "charm", "potion", "scroll", "wand", "staff",
]  # fmt: skip
"""A "piece" reinforces armor (a helmet, greaves); a "charm" is a ring, cloak or the like; a "staff" is a magic one."""

COIN_VALUES = {"pp": 5.0, "gp": 1.0, "ep": 0.5, "sp": 0.1, "cp": 0.01}
"""In gold pieces, by the name of the coins' item."""


_PLURALS = {
    "undead": "undead", "enchanted": "enchanted creatures", "regenerating": "regenerating creatures",
    "elf": "elves", "dwarf": "dwarves", "giantkind": "giants",
}  # fmt: skip


def _plural_of(tag: str) -> str:
    return _PLURALS.get(tag, f"{tag}s")


def tag_for(creatures: str) -> str:
    """The tag that a weapon's title means by "dragons" or "enchanted monsters"."""
    plain = " ".join(word for word in creatures.split() if word not in ("creatures", "monsters", "the"))
    return next((tag for tag, plural in _PLURALS.items() if plural == plain), plain.removesuffix("s"))


class Item(Value, frozen=True):
    name: str
    kind: ItemKind = "gear"
    count: Count = 1
    weight: Amount | None = None
    """Of one, in coins. None leaves it to the armor table, and is nothing for other items."""
    cost: Amount | None = None
    """Of one, in gold pieces. None leaves it to the armor table."""
    plural: str = ""
    bonus: Bonus = 0
    """Enchantment."""
    bundle: Count = 1
    """How many make one item under the shift scheme, and one lot in the shop."""
    bulk: Literal["normal", "bulky", "small"] = "normal"
    heavy: bool = False
    """A heavy weapon under the shift scheme."""
    weapon: Attack | None = None
    unloaded: bool = False
    armor: str = ""
    """The row of the armor table, for armor and shields."""
    ac: Bonus | None = None
    """In place of its row's: the AC of armor, or how much better a shield makes it."""
    elven: bool = False
    masterwork: bool = False
    armor_damage: Count = 0
    capacity: Count = 0
    full_weight: Count = 0
    """What a full load weighs, in a bag that makes it lighter."""
    contents: tuple[Item, ...] = ()
    counts_as_coins: Count = 0
    """For a sack of uncounted coins, under the shift scheme."""
    spell: Power | None = None
    """What a potion, scroll, wand or staff does."""
    powers: tuple[Power, ...] = ()
    """What else it does."""
    charged: Attack | None = None
    """Another way to strike with it, of which each hit spends a charge."""
    charges: Count | None = None
    cursed: bool = False
    """Once worn or in hand, it cannot be put away."""
    caster_level: Count = 6
    traits: tuple[Trait, ...] = ()
    """Its bearer's, while it is worn or in hand."""
    lit: bool = False
    fuel: Count = 0
    """The turns left in a torch or lantern that has been lit."""
    found: bool = False
    """Treasure that has yet to earn its experience."""
    ours: bool = False
    """Its figures are this project's, for want of published ones."""
    notes: str = ""
    id: int = 0
    """Tells it from the other items of the same inventory."""

    @property
    def is_container(self) -> bool:
        return self.kind in ("backpack", "sack")

    @property
    def _flame(self) -> str:
        return "lit " if self.lit else "used " if self.fuel else ""

    @property
    def title(self) -> str:
        """The name with its qualities, such as "masterwork chain mail +1"."""
        make = ("masterwork " if self.masterwork else "") + ("elven " if self.elven else "")
        curse = "cursed " if self.cursed and self.bonus < 0 else ""
        return (
            curse + make + self._flame + self.name + (f" {self.bonus:+}" if self.bonus else "") + self._bane
        )

    @property
    def all_powers(self) -> tuple[Power, ...]:
        return (self.spell, *self.powers) if self.spell else self.powers

    @property
    def _bane(self) -> str:
        """Several are too long for a title."""
        banes = [trait for trait in self.traits if trait.has == "bane"]
        if len(banes) != 1 or not banes[0].to:
            return ""
        return f", {banes[0].amount:+} against {'/'.join(map(_plural_of, banes[0].to))}"

    @property
    def label(self) -> str:
        """The title with its count, such as "6 torches"."""
        if self.count == 1 and self.kind != "coins":
            return self.title
        return f"{self.count:,} {replace(self, name=self.plural or self.name).title}"

    def numbered(self, ids: Iterator[int]) -> Item:
        """With the next ids for itself and all that it holds."""
        return replace(self, id=next(ids), contents=tuple(inner.numbered(ids) for inner in self.contents))

    def walk(self) -> Iterator[Item]:
        """This item and everything in it."""
        yield self
        for item in self.contents:
            yield from item.walk()

    def stacks_with(self, other: Item) -> bool:
        if self.name != other.name or self.is_container or self.kind in ("armor", "shield"):
            return False
        return self.charges is None and replace(other, count=self.count, id=self.id) == self
