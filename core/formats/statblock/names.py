"""The name and number of a block's creatures, from the text before its figures."""

import re

from msgspec import Struct

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_HOW_MANY = rf"(\d{{1,3}}[-–d]\d{{1,3}}(?:\+\d)?|\d{{1,6}}|{'|'.join(_NUMBERS)})"
_SUBTITLE = re.compile(
    r"(?:tiny|small|medium|large|huge) \w+(?: \(.*\))?(?:, | ?[—–] ?).*|\d+|stats?|statistics|stat block",
    re.I,
)
_PLURALS = {
    r"(zombie|pixie|nixie|brownie|faerie|axe)s$": r"\1",
    r"(wol|el|dwar)ves$": r"\1f",
    r"hooves$": "hoof",
    r"thieves$": "thief",
    r"ies$": "y",
    r"(?<!sha)men$": "man",
    r"(ss|sh|ch|x)es$": r"\1",
    r"(?<![su])(?<!cyclop)(?<!cero)s$": "",
}


class Title(Struct, frozen=True):
    name: str
    count: int = 1
    appearing: str = ""
    sure: bool = True


def title_in(before: str) -> tuple[str, str]:
    """The words that name the block, and the lines between them and its figures."""
    *lines, lead = before[-4000:].split("\n")
    if lead := _trimmed(lead):
        wrapped = lines and lead[0].islower() and lines[-1][-1:].isalnum() and not lines[-1].startswith("# ")
        return _trimmed(f"{lines[-1]} {lead}") if wrapped else lead, ""
    lines = [line.strip() for line in lines[-30:]]
    for at in reversed(range(len(lines))):
        if _is_title(lines, at):
            return _trimmed(lines[at]), "\n".join(lines[at + 1 :])
    last = next(filter(None, reversed(lines)), "")
    opening, *described = re.split(r"[.:] ", _trimmed(last), maxsplit=1)
    return (opening, "".join(described)) if len(opening.split()) <= 4 else (_trimmed(last), "")


def prose_before_title(text: str) -> str:
    """What follows a block, short of the next block's name."""
    title, _ = title_in(text)
    at = text.rfind(title.partition(" ")[0] if title not in text else title) if title else len(text)
    return text[: text.rfind("\n", 0, max(at, 0)) + 1]


def _trimmed(line: str) -> str:
    line = re.sub(r"^(?:# |[\]).,; ]+)?(?:\d{1,3}[a-z]?[.)] )?", "", line.strip())
    return line.rstrip(" \t:,;([{-–—.").strip('"')


def _is_title(lines: list[str], at: int) -> bool:
    line = lines[at]
    if not _trimmed(line) or _SUBTITLE.fullmatch(_trimmed(line)):
        return False
    if line.startswith("# "):
        return True
    follows, precedes = lines[at - 1] if at else "", lines[at + 1] if at + 1 < len(lines) else ""
    in_sentence = precedes[:1].islower() or (line[0].islower() and follows != "")
    under_heading = follows.startswith("# ") or (not follows and at > 1 and lines[at - 2].startswith("# "))
    words = re.sub(r"\([^()]*\)", "", line).split()
    most = 3 if under_heading else 7
    return (
        len(words) <= most
        and not in_sentence
        and line[-1] not in ".!?,;"
        and not re.search("[:;] ", line)
        and line[0] != "("
    )


def read_title(words: str) -> Title:
    """Read "6 Marsh goblins", "Goblins (6)", "1-4 Skeletons" or "In the pit lurk two ghouls"."""
    words = (
        re.split(r"(?<=[A-Za-z]{3})[.!?:] (?=\w)(?![^()]{0,80}\))", words[-400:])[-1].strip().rstrip("*† ")
    )
    words = re.sub(
        r"^(?:(?:[Tt]hen|[Aa]nd|[Ww]ith|[Pp]lus|[Tt]heir|led by|the|[Aa]n?) )+(\w)(?=\w)",
        lambda first: first[1].upper(),
        words,
    )
    sure = len(re.sub(r"\([^()]*\)", "", words).split()) <= 6
    led = rf"\b(?:{_HOW_MANY}|an?|the) (?=(?!\b(?:an?|the)\b)\w)"
    if not sure or re.search(r"\b(?:are|is|lurks?|contains?|holds?|lives?)\b", words):
        starts = [found.start() for found in re.finditer(led, words, re.I)]
        words, sure = words[starts[-1] if starts else 0 :], False
        words = re.sub(r"^(?:an?|the) ", "", words, flags=re.I)
    if found := re.fullmatch(rf"{_HOW_MANY} (?:[x×] )?(?!HD|head)(\D.*)", words, re.I):
        number, name = found[1].lower(), found[2]
    elif found := re.fullmatch(rf"(.+?) ?(?:\({_HOW_MANY}\)|[ (][x×] ?(\d{{1,6}})\)?)", words):
        number, name = found[2] or found[3], found[1]
    else:
        return Title(words, sure=sure)
    count = _NUMBERS.index(number) + 1 if number in _NUMBERS else int(number) if number.isdecimal() else None
    name = name if count == 1 else singular(name)
    return Title(name[0].upper() + name[1:], count or 1, "" if count else number, sure)


def singular(name: str) -> str:
    for plural, one in _PLURALS.items():
        if re.search(plural, name, re.I):
            return (
                re.sub(plural, one.upper() if name.isupper() and one.isalpha() else one, name, flags=re.I)
                or name
            )
    return name
