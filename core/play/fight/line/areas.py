"""The ranges of powers, and whom an area catches."""

from ....model import Power
from ..state import Combatant, Fight
from .places import STEP, gap, heading

type Span = tuple[int, int]
"""From one place on the line to a higher one, with both."""


def farthest(power: Power) -> int | None:
    """How far off a target can be. None is any distance."""
    if power.area and _starts_at_user(power):
        return power.length // 2 if power.area == "burst" else power.length
    if power.range is None or (power.range == 0 and power.aim != "self"):
        # Range 0 with no area, as a gaze or a song, says nothing of how far it carries.
        return None
    return power.range


def in_range(user: Combatant, power: Power, target: Combatant) -> bool:
    limit = farthest(power)
    return limit is None or gap(user, target) <= limit


def span(user: Combatant, power: Power, centre: Combatant, shift: int = 0) -> Span:
    """`shift` moves a burst so many feet farther off."""
    way = heading(user, centre)
    if power.area == "burst":
        middle = user.at if _starts_at_user(power) else centre.at + way * shift
        return middle - power.length // 2, middle + power.length // 2
    if _starts_at_user(power):
        near, far = user.at + (way if centre.at != user.at else 0), user.at + way * power.length
    else:
        near, far = centre.at, centre.at + way * power.length
    return min(near, far), max(near, far)


def caught(fight: Fight, user: Combatant, power: Power, centre: Combatant, shift: int = 0) -> list[Combatant]:
    """Friend and foe alike, and in each rank only as many as its breadth covers."""
    low, high = span(user, power, centre, shift)
    spared = user if power.hostile and _starts_at_user(power) else None
    inside = [c for c in fight.everyone if low <= c.at <= high and c is not spared]
    breadth = power.breadth or (STEP if power.area == "line" else power.length)
    abreast, ranks = max(1, breadth // STEP), {c.at // STEP: 0 for c in inside}
    taken: list[Combatant] = []
    for c in sorted(inside, key=lambda c: (c is not centre, c.team != centre.team, c.id)):
        ranks[c.at // STEP] += 1
        if ranks[c.at // STEP] <= abreast:
            taken.append(c)
    return taken


def best_aim(fight: Fight, user: Combatant, power: Power, wanted: list[Combatant]) -> list[Combatant]:
    """Whom it catches when placed to take most of `wanted`. A hostile one must spare all friends."""
    best: list[Combatant] = []
    most = 0
    ids = {c.id for c in wanted}
    for centre in {c.at: c for c in reversed(wanted) if in_range(user, power, c)}.values():
        for shift in _shifts(user, power, centre):
            taken = caught(fight, user, power, centre, shift)
            if power.hostile and any(c.team == user.team for c in taken):
                continue
            if (count := len([c for c in taken if c.id in ids])) > most:
                best, most = taken, count
    return best if power.hostile else [c for c in best if c.id in ids]


def _shifts(user: Combatant, power: Power, centre: Combatant) -> list[int]:
    """A burst can be placed to have its near edge on the target."""
    edge, limit = power.length // 2, farthest(power)
    if power.area != "burst" or _starts_at_user(power):
        return [0]
    return [0, edge if limit is None else min(edge, limit - gap(user, centre))]


def _starts_at_user(power: Power) -> bool:
    if power.area == "burst":
        return power.range == 0
    return power.area == "cone" or not power.range
