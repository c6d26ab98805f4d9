"""What the DM prepares: the party, and encounters to run it through."""

from typing import Annotated

from msgspec import Meta

from .. import limits
from .base import Count, Value
from .condition import Condition
from .creature import Creature
from .item import Item
from .power import Power
from .settings import Rules

WANDERERS = "Wandering monsters"
"""The folder that rolled meetings go to. It is no level of the dungeon."""
Feet = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]


class Entry(Value, frozen=True):
    """One line of an encounter: a creature, and how many of it."""

    creature: Creature
    count: Annotated[int, Meta(ge=1, le=limits.COMBATANTS)] | str = 1
    """A number, or dice to roll when the fight starts."""
    hp: tuple[Count, ...] = ()
    """One each, in order. Those without take the creature's own, or else roll."""
    average_hp: bool = False
    """Take the average in place of rolling."""
    wounds: tuple[Count, ...] = ()
    """Damage already taken, one each."""
    arrives: Annotated[int, Meta(ge=1, le=1000)] = 1
    """The round in which they join."""
    hidden: bool = False
    at: Feet | None = None
    """Where on the line they start, in place of their rank. The party's front is 0."""


class Encounter(Value, frozen=True):
    name: str
    folder: str = ""
    notes: str = ""
    """The room's key, in Markdown."""
    party: tuple[Entry, ...] = ()
    """Its own party, for a file; in a campaign, allies who join the campaign's party for this fight."""
    foes: tuple[Entry, ...] = ()
    treasure: tuple[Item, ...] = ()
    rules: Rules | None = None
    """Its own rules, for a file."""
    wandering: tuple[Entry, ...] = ()
    """The wandering table of its level, each line as likely as the next."""
    traps: tuple[Power, ...] = ()
    distance: Count | str | None = None
    """Feet between the front ranks, or dice for them. None is the usual in a campaign, and no line in a file."""
    width: Annotated[int, Meta(ge=0, le=100)] = 0
    """How many fight abreast. 0 is open ground."""


class Member(Value, frozen=True):
    """One of the campaign's party, who outlives any fight."""

    id: int
    creature: Creature
    hp: int
    absent: bool = False
    conditions: tuple[Condition, ...] = ()
    """Those that outlast a fight."""
    dead: bool = False

    @property
    def takes_part(self) -> bool:
        """The dead, the petrified and the absent take no share, set no pace and join no fight."""
        return not (self.absent or (self.dead and not self.hp) or any(c.inert for c in self.conditions))
