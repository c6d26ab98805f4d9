"""The manual, read offline from the same Markdown pages that the project publishes."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from ..widgets.basics import column, panel, row
from ..widgets.keys import native
from ..widgets.theme import theme

PAGES = {
    "running-a-fight.md": "Running a fight",
    "distance.md": "Distance and ranks",
    "expedition.md": "Between fights",
    "rooms.md": "Rooms and the haul",
    "preparing.md": "Preparing",
    "party-and-library.md": "Party and library",
    "powers.md": "Monsters' powers",
    "magic.md": "Spells and magic items",
    "importing.md": "Importing",
    "house-rules.md": "House rules",
    "odds.md": "Odds",
    "campaigns.md": "Campaigns and backups",
    "commands.md": "Commands",
    "encounter-files.md": "Encounter files",
    "install.md": "Installing",
}
_FOLDER = Path(str(files("tencount.docs") / "install.md")).parent


class Manual(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle("TenCount manual")
        self.contents, self.page = QListWidget(), _Page()
        self.contents.setAccessibleName("Contents")
        # Or the rows keep the height that they had before the style sheet padded them.
        self.contents.ensurePolished()
        self.contents.addItems(list(PAGES.values()))
        self.contents.setFixedWidth(theme.px(180))
        self.contents.currentRowChanged.connect(self._turn_to)
        self.page.anchorClicked.connect(self._follow)
        self.setLayout(row(self.contents, panel(column(self.page, margin=14)), margin=8))
        self.resize(window.width() * 4 // 5, window.height() - 40)
        self.contents.setCurrentRow(0)

    def _turn_to(self, nth: int) -> None:
        self.page.show_page(list(PAGES)[nth])

    def _follow(self, link: QUrl) -> None:
        """Only to other pages: the program never uses the network."""
        if link.path() in PAGES:
            self.contents.setCurrentRow(list(PAGES).index(link.path()))
        elif link.isRelative() and link.path().endswith(".md") and (_FOLDER / link.path()).is_file():
            self.page.show_page(link.path())


class _Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setProperty("role", "plain")
        self.setAccessibleName("Page")

    def show_page(self, name: str) -> None:
        self.setMarkdown(native((_FOLDER / name).read_text(encoding="utf-8")))
        block = self.document().begin()
        while block.isValid():
            _space(block)
            block = block.next()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule(frame)

    def loadResource(self, type: int, name: QUrl | str) -> object:
        if type != QTextDocument.ResourceType.ImageResource.value:
            return None
        ratio = self.devicePixelRatioF()
        picture = QImage(str(_FOLDER / QUrl(name).path()))
        width = min(picture.width(), self.window().width() - theme.px(270))
        picture = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture


def _space(block: QTextBlock) -> None:
    cursor, spacing = QTextCursor(block), block.blockFormat()
    if not cursor.currentTable() and not spacing.hasProperty(QTextFormat.Property.BlockCodeFence):
        spacing.setTopMargin(theme.px(20 if spacing.headingLevel() else 4 if block.textList() else 9))
        spacing.setBottomMargin(theme.px(4 if block.textList() else 9))
        cursor.setBlockFormat(spacing)


def _rule(table: QTextTable) -> None:
    """A line under each row, and no others."""
    look = table.format()
    look.setBorder(0)
    look.setBorderCollapse(True)
    look.setCellPadding(theme.px(5))
    table.setFormat(look)
    for nth in range(table.rows() * table.columns()):
        cell = table.cellAt(*divmod(nth, table.columns()))
        ruled = cell.format().toTableCellFormat()
        ruled.setBottomBorder(1)
        ruled.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        ruled.setBottomBorderBrush(theme.colors.line)
        cell.setFormat(ruled)
