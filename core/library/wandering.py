"""Wandering monsters by dungeon level. The gear and morale of rival adventurers are ours."""

from functools import cache

from msgspec import Struct

from .. import data
from ..dice import Chance, parse_dice
from ..model import Creature, Entry, Inventory, Power
from .bestiary import find_monster
from .classes import CharacterClass, find_class
from .equipment import catalogue
from .rolling import pick
from .spells import spells

_RIVALS_MORALE = 8


class _Meeting(Struct, frozen=True):
    count: str
    monsters: tuple[str, ...] = ()
    """One of these."""
    adventurers: str = ""
    """Either "basic" or "expert"."""


class _Depth(Struct, frozen=True):
    from_level: int
    meetings: tuple[_Meeting, ...]


class _Adventurer(Struct, frozen=True):
    character_class: str
    levels: dict[str, str]
    worn: tuple[str, ...]
    hands: tuple[str, ...]


class _Tables(Struct, frozen=True):
    depths: tuple[_Depth, ...]
    adventurers: tuple[_Adventurer, ...]


def wandering(level: int, chance: Chance) -> tuple[Entry, ...]:
    """One meeting, with its number rolled: an entry of monsters, or one for each rival adventurer."""
    depth = [depth for depth in _tables().depths if depth.from_level <= max(level, 1)][-1]
    meeting = pick(depth.meetings, chance)
    count = parse_dice(meeting.count).roll(chance)
    if meeting.monsters:
        return (Entry(find_monster(pick(meeting.monsters, chance)), count),)
    alignment = pick(("lawful", "neutral", "chaotic"), chance)
    return tuple(Entry(_rival(meeting.adventurers, alignment, chance)) for _ in range(count))


def _rival(standing: str, alignment: str, chance: Chance) -> Creature:
    row = pick(_tables().adventurers, chance)
    calling, level = find_class(row.character_class), parse_dice(row.levels[standing]).roll(chance)
    armored = Inventory().add_all((catalogue()[name] for name in row.worn), "worn")
    return Creature(
        f"Rival {calling.name}",
        calling.name,
        level,
        morale=_RIVALS_MORALE,
        inventory=armored.add_all((catalogue()[name] for name in row.hands), "hands"),
        spells=_memorized(calling, level, chance),
        alignment=alignment,
    )


def _memorized(calling: CharacterClass, level: int, chance: Chance) -> tuple[Power, ...]:
    known = [spell for spell in spells() if calling.spell_list in spell.lists]
    return tuple(
        pick([spell for spell in known if spell.level == spell_level], chance)
        for spell_level, slots in enumerate(calling.at(level).slots, start=1)
        for _ in range(slots)
    )


@cache
def _tables() -> _Tables:
    return data.load("wandering.json", _Tables)
