"""Finds the stat blocks in a page: runs of labels and values, with prose between."""

import re
from dataclasses import dataclass, field
from itertools import islice

from ... import limits
from ...errors import Malformed
from ...library.attacks import is_known_attack
from .labels import Fields, Label, PrintedValue, labels_in
from .layout import plain_lines

ARMOR = {"ac", "aac", "armor"}
VITALS = {"hit_dice", "hp"}
FIGHTING = {"attacks", "damage", "thac0", "bonus"}
_PROSE = {"spells", "special", "notes", "other", "treasure", "powers", "name", "variant"}
_ENGLISH = {"at", "attack", "attacks", "special", "hits", "level", "d", "st", "sp", "con", "int", "lair"}
_HEADINGS = {"name", "variant", "kind", "cost", "weight", "count", "notes"}
_UNKNOWN_LABEL = re.compile(r"[\w%#][\w %#./'-]{0,28}[:\t]|[A-Z]{4}[A-Z .]{0,20} [A-Z]?[a-z\d]")
_NO_START = re.compile(r"[(\[+/]|\d{0,4} ?[☐□❏◻]|[WPBS]\d")
_NEW_SENTENCE = re.compile(r"(?<!\bft)(?<!\bvs)\. (?=[A-Z\d][^.]*[a-z]{3})")
_FIGURES_AHEAD = re.compile(r"[^()\n]{5,150}\((?:AC|HD|Armou?r|Hit)")
_EDGES = re.compile(r"[()\[\]\n]")
_LONGEST_VALUE = 4000
_LONGEST_ASIDE = 120


@dataclass
class Block:
    before: str
    """The text since the last block, up to the first label. The name is usually at its end."""
    start: int
    end: int = 0
    fields: Fields = field(default_factory=Fields)
    unread: list[str] = field(default_factory=list[str])
    text: str = ""
    after: str = ""
    """The text from its end to the next block."""

    @property
    def has_figures(self) -> bool:
        return not (ARMOR | VITALS).isdisjoint(self.fields)

    @property
    def is_whole(self) -> bool:
        return not ARMOR.isdisjoint(self.fields) and not VITALS.isdisjoint(self.fields)


def blocks_in(page: str, *, in_prose: bool = False) -> list[Block]:
    """`in_prose` is for a text that may well have none, where a stray figure is no block."""
    text = plain_lines(page)
    runs = _joined(_runs(text))
    blocks = [run for run in runs if _is_stat_block(run)]
    if in_prose:
        blocks = [run for run in runs if not ARMOR.isdisjoint(run.fields) and len(run.fields) > 1]
    elif not blocks:
        blocks = [run for run in runs if run.has_figures]
    elif not all(map(_is_aside_in_prose, blocks)):
        blocks = [block for block in blocks if not _is_aside_in_prose(block)]
    for at, block in enumerate(blocks):
        block.before = text[blocks[at - 1].end if at else 0 : block.start]
        block.after = text[block.end : blocks[at + 1].start if at + 1 < len(blocks) else len(text)]
        block.text = text[block.start : block.end]
    return blocks


def line_of_stats(line: str) -> Block:
    """One block that is known to be all there is."""
    text = plain_lines(line)
    first, *others = _runs(text) or [Block(text, 0)]
    first.unread += [first.before, text[first.end :] if not others else ""]
    for other in others:
        first.unread += [other.before, *other.unread]
        for name, printed in other.fields.items():
            _put(first, name, printed)
    return first


def _is_stat_block(run: Block) -> bool:
    """Prose mentions a figure or two, as in "the leader has 9 hp and AC 4"."""
    if run.is_whole or ("name" in run.fields and len(run.fields) > 1):
        return True
    return run.has_figures and (len(run.fields) > 2 or (len(run.fields) == 2 and _starts_line(run.before)))


