"""The one form of a power, for a spell, a creature's own power, what a hit does besides damage, and what an item does."""

from typing import Any, Literal

from msgspec.structs import replace

from ...core.formats.typed.figures import BONUS, DICE, NAME, TAG, TAGS, TEXT, whole
from ...core.formats.typed.powers import SPELL_NAME
from ...core.model import SAVE_NAMES, Effect, Power, Trigger
from ..widgets.basics import literal
from .effect import EFFECTS
from .fields import (
    COLUMNS,
    NOTES,
    Ask,
    FormField,
    Section,
    capitalized,
    inside,
    line,
    member_of,
    pick,
    sections_inside,
    tick,
)
from .tabbed import Tabbed

Use = Literal["spell", "rider", "item", "listed", "own", "trap"]
"""A "listed" power is one of an item's several, and an "own" one a creature's."""

_AIMS = {
    "none": "Nobody",
    "self": "The user",
    "ally": "One ally",
    "allies": "Allies",
    "foe": "One foe",
    "foes": "Foes",
}
_AREAS = {"": "None", "burst": "Burst", "cone": "Cone", "line": "Line"}
_COUNT = whole().optional(0)
_OWN: tuple[Use, ...] = ("own",)
_USED: tuple[Use, ...] = ("item", "listed", "own")
_CAST: tuple[Use, ...] = ("spell", *_USED)
_ANY: tuple[Use, ...] = (*_CAST, "rider")
_TRAP: tuple[Use, ...] = ("trap",)
_ALL: tuple[Use, ...] = (*_ANY, *_TRAP)
_MORE = "More about this power"
_SPEEDS = {"": "The usual", "breath": "As a breath", "gaze": "As a gaze or song"} | {
    n: str(n) for n in range(1, 10)
}
_MOMENTS = {
    None: "When it is used",
    "start": "As it is met",
    "round": "Each round",
    "attack": "In place of a blow",
    "hit": "When it hits",
    "struck": "When it is hit",
    "fall": "As it falls",
}


def _on(*moments: str) -> Ask:
    return lambda trigger, _: trigger.on in moments


def _with_moment(power: Power, moment: Any) -> Power:
    return replace(power, when=moment and Trigger(moment))


_TRIGGER = (
    line("With the attack", "using", TAG, 2, when=_on("attack", "hit")),
    line("Hits needed", "hits", whole(1, 100), when=_on("hit"), hint="On one target in one round: 2 for a hug."),
    line("On a natural", "natural", whole(0, 20).optional(0), when=_on("hit"), hint="The least that the d20 must show."),
    line("Or hitting by", "margin", _COUNT, 2, when=_on("hit")),
    tick("Past half hit points", "halved", 3, when=_on("hit"), hint="The target must have lost more than half."),
    line("Only while", "during", TAG, 2, hint="A condition of the user's."),
    line("By the kinds", "by", TAGS, 3, when=_on("struck"), hint="Such as: lightning, not fire."),
    line("Least damage", "damage", _COUNT, 2, when=_on("struck")),
)  # fmt: skip

