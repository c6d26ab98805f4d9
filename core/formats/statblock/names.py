"""The name and number of a block's creatures, from the text before its figures."""

import re

from msgspec import Struct

from .sentences import HOW_MANY, count_of, subject_of

_IN_A_SENTENCE = re.compile(
    r"\b(?:are|is|lurks?|contains?|holds?|lives?|named|called|from|with|in|at|on|here|and)\b|, (?:an?|the) "
    r"|^(?:The|Their) .*, [A-Z]|\b(?:an?|[a-z]{3,} \d+) [a-z]"
)
_SUBTITLE = re.compile(
    r"(?:tiny|small|medium|large|huge) \w+(?: \(.*\))?(?:, | ?[—–] ?).*|\d+|stats?|statistics|stat block"
    r"|.{3,40}[,—–] ?(?:lawful|neutral|chaotic)(?: \w+)?",
    re.I,
)
_PLURALS = {
    r"(zombie|pixie|nixie|brownie|faerie|axe)s$": r"\1",
    r"(wol|el|dwar)ves$": r"\1f",
    r"hooves$": "hoof",
    r"knives$": "knife",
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
    kind: str = ""
    """The goblin of "Grizzak, a goblin"."""


def title_in(before: str) -> tuple[str, str]:
    """The words that name the block, and the lines between them and its figures."""
    *lines, lead = before[-4000:].split("\n")
    if lead := _trimmed(lead):
        wrapped = (
            lines and lead[0].islower() and re.search(r"[\w,]$", lines[-1]) and not lines[-1].startswith("# ")
        )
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
    line = re.sub(r"^(?:\d{1,3}\t)?(?:# |[\]).,; ]+)?(?:\d{1,3}[a-z]?[.)] )?", "", line.strip())
    return line.partition("\t")[0].rstrip(" \t:,;([{-–—.").strip('"')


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
    sentence = re.split(r"(?<=[A-Za-z]{3}|..\))[.!?:] (?=\w)(?![^()]{0,80}\))", words[-400:])[-1].strip()
    sentence = sentence.rstrip("*†‡ ")
    words = re.sub(
        r"^(?:(?:[Tt]hen|[Aa]nd|[Ww]ith|[Pp]lus|[Tt]heir|[Hh]is|[Hh]er|[Ii]ts|led by|the|The(?= [a-z -]+$)"
        r"|[Aa]n?(?! (?:pair"
        r"|trio|dozen|score))) )+(\w)(?=[\w ])",
        lambda first: first[1].upper(),
        sentence,
    )
    bare = re.sub(r"\([^()]*\)", "", words)
    if len(bare.split()) > 6 or _IN_A_SENTENCE.search(bare):
        number, name, kind = subject_of(sentence) or ("", words, "")
        return _counted(number, name, sure=False, kind=kind)
    if found := re.fullmatch(rf"({HOW_MANY})(?: ?[x×])? (?!HD|head)(\D.*)", words, re.I):
        return _counted(found[1], found[2])
    if found := re.fullmatch(rf"(.+?) ?(?:\(({HOW_MANY})\)|[ (][x×] ?(\d{{1,6}})\)?)", words):
        return _counted(found[2] or found[3], found[1])
    if named := re.fullmatch(r"(?:The |An? )([a-z][a-z -]+?) (of )?([A-Z].*)", sentence):
        return Title(f"{named[1].capitalize()} of {named[3]}" if named[2] else named[3], kind=named[1])
    named = re.fullmatch(r"[A-Z]\w+(?: [A-Z]\w+)?,? the (.+)", words)
    return Title(words, kind=named[1] if named else "")


def _counted(number: str, name: str, *, sure: bool = True, kind: str = "") -> Title:
    count = count_of(number) if number else 1
    name = name if count == 1 else singular(name)
    return Title(name[:1].upper() + name[1:], count or 1, "" if count is not None else number, sure, kind)


def singular(name: str) -> str:
    for plural, one in _PLURALS.items():
        if re.search(plural, name, re.I):
            return (
                re.sub(plural, one.upper() if name.isupper() and one.isalpha() else one, name, flags=re.I)
                or name
            )
    return name