def _is_aside_in_prose(run: Block) -> bool:
    """As in "they are led by a chief with AC 4 and HD 3", where a sentence runs through the figures."""
    leads_in = re.search(r"\b(?:with|has|have|of|is|are|as|at|to|an?|gains?) $", run.before[-10:])
    return bool(leads_in) and FIGHTING.isdisjoint(run.fields)


def _starts_line(before: str) -> bool:
    line = before[-80:].rpartition("\n")[2].strip()
    return not line or line.endswith((":", "("))


def _runs(text: str) -> list[Block]:
    runs: list[Block] = []
    last: Label | None = None
    labels = list(islice(labels_in(text), limits.LABELS + 1))
    if len(labels) > limits.LABELS:
        raise Malformed(f"Too many stat blocks: the limit is {limits.LABELS:,} labels such as AC at a time.")
    for label in labels:
        if _is_plain_word(label, text) or (last and _is_within_value(label, last, runs[-1], text)):
            continue
        goes_on = last is not None and _close(runs[-1], last, text[last.end : label.start], more=True)
        if not goes_on or _starts_again(runs[-1], label):
            runs.append(Block(text[runs[-1].end if runs else 0 : label.start], label.start))
        last = label
    if last:
        _close(runs[-1], last, text[last.end :], more=False)
    return runs


def _mark_before(label: Label, text: str) -> str:
    return text[max(label.start - 3, 0) : label.start].rstrip(" ")[-1:] or "\n"


def _is_plain_word(label: Label, text: str) -> bool:
    """Some words of the table are also everyday English, and are labels only where they stand apart."""
    if label.text in ("At", "at") and not label.marked and text[label.end : label.end + 1].isalpha():
        return not is_known_attack(text[label.end : label.end + 20].partition(" ")[0])  # "At night they rise"
    if _opens_sentence(label, text):
        return True
    if _mark_before(label, text) in "\n\t;":
        return False
    if label.field in VITALS and _ends_name(label, text):
        return True
    if label.field in _HEADINGS:
        return True
    if label.marked or label.text.lower() not in _ENGLISH or _mark_before(label, text) in ",(":
        return False
    figure = r"\d{0,3}[-–d]\d" if label.text == "D" else r"d?\d"
    return not (label.text[0].isupper() and re.match(figure, text[label.end : label.end + 5]))


def _opens_sentence(label: Label, text: str) -> bool:
    """As in "Special guests are met by two footmen (AC 8", where the figures are yet to come."""
    is_word = not label.marked and label.text.istitle() and label.field not in ARMOR | VITALS
    return is_word and _mark_before(label, text) in "\n." and bool(_FIGURES_AHEAD.match(text, label.end))


def _ends_name(label: Label, text: str) -> bool:
    """As in "Gnat cloud 3 HD: AC 12", where another label follows at once."""
    ahead = next(labels_in(text[label.end : label.end + 30]), None)
    return (
        text[max(label.start - 2, 0) : label.start].strip().isdecimal()
        and ahead is not None
        and ahead.start == 0
    )


def _is_within_value(label: Label, last: Label, run: Block, text: str) -> bool:
    """As are the D of "SV D12", the hp of "HD 2 (hp 9)" and the AC of "Special: its head is AC 3"."""
    if label.start - last.end > 4 * _LONGEST_ASIDE:
        return False
    gap = text[last.end : label.start]
    if not gap.strip():
        return not label.marked or (last.marked and "\n" not in gap)
    if gap.count("(") > gap.count(")") and _is_aside(gap, text[label.end : label.end + _LONGEST_ASIDE]):
        return True
    if last.field not in _PROSE or "\n" in gap or label.marked or _mark_before(label, text) in "\t;,.(":
        return False
    return not label.text.isupper() or label.field in run.fields


def _is_aside(gap: str, ahead: str) -> bool:
    """Parentheses within a value, and not those around the next creature's figures."""
    inside, closed, _ = ahead.partition(")")
    has_more = any(label.field in VITALS | ARMOR for label in labels_in(inside))
    return bool(closed) and not has_more and _value_end(gap) == len(gap)


