"""The one form of a power, for a spell, for what a hit does besides damage, and for what an item casts."""

from typing import Literal

from ...core.formats.typed.figures import BONUS, DICE, NAME, TAG, whole
from ...core.model import SAVE_NAMES
from .effect import EFFECTS
from .fields import NOTES, FormField, Section, capitalized, inside, line, member_of, pick

Use = Literal["spell", "rider", "item"]

_AIMS = {
    "none": "Nobody",
    "self": "The caster",
    "ally": "One ally",
    "allies": "Allies",
    "foe": "One foe",
    "foes": "Foes",
}
_AREAS = {"": "None", "burst": "Burst", "cone": "Cone", "line": "Line"}
_COUNT = whole().optional(0)
_CAST: tuple[Use, ...] = ("spell", "item")
_ANY: tuple[Use, ...] = (*_CAST, "rider")

# Under each heading, each field with the uses that have it.
_FIELDS: tuple[tuple[str, tuple[tuple[tuple[Use, ...], FormField], ...]], ...] = (
    ("", (
        (("spell",), line("Name", "name", NAME, 2)),
        (("spell",), line("Level", "level", whole(1, 9))),
        (("spell",), member_of("Cleric", "lists", "cleric", span=1)),
        (("spell",), member_of("Magic-user and elf", "lists", "magic-user")),
    )),
    ("Targets", (
        (("rider", "item"), line("Called", "name", NAME, 2, hint="Its name in the log.")),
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
        (_ANY, line("Only the tag", "only", TAG, hint="Such as person.")),
        (_ANY, line("Spares the tag", "spares", TAG, hint="Such as undead.")),
        (_ANY, pick("Save against", "save", {None: "No save"} | capitalized(SAVE_NAMES),
                    hint="A save halves damage and keeps off the rest.")),
        (_ANY, line("Save bonus", "bonus", BONUS, when=lambda power, _: power.save)),
        (_CAST, line("Penalty for a lone target", "lone_penalty", whole(-100, 100).optional(0), 2,
                     when=lambda power, _: power.save)),
    )),
    ("Effects", ((_ANY, EFFECTS),)),
    ("", ((("spell",), NOTES),)),
)  # fmt: skip


def _sections(use: Use) -> tuple[Section, ...]:
    return tuple(
        Section(title, tuple(field for uses, field in rows if use in uses)) for title, rows in _FIELDS
    )


def power_at(path: str, use: Use) -> tuple[FormField, ...]:
    """The form's fields, as those of the attack or the item that holds the power."""
    return inside(path, (field for section in _sections(use) for field in section.fields))


SPELL = _sections("spell")
