"""One character dressed, armed and laden in other ways. All else that they carry stays as it is."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from .. import limits
from ..library.equipment import catalogue, equipment, with_table_armor
from ..model import Creature, Inventory, Item, Rules
from ..rules.armor.outfit import body_armor, shield_in_hand
from ..rules.load.schemes import cost_of, hands_needed, load_of

_SUITS = ("leather armor", "chain mail", "plate mail")
_HANDS = 2
_OWN_SUITS, _OWN_SHIELDS = 8, 1
"""The most that a chart has room for, besides what is worn."""


class Outfit(NamedTuple):
    armor: Item | None
    shield: Item | None

    @property
    def name(self) -> str:
        armor = self.armor.title.replace("leather armor", "leather") if self.armor else "no armor"
        return armor + (f", {self.shield.title}" if self.shield else "")

    @property
    def for_sale(self) -> bool:
        return not any(item.bonus or item.elven for item in self if item)

    def cost(self, rules: Rules) -> float | None:
        """None for what money cannot buy."""
        return sum(cost_of(item, rules) for item in self if item) if self.for_sale else None


class Stretch(NamedTuple):
    """The counts of coins that leave someone at one movement rate."""

    first: int
    last: int | None
    """None when no more coins change anything."""


def outfit_of(creature: Creature, rules: Rules) -> Outfit:
    return Outfit(body_armor(creature.inventory, rules), shield_in_hand(creature.inventory))


def outfits(
    creature: Creature, rules: Rules, enchantment: int = 0, extra: Iterable[Item] = ()
) -> list[Outfit]:
    """The usual suits, the campaign's own in `extra`, any carried, and magic ones if there is an `enchantment`.

    The outfit now worn is always among them.
    """
    own = [replace(item, count=1) for item in (*with_table_armor(extra, rules), *creature.inventory.walk())]
    own_suits = [item for item in own if item.kind == "armor" and item.armor in rules.tables.armor]
    own_shields = [item for item in own if item.kind == "shield" and item.ac is not None]
    suits = [catalogue()[name] for name in _SUITS]
    magic = [replace(suit, bonus=enchantment) for suit in suits if enchantment]
    elven = [replace(catalogue()["chain mail"], elven=True)] if enchantment else []
    shields = (
        (None, catalogue()["shield"], *own_shields[:_OWN_SHIELDS]) if can_bear_shield(creature) else (None,)
    )
    usual = [
        Outfit(armor, shield)
        for armor in (None, *suits, *own_suits[-_OWN_SUITS:], *elven, *magic)
        for shield in shields
    ]
    return list({outfit.name: outfit for outfit in (*usual, outfit_of(creature, rules))}.values())


def can_bear_shield(creature: Creature) -> bool:
    return not any(item.weapon and item.weapon.two_handed for item in creature.inventory.hands)


def wearing(creature: Creature, outfit: Outfit) -> Creature:
    """Figures set by hand are dropped, since they would hide what the armor does."""
    had = creature.inventory
    inventory = _without(had, (i for i in had.worn + had.hands if i.kind in ("armor", "shield")))
    if outfit.armor:
        inventory = inventory.add(outfit.armor, "worn")
    if outfit.shield:
        # A second weapon makes way for the shield.
        for item in inventory.hands[1:] if not shield_in_hand(had) else ():
            inventory = inventory.move(item.id, "belt")
        inventory = inventory.add(outfit.shield, "hands")
    hide = creature.printed_ac if creature.hit_dice else None
    return replace(
        creature, inventory=inventory, printed_ac=hide, ac=None, armor_category=None, movement=None
    )


def weapons(creature: Creature, extra: Iterable[Item] = ()) -> list[Item]:
    """Those that can be bought, then `extra`, then the character's own. What is gone once thrown is left out."""
    known = (*(item for item in equipment() if item.cost), *extra, *creature.inventory.walk())
    kept = (item for item in known if item.kind == "weapon" and item.weapon and not item.weapon.thrown)
    return list({item.title: replace(item, count=1, unloaded=False) for item in kept}.values())


def wielding(creature: Creature, weapon: Item) -> Creature:
    """In place of the weapons in hand, with shots enough. A shield that has no hand left is slung."""
    had = creature.inventory
    spent = [item for item in had.walk() if item.kind == "ammunition" and not item.count]
    inventory = _without(had, [*spent, *(item for item in had.hands if item.kind == "weapon")])
    drawn = (item for item in inventory.walk() if item.title == weapon.title and item.count)
    if weapon.title not in [item.title for item in had.hands] and (own := next(drawn, None)):
        inventory = inventory.take(own.id, 1)[0]
    others = inventory.hands
    inventory = inventory.add(weapon, "hands")
    for item in sorted(others, key=lambda item: item.kind == "shield"):
        if hands_needed(inventory) > _HANDS:
            inventory = inventory.move(item.id, "carried")
    return replace(creature, inventory=inventory, attacks=())


def laden(creature: Creature, coins: int) -> Creature:
    hoard = replace(catalogue()["gp"], count=coins)
    return replace(creature, inventory=creature.inventory.add(hoard, "carried")) if coins else creature


def stretches(creature: Creature, rules: Rules) -> list[Stretch]:
    """From no more treasure to too much to move. The edges are found by asking the load scheme in force."""

    def slowness(coins: int) -> int:
        return -load_of(laden(creature, coins), rules).band

    found: list[Stretch] = []
    first, counts = 0, range(limits.NUMBER)
    while (following := bisect_left(counts, slowness(first) + 1, lo=first, key=slowness)) < len(counts):
        found.append(Stretch(first, following - 1))
        first = following
    return [*found, Stretch(first, None)]


def _without(inventory: Inventory, items: Iterable[Item]) -> Inventory:
    for item in items:
        inventory = inventory.discard(item.id)
    return inventory
