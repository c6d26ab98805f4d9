"""Creatures typed in haste: "6 gob", "2d4 orcs", or "Bandit chief ac 5 hp 12"."""

import re
from collections.abc import Iterable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...errors import Illegal, Malformed
from ...library.bestiary import find_monster, guess_monster, monster_named
from ...library.classes import find_class
from ...library.names import stems
from ...model import Attack, Creature, Entry
from ...rules.newcomers import npc
lazy from ..statblock.parse import parse_stats

_COUNT = re.compile(
    r"(\d{0,9}d\d{1,9}(?:[+-]\d{1,9})?|\d{1,9}(?:-\d{1,9})?)\s*(?:[x×]\s)?\s*(?=[^\d\s])", re.IGNORECASE
)
_STATS = re.compile(r"[\s,:(]+(?=(?:ac|hd|hp)\s*[-\d])", re.IGNORECASE)
_CALLING = re.compile(r"(?:(.*?),? )??(magic[ -]?user|[a-z]{2,8}) (\d{1,2})", re.IGNORECASE)


def split_count(text: str) -> tuple[int | str, str]:
    """The number or dice at the front, and the rest."""
    text = text.strip()
    found = _COUNT.match(text)
    if not found:
        return 1, text
    dice = parse_dice(found[1])
    if dice.lowest < 1 and not dice.count:
        raise Malformed(f"A count of {found[1]} adds nobody.")
    if dice.highest > limits.COMBATANTS:
        raise Illegal(f"A count of {found[1]} is too many: the limit is {limits.COMBATANTS}.")
    return str(dice) if dice.count else dice.lowest, text[found.end() :]


def parse_entry(text: str, own_monsters: Iterable[Creature] = (), guess: bool = True) -> Entry:
    """Without `guess`, as for a list that nobody watches being read, a name must leave no doubt."""
    count, rest = split_count(text)
    name, *stats = _STATS.split(rest, maxsplit=1)
    name = name.strip('"“” ')
    if not name:
        raise Malformed('Name a monster, as in "6 gob", or give a name, AC and hit points.')
    if stats:
        return Entry(_improvised(name, stats[0].rstrip(")")), count)
    own = list(own_monsters)
    if (person := split_calling(name)) and all(each.name.casefold() != name.casefold() for each in own):
        # The dice come from the words, so that what is added is what was shown.
        return Entry(npc(*person, Random(name).random), count)
    found = next(iter(guess_monster(name, own)), None) if guess else _beyond_doubt(name, tuple(own))
    return Entry(found or find_monster(name, own), count)


def _beyond_doubt(name: str, own: tuple[Creature, ...]) -> Creature | None:
    """A printed list may put the family first, as in "Snake, Cobra"."""
    last = name.rpartition(",")[2].strip()
    if named := monster_named(name, own) or monster_named(last, own):
        return named
    alike = [each for each in guess_monster(last, own) if set(stems(last)) <= set(stems(each.name))]
    return alike[0] if len(alike) == 1 else None


def split_calling(text: str) -> tuple[str, str, int] | None:
    """The name, class and level of "Evil priest cleric 4"."""
    if found := _CALLING.fullmatch(" ".join(text.split())):
        with suppress(Malformed):
            calling = find_class(found[2]).name
            name = (found[1] or calling).strip('"“” ') or calling
            return name[0].upper() + name[1:], calling, int(found[3])
    return None


def _improvised(name: str, stats: str) -> Creature:
    creature = parse_stats(stats, name[0].upper() + name[1:])
    return creature if creature.attacks else replace(creature, attacks=(Attack("attack"),))
