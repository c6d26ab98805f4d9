"""A printed list of memorized spells."""

import re
from collections.abc import Iterable

from ...errors import Refusal
from ...model import Power
from ..spells import find_spell

_TIMES = re.compile(r"\(?[x×] ?([1-9])\)?$|\(([1-9])\)$|^([1-9]) ?[x×]? ")


def spells_listed(
    entries: Iterable[str], character_class: str, own: tuple[Power, ...] = ()
) -> tuple[tuple[Power, ...], list[str]]:
    """One for each casting, and the entries that the library lacks."""
    spells: list[Power] = []
    unknown: list[str] = []
    for entry in (entry for entry in entries if re.search(r"[^\W\d]{3}", entry)):
        times = _TIMES.search(entry)
        try:
            spell = find_spell(_TIMES.sub("", entry[:100]), character_class, own)
        except Refusal:
            unknown.append(entry)
        else:
            spells += [spell] * (int(times[times.lastindex or 0]) if times else 1)
    return tuple(spells), unknown
