import re
import tomllib
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QListWidget, QPlainTextEdit
from tencount.gui.app.about import show_about
from tencount.gui.app.licenses import LIBRARIES, licenses

PROJECT = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]


def test_it_shows_the_version_the_credits_and_each_license(window, qtbot):
    dialog = show_about(window)
    titles, text = dialog.findChild(QListWidget), dialog.findChild(QPlainTextEdit)
    assert f"TenCount {PROJECT['version']}" in [label.text() for label in dialog.findChildren(QLabel)]
    assert "Simplifying Encumbrance" in text.toPlainText()
    for words in (
        "The TenCount developers",
        "OPEN GAME LICENSE Version 1.0a",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "Phosphor Icons",
        "SIL OPEN FONT LICENSE",
    ):
        qtbot.keyClick(titles, Qt.Key.Key_Down)
        assert words in text.toPlainText()


def test_every_dependency_has_a_license_text():
    needed = {re.split("[<>=]", line)[0].lower() for line in PROJECT["dependencies"]}
    assert needed - {name.lower() for name in LIBRARIES} == {"pyside6-essentials", "font-source-sans-pro"}
    assert [title for title, text in licenses().items() if "copyright" not in text.lower()] == []


def test_the_titles_do_not_overlap(window):
    titles = show_about(window).findChild(QListWidget)
    first, second = (titles.visualItemRect(titles.item(nth)) for nth in range(2))
    assert first.bottom() < second.top()