# Under each heading, each field with the uses that have it.
_FIELDS: tuple[tuple[str, tuple[tuple[tuple[Use, ...], FormField], ...]], ...] = (
    ("", (
        (("spell",), line("Name", "name", NAME, 2)),
        (("own", "listed"), line("Power", "name", NAME, 3)),
        (("spell",), line("Level", "level", whole(1, 9))),
        (("spell",), member_of("Cleric", "lists", "cleric", span=1)),
        (("spell",), member_of("Magic-user and elf", "lists", "magic-user")),
    )),
    ("Targets", (
        (("rider", "item"), line("Called", "name", NAME, 2, hint="Its name in the log.")),
        (_TRAP, line("Trap", "name", NAME, 2)),
        (_TRAP, pick("Takes", "aim", {"foe": "One victim", "foes": "Everyone"})),
        (_CAST, pick("Aimed at", "aim", _AIMS, hint="Whom it takes when the caster names nobody.")),
        (_CAST, line("Range", "range", whole().optional(None),
                     hint="In feet: 0 is centred on the user and 5 is touch. Empty is unlimited.")),
        (_CAST, pick("Area", "area", _AREAS, 1, hint="An area takes friend and foe alike.")),
        (_CAST, line("Length", "length", _COUNT, when=lambda power, _: power.area,
                     hint="In feet. A burst's is its diameter.")),
        (_CAST, line("Breadth", "breadth", _COUNT, when=lambda power, _: power.area,
                     hint="Feet across, at its widest.")),
        (_CAST, line("At most", "most_targets", _COUNT, hint="Targets. Empty is any number.")),
        (_CAST, line("Total HD", "hit_dice", DICE.optional(""),
                     hint="Dice for the Hit Dice that it takes, weakest first, as sleep does.")),
        (_ANY, line("Highest HD", "most_hit_dice", _COUNT, hint="Creatures of more Hit Dice are unaffected.")),
        (_ALL, line("Only the tag", "only", TAG, hint="Such as person.")),
        (_ALL, line("Spares the tag", "spares", TAG, hint="Such as undead.")),
        (_ALL, pick("Save against", "save", {None: "No save"} | capitalized(SAVE_NAMES),
                    hint="A save halves damage and keeps off the rest.")),
        (_ALL, line("Save bonus", "bonus", BONUS, when=lambda power, _: power.save)),
        (_CAST, line("Penalty for a lone target", "lone_penalty", whole(-100, 100).optional(0), 2,
                     when=lambda power, _: power.save)),
    )),
    ("Effects", ((_ALL, EFFECTS),)),
    ("How often", (
        (_USED, line("Uses a day", "uses", _COUNT, hint="Empty is any number.")),
        (_USED, tick("Uses are for a week", "weekly", 3, when=lambda power, _: power.uses)),
        (_USED, line("Rounds between", "recharge", _COUNT, 2, hint="From one use to the next. A turn is 60.")),
        (_OWN, pick("Speed factor", "speed", _SPEEDS, 3)),
        (_OWN, pick("Comes", "when", _MOMENTS, 3, get=lambda power: power.when and power.when.on, put=_with_moment)),
        *((_OWN, field) for field in inside("when", _TRIGGER)),
    )),
    (_MORE, (
        (_ALL, line("Of the kinds", "kinds", TAGS, 3, hint="For immunities and saves: poison, gaze, charm, magic.")),
        (_CAST, line("Dice for how many", "targets_dice", DICE.optional(""), 2, hint="As hold person's 1d4.")),
        (_CAST, line("Just one above HD", "group_hit_dice", _COUNT, 2, when=lambda power, _: power.targets_dice)),
        (_CAST, line("Save bonus each level", "bonus_per_level", BONUS, 2, when=lambda power, _: power.save)),
        (_CAST, tick("Total HD for each level", "hit_dice_per_level", 3, when=lambda power, _: power.hit_dice)),
        (_ANY, tick("Characters of any level", "any_level", 3, when=lambda power, _: power.most_hit_dice,
                    hint="The highest HD is for monsters alone.")),
        (("spell",), line("Can be cast reversed as", "reverse", SPELL_NAME.optional(""), 3, hint="A standard spell.")),
        (_CAST, tick("Needs a hit to touch", "touch")),
        (_ANY, tick("Once on each in a fight", "once", 3)),
        (_ANY, line("Chance, %", "chance", whole(0, 100).optional(), 2, derived=lambda _, __: 100,
                    get=lambda power: None if power.chance == 100 else power.chance,
                    put=lambda power, chance: replace(power, chance=100 if chance is None else chance),
                    hint="That it comes, or that a monster chooses it. 0 leaves it to you.")),
        (_OWN, tick("Always opens with it", "opens")),
        (_USED, line("Shares uses with", "pool", TEXT, 2, hint="The name of another power.")),
        (_OWN, line("How many it takes", "together", _COUNT, 2, hint="Of a group, to use it once.")),
    )),
    ("", ((("spell", "own", "listed"), NOTES),)),
)  # fmt: skip


def _sections(use: Use) -> tuple[Section, ...]:
    return tuple(
        Section(title, tuple(field for uses, field in rows if use in uses), folded=title == _MORE)
        for title, rows in _FIELDS
    )


def power_at(path: str, use: Use) -> tuple[Section, ...]:
    """The form's sections, as those of the attack or the item that holds the power."""
    untitled = (section if section.folded else section._replace(title="") for section in _sections(use))
    return sections_inside(path, untitled)


def _list_of(use: Use) -> FormField:
    blank = Power("power", aim="foe", save="spells", effects=(Effect("damage", "1d6"),))
    return FormField(
        "Powers",
        "powers",
        lambda: Tabbed("power", _sections(use), lambda power: literal(power.name, 20), (blank,)),
        COLUMNS,
    )


SPELL = _sections("spell")
TRAP = _sections("trap")
OWN_POWERS = _list_of("own")
ITEM_POWERS = _list_of("listed")
