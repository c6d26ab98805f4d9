"""Magic items rolled on B/X's tables, with the Expert chances, which reach every item."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from .. import data
from ..dice import Chance, die, parse_dice
from ..model import Item, Power, Trait
from .equipment import catalogue, spell_item
from .rolling import pick
from .spells import spells

_CLERICS_PERCENT = {"scroll": 25, "ring": 20}


class _Find(Struct, frozen=True):
    item: str
    """A name in the catalogue. In it, "armor" stands for a suit of any sort."""
    bonus: int = 0
    bane: Trait | None = None
    count: str = "1"
    charges: str = ""
    spells: str = ""
    """Dice for how many it holds."""
    notes: str = ""


class _Row(Struct, frozen=True):
    percent: int
    finds: tuple[_Find, ...]


class _Kind(Struct, frozen=True):
    percent: int
    rows: tuple[_Row, ...]


class _Tables(Struct, frozen=True):
    kinds: dict[str, _Kind]
    armor: dict[str, int]
    spell_levels: tuple[int, ...]
    """The percent for each, from the first."""


def roll_magic(chance: Chance, kinds: Iterable[str] = ()) -> list[Item]:
    """One find, of any kind unless told. Armor may come with a shield, and a scroll is a sheet for each spell."""
    tables = _tables().kinds
    kind = _weighed({kind: tables[kind].percent for kind in kinds or tables}, chance)
    row = _weighed({row: row.percent for row in tables[kind].rows}, chance)
    return [item for find in row.finds for item in _found(find, chance)]


def _found(find: _Find, chance: Chance) -> list[Item]:
    if find.item == "scroll":
        return [spell_item("scroll", spell) for spell in _spells(find.spells, "scroll", chance)]
    name = find.item
    if name.startswith("armor"):
        name = _weighed(_tables().armor, chance) + name.removeprefix("armor")
    item = catalogue()[name]
    if find.spells:
        return [_storing(item, _spells(find.spells, "ring", chance))]
    return [
        replace(
            item,
            bonus=find.bonus or item.bonus,
            cursed=item.cursed or find.bonus < 0,
            traits=(find.bane,) if find.bane else item.traits,
            count=parse_dice(find.count).roll(chance),
            charges=parse_dice(find.charges).roll(chance) if find.charges else item.charges,
            notes=find.notes or item.notes,
        )
    ]


def _storing(ring: Item, held: list[Power]) -> Item:
    first, *others = (replace(spell, uses=held.count(spell)) for spell in dict.fromkeys(held))
    level = max(2 * spell.level - 1 for spell in held)
    return replace(ring, spell=first, powers=tuple(others), charges=len(held), caster_level=level)


def _spells(dice: str, holder: str, chance: Chance) -> list[Power]:
    """All from one list. A cleric's stops at the fifth level."""
    spell_list = "cleric" if die(100, chance) <= _CLERICS_PERCENT[holder] else "magic-user"
    known = [spell for spell in spells() if spell_list in spell.lists]
    highest, levels = max(spell.level for spell in known), dict(enumerate(_tables().spell_levels, 1))
    rolled = [min(highest, _weighed(levels, chance)) for _ in range(parse_dice(dice).roll(chance))]
    return [pick([spell for spell in known if spell.level == level], chance) for level in rolled]


def _weighed[T](weights: Mapping[T, int], chance: Chance) -> T:
    return pick([thing for thing, weight in weights.items() for _ in range(weight)], chance)


@cache
def _tables() -> _Tables:
    return data.load("magic_tables.json", _Tables)
