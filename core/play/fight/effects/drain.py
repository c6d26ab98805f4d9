"""Energy drain: levels or Hit Dice, with their hit points, experience and spells."""

from ....model import Effect
from ....rules.advancement import drained
from ..damage import slay
from ..profiles import refresh
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule


class Drain(EffectRule):
    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        before = target.creature
        after = drained(before, rolled.amount, rolled.effect.halfway)
        if after is None:
            fight.tell(
                "ask",
                target,
                f"{target.name} is drained of all life, and will rise as one of the killer's kind.",
            )
            slay(target)
            return
        lost = before.max_hp - after.max_hp
        # The drain takes hit points, but only the loss of the last level kills.
        target.creature, target.hp = after, max(min(1, target.hp), target.hp - lost)
        if (own := target.by_hand.get("max_hp")) is not None:
            target.by_hand = target.by_hand | {"max_hp": max(1, own - lost)}
        refresh(fight, target)
        now = f"{after.hit_dice} Hit Dice" if after.hit_dice else f"level {after.level}"
        fight.tell(
            "power", target, f"{target.name} is drained to {now}, and loses {lost} hit points for good"
        )

    def describe(self, effect: Effect) -> str:
        return "drains 1 level" if effect.dice == "1" else f"drains {effect.dice} levels"

    def stakes(self, rolled: Rolled) -> str:
        return "or else energy drain"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 2
