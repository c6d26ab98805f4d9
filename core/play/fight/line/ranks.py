"""Forming ranks, and stepping up into the place of one who falls."""

from typing import Final

from ....model import Creature, Rules, total
from ....rules.profile import Profile, profile_of
from ..records import FOES, PARTY
from ..state import Combatant, Fight
from .places import STEP, facing, fits, forward, gap, has_room, in_melee, opponents, stop

FIGHTER: Final = 1
SHOOTER: Final = 2
CASTER: Final = 3
WANDERING_DISTANCE: Final = "2d6x10"
USUAL_DISTANCE: Final = 30
"""In feet, for an encounter of a campaign that gives none."""


def natural_rank(profile: Profile, casts: bool) -> int:
    """The armored with melee weapons in front, then shooters, then casters."""
    if casts and not profile.armored:
        return CASTER
    return SHOOTER if profile.shoots else FIGHTER


def rank_of(combatant: Combatant) -> int:
    creature = combatant.creature
    return natural_rank(combatant.profile, bool(creature.spells or creature.spent))


def marching_order(creatures: list[Creature], rules: Rules) -> list[int]:
    """The rank of each. Until any is set, the ranks close up."""
    natural = [
        CASTER if c.carries else natural_rank(profile_of(c, rules), bool(c.spells or c.spent))
        for c in creatures
    ]
    if any(c.rank for c in creatures):
        return [c.rank or natural[nth] for nth, c in enumerate(creatures)]
    filled = sorted(set(natural))
    return [filled.index(rank) + 1 for rank in natural]


def wants_melee(combatant: Combatant) -> bool:
    if combatant.stays_back or combatant.flight or combatant.hidden or combatant.profile.stopped:
        return False
    if combatant.order is not None:
        return combatant.order.kind == "attack"
    return rank_of(combatant) == FIGHTER and bool(combatant.profile.ranked)


def form_up(fight: Fight, joining: list[Combatant]) -> None:
    """Give places to those who have just joined. Newcomers to a side form up behind it."""
    if fight.distance is None:
        return
    for side in (PARTY, FOES):
        own = [c for c in joining if c.side == side]
        if loose := [c for c in own if not c.placed]:
            _march(fight, loose, _front(fight, loose[0], joining))
    starts = {c.id: (c.side, c.at) for c in joining if c.placed}
    for start in sorted(set(starts.values())):
        stand_in_ranks(fight, [c for c in joining if starts.get(c.id) == start], start[1])


def stand_in_ranks(fight: Fight, group: list[Combatant], at: int) -> None:
    """The first of them at a place, and as many more ranks behind as the width needs."""
    enemies = opponents(fight, group[0])
    is_behind = bool(enemies) and all((enemy.at - at) * facing(group[0]) < 0 for enemy in enemies)
    _file(fight, group, at, STEP * (facing(group[0]) if is_behind else -facing(group[0])))


def _file(fight: Fight, group: list[Combatant], at: int, rear: int) -> int:
    """Each rank is `rear` feet from the one before. Returns the place of the last."""
    rank: list[Combatant] = []
    for combatant in group:
        if not fits(fight, combatant, rank):
            rank, at = [], at + rear
        rank.append(combatant)
        combatant.at = at
    return at


def thin_out(fight: Fight, side: int) -> None:
    """Those whom their rank no longer holds fall in behind it, and push back the ranks that follow."""
    backs = {c.id: -forward(fight, c) for c in fight.standing[side]}
    settled: list[Combatant] = []
    for c in sorted(fight.standing[side], key=lambda c: (c.at * backs[c.id], c.id)):
        while not fits(fight, c, [other for other in settled if gap(c, other) < STEP]):
            c.at += backs[c.id] * STEP
        settled.append(c)


def arrive(fight: Fight, newcomer: Combatant) -> None:
    """The fight may have moved past the place that was kept for it."""
    way = facing(newcomer)
    if not newcomer.placed:
        beyond = [enemy.at * way - STEP for enemy in fight.standing[1 - newcomer.team]]
        newcomer.at = way * min([newcomer.at * way, *beyond])
    while not has_room(fight, newcomer, newcomer.at):
        newcomer.at -= way * STEP


def step_up(fight: Fight) -> None:
    """As the round ends, the next who wants melee takes the place of each who fell in it."""
    for fallen in fight.combatants:
        if fallen.injured and not fallen.stands and in_melee(fight, fallen):
            _close_up(fight, fallen)


def _close_up(fight: Fight, fallen: Combatant) -> None:
    vacant = fallen.at
    for _ in fight.standing[fallen.team]:
        follower = _next_for(fight, fallen, vacant)
        if follower is None:
            return
        if vacant == fallen.at:
            fight.tell("step_up", follower, f"{follower.name} steps up")
        follower.at, vacant = vacant, follower.at


def _next_for(fight: Fight, fallen: Combatant, vacant: int) -> Combatant | None:
    behind = [
        c
        for c in fight.standing[fallen.team]
        if 0 < abs(c.at - vacant) <= 2 * STEP and gap(c, fallen) > abs(vacant - fallen.at) and wants_melee(c)
    ]
    for c in sorted(behind, key=lambda c: (abs(c.at - vacant), c.id)):
        if not (c.gave_ground or c.plan or in_melee(fight, c)) and stop(fight, c, vacant - c.at) == vacant:
            return c
    return None


def _front(fight: Fight, first: Combatant, joining: list[Combatant]) -> int:
    way = facing(first)
    if there := [c.at * way for c in fight.standing[first.team] if c not in joining]:
        return way * (min(there) - STEP)
    if first.side == PARTY:
        return min([0, *[c.at - STEP for c in fight.standing[FOES] if c not in joining]])
    return max([0, *[c.at for c in fight.standing[PARTY] if c not in joining]]) + (fight.distance or 0)


def _march(fight: Fight, marchers: list[Combatant], front: int) -> None:
    """A rank that has been set is kept, even behind an empty one. The others close up, the best armor first."""
    rear = -facing(marchers[0]) * STEP
    present = [c for c in marchers if c.stands] or marchers
    order = marching_order([c.creature for c in present], fight.rules)
    free = front
    for rank in sorted(set(order)):
        group = [c for nth, c in enumerate(present) if order[nth] == rank]
        group.sort(
            key=lambda c: (
                not c.creature.rank,
                total(c.profile.ac_melee) if c.creature.character_class else 0,
            )
        )
        start = front + rear * max(rank - 1, (free - front) // rear)
        free = _file(fight, group, start, rear) + rear
    for combatant in marchers:
        if combatant not in present:
            combatant.at = free
