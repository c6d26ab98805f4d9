"""Ending a condition. A power that cures someone does nothing else to them."""

from ....model import Effect
from ..conditions import cut_short
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule


class Cure(EffectRule):
    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if target.profile.bears(rolled.effect.name):
            cut_short(fight, target, rolled.effect.name)

    def describe(self, effect: Effect) -> str:
        return f"cures anyone {effect.name}" + ("" if effect.when else ", in place of all else")

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 3 if target.profile.bears(effect.name) else 0

    def comes_alone(self, effect: Effect, target: Combatant) -> bool:
        return not effect.when and target.profile.bears(effect.name)
