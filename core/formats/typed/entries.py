"""The typed parts of a prepared encounter: a line of creatures, its count, hit points and arms."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ... import limits
from ...errors import Malformed
from ...library import guess_monster
from ...library.names import key
from ...model import Creature, Entry, Item
from ..encounter.entries import most
from .creatures import parse_entry, split_count
from .items import parse_item
from .lists import entries_in
lazy from ..statblock.names import singular
lazy from ..statblock.parse import printed_hp

AVERAGE = "average"
_GUESSES = 7
_ONLY_COUNT = re.compile(r"\s*(?:\d[\dd+\-x×\s]*)?", re.IGNORECASE)
_WITH = re.compile(r"\s+with(?:\s+|$)", re.IGNORECASE)


def meanings(text: str, own_monsters: Sequence[Creature], own_items: Sequence[Item]) -> list[Entry]:
    """What "6 gob" or "3 orc with short bow" may mean, the likeliest first. Nothing, while it is only a count."""
    if _ONLY_COUNT.fullmatch(text):
        return []
    who, arms = _split_arms(text, own_monsters)
    first, guesses = (
        parse_entry(who, own_monsters),
        guess_monster(split_count(who)[1], own_monsters)[:_GUESSES],
    )
    entries = (
        [replace(first, creature=guess) for guess in guesses]
        if first.creature in guesses
        else [_as_printed(first, who)]
    )
    return [with_arms(entry, arms, own_items) if arms else entry for entry in entries]


def _as_printed(entry: Entry, text: str) -> Entry:
    """A line copied from a module has a plural for a name, and may have hit points for each: "hp 9, 8, 11"."""
    hp = printed_hp(text)
    if len(hp) > 1:
        counted = replace(entry, count=len(hp)) if entry.count == 1 else entry
        entry = with_hp(counted, " ".join(map(str, hp)))
    name = entry.creature.name if entry.count == 1 else singular(entry.creature.name)
    return replace(entry, creature=replace(entry.creature, name=name))


def with_count(entry: Entry, text: str) -> Entry:
    count, rest = split_count(f"{text} of them")
    if rest != "of them" or not text.strip():
        raise Malformed(f'"{text[:40]}" is not a count. Write a number or dice, like 6 or 2d4.')
    counted = replace(entry, count=count)
    return replace(counted, hp=entry.hp[: most(counted)], wounds=entry.wounds[: most(counted)])


def hp_text(entry: Entry) -> str:
    """Nothing where they are rolled as the fight starts."""
    if entry.hp:
        return ", ".join(map(str, entry.hp))
    return str(entry.creature.max_hp) if entry.creature.max_hp else AVERAGE if entry.average_hp else ""


def with_hp(entry: Entry, text: str) -> Entry:
    """Nothing to roll them at the start, "average", one number for all, or one each."""
    typed = text.strip().lower()
    unset = replace(entry, hp=(), wounds=(), average_hp=False)
    # Without Hit Dice or a class there is nothing to roll, so the creature's own figure is all there is.
    can_roll = entry.creature.hit_dice or entry.creature.character_class
    if not typed or AVERAGE.startswith(typed) or typed == "avg":
        if not can_roll and entry.creature.max_hp:
            raise Malformed(f"{entry.creature.name} has no Hit Dice to go by. Type its hit points.")
        return replace(unset, creature=replace(entry.creature, max_hp=0), average_hp=bool(typed))
    words = re.findall(r"[^\s,;/]+", typed)
    if not words or not all(re.fullmatch("[0-9]{1,7}", w) and 0 < int(w) <= limits.NUMBER for w in words):
        raise Malformed(f'"{text[:40]}" is not hit points. Write one number, one for each, or "average".')
    hp = tuple(map(int, words))
    if len(hp) == 1:
        return replace(unset, creature=replace(entry.creature, max_hp=hp[0]))
    if len(hp) > most(entry):
        raise Malformed(f"That is hit points for {len(hp)}, and the line has {entry.count}.")
    return replace(unset, hp=hp)


def arms_text(entry: Entry) -> str:
    return ", ".join(item.label for item in entry.creature.inventory.hands)


def with_arms(entry: Entry, text: str, own_items: Iterable[Item]) -> Entry:
    """What is typed takes the place of what was in hand. Armor is put on."""
    inventory = entry.creature.inventory
    known = (*inventory.hands, *own_items)
    inventory = replace(inventory, hands=())
    for item in (parse_item(part, known) for part in entries_in(text, known)):
        worn = item.kind in ("armor", "piece", "charm")
        inventory = inventory.add(item, "worn" if worn else "belt" if item.kind == "ammunition" else "hands")
    # A nameless attack stood for whatever the creature fights with, so a weapon takes its place.
    attacks = tuple(
        replace(a, armed=True) if a.name == "attack" and text else a for a in entry.creature.attacks
    )
    return replace(entry, creature=replace(entry.creature, inventory=inventory, attacks=attacks))


def _split_arms(text: str, own_monsters: Sequence[Creature]) -> tuple[str, str]:
    """A monster of the campaign may have "with" in its name."""
    who, *arms = _WITH.split(text.strip(), maxsplit=1)
    whole = key(split_count(text)[1]) if arms else ""
    return (who, arms[0]) if arms and all(key(own.name) != whole for own in own_monsters) else (text, "")
