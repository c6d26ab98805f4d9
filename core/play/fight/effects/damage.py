"""Damage, which a save halves."""

from ....model import Effect
from ..damage import deal
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule, dice_text


class Damage(EffectRule):
    player_rolls = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        kinds = rolled.effect.kinds
        dealt = deal(fight, target, _after_save(target, rolled, saved), kinds)
        if why := target.profile.traits.reason(kinds):
            fight.tell("resisted", target, f"{target.name} takes {dealt} from {prompt.cause}: {why}")
        elif prompt.save is None:
            fight.tell("damage", target, f"{target.name} takes {dealt} from {prompt.cause}")

    def describe(self, effect: Effect) -> str:
        return " ".join(
            [*effect.kinds, "damage", "equal to its hit points" if effect.own_hp else dice_text(effect)]
        )

    def stakes(self, rolled: Rolled) -> str:
        lesser = {"half": ", or half", "none": ", or none", "all": " either way"}
        return f"{rolled.amount} damage{lesser[rolled.effect.on_save]}"

    def outcome(self, target: Combatant, rolled: Rolled, saved: bool) -> str:
        dealt = target.profile.traits.through(_after_save(target, rolled, saved), rolled.effect.kinds)
        return f"{dealt} damage" if dealt else ""

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 2 if target.profile.traits.through(2, effect.kinds) else 0


def _after_save(target: Combatant, rolled: Rolled, saved: bool) -> int:
    amount = target.profile.traits.lessened(rolled.amount, rolled.effect.kinds, rolled.dice, rolled.ones)
    if not (saved and amount) or rolled.effect.on_save == "all":
        return amount
    return max(1, amount // 2) if rolled.effect.on_save == "half" else 0
