"""Memorized spells, slot by slot."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ..library import find_class, slots_of, spells
from ..model import Creature, Power


class SpellSlot(NamedTuple):
    level: int
    spell: Power | None = None
    spent: bool = False


def spell_slots(creature: Creature) -> list[SpellSlot]:
    """By level, the empty ones last. Spells beyond the slots are all here: that is the DM's call."""
    slots = [SpellSlot(spell.level, spell) for spell in creature.spells]
    slots += [SpellSlot(spell.level, spell, spent=True) for spell in creature.spent]
    for level, allowed in enumerate(slots_of(creature), 1):
        slots += [SpellSlot(level)] * (allowed - sum(slot.level == level for slot in slots))
    return sorted(slots, key=lambda s: (s.level, not s.spell, s.spell.name if s.spell else "", s.spent))


def slots_at(creature: Creature, level: int) -> int:
    return sum(slots_of(creature)[level - 1 : level])


def learnable(creature: Creature, level: int, own: Iterable[Power] = ()) -> list[Power]:
    """The spells of its class's list, or of every list for one who has none. A campaign's own take precedence."""
    wanted = find_class(creature.character_class).spell_list if creature.character_class else ""
    listed = {
        spell.name: spell
        for spell in (*spells(), *own)
        if spell.level == level and (not wanted or not spell.lists or wanted in spell.lists)
    }
    return [listed[name] for name in sorted(listed, key=str.casefold)]


def keeps_a_book(creature: Creature) -> bool:
    return bool(creature.character_class) and find_class(creature.character_class).spell_list == "magic-user"


def memorized_again(creature: Creature, now: int | None = None) -> Creature:
    """A rest off the clock, with no `now`, is long enough for weekly powers too."""
    weekly = tuple(use for use in creature.used_weekly if now is not None and use[1] > now)
    return replace(creature, spells=creature.spells + creature.spent, spent=(), used=(), used_weekly=weekly)


def refilled(creature: Creature, old: SpellSlot, new: SpellSlot) -> Creature:
    """Memorize, change, spend, restore or forget: each puts one slot in the place of another."""
    ready, spent = list(creature.spells), list(creature.spent)
    if old.spell:
        (spent if old.spent else ready).remove(old.spell)
    if new.spell:
        (spent if new.spent else ready).append(new.spell)
    return replace(creature, spells=tuple(ready), spent=tuple(spent))
