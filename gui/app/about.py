"""The About box: the version, the credits and every license."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QPlainTextEdit, QWidget

from ..terminal.arguments import version
from ..widgets.basics import GAP, Label, button, column, panel, row
from ..widgets.theme import ICONS, theme
from .licenses import licenses

_CREDITS = """\
The house rules come from four blog posts:

    “Should encumbrance reduce armor class?”
    “Simplifying Encumbrance”
    “Armor Class VS Weapon”
    “Dungeons & Delvers 2nd Edition: Will This Be The Last Armor Tweak?”

Where a post gives no figure, TenCount supplies one and marks it with †.

The monsters, spells, classes, equipment and treasure tables are Open Game Content, used under the \
Open Game License.

TenCount is free software under the MIT license. It is made with Python, Qt and the libraries in this list. \
The icons are Phosphor, and the type is Source Sans Pro."""


def show_about(parent: QWidget) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle("About TenCount")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    pages = _pages({"Credits": _CREDITS, **licenses()})
    close = button("Close", dialog.accept, "primary")
    dialog.setLayout(column(_heading(), pages, row(None, close), gap=12, margin=16))
    dialog.resize(min(theme.px(900), parent.width()), min(theme.px(640), parent.height()))
    dialog.open()
    return dialog


def _heading() -> QWidget:
    emblem = QLabel()
    emblem.setPixmap(QIcon(str(ICONS / "tencount.svg")).pixmap(theme.px(56)))
    words = column(
        Label(f"TenCount {version()}", "title"),
        Label("An encounter manager for B/X, with ten-segment rounds", "muted"),
        gap=0,
    )
    heading = QWidget()
    heading.setLayout(row(emblem, words, None, gap=12))
    return heading


def _pages(texts: dict[str, str]) -> QWidget:
    text = QPlainTextEdit(readOnly=True)
    text.setAccessibleName("Text of the credits or license")
    titles = QListWidget()
    titles.setAccessibleName("Credits and licenses")
    titles.setFixedWidth(theme.px(190))
    # Otherwise the rows are laid out before the style sheet has padded them, and overlap.
    titles.ensurePolished()
    titles.addItems(list(texts))

    def show(title: str) -> None:
        text.setPlainText(texts[title])

    titles.currentTextChanged.connect(show)
    titles.setCurrentRow(0)
    return panel(row(titles, text, margin=GAP))
