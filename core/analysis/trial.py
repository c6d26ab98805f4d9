"""A character against chosen foes: the figures by which armor and weapons are judged."""

from math import inf
from typing import NamedTuple

from ..describe.figures import brief, counted
from ..model import Creature, Rules
from ..rules.profile import Profile, profile_of
from .exact.getaway import getaway
from .exact.pace import Manner, Pace, pace_of


class Showing(NamedTuple):
    """How someone fares in a trial, a round."""

    profile: Profile
    pace: Pace
    taken: float
    away: float
    """The chance of getting away, throwing down coins or food."""
    away_unaided: float

    @property
    def exchange(self) -> float:
        """Damage dealt for each point taken."""
        return self.pace.damage / self.taken if self.taken else inf


class Trial(NamedTuple):
    character: Creature
    foes: tuple[tuple[Creature, int], ...]
    """Each kind, and how many of it attack the character, who strikes at the first."""
    rules: Rules
    manner: Manner = Manner()

    @property
    def who(self) -> str:
        return brief(self.character.name)

    @property
    def against(self) -> str:
        return " and ".join(
            f"{count} × {brief(foe.name)}" if count > 1 else f"one {brief(foe.name)}"
            for foe, count in self.foes
        )

    @property
    def method(self) -> str:
        rounds = self.manner.rounds
        span = (
            f"averaged over {counted(rounds, 'round')}, with rest and reloading"
            if rounds > 1
            else "in the first round"
        )
        return f"Exact over all initiative rolls, {span}. Initiative lost to injuries is not counted."

    def showing(self, creature: Creature) -> Showing:
        """For the character as otherwise equipped."""
        profile = profile_of(creature, self.rules)
        foes = [(profile_of(foe, self.rules), count) for foe, count in self.foes]
        taken = sum(count * pace_of(foe, profile, self.manner).damage for foe, count in foes)
        chasing = [foe for foe, _ in foes]
        escapes = getaway(profile, chasing), getaway(profile, chasing, baits=False)
        return Showing(profile, pace_of(profile, foes[0][0], self.manner), taken, *escapes)
