"""How many attacks it takes to bring a target to 0 hit points."""

from math import inf

from ...errors import Illegal
from .odds import AttackOdds

MOST_HIT_POINTS = 500


def mean_attacks(odds: AttackOdds, hit_points: int) -> float:
    """Infinite when no attack gets through."""
    wounds = _wounds(odds, hit_points)
    if not wounds:
        return inf
    needed, injury = [0.0], float(odds.injury)
    for left in range(1, hit_points + 1):
        needed.append((1 + sum(p * needed[left - amount] for amount, p in wounds if amount < left)) / injury)
    return needed[hit_points]


def felled_by(odds: AttackOdds, hit_points: int, attacks: int) -> list[float]:
    """The chance that the target is down after no attacks, one, two, and so on."""
    wounds, unhurt = _wounds(odds, hit_points), float(1 - odds.injury)
    standing = [0.0] * hit_points + [1.0]
    felled = [0.0]
    for _ in range(attacks):
        after = [chance * unhurt for chance in standing]
        for amount, p in wounds:
            after[1:-amount] = [
                a + p * b for a, b in zip(after[1:-amount], standing[1 + amount :], strict=True)
            ]
        standing = after
        felled.append(max(0.0, 1 - sum(standing)))
    return felled


def _wounds(odds: AttackOdds, hit_points: int) -> list[tuple[int, float]]:
    """Those that leave the target standing, and one entry for all that fell it outright."""
    if not 1 <= hit_points <= MOST_HIT_POINTS:
        raise Illegal(f"Attacks are counted for 1 to {MOST_HIT_POINTS} hit points, not {hit_points}.")
    wounds = [(amount, float(p)) for amount, p in odds.damage.items() if 0 < amount < hit_points]
    outright = sum(float(p) for amount, p in odds.damage.items() if amount >= hit_points)
    return wounds + ([(hit_points, outright)] if outright else [])
