"""One way of hurting someone: a weapon's, or a monster's printed attack."""

from typing import Annotated, Literal

from msgspec import Meta

from .base import Bonus, Count, Value
from .power import Power

Harm = Literal["cutting", "thrusting", "impact", "axe", "arrow", "ranged"]
"""How armor dice see a blow. An axe is an impact of its own; "arrow" is arrows and bolts, "ranged" any other missile."""


class Attack(Value, frozen=True):
    name: str
    damage: str = "1d6"
    """Dice; "0" for a touch that only carries its rider."""
    speed: str | Annotated[int, Meta(ge=1, le=9)] = "other"
    """A row of the speed factor table, or a speed factor of its own."""
    harm: Harm = "impact"
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    routine: Count = 0
    """Under side initiative, a monster's attacks with the same number are made together."""
    armed: bool = False
    """Made with a weapon, not with the body. Weapons in hand take the place of such a printed attack."""
    two_handed: bool = False
    slow: bool = False
    throwable: bool = False
    thrown: bool = False
    """It can only be thrown, as a javelin."""
    returns: bool = False
    """It is back in the hand after a throw."""
    braces: bool = False
    reloads: bool = False
    unloaded: bool = False
    """A printed attack that has fired. An item keeps this mark itself."""
    firearm: bool = False
    silver: bool = False
    ranges: tuple[Count, Count, Count] | None = None
    """The ends of short, medium and long range in feet, in place of those that go with its name."""
    ammunition: str = ""
    """The name of the item that each shot spends."""
    bonus: Bonus = 0
    """To hit."""
    penetration: Count = 0
    kinds: tuple[str, ...] = ()
    """Of its damage, such as "fire"."""
    shots: Count | None = None
    """How many it has left, as of a manticore's spikes."""
    chance: Annotated[int, Meta(ge=0, le=100)] = 0
    """The percent of rounds in which a monster prefers it to its others. 0 leaves that to its damage."""
    rider: Power | None = None
    """What a hit does besides damage."""

    @property
    def missile(self) -> bool:
        return self.harm in ("arrow", "ranged")
