"""Which attack makes the most of the PI that is left.

Damage alone misleads under segments: a hilt does no more than a fist and takes twice as long, and a quick
weapon may strike twice.
"""

from ..model import Rules, total
from .strikes import Strike


def by_yield(ranked: list[Strike], pi: int, rules: Rules) -> list[Strike]:
    """Those that there is time for trade places among themselves. Real weapons stay ahead of makeshift ones."""
    rest = [0.0]
    """The damage to be had from each lower PI."""
    for left in range(1, pi):
        rest.append(max([0.0, *[_yield(s, left, rest, rules) for s in ranked if s.speed < left]]))
    fitting = [strike for strike in ranked if strike.speed < pi]
    fitting.sort(key=lambda strike: (strike.improvised, -_yield(strike, pi, rest, rules), strike.speed))
    return [fitting.pop(0) if strike.speed < pi else strike for strike in ranked]


def _yield(strike: Strike, pi: int, rest: list[float], rules: Rules) -> float:
    """Of this blow and the best that can follow, against a foe whom an unaided blow hits half the time."""
    chance = min(0.95, max(0.05, 0.5 + total(strike.to_hit) / 20))
    lands, figures = min(pi - strike.speed, pi - 1), rules.tables.figures
    if strike.missile:
        return chance * strike.worth + (0.0 if strike.attack.reloads or strike.attack.thrown else rest[lands])
    after_hit, after_miss = rest[max(0, lands - figures.melee_hit)], rest[max(0, lands - figures.melee_miss)]
    return chance * (strike.worth + after_hit) + (1 - chance) * after_miss
