"""Icons, by their names in the Phosphor set that QtAwesome ships.

Importing QtAwesome would load its dozen fonts before the first paint, so only this one is read.
"""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from .theme import theme


def icon(name: str, color: str = "text") -> QIcon:
    """`color` names one of the theme's, and follows it from light to dark."""
    return _icon(name, color)


def paint_icon(painter: QPainter, box: QRect | QRectF, name: str, color: QColor) -> None:
    family, glyphs = _phosphor()
    font = QFont(family)
    font.setPixelSize(max(1, int(min(box.width(), box.height()))))
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, chr(int(glyphs[name], 16)))


@cache
def _icon(name: str, color: str) -> QIcon:
    return QIcon(_Glyph(name, color))


@cache
def _phosphor() -> tuple[str, dict[str, str]]:
    spec = find_spec("qtawesome")
    assert spec and spec.submodule_search_locations
    fonts = Path(spec.submodule_search_locations[0]) / "fonts"
    QFontDatabase.addApplicationFont(str(next(fonts.glob("phosphor-*.ttf"))))
    return "Phosphor", msgspec.json.decode(
        next(fonts.glob("phosphor-charmap*")).read_bytes(), type=dict[str, str]
    )


class _Glyph(QIconEngine):
    def __init__(self, name: str, color: str) -> None:
        super().__init__()
        self._name, self._color = name, color

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.save()
        color = "faint" if mode == QIcon.Mode.Disabled else self._color
        paint_icon(painter, rect, self._name, getattr(theme.colors, color))
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap
