"""Buttons that show their key, and the two lines of them under "Now"."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ...core.play.fight.state import Plan
from ..widgets.basics import choice, literal, passing_menu, tip
from ..widgets.painter import Painter, width_of
from ..widgets.theme import theme

MORE_KEY = "."
_GAP = 5
_MOST = 12


class Offer(NamedTuple):
    label: str
    key: str
    run: Callable[[], object]
    hint: str = ""
    plan: Plan | None = None
    """To preview on the timeline."""
    fits: bool = True
    current: bool = False


class Chip(QAbstractButton):
    pointed = Signal(object)
    """Its plan while the pointer or the keyboard is on it, then None."""

    def __init__(self, parent: QWidget | None = None, height: int = 24) -> None:
        super().__init__(parent)
        self.offer = Offer("", "", lambda: None)
        self._height = height
        self.clicked.connect(lambda: self.offer.run())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_offer(self, offer: Offer) -> None:
        before, self.offer = self.offer, offer
        if (before.label, before.key, before.fits, before.current) != (
            offer.label,
            offer.key,
            offer.fits,
            offer.current,
        ):
            self.setAccessibleName(offer.label)
            self.updateGeometry()
            self.update()
        if before.hint != offer.hint:
            self.setToolTip(tip(offer.hint))

    def sizeHint(self) -> QSize:
        return QSize(chip_width(self.offer), theme.px(self._height))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.offer.plan if self.offer.fits else None)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)
        self.update()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        colors, offer, box = theme.colors, self.offer, self.rect()
        with Painter(self) as painter:
            if offer.fits:
                painter.block(
                    box,
                    colors.chosen if offer.current else colors.hover if self.underMouse() else colors.control,
                    7,
                )
            if self.hasFocus() or not offer.fits:
                painter.outline(box, colors.accent_text if self.hasFocus() else colors.line, 7)
            painter.words(
                box.adjusted(8, 0, 0, 0),
                offer.key,
                colors.accent_text if offer.fits else colors.muted,
                "small",
                True,
            )
            painter.words(
                box.adjusted(8 + _key_width(offer), 0, -6, 0),
                offer.label,
                colors.text if offer.fits else colors.muted,
            )


def chip_width(offer: Offer) -> int:
    return min(width_of(offer.label), theme.px(220)) + _key_width(offer) + 17


def _key_width(offer: Offer) -> int:
    return theme.px(14) if offer.key else 0


class Chips(QWidget):
    """What does not fit on two lines goes in a menu, starting with what there is no time for."""

    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.offers: Sequence[Offer] = ()
        # All made now, since one made later would come last in the order of Tab.
        self.chips = [Chip(self) for _ in range(_MOST)]
        for chip in self.chips:
            chip.pointed.connect(self.pointed)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), 2 * theme.px(24) + _GAP)

    def show_offers(self, offers: Sequence[Offer]) -> None:
        self.offers = offers
        shown, more = list(offers), list[Offer]()
        while shown and len(self._places([*shown, *more])) < len(shown) + len(more):
            shown.remove(next((o for o in reversed(shown) if not o.fits), shown[max(0, len(shown) - 2)]))
            more = [Offer("More…", MORE_KEY, self.open_menu)]
        shown += more
        for chip, offer, place in zip(self.chips, shown, self._places(shown), strict=False):
            chip.show_offer(offer)
            chip.setGeometry(place)
        for nth, chip in enumerate(self.chips):
            chip.setVisible(nth < len(shown))

    def open_menu(self) -> None:
        menu = passing_menu(self)
        for offer in self.offers:
            choice(menu, f"{literal(offer.label)}\t{offer.key}", offer.run).setToolTip(tip(offer.hint))
        menu.popup(self.mapToGlobal(self.rect().topLeft()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_offers(self.offers)

    def _places(self, offers: Sequence[Offer]) -> list[QRect]:
        places: list[QRect] = []
        x, line, height = 0, 0, theme.px(24)
        for width in map(chip_width, offers):
            if x and x + width > self.width():
                x, line = 0, line + 1
            if line < 2:
                places.append(QRect(x, line * (height + _GAP), width, height))
            x += width + _GAP
        return places[:_MOST]
