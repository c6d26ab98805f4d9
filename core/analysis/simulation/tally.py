"""What many fights came to. Everything is a whole count, so batches add up alike in any grouping."""

from collections import Counter
from math import sqrt
from typing import NamedTuple

from msgspec import Struct

_Z = 1.959964
"""For 95% confidence."""


class Rate(NamedTuple):
    """A fraction, and the 95% Wilson interval around it."""

    share: float
    low: float
    high: float


def wilson(count: int, trials: int) -> Rate:
    if not trials:
        return Rate(0.0, 0.0, 1.0)
    share, pull = count / trials, _Z**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = _Z * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return Rate(share, max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))


class Fate(Struct):
    """One of the party, summed over the fights that they were in."""

    fights: int = 0
    falls: int = 0
    """Fights that they ended down, turned to stone or dying, or else helpless or charmed on the losing side."""
    drained: int = 0
    """Fights that they came through with levels lost."""
    hp_left: int = 0
    max_hp: int = 0

    def __add__(self, other: Fate) -> Fate:
        return Fate(*(getattr(self, name) + getattr(other, name) for name in self.__struct_fields__))

    @property
    def fall_rate(self) -> Rate:
        return wilson(self.falls, self.fights)

    @property
    def drain_rate(self) -> Rate:
        return wilson(self.drained, self.fights)

    @property
    def mean_hp_left(self) -> float:
        return self.hp_left / max(1, self.fights)

    @property
    def mean_max_hp(self) -> float:
        return self.max_hp / max(1, self.fights)


class Unplayed(NamedTuple):
    """What each side has that is not simulated and could decide the fight, in words."""

    party: str = ""
    foes: str = ""


class Tally(Struct):
    """Every fight is one of `party_wins`, `retreats`, `wipe_outs` and `draws`."""

    fights: int = 0
    party_wins: int = 0
    routs: int = 0
    """Those of the party's wins in which foes fled or surrendered."""
    retreats: int = 0
    """The foes won, and a character got away."""
    wipe_outs: int = 0
    draws: int = 0
    """Cut off, or both sides fell together."""
    attacks: int = 0
    spells_lost: int = 0
    lengths: dict[int, int] = {}
    """How many fights took each number of rounds."""
    party: dict[str, Fate] = {}
    """By name, in the fight's order."""
    unplayed: Unplayed = Unplayed()

    def __add__(self, other: Tally) -> Tally:
        counts = {
            name: count + getattr(other, name)
            for name in self.__struct_fields__
            if isinstance(count := getattr(self, name), int)
        }
        names = self.party | other.party
        return Tally(
            **counts,
            lengths=dict(sorted((Counter(self.lengths) + Counter(other.lengths)).items())),
            party={name: self.party.get(name, Fate()) + other.party.get(name, Fate()) for name in names},
            unplayed=max(self.unplayed, other.unplayed),
        )

    def rate(self, count: int) -> Rate:
        """For example `tally.rate(tally.party_wins)`."""
        return wilson(count, self.fights)

    def mean(self, count: int) -> float:
        """For example `tally.mean(tally.attacks)`."""
        return count / max(1, self.fights)

    @property
    def foes_wins(self) -> int:
        return self.retreats + self.wipe_outs

    @property
    def rounds(self) -> int:
        return sum(rounds * fights for rounds, fights in self.lengths.items())

    @property
    def falls(self) -> int:
        return sum(fate.falls for fate in self.party.values())

    @property
    def drained(self) -> int:
        return sum(fate.drained for fate in self.party.values())

    @property
    def difficulty(self) -> str:
        """One of DIFFICULTIES."""
        return "uncertain" if self.doubt else self.as_simulated

    @property
    def meaning(self) -> str:
        """Of the difficulty, in a sentence or two."""
        if not self.doubt:
            return DIFFICULTIES[self.difficulty]
        return f"It is {self.as_simulated} as simulated, but this is left out: {self.doubt}."

    @property
    def doubt(self) -> str:
        """More power for the foes cannot make a hopeless fight worse, nor for the party an easy one better."""
        verdict = self.as_simulated
        foes = "" if verdict == "hopeless" else self.unplayed.foes
        party = "" if verdict in ("trivial", "easy") else self.unplayed.party
        return "; ".join(filter(None, (foes, party)))

    @property
    def as_simulated(self) -> str:
        wins, harmed = self.mean(self.party_wins), self.mean(self.falls + self.drained)
        if self.mean(self.draws) > 0.5:
            return "a stalemate"
        if wins >= 0.95 and harmed < 0.5:
            return "trivial" if harmed < 0.05 else "easy"
        if wins >= 0.85 and harmed < max(1, len(self.party) / 3):
            return "risky"
        return next(word for least, word in _BY_WINS if wins >= least)


_BY_WINS = ((0.6, "dangerous"), (0.4, "an even fight"), (0.1, "deadly"), (0, "hopeless"))
DIFFICULTIES = {
    "trivial": "The party wins, and hardly ever does anyone fall.",
    "easy": "The party wins, though now and then someone falls.",
    "risky": "The party should win, but expect someone to fall or be drained.",
    "dangerous": "The party wins more often than not, at a heavy price.",
    "an even fight": "It could go either way.",
    "deadly": "The party will probably lose.",
    "hopeless": "The party almost never wins.",
    "a stalemate": "Most fights end with no winner.",
    "uncertain": "Something that could decide the fight is not simulated.",
}
"""Each difficulty, with what it means."""
