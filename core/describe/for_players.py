"""What the players may see and be told. Of the foes that is who is in sight, and what they plainly do."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..play.clock import A_TURN
from ..play.fight.records import FOES, PARTY, Event
from ..play.fight.state import Combatant, Fight, Plan
from ..play.table.asking import Ask, next_ask
from ..play.table.options import options
from . import fights
from .expedition import lights_seen

_TOLD = ("attack", "down", "save", "heal", "cast_effect", "spell_lost")
_MOST_TOLD = 3
_WORKING = re.compile(r" \([^()]*\)")
"""The log's brackets hold what a roll needed and what armor took off."""


class Sighting(NamedTuple):
    name: str
    note: str
    out: bool


class Call(NamedTuple):
    """The turn, as the DM would call it."""

    up: str = ""
    fits: tuple[str, ...] = ()
    casting: str = ""
    results: tuple[str, ...] = ()


def is_seen(combatant: Combatant) -> bool:
    """The party knows where its own invisible are."""
    unseen = combatant.hidden or (combatant.side == FOES and combatant.profile.unseen)
    return combatant.status not in ("coming", "absent") and not unseen


def kind_seen(combatant: Combatant) -> str:
    return combatant.creature.seen_as or _without_hit_dice(combatant.group or combatant.name)


def name_seen(combatant: Combatant) -> str:
    """One of a group keeps its number, so that the players can say which they mean."""
    if not is_seen(combatant):
        return "Something"
    if not combatant.creature.seen_as:
        return _without_hit_dice(combatant.name)
    number = combatant.name.rpartition(" ")[2] if combatant.group else ""
    return f"{kind_seen(combatant)} {number}" if number.isdecimal() else kind_seen(combatant)


def foes_in_sight(fight: Fight) -> list[Sighting]:
    kinds: dict[str, list[Combatant]] = {}
    for foe in fight.combatants:
        if foe.side == FOES and is_seen(foe):
            kinds.setdefault(kind_seen(foe), []).append(foe)
    return [_sighting(name, alike) for name, alike in kinds.items()]


def declared(combatant: Combatant) -> Plan | None:
    """A suggestion is the program's guess, and no player's plan."""
    return None if combatant.plan and combatant.plan.suggested else combatant.plan


def plan_seen(fight: Fight, plan: Plan) -> str:
    targets = [name_seen(target) for target in fight.chosen(plan.targets) if is_seen(target)]
    named = ", ".join(targets) if len(targets) <= 3 else f"{len(targets)} targets"
    return f"{fights.action(plan)} → {named}" if targets else fights.action(plan)


def call(fight: Fight, seated: Sequence[Combatant], chosen: Sequence[int], events: Sequence[Event]) -> Call:
    ask = next_ask(fight, seated, chosen)
    casters = [name_seen(foe) for foe in fight.standing[FOES] if is_seen(foe) and _is_casting(foe)]
    casting = (
        f"{' and '.join(casters[:3])} {'is' if len(casters) == 1 else 'are'} casting!" if casters else ""
    )
    player = ask.who[0] if ask.who and ask.who[0].side == PARTY and is_seen(ask.who[0]) else None
    if ask.kind == "over":
        return Call("", lights_seen(fight), "", _results(fight, events))
    if player is None:
        acting = ask.kind == "attack" and any(map(is_seen, ask.who))
        return Call("The foes attack" if acting else "", (), casting, _results(fight, events))
    fits = _what_fits(fight, player) if ask.kind in ("attack", "spell") else ()
    return Call(_up(fight, ask, player), fits, casting, _results(fight, events))


def _sighting(name: str, alike: list[Combatant]) -> Sighting:
    gone = Counter(foe.status for foe in alike if not foe.stands)
    standing = len(alike) - gone.total()
    notes = ["casting"] if any(map(_is_casting, alike)) else []
    notes += [f"{number} {status}" if len(alike) > 1 else status for status, number in gone.items()]
    return Sighting(f"{name} ×{standing}" if standing > 1 else name, ", ".join(notes), not standing)


def _is_casting(combatant: Combatant) -> bool:
    return bool(combatant.plan and combatant.plan.action.casts and combatant.plan.started)


def _up(fight: Fight, ask: Ask, player: Combatant) -> str:
    if ask.prompt:
        return f"{name_seen(player)}: {'roll a saving throw' if ask.prompt.save else 'morale'}"
    if ask.kind == "initiative":
        return f"{fights.sentence(fight.order.shared_name(list(ask.who)))}: roll initiative"
    plan = declared(player)
    return f"{name_seen(player)} is up: {plan_seen(fight, plan)}" if plan else f"{name_seen(player)} is up"


def _what_fits(fight: Fight, player: Combatant) -> tuple[str, ...]:
    """Without the chances, which would give away the foe's armor."""
    return tuple(
        f"{fights.action(option.plan)} {fights.when(fight, option.plan.lands)}"
        for option in options(fight, [player.id])
        if not option.obstacle and option.plan.lands is not None
    )


def _results(fight: Fight, events: Sequence[Event]) -> tuple[str, ...]:
    """The last few of this round and the one before, the latest last."""
    unseen = {c.name for c in fight.combatants if not is_seen(c)}
    party = {c.name for c in fight.combatants if c.side == PARTY}
    told: list[Event] = []
    for event in reversed(events):
        if len(told) == _MOST_TOLD or event.round < fight.round - 1 or _is_past(fight, event):
            break
        is_plain = (
            event.who in party or event.kind == "attack" or (event.kind == "down" and event.who not in unseen)
        )
        if event.kind in _TOLD and is_plain:
            told.append(event)
    return tuple(_retold(fight, event) for event in reversed(told))


def _is_past(fight: Fight, event: Event) -> bool:
    return event.at is not None and event.at <= fight.now - A_TURN


def _retold(fight: Fight, event: Event) -> str:
    # A save's cause may name the monster, or a spell that the players have not identified.
    text = event.text.partition(" against ")[0] if event.kind == "save" else event.text
    names = {c.name: name_seen(c) for c in fight.combatants if c.name in text}
    pattern = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), _WORKING.pattern])
    return re.sub(pattern, lambda found: names.get(found[0], ""), text)


def _without_hit_dice(name: str) -> str:
    """The library tells kinds apart as "Hellhound (3 HD)", which is for the DM to know."""
    return re.sub(r" \(\d+ HD\)", "", name)
