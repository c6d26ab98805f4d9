"""Finds the stat blocks in a page: runs of labels and values, with prose between."""

import re
from dataclasses import dataclass, field

from .statblock_labels import Field, Fields, Label, labels_in
from .statblock_layout import plain_lines

ARMOR = {"ac", "aac", "armor"}
VITALS = {"hit_dice", "hp"}
_PROSE = {"special", "notes", "other", "treasure", "powers", "name", "variant"}
_ENGLISH = {"at", "attack", "attacks", "special", "hits", "level", "d", "st", "sp", "con", "int", "lair"}
_HEADINGS = {"name", "variant", "kind", "cost", "weight", "count", "notes"}
_UNKNOWN_LABEL = re.compile(r"[\w%#][\w %#./'-]{0,28}[:\t]")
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


def blocks_in(page: str) -> list[Block]:
    text = plain_lines(page)
    runs = _joined(_runs(text))
    blocks = [run for run in runs if _is_stat_block(run)] or [run for run in runs if run.has_figures]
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
    if run.is_whole:
        return True
    return run.has_figures and (len(run.fields) > 2 or (len(run.fields) == 2 and _starts_line(run.before)))


def _starts_line(before: str) -> bool:
    line = before[-80:].rpartition("\n")[2].strip()
    return not line or line.endswith((":", "("))


def _runs(text: str) -> list[Block]:
    runs: list[Block] = []
    last: Label | None = None
    for label in labels_in(text):
        if not _counts(label, last, text):
            continue
        goes_on = last is not None and _close(runs[-1], last, text[last.end : label.start], more=True)
        if not goes_on or _starts_again(runs[-1], label):
            runs.append(Block(text[runs[-1].end if runs else 0 : label.start], label.start))
        last = label
    if last:
        _close(runs[-1], last, text[last.end :], more=False)
    return runs


def _counts(label: Label, last: Label | None, text: str) -> bool:
    """Whether a word of the table is a label here, and no part of a value or a sentence."""
    lead = text[max(label.start - 3, 0) : label.start].rstrip(" ")
    set_off = not lead or lead[-1] in "\n\t;"
    if label.field in _HEADINGS and not set_off:
        return False
    if not label.marked and label.text.lower() in _ENGLISH and not set_off and lead[-1] not in ",(":
        dice = re.match(r"\d{0,3}[-d]?\d", text[label.end : label.end + 5])
        if not (label.text[0].isupper() and dice and (label.text != "D" or not dice[0].isdigit())):
            return False
    if last is None or label.start - last.end > 4 * _LONGEST_ASIDE:
        return True
    gap = text[last.end : label.start]
    if not gap.strip(" ") and not (label.marked and not last.marked):
        return False
    if gap.count("(") > gap.count(")") and _is_aside(gap, text[label.end : label.end + _LONGEST_ASIDE]):
        return False
    in_prose = last.field in _PROSE and "\n" not in gap
    return not in_prose or set_off or label.marked or lead[-1] in ",.(" or label.text.isupper()


def _is_aside(gap: str, ahead: str) -> bool:
    """Parentheses within a value, as in "HD 2 (hp 9)", and not those around the next creature's figures."""
    inside, closed, _ = ahead.partition(")")
    return (
        bool(closed)
        and sum(label.field in VITALS | ARMOR for label in labels_in(inside)) == 0
        and (_value_end(gap) == len(gap))
    )


def _value_end(gap: str) -> int:
    """Where a value stops: at a closing parenthesis that it did not open, or a line end that is no wrap."""
    depth = 0
    for mark in re.finditer(r"[()\n]", gap):
        at = mark.start()
        if mark[0] != "\n":
            depth += 1 if mark[0] == "(" else -1
        if depth < 0 or (mark[0] == "\n" and at > 1 and not _wraps(gap, at, depth)):
            return at
    return len(gap)


def _wraps(gap: str, at: int, depth: int) -> bool:
    """Whether the line after this line end carries on the value."""
    ended, (line, broken, _) = gap[max(at - 5, 0) : at], gap[at + 1 : at + 200].partition("\n")
    if not line.strip() or line.startswith("# ") or _UNKNOWN_LABEL.match(line) or ended.endswith("."):
        return False
    if depth or ended.endswith((",", "+", "/", "&", "×", " x", " or", " and", " by")):
        return True
    runs_into_label = (
        not broken and line.rstrip().endswith((",", ";")) and not re.match(r"\d*\.? ?[A-Z]", line)
    )
    return runs_into_label or line[0] in "([+/" or (line[0].islower() and (not broken or len(line) < 40))


def _close(run: Block, label: Label, gap: str, *, more: bool) -> bool:
    """Give the label its value from the text that follows it, and say whether the block goes on."""
    end = _value_end(gap)
    sentence = re.search(
        r"(?<![A-Za-z]{2}\.[a-z])(?<!\bft)(?<!\bvs)\. (?=[A-Z\d][^.]*[a-z]{3})", gap[:end][:400]
    )
    if sentence and label.field not in _PROSE:
        end = sentence.start()
    _put(run, label.field, Field(label.text, re.sub(r"[ \n]+", " ", gap[:end]).strip(" \t,;")))
    run.end = label.end + end
    *lines, lead = gap[end:].split("\n")
    if not more or gap[end : end + 1] in (")", ".") or lead.strip():
        return more and end == len(gap)
    lines = [line for line in lines if line.strip()]
    if not all(_UNKNOWN_LABEL.match(line) and not line.endswith(":") for line in lines):
        return False
    run.unread += lines
    return True


def _put(run: Block, name: str, printed: Field) -> None:
    if name in run.fields or name == "other":
        run.unread.append(f"{printed.label}: {printed.value}")
    else:
        run.fields[name] = printed


def _starts_again(run: Block, label: Label) -> bool:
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
    if run.fields.keys() & first.fields.keys() or "\n# " in run.before or run.before.startswith(")"):
        return False
    if run.is_whole:
        return (
            not first.has_figures
            and run.before.count("\n") < 3
            and len(first.fields) > 1
            and ("\n\n" not in run.before and run.before.endswith("\n"))
        )
    at_edge = run.before.rstrip(" ").endswith(("\n", ",", ";")) or "\n" not in run.before
    return (
        len(run.before) < 300
        and at_edge
        and _starts_line(first.before) | first.has_figures
        and (len(run.fields) > 1 or run.before.endswith("\n"))
    )
