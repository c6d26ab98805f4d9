"""A spell, a poison on a bite and a wand are one thing: a power, made of effects."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from .base import Bonus, Count, Value
from .condition import Condition

SaveName = Literal["death", "wands", "paralysis", "breath", "spells"]
SAVE_NAMES: tuple[SaveName, ...] = get_args(SaveName)

EffectName = Literal["damage", "heal", "inflict", "cure", "slay"]
"""Each has a file in core/play/fight/effects."""

_DICE = ("dice", "per_level", "plus_per_level")
EFFECT_KEYS: dict[EffectName, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "damage": (("dice",), (*_DICE, "missiles", "kinds")),
    "heal": (("dice",), (*_DICE, "missiles")),
    "inflict": (("condition",), _DICE),
    "cure": (("name",), ()),
    "slay": ((), ()),
}
"""The fields that each effect needs, and those that it may have."""


class Effect(Value, frozen=True):
    """One thing that a power does to each whom it takes. A save halves damage and keeps off the rest."""

    do: EffectName
    dice: str = ""
    """Hit points of damage or healing, or the rounds that a condition lasts."""
    per_level: bool = False
    """The dice are rolled once for each level of the user."""
    plus_per_level: Count = 0
    """Added to the dice for each level of the user."""
    missiles: bool = False
    """The dice are those of one missile, with two more for every five levels past the first."""
    kinds: tuple[str, ...] = ()
    """Of damage, such as "fire"."""
    condition: Condition | None = None
    """What is inflicted. With no dice it lasts until the DM ends it."""
    name: str = ""
    """The condition that is cured, in place of all else that the power does."""


class Power(Value, frozen=True):
    name: str
    level: Annotated[int, Meta(ge=1, le=9)] = 1
    """Of a spell."""
    lists: tuple[str, ...] = ()
    """Who learns it as a spell: "cleric", "magic-user"."""
    aim: Literal["none", "self", "ally", "allies", "foe", "foes"] = "none"
    """Whom it takes when the user names nobody."""
    range: Count | None = None
    """In feet. None is unlimited, 0 is centred on the user, and 5 is touch."""
    area: Literal["", "burst", "cone", "line"] = ""
    """A burst is centred on a target. A cone starts at the user, and so does a line that has no range."""
    length: Count = 0
    """Of the area, in feet along the line of the fight: a burst's diameter."""
    breadth: Count = 0
    """Of the area, in feet across at its widest. 0 is a burst's diameter."""
    most_targets: Count = 0
    """0 is any number."""
    hit_dice: str = ""
    """Dice for the Hit Dice of creatures it takes, weakest first, as sleep does."""
    most_hit_dice: Count = 0
    """Creatures of more whole Hit Dice are unaffected; 0 is no limit."""
    only: str = ""
    """A tag that a target must have, such as "person"."""
    spares: str = ""
    """A tag that makes a target immune, such as "undead"."""
    save: SaveName | None = None
    bonus: Bonus = 0
    """To the save."""
    lone_penalty: Bonus = 0
    """Taken off the save when there is only one target."""
    effects: tuple[Effect, ...] = ()
    notes: str = ""

    @property
    def hostile(self) -> bool:
        return self.aim in ("foe", "foes")
