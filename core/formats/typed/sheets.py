"""A character copied from a paper sheet, with its gear and its spells each typed as a list."""

import re
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from ...describe.numbers import ac_figure, ac_word
from ...dice import Chance
from ...errors import Malformed
from ...library.lots import rolled_items
from ...library.printed.spells import spells_listed
from ...model import Abilities, Creature, Item, Power, Rules, total
from ...rules.armor.outfit import with_inventory
from ...rules.profile import profile_of
from ...rules.stowing import stowed
from .figures import STRENGTH, Notation, whole
from .lists import read_items, remarks_on

_NAMES = Abilities.__struct_fields__[:6]
_NAMED = re.compile(r"([a-z]{3})[a-z]*\W*(\d+(?:/\d+)?)", re.I)


class PaperSheet(Struct, frozen=True):
    creature: Creature = Creature("")
    gear: str = ""
    spells: str = ""


def copied(
    sheet: PaperSheet, rules: Rules, own_items: Iterable[Item], own_spells: Iterable[Power], chance: Chance
) -> tuple[Creature, str]:
    """With what the DM should hear of it. An entry that cannot be read is kept in the notes."""
    typed, own = sheet.creature, tuple(own_items)
    lots, refused = read_items(sheet.gear, own)
    spells, unknown = spells_listed(
        map(str.strip, re.split("[,;]", sheet.spells)), typed.character_class, tuple(own_spells)
    )
    unread = [entry.text for entry in refused] + unknown
    creature = replace(
        with_inventory(typed, stowed(typed.inventory, rolled_items(lots, chance))),
        spells=(*typed.spells, *spells),
        notes=f"Not read: {', '.join(unread)}" if unread else "",
    )
    remarks = (
        remarks_on(lots, refused, own),
        f"No spell is called {' or '.join(unknown)}." if unknown else "",
        "That is kept in the notes." if unread else "",
        _other_ac(typed, creature, rules),
    )
    return creature, " ".join(filter(None, remarks))


def _other_ac(typed: Creature, dressed: Creature, rules: Rules) -> str:
    derived = total(profile_of(dressed, rules).ac_melee)
    if typed.printed_ac is None or dressed.printed_ac is not None or derived == typed.printed_ac:
        return ""
    return (
        f"{dressed.name}'s gear gives {ac_word(rules)} {ac_figure(derived, rules)}, "
        f"which is used in place of the {ac_figure(typed.printed_ac, rules)} typed."
    )


def _read_scores(text: str) -> Abilities:
    named = _NAMED.findall(text)
    by_start = {name[:3]: name for name in _NAMES}
    numbers = re.findall(r"18/\d\d\d?\b(?!/)|[^\s,;/]+", text)
    if named and all(name.lower() in by_start for name, _ in named) and not _NAMED.sub("", text).strip(" ,;"):
        typed = {by_start[name.lower()]: score for name, score in named}
    elif len(numbers) == len(_NAMES):
        typed = dict(zip(_NAMES, numbers, strict=True))
    else:
        raise Malformed('type all six scores in order, or name those that matter, like "str 16 dex 13".')
    strength, percentile = STRENGTH.read(typed.pop("strength", "10"))
    return Abilities(
        strength, percentile=percentile, **{name: whole(3, 18).read(n) for name, n in typed.items()}
    )


def _write_scores(scores: Abilities) -> str:
    strength = STRENGTH.write((scores.strength, scores.percentile))
    return " ".join([strength, *(str(getattr(scores, name)) for name in _NAMES[1:])])


SCORES = Notation(_read_scores, _write_scores).optional(Abilities())
