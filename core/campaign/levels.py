"""A level's wandering table. It is kept on each of its rooms, so that it goes wherever they are exported."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from .. import limits
from ..errors import Malformed, Refusal
from ..model import Creature, Encounter, Entry
from ..play.expedition.wandering import Table
lazy from ..formats.typed.creatures import parse_entry

_ROLL = re.compile(
    r"^\|?\s*(\d{1,3})(?:\s*[-–]\s*(\d{1,3}))?(?:\s*[.):|\t]\s*|\s+(?=\d*d\d|\d+ |.*\(\d*d?\d))"
)
_COUNT_AFTER = re.compile(r"(.*?)\s*(?:\((\d[\dd+–-]*|d\d+)\)|[|\t]\s*(\d[\dd+–-]*))")
_NO_LINE = re.compile(
    r"[\s|:-]*|\|?\s*(?:1?d\d+|roll|die)\s*[|\t].*|1?d\d+\s+(?:monster|encounter)s?", re.IGNORECASE
)


def table_of(level: str, encounters: Iterable[Encounter]) -> Table:
    """A room moved in from another level is outvoted. The depth is the first number in the level's name."""
    tables = Counter(each.wandering for each in encounters if each.folder == level and each.wandering)
    number = re.search("[0-9]{1,3}", level)
    return Table(tables.most_common(1)[0][0] if tables else (), max(1, int(number[0])) if number else 1)


def with_table(
    encounters: dict[int, Encounter], level: str, lines: tuple[Entry, ...]
) -> dict[int, Encounter]:
    return {id_: replace(each, wandering=lines) for id_, each in encounters.items() if each.folder == level}


def table_text(lines: Iterable[Entry]) -> str:
    return "\n".join(f"{line.count} {line.creature.name}" for line in lines)


def chances_text(lines: tuple[Entry, ...]) -> str:
    """A line for each different one, as "2 in 6: 1d6 × Goblin"."""
    counted = Counter(lines).items()
    return "\n".join(f"{n} in {len(lines)}:  {line.count} × {line.creature.name}" for line, n in counted)


def parse_table(text: str, own_monsters: Iterable[Creature]) -> tuple[Entry, ...]:
    """Lines as typed, "1d6 goblins", or as printed: "3-4. Goblin (2d4)", which counts twice."""
    own, lines = list(own_monsters), list[Entry]()
    for number, line in enumerate(text.splitlines(), 1):
        try:
            lines += _entries(line.strip(), own)
        except Refusal as refusal:
            raise Malformed(f"Line {number} of the wandering table: {refusal}") from refusal
        if len(lines) > limits.WANDERERS:
            raise Malformed(f"A wandering table has at most {limits.WANDERERS} lines.")
    return tuple(lines)


def _entries(line: str, own: list[Creature]) -> list[Entry]:
    if len(line) > limits.LINE:
        raise Malformed(f"It is longer than {limits.LINE:,} characters.")
    if _NO_LINE.fullmatch(line):
        return []
    roll = _ROLL.match(line)
    rest = line[roll.end() if roll else 0 :].strip("|•*- \t")
    if after := _COUNT_AFTER.fullmatch(rest):
        rest = f"{after[2] or after[3]} {after[1]}"
    faces = (int(roll[2]) or 100) - int(roll[1]) + 1 if roll and roll[2] else 1
    return [parse_entry(rest.replace("–", "-"), own, guess=False)] * max(1, faces)
