"""Ending a condition. A power that cures someone does nothing else to them."""

from ....model import Effect
from ....rules.initiative import SEGMENTS
from ..conditions import cut_short
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule


class Cure(EffectRule):
    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if _resists(fight, target, rolled.effect.name):
            fight.tell(
                "resisted",
                target,
                f"{prompt.cause.capitalize()} fails: {target.name} is still {rolled.effect.name}",
            )
        elif target.profile.bears(rolled.effect.name):
            cut_short(fight, target, rolled.effect.name)

    def describe(self, effect: Effect) -> str:
        return f"cures anyone {effect.name}" + ("" if effect.when else ", in place of all else")

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 3 if target.profile.bears(effect.name) else 0

    def comes_alone(self, effect: Effect, target: Combatant) -> bool:
        return not effect.when and target.profile.bears(effect.name)


def _resists(fight: Fight, patient: Combatant, name: str) -> bool:
    for borne in patient.conditions:
        for trait in borne.traits:
            is_late = borne.ends is not None and borne.ends - fight.now <= trait.delay * SEGMENTS
            if borne.name == name and trait.has == "resists cure" and is_late:
                return 100 * fight.chance_for("cure", patient.id)() < trait.amount
    return False
