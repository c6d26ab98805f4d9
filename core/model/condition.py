"""What a power, or the DM, leaves on a combatant."""

from .base import Bonus, Count, Value
from .trait import Trait


class Condition(Value, frozen=True):
    """A named effect. Every bonus is positive when it helps its bearer."""

    name: str
    rounds: Count = 0
    """How long it usually lasts; 0 is until the DM ends it."""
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
    traits: tuple[Trait, ...] = ()
    ends: int | None = None
    """Once borne, the moment on the campaign's clock whose close ends it."""

    @property
    def has_effect(self) -> bool:
        """Whether it changes any number, and is not only a name for the DM to act on."""
        return self != Condition(self.name, self.rounds, ends=self.ends)
