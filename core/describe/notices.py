"""What the DM must not miss in the log: a power that has just triggered, and a rule to judge."""

from collections.abc import Sequence
from itertools import takewhile

from ..play.fight.records import FOES, PARTY, Event
from ..play.fight.state import Fight

_MOST = 3
_NEWS = ("power", "resisted")


def notices(fight: Fight, events: Sequence[Event]) -> list[str]:
    return [*_recent(fight, events), *_gazes(fight), *_rising(fight)][-_MOST:]


def _rising(fight: Fight) -> list[str]:
    """The count has stopped, so nothing else would remind the DM."""
    names = [c.name for c in fight.combatants if c.status == "down" and c.mends and not fight.is_counting]
    return (
        [f"{', '.join(names)} will rise again. If the party burns the body, type: kill {names[0]}"]
        if names
        else []
    )


def _gazes(fight: Fight) -> list[str]:
    """Before the round's first segment closes, while there is still time to look away."""
    if fight.stirred == fight.round or not fight.is_counting:
        return []
    gazers = [c for c in fight.standing[FOES] if any("gaze" in p.kinds for p in c.profile.traits.on("round"))]
    exposed = [
        c for c in fight.standing[PARTY] if not (c.profile.inert or c.profile.traits.immunity(("gaze",)))
    ]
    if not (gazers and exposed):
        return []
    return [f"{gazers[0].group or gazers[0].name}'s gaze takes those in melee: C marks anyone averting eyes"]


def _recent(fight: Fight, events: Sequence[Event]) -> list[str]:
    """News stays until something happens on a later segment, and a rule until the next round's first die."""
    last = events[-1] if events else None
    if last is None or last.round < fight.round - 1:
        return []
    recent = list(takewhile(lambda event: event.round == last.round, reversed(events)))[::-1]
    if last.between_fights:
        recent = [event for event in recent if event.at == last.at]
    news = [e.text for e in recent if e.kind in _NEWS and e.segment == last.segment]
    rules = [e.text for e in recent if e.kind == "ask"]
    return list(dict.fromkeys([*news, *rules]))
