"""A room's key: its Markdown made regular, and the dice, saves and room numbers in it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from ..dice import parse_dice
from ..errors import Refusal

SAVES = {
    "death": "death", "poison": "death", "wand": "wands", "paraly": "paralysis", "petrif": "paralysis",
    "stone": "paralysis", "breath": "breath", "spell": "spells", "magic": "spells",
}  # fmt: skip
"""By the start of a key's word for each."""
_NUMBER = r"\d{1,4}[a-z]?"
_LINK = re.compile(
    rf"""\b(?P<dice> \d{{0,4}} d (?:\d{{1,4}}|%) (?:[+-]\d{{1,4}}(?![\dd]))?
      (?:\ ?[x×]\ ?\d{{1,3}}(?:,?\d{{3}})?)? )(?!\w)
    | \b(?P<chance> [1-9]\d? [- ]in[- ] (?:100|20|12|10|8|6|4) )\b
    | \bsav(?:es?|ing\ throws?) \ (?:vs?\.?|versus|against) \ (?:dragon\ |magic\ (?=wand)|turn(?:ing)?\ to\ )?
      (?P<save> {"|".join(SAVES)} )\w*
    | \b(?:room|area)s?\ (?P<room> {_NUMBER} )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_LEADING = re.compile(rf"\s*(?:(?:room|area)\s+|#)?({_NUMBER})(?=[.):\s]|$)", re.IGNORECASE)


class Link(NamedTuple):
    start: int
    end: int
    kind: Literal["dice", "chance", "save", "room"]
    value: str


def links_in(text: str) -> Iterator[Link]:
    for found in _LINK.finditer(text):
        if found["dice"]:
            with suppress(Refusal):
                yield Link(*found.span(), "dice", str(parse_dice(found["dice"])))
        elif found["chance"]:
            yield Link(*found.span(), "chance", found["chance"].lower().replace("-", " "))
        elif found["save"]:
            yield Link(*found.span(), "save", SAVES.get(found["save"].casefold(), "spells"))
        else:
            yield Link(*found.span(), "room", found["room"].lower())


def number_of(name: str) -> str:
    """The "3a" of "3a. Closet"."""
    return found[1].lower() if (found := _LEADING.match(name)) else ""


def as_markdown(key: str) -> str:
    """Lines stay as they were typed, and read-aloud text ends where its marks do."""
    lines: list[str] = []
    for line in key.splitlines():
        if lines and lines[-1].startswith(">") and not line.lstrip().startswith(">"):
            lines.append("")
        lines.append(line.lstrip() if line.lstrip().startswith(">") else line)
    return "  \n".join(lines)
