"""Powers, conditions and traits in a DM's words, made from the data that the engine plays."""

from ..model import Condition, Effect, Power
from ..model.trait import listed
from ..play.fight.effects import rule_of
from ..play.fight.powers.saves import SAVE_WORDS
from .traits import cases, trait_text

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
    "morale": "morale", "strength": "Strength",
}  # fmt: skip
_FLAGS = {
    "turns": "fights for the other side",
    "confused": "each round attacks either side or nobody, with a save above 2 Hit Dice",
    "strays": "attacks its own side",
    "unseen": "is nobody's chosen target",
    "mute": "cannot cast",
    "unarmed": "cannot attack",
    "fatal": "dies when it ends",
}


def power_text(power: Power) -> str:
    return _joined(aim_text(power), save_text(power), effects_text(power), between="; ")


def trap_line(trap: Power) -> str:
    save = save_text(trap) if trap.save else ""
    return f"{trap.name}: " + _joined("everyone" if trap.aim == "foes" else "", save, effects_text(trap))


def aim_text(power: Power) -> str:
    return _joined(
        AIMS[power.aim],
        range_text(power),
        area_text(power),
        "needs a hit" if power.touch else "",
        _how_many(power),
        power.hit_dice
        and f"{power.hit_dice} Hit Dice {'for each level' if power.hit_dice_per_level else 'in all'}",
        f"{'no monster' if power.any_level else 'none'} over {power.most_hit_dice} Hit Dice"
        if power.most_hit_dice
        else "",
        power.only and f"{_any_of(power.only)} only",
        power.spares and f"not {_any_of(power.spares)}",
    )


def _how_many(power: Power) -> str:
    if power.group_hit_dice:
        return f"{power.targets_dice} of up to {power.group_hit_dice} Hit Dice, or one greater"
    if power.targets_dice:
        return f"{power.targets_dice} of a group"
    return f"at most {power.most_targets}" if power.most_targets > 1 else ""


def _any_of(words: str) -> str:
    return cases(tuple(listed(words)), joint="or")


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
    each = f"{power.bonus_per_level:+} for each of the user's levels" if power.bonus_per_level else ""
    return _joined(f"save against {SAVE_WORDS[power.save]}{bonus}", each, alone)


def effects_text(power: Power) -> str:
    texts = [
        _case(effect, power)
        + rule_of(effect).describe(effect)
        + (f" ({does})" if (does := _does(effect.condition)) else "")
        + (" (itself)" if effect.on_user and power.aim != "self" else "")
        for effect in power.effects
    ]
    return _joined(*texts, between="; ") or "you rule on what it does"


def _case(effect: Effect, power: Power) -> str:
    """When one effect comes, if not always with the others."""
    least, most = effect.least_hit_dice, effect.most_hit_dice
    case = _joined(
        f"on a {effect.on}" if effect.on and effect.do != "ask" and not power.area else "",
        effect.only and f"if {_any_of(effect.only)}",
        f"at {least} to {most} Hit Dice" if most else f"from {least} Hit Dice" if least else "",
        {"": "", "always": "whatever the save", "saved": "on a made save"}[effect.when],
    )
    return f"{case}: " if case else ""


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
        *(words for flag, words in _FLAGS.items() if getattr(condition, flag)),
        condition.images and f"{condition.images} images, each of which draws off one attack",
        condition.harm and f"{condition.harm} damage as each round starts",
        f"dissolves {' or '.join(condition.dissolves)} armor when it ends" if condition.dissolves else "",
        f"saves against death each round at up to {condition.deadly} Hit Dice" if condition.deadly else "",
        *map(trait_text, condition.traits),
    )


def _joined(*parts: str, between: str = ", ") -> str:
    return between.join(filter(None, parts))
