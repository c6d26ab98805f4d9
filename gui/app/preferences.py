"""How the DM likes the window, kept between starts."""

from PySide6.QtCore import QByteArray, QSettings

from ...core.storage import data_folder
from ..widgets.theme import SCALES, Mode, theme

_MODES: dict[str, Mode] = {"light": "light", "dark": "dark"}


class Preferences:
    def __init__(self, keep: bool = True) -> None:
        """Without `keep`, they are read and never written."""
        self._settings = QSettings(str(data_folder.folder() / "settings.ini"), QSettings.Format.IniFormat)
        self._keep = keep

    def text(self, name: str) -> str:
        return str(self._settings.value(name, ""))

    def layout(self, name: str) -> QByteArray:
        value = self._settings.value(name)
        return value if isinstance(value, QByteArray) else QByteArray()

    def remember(self, name: str, value: str | QByteArray) -> None:
        if self._keep:
            self._settings.setValue(name, value)
            self._settings.sync()

    def choose_theme(self) -> None:
        mode = _MODES.get(self.text("theme"), "system")
        theme.choose(mode, next((scale for scale in SCALES if str(scale) == self.text("scale")), 1.0))

    def set_mode(self, mode: Mode) -> None:
        theme.apply(mode)
        self.remember("theme", mode)

    def step_text_size(self, by: int) -> None:
        """0 goes back to the usual size."""
        nth = min(len(SCALES) - 1, max(0, SCALES.index(theme.scale) + by))
        theme.apply(scale=SCALES[nth] if by else 1.0)
        self.remember("scale", str(theme.scale))
