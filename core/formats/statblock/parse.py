"""Stat blocks as modules print them: one, a page of them, or the `stats` line of an encounter file."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...errors import Malformed, Refusal
from ...model import Creature
from .ascending import ascending_shares
from .blocks import ARMOR, FIGHTING, VITALS, Block, blocks_in, line_of_stats
from .figures import class_and_level
from .labels import PrintedValue
from .names import Title, prose_before_title, read_title, singular, title_in
from .nature import with_nature
from .reading import Reading, read_fields, unlabelled_field

__all__ = ["Reading", "Skipped", "parse_stats", "printed_hp", "read_page", "read_stat_block"]

_UNNAMED = "Unnamed monster"
_LONGEST_NOTE = 4000
_RULE = re.compile(
    r"(?!treasure|loot|trap|door|exit|secret|search|note|read|contents|monster)[\w' -]{2,30}: \S", re.I
)


class Skipped(Struct, frozen=True):
    text: str
    reason: str


def parse_stats(text: str, name: str) -> Creature:
    """The `stats` line of an encounter file. There is no preview, so what is in doubt goes into the notes."""
    if len(text) > limits.LINE:
        raise Malformed(f"The stat line is too long: the limit is {limits.LINE:,} characters.")
    block = line_of_stats(text)
    _title_of(block, block.before)
    reading = read_fields(name, block.fields, block.unread)
    creature = reading.creature
    if creature.printed_ac is None:
        raise Malformed('The stat line has no AC. Write it like "AC 7, HD 1, hp 4, #AT 1 claw, D 1-3".')
    if not reading.hit_dice_printed and not reading.hp:
        raise Malformed('The stat line has neither Hit Dice nor hp. Add one, like "HD 1+1" or "hp 4".')
    doubts = (doubt for field, doubt in reading.doubts.items() if field != "morale" or creature.morale)
    return replace(creature, notes="\n".join(filter(None, [creature.notes, *doubts])))


def printed_hp(text: str) -> tuple[int, ...]:
    """Of a line that `parse_stats` has read: one figure, or one for each of a group."""
    return read_fields("", line_of_stats(text).fields).hp


def read_stat_block(text: str) -> Reading:
    """The first stat block of the text."""
    for found in read_page(text):
        if isinstance(found, Skipped):
            raise Malformed(found.reason)
        return found
    raise Malformed("No stat block was found: it needs labels such as AC and HD.")


def read_page(text: str) -> Iterator[Reading | Skipped]:
    """Each stat block of the text, or the reason why it cannot be used."""
    check_length(text)
    blocks = blocks_in(text)
    return read_blocks(blocks, ascending_shares(block.fields for block in blocks))


def check_length(text: str) -> None:
    if len(text) > limits.FILE_BYTES:
        raise Malformed(
            f"The text is too long: the limit for stat blocks is {limits.FILE_BYTES:,} characters."
        )
    if len(text.splitlines()) > limits.PAGE_LINES:
        raise Malformed(f"The text is too long: the limit for stat blocks is {limits.PAGE_LINES:,} lines.")


def read_blocks(
    blocks: list[Block], shares: dict[str, float], *, in_room: bool = False
) -> Iterator[Reading | Skipped]:
    """In a room, the prose around a block is the room's, and only the rules listed under it are the monster's."""
    heading = ""
    for block in blocks:
        words, described = title_in(block.before)
        heading = words or heading
        title = _title_of(block, heading if "variant" in block.fields else words)
        follows = (block.after if block is blocks[-1] else prose_before_title(block.after))[:_LONGEST_NOTE]
        notes = [*block.unread, _listed_rules(follows)] if in_room else [described, *block.unread, follows]
        try:
            yield _read(block, title, notes, shares)
        except Refusal as refusal:
            yield Skipped(" ".join(f"{title.name} {block.text[:200]}".split()), str(refusal))


def _listed_rules(follows: str) -> str:
    """The lines such as "Undead: Makes no noise" that stand right under a block."""
    lines = filter(None, follows.split("\n")[1:])
    return "\n".join(takewhile(_RULE.match, lines))


def _title_of(block: Block, words: str) -> Title:
    """Also gives the block the figures that stand before its first label, as in "Toll captain, F3, AC 3"."""
    pieces = words.strip(" ,;").replace(": ", ",").replace(";", ",").replace(" (", ",").split(",")
    while pieces and (found := unlabelled_field(pieces[-1].strip(" )"))) and found[0] in {"class", *VITALS}:
        if found[0] in block.fields or (found[0] == "class" and "hit_dice" in block.fields):
            break
        block.fields[found[0]] = PrintedValue("", found[1])
        words = words[: words.rfind(pieces.pop())].rstrip(" ,;:(")
    if "name" in block.fields:
        name = block.fields["name"].value.strip("\"'")
        return read_title(name) if re.fullmatch(r"\d{1,3} [^\d,]+s", name) else Title(name)
    if "variant" in block.fields:
        variant = block.fields["variant"].value
        family = words.partition(",")[0].lower().removesuffix("s")
        return Title(variant if family in variant.lower() else f"{singular(words)}, {variant}")
    return read_title(words)


def _read(block: Block, title: Title, unread: list[str], shares: dict[str, float]) -> Reading:
    if len({"ac" if name in ARMOR else name for name in block.fields} - {"name", "variant"}) < 2:
        lacks = "AC" if ARMOR.isdisjoint(block.fields) else "Hit Dice or hp"
        raise Malformed(f"Too little to make a creature of: it has no {lacks}.")
    if "name" in block.fields and (VITALS | FIGHTING | {"class", "level", "morale"}).isdisjoint(block.fields):
        raise Malformed("It has no Hit Dice, hit points or attack, so it is not taken for a creature.")
    if next(iter(block.fields)) == "level" and not title.name and FIGHTING.isdisjoint(block.fields):
        raise Malformed("It seems to be a row of a table of levels.")
    if "name" in block.fields and not block.has_figures:
        raise Malformed("It has no AC, Hit Dice or hp.")
    if class_and_level(title.kind):
        block.fields.setdefault("class", PrintedValue("", title.kind))
    if title.appearing:
        block.fields.setdefault("appearing", PrintedValue("Number appearing", title.appearing))
    reading = read_fields(title.name or _UNNAMED, block.fields, unread, title.count, shares)
    if reading.count > title.count and "name" not in block.fields:  # "Kobolds: hp 1, 2, 2"
        reading = replace(reading, creature=replace(reading.creature, name=singular(reading.creature.name)))
    marked = bool(re.search(r"\w\*[\s:,(]*$", block.before[-10:]))
    reading = with_nature(reading, title.kind, starred=marked)
    if title.appearing:
        reading = replace(reading, count_dice=str(parse_dice(title.appearing.replace("–", "-"))))
    if title.name and (title.sure or reading.namesake):
        return reading
    doubt = "The name is taken from a sentence." if title.name else "No name was found before the figures."
    return replace(reading, doubts={"name": doubt, **reading.doubts})
