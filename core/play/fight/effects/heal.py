"""Healing, which also reaches the fallen."""

from ....model import Effect
from ..damage import heal, healing_done
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule, dice_text


class Heal(EffectRule):
    player_rolls = True
    reaches_the_fallen = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if why := target.profile.traits.immunity(("healing",)):
            fight.tell("resisted", target, f"{target.name} gains nothing from {prompt.cause}: {why}")
            return
        if fight.referee.keeps_log:
            fight.tell("heal", target, f"{target.name}: {healing_done(target, rolled.amount)}")
        heal(fight, target, rolled.amount)

    def describe(self, effect: Effect) -> str:
        return f"heals {dice_text(effect)}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        if target.profile.traits.immunity(("healing",)):
            return 0
        return 3 if 2 * target.hp <= target.creature.max_hp else 0
