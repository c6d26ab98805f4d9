"""Drawing for the widgets that paint themselves."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPen

from .theme import Size, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
Box = QRect | QRectF


def write(
    painter: QPainter,
    box: Box,
    text: str,
    color: QColor,
    size: Size = "body",
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, cut short with an ellipsis where it does not fit."""
    if not text:
        return
    painter.setFont(theme.font(size, bold))
    painter.setPen(color)
    painter.drawText(box, align, _fitted(text, int(box.width()), size, bold, theme.scale))


def block(painter: QPainter, box: Box, color: QColor, radius: float = 6) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(box, radius, radius)


def outline(painter: QPainter, box: Box, color: QColor, radius: float = 6, dashed: bool = False) -> None:
    painter.setPen(QPen(color, 1, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


class Painter(QPainter):
    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)

    def __enter__(self) -> Painter:
        return self

    words = write
    block = block
    outline = outline

    def fill(self, box: QRectF, color: QColor) -> None:
        """On whole pixels, which is sharper and many times as fast as smoothing its edges."""
        self.fillRect(box.toRect(), color)


def width_of(text: str, size: Size = "body", bold: bool = False) -> int:
    return _width(text, size, bold, theme.scale)


def feet(movement: int) -> str:
    return f"{movement}′"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


@lru_cache(maxsize=2048)
def _width(text: str, size: Size, bold: bool, scale: float) -> int:
    return theme.metrics(size, bold).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def _fitted(text: str, width: int, size: Size, bold: bool, scale: float) -> str:
    return theme.metrics(size, bold).elidedText(
        " ".join(text.splitlines()), Qt.TextElideMode.ElideRight, width + 1
    )
