"""The figures of a character sheet: class and level, scores, hit points and experience."""

import re
from typing import NamedTuple

_CLASSES = {
    "magic-user": r"magic[ -]?user|m-u|mu|mage|wizard|magician",
    "fighter": r"fighter|fighting[ -]man|ftr|warrior",
    "cleric": "cleric|clr|priest(?:ess)?",
    "thief": "thief|thf|rogue",
    "dwarf": "dwarf",
    "elf": "elf",
    "halfling": "halfling|hobbit",
}
_NEAREST = {
    "fighter": "paladin|ranger|barbarian|knight|monk",
    "cleric": "druid",
    "magic-user": "illusionist|necromancer|sorcere(?:r|ss)|witch",
    "thief": "assassin|acrobat|bard",
}
_RACES = ("dwarf", "elf", "halfling")
_INITIALS = {name[0].upper(): name for name in _CLASSES}
_CLASS = "|".join([*_CLASSES.values(), *_NEAREST.values()])
_ADJECTIVES = r"(?:(?:lawful|neutral|chaotic|male|female|human|dwarf|dwarven|elf|elven|halfling|half-elf) )*"
_LEVEL = r"(?:level|lvl|lv|l)\.?[ :\t]{0,2}(\d{1,2})\b|(\d{1,2})(?:st|nd|rd|th)[ -]level"
_WITH_LEVEL = re.compile(
    rf"(?<![\w-])(?:(?:{_LEVEL}),? {_ADJECTIVES}(?P<a>{_CLASS})\b"
    rf"|{_ADJECTIVES}(?P<b>{_CLASS})[ ,:(\t/—–-]{{0,3}}(?:{_LEVEL}|(\d{{1,2}})\b(?![dx/'])(?! ?hp))"
    r"|(?-i:(?P<c>[FCMTDEH])(\d{1,2})\b(?! ?[A-Z] ?\d)))",
    re.I,
)
_LABELLED = re.compile(
    r"\b(?:race ?[/&] ?)?class(?: ?[/&] ?(?:level|race))?(?<!armor class)(?<!armour class) ?[:\t=] ?([^\t\n,;]{2,40})",
    re.I,
)
_SCORES = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")
_SCORE_NAME = "|".join(f"{name}|{name[:3]}" for name in _SCORES) + "|chr"
_SCORE = re.compile(rf"\b({_SCORE_NAME})\b\.?[ :=\t]{{0,4}}\[?(\d{{1,2}})\b(?:[/(](\d\d)\b)?", re.I)
_SHORT = {
    "ST": "str",
    "IN": "int",
    "WI": "wis",
    "WS": "wis",
    "DX": "dex",
    "CN": "con",
    "CO": "con",
    "CH": "cha",
}
_TWO_LETTERS = rf"\b(?:{'|'.join(_SHORT)})(?=:? \d)"
_SCORE_FIRST = re.compile(rf"\b(\d{{1,2}})(?:/(\d\d))?(?: \([+-]?\d\))?[ \t]({_SCORE_NAME})\b", re.I)
_STARTS_WITH_SCORE = re.compile(
    r"(?:^|[:,;.] )\d\d?(?:/\d\d)?[ \t]str(?:ength)?\b(?![: \t]*\d\d?(?:[,;]|$))", re.I | re.M
)
_TERSE = re.compile(r"\b(S|I|W|D|C|Co|Cn|Ch):? ?(\d{1,2})\b()")
_ROW_OF_NAMES = re.compile(rf"^((?:(?:{_SCORE_NAME})[ \t]*){{6}})\n(.*)", re.I | re.M)


class Calling(NamedTuple):
    character_class: str
    level: int | None
    name: str
    """The words before it on its line."""
    doubt: str = ""


