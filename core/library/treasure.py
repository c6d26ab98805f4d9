"""Treasure types A to V."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .. import data, limits
from ..dice import Chance, die, parse_dice
from ..errors import Malformed
from ..model import COIN_VALUES, Item
from .equipment import catalogue
from .magic import roll_magic
from .rolling import pick


class Find(Struct, frozen=True):
    dice: str
    of: tuple[str, ...]
    """A coin, "gems", "jewelry", "magic" of any kind, or the kinds of magic item allowed."""


class TreasureRow(Struct, frozen=True):
    percent: int
    finds: tuple[Find, ...]


class TreasureType(Struct, frozen=True):
    owner: Literal["lair", "group", "each"]
    average_gp: float
    """As printed, without magic items."""
    chances: tuple[TreasureRow, ...]


class _Tables(Struct, frozen=True):
    types: dict[str, TreasureType]
    gems: tuple[int, ...]
    jewelry: str


_PART = re.compile(
    r"""(?P<coins>[1-9][0-9]{0,2}(?:,?[0-9]{3})?)\ ?(?P<coin>[csegp]p)\b
    | \b(?P<letter>[a-v])(?:\ ?[x×*]\ ?(?P<times>[1-9][0-9]?))?\b
    | (?P<bracket>[()]) | [\s,;+&.—–-] | \b(?:and|type|none|nil)\b""",
    re.VERBOSE,
)


def treasure_types() -> dict[str, TreasureType]:
    return _tables().types


def roll_treasure(type_text: str, chance: Chance, monsters: int = 1, lair: bool = True) -> tuple[Item, ...]:
    """Roll a text such as "R (C)" or "E + 5000 gp". Outside the lair, only what monsters carry."""
    text = type_text.lower()
    if len(text) > 60 or _PART.sub("", text):
        raise Malformed(f'"{type_text[:60]}" is not a treasure type. Write it like C, R (C) or E + 5000 gp.')
    found: list[Item] = []
    in_brackets = False
    for part in _PART.finditer(text):
        in_brackets = part["bracket"] == "(" if part["bracket"] else in_brackets
        if part["coin"] and lair:
            found.append(replace(catalogue()[part["coin"]], count=int(part["coins"].replace(",", ""))))
        elif part["letter"]:
            kind = treasure_types()[part["letter"].upper()]
            if lair or not (in_brackets or kind.owner == "lair"):
                for _ in range(int(part["times"] or 1) * (monsters if kind.owner == "each" else 1)):
                    found += _roll_type(kind, chance)
    return stacked(found)


def _roll_type(kind: TreasureType, chance: Chance) -> Iterator[Item]:
    for row in kind.chances:
        for find in row.finds if die(100, chance) <= row.percent else ():
            count = parse_dice(find.dice).roll(chance)
            if find.of[0] in COIN_VALUES:
                yield replace(catalogue()[find.of[0]], count=count)
            else:
                yield from (item for _ in range(count) for item in _one(find.of, chance))


def _one(of: tuple[str, ...], chance: Chance) -> list[Item]:
    tables = _tables()
    if of == ("gems",):
        return [valued(catalogue()["gem"], pick(tables.gems, chance))]
    if of == ("jewelry",):
        return [valued(catalogue()["jewelry"], parse_dice(tables.jewelry).roll(chance))]
    return roll_magic(chance, () if of == ("magic",) else of)


def valued(item: Item, gp: float) -> Item:
    return replace(item, name=f"{item.name} ({gp:,} gp)", plural=f"{item.plural} ({gp:,} gp each)", cost=gp)


def stacked(items: Iterable[Item]) -> tuple[Item, ...]:
    stacks: list[Item] = []
    namesakes = defaultdict[str, list[int]](list)
    for item in items:
        for at in namesakes[item.name]:
            if stacks[at].stacks_with(item) and stacks[at].count + item.count <= limits.NUMBER:
                stacks[at] = replace(stacks[at], count=stacks[at].count + item.count)
                break
        else:
            namesakes[item.name].append(len(stacks))
            stacks.append(item)
    return tuple(stacks)


@cache
def _tables() -> _Tables:
    return data.load("treasure.json", _Tables)
