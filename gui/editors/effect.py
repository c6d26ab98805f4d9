"""The list of a power's effects. A new sort of effect is a row of the table."""

from collections.abc import Callable

from msgspec.structs import replace

from ...core.formats.typed.figures import BONUS, CONDITION, DICE, NAME, TAG, TAGS, TEXT, whole
from ...core.formats.typed.powers import AC_PAIR, DURATION, MONSTER, SENTENCE
from ...core.library import conditions
from ...core.model import Condition, Effect
from .fields import COLUMNS, FormField, capitalized, inside, line, pick, tick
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
_MORE_CONDITION = (
    tick("Changes sides", "turns"),
    tick("Confused", "confused", hint="Each round it attacks either side, or nobody."),
    tick("Attacks its own side", "strays"),
    tick("Invisible", "unseen"),
    tick("Cannot cast", "mute"),
    tick("Cannot attack", "unarmed"),
    tick("Like a statue", "inert", hint="No target, takes no share and sets no pace."),
    tick("Dies when it ends", "fatal"),
    tick("Ends on attacking", "brief"),
    tick("Ends with the user", "bound", hint="When whoever inflicted it is out of the fight."),
    tick("Ends with its group", "shared", when=lambda condition, _: condition.bound),
    line("Strength", "strength", BONUS, 2, hint="Each hit counts. At no Strength the bearer dies."),
    tick("From a potion", "potion", hint="Two at once sicken the drinker."),
    line("Damage each round", "harm", DICE.optional(""), 2),
    line("Of the kinds", "harm_kinds", TAGS, 2, when=lambda condition, _: condition.harm or condition.deadly),
    line("Kills up to HD", "deadly", _COUNT, 2, hint="Such a bearer saves against death each round."),
    line("Dissolves armor", "dissolves", TAGS, 2, hint="When it ends, armor that is metal, soft or magic."),
    line("Images", "images", DICE.optional(""), 2, hint="Dice for doubles, each of which draws off one attack."),
    line("Days of rest to heal", "slow_healing", _COUNT, 2, hint="Rest heals on only one day in so many."),
    line("Held by the attack", "grip", TAG, 2, hint="It holds on, and cannot strike meanwhile."),
    line("AC in melee, missiles", "base_ac", AC_PAIR.optional(), 2, hint="Like 4, 2. It holds if it is better."),
)  # fmt: skip


def _condition(own: Callable[[Effect, str], Effect]) -> tuple[FormField, ...]:
    return (
        pick("Condition it leaves", "condition", lambda _: {"": "None"} | capitalized(conditions()), 3,
             get=_condition_name, put=own),
        line("Or a name of your own", "condition", NAME.optional(""), 3, get=_own_name, put=_with_condition),
        line("For how long", "dice", DURATION.optional(""), 2,
             hint="Like 1d4 rounds, 2d6 turns or 1 day. Empty is until you end it."),
    )  # fmt: skip


def _with_any_condition(effect: Effect, name: str) -> Effect:
    return _with_condition(effect, name) if name else replace(effect, condition=None)


_RARER = "Rarer"
EFFECT_SORTS = (
    Variant("Damage", Effect("damage", "1d6"), (
        line("Damage", "dice", DICE, 2, hint="Dice. A save halves it.", when=lambda effect, _: not effect.own_hp),
        line("Kinds", "kinds", TAGS, 2, hint="Such as fire, for immunities and resistances."),
        *_SCALING,
    ), (
        tick("Equal to the user's hit points", "own_hp", 3, hint="As a dragon's breath.",
             put=lambda effect, own: replace(effect, own_hp=own, dice="" if own else "1d6")),
        pick("Past a save", "on_save", capitalized(("half", "none", "all"))),
    )),
    Variant("Healing", Effect("heal", "1d6+1"), (line("Hit points healed", "dice", DICE, 2), *_SCALING)),
    Variant("Condition", Effect("inflict", condition=Condition("asleep", helpless=True)), (
        *_condition(_with_condition),
        line("More for each level", "plus_per_level", _COUNT, 2, hint="In rounds. A turn is 60."),
        tick("Rolled for each level", "per_level"),
        *inside("condition", _CONDITION),
    ), inside("condition", _MORE_CONDITION)),
    Variant("Cure", Effect("cure", name="poisoned"), (
        line("Condition it ends", "name", CONDITION, 3, hint="On one who bears it, the power does nothing else."),
    )),
    Variant("Slay", Effect("slay")),
    Variant("Energy drain", Effect("drain", "1"), (
        line("Levels", "dice", DICE, 2),
        tick("Leaves XP halfway through the level", "halfway", 4),
    )),
    Variant("Summon", Effect("summon", "1"), (
        line("How many", "dice", DICE, 1),
        line("Monster", "name", MONSTER.optional(""), 3, hint="A standard one. Empty is the user's own kind."),
        line("Come after, rounds", "delay", DICE.optional(""), 2),
    ), (line("More for each level", "plus_per_level", _COUNT, 2),)),
    Variant("You rule", Effect("ask", text="Decide what happens."), (
        line("What you are told", "text", SENTENCE, COLUMNS, hint="It is shown at the table when the power lands."),
    )),
    Variant("Leave the fight", Effect("flee"), (line("How", "text", TEXT, 4, hint='For the log. Empty is "flees".'),),
            submenu=_RARER),
    Variant("Dispel", Effect("dispel"), (line("Just the condition", "name", TAG, 3, hint="Empty is every spell."),),
            submenu=_RARER),
    Variant("Remove a curse", Effect("uncurse"), submenu=_RARER),
    Variant("Raise the dead", Effect("raise"), _condition(_with_any_condition), submenu=_RARER),
    Variant("Corrode", Effect("corrode", name="armor"), (
        pick("Destroys", "name", capitalized(("armor", "weapon"))),
        line("Only if", "kinds", TAGS, 4, hint="Such as metal, soft or not magic."),
        tick("It sticks to the user instead", "keeps", 3),
    ), submenu=_RARER),
    Variant("Divide", Effect("divide", "2", damage="1d6"), (
        line("Parts", "dice", DICE, 1), line("Their damage", "damage", DICE, 2),
        tick("In place of the whole", "replaces", 3),
    ), submenu=_RARER),
    Variant("Lose a grip", Effect("release"), (line("Only that of the attack", "name", TAG, 3),), submenu=_RARER),
    Variant("Drag or leap into melee", Effect("close"), submenu=_RARER),
)  # fmt: skip
_COMMON = (
    pick("Comes", "when", {"": "On a failed save", "always": "Whatever the save", "saved": "On a made save"}),
    pick("To", "on", {"": "Anyone", "friend": "A friend, unsaved", "foe": "A foe"}),
    tick("To the user instead", "on_user"),
    line("Only on", "only", TAG, 2, hint="Tags, sizes or conditions, such as: undead, not large."),
    line("From HD", "least_hit_dice", _COUNT),
    line("Up to HD", "most_hit_dice", _COUNT),
)
EFFECTS = variants("effect", "effects", "do", EFFECT_SORTS, _COMMON)
