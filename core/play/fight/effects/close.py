"""Closing the gap: prey is dragged to the user, or the user leaps at its target."""

from ....model import Effect
from ..line.places import STEP, gap, heading, stop
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule


class Close(EffectRule):
    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        other = target.last_target if prompt.source == target.id else prompt.source
        if fight.line and other is not None:
            goal = fight.combatants[other]
            if (feet := gap(target, goal) - STEP) > 0:
                target.at = stop(fight, target, heading(target, goal) * feet)

    def describe(self, effect: Effect) -> str:
        return "brings the two into melee"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 0
