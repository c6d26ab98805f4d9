"""Where the timeline's rows go, top to bottom."""

from bisect import bisect_right
from collections.abc import Sequence

from ...widgets.theme import theme
from .rows import Fold

_ROOMY, _TIGHT = 36, 16


class Stack:
    """Rows tighten to fit the room, and scroll only past that."""

    def __init__(self, sides: Sequence[int | None], room: float, row_height: int | None = None) -> None:
        """`sides` has each row's side, or None for a gap."""
        self.caption_height = theme.px(17)
        fitting = int((room - 2 * self.caption_height) / max(1, len(sides)))
        self.row_height = row_height or min(theme.px(_ROOMY), max(theme.px(_TIGHT), fitting))
        self.tops: list[int] = []
        self.captions: list[tuple[int, int]] = []
        """Each side, and the top of its caption."""
        self.height = 0
        for side in sides:
            if side is not None and all(side != captioned for captioned, _ in self.captions):
                self.captions.append((side, self.height))
                self.height += self.caption_height
            self.tops.append(self.height)
            self.height += self.row_height

    def rows_between(self, top: float, bottom: float) -> range:
        return range(bisect_right(self.tops, top - self.row_height), bisect_right(self.tops, bottom))

    def row_at(self, y: float) -> int | None:
        nth = bisect_right(self.tops, y) - 1
        return nth if nth >= 0 and y < self.tops[nth] + self.row_height else None


def kept_in_place(shown: list[Fold], fresh: list[Fold]) -> list[Fold]:
    """Rows never move under the pointer: one that splits off goes last, and one that merges leaves a gap."""
    home = {combatant.id: nth for nth, fold in enumerate(fresh) for combatant in fold}
    waiting = dict(enumerate(fresh))
    kept: list[Fold] = []
    for fold in shown:
        heirs = [home[c.id] for c in fold if home.get(c.id) in waiting]
        kept.append(waiting.pop(max(heirs, key=heirs.count)) if heirs else [])
    return kept + list(waiting.values())
