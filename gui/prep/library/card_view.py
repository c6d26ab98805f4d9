"""A card on screen: a row of main figures over lines of detail."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from ....core.describe.handbook import OURS
from ....core.fight.phrases import sentence
from ...widgets.basics import Label, column, panel, row
from .cards import Card


class CardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self._body = QWidget()
        self._layout = column(self._body, None)
        self.setLayout(self._layout)

    def show_card(self, card: Card) -> None:
        if card != self.card:
            self.card, old, self._body = card, self._body, _body(card)
            self._layout.replaceWidget(old, self._body)
            self._body.show()
            old.hide()
            old.deleteLater()


def _body(card: Card) -> QWidget:
    lines = QFormLayout(horizontalSpacing=16, verticalSpacing=10)
    for name, text in card.lines.items():
        if text:
            detail = Label(sentence(text), wrap=True)
            detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            heading = Label(name, "muted")
            heading.setAlignment(Qt.AlignmentFlag.AlignTop)
            lines.addRow(heading, detail)
    marked = any(OURS in text for text in (*card.tiles.values(), *card.lines.values()))
    footnote = Label(f"{OURS} TenCount's own figure, where the rules give none." if marked else "", "small")
    tiles = row(*(_tile(name, figure) for name, figure in card.tiles.items()), None, gap=6)
    body = QWidget()
    body.setLayout(column(tiles, lines, footnote, gap=16))
    return body


def _tile(name: str, figure: str) -> QWidget:
    labels = Label(figure, "title"), Label(name, "small")
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        label.setIndent(0)
    tile = panel(column(*labels, gap=0, margin=10), "card")
    tile.setMinimumWidth(76)
    tile.setAccessibleName(f"{name}: {figure}")
    return tile
