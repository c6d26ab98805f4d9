"""Cuts a key into its rooms. A numbered line may also be a step of a list, or a row of a wandering table."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ... import limits
from ...errors import Malformed
from ...library.printed.kin import kin_of

_NUMBERED = re.compile(
    r"(?P<hashes>#{1,6} ?)?(?P<bold>\*\*|__)?(?P<word>(?:room|area|location|cave|chamber) +#?)?"
    r"[(\[]?(?P<wing>(?-i:[A-Z]{1,2})-?|\d\d?[-.](?=\d{1,2}[a-z]?[.:)]? (?-i:[A-Z])))?(?P<number>\d{1,3})(?P<part>[a-z])?"
    r"(?P<mark>(?:\*\*)?(?: ?[.:)\]]{1,2}| ?[—–|•·]| -|\t)(?:\*\*)?(?![\d-])|(?= )|$)\s*(?P<rest>.*)",
    re.I,
)
_HEADING = re.compile(r"(#{1,6}) +(.+?)[ #]*|\*\*([^*]{1,80})\*\*:?|([A-Z][A-Z\d :,'’—–-]{5,60})")
_LEVEL = re.compile(
    r"[#* ]*(?:dungeon )?(?:level|floor) (?:\d{1,2}|one|two|three|four|five)\b[^.]{0,60}", re.I
)
_SECTION = re.compile(r"wandering|random (?:encounter|happening|event)|appendix|new monsters|bestiary", re.I)
_TITLE_END = re.compile(r"\*\*|__|(?<!\bSt)[:.!](?: |$)| [—–-] |—|\t")
_STATS = re.compile(r"\b(?:AC|HD|Armou?r Class|Hit Dice)\b")
_TABLE = re.compile(r"\bd\d+\b|\dd\d+\)?:?\**$|\broll\b|wandering|random|rumou?rs|:\**$", re.I)
_CUT_SHORT = re.compile(
    r"(?:\b(?:to|towards?|from|in|into|of|see|at) (?:room|area)|\b(?:see|to|from|ML|AC|HD|hp))$"
)
_SCORE = re.compile(r"(?:STR|Str)(?:ength|ENGTH)?\b[ ,;/]*(?:\d|\(|$)")
_LONGEST_TITLE = 7


class _Start(NamedTuple):
    line: int
    label: str
    """The number as printed: "3a"."""
    place: tuple[str, int, str]
    title: str
    rest: str
    style: tuple[int, bool, bool, bool]
    """Whether it is a Markdown heading, says "Room", is bold and is in capitals: the stronger, the earlier."""
    depth: int
    must_follow: bool
    """Nothing but its number tells it from a line of a list, so that must be the next room's."""


@dataclass
class Section:
    """A room, or with no `label` the text outside any."""

    label: str = ""
    title: str = ""
    folder: str = ""
    lines: list[str] = field(default_factory=list[str])
    depth: int = 0

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip("\n -")


def sections_of(text: str) -> list[Section]:
    lines = [line.replace("\u00a0", " ").rstrip() for line in text.splitlines()]
    starts = {start.line: start for start in _room_starts(lines)}
    if len(starts) > limits.ROOMS:
        raise Malformed(f"Too many rooms: the limit is {limits.ROOMS:,} at a time.")
    sections, folder = [Section()], ""
    for at, line in enumerate(lines if starts else ()):
        if start := starts.get(at):
            sections.append(Section(start.label, start.title, folder, [start.rest], start.depth))
        elif _names_level(line, is_first=len(sections) == 1 and not folder and not sections[0].text):
            folder = _in_plain_case(re.sub(r"(?i)^key to (?=\w)", "", line.strip("#*_: ")))
            sections += [Section(folder=folder)]
        elif sections[-1].label and _ends_room(line, sections[-1]):
            sections.append(Section(folder=folder, lines=[line]))
        elif not re.fullmatch(r"={3,}|-{3,}", line):
            sections[-1].lines.append(line)
    return sections


