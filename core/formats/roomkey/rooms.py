"""A room key as encounters: each with its text, its monsters and its treasure."""

import re
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from ... import limits
from ...errors import Malformed, Refusal
from ...library.names import key
from ...library.printed.kin import namesake
from ...library.treasure import stacked
from ...model import Creature, Encounter, Entry
from ..character.figures import scores_in
from ..encounter.entries import most
from ..found import Finding, Room
from ..statblock.ascending import ascending_shares
from ..statblock.blocks import Block, blocks_in
from ..statblock.layout import plain_lines, unhyphenated
from ..statblock.names import singular
from ..statblock.parse import Reading, Skipped, read_blocks
from .foes import FIGURES, named_foes, passed_over
from .headings import Section, misnumbered, sections_of
from .treasure import treasure_in
from .wording import in_digits, with_counts_first

_READ_ALOUD = re.compile(r"[*_]{0,2}(?:read[ -]aloud|boxed text|read this)[*_]{0,2}:[*_]{0,2} *(.+)", re.I)
_QUOTED = re.compile(r"[*_](?![*_ ])([^*_]{20,})[*_]|[\"“]([^\"“”]{40,})[\"”]")
_OWN_LINE = re.compile(r"\**[A-Z][\w .#'-]{1,24}:|\**(?:AC|HD) |\d{1,2} ")
_WANDERING = re.compile(r"wandering|random (?:encounter|happening|event)", re.I)


def read_room_key(text: str, own_monsters: Iterable[Creature] = ()) -> list[Finding]:
    """Nothing, if the text has no numbered rooms."""
    sections = sections_of(unhyphenated(text))
    if not any(section.label for section in sections):
        return []
    if len(re.findall(r"\b(?:AC|HD|hp|ML|MV)\b", text)) > limits.LABELS // 2:
        raise Malformed(f"Too many stat blocks: the limit is {limits.LABELS:,} labels such as AC at a time.")
    blocks = [blocks_in(section.text, in_prose=True) for section in sections]
    rooms = [pair for pair in zip(sections, blocks, strict=True) if pair[0].label]
    if all(_is_named_by_heading(own) for _, own in rooms):
        return []  # A numbered list of monsters.
    shares = ascending_shares(block.fields for own in blocks for block in own)
    read = [_readings(section, own, shares) for section, own in zip(sections, blocks, strict=True)]
    kinds = (each.creature for own in read for each in own if isinstance(each, Reading) and not each.namesake)
    known = {key(each.name): replace(each, max_hp=0) for each in kinds}
    known = {key(monster.name): monster for monster in own_monsters} | known
    found: list[Finding] = [each for own in read for each in own]
    made = [
        _room(section, own, readings, known)
        for section, own, readings in zip(sections, blocks, read, strict=True)
    ]
    for at, doubt in misnumbered(sections):
        made[at] = made[at]._replace(doubts=(*made[at].doubts, doubt))
    return found + list(_with_the_rest(sections, made))


def _is_named_by_heading(blocks: list[Block]) -> bool:
    return bool(blocks) and not blocks[0].before.strip("\n (") and "name" not in blocks[0].fields


def _readings(section: Section, blocks: list[Block], shares: dict[str, float]) -> list[Reading | Skipped]:
    if _is_named_by_heading(blocks):
        blocks[0].before = f"{section.title}\n"
    return list(read_blocks(blocks, shares, in_room=bool(section.label)))


