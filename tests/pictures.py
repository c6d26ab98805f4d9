"""Makes the pictures in docs/images from the scenes in tests/scenes: all of them, or those named.

Run it on a display, or with xvfb-run:  uv run python tests/pictures.py [--light] [--into FOLDER] [NAME ...]
"""

import argparse
import os
import runpy
import tempfile
from pathlib import Path

from dm import shown_window
from PySide6.QtGui import QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from tencount.core.campaign import home
from tencount.gui.widgets.theme import theme

TESTS = Path(__file__).parent


def scenes():
    files = sorted(TESTS.glob("scenes/*.py"))
    return {name: scene for file in files for name, scene in runpy.run_path(file)["SCENES"].items()}


def picture_of(scene):
    """A scene arranges the window. It may return another window to take, or a picture already taken."""
    window = shown_window(home.sample())
    shown = scene(window)
    QTest.qWait(1500)
    if not isinstance(shown, QPixmap):
        shown = (shown.window() if isinstance(shown, QWidget) else window).grab()
    for each in QApplication.topLevelWidgets():
        each.close()
    return shown


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--light", action="store_true")
    parser.add_argument("--into", type=Path, default=TESTS.parent / "docs/images")
    arguments = parser.parse_args()
    theme.apply("light" if arguments.light else "dark")
    arguments.into.mkdir(exist_ok=True)
    for name, scene in scenes().items():
        if name in (arguments.names or [name]):
            picture_of(scene).save(str(arguments.into / f"{name}.png"), quality=0)


if __name__ == "__main__":
    app = QApplication(["pictures", "-style", "Fusion"])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TENCOUNT_HOME"] = folder
        main()