def _value_end(gap: str) -> int:
    """Where a value stops: at a closing bracket that it did not open, or a line end that is no wrap."""
    depth = 0
    for mark in _EDGES.finditer(gap, len(gap) - len(gap.lstrip()), _LONGEST_VALUE):
        if mark[0] != "\n":
            depth += 1 if mark[0] in "([" else -1
        if depth < 0 or (mark[0] == "\n" and not _wraps(gap, mark.start(), depth)):
            return mark.start()
    return min(len(gap), _LONGEST_VALUE)


def _wraps(gap: str, at: int, depth: int) -> bool:
    """Whether the line after this line end carries on the value."""
    ended, (line, broken, _) = gap[max(at - 5, 0) : at], gap[at + 1 : at + 200].partition("\n")
    if not line.strip() or line.startswith("# ") or _UNKNOWN_LABEL.match(line) or ended.endswith("."):
        return False
    if (
        depth
        or ended.endswith((",", "+", "/", "&", "×", " x", " or", " and", " by"))
        or _NO_START.match(line)
    ):
        return True
    if not broken and line.rstrip().endswith((",", ";")):
        return not re.match(r"\d*\.? ?[A-Z][a-z]", line)
    return line[0].islower() and len(line) < 40 and not line.endswith(" ") and not ended[-1:].isdigit()


def _close(run: Block, label: Label, gap: str, *, more: bool) -> bool:
    """Give the label its value from the text that follows it, and say whether the block goes on."""
    end = _value_end(gap)
    if label.field not in _PROSE and (sentence := _NEW_SENTENCE.search(gap[:end][:400])):
        end = sentence.start()
    _put(run, label.field, PrintedValue(label.text, re.sub(r"[ \n]+", " ", gap[:end]).strip(" \t,;")))
    run.end = label.end + end
    if not more or not gap[end:].strip(")];, \t"):
        return more
    *lines, lead = gap[end:].split("\n")
    lines = [line for line in lines if line.strip()]
    if gap[end] != "\n" or lead.strip() or not all(_UNKNOWN_LABEL.match(line[:-1]) for line in lines):
        return False
    run.unread += lines
    return True


def _put(run: Block, name: str, printed: PrintedValue) -> None:
    if name in run.fields or name == "other":
        run.unread.append(f"{printed.label}: {printed.value}")
    else:
        run.fields[name] = printed


def _starts_again(run: Block, label: Label) -> bool:
    if run.fields.keys() >= {"name", "damage"} and not run.has_figures and label.field == "level":
        return True  # A table of weapons, and then one of levels.
    if label.field in ("name", "variant"):
        return label.field in run.fields or run.is_whole
    return label.field in run.fields and label.field in ("ac", "hit_dice", next(iter(run.fields)))


def _joined(runs: list[Block]) -> list[Block]:
    """Mend blocks that a line of prose, a page number or an odd wrap cut in two."""
    joined: list[Block] = []
    for run in runs:
        if joined and _continues(joined[-1], run):
            joined[-1].fields |= run.fields
            joined[-1].unread += [run.before, *run.unread]
            joined[-1].end = run.end
        else:
            joined.append(run)
    return joined


def _continues(first: Block, run: Block) -> bool:
    between = run.before
    if run.fields.keys() & first.fields.keys() or "\n# " in between or between.startswith((")", "]")):
        return False
    if "name" in first.fields and not first.has_figures and "\n\n" in between:
        return False  # The last row of a table of something else.
    if run.is_whole:
        close = between.count("\n") < 3 and "\n\n" not in between and between.endswith("\n")
        return close and not first.has_figures and len(first.fields) > 1
    at_edge = between.rstrip(" ").endswith(("\n", ",", ";")) or "\n" not in between
    is_listed = len(run.fields) > 1 or between.endswith("\n")
    return len(between) < 300 and at_edge and is_listed and (first.has_figures or _starts_line(first.before))