def misnumbered(sections: list[Section]) -> Iterator[tuple[int, str]]:
    """The rooms whose numbers show that the key may be cut in the wrong place, each with its doubt."""
    numbers = Counter((each.folder, each.label) for each in sections)
    for at, room in enumerate(sections):
        if room.label and numbers[room.folder, room.label] > 1:
            yield at, f"Another room has the number {room.label} too."
        if found := re.fullmatch(r"(.*?)(\d+)[a-z]?", room.label):
            label = f"{found[1]}{int(found[2]) + 1}"
            opening = r"(?:^[#*(\[ ]*(?:(?i:room|area) )?|[.!] \(?(?=\w+[.):]+ ))"
            heading = rf"{opening}{label}[.):\]*]* +[*—–-]* ?[A-Z][A-Za-z]"
            is_step = re.search(rf"^\W*{found[2]}[.)] ", room.text, re.M)
            if (room.folder, label) not in numbers and not is_step and re.search(heading, room.text, re.M):
                yield at, f"Its text may hold room {label} too. If so, start that as the other rooms start."


def key_start(lines: list[str]) -> int:
    """The line of the first room, or of the title over it."""
    starts = _room_starts(lines)
    first = starts[0].line if starts else 0
    above = next((at for at in reversed(range(first)) if lines[at].strip()), first)
    is_title = first and (_HEADING.fullmatch(lines[above][:200]) or _LEVEL.fullmatch(lines[above]))
    return above if is_title else first


def _names_level(line: str, *, is_first: bool) -> bool:
    is_title = (
        is_first and len(line) < 70 and re.search(r"\w", line) and not re.search(r"[.:,;]$|\d \w", line)
    )
    return bool(_LEVEL.fullmatch(line) or is_title) and not _SECTION.search(line) and not _STATS.search(line)


def _ends_room(line: str, room: Section) -> bool:
    heading = _HEADING.fullmatch(line[:200])
    if heading and heading[1] and len(heading[1]) < room.depth:
        return True
    return bool(_SECTION.match(line.lstrip("#* "))) and (bool(heading) or len(line) < 45)


def _room_starts(lines: list[str]) -> list[_Start]:
    """Those of the strongest style that there is, with any weaker ones that fit between them."""
    found = [start for at in range(len(lines)) if (start := _start(lines, at))]
    found = _without_lists(found, lines)
    styles = defaultdict[tuple[int, bool, bool], list[_Start]](list)
    for start in found:
        styles[start.style[:3]].append(start)
    if not styles:
        return []
    strongest = max(styles)
    kept: list[_Start] = []
    for start in found:
        is_part = kept and start.place[2] and start.place[:2] == kept[-1].place[:2]
        if start.style[:3] == strongest or is_part or (start.style[3] and kept and _follows(kept[-1], start)):
            kept.append(start)
    return kept


def _follows(first: _Start, second: _Start) -> bool:
    return first.place[0] == second.place[0] and second.place[1] == first.place[1] + 1


def _without_lists(found: list[_Start], lines: list[str]) -> list[_Start]:
    """A list starts again at 1, inside a room or under words such as "Roll 1d6:", and runs on line after line."""
    kept: list[_Start] = []
    step: _Start | None = None
    for start in found:
        if start.must_follow and not (kept and _follows(kept[-1], start)):
            continue
        above = next((line for line in reversed(lines[max(start.line - 3, 0) : start.line]) if line), "")
        goes_on = step is not None and _is_next_step(step, start, kept)
        is_first = not any(start.style[:2]) and start.place == ("", 1, "")
        if goes_on or (is_first and _opens_list(start, kept, above, lines)):
            step = start
        else:
            step = None
            is_stray = kept and not any(start.style) and not 0 <= start.place[1] - kept[-1].place[1] < 20
            if kept and kept[-1].place == start.place and kept[-1].style < start.style:
                kept.pop()  # The end of a wrapped sentence.
            if not is_stray or start.place[1] == 1 or start.place[0] != kept[-1].place[0]:
                kept.append(start)
    return kept


def _is_next_step(step: _Start, start: _Start, rooms: list[_Start]) -> bool:
    """A number that could be the next room's too is that, unless it stands right under the step before."""
    could_be_room = bool(rooms) and _follows(rooms[-1], start) and start.line - step.line > 1
    return _follows(step, start) and start.style == step.style and not could_be_room


def _opens_list(start: _Start, kept: list[_Start], above: str, lines: list[str]) -> bool:
    if kept:
        return not any(_LEVEL.fullmatch(line) for line in lines[kept[-1].line : start.line])
    if any(start.style) or re.search(r"\b(?:key|rooms|areas|locations)\b", above[-60:], re.I):
        return False
    return bool(_TABLE.search(above[-200:])) and not (start.title and start.rest)


