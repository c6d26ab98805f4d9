"""A room's key, to read. The DM's text is only ever text: it has no HTML, pictures or links of its own."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import (
    QFont,
    QPainter,
    QPaintEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtWidgets import QTextBrowser

from ...core.describe.keys import Link, as_markdown, links_in
from .theme import theme

_FEATURES = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML
_HINTS = {"dice": "Roll it", "chance": "Roll it", "save": "Ask it of whoever is chosen", "room": "Go there"}


class KeyView(QTextBrowser):
    followed = Signal(Link)

    def __init__(self, empty: str) -> None:
        super().__init__(openLinks=False)
        self.setPlaceholderText(empty)
        self.links: list[Link] = []
        self._document: QTextDocument | None = None
        self._shown: tuple[str, tuple[Link, ...]] = "", ()
        self.setProperty("role", "plain")
        self.setAccessibleName("Key")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.anchorClicked.connect(self._follow)
        theme.changed.connect(self._render)

    def show_key(self, key: str, leads: Callable[[Link], bool]) -> None:
        """`leads` says whether a link has anywhere to go."""
        shown = key, tuple(link for link in links_in(key) if not leads(link))
        if shown != self._shown:
            self._shown = shown
            self._render()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        """Read-aloud text stands on a card, with a bar beside it."""
        layout, top = self.document().documentLayout(), self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            for block in filter(_is_read_aloud, _blocks(self.document())):
                box = layout.blockBoundingRect(block).toRect()
                pad = theme.px(5)
                y, height = box.top() - top - pad, box.height() + 2 * pad
                painter.fillRect(0, y, self.viewport().width(), height, theme.colors.raised)
                painter.fillRect(0, y, 3, height, theme.colors.accent)
        super().paintEvent(event)

    def _render(self) -> None:
        # Pictures are taken out before the document is laid out, which is when Qt would read their files.
        document = QTextDocument(self)
        document.setDefaultFont(theme.font())
        document.setUndoRedoEnabled(False)
        document.setIndentWidth(theme.px(20))
        document.setMarkdown(as_markdown(self._shown[0]), _FEATURES)
        self.links = []
        for block in _blocks(document):
            _disarm(block)
            _space(block)
            self._add_links(block)
        self.setDocument(document)
        if self._document:
            self._document.deleteLater()
        self._document = document

    def _add_links(self, block: QTextBlock) -> None:
        text, dead = block.text(), {(link.kind, link.value) for link in self._shown[1]}
        for link in (link for link in links_in(text) if (link.kind, link.value) not in dead):
            look = QTextCharFormat()
            look.setAnchor(True)
            look.setAnchorHref(f"#{len(self.links)}")
            look.setToolTip(_HINTS[link.kind])
            look.setForeground(theme.colors.party if link.kind == "room" else theme.colors.accent_text)
            look.setFontUnderline(True)
            start, end = (block.position() + _units(text[:at]) for at in (link.start, link.end))
            _cursor(block, start, end).mergeCharFormat(look)
            self.links.append(link)

    def _follow(self, url: QUrl) -> None:
        self.followed.emit(self.links[int(url.fragment())])


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _is_read_aloud(block: QTextBlock) -> bool:
    return block.blockFormat().intProperty(QTextFormat.Property.BlockQuoteLevel) > 0


def _disarm(block: QTextBlock) -> None:
    for run in reversed(block.textFormats()):
        look, start = QTextCharFormat(run.format), block.position() + run.start
        cursor = _cursor(block, start, start + run.length)
        if look.isImageFormat():
            cursor.insertText(look.stringProperty(QTextFormat.Property.ImageAltText), QTextCharFormat())
        elif look.isAnchor():
            cursor.setCharFormat(QTextCharFormat())


def _space(block: QTextBlock) -> None:
    cursor, spacing = QTextCursor(block), block.blockFormat()
    if cursor.currentTable():
        return
    aloud = _is_read_aloud(block)
    gap = theme.px(10 if aloud else 2 if block.textList() else 5)
    spacing.setTopMargin(gap)
    spacing.setBottomMargin(gap)
    spacing.setNonBreakableLines(False)
    if aloud:
        spacing.setLeftMargin(theme.px(10))
        spacing.setRightMargin(theme.px(4))
    cursor.setBlockFormat(spacing)
    if aloud or spacing.headingLevel():
        look = QTextCharFormat()
        look.setFontItalic(True) if aloud else look.setFontWeight(QFont.Weight.Bold)
        look.setProperty(QTextFormat.Property.FontSizeAdjustment, int(0 < spacing.headingLevel() < 3))
        _cursor(block, block.position(), block.position() + block.length() - 1).mergeCharFormat(look)


def _cursor(block: QTextBlock, start: int, end: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(start)
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le")) // 2
