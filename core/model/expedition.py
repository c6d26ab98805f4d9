"""What the party carries from fight to fight, besides its members and the clock."""

from .base import Value
from .encounter import Entry


class Meeting(Value, frozen=True):
    """Wandering monsters who have stopped the clock, and the dice of their coming."""

    foes: tuple[Entry, ...]
    feet: int
    surprise: tuple[int, int]
    """The party's d6, and the monsters'."""
    reaction: int
    """2d6, with any Charisma."""


class Expedition(Value, frozen=True):
    turn: int | None = None
    """The turn of the clock up to which lights, rest and checks are counted. None until time is first passed."""
    unrested: int = 0
    """Turns since the last rest."""
    resting: int = 0
    """Turns of unbroken rest."""
    unchecked: int = 0
    """Turns since a check for wandering monsters was due."""
    bearer: str = ""
    """Who last lit a light."""
    level: str = ""
    """The folder of the last room entered."""
    room: int = 0
    """The id of the room that the party is in, even while it fights wandering monsters there."""
    in_town: bool = False
    overcome: int = 0
    """Experience for the foes of earlier fights, that is yet to be divided."""
    awards: int = 0
    """The DM's free awards, likewise."""
    vacancies: int = 0
    """Characters buried and not yet replaced."""
    wandering: tuple[Entry, ...] = ()
    """The table of a fight from a file. In a campaign, each level has its own."""
    meeting: Meeting | None = None
