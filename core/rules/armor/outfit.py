"""What a creature has on that protects it, whatever the armor system."""

from typing import cast

from msgspec.structs import replace

from ...model import ArmorCategory, Creature, Inventory, Item, Modifiers, Rules, modifiers
from ...model.tables.shapes import ArmorWeight
from ...model.trait import fits

_PIECES_TO_REINFORCE = {"light": 1, "medium": 2, "heavy": 2}
_SOFT = ("leather", "jack", "gambeson")


def body_armor(inventory: Inventory, rules: Rules) -> Item | None:
    """Layers count as their best piece."""
    table = rules.tables.armor
    layers = [item for item in inventory.worn if item.kind == "armor" and item.armor in table]
    return min(
        layers, key=lambda item: (ac_of(item, rules), item.armor_damage - item.masterwork), default=None
    )


def made_of(item: Item) -> list[str]:
    return ["soft" if item.armor in _SOFT else "metal", "magic" if item.bonus > 0 else "plain"]


def armor_made_of(inventory: Inventory, kinds: tuple[str, ...]) -> list[Item]:
    """The armor and shield in use that rust or acid of these kinds eats."""
    pieces = [item for item in inventory.worn + inventory.hands if item.kind in ("armor", "shield")]
    return [item for item in pieces if fits(kinds, made_of(item))]


def ac_of(item: Item, rules: Rules) -> int:
    """Before magic. For a shield, how much better it makes AC."""
    if item.ac is not None:
        return item.ac
    return rules.tables.armor["shield" if item.kind == "shield" else item.armor].ac


def with_inventory(creature: Creature, inventory: Inventory) -> Creature:
    """An AC typed for a character stood for armor not yet listed, so it goes for good once any is worn."""
    armored = any(item.kind == "armor" for item in creature.inventory.worn + inventory.worn)
    printed_ac = None if armored and not creature.hit_dice else creature.printed_ac
    return replace(creature, inventory=inventory, printed_ac=printed_ac)


def shield_in_hand(inventory: Inventory) -> Item | None:
    shields = (item for item in inventory.hands if item.kind == "shield")
    return max(shields, key=lambda item: item.bonus + (1 if item.ac is None else item.ac), default=None)


def enchantments(inventory: Inventory) -> Modifiers:
    """The magic of all that is worn and of the shield, as AC."""
    items = [item for item in inventory.worn if item.kind in ("armor", "piece", "charm", "gear", "treasure")]
    if shield := shield_in_hand(inventory):
        items.append(replace(shield, count=1))
    return modifiers(*((-item.bonus * item.count, f"magic of the {item.name}") for item in items))


def category_of(creature: Creature, rules: Rules) -> ArmorCategory | None:
    if creature.armor_category:
        return creature.armor_category
    armor = body_armor(creature.inventory, rules)
    category = rules.tables.armor[armor.armor].category if armor else None
    pieces = sum(item.count for item in creature.inventory.worn if item.kind == "piece")
    if category in _PIECES_TO_REINFORCE and pieces >= _PIECES_TO_REINFORCE[category]:
        return cast(ArmorCategory, f"{category} reinforced")
    return category


def weight_class(category: ArmorCategory | None) -> ArmorWeight | None:
    return cast(ArmorWeight, category.split()[0]) if category else None
