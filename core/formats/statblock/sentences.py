"""The creatures that a sentence speaks of: "Nightly, 1d4 lamplighters from room 12 make their rounds"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...library.printed.kin import kin_of

NUMBERS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
_AMOUNTS = {"a pair of": 2, "pair of": 2, "a trio of": 3, "half a dozen": 6, "a dozen": 12, "a score of": 20}
HOW_MANY = rf"\d{{0,3}}d\d{{1,3}}(?:\+\d)?|\d{{1,3}}[-–]\d{{1,3}}|\d{{1,6}}|{'|'.join([*_AMOUNTS, *NUMBERS])}"
_PLACES = r"room|area|level|page|p\.|location|no\.|#|round|turn|day|\d or|\d and|\d in|\d to"
_PREPOSITIONS = (
    "in|on|at|from|with|under|behind|beside|near|inside|into|over|around|beneath|above|across|among|atop|through"
    "|against|along|before|by|for|to|of|within|upon|between|below|off|out|up|down|about"
)
_HOLDS = "wielding|holding|wields|wears|and has"
_ENDS = re.compile(
    rf"(?:{_PREPOSITIONS}|who|that|which|and|or|but|is|are|was|has|have|will|here|there|named|called|as|if|when|an?"
    r"|the|stands|sits|sleeps|lurks|waits|lies|hides|lives|lairs|rests|hangs|clings|rises|attacks|dwells|keeps"
    r"|asleep)",
    re.I,
)
_FILLER = re.compile(r"(?:more|other|lone|single|very|hungry|angry|bored|sleeping|drunken|[x×])", re.I)
_START = re.compile(
    rf"(?<![\w'’+/-])(?:({HOW_MANY})|an?|the|this|these|their|its|his|her|some|several) (?=[^\W\d]|×)", re.I
)
_PROPER = r"[A-Z][\w'’-]{1,30}(?: [A-Z][\w'’-]{1,30}){0,2}"
_LONGEST_NAME = 4


class Mention(NamedTuple):
    number: str
    """As printed, or nothing."""
    name: str
    start: int
    end: int
    is_object: bool
    """It follows a word such as "with", as the spears of "orcs with 2 spears" do."""


def count_of(number: str) -> int | None:
    """None for dice."""
    number = number.lower()
    if number in NUMBERS:
        return NUMBERS.index(number) + 1
    return int(number) if number.isdecimal() else _AMOUNTS.get(number)


def mentions(text: str) -> Iterator[Mention]:
    """Each phrase that starts with a number or an article, up to the end of its noun."""
    for start in _START.finditer(text):
        before = text[max(start.start() - 12, 0) : start.start()]
        if start[1] and re.search(rf"\b(?:{_PLACES})s? ?$", before, re.I):
            continue
        words, end = _noun(text, start.end(), several=bool(start[1]) and count_of(start[1]) != 1)
        if words:
            is_object = re.search(rf"\b(?!by|of|to)(?:{_PREPOSITIONS}|{_HOLDS}) $", before, re.I)
            yield Mention(start[1] or "", " ".join(words), start.start(), end, bool(is_object))


def _noun(text: str, at: int, *, several: bool) -> tuple[list[str], int]:
    words: list[str] = []
    end = at
    for word in re.finditer(r"(?:^| )((?:[^\W\d]|×)[\w'’-]*)|.", text[at : at + 120], re.S):
        if not word[1] or _ENDS.fullmatch(word[1]) or len(words) == _LONGEST_NAME:
            break
        if words and re.search("(?:[a-z]{3}ed|ing)$", word[1]) and kin_of(words[-1]):
            break
        end = at + word.end()
        if words or not _FILLER.fullmatch(word[1]):
            words.append(word[1])
        if several and re.search(r"(?:[^su'’]s|men)$", word[1], re.I):
            break
    return words, end


def subject_of(sentence: str) -> tuple[str, str, str] | None:
    """The number, name and kind of the creature whose figures follow the sentence."""
    found = list(mentions(sentence))
    if named := re.search(rf"\b(?:named|called|known as) ({_PROPER})$", sentence):
        return "", named[1], found[-1].name if found else ""
    named = re.search(rf"(?<!\w)({_PROPER})(?:, (?:an?|the)| the) ([\w -]{{1,40}})$", sentence)
    if named and (named.start() or not re.match(r"Here|There|Inside|Within|\w+ly\b|Now|Then", named[1])):
        before = sentence[: named.start()]
        if not re.search(
            rf"\b(?:{_PREPOSITIONS}) (?:the |an? )$|^(?:{_PREPOSITIONS})\b", before or named[1], re.I
        ):
            return "", named[1], named[2]
    if not found:
        return None
    # What ends the sentence, unless it only says where the creature is or what it holds.
    best = max(
        found,
        key=lambda each: (
            each.end == len(sentence)
            and ((not each.is_object and bool(each.number)) or bool(kin_of(each.name))),
            bool(kin_of(each.name)) and not each.is_object,
            not each.is_object and bool(each.number),
            not each.is_object,
            each.start,
        ),
    )
    last = re.search(rf", ({_PROPER})$", sentence)
    return ("", last[1], best.name) if last and not best.number else (best.number, best.name, "")
