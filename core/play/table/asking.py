"""What the table is asked for next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..fight.actions.cast import CAST
from ..fight.actions.use import USE
from ..fight.count import due_now, wants_rolling
from ..fight.plans import is_at_leisure, obstacle
from ..fight.records import PARTY, Prompt
from ..fight.state import Combatant, Fight


class Ask(NamedTuple):
    kind: Literal["prompt", "over", "initiative", "attack", "effect", "spell", "nothing"]
    who: Sequence[Combatant] = ()
    """For a die, all who share it; for an attack, all of that side who are due, the one in hand first."""
    prompt: Prompt | None = None


def next_ask(fight: Fight, seated: Sequence[Combatant], chosen: Sequence[int] = ()) -> Ask:
    """Dice go round in seating order. Of several things due, the `chosen` combatant's comes first."""
    if fight.prompts:
        prompt = min(fight.prompts, key=lambda prompt: prompt.who not in chosen)
        return Ask("prompt", [fight.combatants[prompt.who]], prompt)
    if casters := [c for c in fight.everyone if c.plan and is_at_leisure(fight, c.plan)]:
        return Ask("effect", casters[:1])
    if not fight.is_counting and not due_now(fight):
        return Ask("over")
    if dieless := wanting_dice(fight, seated):
        return Ask("initiative", dieless[0])
    seats = {combatant.id: seat for seat, combatant in enumerate(seated)}
    landing = [c for c in due_now(fight) if wants_rolling(fight, c)]
    landing.sort(
        key=lambda c: (not _is_half_rolled(c), c.side != PARTY, c.id not in chosen, seats.get(c.id, c.id))
    )
    if not any(c.side == PARTY or _is_half_rolled(c) for c in landing) and (
        able := could_cast(fight, fight.segment)
    ):
        return Ask("spell", sorted(able, key=lambda c: (c.id not in chosen, seats.get(c.id, c.id))))
    if not landing:
        return Ask("nothing")
    if not _is_attacking(landing[0]):
        return Ask("effect", landing[:1])
    return Ask("attack", [c for c in landing if c.side == landing[0].side and _is_attacking(c)])


def is_one_roll(fight: Fight, ask: Ask) -> bool:
    """Whether going on makes just this roll, and leaves the count where it is."""
    if ask.kind == "attack":
        return _is_half_rolled(ask.who[0]) or _is_ally(fight, ask.who[0])
    if ask.kind == "effect":
        return not fight.is_counting or bool(could_cast(fight, fight.segment))
    return ask.kind == "prompt"


def rolled_together(fight: Fight, ask: Ask) -> list[Combatant]:
    """Of those whose attacks are due, all the foes or all the allies. A player rolls alone."""
    first = ask.who[0]
    if _is_half_rolled(first) or (first.side == PARTY and not _is_ally(fight, first)):
        return [first]
    return [c for c in ask.who if c.side != PARTY or _is_ally(fight, c)]


def could_cast(fight: Fight, segment: int) -> list[Combatant]:
    """The players whose PI this is, who have said nothing yet and could start a spell."""
    return [c for c in fight.standing[PARTY] if c.pi == segment and _could_cast(fight, c)]


def next_caster(fight: Fight) -> int:
    """The next segment after the open one on which a player could start a spell, or 0."""
    return next((segment for segment in range(fight.segment - 1, 0, -1) if could_cast(fight, segment)), 0)


def next_due(fight: Fight) -> int:
    """The next segment after the open one on which something starts or lands, or 0 when the round has no more."""
    coming = (segment for c in fight.everyone if c.plan for segment in (c.due, c.plan.lands or 0))
    return max([next_caster(fight), *(segment for segment in coming if segment < fight.segment)])


def wanting_dice(fight: Fight, seated: Sequence[Combatant]) -> list[list[Combatant]]:
    seats = {combatant.id: seat for seat, combatant in enumerate(seated)}
    sets = [
        missing for sharing in fight.order.sharers(fight) if (missing := [c for c in sharing if c.needs_die])
    ]
    return sorted(sets, key=lambda sharing: (sharing[0].side, seats.get(sharing[0].id, sharing[0].id)))


def _is_attacking(combatant: Combatant) -> bool:
    return bool(combatant.plan and combatant.plan.action.strikes)


def _is_half_rolled(combatant: Combatant) -> bool:
    return bool(combatant.plan and combatant.plan.so_far)


def _is_ally(fight: Fight, combatant: Combatant) -> bool:
    """One who fights for the party and has no player: one of a group, or a guest beside the campaign's own."""
    if combatant.side != PARTY or combatant.member is not None:
        return False
    return bool(combatant.group) or any(c.member is not None for c in fight.combatants)


def _could_cast(fight: Fight, c: Combatant) -> bool:
    if c.acted or c.waiting or (c.plan and not c.plan.suggested) or not fight.is_counting:
        return False
    offers = (*CAST.offers(fight, c, [c.id]), *USE.offers(fight, c, [c.id]))
    return any(plan.action.casts and not obstacle(fight, c, plan) for plan, _ in offers)
