"""A spell, a poison on a bite and a wand are one thing: a power, made of effects."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from .base import Bonus, Count, Value
from .condition import Condition

SaveName = Literal["death", "wands", "paralysis", "breath", "spells"]
SAVE_NAMES: tuple[SaveName, ...] = get_args(SaveName)

EffectName = Literal[
    "damage",
    "heal",
    "inflict",
    "cure",
    "slay",
    "drain",
    "corrode",
    "summon",
    "divide",
    "flee",
    "release",
    "close",
    "dispel",
    "raise",
    "uncurse",
    "ask",
]
"""Each has a file in core/play/fight/effects."""

_DICE = ("dice", "per_level", "plus_per_level")
EFFECT_KEYS: dict[EffectName, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "damage": ((), (*_DICE, "missiles", "kinds", "own_hp", "on_save")),
    "heal": (("dice",), (*_DICE, "missiles")),
    "inflict": (("condition",), _DICE),
    "cure": (("name",), ()),
    "slay": ((), ()),
    "drain": (("dice",), ("halfway",)),
    "corrode": (("name",), ("kinds", "keeps")),
    "summon": (("dice",), ("name", "delay", "plus_per_level")),
    "divide": (("dice", "damage"), ("replaces",)),
    "flee": ((), ("text",)),
    "release": ((), ("name",)),
    "close": ((), ()),
    "dispel": ((), ("name",)),
    "raise": ((), ("condition", "dice")),
    "uncurse": ((), ()),
    "ask": (("text",), ()),
}
"""The fields that each effect needs, and those that it may have besides COMMON_KEYS."""
COMMON_KEYS = ("do", "only", "on", "on_user", "when", "least_hit_dice", "most_hit_dice")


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
    """The condition that is cured, in place of all else that the power does; the monster summoned, if not one
    of the user's kind; what corrodes, "armor" or "weapon"; or the one attack whose grip can be lost."""
    only: str = ""
    """Words that a target must fit for this one effect."""
    on: Literal["", "friend", "foe"] = ""
    """It is only for a friend of the user's, who needs no save against it, or only for a foe."""
    when: Literal["", "always", "saved"] = ""
    """It comes whatever the save, or only when the save is made."""
    least_hit_dice: Count = 0
    most_hit_dice: Count = 0
    """Or levels, that a target may have for this one effect. 0 is no limit."""
    on_user: bool = False
    """It befalls the user, once, in place of those whom the power takes."""
    own_hp: bool = False
    """The damage is the user's hit points, as a dragon's breath."""
    on_save: Literal["half", "none", "all"] = "half"
    """How much of the damage gets past a save."""
    keeps: bool = False
    """What would corrode sticks to the user instead, and can be had back from its body."""
    halfway: bool = False
    """A drain leaves experience halfway through the new level, and not at its start."""
    delay: str = ""
    """Dice for the rounds until the summoned come."""
    damage: str = ""
    """What the attacks of the divided parts deal."""
    replaces: bool = False
    """The parts take the place of the whole."""
    text: str = ""
    """What the DM is told."""


class Trigger(Value, frozen=True):
    """When a creature's power comes by itself."""

    on: Literal["start", "round", "attack", "hit", "struck", "fall"]
    """A hostile power on "attack" takes the place of the blow. "Struck" is being hit, harmed or not."""
    using: str = ""
    """The attack of its own that it goes with."""
    hits: Count = 1
    """On the same target in one round: 2 for a hug."""
    natural: Count = 0
    """The least that the d20 must show, unless it passes by the `margin`."""
    margin: Count = 0
    during: str = ""
    """A condition that the user must be under."""
    halved: bool = False
    """The target must have lost more than half its hit points."""
    by: tuple[str, ...] = ()
    """The kinds of damage that it answers, such as "not fire"."""
    damage: Count = 0
    """The least damage that it answers."""


_IMPLIED = {
    "asleep": "sleep", "charmed": "charm", "held": "hold", "paralyzed": "paralysis", "afraid": "fear",
    "petrified": "petrification", "poison": "poison", "poisoned": "poison", "diseased": "disease",
    "energy drain": "drain", "blinded": "blindness",
}  # fmt: skip
"""The kind that a power has by its name, or by the condition that it leaves."""


class Power(Value, frozen=True):
    name: str
    level: Annotated[int, Meta(ge=1, le=9)] = 1
    """Of a spell."""
    lists: tuple[str, ...] = ()
    """Who learns it as a spell: "cleric", "magic-user"."""
    reverse: str = ""
    """The standard spell that it can be cast as instead, as a cleric's can."""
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
    targets_dice: str = ""
    """Dice for how many of a group it takes."""
    group_hit_dice: Count = 0
    """Of creatures with more whole Hit Dice it takes just one."""
    touch: bool = False
    """Against a foe it needs a hit in melee."""
    hit_dice: str = ""
    """Dice for the Hit Dice of creatures it takes, weakest first, as sleep does."""
    hit_dice_per_level: bool = False
    """Those dice are rolled once for each level of the user."""
    any_level: bool = False
    """`most_hit_dice` is for monsters, and spares no character."""
    most_hit_dice: Count = 0
    """Creatures of more whole Hit Dice are unaffected; 0 is no limit."""
    only: str = ""
    """Tags, sizes or conditions, of which a target must have one: "person", "small, medium", "not flying"."""
    spares: str = ""
    """A tag that makes a target immune, such as "undead"."""
    save: SaveName | None = None
    bonus: Bonus = 0
    """To the save."""
    bonus_per_level: Bonus = 0
    """To the save, for each level of the user."""
    lone_penalty: Bonus = 0
    """Taken off the save when there is only one target."""
    effects: tuple[Effect, ...] = ()
    kinds: tuple[str, ...] = ()
    """What it is, for immunities and saves: "poison", "gaze"."""
    speed: str | Annotated[int, Meta(ge=1, le=9)] = ""
    """Of a creature's own power: a row of the speed table, or a speed factor. With one, a triggered power is an
    action too."""
    when: Trigger | None = None
    uses: Count = 0
    """A day. 0 is any number."""
    weekly: bool = False
    """The uses are for a week."""
    pool: str = ""
    """The power whose uses it shares."""
    recharge: Count = 0
    """Rounds from one use to the next."""
    chance: Annotated[int, Meta(ge=0, le=100)] = 100
    """The percent of the time that it triggers, or that a monster chooses it. 0 leaves it to the DM."""
    opens: bool = False
    """Its first use is left to no chance."""
    together: Count = 0
    """How many of a group it takes to use it once."""
    once: bool = False
    """It takes nobody twice in one fight."""
    notes: str = ""

    @property
    def is_action(self) -> bool:
        return self.when is None or bool(self.speed)

    @property
    def nature(self) -> tuple[str, ...]:
        """Its kinds, with those that go without saying."""
        left = [effect.condition.name for effect in self.effects if effect.condition]
        magic = self.lists or self.save in ("spells", "wands") or "magic" in self.kinds
        implied = [_IMPLIED[word] for word in (self.name, *left) if word in _IMPLIED]
        spell = ["spell"] if self.lists else []
        return (*self.kinds, *implied, *spell, "magic" if magic else "natural")

    @property
    def hostile(self) -> bool:
        return self.aim in ("foe", "foes")
