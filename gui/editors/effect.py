"""The list of a power's effects. A new sort of effect is a row of the table."""

from msgspec.structs import replace

from ...core.formats.typed.figures import BONUS, CONDITION, DICE, NAME, TAGS, whole
from ...core.library import conditions
from ...core.model import Condition, Effect
from .fields import capitalized, inside, line, pick, tick
from .tabbed import Variant, variants
from .trait import TRAITS


def _with_condition(effect: Effect, name: str) -> Effect:
    """A condition that the table knows brings its figures. Any other name keeps those that are there."""
    if not name or (effect.condition and name == effect.condition.name):
        return effect
    known = conditions().get(name.lower())
    condition = replace(known, rounds=0) if known else replace(effect.condition or Condition(""), name=name)
    return replace(effect, condition=condition)


def _condition_name(effect: Effect) -> str:
    return effect.condition.name if effect.condition else ""


def _own_name(effect: Effect) -> str:
    return "" if (name := _condition_name(effect)) in conditions() else name


_COUNT = whole().optional(0)
_SCALING = (
    line(
        "Plus, for each level",
        "plus_per_level",
        _COUNT,
        2,
        hint="Added to the dice for each level of the user.",
    ),
    tick(
        "Rolled for each level", "per_level", 3, hint="The dice are rolled once for each level of the user."
    ),
    tick(
        "Rolled for each missile",
        "missiles",
        3,
        hint="One missile, and two more for every five levels past the first.",
    ),
)
_CONDITION = (
    line("AC", "ac", BONUS, hint="Positive helps the bearer, as with every figure here."),
    line("To hit", "attack", BONUS),
    line("Damage", "damage", BONUS, hint="That the bearer deals."),
    line("Initiative", "initiative", BONUS),
    line("Saves", "saves", BONUS),
    line("Morale", "morale", BONUS),
    tick("Cannot act", "stopped"),
    tick("Helpless", "helpless", hint="Cannot act, and melee attacks hit without a roll."),
    tick("Hasted", "hasted"),
    TRAITS,
)
EFFECT_SORTS = (
    Variant("Damage", Effect("damage", "1d6"), (
        line("Damage", "dice", DICE, 2, hint="Dice. A save halves it."),
        line("Kinds", "kinds", TAGS, 2, hint="Such as fire, for immunities and resistances."),
        *_SCALING,
    )),
    Variant("Healing", Effect("heal", "1d6+1"), (line("Hit points healed", "dice", DICE, 2), *_SCALING)),
    Variant("Condition", Effect("inflict", condition=Condition("asleep", helpless=True)), (
        pick("Condition it leaves", "condition", lambda _: capitalized(conditions()), 3,
             get=_condition_name, put=_with_condition),
        line("Or a name of your own", "condition", NAME.optional(""), 3, get=_own_name, put=_with_condition),
        line("For how many rounds", "dice", DICE.optional(""), 2, hint="Dice. A turn is 60. Empty is until you end it."),
        line("More for each level", "plus_per_level", _COUNT, 2, hint="Rounds, for each level of the user."),
        tick("Rolled for each level", "per_level"),
        *inside("condition", _CONDITION),
    )),
    Variant("Cure", Effect("cure", name="poisoned"), (
        line("Condition it ends", "name", CONDITION, 3, hint="On one who bears it, the power does nothing else."),
    )),
    Variant("Slay", Effect("slay")),
)  # fmt: skip
EFFECTS = variants("effect", "effects", "do", EFFECT_SORTS)
