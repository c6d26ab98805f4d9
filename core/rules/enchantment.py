"""Magic that changes what is on a creature's sheet for as long as it lasts: Strength, speed, level and THAC0."""

from msgspec.structs import replace

from ..library.derived import thac0_of
from ..model import Creature
from .traits import Traits


def enchanted(creature: Creature, traits: Traits) -> Creature:
    if (scores := [trait.amount for trait in traits.all("strength")]) or traits.strength:
        strength = max(3, min(18, min(scores or [creature.abilities.strength]) + traits.strength))
        creature = replace(creature, abilities=replace(creature.abilities, strength=strength, percentile=0))
    if speeds := [trait.amount for trait in traits.all("speed")]:
        creature = replace(creature, speed=max(0, min(speeds)))
    if (levels := traits.amount("levels")) and creature.character_class:
        creature = replace(creature, level=max(0, min(36, creature.level + levels)))
    if (hit_dice := traits.amount("attacks as")) > 0:
        monster = Creature("", hit_dice=str(min(99, hit_dice)))
        creature = replace(creature, thac0=min(thac0_of(creature), thac0_of(monster)))
    return creature


def unarmored(creature: Creature) -> Creature:
    """As if without its armor and shield, whose weight it still carries."""
    inventory = creature.inventory
    worn = tuple([item for item in inventory.worn if item.kind != "armor"])
    hands = tuple([item for item in inventory.hands if item.kind != "shield"])
    return replace(creature, inventory=replace(inventory, worn=worn, hands=hands))
