"""The inventory panel: someone's figures, what they carry, and the catalogue."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...core.describe import numbers as wording
from ...core.describe.fights import kind_of
from ...core.errors import Refusal
from ...core.formats.typed.lists import Refused
from ...core.library.lots import Lot
from ...core.model import Inventory, Item, Place
from ...core.play.fight.gear import moved
from ...core.play.fight.records import GROUND, Transfer
from ...core.rules.armor.outfit import with_inventory
from ...core.rules.profile import Profile, profile_of
from ...core.rules.stowing import usual_place
from ..widgets.basics import Label, choice, column, literal, passing_menu, row
from ..widgets.keys import native
from ..widgets.painter import CENTER, RIGHT
from .by_hand import ByHand
from .carrier import Carrier
from .catalogue import Catalogue
from .dragging import DraggedItem
from .gauges import Gauges
from .moves import add_moves, counter
from .rows import InventoryRow, lines_of, places_of
from .slots import Slots
lazy from ..editors.item import edit_item


class InventoryPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.carrier: Carrier | None = None
        self.own_items: Callable[[], Iterable[Item]] = tuple
        self.name, self._kind = Label(role="heading"), Label(role="muted")
        self.gauges, self.slots = Gauges(), Slots()
        self.remarks = Label(role="muted", wrap=True)
        self.catalogue = Catalogue(lambda: self.own_items(), self._acquire)
        self.by_hand = ByHand()
        self._empty = Label("Whoever you choose shows here, with all that they carry.", "muted", wrap=True)
        self._empty.setAlignment(CENTER)
        self._body = QWidget()
        self.gauges.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        # The name has first call on the line.
        self._kind.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._kind.setAlignment(RIGHT)
        heading = row(self.name, self._kind)
        heading.setStretch(1, 1)
        self._body.setLayout(
            column(heading, self.gauges, self.by_hand, self.remarks, self.slots, self.catalogue, gap=4)
        )
        self.setProperty("role", "panel")
        self.setLayout(column(self._empty, self._body, margin=12))
        self.slots.hovering.connect(self._on_hover)
        self.slots.dropped.connect(self._on_drop)
        self.slots.menu_wanted.connect(self._open_menu)
        self.slots.edit_wanted.connect(self._edit)
        self.slots.delete_wanted.connect(self._delete)
        self.catalogue.place_wanted.connect(self._choose_place)

    def show_carrier(self, carrier: Carrier | None) -> None:
        self.carrier = carrier
        self._empty.setVisible(carrier is None)
        self._body.setVisible(carrier is not None)
        if carrier is None:
            return
        creature, profile = carrier.creature, _profile(carrier, carrier.creature.inventory)
        scores = f" · Str {creature.abilities.strength} · Dex {creature.abilities.dexterity}"
        self.name.setText(creature.name)
        self._kind.setText(kind_of(creature) + (scores if creature.character_class else ""))
        self.gauges.show_profile(profile)
        armor = wording.armor_line(profile) if wording.soak_line(profile) else ""
        self.remarks.setText("\n".join(filter(None, (armor, carrier.remarks()))))
        self.remarks.setVisible(bool(self.remarks.text()))
        self.by_hand.show_carrier(carrier)
        self.slots.show_lines(lines_of(carrier))
        self.catalogue.rules = carrier.rules

    def preview(
        self,
        dragged: DraggedItem | None,
        destination: int = GROUND,
        place: Place = "carried",
        free: bool = False,
    ) -> None:
        """Show what the figures would be if the item were dropped there; with none, as they are."""
        if not (carrier := self.carrier):
            return
        after, note = None, ""
        if dragged and not self._stays_put(dragged, destination, place):
            with suppress(Refusal):
                after = _profile(carrier, self._after(carrier, dragged, destination, place))
                if dragged.source is not None and not free:
                    note = carrier.price(Transfer(dragged.source, dragged.item.id, destination, place))
        self.gauges.show_profile(_profile(carrier, carrier.creature.inventory), after, note)

    def drop(
        self, dragged: DraggedItem, destination: int, place: Place, free: bool, some: bool = False
    ) -> None:
        carrier = self.carrier
        if carrier is None or self._stays_put(dragged, destination, place):
            return

        def finish(count: int | None) -> None:
            if dragged.source is None:
                lot = Lot(replace(dragged.item, count=count or dragged.item.count))
                if refused := carrier.acquire(destination, [lot], place):
                    self.catalogue.remarked.emit(refused[0].why)
            else:
                carrier.transfer(Transfer(dragged.source, dragged.item.id, destination, place, count), free)

        if not some or dragged.item.count <= 1:
            finish(None)
            return
        menu = passing_menu(self)
        how_many = counter(menu, dragged.item)
        choice(menu, "&Move them", lambda: finish(how_many()))
        menu.popup(QCursor.pos())

    def _held_by(self, carrier: Carrier, id_: int) -> Inventory:
        return (
            carrier.creature.inventory
            if id_ == carrier.id
            else (id_ == GROUND and carrier.ground) or Inventory()
        )

    def _stays_put(self, dragged: DraggedItem, destination: int, place: Place) -> bool:
        if self.carrier is None or dragged.source != destination:
            return False
        inventory = self._held_by(self.carrier, destination)
        return inventory.has(dragged.item.id) and place in (
            inventory.place_of(dragged.item.id),
            dragged.item.id,
        )

    def _after(self, carrier: Carrier, dragged: DraggedItem, destination: int, place: Place) -> Inventory:
        own = carrier.creature.inventory
        if dragged.source is None:
            return own.add(dragged.item, place) if destination == carrier.id else own
        transfer = Transfer(dragged.source, dragged.item.id, destination, place)
        return moved(
            self._held_by(carrier, dragged.source), self._held_by(carrier, destination), transfer
        ).get(carrier.id, own)

    def _on_hover(self, dragged: DraggedItem | None, line: InventoryRow | None, free: bool) -> None:
        self.preview(dragged, line.carrier, line.place, free) if line else self.preview(None)

    def _on_drop(
        self, dragged: DraggedItem | None, line: InventoryRow | None, free: bool, some: bool
    ) -> None:
        if dragged and line:
            self.drop(dragged, line.carrier, line.place, free, some)

    def _open_menu(self, line: InventoryRow, point: QPoint) -> None:
        if self.carrier and line.item:
            menu = passing_menu(self)
            add_moves(menu, self.carrier, line.carrier, line.item)
            menu.addSeparator()
            choice(menu, "&Edit…\tF2", partial(self._edit, line))
            choice(menu, native("Delete\tDel"), partial(self._delete, line))
            menu.popup(point)

    def _choose_place(self) -> None:
        if not (carrier := self.carrier) or not (lots := self.catalogue.meant().lots):
            return
        menu = passing_menu(self)

        def offer(name: str, owner: int, place: Place) -> QAction:
            take = partial(carrier.acquire, owner, place=place)
            return choice(menu, f"&{literal(name)}", partial(self.catalogue.enter, take))

        inventory = carrier.creature.inventory
        entries = {
            place: offer(name, carrier.id, place)
            for place, name in places_of(inventory, carrier.rules).items()
        }
        if carrier.ground is not None:
            offer("Ground", GROUND, "carried")
        menu.popup(self.catalogue.field.mapToGlobal(QPoint(0, -menu.sizeHint().height())))
        menu.setActiveAction(entries[usual_place(inventory, lots[0].item) if lots[0].item else "carried"])

    def _acquire(self, lots: list[Lot]) -> list[Refused] | None:
        return self.carrier.acquire(self.carrier.id, lots) if self.carrier else None

    def _edit(self, line: InventoryRow) -> None:
        if (carrier := self.carrier) and line.item:
            inventory = self._held_by(carrier, line.carrier)
            edit_item(
                self,
                line.item,
                carrier.rules,
                lambda item: carrier.restock(line.carrier, inventory.change(item), f"Edit {item.label}"),
            )

    def _delete(self, line: InventoryRow) -> None:
        if self.carrier and line.item:
            inventory = self._held_by(self.carrier, line.carrier).discard(line.item.id)
            self.carrier.restock(line.carrier, inventory, f"Delete {line.item.label}")


def _profile(carrier: Carrier, inventory: Inventory) -> Profile:
    return profile_of(with_inventory(carrier.creature, inventory), carrier.rules, carrier.conditions)
