"""The lists of a character sheet: what is carried, and the spells."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from ...errors import Refusal
from ...library import find_spell
from ...model import Item, Power
from ..statblock.attacks.blows import split_outside_parentheses
from ..typed.items import known_item

_GEAR = (
    r"(?:(?:other|magic|normal|starting|adventuring) )?(?:equipment|gear|inventory|items|possessions"
    r"|weapons?|armou?r(?! class)"
    r"|carries|carrying|carried|wears|wearing|worn|wields|in hand|kit|money|coins?|treasure|wealth|purse"
    r"|(?:in )?(?:back)?pack)"
)
_SPELLS = r"(?:(?:memori[sz]ed|prepared) spells|spells?(?: (?:memori[sz]ed|prepared))?|memori[sz]ed|prepared)"
_BOOK = r"(?:spell ?book|spells known|known spells)"
_COINS = r"gold|silver|copper|electrum|platinum|[csegp]p"
_LABEL = re.compile(
    rf"(?:^(?:# )?|(?<=[.;\t]) ?)(?:(?P<book>{_BOOK})|(?P<spells>{_SPELLS})|(?P<gear>{_GEAR}(?: (?:and|&) {_GEAR})?))"
    r"(?: \([^()]{0,20}\))? ?(?:[:\t]|[—–-] |$|(?<=carries )|(?<=wears )|(?<=wields ))",
    re.I,
)
_OTHER_LABEL = re.compile(r"# |[A-Z][A-Za-z /-]{1,20}[:\t]|[A-Z][A-Z ]{3,20}$|(?:AC|HP|XP|STR|THAC0)\b")
_PURSE = re.compile(
    rf"(?:^|(?<=[\t,;] )|(?<=\t)|(?<=\d ))({_COINS})(?: pieces)? ?[:\t=] ?(\d[\d,]{{0,9}})(?<!,)", re.I
)


def has_gear(text: str) -> bool:
    return any(kind == "gear" for kind, _ in lists_in(text))


def lists_in(text: str) -> Iterator[tuple[str, str]]:
    """Each entry under a label, after "gear", "spells" or "book". Any other line comes after nothing."""
    kind, entries = "", 0
    for line in text.split("\n"):
        line = line[:2000].strip()
        if purse := _PURSE.findall(line):
            yield from (("gear", f"{amount} {coin}") for coin, amount in purse)
            line = _PURSE.sub("", line).strip(" \t,;")
        labels = list(_LABEL.finditer(line))
        lead = line[: labels[0].start()] if labels else line
        is_step = kind != "gear" and re.match(r"(?:level \d|\d\w\w(?: level)?):", lead, re.I)
        if (not line and entries) or (_OTHER_LABEL.match(lead) and not is_step and not _is_item(lead)):
            kind = ""
        if not kind and not labels and line and _is_a_kit(line):
            yield from (("gear", entry) for entry in _entries(line))
            continue
        parts = [(kind, lead)]
        for label, end in zip(labels, [*(each.start() for each in labels[1:]), len(line)], strict=False):
            kind, entries = label.lastgroup or "", 0
            parts.append((kind, line[label.end() : end]))
        for under, part in parts:
            listed = _entries(part) if under else [part] if part else []
            entries += len(listed)
            yield from ((under, entry) for entry in listed)


def _entries(text: str) -> list[str]:
    text = re.sub(r"^(?:\d{1,2}[.)] |(?:level \d|\d\w\w(?: level)?): )", "", text.strip(), flags=re.I)
    parts = split_outside_parentheses(text, r";|,(?!\d{3}\b)|\. (?=[A-Z\d])")
    parts = [re.sub(r"^and ", "", part).replace("\t", " ") for part in parts]
    pairs = (
        part.split(" and ") if not _is_item(part) and _is_item(part.split(" and ")[0]) else [part]
        for part in parts
    )
    return [each for pair in pairs for each in pair if not re.fullmatch(r"none|nil|n/a|[-—–]*", each, re.I)]


def _is_item(text: str) -> bool:
    return _known(re.split(r"[:\t(]", text)[0]) is not None


def _is_a_kit(line: str) -> bool:
    """A list with no label, most of which the catalogue knows."""
    entries = _entries(line)
    return sum(map(_is_item, entries)) * 2 > len(entries)


def items_of(entry: str) -> list[Item]:
    """Sheets add remarks, as in "Sword (1d8)" and "Backpack (rope, 6 torches)". An unknown thing weighs nothing."""
    remarked = (
        entry
        if "(" in entry
        else re.sub(r"[:\t] ?| [—–-] | (?=\d*d\d+\b)| with (?=\d)", " (", entry, count=1)
    )
    head, _, aside = (part.strip(") ") for part in remarked.partition("("))
    if item := _known(entry) or _known(f"{aside} {head}"):
        return [item]
    if (item := _known(head)) and item.is_container:
        held = (part for part in _entries(aside) if not re.match(r"\d+ ?(?:cn|coins|lb)|holds|empty", part))
        return [replace(item, contents=tuple(each for part in held for each in items_of(part)))]
    if item:
        return [
            item,
            *(each for part in _entries(aside) if (each := _known(part)) and each.kind == "ammunition"),
        ]
    counted = re.fullmatch(r"([1-9]\d{0,2}) (?:x )?(\D.*)|(?:an? )?(.+)", entry, re.I)
    assert counted
    return [Item(counted[2] or counted[3], count=int(counted[1] or 1))]


def _known(text: str) -> Item | None:
    with suppress(Refusal):
        return known_item(text)
    return None


def spells_of(entry: str, character_class: str) -> list[Power] | None:
    """One for each casting, or None if the library lacks it."""
    times = re.search(r"\(?[x×] ?([1-9])\)?$|\(([1-9])\)$|^([1-9]) ?[x×]? ", entry)
    with suppress(Refusal):
        spell = find_spell(entry.replace(times[0], "") if times else entry[:100], character_class)
        return [spell] * (int(times[times.lastindex or 0]) if times else 1)
    return None
