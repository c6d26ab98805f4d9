"""Finding who and what a typed word means: any letter case, a unique prefix, or g3 for Goblin 3."""

import re
from collections.abc import Iterable, Mapping

from ..errors import Ambiguous, unknown
from ..play.fight.records import FOES, PARTY
from ..play.fight.state import Combatant, Fight

_NUMBERED = re.compile(r"(.*?\D) ?(\d{1,4})(?:-(\d{1,4}))?")


def pick[T](word: str, known: Mapping[str, T], what: str) -> T:
    """The whole name wins, then the start of it, then the start of any word in it."""
    matches = _matches(word.casefold(), known)
    if not matches:
        raise unknown(what, word, known)
    distinct = [
        name for nth, name in enumerate(matches) if all(known[name] != known[n] for n in matches[:nth])
    ]
    if len(distinct) > 1:
        raise _ambiguous(word, distinct)
    return known[matches[0]]


def who_is(fight: Fight, word: str) -> list[Combatant]:
    """One combatant, a range such as g1-4, a group, or a whole side."""
    present = [c for c in fight.combatants if c.status != "absent"]
    sets = _sets(present)
    typed = word.casefold()
    for name, members in [*((c.name, [c]) for c in fight.combatants), *sets.items()]:
        if name.casefold() == typed and members:
            return members
    if numbered := _by_number(word, present):
        return numbered
    heads = {c.group or c.name: sets.get(c.group, [c]) for c in present}
    singular = typed.removesuffix("s")
    if not _matches(typed, heads) and any(name.casefold() == singular for name in heads):
        return pick(singular, heads, "combatant")
    return pick(word, heads if _matches(typed, heads) else {c.name: [c] for c in present} | sets, "combatant")


def names_in(fight: Fight) -> list[str]:
    present = [c for c in fight.combatants if c.status != "absent"]
    return [*(c.name for c in present), *_sets(present)]


def _sets(present: list[Combatant]) -> dict[str, list[Combatant]]:
    sets = {"party": [c for c in present if c.side == PARTY], "foes": [c for c in present if c.side == FOES]}
    groups: dict[str, list[Combatant]] = {}
    for combatant in present:
        if combatant.group:
            groups.setdefault(combatant.group, []).append(combatant)
    return {name: members for name, members in (sets | {"all": present} | groups).items() if members}


def _by_number(word: str, present: list[Combatant]) -> list[Combatant]:
    typed = _NUMBERED.fullmatch(word)
    if not typed:
        return []
    wanted = range(int(typed[2]), int(typed[3] or typed[2]) + 1)
    kinds: dict[str, list[Combatant]] = {}
    for combatant in present:
        kind, _, number = combatant.name.rpartition(" ")
        if number.isdecimal() and len(number) < 5 and int(number) in wanted:
            kinds.setdefault(kind, []).append(combatant)
    matches = _matches(typed[1].strip().casefold(), kinds)
    if len(matches) > 1:
        raise _ambiguous(word, [kinds[kind][0].name for kind in matches])
    return kinds[matches[0]] if matches else []


def _matches(typed: str, known: Iterable[str]) -> list[str]:
    folded = {name: name.casefold() for name in known}
    whole = [name for name, text in folded.items() if text.replace(" ", "") == typed.replace(" ", "")]
    start = [name for name, text in folded.items() if text.startswith(typed)]
    return (whole or start or [name for name, text in folded.items() if f" {typed}" in text]) if typed else []


def _ambiguous(word: str, matches: list[str]) -> Ambiguous:
    more = ", and more" if len(matches) > 4 else ""
    return Ambiguous(f'"{word}" is ambiguous: it could be {" or ".join(matches[:4])}{more}.')
