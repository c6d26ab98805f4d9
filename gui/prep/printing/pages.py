"""Laying sheets out on pages, and putting those on paper or in a PDF."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from ....core.errors import StorageFailure
from ....core.formats.printouts.html import STYLE, Printout
from ...widgets.files import write_file
from ...widgets.theme import theme

_DPI = 96
"""Sheets are laid out in these pixels, whatever the screen or the printer."""
_MARGIN = 52
_GAP = 16
_SHRINK = 0.96
_LETTER = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE", "BZ")


class Piece(NamedTuple):
    """The part of a block that is on one page."""

    document: QTextDocument
    start: float
    top: float
    scale: float = 1


def usual_paper(locale: QLocale | None = None) -> QPageSize:
    letter = QLocale.territoryToCode((locale or QLocale.system()).territory()) in _LETTER
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


class Pages:
    def __init__(self, printout: Printout, layout: QPageLayout) -> None:
        self.title, self.size = printout.title, QSizeF(layout.fullRectPixels(_DPI).size())
        self._width, self._height = self.size.width() - 2 * _MARGIN, self.size.height() - 2 * _MARGIN - _GAP
        self._pages: list[list[Piece]] = [[]]
        self._used = 0.0
        if printout.one_page:
            self._fit("".join(printout.blocks))
        for block in () if printout.one_page else printout.blocks:
            self._place(_document(block, self._width))

    def __len__(self) -> int:
        return len(self._pages)

    def paint(self, painter: QPainter, nth: int, width: float) -> None:
        """`width` is that of the whole page on the painter's device."""
        painter.save()
        painter.scale(width / self.size.width(), width / self.size.width())
        for piece in self._pages[nth]:
            self._paint_piece(painter, piece)
        foot = QRectF(_MARGIN, self.size.height() - _MARGIN - _GAP / 2, self._width, _GAP)
        painter.setFont(_font(10))
        painter.setPen(Qt.GlobalColor.darkGray)
        name = painter.fontMetrics().elidedText(
            self.title, Qt.TextElideMode.ElideRight, int(self._width) - 140
        )
        painter.drawText(foot, Qt.AlignmentFlag.AlignLeft, name)
        painter.drawText(
            foot,
            Qt.AlignmentFlag.AlignRight,
            "TenCount" + (f" · {nth + 1} of {len(self)}" if len(self) > 1 else ""),
        )
        painter.restore()

    def _fit(self, html: str) -> None:
        document, scale = _document(html, self._width), 1.0
        while document.size().height() * scale > self._height:
            scale *= _SHRINK
            document.setTextWidth(self._width / scale)
        self._pages[0].append(Piece(document, 0, 0, scale))

    def _place(self, document: QTextDocument) -> None:
        height = document.size().height()
        # A page with only a title on it is worse than a block in two parts.
        if height > self._height or (self._used + height > self._height and self._used < self._height / 4):
            self._spread(document)
            return
        if self._used + height > self._height:
            self._pages.append([])
            self._used = 0
        self._pages[-1].append(Piece(document, 0, self._used))
        self._used += height + _GAP

    def _spread(self, document: QTextDocument) -> None:
        """A long block starts under what is on the page already, and Qt breaks it between lines."""
        if self._used > self._height / 2:
            self._pages.append([])
            self._used = 0
        first = document.rootFrame().childFrames()[:1] or [document.rootFrame()]
        shape = first[0].frameFormat()
        shape.setTopMargin(self._used)
        first[0].setFrameFormat(shape)
        document.setPageSize(QSizeF(self._width, self._height))
        self._pages[-1].append(Piece(document, 0, 0))
        self._pages += [[Piece(document, nth * self._height, 0)] for nth in range(1, document.pageCount())]
        end = document.documentLayout().blockBoundingRect(document.lastBlock()).bottom()
        self._used = end - (document.pageCount() - 1) * self._height + _GAP

    def _paint_piece(self, painter: QPainter, piece: Piece) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(Qt.GlobalColor.white)
        context.clip = QRectF(-1, piece.start, self._width / piece.scale + 2, self._height / piece.scale)
        painter.save()
        painter.translate(_MARGIN, _MARGIN + piece.top - piece.start)
        painter.scale(piece.scale, piece.scale)
        painter.setClipRect(context.clip)
        piece.document.documentLayout().draw(painter, context)
        painter.restore()


def page_layout(paper: QPageSize | None = None) -> QPageLayout:
    return QPageLayout(paper or usual_paper(), QPageLayout.Orientation.Portrait, QMarginsF())


def print_on(device: QPagedPaintDevice, printout: Printout, wanted: range | None = None) -> None:
    """`wanted` counts pages from 1."""
    pages, painter = Pages(printout, device.pageLayout()), QPainter()
    if not painter.begin(device):
        raise StorageFailure("The printer did not take the job.")
    try:
        for count, nth in enumerate(n for n in range(len(pages)) if not wanted or n + 1 in wanted):
            if count:
                device.newPage()
            pages.paint(painter, nth, device.width())
    finally:
        painter.end()


def write_pdf(content: Printout | str, path: Path | str, paper: QPageSize | None = None) -> None:
    """A sheet, or any HTML. It needs a QApplication, and no window."""
    printout = Printout(Path(path).stem, (content,)) if isinstance(content, str) else content
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(page_layout(paper))
    writer.setTitle(printout.title)
    writer.setCreator("TenCount")
    print_on(writer, printout)
    write_file(Path(path), bytes(buffer.data().data()))


def _font(pixels: int) -> QFont:
    font = QFont(theme.font().family())
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _document(html: str, width: float) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(_font(13))
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setDefaultStyleSheet(STYLE)
    document.setHtml(f"<body>{html}</body>")
    document.setTextWidth(width)
    return document
