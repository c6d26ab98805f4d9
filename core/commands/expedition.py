"""How the commands of the time between fights are read."""

import re
from collections.abc import Callable
from functools import partial

from ..errors import Illegal, Malformed
from ..library.skills import skills_of
from ..play.clock import A_DAY, A_TURN, AN_HOUR
from ..play.expedition import party, passing, skills, wandering
from ..play.fight.actions.base import Command
from . import arguments
from .arguments import Library
from .names import pick
from .words import Words

_UNITS = {"turns": 1, "hours": AN_HOUR // A_TURN, "days": A_DAY // A_TURN, "weeks": 7 * A_DAY // A_TURN}
_DAY = _UNITS["days"]
_LENGTH = re.compile(r"(?:an? )?([0-9][0-9,]*)?\s*([a-z]*)")
_FEET = re.compile(r"([0-9][0-9,]*)\s*(?:['′’]|ft\.?|feet)?")


def _length(words: Words) -> tuple[int, int]:
    """A number, and the turns in its unit."""
    typed = words.rest().casefold() if words else ""
    if not (found := _LENGTH.fullmatch(typed)):
        raise Malformed(f'"{typed[:40]}" is not a length of time. Write it like 3 turns, 2 hours or 7 days.')
    return _at_least_one(found[1] or "1"), pick(found[2] or "turns", _UNITS, "unit of time")


def _at_least_one(digits: str) -> int:
    if not (number := int(digits.replace(",", ""))):
        raise Malformed("0 is out of range: it must be 1 or more.")
    return number


def pass_(words: Words, library: Library) -> Command:
    number, unit = _length(words)
    if unit >= _DAY:
        return partial(passing.pass_days, days=number * unit // _DAY)
    return partial(passing.pass_turns, table=library.wandering, turns=number * unit)


def halt(words: Words, library: Library) -> Command:
    number, unit = _length(words)
    return partial(passing.halt, table=library.wandering, turns=number * unit)


def walk(words: Words, library: Library) -> Command:
    known, typed = words.flag("known"), words.rest()
    if not (found := _FEET.fullmatch(typed.casefold())):
        raise Malformed(f'"{typed[:40]}" is not a distance. Write it in feet, like walk 240\'.')
    return partial(passing.walk, table=library.wandering, feet=_at_least_one(found[1]), known=known)


def light(words: Words, _: Library) -> Command:
    bearer = words.fight.combatants[words.one()]
    if not words:
        return partial(passing.light, who=bearer.id)
    owned = party.stock(bearer.creature.inventory, "torch", "torches", "lantern")
    # Of like items, the one that burns, and then one that was put out.
    owned.sort(key=lambda item: (item.lit, item.fuel))
    known = {item.name: item for item in owned}
    if not known:
        raise Illegal(f"{bearer.name} has no torch or lantern.")
    typed = re.sub("(?i)torches$", "torch", words.rest())
    return partial(passing.light, who=bearer.id, item=pick(typed, known, f"light of {bearer.name}'s"))


def douse(words: Words, _: Library) -> Command:
    return partial(passing.douse, who=words.someone())


def wander(words: Words, library: Library) -> Command:
    return partial(wandering.call_up, table=library.wandering)


def surprise(words: Words, library: Library) -> Command:
    """With wandering monsters met, the dice are for that meeting."""
    if words.fight.expedition.meeting and (not words or words.ends_in_number()):
        ours = words.number() if words else None
        return partial(wandering.enter_surprise, ours=ours, theirs=words.number() if words else None)
    return arguments.surprise(words, library)


def attempt(skill: str = "") -> Callable[[Words, Library], Command]:
    """Of this skill, or of the one that is named."""

    def read(words: Words, _: Library) -> Command:
        rolled = words.last_number() if words.ends_in_number() else None
        if skill:
            return partial(skills.attempt, who=words.someone(), name=skill, rolled=rolled)
        who = words.who()
        known = {each.name: each.name for c in words.fight.chosen(who) for each in skills_of(c.creature)}
        name = pick(words.rest(), known, f"skill of {words.fight.named(who)}")
        return partial(skills.attempt, who=who, name=name, rolled=rolled)

    return read
