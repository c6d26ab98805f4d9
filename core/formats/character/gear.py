"""The lists of a character sheet: what is carried, and the spells."""

import re
from collections.abc import Iterator

from ... import limits
from ...model import Item
from ..typed.lists import Listed, entries_in, listed_item, read_items

_GEAR = (
    r"(?:(?:other|magic|normal|starting|adventuring) )?(?:equipment|gear|inventory|items|possessions"
    r"|weapons?|armou?r(?! class)"
    r"|has|carries|carrying|carried|wears|wearing|worn|wields|in hand|kit|stuff|money|coins?|treasure|wealth|purse"
    r"|(?:in )?(?:back)?pack)"
)
_SPELLS = r"(?:(?:memori[sz]ed|prepared) spells|spells?(?: (?:memori[sz]ed|prepared))?|memori[sz]ed|prepared)"
_BOOK = r"(?:spell ?book|spells known|known spells)"
_MOST_OF_A_PLURAL, _MOST_OF_A_SINGULAR = 49, 9
_COINS = r"gold|silver|copper|electrum|platinum|[csegp]p"
_LABEL = re.compile(
    rf"(?:^(?:# )?|(?<=[.;\t]) ?)(?:(?P<book>{_BOOK})|(?P<spells>{_SPELLS})|(?P<gear>{_GEAR}(?: (?:and|&) {_GEAR})?))"
    r"(?: \([^()]{0,20}\))? ?(?:[:\t]|[—–-] |$|(?<=carries )|(?<=wears )|(?<=wields ))",
    re.I,
)
_OTHER_LABEL = re.compile(r"# |[A-Za-z][A-Za-z /-]{1,20}[:\t]|[A-Z][A-Z ]{3,20}$|(?:AC|HP|XP|STR|THAC0)\b")
_REMARK = re.compile(r": | [—–-] | \(?(?=\d*d\d+\b|AC\b)| (?:with |\()(?=\d+ (?:arrow|bolt|quarrel|stone))")
_ANY_LABEL = re.compile(r"^[A-Za-z ]{2,20}: (?=.*,)")
# A row of a table comes as a line for each of its cells.
_TABLE_ROW = re.compile(
    r"^item: (.+)((?:\n(?:weight|wt|enc\w*|cost|qty|quantity|number|no|damage|notes?)\.?: .*)*)", re.I | re.M
)
_COIN_FIRST = re.compile(r"(?:^|(?<=[,;:] )|(?<=\t))([csegp]p) (?=\d)", re.I)
_FIGURE = re.compile(
    r"(?:AC|hp|xp|THAC0|AL|MV|Str|Int|Wis|Dex|Con|Cha)\b:? ?-?\d|\d+ ?(?:hp|xp)$|.*\bS:? ?\d\d?,? I", re.I
)
_PURSE = re.compile(
    rf"(?:^|(?<=[\t,;:] )|(?<=\t)|(?<=\d ))({_COINS})(?: pieces)? ?[:\t=] ?(\d[\d,]{{0,9}})(?<!,)", re.I
)


def has_gear(text: str) -> bool:
    return any(kind == "gear" for kind, _ in lists_in(text))


def lists_in(text: str) -> Iterator[tuple[str, str]]:
    """Each entry under a label, after "gear", "spells" or "book". Any other line comes after nothing."""
    kind, entries = "", 0
    for line in _TABLE_ROW.sub(_as_gear, text).split("\n"):
        line = line[: limits.LINE].strip()
        line = _COIN_FIRST.sub(r"\1: ", line)
        if purse := _PURSE.findall(line):
            yield from (("gear", f"{amount} {coin}") for coin, amount in purse)
            line = _PURSE.sub("", line).strip(" \t,;")
        labels = list(_LABEL.finditer(line))
        lead = line[: labels[0].start()] if labels else line
        is_step = kind != "gear" and re.match(r"(?:level \d|\d\w\w(?: level)?):", lead, re.I)
        if (not line and entries) or (_OTHER_LABEL.match(lead) and not is_step and not _is_item(lead)):
            kind = ""
        kit = _ANY_LABEL.sub("", line)
        if not kind and not labels and _is_a_kit(kit):
            yield from (("" if _FIGURE.match(entry) else "gear", entry) for entry in _entries(kit))
            continue
        parts = [(kind, lead)]
        for label, end in zip(labels, [*(each.start() for each in labels[1:]), len(line)], strict=False):
            kind, entries = label.lastgroup or "", 0
            parts.append((kind, line[label.end() : end]))
        for under, part in parts:
            listed = _entries(part) if under else [part] if part else []
            entries += len(listed)
            yield from ((under, entry) for entry in listed)


def _as_gear(row: re.Match[str]) -> str:
    count = re.search(r"^(?:qty|quantity|number|no\.?): (\d+)$", row[2], re.I | re.M)
    return f"Gear: {count[1]} {row[1]}" if count and count[1] != "1" else f"Gear: {row[1]}"


def _entries(text: str) -> list[str]:
    text = re.sub(r"^(?:\d{1,2}[.)] |(?:level \d|\d\w\w(?: level)?): )", "", text.strip(), flags=re.I)
    # Cells that name several things are a list. Otherwise they give the figures of the first.
    things = sum(_is_item(cell) and cell[:1].isalpha() for cell in text.split("\t")) if "\t" in text else 0
    text = text.replace("\t", ";" if things > 1 else ": ")
    parts = entries_in(re.sub(r"\. (?=[A-Z\d])|\.$", ";", text)[: limits.LINE], ())
    return [part for part in parts if not re.fullmatch(r"none|nil|n/a|[-—–:]*", part, re.I)]


def _is_item(text: str) -> bool:
    return listed_item(re.split(r"[:\t(]", text)[0]) is not None


def _is_a_kit(line: str) -> bool:
    """A list with no label, most of which the catalogue knows."""
    entries = _entries(line)
    return sum(map(_is_item, entries)) * 2 > len(entries)


def lots_of(entry: str) -> Listed:
    """Sheets add figures to a name, as in "Sword 1d8", and what goes with it, as in "bow with 20 arrows"."""
    head, *asides = _REMARK.split(entry, maxsplit=1)
    if not asides or listed_item(entry) or not (item := listed_item(head)):
        return read_items(entry)
    aside = asides[0].strip("() ")
    if (other := listed_item(aside)) and other.kind == "ammunition":
        return read_items(f"{head}, {aside}")
    if item.is_container:
        return read_items(f"{head} ({aside})")
    return read_items(f"{aside} {head}" if _is_count(aside, head, item) else head)


def _is_count(figure: str, name: str, item: Item) -> bool:
    """ "Torches: 6" counts them, and "Plate mail: 500" gives a weight."""
    if not figure.isdecimal():
        return False
    if item.kind in ("coins", "ammunition"):
        return True
    most = _MOST_OF_A_PLURAL if name.lower().endswith("s") else _MOST_OF_A_SINGULAR
    return int(figure) <= most and int(figure) != item.weight
