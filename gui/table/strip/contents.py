"""What the strip says: who stands where, what a plan covers, and how a chase is going."""

from collections.abc import Sequence
from typing import NamedTuple

from ....core.describe import for_players
from ....core.describe.figures import brief
from ....core.play.fight.line import areas, flight
from ....core.play.fight.line.escape import to_drop
from ....core.play.fight.line.places import STEP, forward, gap, in_melee
from ....core.play.fight.line.reach import reach_of
from ....core.play.fight.records import FOES, PARTY
from ....core.play.fight.state import Combatant, Fight, Plan
from ....core.rules.ranges import range_bonus, ranges_of

MOST_STACKED = 3


class Token(NamedTuple):
    who: tuple[int, ...]
    side: int
    name: str
    at: int
    heading_for: int | None = None
    """The end of a planned move."""
    hidden: bool = False


class Band(NamedTuple):
    """A stretch of the line that an attack or a power covers."""

    start: int
    end: int
    label: str
    is_area: bool = False


def tokens(fight: Fight, chosen: Sequence[int] = (), public: bool = False) -> list[Token]:
    """Like monsters at one place share a token, and so does all that a rank's stack has no room for."""
    ranks: dict[tuple[int, int], dict[object, list[Combatant]]] = {}
    for c in fight.everyone:
        if not public or for_players.is_seen(c):
            alone = list(chosen) == [c.id] or not c.group
            ranks.setdefault((c.side, c.at), {}).setdefault(
                c.id if alone else (c.group, c.hidden), []
            ).append(c)
    made: list[Token] = []
    for rank in ranks.values():
        stack = list(rank.values())
        if len(stack) > MOST_STACKED:
            stack.sort(key=lambda fold: fold[0].id not in chosen)
            stack[MOST_STACKED - 1 :] = [[c for fold in stack[MOST_STACKED - 1 :] for c in fold]]
        made += [_token(fight, fold, public) for fold in stack]
    return made


def bands(fight: Fight, actor: Combatant, plan: Plan | None) -> list[Band]:
    """Of a plan, or else of the best attack."""
    way = forward(fight, actor)
    if plan and (power := plan.power):
        limit, taken = areas.farthest(power), fight.chosen(plan.action.targets(fight, actor, plan))
        found = [Band(actor.at, actor.at + way * limit, f"range {limit}′")] if limit else []
        if not (power.area and taken):
            return found
        if len(plan.targets) == 1 and not plan.ticked:
            low, high = areas.span(actor, power, fight.combatants[plan.targets[0]])
        else:
            low, high = min(c.at for c in taken), max(c.at for c in taken)
        friends = sum(c.team == actor.team for c in taken) if power.hostile else 0
        label = f"catches {len(taken)}" + (f", {friends} of them friends" if friends else "")
        return [Band(low - 2, high + 2, label, True)]
    name = plan.name if plan and plan.action.strikes else next((s.name for s in actor.profile.ranked), "")
    if (plan and plan.feet) or not (strike := actor.profile.strikes.get(name)):
        return []
    if not strike.missile:
        return [Band(actor.at, actor.at + way * reach_of(fight, strike), "")]
    ends = ranges_of(strike.attack)
    return [
        Band(actor.at + way * near, actor.at + way * far, f"{range_bonus(ends, far):+} to {far}′")
        for near, far in zip((0, *ends), ends, strict=False)
        if far > near
    ]


def ground(fight: Fight) -> str:
    """For example "30′ apart, 2 abreast"."""
    gaps = [gap(a, b) for a in fight.standing[PARTY] for b in fight.standing[FOES] if not b.hidden]
    apart = "" if not gaps else "In melee" if min(gaps) <= STEP else f"{min(gaps)}′ apart"
    return ", ".join(filter(None, (apart, f"{fight.width} abreast" if fight.width else "in the open")))


def is_closing(fight: Fight) -> bool:
    """Whether there is an approach to skip."""
    party, foes = fight.standing
    at_odds = bool(party) and any(not (c.hidden or c.flight) for c in foes)
    return at_odds and not any(c.flight or in_melee(fight, c) for c in party)


def chase(fight: Fight) -> list[str]:
    """A sentence for each group or character in flight."""
    leaders = {c.group or c.id: c for c in fight.everyone if c.flight}
    return [_flight_of(fight, c) for c in leaders.values()]


def _flight_of(fight: Fight, fugitive: Combatant) -> str:
    name, own = brief(fugitive.group or fugitive.name), fugitive.profile.movement
    after = flight.pursuers(fight, fugitive)
    if not after:
        return f"{name} ({own}′): gone as the round ends, unless pursued."
    fastest = max(c.profile.movement for c in after)
    if own >= fastest:
        return f"{name} ({own}′) {'outruns them' if own > fastest else 'keeps the lead: nobody gains'}."
    losing = f"{name} ({own}′ to their {fastest}′)"
    if not fugitive.creature.inventory:
        return f"{losing} is being run down."
    if items := to_drop(fugitive.creature, fight.rules, fugitive.conditions, fastest):
        return f"{losing} must drop {', '.join(brief(item.label) for item in items)}."
    bait = flight.tempted_by(after[0].creature.tags)
    return f"{losing} cannot get light enough" + (f": {bait} may stop them." if bait else ".")


def _token(fight: Fight, fold: list[Combatant], public: bool) -> Token:
    first = fold[0]
    kinds = list(dict.fromkeys(for_players.kind_seen(c) if public else c.group or c.name for c in fold))
    if len(fold) == 1:
        name = for_players.name_seen(first) if public else first.name
    else:
        name = f"{len(fold)} {kinds[0]}" if len(kinds) == 1 else f"{kinds[0]} +{len(fold) - 1}"
    plan = (for_players.declared(first) if first.side == PARTY else None) if public else first.plan
    heading_for = first.at + plan.feet if plan and plan.feet else None
    return Token(tuple(c.id for c in fold), first.side, brief(name), first.at, heading_for, first.hidden)
