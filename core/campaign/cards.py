"""What is known of a fight without loading it."""

from msgspec import Struct

from ..play.rooms.visits import Visit


class FightCard(Struct, frozen=True):
    name: str
    played: float
    """When it was last brought to the table, in seconds since 1970."""
    from_file: bool = False
    """It has its own party and rules, and touches nobody in the campaign."""
    room: int = 0
    """As in its record."""
    stock: int = 0
    """A checksum of what was prepared in the room."""
    visit: Visit | None = None
    """How the party left the room."""