def _room(
    section: Section, blocks: list[Block], read: list[Reading | Skipped], known: Mapping[str, Creature]
) -> Room:
    doubts = [f"A monster is left out. {each.reason}" for each in read if isinstance(each, Skipped)]
    if not blocks and len(scores_in(section.text[: limits.SHEET_TEXT])) >= 3:
        doubts.append(
            "A character sheet in its text is not read. To add it to the party, paste it by itself."
        )
    foes = [each.line for each in read if isinstance(each, Reading)]
    # The figures are left out, so that "D 1-8 (sword +1)" is no treasure and "Save F1" no monster.
    prose = (
        FIGURES.join([block.before for block in blocks] + [blocks[-1].after])
        if blocks
        else plain_lines(section.text)
    )
    prose += "".join(f"\n{text}" for block in blocks for text in _beside(block))
    room = Encounter(f"{section.label}. {section.title or 'Room'}", section.folder, _markdown(section.lines))
    try:
        if len(prose) > limits.SHEET_TEXT:
            raise Malformed(f"The limit for a room's text is {limits.SHEET_TEXT:,} characters.")
        prose = in_digits(prose)
        foes = _numbered(foes, prose)
        foes += named_foes(with_counts_first(prose), known, foes, doubts)
        foes = foes or named_foes(_alone(section.title), known, [], doubts)
        doubts += list(passed_over(prose, foes, doubts))
        room = replace(room, foes=tuple(foes))
        if foes and not section.title:
            room = replace(room, name=f"{section.label}. {foes[0].creature.name}")
        carriers = sum(entry.count if isinstance(entry.count, int) else 1 for entry in foes)
        room = replace(room, treasure=stacked(treasure_in(prose, carriers, doubts)))
        if sum(map(most, foes)) > limits.COMBATANTS or len(room.treasure) > limits.ITEMS:
            room = replace(room, foes=(), treasure=())
            raise Malformed(
                f"A room holds at most {limits.COMBATANTS} foes and {limits.ITEMS} stacks of treasure."
            )
    except Refusal as refusal:
        doubts.append(f"Not all of it was read. {refusal}")
    return Room(room, tuple(dict.fromkeys(doubts)))


def _alone(title: str) -> str:
    """A title that opens with only a monster's name, as on a one-page dungeon, stocks its room."""
    return with_counts_first(f"{title}.") if namesake(singular(title.partition(",")[0])) else ""


def _beside(block: Block) -> list[str]:
    """What a block took in that may be the room's: a line of treasure, or the sentence after its last figure."""
    values = (
        printed.value for name, printed in block.fields.items() if name not in ("damage", "attacks", "ac")
    )
    return [text for text in (*values, *block.unread) if re.search(r"[a-z]{3}|\d ?[csegp]p", text)]


def _numbered(foes: list[Entry], prose: str) -> list[Entry]:
    """A block headed "Mire toad" takes its number from "Three mire toads squat here"."""
    made: list[Entry] = []
    for entry in foes:
        name = key(entry.creature.name)
        is_lone = entry.count == 1 and sum(key(each.creature.name) == name for each in foes) == 1
        said = named_foes(prose, {name: entry.creature}, [], []) if is_lone else []
        counts = [each.count for each in said if key(each.creature.name) == name]
        one = replace(entry.creature, name=singular(entry.creature.name))
        made.append(replace(entry, creature=one, count=counts[0]) if counts and counts[0] != 1 else entry)
    return made


def _markdown(lines: list[str]) -> str:
    """Boxed text is set apart, a wrapped sentence is joined, and a line of its own keeps its break."""
    made: list[str] = []
    for line in lines:
        boxed = _READ_ALOUD.fullmatch(line) or _QUOTED.fullmatch(line)
        if boxed:
            line = f"> {boxed[boxed.lastindex or 0]}\n"
        elif made and made[-1] and _OWN_LINE.match(line):
            made[-1] += "  "
        made.append(re.sub(r"^[►▶•▪●] ?", "- ", line))
    unwrapped = re.sub(r"(?<=[\w,;])\n(?=[a-z(]|#A)(?!\w+: |\w[.)] )", " ", "\n".join(made))
    return re.sub(r"\n{3,}", "\n\n", unwrapped).strip("\n ")


def _with_the_rest(sections: list[Section], made: list[Room]) -> Iterator[Room]:
    """What stands outside the rooms goes to the first room of its level: its wandering table, and its text."""
    first: dict[str, int] = {}
    for at, section in enumerate(sections):
        if section.label:
            first.setdefault(section.folder, at)
    for section, outside in zip(sections, made, strict=True):
        if not section.label and section.text:
            at = first.get(section.folder, min(first.values()))
            room = made[at].encounter
            table = outside.encounter.foes if _WANDERING.search(section.text) else ()
            notes = f"{room.notes}\n\n---\n\n**About the level**\n\n{outside.encounter.notes}"
            made[at] = made[at]._replace(
                encounter=replace(room, notes=notes, wandering=room.wandering + table)
            )
    return (room for section, room in zip(sections, made, strict=True) if section.label)
