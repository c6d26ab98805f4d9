"""What the inventory panel needs from whoever it shows: a combatant at the table, or a character in Prep."""

from abc import ABC, abstractmethod

from ...core.formats.typed.lists import Refused
from ...core.library.lots import Lot
from ...core.model import Condition, Creature, Inventory, Place, Rules
from ...core.play.fight.records import Transfer


class Carrier(ABC):
    """A snapshot: make a new one after every change. Its methods turn refusals into messages."""

    ground_name = "On the ground"

    def __init__(
        self,
        id_: int,
        creature: Creature,
        rules: Rules,
        conditions: tuple[Condition, ...] = (),
        ground: Inventory | None = None,
    ) -> None:
        """Without `ground`, the panel has nowhere to drop things."""
        self.id = id_
        self.creature = creature
        self.rules = rules
        self.conditions = conditions
        self.ground = ground

    def remarks(self) -> str:
        """A few lines to show under the figures."""
        return ""

    def others(self) -> dict[int, str]:
        """Those who can be given things, by id."""
        return {}

    def price(self, transfer: Transfer) -> str:
        """What a transfer costs, such as "5 segments"; nothing when it is free."""
        return ""

    def reach(self, place: Place) -> int:
        """Segments to reach a place, where that matters."""
        return 0

    @abstractmethod
    def transfer(self, transfer: Transfer, free: bool) -> None: ...

    @abstractmethod
    def restock(self, carrier: int, inventory: Inventory, label: str) -> None:
        """Replace this carrier's inventory, or the ground's, after an item is edited or deleted."""

    @abstractmethod
    def acquire(self, carrier: int, lots: list[Lot], place: Place | None = None) -> list[Refused] | None:
        """Add new things, each in its usual place unless one is given. A shop charges for them here.

        Gives back what was left out, or None if nothing was done and the DM has been told why.
        """

    @abstractmethod
    def revise(self, creature: Creature, label: str) -> None:
        """Change the carrier's own figures."""
