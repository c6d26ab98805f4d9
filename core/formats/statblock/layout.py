"""Takes the layout out of pasted text: Markdown, tables and odd spaces become plain lines."""

import re
from itertools import groupby

from .labels import field_of
from .tables import unfolded, with_columns_restored

_SPACES = str.maketrans(
    {**dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f", " "), **dict.fromkeys("\u00ad\u200b\ufeff\0")}
)
_EMPHASIS = re.compile(
    r"(?<![\w*\\)])(\*{1,3}|_{1,3})(?=[^\s*_,;(]|\([A-Za-z])((?:[^*_]{1,300}+|[*_]){1,16}?)(?<![\\ ])\1(?!_)"
)
_ANY_MARKUP = re.compile(r"[<&\[•·●♦◆*_\\#=]|\.{4}")
# Basic Fantasy may label each creature's row of boxes.
_NEXT_HP = re.compile(r"([☐□❑]) {0,9}\r?\n {0,9}HP:? (?=\d)", re.I)
_BOLD_LINE = re.compile(r"\*\*[^*]{1,250}\*\*:?")
_MARGIN = re.compile(r"(?:> ?){0,4}(?:\[![\w-]{1,20}\][+-]? ?)?(?:[-*+•▶►] )?")


def unhyphenated(text: str) -> str:
    """Join a word that the end of a line broke. Some words have a hyphen of their own."""
    text = re.sub(r"\b(one|two|half|magic|saber|sabre)-\r?\n(?=[a-z])", r"\1-", text, flags=re.I)
    return re.sub(r"(?<=[A-Za-z][a-z])[-\u00ad]\r?\n(?=[a-z]{2})", "", text)


def plain_lines(text: str) -> str:
    """The text with a tab at each cell's edge, and "# " before each heading."""
    text = _NEXT_HP.sub(r"\1\n", text)
    lines = unhyphenated(text).translate(_SPACES).splitlines()
    rows = [_cells(_unmarked(line)) for line in lines if not _is_rule(line)]
    groups = groupby(with_columns_restored(rows), key=lambda cells: len(cells) > 1)
    return "\n".join(
        line
        for tabular, group in groups
        for line in (unfolded(list(group)) if tabular else map("".join, group))
    )


def _is_rule(line: str) -> bool:
    return (
        line.lstrip().startswith("```") or ("-" in line and not line.strip("|:-+> \t")) or set(line) == {"="}
    )


def _unmarked(line: str) -> str:
    line = line.strip(" ")
    margin = _MARGIN.match(line)
    line = line[margin.end() if margin else 0 :]
    if not _ANY_MARKUP.search(line):
        return line
    line = re.sub(r"</?(?:br|p|li) ?/?>|&nbsp;", " ", line)
    line = re.sub(
        r"<(b|strong)>([^<]{1,40})</\1>", lambda bold: bold[2] if field_of(bold[2]) else bold[0], line
    )
    line = re.sub(r"\[([^\[\]]{1,80})\]\((?:http|[/#.])[^()]{0,300}\)|\[\[([^\[\]]{1,80})\]\]", r"\1\2", line)
    line = re.sub(r" ?(?<!\.)\.{4,}+ ?", ": ", re.sub(r" [•·●♦◆] ", "; ", line))
    heading = "# " if _BOLD_LINE.fullmatch(line) and not field_of(line) else ""
    line = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line))
    line = re.sub(r"\\([*_\[\]#+-])|\\$", r"\1", line)
    if marked := re.match(r"#{1,6} (?!of )|={1,6} ?(?=.*=$)|#{2,6}(?=\w)", line):
        return "# " + " ".join(line[marked.end() :].rstrip("#= ").split())
    return heading + line


def _cells(line: str) -> list[str]:
    if line.startswith("|"):
        cells = line.removeprefix("|").removesuffix("|").split("|")
    else:
        cells = re.split(r"[\t|]| {2,}", line.rstrip())
    return [" ".join(cell.split()) for cell in cells]
