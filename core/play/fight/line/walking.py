"""Moves take hold together, as their segment closes."""

from ..state import Combatant, Fight
from .places import STEP, blocker, gap, stop

type Moves = list[tuple[Combatant, int]]
"""Each mover with its feet, which are negative down the line."""


def feet_left(mover: Combatant) -> int:
    """Of this round's movement."""
    return max(0, mover.profile.pace - mover.moved)


def move_together(fight: Fight, moves: Moves) -> None:
    """Two who walk toward each other share the gap in proportion. Nothing depends on the order of `moves`."""
    feet_of = {mover.id: feet for mover, feet in moves}
    legs = [
        (_turn(fight, mover, feet), mover.id, _share(fight, mover, feet, feet_of)) for mover, feet in moves
    ]
    legs.sort()
    goals = {mover.id: mover.at + feet for mover, feet in moves}
    for _, id_, share in legs:
        _walk(fight, fight.combatants[id_], share)
    # Whoever was stopped short of a share, or has been made room for, goes on as far as the way is clear.
    for _, id_, _ in legs:
        _walk(fight, fight.combatants[id_], goals[id_] - fight.combatants[id_].at)


def _walk(fight: Fight, mover: Combatant, feet: int) -> None:
    if feet:
        mover.at = stop(fight, mover, feet)


def _turn(fight: Fight, mover: Combatant, feet: int) -> tuple[bool, int]:
    """Those with a clear way go first, and then those in front, so that each makes room for the next."""
    way = 1 if feet > 0 else -1
    return blocker(fight, mover, way) is not None, -way * mover.at


def _share(fight: Fight, mover: Combatant, feet: int, feet_of: dict[int, int]) -> int:
    way, length = 1 if feet > 0 else -1, abs(feet)
    share = length
    for enemy in fight.standing[1 - mover.team]:
        oncoming = -way * feet_of.get(enemy.id, 0)
        if oncoming > 0 and (enemy.at - mover.at) * way > 0:
            share = min(share, max(0, gap(mover, enemy) - STEP) * length // (length + oncoming))
    return way * share
