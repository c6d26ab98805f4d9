"""Rust and acid: the target's armor, or the weapon in its hand, is destroyed."""

from typing import Final

from msgspec.structs import replace

from ....model import Effect, Item
from ....model.trait import fits
from ....rules.armor.outfit import armor_made_of, made_of
from ..profiles import equip
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule

_SAFE_FOR_EACH_PLUS: Final = 0.1


class Corrode(EffectRule):
    """`kinds` says what it eats: "metal", "soft", "not magic". A magic item may resist, or else loses a plus."""

    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        item, inventory = _exposed(rolled.effect, target), target.creature.inventory
        if item is None:
            return
        if item.bonus <= 0:
            left, lost = inventory.take(item.id, 1)
            equip(fight, target, left)
            fate = "is destroyed"
            if rolled.effect.keeps and prompt.source is not None:
                keeper = fight.combatants[prompt.source]
                equip(fight, keeper, keeper.creature.inventory.add(lost, "carried"))
                fate = f"is stuck in {keeper.name}"
        elif fight.chance_for("corrode", target.id)() < _SAFE_FOR_EACH_PLUS * item.bonus:
            fate = "resists"
        else:
            equip(fight, target, inventory.change(replace(item, bonus=item.bonus - 1)))
            fate = "loses a plus"
        fight.tell("power", target, f"{prompt.cause.capitalize()}: {target.name}'s {item.title} {fate}")

    def describe(self, effect: Effect) -> str:
        return f"{'takes' if effect.keeps else 'destroys'} {effect.name}" + (
            f" ({', '.join(effect.kinds)})" if effect.kinds else ""
        )

    def stakes(self, rolled: Rolled) -> str:
        return f"or else the {rolled.effect.name} is lost"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 1 if _exposed(effect, target) else 0


def _exposed(effect: Effect, target: Combatant) -> Item | None:
    inventory = target.creature.inventory
    if effect.name != "weapon":
        return next(iter(armor_made_of(inventory, effect.kinds)), None)
    metal = {s.item_id for s in target.profile.strikes.values() if "metal" in s.kinds}
    items = [item for item in inventory.hands if item.id in metal]
    items.sort(key=lambda item: item.name != target.habit)
    return next((item for item in items if fits(effect.kinds, made_of(item))), None)
