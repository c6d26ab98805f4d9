"""The form of a spell."""

from msgspec.structs import replace

from ...core.formats.typed.figures import BONUS, DICE, NAME, TAG, whole
from ...core.library import conditions
from ...core.model import SAVE_NAMES, Condition, Spell
from .fields import NOTES, Section, capitalized, inside, line, member_of, pick, tick

AIMS = {
    "none": "Nobody",
    "self": "The caster",
    "ally": "One ally",
    "allies": "Allies",
    "foe": "One foe",
    "foes": "Foes",
}
_DICE = DICE.optional("")
_COUNT = whole().optional(0)


def _with_condition(spell: Spell, name: str) -> Spell:
    """A condition that the table knows brings its figures."""
    known = conditions().get(name.lower())
    condition = replace(known, rounds=0) if known else replace(spell.condition or Condition(""), name=name)
    return replace(spell, condition=condition if name else None)


_CONDITION = (
    line("AC", "ac", BONUS, hint="Positive helps the bearer, as with every figure here."),
    line("To hit", "attack", BONUS),
    line("Damage dealt", "damage", BONUS),
    line("Initiative", "initiative", BONUS),
    line("Saves", "saves", BONUS),
    line("Morale", "morale", BONUS),
    tick("Cannot act", "stopped"),
    tick("Helpless", "helpless", hint="Cannot act, and melee attacks hit without a roll."),
    tick("Hasted", "hasted"),
)
SPELL = (
    Section("", (
        line("Name", "name", NAME, 2),
        line("Level", "level", whole(1, 9)),
        member_of("Cleric", "lists", "cleric", span=1),
        member_of("Magic-user and elf", "lists", "magic-user"),
    )),
    Section("Targets", (
        pick("Aimed at", "aim", AIMS, hint="Whom it takes when the caster names nobody."),
        line("At most", "most_targets", _COUNT, hint="Targets. Empty is any number."),
        line("Total HD", "hit_dice", _DICE, hint="Dice for the Hit Dice that it takes, weakest first, as sleep does."),
        line("Highest HD", "most_hit_dice", _COUNT, hint="Creatures of more Hit Dice are unaffected."),
        line("Only the tag", "only", TAG, hint="Such as person."),
        line("Spares the tag", "spares", TAG, hint="Such as undead."),
        line("Cures", "cures", TAG, hint="A condition that it ends, such as paralyzed, in place of all else."),
        pick("Save against", "save", {None: "No save"} | capitalized(SAVE_NAMES),
             hint="A save halves damage and keeps off the condition."),
        line("Penalty for a lone target", "lone_penalty", whole(-100, 100).optional(0), 2, when=lambda s, _: s.save),
    )),
    Section("Effect", (
        line("Damage", "damage", _DICE),
        line("Healing", "healing", _DICE),
        tick("For each caster level", "per_level"),
        tick("For each missile", "missiles", hint="One missile, and two more for every five levels past the first."),
        line("Condition it leaves", "condition", NAME.optional(""), 2, put=_with_condition,
             get=lambda spell: spell.condition.name if spell.condition else ""),
        line("For how many rounds", "duration", _DICE, 2, when=lambda s, _: s.condition, hint="Dice. A turn is 60."),
        line("More for each level", "duration_per_level", _COUNT, 2, when=lambda s, _: s.condition),
    )),
    Section("The condition", inside("condition", _CONDITION)),
    Section("", (NOTES,)),
)  # fmt: skip
