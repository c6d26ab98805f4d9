"""The exact odds of one attack, found by putting every roll through the `Matchup` that settles it at the table."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from types import MappingProxyType
from typing import NamedTuple

from ... import limits
from ...play.fight import targeting
from ...play.fight.state import Combatant, Fight
from ...rules.matchup import Matchup

_D20, _D6 = 20, 6


class AttackOdds(NamedTuple):
    hit: Fraction
    damage: Mapping[int, Fraction]
    """By amount after armor, lowest first. Misses are under 0."""
    mean: Fraction

    @property
    def injury(self) -> Fraction:
        return 1 - self.damage.get(0, Fraction())


class _Landing(NamedTuple):
    """A d20 that hits and a fall of the armor dice, standing for `ways` rolls that treat damage alike."""

    d20: int
    armor_dice: tuple[int, ...]
    ways: int = 1

    def dealt(self, matchup: Matchup, rolled: int) -> int:
        return matchup.dealt(matchup.hit(self.d20, matchup.damage(rolled), self.armor_dice))


@lru_cache(maxsize=512)
def odds_of(matchup: Matchup) -> AttackOdds:
    totals = matchup.strike.dice.ways()
    ways: Counter[int] = Counter()
    for landing in _landings(matchup):
        for rolled, count in totals.items():
            ways[landing.dealt(matchup, rolled)] += landing.ways * count
    hits, rolls = ways.total(), _rolls(matchup) * sum(totals.values())
    ways[0] += rolls - hits
    damage = {amount: Fraction(count, rolls) for amount, count in sorted(ways.items()) if count}
    mean = Fraction(sum(amount * count for amount, count in ways.items()), rolls)
    return AttackOdds(Fraction(hits, rolls), MappingProxyType(damage), mean)


def break_chance(fight: Fight, caster: Combatant) -> float | None:
    """That the attacks now planned injure a caster before the spell takes effect. None when there are none."""
    spared = [
        1 - _injury_chance(targeting.matchup(fight, attacker, blow, caster))
        for attacker in targeting.threats(fight, caster)
        if attacker.plan
        for blow in (attacker.plan.name, *attacker.plan.routine)
    ]
    if not spared:
        return None
    # An injury of the open segment has yet to take hold, but nothing can now save the spell.
    return 1.0 if caster.injuries else 1 - prod(spared)


@lru_cache(maxsize=1024)
def _injury_chance(matchup: Matchup) -> float:
    dice, landings = matchup.strike.dice, _landings(matchup)
    sure = [landing for landing in landings if landing.dealt(matchup, dice.lowest)]
    if sure == [landing for landing in landings if landing.dealt(matchup, dice.highest)]:
        # The damage roll decides nothing, so even a hundred dice need not be counted.
        return sum(landing.ways for landing in sure) / _rolls(matchup)
    return float(odds_of(matchup).injury)


def _rolls(matchup: Matchup) -> int:
    return _D20 * _D6**matchup.soak.dice


@lru_cache(maxsize=512)
def _landings(matchup: Matchup) -> tuple[_Landing, ...]:
    """Armor only adds, subtracts, halves or maximizes, so three damage rolls tell which landings are alike."""
    probes = (matchup.strike.dice.lowest, matchup.strike.dice.highest, limits.NUMBER)
    falls = Counter(tuple(sorted(faces)) for faces in product(range(1, _D6 + 1), repeat=matchup.soak.dice))
    kinds: dict[tuple[int, ...], _Landing] = {}
    for d20, (faces, ways) in product(range(matchup.needs, _D20 + 1), falls.items()):
        landing = _Landing(d20, faces, ways)
        kind = tuple(landing.dealt(matchup, rolled) for rolled in probes)
        kinds[kind] = landing._replace(ways=ways + kinds[kind].ways) if kind in kinds else landing
    return tuple(kinds.values())
