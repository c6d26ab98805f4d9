"""Leaving a condition on the target, for so many rounds."""

from typing import Final

from msgspec.structs import replace

from ....dice import parse_dice
from ....model import Condition, Effect
from ....rules.armor.outfit import armor_made_of
from ..conditions import cut_short, impose, inflict, timed
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule, duration_text

_SICK: Final = Condition("sick", 180, stopped=True)
_PAST_DISPELLING: Final = ("curse", "disease")


class Inflict(EffectRule):
    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if not saved:
            condition = _as_borne(fight, target, rolled, prompt)
            if condition.dissolves and not armor_made_of(target.creature.inventory, condition.dissolves):
                return
            if condition.potion and any(borne.potion for borne in target.conditions):
                _sicken(fight, target)
                return
            is_bound = condition.bound or condition.grip
            if condition.brief and rolled.effect.on_user:
                # It bears only on the user's own next blow, which may be of the same routine.
                impose(fight, target, condition)
            else:
                inflict(target, replace(condition, source=prompt.source) if is_bound else condition)

    def describe(self, effect: Effect) -> str:
        condition = _condition(effect)
        return f"{condition.name} {duration_text(effect) or _ending(condition)}"

    def stakes(self, rolled: Rolled) -> str:
        return f"or else {_condition(rolled.effect).name}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        condition, profile = _condition(effect), target.profile
        if profile.bears(condition.name) or (profile.stopped and not profile.bears("surprised")):
            return 0
        if (
            condition.stopped
            or condition.helpless
            or condition.fatal
            or condition.turns
            or condition.confused
            or condition.deadly
        ):
            return 2
        if condition.mute and not (condition.unarmed or condition.attack or target.creature.spells):
            return 0
        # One with no duration, such as invisibility, ends in a way that only a DM can judge.
        return 1 if effect.dice and condition.has_effect else 0

    def is_played(self, effect: Effect) -> bool:
        return _condition(effect).has_effect


def _as_borne(fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt) -> Condition:
    condition = timed(fight, _condition(rolled.effect), rolled.amount)
    if condition.images:
        count = parse_dice(condition.images).roll(fight.chance_for("images", target.id))
        fight.tell("power", target, f"{target.name} has {count} image{'' if count == 1 else 's'}")
        condition = replace(condition, images=str(count))
    if condition.turns and prompt.source is not None and fight.combatants[prompt.source].team == target.side:
        condition = replace(condition, turns=False)
    is_lasting = condition.inert or any(kind in prompt.kinds for kind in _PAST_DISPELLING)
    return replace(condition, level=rolled.level) if "magic" in prompt.kinds and not is_lasting else condition


def _sicken(fight: Fight, drinker: Combatant) -> None:
    fight.tell("power", drinker, f"{drinker.name} has mixed two potions, and both are undone")
    for borne in drinker.conditions:
        if borne.potion:
            cut_short(fight, drinker, borne.name)
    inflict(drinker, timed(fight, _SICK, _SICK.rounds))


def _ending(condition: Condition) -> str:
    if condition.bound or condition.grip:
        return "until the monster attacks" if condition.brief else "until the monster is beaten"
    return "until the bearer attacks or casts" if condition.brief else "until you end it"


def _condition(effect: Effect) -> Condition:
    return effect.condition or Condition("affected")
