"""A typed list of things: "sword, 2d6 sp each, jade idol 500 gp, grandmother's locket". Each entry stands alone."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...errors import Ambiguous, Malformed, Refusal, did_you_mean
from ...library import catalogue, equipment
from ...library.lots import Lot
from ...library.names import key
from ...library.treasure import valued
from ...model import COIN_VALUES, Item
from .figures import TREASURE
from .items import known_item

_COMMA = re.compile(
    r"[;\n]| [/|] (?![^(]*\))|(?:(?<!\d),|,(?!\d{3}(?!\d)))(?! ?\+\d+ (?:against|v))(?![^(]*\))"
    r"|(?<=[\d ][csegp]p) (?=\d[\d,]* ?[csegp]p\b)",
    re.I,
)
_AND = re.compile(r" (?:and|&) (?![^(]*\))", re.I)
_DICE = re.compile(
    r"(\(?\d{0,9}d\d{1,9}(?: ?[-+x×*/] ?\d[\d,]*(?:d\d+)?|\))*|\d{1,9}[-–]\d{1,9}) ?(?=[^\W\d])(.+)", re.I
)
_EACH = re.compile(r" (?:each|apiece)$", re.I)
_TYPE = re.compile(r"(?:type )?([a-v](?: ?[x×] ?\d+)?)", re.I)
_VALUABLE = re.compile(
    r"(?:(?P<count>[1-9]\d{0,5})\s+)?(?P<name>[\d(]*+\S.*?) \(?(?P<worth>worth\s+)?(?P<price>\d[\d,]{0,20})\s*"
    r"(?P<coin>[csegp]p)(?P<each>\s+each)?(?:,?\s+(?P<weight>\d{1,6})\s*cn)?\)?",
    re.I,
)
_THING = re.compile(
    r"(?:(?P<count>\d[\d,]*) (?:[x×] )?|an? )?(?P<name>.+?)(?: \(?(?P<weight>\d{1,6}) ?(?P<unit>cn|lbs?)\)?)?",
    re.I,
)
_ASIDE = re.compile(r"([^()]+) \(([^()]+)\)")
_STRAY_SUM = re.compile(r"[\d,. -]+[csegp]p|[-+][\d,]+ .*|[\d\W_]+", re.I | re.A)
_LONGEST = 200
_CN_A_POUND = 10


class Refused(NamedTuple):
    text: str
    why: str


class Listed(NamedTuple):
    lots: list[Lot]
    refused: list[Refused]


def read_items(text: str, own_items: Iterable[Item] = ()) -> Listed:
    own, listed = tuple(own_items), Listed([], [])
    for entry in entries_in(text, own):
        try:
            listed.lots.append(_lot(entry, own)._replace(text=entry))
        except Refusal as refusal:
            listed.refused.append(Refused(entry, str(refusal)))
    return listed


def entries_in(text: str, own: tuple[Item, ...]) -> list[str]:
    """A name may have a comma or an "and" of its own: "sack, large", "flint and steel"."""
    if len(text) > limits.LINE:
        raise Malformed(f"That is too long: the limit is {limits.LINE:,} characters.")
    entries: list[str] = []
    for part in filter(None, (" ".join(part.split()) for part in _COMMA.split(text))):
        if entries and not listed_item(part, own) and listed_item(whole := f"{entries[-1]}, {part}", own):
            entries[-1] = whole
        else:
            entries += _either_side_of_and(part.removeprefix("and "), own)
    return entries


def remarks_on(lots: Iterable[Lot], refused: Iterable[Refused], own: Iterable[Item] = ()) -> str:
    """What the DM should hear once a list is taken: what was left out, and what may be a misspelling."""
    names = [item.name for item in (*own, *equipment())]
    said = [f'Left out "{entry.text[:60]}": {entry.why}' for entry in refused]
    for item in (lot.item for lot in lots if lot.is_unlisted and lot.item):
        if other := did_you_mean(item.name, names, cutoff=80):
            said.append(f'"{item.name}" is added as a thing of your own.{other}')
    return " ".join(said)


def _either_side_of_and(text: str, own: tuple[Item, ...]) -> list[str]:
    sides = _AND.split(text)
    if len(sides) == 1 or listed_item(text, own):
        return [text]
    is_a_list = any(listed_item(side, own) or side[:1].isdigit() for side in sides[1:]) or listed_item(
        sides[0], own
    )
    return sides if is_a_list or _VALUABLE.fullmatch(sides[0]) else [text]


def listed_item(text: str, own: tuple[Item, ...] = ()) -> Item | None:
    with suppress(Refusal):
        return known_item(text, own)
    return None


def _lot(text: str, own: tuple[Item, ...]) -> Lot:
    if len(text) > _LONGEST:
        raise Malformed(f"A name is at most {_LONGEST} characters.")
    if item := listed_item(text, own):
        return Lot(item)
    if rolled := _DICE.fullmatch(text):
        dice = parse_dice(rolled[1].replace(",", ""))
        # Read as two, for the plural. "2 weeks' rations" then shows how many make one.
        lot = _lot(f"2 {rolled[2]}", own)
        one = lot.item and replace(lot.item, count=max(1, lot.item.count // 2))
        _check_count(dice.highest * (one.count if one else 1))
        return lot._replace(item=one, dice=dice)
    if valuable := _valuable(text):
        return Lot(valuable)
    if (single := _EACH.sub("", text)) != text:
        return _lot(single, own)._replace(each=True)
    if letter := _TYPE.fullmatch(text):
        return Lot(None, treasure_type=TREASURE.read(letter[1].upper()))
    return _thing(text, own)


def _valuable(text: str) -> Item | None:
    found = _VALUABLE.fullmatch(text)
    if not found or found["name"].isdigit():
        return None
    count, name = int(found["count"] or 1), found["name"]
    if (listed := listed_item(name, ())) and listed.kind == "coins":
        raise Malformed("It needs a comma between its kinds of coin.")
    if count > 1 and found["worth"] and not found["each"]:
        raise Ambiguous('Is that the worth of one or of all? Write it like "3 gems worth 50 gp each".')
    plain = Item(name, "treasure", weight=catalogue()["jewelry"].weight, plural=name)
    item = listed if listed and listed.kind == "treasure" else plain
    gp = round(int(found["price"].replace(",", "")) * COIN_VALUES[found["coin"].lower()], 2)
    if gp > limits.NUMBER:
        raise Malformed(f"That is worth too much: the limit is {limits.NUMBER:,} gp.")
    weight = int(found["weight"]) if found["weight"] else item.weight
    return replace(valued(item, int(gp) if gp == int(gp) else gp), count=count, weight=weight)


def _thing(text: str, own: tuple[Item, ...]) -> Lot:
    """What no list has by that very name."""
    found = _THING.fullmatch(text)
    assert found
    count, name = int((found["count"] or "1").replace(",", "")), found["name"]
    _check_count(count)
    is_spell_item = re.match(r"(?:potion|scroll|wand|staff)s? of ", name, re.I)
    # This names what is wrong with a listed item, such as too great a bonus.
    item = listed_item(name, own) if is_spell_item else known_item(name, own)
    if _STRAY_SUM.fullmatch(text):
        raise Malformed('Write a number and a thing, like "30 gp" or "6 torches".')
    like = item or _with_aside(name, own) or _namesake(name, own)
    made = like or Item(name, cost=0, plural=name, bulk="normal" if found["weight"] else "small")
    if found["weight"]:
        made = replace(
            made, weight=int(found["weight"]) * (1 if found["unit"].lower() == "cn" else _CN_A_POUND)
        )
    return Lot(replace(made, count=count) if found["count"] else made, is_unlisted=not like)


def _with_aside(name: str, own: tuple[Item, ...]) -> Item | None:
    """ "Backpack (rope, 6 torches)" holds them, and "sword (notched)" keeps a note."""
    found = _ASIDE.fullmatch(name)
    if not found or not (item := listed_item(found[1], own)):
        return None
    held = read_items(found[2], own) if item.is_container else Listed([], [])
    if (
        held.refused
        or all(lot.is_unlisted for lot in held.lots)
        or any(not lot.is_fixed for lot in held.lots)
    ):
        return replace(item, notes=found[2])
    return replace(item, contents=tuple(lot.item for lot in held.lots if lot.item))


def _namesake(name: str, own: tuple[Item, ...]) -> Item | None:
    """An iron key is a key and a rusty sword is a sword. A nickname will not do: a gold chain is no chain mail."""
    words = name.split()
    for at in range(1, len(words)):
        lead, tail = " ".join(words[:at]), " ".join(words[at:])
        item = listed_item(tail, own)
        if (
            not item
            or item.kind in ("coins", "treasure", "ammunition")
            or re.search(r"\b(?:of|with|for|in)\b", lead)
        ):
            continue
        if key(re.sub(r"[+-]\d+", "", tail)) == key(item.name):
            weapon = item.weapon and replace(item.weapon, name=f"{lead} {item.weapon.name}")
            return replace(item, name=f"{lead} {item.name}", plural=f"{lead} {item.plural}", weapon=weapon)
    return None


def _check_count(count: int) -> None:
    if not 0 < count <= limits.NUMBER:
        raise Malformed(f"A count runs from 1 to {limits.NUMBER:,}.")
