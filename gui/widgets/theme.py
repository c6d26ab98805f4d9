"""One small palette and type scale, light and dark. Nothing else names a colour or a font size."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from ...core import data

Mode = Literal["system", "light", "dark"]
Size = Literal["tiny", "small", "body", "heading", "title", "huge"]
SCALES = (0.9, 1.0, 1.1, 1.25, 1.4)
ICONS = Path(str(files("tencount.resources") / "icons"))
_PIXELS: dict[Size, int] = {"tiny": 11, "small": 12, "body": 14, "heading": 17, "title": 21, "huge": 28}


class Colors(NamedTuple):
    window: QColor
    panel: QColor
    raised: QColor
    control: QColor
    hover: QColor
    field: QColor
    chosen: QColor
    line: QColor
    text: QColor
    muted: QColor
    faint: QColor
    """For what is disabled; too weak for text that must be read."""
    accent: QColor
    """A fill, under `on_accent`. For text, use `accent_text`."""
    accent_hover: QColor
    on_accent: QColor
    accent_text: QColor
    party: QColor
    foes: QColor
    spell: QColor
    good: QColor
    bad: QColor

    def side(self, side: int) -> QColor:
        return (self.party, self.foes)[side]


def _colors(**names: str) -> Colors:
    return Colors(**{name: QColor(value) for name, value in names.items()})


DARK = _colors(
    window="#14161b", panel="#1d2027", raised="#272b34", control="#313642", hover="#3d4352", field="#181a20",
    chosen="#2d4c6c", line="#353a47", text="#edece7", muted="#a0a7b6", faint="#6b7282",
    accent="#f2b84b", accent_hover="#f7c96f", on_accent="#221a08", accent_text="#f2b84b",
    party="#62aef0", foes="#f08273", spell="#b79af7", good="#6fca96", bad="#f58d80",
)  # fmt: skip
LIGHT = _colors(
    window="#eae7df", panel="#fcfbf8", raised="#f1eee7", control="#e2ded3", hover="#d4cfc1", field="#ffffff",
    chosen="#c9dff4", line="#d9d5c9", text="#21232a", muted="#5a5f6b", faint="#94979f",
    accent="#f2b33d", accent_hover="#f6c463", on_accent="#221a08", accent_text="#8a5700",
    party="#1b68b0", foes="#b73a2b", spell="#6a43c2", good="#1f7442", bad="#b0301f",
)  # fmt: skip


class Theme(QObject):
    """Painted widgets read `colors` as they paint. One that keeps colours elsewhere follows `changed`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.mode: Mode = "system"
        self.scale = 1.0
        self.colors = DARK
        self._applied: tuple[Colors, float] | None = None

    def choose(self, mode: Mode | None = None, scale: float | None = None) -> None:
        """Enough to build widgets by. Qt builds them faster before `apply` has set a style sheet."""
        self.mode, self.scale = mode or self.mode, scale or self.scale
        system_is_light = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
        self.colors = LIGHT if self.mode == "light" or (self.mode == "system" and system_is_light) else DARK
        QApplication.setFont(self.font())

    def apply(self, mode: Mode | None = None, scale: float | None = None) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        if self._applied is None:
            app.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.choose(mode, scale)
        if self._applied != (self.colors, self.scale):
            self._applied = self.colors, self.scale
            app.setPalette(_palette(self.colors))
            app.setStyleSheet(self._style_sheet())
            self.changed.emit()

    def px(self, pixels: float) -> int:
        """A length that grows with the text size."""
        return round(pixels * self.scale)

    def font(self, size: Size = "body", bold: bool = False) -> QFont:
        return _font(self.px(_PIXELS[size]), bold)

    def metrics(self, size: Size = "body", bold: bool = False) -> QFontMetrics:
        return _metrics(self.px(_PIXELS[size]), bold)

    def _follow_system(self) -> None:
        self.apply()

    def _style_sheet(self) -> str:
        colors = {name: color.name() for name, color in self.colors._asdict().items()}
        sizes = {name: f"{self.px(pixels)}px" for name, pixels in _PIXELS.items()}
        return Template(data.resource("style.qss").decode()).safe_substitute(
            colors | sizes, icons=ICONS.as_posix(), family=_family()
        )


def tint(color: QColor, opacity: float) -> QColor:
    tinted = QColor(color)
    tinted.setAlphaF(opacity)
    return tinted


def wash(color: QColor, opacity: float) -> QColor:
    """A tint as it looks on a panel. Being opaque, it fills a large area many times as fast."""
    channels = (QColor.redF, QColor.greenF, QColor.blueF)
    red, green, blue = (of(color) * opacity + of(theme.colors.panel) * (1 - opacity) for of in channels)
    return QColor.fromRgbF(red, green, blue)


@cache
def _family() -> str:
    folder = files("font_source_sans_pro") / "files"
    for weight in ("Regular", "Semibold", "Bold", "It"):
        QFontDatabase.addApplicationFont(str(folder / f"SourceSansPro-{weight}.ttf"))
    return "Source Sans Pro"


@cache
def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(_family())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@cache
def _metrics(pixels: int, bold: bool) -> QFontMetrics:
    return QFontMetrics(_font(pixels, bold))


def _palette(colors: Colors) -> QPalette:
    palette, role = QPalette(colors.control, colors.window), QPalette.ColorRole
    inks = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for painter in inks:
        palette.setColor(painter, colors.text)
        palette.setColor(QPalette.ColorGroup.Disabled, painter, colors.faint)
    for fill, color in (
        (role.Base, colors.field),
        (role.AlternateBase, colors.raised),
        (role.Highlight, colors.chosen),
        (role.ToolTipBase, colors.panel),
        (role.PlaceholderText, colors.muted),
        (role.Link, colors.party),
        (role.Accent, colors.accent),
    ):
        palette.setColor(fill, color)
    return palette


theme = Theme()
