"""Labels, buttons, panels and layouts in the program's style. Users' text stays text in all of them."""

import html
from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from .icons import icon
from .keys import is_mac
from .theme import theme

LabelRole = Literal[
    "", "caption", "accent", "muted", "small", "strong", "warning", "notice", "heading", "title"
]
ButtonRole = Literal["", "primary", "quiet", "tab", "chip", "choice", "face"]
Part = QWidget | QLayout | int | None
"""In a row or a column: a number is a gap, and None takes up the slack."""
GAP = 8


def tip(text: str) -> str:
    """For a tooltip, which Qt would otherwise read as markup."""
    wrap = "pre" if max(map(len, text.splitlines()), default=0) < 90 else "pre-wrap"
    return f'<p style="white-space: {wrap}">{html.escape(text)}</p>' if text else ""


def literal(text: str, longest: int = 60) -> str:
    """For a button or a menu, where & would mark a shortcut and a long name would break the layout."""
    text = " ".join(text.split())
    return (text if len(text) <= longest else text[: longest - 1] + "…").replace("&", "&&")


class Label(QLabel):
    """One line, cut short with an ellipsis where it does not fit; or wrapped."""

    def __init__(self, text: str = "", role: LabelRole = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), theme.px(40)), hint.height())

    def paintEvent(self, event: QPaintEvent, /) -> None:
        box = self.contentsRect()
        if self.wordWrap() or self.sizeHint().width() <= self.width():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, self.alignment(), text)


def caption(text: str) -> Label:
    return Label(text.upper(), "caption")


def button(
    text: str, clicked: Callable[[], object], role: ButtonRole = "", glyph: str = "", name: str = ""
) -> QPushButton:
    """`name` is the tooltip and the accessible name of a button that shows only its glyph."""
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: clicked())
    if glyph:
        made.setIcon(icon(glyph, {"primary": "on_accent", "quiet": "muted"}.get(role, "text")))
    if name:
        made.setAccessibleName(name)
        made.setToolTip(tip(name))
    return made


def row(*parts: Part, gap: int = GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def panel(layout: QLayout, role: Literal["panel", "card"] = "panel") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def flat_list(name: str, columns: int = 2) -> QTreeWidget:
    """Without headings or branches."""
    made = QTreeWidget(columnCount=columns)
    made.setAccessibleName(name)
    made.setHeaderHidden(True)
    made.setRootIsDecorated(False)
    made.setUniformRowHeights(True)
    return made


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidget(widget)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def passing_menu(parent: QWidget) -> QMenu:
    """A menu built for one showing."""
    menu = QMenu(parent)
    menu.setToolTipsVisible(True)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def drop_down(menu: QMenu, under: QWidget) -> None:
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def choice(menu: QMenu, text: str, chosen: Callable[[], object], checked: bool | None = None) -> QAction:
    """`text` is taken as it is: pass users' names through `literal`."""
    # A Mac underlines no letter, so the key is shown where a shortcut would be.
    if is_mac() and "\t" not in text and (key := QKeySequence.mnemonic(text).toString()[-1:]).isalpha():
        text += f"\t{key}"
    action = menu.addAction(text)
    action.triggered.connect(lambda: chosen())
    if checked is not None:
        action.setCheckable(True)
        action.setChecked(checked)
    return action


def _filled[Box: QBoxLayout](layout: Box, parts: tuple[Part, ...], gap: int, margin: int) -> Box:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
