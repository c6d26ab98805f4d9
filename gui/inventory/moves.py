"""Every drag, as an entry of a menu."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QSpinBox, QWidget, QWidgetAction

from ...core.model import Item
from ...core.play.fight.records import GROUND, Transfer
from ...core.rules.stowing import other_places
from ..widgets.basics import Label, choice, literal, row
from .carrier import Carrier
from .rows import places_of


def counter(menu: QMenu, item: Item) -> Callable[[], int | None]:
    """Put "How many" at the head of a menu, and return what reads it. None is the whole stack."""
    if item.count <= 1:
        return lambda: None
    spin = QSpinBox(minimum=1, maximum=item.count, value=item.count)
    spin.setAccessibleName("How many")
    box = QWidget()
    box.setLayout(row(4, Label("How many"), spin, margin=4))
    box.setFocusProxy(spin)
    action = QWidgetAction(menu)
    action.setDefaultWidget(box)
    menu.addAction(action)
    menu.aboutToShow.connect(spin.selectAll)
    menu.aboutToShow.connect(spin.setFocus)
    # The menu would otherwise keep Up and Down from ever leaving the field.
    spin.installEventFilter(_Arrows(menu))
    return lambda: spin.value() if spin.value() < item.count else None


def add_moves(menu: QMenu, carrier: Carrier, source: int, item: Item) -> None:
    how_many = counter(menu, item)
    destinations = _destinations(carrier, source, item)
    _add_destinations(menu, carrier, destinations, how_many, free=False)
    if any(carrier.price(transfer) for _, transfer in destinations):
        _add_destinations(
            menu.addMenu("&At once, taking no time"), carrier, destinations, how_many, free=True
        )


def _destinations(carrier: Carrier, source: int, item: Item) -> list[tuple[str, Transfer]]:
    inventory = carrier.creature.inventory
    names = places_of(inventory, carrier.rules)
    places = other_places(inventory, item, carrier.rules) if source == carrier.id else names
    destinations = [(names[place], Transfer(source, item.id, carrier.id, place)) for place in places]
    if source != GROUND and carrier.ground is not None:
        destinations.append(("Ground", Transfer(source, item.id, GROUND)))
    return destinations + [(name, Transfer(source, item.id, id_)) for id_, name in carrier.others().items()]


def _add_destinations(
    menu: QMenu,
    carrier: Carrier,
    destinations: list[tuple[str, Transfer]],
    how_many: Callable[[], int | None],
    free: bool,
) -> None:
    def move(transfer: Transfer) -> None:
        carrier.transfer(replace(transfer, count=how_many()), free)

    others = QMenu("Give &to", menu)
    for name, transfer in destinations:
        price = "" if free else carrier.price(transfer)
        into = menu if transfer.destination in (carrier.id, GROUND) else others
        choice(
            into,
            ("&" if into is menu else "") + literal(name) + (price and f"\t{price}"),
            partial(move, transfer),
        )
    if not others.isEmpty():
        menu.addMenu(others)


class _Arrows(QObject):
    def __init__(self, menu: QMenu) -> None:
        super().__init__(menu)
        self._menu = menu

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._menu.setFocus()
            _counter, first, *others = self._menu.actions()
            self._menu.setActiveAction(first)
            if not others and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._menu.keyPressEvent(event)
            return True
        if event.text().isalpha():
            self._menu.setFocus()
            self._menu.keyPressEvent(event)
        return event.text().isalpha()
