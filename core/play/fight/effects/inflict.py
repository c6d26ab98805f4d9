"""Leaving a condition on the target, for so many rounds."""

from msgspec.structs import replace

from ....model import Condition, Effect
from ..conditions import impose, inflict, timed
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule, dice_text


class Inflict(EffectRule):
    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if not saved:
            condition = timed(fight, _condition(rolled.effect), rolled.amount)
            is_bound = condition.bound or condition.grip
            if condition.brief and rolled.effect.on_user:
                # It bears only on the user's own next blow, which may be of the same routine.
                impose(fight, target, condition)
            else:
                inflict(target, replace(condition, source=prompt.source) if is_bound else condition)

    def describe(self, effect: Effect) -> str:
        lasts = f"for {rounds} rounds" if (rounds := dice_text(effect)) else "until you end it"
        return f"{_condition(effect).name} {lasts}"

    def stakes(self, rolled: Rolled) -> str:
        return f"or else {_condition(rolled.effect).name}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        condition, profile = _condition(effect), target.profile
        if profile.bears(condition.name) or (profile.stopped and not profile.bears("surprised")):
            return 0
        if condition.stopped or condition.helpless or condition.fatal:
            return 2
        # One with no duration, such as invisibility, ends in a way that only a DM can judge.
        return 1 if effect.dice and condition.has_effect else 0

    def is_played(self, effect: Effect) -> bool:
        return _condition(effect).has_effect


def _condition(effect: Effect) -> Condition:
    return effect.condition or Condition("affected")
