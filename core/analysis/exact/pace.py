"""Attacks and damage a round, over every initiative roll and every run of hits and misses.

No timing rule is written here. The engine itself plays each round against a dummy that never strikes back, and
the fight is forked at each die and each blow.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache
from math import prod
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from ... import limits
from ...dice import Chance
from ...model import Creature, Encounter, Entry, Trait
from ...play.fight import count
from ...play.fight.actions import blows
from ...play.fight.actions.blows import Rolls
from ...play.fight.initiative import give_die
from ...play.fight.plans import adopt, obstacle
from ...play.fight.referee import Referee
from ...play.fight.snapshot import Snapshot
from ...play.fight.state import Combatant, Fight
from ...play.fight.tactics import best_plan, is_idle
from ...play.scene import Scene
from ...rules.matchup import Matchup
from ...rules.profile import Profile
from .odds import odds_of

_FACES = range(1, 7)
_DUMMY = Creature(
    "Dummy", max_hp=limits.NUMBER, traits=(Trait("immunity", ("natural", "magic", "not weapon")),)
)
"""Immune to all but blows, so that no poison or paralysis ends the drill."""


class Manner(NamedTuple):
    """How someone fights."""

    rounds: int = 1
    """Figures are averaged over so many, in which rest and reloading count."""
    improvises: bool = False
    """A fist, hilt or shield is used when there is no time for a weapon."""


class Pace(NamedTuple):
    time: float
    """The chance that a round has time for at least one attack with a weapon."""
    attacks: float
    damage: float


class _Blow(NamedTuple):
    profile: Profile
    strike: str
    hit: bool | None
    """None when the rest of the round is the same either way."""

    def against(self, target: Profile) -> Matchup:
        return self.profile.matchup(self.strike, target)


class _Path(NamedTuple):
    """One way that a round can go."""

    share: float
    """Of the initiative die's faces."""
    made: tuple[_Blow, ...]
    armed: bool
    after: Hashable


def pace_of(attacker: Profile, target: Profile, manner: Manner) -> Pace:
    drill = _drill(attacker, manner.improvises)
    states: dict[Hashable, float] = {drill.start: 1.0}
    time = attacks = damage = 0.0
    for _ in range(manner.rounds):
        following: defaultdict[Hashable, float] = defaultdict(float)
        for state, reached in states.items():
            for path in drill.paths(state):
                chance = reached * path.share * prod(_chance(blow, target) for blow in path.made)
                following[path.after] += chance
                time += chance * path.armed
                attacks += chance * len(path.made)
                damage += chance * sum(_damage(blow, target) for blow in path.made)
        states = following
    # Rounded, so that a certainty is not left at 0.9999999999999999.
    return Pace(*(round(sum_ / manner.rounds, 12) for sum_ in (time, attacks, damage)))


def _chance(blow: _Blow, target: Profile) -> float:
    if blow.hit is None:
        return 1.0
    chance = blow.against(target).chance
    return chance if blow.hit else 1 - chance


@lru_cache(maxsize=1024)
def _damage(blow: _Blow, target: Profile) -> float:
    odds = odds_of(blow.against(target))
    return float(odds.mean if blow.hit is None else blow.hit * odds.mean / odds.hit)


class _Drill(Referee):
    """One attacker's rounds, each played when first asked for. It is also the fight's referee."""

    def __init__(self, attacker: Profile, improvises: bool) -> None:
        self._unarmed = all(strike.improvised for strike in attacker.ranked)
        self._improvises = improvises
        self._openings: dict[Hashable, Fight] = {}
        self._paths: dict[Hashable, list[_Path]] = {}
        drilled = Entry(replace(attacker.creature, name="Attacker", max_hp=1, powers=(), spells=(), slots=()))
        drill = Encounter("Drill", party=(drilled,), foes=(Entry(_DUMMY),), rules=attacker.rules)
        self._chance = Random(0).random
        fight = Snapshot(Scene(attacker.rules).start(drill, 0)).fight(self)
        self.start = self._state_of(fight)

    def chance(self, fight: Fight, roll: str, who: int) -> Chance:
        return self._chance

    def whim(self, fight: Fight, chooser: Combatant, choice: str) -> float:
        """What a monster does more often than not, it always does here."""
        return 0.5

    def waits_for(self, combatant: Combatant) -> bool:
        return combatant.id == 0

    def plan(self, fight: Fight, idle: list[Combatant]) -> None:
        attacker = fight.combatants[0]
        plan = best_plan(fight, attacker) if is_idle(fight, attacker) else None
        if plan is None or obstacle(fight, attacker, plan):
            return
        if self._improvises or not plan.action.strikes or self._is_weapon(attacker.profile, plan.name):
            adopt(fight, attacker, plan)

    def paths(self, state: Hashable) -> list[_Path]:
        if state not in self._paths:
            self._paths[state] = [
                _Path(
                    share,
                    made,
                    any(self._is_weapon(b.profile, b.strike) for b in made),
                    self._state_of(end),
                )
                for share, rolled in _with_each_die(self._openings[state])
                for made, end in _endings(rolled)
            ]
        return self._paths[state]

    def _is_weapon(self, profile: Profile, strike: str) -> bool:
        return self._unarmed or not profile.strikes[strike].improvised

    def _state_of(self, fight: Fight) -> Hashable:
        """All that one round hands on to the next."""
        attacker = fight.combatants[0]
        state = attacker.rested, attacker.die, tuple(strike.name for strike in attacker.profile.ranked)
        self._openings.setdefault(state, fight)
        return state


_drill = lru_cache(maxsize=256)(_Drill)


def _with_each_die(fight: Fight) -> Iterator[tuple[float, Fight]]:
    if not fight.combatants[0].needs_die:
        yield 1.0, _fork(fight)
        return
    for face in _FACES:
        rolled = _fork(fight)
        give_die(rolled, rolled.combatants[:1], face)
        yield 1 / len(_FACES), rolled


def _endings(opening: Fight) -> Iterator[tuple[tuple[_Blow, ...], Fight]]:
    round_ = opening.round
    going: list[tuple[tuple[_Blow, ...], Fight]] = [((), opening)]
    while going:
        made, fight = going.pop()
        while fight.round == round_ and not count.awaited(fight):
            count.close(fight)
        if fight.round == round_:
            going += [((*made, blow), after) for blow, after in _outcomes(fight)]
        else:
            yield made, fight


def _outcomes(fight: Fight) -> list[tuple[_Blow, Fight]]:
    """Of the attack that is due."""
    outcomes: list[tuple[_Blow, Fight]] = []
    for hit, branch in ((True, _fork(fight)), (False, fight)):
        attacker = branch.combatants[0]
        assert attacker.plan
        outcomes.append((_Blow(attacker.profile, attacker.plan.name, hit), branch))
        blows.settle(branch, attacker, attacker.plan, Rolls(hit=hit, damage=0))
    (_, after_hit), (missed, after_miss) = outcomes
    if after_hit.combatants[0].pi == after_miss.combatants[0].pi:
        return [(missed._replace(hit=None), after_miss)]
    return outcomes


def _fork(fight: Fight) -> Fight:
    return Snapshot(fight).fight(fight.referee)
