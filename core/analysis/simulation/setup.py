"""Where simulated fights start from: a prepared encounter, or the fight at the table as it stands."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ...dice import parse_dice
from ...model import Encounter, Entry, Member, Rules
from ...play.fight.joining import how_far
from ...play.fight.records import SavedFight
from ...play.fight.snapshot import saved
from ...play.fight.state import Fight
from ...play.scene import Scene


class Setup(Struct, frozen=True):
    """It shares nothing that can change with its source, and can be sent to another process."""

    rules: Rules
    encounter: Encounter
    members: tuple[Member, ...] = ()
    clock: int = 0
    under_way: SavedFight | None = None
    """A fight under way, which then takes the place of the encounter."""

    @classmethod
    def of_encounter(
        cls, encounter: Encounter, rules: Rules, members: Sequence[Member] = (), clock: int = 0
    ) -> Setup:
        """Counts given as dice, and hit points not given, are rolled anew for each fight."""
        return cls(rules, encounter, tuple(members), clock)

    @classmethod
    def of_fight(cls, fight: Fight) -> Setup:
        """Dice already entered and plans already made are kept."""
        return cls(fight.rules, Encounter(fight.name), under_way=saved(fight))

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.encounter.party + self.encounter.foes

    @property
    def has_line(self) -> bool:
        distance = (
            self.under_way.record.distance if self.under_way else how_far(self.encounter, Random(0).random)
        )
        return distance is not None and self.rules.positions == "line"

    def largest(self) -> Fight:
        """The fight with every count at its highest. It is refused when that is past the limit."""
        return self.fight(
            [e.count if isinstance(e.count, int) else parse_dice(e.count).highest for e in self.entries]
        )

    def fight(self, counts: Sequence[int], distance: int | None = None) -> Fight:
        """A new fight, with so many for each of `entries`."""
        if self.under_way:
            return Scene(self.rules).load(self.under_way)
        entries = tuple(replace(e, count=max(1, n)) for e, n in zip(self.entries, counts, strict=True))
        allies = len(self.encounter.party)
        counted = replace(self.encounter, party=entries[:allies], foes=entries[allies:])
        counted = replace(counted, distance=distance or counted.distance)
        return Scene(self.rules, self.members, self.clock).start(counted, 0)
