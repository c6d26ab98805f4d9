"""Cuts a field of attacks, or of damages, into blows. Either may hold counts, names, dice and effects."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from ....library.attacks import is_known_attack, is_power
from ....library.printed.riders import rider_named
from ..names import singular
from ..sentences import NUMBERS, count_of
from .damage import DICE, split_damage, with_plain_signs

MOST = 100
_COUNT = re.compile(
    r"(?:(?P<low>\d+)(?:(?: ?- ?| to | or )(?P<high>\d+))?(?![\d%-]|d\d)|(?P<dice>\d*d\d+(?= [a-z]+(?:s\b|/))))"
    r" ?(?:x(?![a-z]{2}))? ?",
    re.I,
)
_TIMES = re.compile(r"\(?(?<![a-z])x ?(\d+)\b\)?", re.I)
_OR = r",? or (?!\d+(?: ?x)? ?$)"
_AND = (
    r",|;|/|&| and | then |(?<=[a-z)]) ?\+ ?(?![ \d])|(?<=[a-z)]) ?\+ ?(?=\d+ ?x? ?[a-z]{3})"
    r"| \+ (?=\d+ (?:x )?[a-z]+s\b)| plus (?!\d*d\d)|(?<=\)) (?=\d+ (?:x )?[a-z])"
)
_LISTED = re.compile(r"(?:^|(?<= or ))(\d+)(?:(?: or |-)\d+)? ?\(((?:[^()]|\([^()]*\))*)\)", re.I)
_TIDIED = {
    r",? ?\(?\bsee (?:below|above|text|description|notes?|page)\)?|^attacks?: |[\[\]\"]": "",
    r"(?:^|(?<=/))(\d)\((\d*d\d+|\d+-\d+)\)": r"\1 x \2",
    r" \(or ([^(),]*)[^()]*\)": r" or \1",
    r"(?<=\d)x(?=[a-z]{3})": " x ",
    r"^weapon, usually |(?:^|(?<=, )|(?<= and )|(?<= or ))an? (?=[a-z])": "",
    r" (?:for|at|doing|dealing) (?=\d*d\d|\d+-\d)": " ",
    r"\((\d*d\d+(?:[+-]\d+)?)(?:/\1)+\)": r"(\1)",
    r"\b[a-z]+: (?=\d+ x )": "",
    r"/ ?(?=(?:round|turn|rd|rnd|touch|hit|hd|level)\b)(?!touch ?\()": " per ",
    r"\bwpns?\b": "weapon",
    r"(?<=\d)(?=hp|hull)": " ",
    r"^(\d+) or (\d+)(?= x| [a-z])": r"\1-\2",
}
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(NUMBERS)})\b(?![ -]hand)", re.I)
_FOR_ALL = re.compile(r"\b(?:all|each|both|any hit|every)\b", re.I)


@dataclass
class Blow:
    name: str = ""
    count: int = 1
    dice: str = ""
    """As printed."""
    words: str = ""
    """Whatever else is said of it."""
    routine: int = 0
    counted: bool = False
    extra: bool = False
    """As the gaze of "1 bite + gaze", which is the last to get a share of the damage printed."""
    doubt: str = ""

    @property
    def said(self) -> str:
        return f"{self.name} {self.words}".strip()

    def add(self, words: str) -> None:
        self.words = " + ".join(filter(None, [self.words, words]))


def split_outside_parentheses(text: str, separator: str) -> list[str]:
    return [part for _, part in _cut(text, separator)]


def _cut(text: str, separator: str) -> list[tuple[str, str]]:
    """Each part, after the separator that led to it."""
    parts: list[tuple[str, str]] = []
    depth, start, lead = 0, 0, ""
    for mark in re.finditer(rf"[()]|{separator}", text, re.I):
        if mark[0] in ("(", ")"):
            depth = max(depth + (1 if mark[0] == "(" else -1), 0)
        elif not depth:
            parts.append((lead, text[start : mark.start()]))
            start, lead = mark.end(), mark[0].strip()
    return [(lead, part.strip(" .")) for lead, part in [*parts, (lead, text[start:])] if part.strip(" .")]


def _tidied(text: str) -> str:
    text = _NUMBER_WORD.sub(lambda word: str(count_of(word[0])), text)
    for pattern, plain in _TIDIED.items():
        text = re.sub(pattern, plain, text, flags=re.I)
    return with_plain_signs(text)


def attack_blows(text: str) -> list[Blow]:
    # Where a plus joins blows, as in "[claw(1d4)+bite(1d8)]/breath", a slash parts the choices.
    terse = re.search(r"\w\([^()]*\)\]?/", text) and not re.search(r"\b([a-z]+)\(.*/\1\(", text)
    text = _LISTED.sub(_unlisted, _tidied(text))
    blows: list[Blow] = []
    for routine, choice in enumerate(_choices(text, f"{_OR}|/" if terse else _OR)):
        for lead, part in _cut(choice, _AND):
            is_damage = lead == "," and bool(DICE.fullmatch(part.removesuffix(" each")))
            _join(blows, _blow(part, routine, counts_dice=not is_damage), lead)
    if terse and "+" not in text:
        blows[0].doubt = 'The "/" between its attacks is taken as "or".'
    _share_between_choices(blows)
    return blows


def _choices(text: str, separator: str) -> list[str]:
    """In "bite, slam, or spit" the commas part choices too."""
    if ", or " in text and not re.search(r"[2-9] (?:x )?[a-z]", re.sub(r"\([^()]*\)", "", text)):
        separator += "|,"
    return split_outside_parentheses(text, separator)


def _unlisted(listed: re.Match[str]) -> str:
    """Turn "3 (2 claws, bite)" into "2 claws, bite", and "2 (claws)" into "2 claws"."""
    inside = listed[2]
    if not re.search(r"[a-z]{3}", DICE.sub("", inside), re.I) or DICE.match(inside) or " hp" in inside:
        return listed[0]
    return inside if re.search(r"^\d|[,/]| or | and ", inside) else f"{listed[1]} {inside}"


def _blow(text: str, routine: int, *, counts_dice: bool = False) -> Blow:
    blow = Blow(routine=routine)
    counted = _COUNT.match(text)
    if counted and _is_count(counted, text[counted.end() :], counts_dice):
        text, blow.counted = text[counted.end() :], True
        blow.count = int(counted["low"] or 1)
        if counted["high"] or counted["dice"]:
            blow.doubt = f"The number of attacks varies ({counted[0].strip(' x')}): {blow.count} is taken."
    name, bracket, aside = text.partition("(")
    if split_damage(name)[0] or (DICE.match(text) and split_damage(text)[0]):
        blow.dice, rest = split_damage(text)
        lead = text.partition(blow.dice)[0]
        name = lead or re.split(r"[(+,&]| plus | and ", rest)[0]
        blow.words = rest.replace(name.strip(), "", 1)
    else:
        blow.dice, blow.words = split_damage(aside) if bracket else ("", "")
    if misprint := DICE.search(name):
        name, blow.words = name.replace(misprint[0], ""), f"{misprint[0]} {blow.words}"
    if times := _TIMES.search(name) or _TIMES.match(blow.words.strip()):
        blow.count, blow.counted = int(times[1]), True
        name, blow.words = _TIMES.sub("", name), _TIMES.sub("", blow.words)
    name, *effects = re.split(r"\+(?! ?\d+(?: ?$| to))| with | plus ", name, maxsplit=1)
    blow.words = re.sub(r"^[ (+]*(?<!\+)|^[ (]*\+(?!\d)|[ +()]+$", "", " + ".join([*effects, blow.words]))
    blow.count = min(max(blow.count, 1), MOST)
    blow.name = singular(name.strip().lower()) if blow.count > 1 or blow.doubt else name.strip().lower()
    return blow


def _is_count(found: re.Match[str], after: str, counts_dice: bool) -> bool:
    """Otherwise it is a damage: "1 + poison", "1-4 bite"."""
    if re.match(r"(?:hp|hit points?|points?|pts?|damage|dmg|levels?|each|per|plus|and)\b", after, re.I):
        return False
    if found["dice"] or (found["high"] and "-" in found[0]):
        return counts_dice and (bool(found["high"]) or not after.startswith(("bite", "acid")))
    return counts_dice or "x" in found[0].lower() or bool(re.match(r"[a-z][^(+]*(?:\(|\dd?)", after, re.I))


def _join(blows: list[Blow], blow: Blow, lead: str) -> None:
    """A part that is no blow of its own tells more of the one before."""
    last = blows[-1] if blows and blows[-1].routine == blow.routine else None
    is_attack = is_known_attack(blow.name)
    if not last:
        blows.append(blow)
    elif lead == "," and (lone := _as_damage(blow)) and not last.dice:
        last.dice = lone  # "3 fronds, 1d2 each"
        last.add(blow.said)
    elif not blow.dice and not is_attack and (not blow.counted or "%" in blow.said) and _is_effect(blow):
        routine = [each for each in blows if each.routine == blow.routine]
        for each in routine if _FOR_ALL.search(f"{last.said} {blow.said}") else [last]:
            each.add(blow.said)
    elif lead == "/" and blow.dice and last.counted and last.count == 1 and not (last.dice or blow.counted):
        blows[-1] = replace(blow, name=f"{last.name}/{blow.name}")  # "1 × tongue/bite (2d4)"
    elif not blow.name and (lone := _as_damage(blow)):
        blows.append(replace(blow, name=singular(last.name), dice=lone, count=1))  # "fists 1d8 & 1d8"
        last.name = singular(last.name)
    else:
        blows.append(replace(blow, extra=lead in ("+", "plus") and not is_attack and not blow.counted))


def _is_effect(blow: Blow) -> bool:
    return bool(rider_named(blow.said) or _FOR_ALL.match(blow.name)) and not re.search(
        r"gaze|breath|touch|spray|cloud", blow.name
    )


def _as_damage(blow: Blow) -> str:
    return blow.dice if re.fullmatch(r"|each|apiece|damage|dmg|per \w+|damage each", blow.name) else ""


def _share_between_choices(blows: list[Blow]) -> None:
    for first, second in pairwise(blows):
        lone = first.routine < second.routine and not first.dice and not first.words
        if lone and is_known_attack(first.name) and not second.counted:
            first.dice = second.dice  # "talons or beak (1d6)"
    # In "2 claws, 1 bite or breath, 1 tail", the breath takes the place of the rest.
    for at, blow in enumerate(blows[2:-1], 2):
        starts = blow.routine != blows[at - 1].routine == blows[at - 2].routine
        if starts and not blow.counted and blows[at + 1].counted:
            for later in (each for each in blows[at + 1 :] if each.routine == blow.routine):
                later.routine = blows[at - 1].routine


def damage_blows(text: str) -> list[Blow]:
    """Its choices are numbered as routines. Words after a comma, as in "1d6, poison", stay with their dice."""
    blows: list[Blow] = []
    for routine, choice in enumerate(_choices(_tidied(text), r",? or (?!die\b|be\b)")):
        for lead, part in _cut(
            choice, r"/|;|,(?!\d{3}\b)|(?: and | & )(?=\d*d\d|\d+-\d|(?:\d+ )?[a-z]+ ?\()"
        ):
            blow = _blow(part, routine)
            same = [each for each in blows if each.routine == routine]
            if not same and blows and blows[-1].name and _is_bare_blow(blow):
                blow.dice = blows[-1].dice  # "1d6 claw or bite"
            if (
                not same
                or blow.dice
                or lead == "/"
                or is_known_attack(blow.name)
                or (is_power(blow.name) and blow.words)
            ):
                blows.append(blow)
            else:
                for each in same if _FOR_ALL.search(part) else same[-1:]:
                    each.add(part)
    _spread_to_all(blows)
    return blows


def _is_bare_blow(blow: Blow) -> bool:
    return not blow.dice and not blow.words and is_known_attack(blow.name) and "weapon" not in blow.name


def _spread_to_all(blows: list[Blow]) -> None:
    """As in "1d3/1d3/1d6 + paralysis each"."""
    for blow in blows:
        if (
            _FOR_ALL.search(blow.words)
            and rider_named(blow.words)
            and blow.count == 1
            and "x" not in blow.dice
        ):
            for other in blows:
                if other.routine == blow.routine and not rider_named(other.words):
                    other.add(blow.words)
