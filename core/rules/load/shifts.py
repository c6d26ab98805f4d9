"""The shift scheme, which counts steps along a track and weighs nothing."""

from bisect import bisect_left
from collections import Counter
from math import ceil

from ...model import Abilities, Creature, Inventory, Item, Modifiers, Rules, modifiers
from ..armor.outfit import body_armor, weight_class

_ARMOR_STEPS = {None: 0, "light": 1, "medium": 1, "heavy": 2}
_BULK = {"normal": 1, "bulky": 2, "small": 0.5}


def steps(creature: Creature, rules: Rules) -> Modifiers:
    inventory = creature.inventory
    armor = body_armor(inventory, rules)
    category = rules.tables.armor[armor.armor].category if armor else None
    weapons = [item for item in inventory.walk() if item.kind == "weapon"]
    heavy = sum(item.count for item in weapons if item.heavy)
    light = sum(item.count for item in weapons if not item.heavy)
    coins = sum(
        item.count * (1 if item.kind == "coins" else item.counts_as_coins) for item in inventory.walk()
    )
    others = _other_items(inventory)
    return modifiers(
        (_ARMOR_STEPS[weight_class(category)], armor.name if armor else ""),
        (heavy, "heavy weapons" if heavy > 1 else "a heavy weapon"),
        (light // 3, f"{light} light weapons"),
        (coins // 300, f"{coins:,} coins"),
        (int(others > 12), f"{others:g} other items"),
        (-_strength_steps(creature.abilities, rules), "Strength"),
        (creature.load_shift, "the DM's call"),
    )


def _other_items(inventory: Inventory) -> float:
    """Bundles are made up over the whole inventory, so splitting a stack never adds an item."""
    worn = {item.id for item in inventory.worn if item.kind in ("armor", "piece")}
    counts: Counter[tuple[str, int, float]] = Counter()
    for item in inventory.walk():
        if item.id not in worn and _is_other(item):
            bulk = _BULK["bulky" if item.kind == "armor" else item.bulk]
            counts[item.name, item.bundle or 1, bulk] += item.count
    return sum(ceil(count / bundle) * bulk for (_, bundle, bulk), count in counts.items())


def _is_other(item: Item) -> bool:
    return not (item.kind in ("weapon", "shield", "coins") or item.is_container or item.counts_as_coins)


def _strength_steps(abilities: Abilities, rules: Rules) -> int:
    if rules.strength_shifts == "odnd":
        return bisect_left((13, 16, 17), abilities.strength)
    if abilities.strength < 18:
        return int(abilities.strength >= 16)
    return 2 + bisect_left((0, 75, 90, 99), abilities.percentile)