def class_in(text: str, *, leading: bool = False) -> Calling | None:
    """With `leading`, only where it heads a sheet, and not in a sentence or a row of saves."""
    labelled = _LABELLED.search(text)
    start = labelled.start(1) if labelled else 0
    found = _WITH_LEVEL.search(text, start, labelled.end() if labelled else 2000)
    if not found and not labelled:
        return None
    before = text[: (labelled or found).start()].rpartition("\n")[2]  # pyright: ignore[reportOptionalMemberAccess]
    if (
        leading
        and not labelled
        and (
            len(before.split()) > 6
            or re.search(r"\d\d|: .*\w|(?i:save|sv|spells?|notes?|retainers?|\bas)\b", before)
        )
    ):
        return None
    if found and found["c"] and not labelled and re.search(r"(?i:save|sv)|[A-Z] ?\d+,? $", before):
        return None
    said = labelled[1] if labelled else found[0] if found else ""
    if race := re.search(r"\brace ?[:\t] ?(\w+)", text, re.I):
        said = f"{race[1]} {said}"
    levels = [int(n) for n in found.groups() if n and n.isdecimal()] if found else _levels(text)
    name, doubt = (_INITIALS[found["c"]], "") if found and found["c"] else _class_named(said)
    return Calling(name, levels[0] if levels else None, before, doubt)


def _levels(text: str) -> list[int]:
    found = re.search(rf"\b(?:{_LEVEL})(?! spell)", text, re.I)
    return [int(found[1] or found[2])] if found else []


def _class_named(said: str) -> tuple[str, str]:
    """In B/X a dwarf fighter is a dwarf."""
    named = [name for name, words in _CLASSES.items() if re.search(rf"\b(?:{words})\b", said, re.I)]
    race = next((name for name in _RACES if name in named), "")
    if len(named) == 1 or (race and named[0] == "fighter"):
        return race or named[0], ""
    nearest = (name for name, words in _NEAREST.items() if re.search(rf"\b(?:{words})\b", said, re.I))
    name = next(iter(named), None) or next(nearest, "fighter")
    return name, f'"{said.strip()[:40]}" is not a B/X class: it is made a {name}.'


def scores_in(text: str) -> dict[str, int]:
    """By the names of `Abilities`, with the percentile of an exceptional Strength."""
    if row := _ROW_OF_NAMES.search(text):
        numbers = re.findall(r"(?<![\d+(–−-])(\d{1,2})(?:/(\d\d))?", row[2])
        found = [(name, *number) for name, number in zip(row[1].split(), numbers, strict=False)]
    elif _STARTS_WITH_SCORE.search(text):
        found = [(name, score, percentile) for score, percentile, name in _SCORE_FIRST.findall(text)]
    else:
        found = _SCORE.findall(re.sub(_TWO_LETTERS, lambda short: _SHORT[short[0]], text))
    if len(found) < 3 and (terse := re.search(r"\bS:? ?\d\d?,? I:? ?\d.{0,40}", text)):
        found = [("co" if name in ("C", "Cn") else name, *rest) for name, *rest in _TERSE.findall(terse[0])]
        found = [("ch" if at == 5 else name, *rest) for at, (name, *rest) in enumerate(found)]
    scores: dict[str, int] = {}
    for name, score, percentile in found:
        scores.setdefault(next(each for each in _SCORES if each.startswith(name.lower()[:2])), int(score))
        if percentile and score == "18" and name.lower().startswith("s"):
            scores["percentile"] = int(percentile) or 100
    return scores


def hit_points_in(text: str) -> tuple[int, int] | None:
    """Those left, and the most."""
    label = r"(?:hps?|hit points|hits)\b"
    most = re.search(rf"\b(?:max\w*\.? {label}|{label} \(?max\w*\)?)[ :=\t]*(\d{{1,7}})", text, re.I)
    found = re.search(
        rf"(?<!max )\b{label}[ :=\t.]*(\d{{1,7}})(?: ?(?:/|of|\(max:?|\((?=\d+\))) ?(\d{{1,7}}))?", text, re.I
    ) or re.search(r"\b(\d{1,7})(?:/(\d{1,7}))? ?(?:hp|hit points)\b", text, re.I)
    numbers = [int(n) for n in (*(found.groups() if found else ()), most and most[1]) if n]
    return (min(numbers), max(numbers)) if numbers else None


def experience_in(text: str) -> int:
    number = r"(\d{1,3}(?:[,. ]\d{3}){1,2}\b|\d{1,8})(?!\d|%)"
    found = re.search(rf"\b(?:xp|exp|experience(?: points)?)\b[ :=\t]*{number}", text, re.I)
    found = found or re.search(rf"{number} ?xp\b", text, re.I)
    return int(re.sub(r"\D", "", found[1])) if found else 0
