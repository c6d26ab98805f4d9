"""What the entry being typed at the end of a list of things may mean."""

import re

from msgspec.structs import replace

from ...library import equipment, search
from ...library.equipment import as_sold
from ...library.lots import Lot
from ...library.names import stems, words
from ...model import Item
from .lists import Refused, entries_in, read_items

_MOST = 40
_COUNTED = re.compile(r"(?:([1-9][0-9]{0,3}) )?(.*)")


def completions(text: str, own: tuple[Item, ...]) -> tuple[str, list[Lot | Refused]]:
    """The entries before the last, and the meanings of the last with the likeliest first.

    That is the entry as typed, unless it stops in the middle of a listed name's word: "rop" is rope, "book" a book.
    """
    entries = entries_in(text, own)
    if not entries or text.rstrip()[-1] in ",;":
        return text, []
    *earlier, last = entries
    lots, refused = read_items(last, own)
    found = _COUNTED.fullmatch(last)
    assert found
    count, name = found.groups()
    matches = search([*own, *equipment()], name)[:_MOST] if words(name) else []
    others = [Lot(replace(item, count=int(count)) if count else as_sold(item), text=last) for item in matches]
    others = [other for other in others if other.label not in [lot.label for lot in lots]]
    is_open = any((lot.is_fixed and lot.is_unlisted) or last.upper() == lot.treasure_type for lot in lots)
    first = others[:1] if is_open and matches and _is_cut_short(name, matches[0].name) else []
    return "; ".join(earlier), [*first, *lots, *refused, *others[len(first) :]]


def _is_cut_short(typed: str, name: str) -> bool:
    begins = all(any(word.startswith(part) for word in words(name)) for part in words(typed))
    return begins and stems(typed)[-1] not in stems(name)
