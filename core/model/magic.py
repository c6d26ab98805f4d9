"""Spells, and the conditions that they and other things leave on a combatant."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from .base import Bonus, Count, Value

SaveName = Literal["death", "wands", "paralysis", "breath", "spells"]
SAVE_NAMES: tuple[SaveName, ...] = get_args(SaveName)


class Condition(Value, frozen=True):
    """A named effect. Every bonus is positive when it helps its bearer."""

    name: str
    rounds: Count = 0
    """How long it lasts; 0 is until the DM ends it."""
    ac: Bonus = 0
    base_ac: tuple[int, int] | None = None
    """AC against melee and against missiles, where that is better than the bearer's armor."""
    attack: Bonus = 0
    damage: Bonus = 0
    initiative: Bonus = 0
    saves: Bonus = 0
    morale: Bonus = 0
    stopped: bool = False
    """The bearer cannot act."""
    helpless: bool = False
    """The bearer cannot act, and melee attacks hit without a roll."""
    hasted: bool = False
    ends: int | None = None
    """In a fight, the tick of the segment whose close ends it."""

    @property
    def has_effect(self) -> bool:
        """Whether it changes any number, and is not only a name for the DM to act on."""
        return self != Condition(self.name, self.rounds, ends=self.ends)


class Spell(Value, frozen=True):
    name: str
    level: Annotated[int, Meta(ge=1, le=9)] = 1
    lists: tuple[str, ...] = ()
    """Who learns it: "cleric", "magic-user"."""
    aim: Literal["none", "self", "ally", "allies", "foe", "foes"] = "none"
    """Whom it takes when the caster names nobody."""
    most_targets: Count = 0
    """0 is any number."""
    damage: str = ""
    healing: str = ""
    per_level: bool = False
    """The damage dice are rolled once for each level of the caster."""
    missiles: bool = False
    """The damage is that of one missile, with two more for every five levels past the first."""
    save: SaveName | None = None
    """A save halves damage and keeps off the condition."""
    kills: bool = False
    """It slays whoever fails the save."""
    lone_penalty: Bonus = 0
    """Taken off the save when there is only one target."""
    condition: Condition | None = None
    duration: str = ""
    """Dice of rounds that the condition lasts; empty is until the DM ends it."""
    duration_per_level: Count = 0
    hit_dice: str = ""
    """Dice for the Hit Dice of creatures it takes, weakest first, as sleep does."""
    most_hit_dice: Count = 0
    """Creatures of more whole Hit Dice are unaffected; 0 is no limit."""
    only: str = ""
    """A tag that a target must have, such as "person"."""
    spares: str = ""
    """A tag that makes a target immune, such as "undead"."""
    cures: str = ""
    """A condition that it ends, in place of all else that it does."""
    notes: str = ""

    @property
    def hostile(self) -> bool:
        return self.aim in ("foe", "foes")
