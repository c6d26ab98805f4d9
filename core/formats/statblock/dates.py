"""Figures that a spreadsheet turned into errors or dates. 6 January may have been 1-6 or 6-1."""

import re

from ...errors import Ambiguous, Malformed
from .labels import Fields

_NEVER_DATES = {
    "ac",
    "aac",
    "hit_dice",
    "hp",
    "attacks",
    "damage",
    "morale",
    "appearing",
    "speed",
    "level",
    "thac0",
}
_MONTH = (
    r"(?:jan|feb|f[eé]v|m[aä]r|mrz|apr|avr|ma[yi]|jun|jul|jui|aug|ao[uû]|sep|o[ck]t|nov|d[eé][cz]|ene)"
    r"[^\W\d]{0,6}\.?"
)
_DATE = re.compile(
    rf"(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?([-/.])\d\d?\1(?:19|20)\d\d|\d\d?\.\d\d?\.(?:\d\d)?|\d\d?/\d\d?/[2-9]\d"
    rf"|\d\d?\.?[-/ ]?{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d\d?(?:,? \d{{4}})?)"
    r"(?:[ T]\d\d?:[\d:]+(?: [AP]M)?)?"
    r"|[34]\d{4}",  # The day's number, in a cell whose format was cleared.
    re.I,
)


def refuse_mangled(fields: Fields) -> None:
    for name, (label, value) in fields.items():
        if name in _NEVER_DATES and re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|#{3,}|Err:\d+", value):
            raise Malformed(f'{label} is "{value}", a spreadsheet\'s error.')
        if name in _NEVER_DATES and _DATE.fullmatch(value) and not (name == "hp" and value.isdecimal()):
            raise Ambiguous(
                f'{label} is "{value}": a spreadsheet has turned something like 1-6 or 1/2 into a date.'
                " Format the column as text and type it again."
            )
