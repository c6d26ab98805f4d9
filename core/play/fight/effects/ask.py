"""What only a DM can judge: the rule, in a sentence, at the moment that it matters."""

from ....model import Effect
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule


class Ask(EffectRule):
    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if not saved:
            fight.tell("ask", target, f"{target.name}, {prompt.cause}: {rolled.effect.text}")

    def describe(self, effect: Effect) -> str:
        return f"you rule: {effect.text}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 0

    def is_played(self, effect: Effect) -> bool:
        return False
