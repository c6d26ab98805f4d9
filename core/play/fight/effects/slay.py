"""Death outright."""

from ....model import Effect
from ..conditions import mark_poisoned
from ..damage import slay
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule


class Slay(EffectRule):
    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if prompt.save is None:
            fight.tell("slain", target, f"{target.name} is slain by {prompt.cause}")
        if not saved:
            slay(target)
            if "poison" in prompt.kinds:
                mark_poisoned(fight, target)

    def describe(self, effect: Effect) -> str:
        return "slays"

    def stakes(self, rolled: Rolled) -> str:
        return "or else death"

    def outcome(self, target: Combatant, rolled: Rolled, saved: bool) -> str:
        return "" if saved else "slain"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 0 if target.profile.stopped and not target.profile.bears("surprised") else 2