def _start(lines: list[str], at: int) -> _Start | None:
    found = _NUMBERED.fullmatch(lines[at].lstrip(" "))
    if not found or (found["wing"] in ("AC", "HD", "HP", "ML", "XP", "D", "MV", "AT") and not found["mark"]):
        return None
    if _SCORE.match(found["rest"]):
        return None
    title, rest = _title_and_rest(found["rest"], bold=bool(found["bold"]) and "**" not in found["mark"])
    if found["hashes"] and not _STATS.search(found["rest"]):
        title, rest = found["rest"].strip("#*_ .:"), ""
    capitals = title.isupper() and len(title) > 2
    opens_paragraph = (not at or not lines[at - 1]) and _is_bare_title(lines, at, title, rest)
    stands_out = found["hashes"] or found["bold"] or capitals or opens_paragraph
    is_marked = found["mark"] or found["word"] or (stands_out and not _is_counted(lines, at))
    must_follow = not is_marked and _is_bare_title(lines, at, title, rest) and not _is_counted(lines, at)
    is_marked = is_marked or must_follow
    if not is_marked or not (title or rest or found["word"] or found["hashes"]) or _is_monster(found["rest"]):
        return None
    if not (found["hashes"] or found["bold"] or found["word"]) and not re.match(
        r"[*_\"“>]*[^\W_a-z]", found["rest"]
    ):
        return None  # A sentence that was wrapped before its last number.
    if at and not (capitals or found["hashes"] or found["bold"]) and _CUT_SHORT.search(lines[at - 1][-20:]):
        return None
    wing, part = found["wing"] or "", (found["part"] or "").lower()
    style = (bool(found["hashes"]), bool(found["word"]), bool(found["bold"]), capitals)
    place, depth = (wing, int(found["number"]), part), len((found["hashes"] or "").strip())
    label = f"{wing}{found['number']}{part}"
    return _Start(at, label, place, _in_plain_case(title), rest, style, depth, must_follow)


def _is_bare_title(lines: list[str], at: int, title: str, rest: str) -> bool:
    """As "4 Winch House", alone on its line. "4 Goblins" is none."""
    is_alone = not rest and lines[at][-1].isalpha() and not (at and lines[at - 1].endswith(":"))
    return is_alone and title[:1].isupper() and not kin_of(title)


def _is_counted(lines: list[str], at: int) -> bool:
    """ "### 3 Goblins" over their figures is a number of monsters."""
    below = next((line for line in lines[at + 1 : at + 3] if line), "")
    return bool(_STATS.search(lines[at]) or _STATS.match(below.lstrip("*|- ")))


def _is_monster(rest: str) -> bool:
    """As in a wandering table: "2-8 Gnomes, AC 5", with no title or sentence before the figures."""
    figures = _STATS.search(rest[:200])
    before = rest[: figures.start()].strip(" (:,*—–-") if figures else ""
    return bool(figures) and len(before.split()) <= 4 and not _TITLE_END.search(before)


def _title_and_rest(text: str, *, bold: bool) -> tuple[str, str]:
    text = text.removeprefix("**")
    end = re.search(r"\*\*|__", text[:120]) if bold else None
    end = end or _TITLE_END.search(text[:120])
    title, rest = (text[: end.start()], text[end.end() :]) if end else (text, "")
    if not bold and (shouted := re.match(r"[A-Z][A-Z'’ -]{3,60}(?= [A-Z][a-z]| A [a-z])", text)):
        title, rest = shouted[0], text[shouted.end() :]
    is_sentence = len(title.split()) > _LONGEST_TITLE or re.search(r"\b(?:is|are|has|have)\b|^\d", title)
    if is_sentence and not bold and not title.isupper():
        return "", text
    return title.strip("*_ .:"), re.sub(r"^(?:\*\*)?[ .:—–-]*", "", rest) if not re.match(
        r" *\*\*\w", rest
    ) else rest.strip()


def _in_plain_case(title: str) -> str:
    return (
        re.sub(r"(?:^|(?<=[:—–-] ))[a-z]", lambda first: first[0].upper(), title.lower())
        if title.isupper()
        else title
    )
