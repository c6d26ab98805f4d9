"""Where everyone stands: who is in whose way, and where there is room."""

from typing import Final

from ..records import PARTY
from ..state import Combatant, Fight

STEP: Final = 5
"""Feet from one rank to the next, and the reach of melee."""
_BULK: Final = {"small": 1, "medium": 1, "large": 2, "giant": 3}
_ATTACKERS_TO_PIN: Final = 3
"""In the open, for each man's bulk in a rank. The rest may go round it."""


def gap(one: Combatant, other: Combatant) -> int:
    return abs(one.at - other.at)


def facing(combatant: Combatant) -> int:
    """The way in which its side advances."""
    return 1 if combatant.side == PARTY else -1


def heading(combatant: Combatant, to: Combatant) -> int:
    if to.at == combatant.at:
        return facing(combatant)
    return 1 if to.at > combatant.at else -1


def bulk(combatant: Combatant) -> int:
    return _BULK[combatant.profile.size]


def holds_ground(combatant: Combatant) -> bool:
    """Whether it bars the way. The surprised do; the sleeping, and those who lie hidden, do not."""
    profile = combatant.profile
    if combatant.hidden or profile.helpless:
        return False
    return not profile.stopped or profile.bears("surprised")


def opponents(fight: Fight, combatant: Combatant) -> list[Combatant]:
    """The enemies who bar the way."""
    return [enemy for enemy in fight.standing[1 - combatant.team] if holds_ground(enemy)]


def nearest(combatant: Combatant, others: list[Combatant]) -> list[Combatant]:
    """All of them who are equally near."""
    least = min([gap(combatant, other) for other in others]) if others else 0
    return [other for other in others if gap(combatant, other) == least]


def in_melee(fight: Fight, combatant: Combatant) -> bool:
    return any(
        gap(combatant, enemy) <= STEP and holds_ground(enemy) for enemy in fight.standing[1 - combatant.team]
    )


def forward(fight: Fight, combatant: Combatant) -> int:
    """The way to the nearest enemy. Between two, it is the way its side advances."""
    enemies = opponents(fight, combatant) or fight.standing[1 - combatant.team]
    ways = [heading(combatant, enemy) for enemy in nearest(combatant, enemies)]
    return ways[0] if ways and facing(combatant) not in ways else facing(combatant)


def first_ahead(fight: Fight, combatant: Combatant, way: int, beyond: int = 0) -> Combatant | None:
    """The nearest opponent that way, of those more than so many feet off."""
    first: Combatant | None = None
    for enemy in fight.standing[1 - combatant.team]:
        ahead = (enemy.at - combatant.at) * way
        if ahead > beyond and (first is None or ahead < gap(combatant, first)) and holds_ground(enemy):
            first = enemy
    return first


def blocker(fight: Fight, mover: Combatant, way: int) -> Combatant | None:
    """The enemy short of whom a move that way must stop."""
    first = first_ahead(fight, mover, way)
    if first is None or mover.profile.bears("flying"):
        return None
    if not fight.width and _is_pinned(fight, mover, first, way):
        return first_ahead(fight, mover, way, gap(mover, first))
    return first


def stop(fight: Fight, mover: Combatant, feet: int) -> int:
    """Where a move of so many feet would end, as everyone now stands. Negative feet go down the line."""
    way = 1 if feet > 0 else -1
    length = abs(feet)
    if enemy := blocker(fight, mover, way):
        length = min(length, gap(mover, enemy) - STEP)
    while length > 0 and (crowd := _crowd(fight, mover, mover.at + way * length)):
        length = min(length - 1, max([(friend.at - mover.at) * way for friend in crowd]) - STEP)
    return mover.at + way * max(0, length)


def has_room(fight: Fight, combatant: Combatant, at: int) -> bool:
    return not _crowd(fight, combatant, at)


def fits(fight: Fight, combatant: Combatant, beside: list[Combatant]) -> bool:
    """Whether it can stand abreast of these. One always fits."""
    if not (fight.width and beside):
        return True
    return sum([bulk(friend) for friend in beside]) + bulk(combatant) <= fight.width


def _crowd(fight: Fight, mover: Combatant, at: int) -> list[Combatant]:
    """The friends who leave no room at a place, or none."""
    if not fight.width:
        return []
    rank = [c for c in fight.standing[mover.team] if abs(c.at - at) < STEP and c is not mover]
    rank = [c for c in rank if c.hidden or holds_ground(c)]
    if rank and (facing_it := [c.at for c in opponents(fight, mover) if abs(c.at - at) <= STEP]):
        # Those who stand a pace short of the fighting take no place in it.
        rank = [c for c in rank if any(abs(c.at - place) <= STEP for place in facing_it)]
    return [] if fits(fight, mover, rank) else rank


def _is_pinned(fight: Fight, mover: Combatant, enemy: Combatant, way: int) -> bool:
    """Whether enough others attack the enemy's rank for the mover to go round it."""
    in_reach = gap(mover, enemy) <= STEP
    attackers = 0
    for friend in fight.standing[mover.team]:
        if 0 < (enemy.at - friend.at) * way <= STEP and not (in_reach and friend.id >= mover.id):
            attackers += int(not (friend.profile.stopped or friend.flight))
    if attackers < _ATTACKERS_TO_PIN:
        return False
    rank = [c for c in opponents(fight, mover) if 0 <= (c.at - enemy.at) * way < STEP]
    return attackers >= _ATTACKERS_TO_PIN * sum([bulk(c) for c in rank])
