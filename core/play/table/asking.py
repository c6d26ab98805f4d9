"""What the table is asked for next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..fight.count import due_now, wants_rolling
from ..fight.plans import is_at_leisure
from ..fight.records import PARTY, Prompt
from ..fight.state import Combatant, Fight


class Ask(NamedTuple):
    kind: Literal["prompt", "over", "initiative", "attack", "effect", "nothing"]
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
    if fight.beaten and not due_now(fight):
        return Ask("over")
    if dieless := wanting_dice(fight, seated):
        return Ask("initiative", dieless[0])
    seats = {combatant.id: seat for seat, combatant in enumerate(seated)}
    landing = [c for c in due_now(fight) if wants_rolling(fight, c)]
    landing.sort(key=lambda c: (c.side != PARTY, c.id not in chosen, seats.get(c.id, c.id)))
    if not landing:
        return Ask("nothing")
    if not _is_attacking(landing[0]):
        return Ask("effect", landing[:1])
    return Ask("attack", [c for c in landing if c.side == landing[0].side and _is_attacking(c)])


def is_one_roll(fight: Fight, ask: Ask) -> bool:
    """Whether going on makes just this roll, and leaves the count where it is."""
    return ask.kind == "prompt" or (ask.kind == "effect" and bool(fight.beaten))


def next_due(fight: Fight) -> int:
    """The next segment after the open one on which something starts or lands, or 0 when the round has no more."""
    coming = (segment for c in fight.everyone if c.plan for segment in (c.due, c.plan.lands or 0))
    return max([0, *(segment for segment in coming if segment < fight.segment)])


def wanting_dice(fight: Fight, seated: Sequence[Combatant]) -> list[list[Combatant]]:
    seats = {combatant.id: seat for seat, combatant in enumerate(seated)}
    sets = [missing for sharing in fight.order.sharers(fight) if (missing := [c for c in sharing if c.needs_die])]
    return sorted(sets, key=lambda sharing: (sharing[0].side, seats.get(sharing[0].id, sharing[0].id)))


def _is_attacking(combatant: Combatant) -> bool:
    return bool(combatant.plan and combatant.plan.action.strikes)
