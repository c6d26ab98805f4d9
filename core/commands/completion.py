"""What a half-typed table command could go on to say."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from ..errors import Refusal
from ..library import bestiary, conditions, equipment, spells
from ..library.skills import skills_of
from ..model import SAVE_NAMES, SLOTS
from ..play.expedition.lights import kindling
from ..play.fight import targeting
from ..play.fight.actions.use import names_to_use
from ..play.fight.state import Combatant, Fight
from .arguments import NUMBERS, Library
from .names import names_in, who_is
from .verbs import VERBS

_MOST = 8
_WORD = re.compile(r'"[^"]*"?|\S+')


class Completion(NamedTuple):
    word: str
    line: str
    """The whole line with the word put in."""


def completions(line: str, fight: Fight, library: Library) -> list[Completion]:
    """For the word that the line ends in."""
    found = list(_WORD.finditer(line))
    typing = found.pop() if found and found[-1].end() == len(line) else None
    if not (found or typing):
        return []
    before, typed = (
        line[: typing.start()] if typing else line,
        typing[0].strip('"').casefold() if typing else "",
    )
    known = dict.fromkeys(_vocabulary([word[0].strip('"') for word in found], fight, library))
    starts = [word for word in known if word.casefold().startswith(typed)]
    words = starts or [word for word in known if f" {typed}" in word.casefold()]
    return [
        Completion(word, before + (f'"{word}" ' if " " in word else f"{word} ")) for word in words[:_MOST]
    ]


def usage(line: str) -> str:
    verb = VERBS.get(next(iter(line.casefold().split()), ""))
    return verb.usage if verb else ""


def _vocabulary(words: list[str], fight: Fight, library: Library) -> Iterable[str]:
    if not words:
        return [*VERBS, "fight", "undo", "redo"]
    verb, last = words[0].casefold(), words[-1].casefold()
    if verb in ("add", "ally") or verb[:1].isdigit():
        return (monster.name for monster in chain(library.monsters, bestiary()))
    if verb not in VERBS or "WHO" not in VERBS[verb].usage or last in ("on", "armor", "damage"):
        return ()
    if len(words) == 1 or last in ("at", "to") or "at" in words:
        return names_in(fight)
    with suppress(Refusal):
        return _after_name(verb, last, who_is(fight, words[1])[0], fight, library)
    return ()


def _after_name(verb: str, last: str, who: Combatant, fight: Fight, library: Library) -> Iterable[str]:
    carried = list(who.creature.inventory.walk())
    if last == "with":
        return (name.removeprefix("thrown ") for name in who.profile.strikes)
    if last == "in":
        return (*SLOTS, *(item.name for item in carried if item.is_container))
    lying = list(fight.ground.walk()) if verb in ("get", "stow") else []
    by_verb: dict[str, Iterable[str]] = {
        "cast": (spell.name for spell in who.creature.spells),
        "use": (name for item in carried for name in names_to_use(item)),
        "end": (condition.name for condition in who.conditions),
        "condition": conditions(),
        "light": (item.name for item in kindling(who.creature.inventory)),
        "try": (skill.name for skill in skills_of(who.creature)),
        "set": NUMBERS,
        "save": SAVE_NAMES,
        **dict.fromkeys(("get", "drop", "stow", "give"), (item.name for item in carried + lying)),
    }
    if verb in ("gain", "memorize"):
        return (
            each.name
            for each in (
                chain(library.items, equipment()) if verb == "gain" else chain(library.spells, spells())
            )
        )
    enemies = (enemy.name for enemy in targeting.enemies(fight, who))
    return by_verb.get(verb, chain(enemies, names_in(fight)) if verb in ("attack", "throw", "target") else ())
