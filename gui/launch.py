"""Starting the window."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from ..core.campaign import home
from .session import Session
from .theme import theme
from .window import Window


def launch(file: Path | None, screenshot: Path | None) -> int:
    app = QApplication(["tencount"])
    theme.apply()
    window = Window(Session(home.open_last()))
    window.show()
    return app.exec()
