"""The shop's shelves, as one character sees them."""

from collections.abc import Iterable
from typing import NamedTuple

from ..library import catalogue, equipment
from ..library.equipment import as_sold, with_table_armor
from ..library.lots import Lot
from ..model import Creature, Item, Rules
from ..rules import shop
from ..rules.armor.outfit import ac_of, with_inventory
from ..rules.initiative import speed_factor
from ..rules.load.schemes import coins, weight_of
from ..rules.newcomers import STARTING_GOLD, kits_for
from ..rules.profile import profile_of
from ..rules.stowing import ready_for, stowed
from .fights import sentence
from .figures import counted
from .numbers import ac_figure, armor_line

SHELVES = ("Starting kits", "Weapons", "Armor", "Gear")
_SHELF_OF = {
    "weapon": "Weapons",
    "ammunition": "Weapons",
    "armor": "Armor",
    "shield": "Armor",
    "piece": "Armor",
}


class Ware(NamedTuple):
    name: str
    does: str
    weight: str
    price: int
    """In copper pieces."""
    about: str
    lots: list[Lot]


def shelf(name: str, buyer: Creature, rules: Rules, own_items: Iterable[Item], paying: bool) -> list[Ware]:
    if name == SHELVES[0]:
        kits = kits_for(buyer, rules, paying)
        return [_gold(), *(_kit(title, items, buyer, rules) for title, items in kits.items())]
    known = {item.title: item for item in (*equipment(), *with_table_armor(own_items, rules))}
    sold = (as_sold(item) for _, item in sorted(known.items()) if _SHELF_OF.get(item.kind, "Gear") == name)
    return [
        _ware(sentence(item.label), _does(item, rules), [item], buyer, rules, item.notes)
        for item in sold
        if item.kind not in ("coins", "treasure") and shop.price_of(item, rules) is not None
    ]


def _gold() -> Ware:
    about = "Rolls a new character's gold into the purse."
    return Ware("Starting gold", f"{STARTING_GOLD} gp", "", 0, about, [Lot(catalogue()["gp"], STARTING_GOLD)])


def _kit(title: str, items: list[Item], buyer: Creature, rules: Rules) -> Ware:
    if not items:
        return Ware(
            sentence(title),
            "already owned, or too few coins",
            "",
            0,
            f"{buyer.name} has it all, or too few coins for the rest.",
            [],
        )
    listing = sentence(", ".join(item.label for item in items)) + "."
    return _ware(sentence(title), counted(len(items), "thing"), items, buyer, rules, listing)


def _ware(name: str, does: str, items: list[Item], buyer: Creature, rules: Rules, lead: str) -> Ware:
    after = profile_of(with_inventory(buyer, stowed(ready_for(buyer.inventory, items), items)), rules)
    about = f"{lead} With this: {armor_line(after)}, moves {after.movement}′.".strip()
    weight = sum(weight_of(item, rules) for item in items)
    price = sum(shop.price_of(item, rules) or 0 for item in items)
    return Ware(name, does, coins(weight) if weight else "–", price, about, list(map(Lot, items)))


def _does(item: Item, rules: Rules) -> str:
    if item.kind == "weapon" and (attack := item.weapon):
        pace = (
            f"takes {counted(speed_factor(attack.speed, rules), 'segment')}"
            if rules.initiative == "segments"
            else ""
        )
        damage = attack.damage if rules.damage == "by-weapon" else ""
        return ", ".join(filter(None, (damage, pace, "two hands" if attack.two_handed else "")))
    if item.kind == "armor" and (row := rules.tables.armor.get(item.armor)):
        ac = f"AC {ac_figure(ac_of(item, rules), rules)}, " if rules.armor.startswith("classic") else ""
        return f"{ac}{row.category or 'no category'}"
    if item.kind == "shield":
        return "" if rules.delvers else f"AC {ac_of(item, rules)} better"
    if item.kind == "piece":
        return "reinforces armor" if rules.delvers else ""
    return f"holds {coins(item.capacity)}" if item.capacity else ""
