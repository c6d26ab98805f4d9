"""Drawing the line, for the table and the player view alike."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPen

from ...widgets.painter import CENTER, RIGHT, Painter, feet, width_of
from ...widgets.theme import theme, tint, wash
from .contents import MOST_STACKED, Band, Token

_LANE, _RULER, _EDGE = 16, 15, 42
_LEAST_SPAN = 40
_TICKS = (5, 10, 20, 50, 100, 200, 500, 1000, 10_000, 100_000, 1_000_000)


def strip_height() -> int:
    return theme.px(MOST_STACKED * _LANE + _RULER + 3)


class Ruler:
    """Where feet and tokens go in a box. Names shorten until the tokens have room."""

    def __init__(self, box: QRectF, tokens: Sequence[Token]) -> None:
        self.box = box
        places = [at for token in tokens for at in (token.at, token.heading_for) if at is not None] or [0]
        self.low, high = (min(places) - 5) // 10 * 10, -(-(max(places) + 5) // 10) * 10
        self.low -= max(0, _LEAST_SPAN - (high - self.low)) // 20 * 10
        self.high = max(high, self.low + _LEAST_SPAN)
        self._scale = (box.width() - 2 * theme.px(_EDGE)) / (self.high - self.low)
        self.base = box.bottom() - theme.px(_RULER)
        self.placed: list[tuple[Token, str, QRectF]] = []
        for letters in (14, 6, 3, 1):
            if self._pack(tokens, letters):
                break

    def x(self, at: float) -> float:
        return self.box.left() + theme.px(_EDGE) + (at - self.low) * self._scale

    def feet_at(self, x: float) -> int:
        """To the nearest 5'."""
        return 5 * round(((x - self.x(0)) / self._scale) / 5)

    def token_at(self, point: QPointF) -> Token | None:
        return next((token for token, _, box in reversed(self.placed) if box.contains(point)), None)

    def ticks(self) -> range:
        step = next((step for step in _TICKS if step * self._scale >= theme.px(44)), _TICKS[-1])
        return range(-(-self.low // step) * step, self.high + 1, step)

    def _pack(self, tokens: Sequence[Token], letters: int) -> bool:
        self.placed, ends, fits, lane = [], [-1e9] * MOST_STACKED, True, theme.px(_LANE)
        for token in sorted(tokens, key=lambda token: token.at):
            label = _shortened(token.name, letters)
            width = width_of(label, "tiny", True) + theme.px(9)
            left = self.x(token.at) - width / 2
            nth = next((nth for nth, end in enumerate(ends) if end < left), None)
            if nth is None:
                nth, fits = ends.index(min(ends)), False
            ends[nth] = left + width + 1
            self.placed.append(
                (token, label, QRectF(left, self.base - (nth + 1) * lane - 1, width, lane - 1))
            )
        return fits


def paint_line(
    painter: Painter, ruler: Ruler, bands: Sequence[Band] = (), chosen: Sequence[int] = ()
) -> None:
    colors, box = theme.colors, ruler.box
    for nth, band in enumerate(bands):
        left, right = sorted(min(box.right(), max(box.left(), ruler.x(at))) for at in (band.start, band.end))
        covered = QRectF(left, box.top(), right - left, ruler.base - box.top())
        painter.fill(covered, tint(colors.spell if band.is_area else colors.accent, 0.26 - 0.08 * nth))
    painter.setPen(QPen(colors.faint, 1))
    painter.drawLine(QPointF(box.left(), ruler.base), QPointF(box.right(), ruler.base))
    for at in ruler.ticks():
        x = ruler.x(at)
        painter.setPen(QPen(colors.faint, 1))
        painter.drawLine(QPointF(x, ruler.base), QPointF(x, ruler.base + 3))
        label = feet(at).replace("-", "−")
        painter.words(
            QRectF(x - 30, ruler.base + 2, 60, theme.px(_RULER - 2)),
            label,
            colors.muted,
            "tiny",
            align=CENTER,
        )
    for token, _, place in ruler.placed:
        if token.heading_for is not None:
            paint_arrow(painter, token, place, ruler.x(token.heading_for))
    for token, label, place in ruler.placed:
        color = colors.side(token.side)
        is_chosen = any(id_ in chosen for id_ in token.who)
        painter.block(place, color if is_chosen else wash(color, 0.06 if token.hidden else 0.2), 5)
        painter.outline(place, color, 5, dashed=token.hidden)
        painter.words(place, label, colors.panel if is_chosen else colors.text, "tiny", True, CENTER)
    for band in bands:
        left, right = sorted(min(box.right(), max(box.left(), ruler.x(at))) for at in (band.start, band.end))
        if right - left > (width := width_of(band.label, "tiny") + 8) or band.is_area:
            corner = QRectF(max(box.left(), right - width), box.top(), width - 3, theme.px(13))
            painter.words(corner, band.label, colors.text, "tiny", align=RIGHT)


def paint_arrow(painter: Painter, token: Token, place: QRectF, x: float) -> None:
    tip = QPointF(x, place.center().y())
    back = -4 if x > place.center().x() else 4
    painter.setPen(QPen(tint(theme.colors.side(token.side), 0.7), 1.3))
    painter.drawLine(place.center(), tip)
    painter.drawLine(tip, tip + QPointF(back, -3))
    painter.drawLine(tip, tip + QPointF(back, 3))


def _shortened(name: str, letters: int) -> str:
    """A count or a number stays whole: "5 Goblin" becomes "5 Gob", and "Goblin 3" becomes "G 3"."""
    return " ".join(word if word.isdecimal() else word[:letters] for word in name.split()[:4])
