"""Powers, conditions and traits in a DM's words, made from the data that the engine plays."""

from ..model import Condition, Power
from ..play.fight.effects import rule_of
from ..play.fight.powers.saves import SAVE_WORDS
from .traits import trait_text

AIMS = {
    "none": "",
    "self": "the user",
    "ally": "one ally",
    "allies": "allies",
    "foe": "one foe",
    "foes": "foes",
}
_BONUSES = {
    "ac": "AC", "attack": "to hit", "damage": "damage", "initiative": "initiative", "saves": "saves",
    "morale": "morale",
}  # fmt: skip


def power_text(power: Power) -> str:
    return _joined(aim_text(power), save_text(power), effects_text(power), between="; ")


def aim_text(power: Power) -> str:
    return _joined(
        AIMS[power.aim],
        range_text(power),
        area_text(power),
        f"at most {power.most_targets}" if power.most_targets > 1 else "",
        power.hit_dice and f"{power.hit_dice} Hit Dice in all",
        f"none over {power.most_hit_dice} Hit Dice" if power.most_hit_dice else "",
        power.only and f"{power.only} only",
        power.spares and f"not {power.spares}",
    )


def range_text(power: Power) -> str:
    if not power.range:
        return ""
    return "by touch" if power.range <= 5 else f"within {power.range}'"


def area_text(power: Power) -> str:
    if power.area == "burst":
        return f"a burst {power.length}' across" + (" around the user" if power.range == 0 else "")
    wide = f" and {power.breadth}' wide" if power.breadth else ""
    return f"a {power.area} {power.length}' long{wide}" if power.area else ""


def save_text(power: Power) -> str:
    if power.save is None:
        return "no save" if power.effects and (power.hostile or power.aim == "none") else ""
    bonus = f" at {power.bonus:+}" if power.bonus else ""
    alone = f"{-power.lone_penalty:+} for a lone target" if power.lone_penalty else ""
    return _joined(f"save against {SAVE_WORDS[power.save]}{bonus}", alone)


def effects_text(power: Power) -> str:
    texts = [
        rule_of(effect).describe(effect) + (f" ({does})" if (does := _does(effect.condition)) else "")
        for effect in power.effects
    ]
    return _joined(*texts, between="; ") or "you rule on what it does"


def condition_text(condition: Condition) -> str:
    return _joined(condition.name, _does(condition), between=": ")


def _does(condition: Condition | None) -> str:
    if condition is None:
        return ""
    bonuses = {word: amount for name, word in _BONUSES.items() if (amount := getattr(condition, name))}
    return _joined(
        *(f"{word} {abs(amount)} {'better' if amount > 0 else 'worse'}" for word, amount in bonuses.items()),
        "AC {} against melee and {} against missiles".format(*condition.base_ac) if condition.base_ac else "",
        "cannot act" if condition.stopped or condition.helpless else "",
        "is hit without a roll" if condition.helpless else "",
        "twice as quick" if condition.hasted else "",
        *map(trait_text, condition.traits),
    )


def _joined(*parts: str, between: str = ", ") -> str:
    return between.join(filter(None, parts))
