"""What someone must drop to be as fast as the pursuers."""

from msgspec.structs import replace

from ....model import Condition, Creature, Item, Rules
from ....rules.load.schemes import weight_of
from ....rules.profile import profile_of


def to_drop(creature: Creature, rules: Rules, conditions: tuple[Condition, ...], movement: int) -> list[Item]:
    """The fewest things that will do, sparing what is in hand. It is none if only armor would: that takes too long."""
    inventory = creature.inventory

    def is_enough(items: list[Item]) -> bool:
        left = inventory
        for item in items:
            left = left.take(item.id)[0]
        return profile_of(replace(creature, inventory=left), rules, conditions).movement >= movement

    loose = _heaviest_first([*inventory.dragged, *inventory.carried, *inventory.belt], rules)
    dropped = loose + _heaviest_first(list(inventory.hands), rules)
    if not is_enough(dropped):
        return []
    for item in list(reversed(dropped)):
        if is_enough(fewer := [other for other in dropped if other is not item]):
            dropped = fewer
    return dropped


def _heaviest_first(items: list[Item], rules: Rules) -> list[Item]:
    return sorted(items, key=lambda item: -weight_of(item, rules))
