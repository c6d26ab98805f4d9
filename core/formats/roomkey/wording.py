"""Rewords the shorthand of a key as the sentences that the readers of foes and treasure know."""

import re

from ...library.printed.kin import kin_of, namesake
from ..statblock.names import singular
from ..statblock.sentences import HOW_MANY, NUMBERS, count_of

DWELLS = (
    r"(?:attack|rise|lurk|guard|wait|animate|sleep|live|lair|hide|nest|roost|prowl|dwell|infest|patrol)s?\b"
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SPELLED = re.compile(rf"\b({'|'.join(_TENS)})(?:[- ]({'|'.join(NUMBERS[:9])}))?\b", re.I)
_SCALED = re.compile(
    rf"\b(\d{{1,3}}(?:\.\d)?|an?|{'|'.join(NUMBERS)})(k(?= ?[csegp]p\b)| hundred| thousand)\b", re.I
)
_LEADS = re.compile(rf"(?:{HOW_MANY}|an?|the|some|several|no) ", re.I)
_PLURAL_SUBJECT = re.compile(rf"(?:^|(?<=[:.] ))(?=[A-Z][a-z]+(?: [a-z]+)?s {DWELLS})", re.M)
_COUNT_AFTER = re.compile(
    r"(?:^|(?<=[:,.;] )|(?<= and ))(?!and )([A-Za-z]+(?: [A-Za-z]+){0,2}?)"
    rf"(?: \(({HOW_MANY})\)| [x×] ?(\d{{1,3}})\b|[,:] ({HOW_MANY})(?: of them|(?=[,.;] |\.?$)))",
    re.M,
)
_TABLE_ROW = re.compile(
    rf"^(?:\w+: )?([a-z][a-z -]{{2,30}})[\t\n](?:No\.?|#|Number|Count|Qty): ({HOW_MANY})$(?:[\t\n]hp: ([\d, ]*\d))?",
    re.I | re.M,
)
_BARE_NAME = re.compile(
    r"(?:^|(?<=[:.!] ))[A-Z][a-z]+(?: [A-Za-z]+){0,2}?"
    r"(?=[.,!;]|$|: (?i:hp)| \(| (?:in|on|at|with|under|above|behind|asleep|\w+ing)\b)",
    re.M,
)


def in_digits(text: str) -> str:
    """Turn "twenty-four", "one thousand" and the "2k" of "2k sp" into numbers."""

    def spelled(found: re.Match[str]) -> str:
        return str(10 * (_TENS.index(found[1].lower()) + 2) + (count_of(found[2] or "") or 0))

    def scaled(found: re.Match[str]) -> str:
        number = float(found[1]) if found[1][0].isdigit() else count_of(found[1]) or 1
        return f"{number * (100 if 'hundred' in found[2].lower() else 1000):.0f}"

    return _SCALED.sub(scaled, _SPELLED.sub(spelled, text))


def with_counts_first(text: str) -> str:
    """Turn "Goblins (4)", "Skeleton x3" and "Owlbear, asleep" into "4 Goblins", "3 Skeleton" and "a Owlbear"."""

    def turned(found: re.Match[str]) -> str:
        is_counted = (kin_of if len(found[1].split()) < 3 else namesake)(singular(found[1]))
        return f"{found[2] or found[3] or found[4]} {found[1]}" if is_counted else found[0]

    text = _TABLE_ROW.sub(
        lambda row: f"{row[2]} {row[1]} {f'(hp {row[3]})' if row[3] else ''}" if kin_of(row[1]) else row[0],
        text,
    )
    text = _PLURAL_SUBJECT.sub(lambda at: "" if _LEADS.match(at.string, at.start()) else "some ", text)
    return _BARE_NAME.sub(_with_article, _COUNT_AFTER.sub(turned, text))


def _with_article(found: re.Match[str]) -> str:
    one = singular(found[0])
    if _LEADS.match(found[0]) or not namesake(one):
        return found[0]
    return f"{'a' if one == found[0] else 'some'} {found[0]}"
