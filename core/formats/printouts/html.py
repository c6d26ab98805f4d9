"""What the printed sheets are made of: the part of HTML that Qt lays out, in black on white."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

STYLE = """
body { font-size: 13px; color: #000; }
p, h1, h2, h3 { margin: 0; }
h1 { font-size: 26px; font-weight: 700; }
h2 { font-size: 17px; font-weight: 700; }
h3 { font-size: 14px; font-weight: 700; margin-top: 8px; margin-bottom: 2px; }
table { border-collapse: collapse; }
td { vertical-align: top; }
.ruled { border-bottom: 1.5px solid #000; padding-bottom: 1px; vertical-align: bottom; }
.head { border-bottom: 1px solid #000; padding: 1px 4px; font-size: 11px; font-weight: 600; vertical-align: bottom; }
.cell { border-bottom: 0.5px solid #aaa; padding: 1px 4px; }
.line { border-bottom: 0.5px solid #aaa; padding: 4px 8px 4px 0; }
.para { margin-top: 4px; }
.small { font-size: 11px; color: #444; }
.boxes { font-size: 13px; }
"""
_MOST_BOXES = 200


class Printout(NamedTuple):
    title: str
    """For the foot of each page."""
    blocks: tuple[str, ...]
    """HTML. A block is split between pages only when it is longer than one, or nearly."""
    one_page: bool = False
    """Shrink it to fit."""


def text(words: object) -> str:
    return escape(str(words)).replace("\n", "<br>")


def paragraph(words: str, lead: str = "") -> str:
    """Nothing, without words."""
    return f'<p class="para">{f"<b>{text(lead)}</b> " if lead else ""}{text(words)}</p>' if words else ""


def title(words: str, beneath: str) -> str:
    return f'<h1>{text(words)}</h1><p class="small">{text(beneath)}</p>'


def heading(words: str, aside: str) -> str:
    return (
        f'<table width="100%"><tr><td class="ruled" width="62%"><h2>{text(words)}</h2></td>'
        f'<td class="ruled" align="right">{text(aside)}</td></tr></table>'
    )


def side_by_side(left: str, right: str) -> str:
    cells = f'<td width="48%">{left}</td><td width="4%"></td><td width="48%">{right}</td>'
    return f'<table width="100%" style="margin-top: 5px"><tr>{cells}</tr></table>'


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], centred: range | None = None) -> str:
    """All columns but the first are centred, unless told otherwise."""
    middle = range(1, len(columns)) if centred is None else centred

    def line(cells: Sequence[object], style: str) -> str:
        aligned = ((cell, "center" if nth in middle else "left") for nth, cell in enumerate(cells))
        return (
            "<tr>" + "".join(f'<td class="{style}" align="{a}">{text(c)}</td>' for c, a in aligned) + "</tr>"
        )

    body = line(columns, "head") + "".join(line(cells, "cell") for cells in rows)
    return f'<table width="100%" style="margin-top: 6px">{body}</table>'


def boxes(most: int, lost: int = 0) -> str:
    """One for each hit point, in fives, with those already lost filled in."""
    if most > _MOST_BOXES:
        return f"{most - lost:,} left: {'_' * 24}"
    marks = "■" * min(lost, most) + "☐" * (most - lost)
    # The word joiner keeps a five on one line.
    fives = ("&#8288;".join(marks[at : at + 5]) for at in range(0, most, 5))
    return f'<span class="boxes">{"&nbsp; ".join(fives)}</span>'
