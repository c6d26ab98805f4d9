"""How the words of the commands for rooms, the haul and the party are read."""

import re
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from ..errors import Illegal, Malformed, Refusal
from ..formats.typed.creatures import parse_entry, split_calling
from ..library import find_class
from ..model import Creature, Entry, Power
from ..play.fight.actions.base import Command
from ..play.fight.records import PARTY
from ..play.fight.state import Fight
from ..play.haul import experience, packing
from ..play.rooms import company, traps
from ..rules.newcomers import rolled_up
from .arguments import Library
from .names import pick
from .words import Words

_NUMBER = re.compile(r"[+-]?\d")


class Journey(NamedTuple):
    """A command that brings another fight to the table, and so is the campaign's to carry out."""

    to: Literal["room", "town", "reset"]
    room: str = ""


def take(words: Words, _: Library) -> Command:
    return partial(packing.take, pace=_whole(words.word().rstrip("'′")) if words else None)


def xp(words: Words, _: Library) -> Command:
    if not words:
        return experience.divide
    if words.opens_like(_NUMBER):
        amount = _whole(words.word(), signed=True)
        return partial(experience.add_award, xp=amount, reason=words.rest() if words else "")
    amount = _whole(words.last_word())
    return partial(experience.award_to, who=words.someone(), xp=amount)


def level(words: Words, _: Library) -> Command:
    who = words.one()
    return partial(experience.gain_level, who=who, rolled=words.number() if words else None)


def spring(words: Words, _: Library) -> Command:
    who = words.everyone() if words.opens_with("on") else words.clause("on").everyone()
    return partial(traps.spring, trap=_trap(words), who=who)


def disarm(words: Words, _: Library) -> Command:
    return partial(traps.disarm, trap=_trap(words))


def recruit(words: Words, library: Library) -> Command:
    retainer, text, lasting = words.flag("retainer"), words.rest(), not library.from_file
    allies = (c for c in words.fight.combatants if c.side == PARTY and c.member is None and c.stands)
    if named := [c.id for c in allies if text.casefold() in (c.name.casefold(), c.group.casefold())]:
        return partial(company.take_on, who=named, lasting=lasting, retainer=retainer)

    def command(fight: Fight) -> str:
        person = _person(text)
        entry = (
            Entry(rolled_up(Creature(*person), fight.rules, fight.chance_for("recruit")))
            if person
            else parse_entry(text, library.monsters)
        )
        return company.recruit(fight, entry, lasting, retainer)

    return command


def _person(text: str) -> tuple[str, str, int] | None:
    """ "Hilda dwarf 2", "Hilda dwarf", or "dwarf Hilda"."""
    first, _, rest = text.partition(" ")
    if person := split_calling(text) or split_calling(f"{text} 1"):
        return person
    with suppress(Refusal):
        if len(first) > 1 and not re.search(r"\d", rest):
            return split_calling(f"{rest} {find_class(first).name} 1")
    return None


def _trap(words: Words) -> Power:
    known = {trap.name: trap for trap in words.fight.traps}
    if not known:
        raise Illegal("No trap is prepared here.")
    return next(iter(known.values())) if len(known) == 1 and not words else pick(words.rest(), known, "trap")


def _whole(typed: str, signed: bool = False) -> int:
    if not re.fullmatch(r"[+-]?(?:[0-9]{1,6}|[0-9]{1,3},[0-9]{3})", typed) or (
        typed[0] == "-" and not signed
    ):
        raise Malformed(f'"{typed[:40]}" is not a whole number up to 999,999.')
    return int(typed.replace(",", ""))
