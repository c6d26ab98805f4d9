"""A chart on its panel, with its title, legend and export."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImageWriter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QFrame, QWidget

from ....core.analysis.charts.chart import Chart, Tone
from ....core.formats.spreadsheet.export import csv_text
from ...app.session import Session
from ...widgets.basics import Label, button, choice, column, passing_menu, row
from ...widgets.files import file_to_save, write_file
from ...widgets.painter import RIGHT, Painter, width_of
from ...widgets.theme import theme
from .marks import colour
from .plot import Plot

_SHARPNESS = 2
"""Pixels of an exported picture for each of the window's."""


class _Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[tuple[str, Tone]] = ()

    def show_entries(self, entries: Sequence[tuple[str, Tone]]) -> None:
        self._entries = entries
        self.setFixedHeight(theme.px(22) if entries else 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, x = theme.px(10), 0
        with Painter(self) as painter:
            for name, tone in self._entries:
                width = min(width_of(name, "small"), self.width() // len(self._entries) - 3 * side)
                painter.block(QRectF(x, (self.height() - side) / 2, side, side), colour(tone), 3)
                painter.words(QRectF(x + side + 5, 0, width, self.height()), name, theme.colors.text, "small")
                x += width + 3 * side


class ChartCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.plot = Plot()
        self.export = button("Export", self._offer_export, "quiet", "export", "Export this chart")
        self._session = session
        self._title, self._note = Label(role="heading", wrap=True), Label(role="small", wrap=True)
        self._legend = _Legend()
        heading = row(self._title, self.export)
        heading.setStretch(0, 1)
        heading.setAlignment(self.export, Qt.AlignmentFlag.AlignTop)
        layout = column(heading, self._note, self._legend, self.plot, gap=1)
        layout.setStretch(3, 1)
        layout.setContentsMargins(14, 10, 10, 8)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        theme.changed.connect(self._draw)

    def sizeHint(self) -> QSize:
        """Cards share the board by their stretch alone, so that a longer title moves nothing."""
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 160)

    def hasHeightForWidth(self) -> bool:
        return False

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        self._draw()

    def picture(self) -> QPixmap:
        """The card without its button."""
        self.plot.point_at_nothing()
        picture = QPixmap(self.size() * _SHARPNESS)
        picture.setDevicePixelRatio(_SHARPNESS)
        picture.fill(theme.colors.panel)
        with Painter(picture) as painter:
            for part in (self._title, self._note, self._legend, self.plot):
                QWidget.render(part, painter, part.pos(), QRegion(), QWidget.RenderFlag.DrawChildren)
            painter.words(
                self.export.geometry().adjusted(0, 0, -6, 0),
                "TenCount",
                theme.colors.muted,
                "small",
                True,
                RIGHT,
            )
        return picture

    def save_png(self) -> None:
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(self.picture().toImage())
        self._save("Save the chart as a picture", ".png", bytes(buffer.data().data()))

    def save_csv(self) -> None:
        if self.chart:
            self._save("Save the chart's figures", ".csv", csv_text([self.chart.header, *self.chart.table]))

    def copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self.picture().toImage())
        self._session.say("The chart is on the clipboard.")

    def _draw(self) -> None:
        if self.chart:
            self._title.setText(self.chart.title)
            self._note.setText(self.chart.note)
            self._note.setVisible(bool(self.chart.note))
            self._legend.show_entries(self.chart.legend)
            self.plot.show_chart(self.chart)

    def _offer_export(self) -> None:
        menu = passing_menu(self)
        choice(menu, "Save as a &picture (PNG)…", self.save_png)
        choice(menu, "Save the &figures (CSV)…", self.save_csv)
        choice(menu, "&Copy the picture", self.copy_picture)
        menu.popup(self.export.mapToGlobal(self.export.rect().bottomLeft()))

    def _save(self, asking: str, suffix: str, content: str | bytes) -> None:
        with self._session.attempting():
            if path := file_to_save(self, asking, self._title.text().partition(":")[0], suffix):
                write_file(path, content)
                self._session.say(f"Saved {path.name}.")
