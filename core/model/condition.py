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
    strength: Bonus = 0
    """Each counts, though they share a name. Whoever has no Strength left dies."""
    stopped: bool = False
    """The bearer cannot act."""
    helpless: bool = False
    """The bearer cannot act, and melee attacks hit without a roll."""
    hasted: bool = False
    inert: bool = False
    """The bearer is no target, takes no share and sets no pace, as one turned to stone."""
    turns: bool = False
    """The bearer fights for the other side."""
    confused: bool = False
    """Chance decides each round whom the bearer attacks, if anyone."""
    strays: bool = False
    """The bearer attacks its own side."""
    unseen: bool = False
    """Nobody picks the bearer as a target who cannot find the invisible."""
    images: str = ""
    """Dice for the doubles that each draw off one attack. Once borne, how many are left."""
    mute: bool = False
    """The bearer casts no spell."""
    unarmed: bool = False
    """The bearer cannot attack."""
    potion: bool = False
    """It does not mix with another potion's."""
    deadly: Count = 0
    """A bearer of up to so many Hit Dice saves against death as each round starts."""
    level: Count = 0
    """Once borne, the level of the magic that left it, if that can be dispelled."""
    harm: str = ""
    """Dice of damage as each round starts."""
    harm_kinds: tuple[str, ...] = ()
    slow_healing: Count = 0
    """Rest heals the bearer on only one day in so many."""
    fatal: bool = False
    """The bearer dies when it runs out."""
    dissolves: tuple[str, ...] = ()
    """When it runs out, the bearer's armor and shield are destroyed if they fit: "metal", "soft", "magic"."""
    brief: bool = False
    """It ends when the bearer attacks or casts a spell, or if it is bound, when its source does."""
    bound: bool = False
    """It ends when whoever inflicted it is out of the fight."""
    shared: bool = False
    """It is bound to its source's whole group."""
    grip: str = ""
    """The attack that holds on, and cannot strike meanwhile. Each grip counts, though they share a name."""
    source: int | None = None
    """Once borne, the combatant whom it is bound to."""
    traits: tuple[Trait, ...] = ()
    ends: int | None = None
    """Once borne, the moment on the campaign's clock whose close ends it."""

    @property
    def stacks(self) -> bool:
        return bool(self.grip or self.strength)

    @property
    def has_effect(self) -> bool:
        """Whether it changes any number, and is not only a name for the DM to act on."""
        return self != Condition(self.name, self.rounds, ends=self.ends, level=self.level, potion=self.potion)
