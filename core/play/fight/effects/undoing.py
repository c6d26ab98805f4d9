"""Undoing what has been done: a spell, a curse, a death."""

from typing import Final

from msgspec.structs import replace

from ....model import Effect, Item
from ....model.trait import fits
from ..conditions import cut_short, impose, lift, timed
from ..damage import heal
from ..profiles import equip
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule, duration_text

_HOLDS_FOR_EACH_LEVEL: Final = 0.05
_CONJURED: Final = ("enchanted", "summoned", "undead")
_CURSED: Final = "cursed"


class Dispel(EffectRule):
    """Ends every spell on the target, or just the one named, and sends back a conjured creature."""

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if saved:
            return
        name, chance = rolled.effect.name, fight.chance_for("dispel", target.id)
        for spell in [c for c in target.conditions if (c.name == name if name else c.level)]:
            if chance() < _HOLDS_FOR_EACH_LEVEL * (spell.level - rolled.level):
                fight.tell(
                    "resisted", target, f"{target.name}: {spell.name} holds, being of level {spell.level}"
                )
            else:
                cut_short(fight, target, spell.name)
        if not name and target.summoned and fits(_CONJURED, target.profile.traits.words):
            sent_back = Rolled(Effect("flee", text="is dispelled"))
            target.pending += (replace(prompt, effects=(sent_back,)),)
            target.touched = True

    def describe(self, effect: Effect) -> str:
        return f"ends {effect.name or 'every spell'}, failing 5% for each level that its caster was higher"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 0


class Raise(EffectRule):
    """Life returns with 1 hit point, and with the effect's condition if it has one."""

    reaches_the_fallen = True
    reaches_the_dead = True
    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if target.is_fallen:
            target.hp, target.slain = 0, False
            heal(fight, target, 1)
            if condition := rolled.effect.condition:
                impose(fight, target, timed(fight, condition, rolled.amount))

    def describe(self, effect: Effect) -> str:
        after = f", {effect.condition.name} {duration_text(effect)}".rstrip() if effect.condition else ""
        return f"brings the dead back with 1 hit point{after}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 0

    def comes_alone(self, effect: Effect, target: Combatant) -> bool:
        return True


class Uncurse(EffectRule):
    """One curse: that on the target, or else the hold of a cursed item."""

    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if target.profile.bears(_CURSED):
            lift(fight, target, _CURSED)
            fight.tell("condition_end", target, f"{target.name}: {_CURSED} ends")
        elif item := _cursed_item(target):
            equip(fight, target, target.creature.inventory.change(replace(item, cursed=False)))
            fight.tell("power", target, f"{target.name} can now part with the {item.title}")

    def describe(self, effect: Effect) -> str:
        return "removes one curse, or a cursed item's hold"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 1 if target.profile.bears(_CURSED) else 0


def _cursed_item(bearer: Combatant) -> Item | None:
    inventory = bearer.creature.inventory
    return next((item for item in inventory.hands + inventory.worn if item.cursed), None)
