"""The inventory panel: someone's figures, what they carry, and the catalogue."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ...core.errors import Refusal
from ...core.fight.gear import moved
from ...core.fight.phrases import kind_of
from ...core.fight.state import GROUND, Transfer
from ...core.model import Inventory, Item, Place
from ...core.rules import wording
from ...core.rules.profile import Profile, profile_of
from ..widgets.basics import Label, choice, column, literal, passing_menu, row, scrolling
from ..widgets.ink import CENTER, RIGHT
from .catalogue import Catalogue
from .gauges import Gauges
from .holder import Holder
from .lines import Line, lines_of, places_of
from .moves import add_moves, counter
from .parcel import Parcel
from .slots import Slots


class InventoryPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.holder: Holder | None = None
        self.own_items: Callable[[], Iterable[Item]] = tuple
        self.name, self._kind = Label(role="heading"), Label(role="muted")
        self.gauges, self.slots = Gauges(), Slots()
        self.remarks = Label(role="muted", wrap=True)
        self.catalogue = Catalogue(lambda: self.own_items())
        self._scroll = scrolling(self.slots)
        self._empty = Label("Whoever you choose shows here, with all that they carry.", "muted", wrap=True)
        self._empty.setAlignment(CENTER)
        self._body = QWidget()
        self.gauges.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        # The name has first call on the line.
        self._kind.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._kind.setAlignment(RIGHT)
        heading = row(self.name, self._kind)
        heading.setStretch(1, 1)
        self._body.setLayout(column(heading, self.gauges, self.remarks, self._scroll, self.catalogue, gap=4))
        self.setProperty("role", "panel")
        self.setLayout(column(self._empty, self._body, margin=12))
        self.slots.hovering.connect(self._on_hover)
        self.slots.dropped.connect(self._on_drop)
        self.slots.menu_wanted.connect(self._open_menu)
        self.slots.edit_wanted.connect(self._edit)
        self.slots.delete_wanted.connect(self._delete)
        self.slots.moved_to.connect(self._scroll_to)
        self.catalogue.chosen.connect(self._choose_place)

    def show_holder(self, holder: Holder | None) -> None:
        self.holder = holder
        self._empty.setVisible(holder is None)
        self._body.setVisible(holder is not None)
        if holder is None:
            return
        creature, profile = holder.creature, _profile(holder, holder.creature.inventory)
        scores = f" · Str {creature.abilities.strength} · Dex {creature.abilities.dexterity}"
        self.name.setText(creature.name)
        self._kind.setText(kind_of(creature) + scores * bool(creature.character_class))
        self.gauges.show_profile(profile)
        armor = wording.armor_line(profile) if wording.soak_line(profile) else ""
        self.remarks.setText("\n".join(filter(None, (armor, holder.remarks()))))
        self.remarks.setVisible(bool(self.remarks.text()))
        self.slots.show_lines(lines_of(holder))
        self.catalogue.rules = holder.rules

    def preview(
        self, parcel: Parcel | None, destination: int = GROUND, place: Place = "carried", free: bool = False
    ) -> None:
        """Show what the figures would be if the parcel were dropped there; with no parcel, as they are."""
        if not (holder := self.holder):
            return
        after, note = None, ""
        if parcel and not self._stays_put(parcel, destination, place):
            with suppress(Refusal):
                after = _profile(holder, self._after(holder, parcel, destination, place))
                if parcel.source is not None and not free:
                    note = holder.price(Transfer(parcel.source, parcel.item.id, destination, place))
        self.gauges.show_profile(_profile(holder, holder.creature.inventory), after, note)

    def drop(self, parcel: Parcel, destination: int, place: Place, free: bool, some: bool = False) -> None:
        holder = self.holder
        if holder is None or self._stays_put(parcel, destination, place):
            return

        def finish(count: int | None) -> None:
            if parcel.source is None:
                holder.acquire(destination, replace(parcel.item, count=count or parcel.item.count), place)
            else:
                holder.transfer(Transfer(parcel.source, parcel.item.id, destination, place, count), free)

        if not some or parcel.item.count <= 1:
            finish(None)
            return
        menu = passing_menu(self)
        how_many = counter(menu, parcel.item)
        choice(menu, "&Move them", lambda: finish(how_many()))
        menu.popup(QCursor.pos())

    def _held_by(self, holder: Holder, id_: int) -> Inventory:
        return (
            holder.creature.inventory
            if id_ == holder.id
            else (id_ == GROUND and holder.ground) or Inventory()
        )

    def _stays_put(self, parcel: Parcel, destination: int, place: Place) -> bool:
        if self.holder is None or parcel.source != destination:
            return False
        inventory = self._held_by(self.holder, destination)
        return inventory.has(parcel.item.id) and place in (inventory.place_of(parcel.item.id), parcel.item.id)

    def _after(self, holder: Holder, parcel: Parcel, destination: int, place: Place) -> Inventory:
        own = holder.creature.inventory
        if parcel.source is None:
            return own.add(parcel.item, place) if destination == holder.id else own
        transfer = Transfer(parcel.source, parcel.item.id, destination, place)
        return moved(self._held_by(holder, parcel.source), self._held_by(holder, destination), transfer).get(
            holder.id, own
        )

    def _on_hover(self, parcel: Parcel | None, line: Line | None, free: bool) -> None:
        self.preview(parcel, line.holder, line.place, free) if line else self.preview(None)

    def _on_drop(self, parcel: Parcel | None, line: Line | None, free: bool, some: bool) -> None:
        if parcel and line:
            self.drop(parcel, line.holder, line.place, free, some)

    def _open_menu(self, line: Line, point: QPoint) -> None:
        if self.holder and line.item:
            menu = passing_menu(self)
            add_moves(menu, self.holder, line.holder, line.item)
            menu.addSeparator()
            choice(menu, "&Edit…\tF2", partial(self._edit, line))
            choice(menu, "Delete\tDel", partial(self._delete, line))
            menu.popup(point)

    def _choose_place(self, item: Item) -> None:
        if not (holder := self.holder):
            return
        menu = passing_menu(self)
        for place, name in places_of(holder.creature.inventory, holder.rules).items():
            choice(menu, f"&{literal(name)}", partial(self._acquire, holder.id, item, place))
        if holder.ground is not None:
            choice(menu, "&Ground", partial(self._acquire, GROUND, item, "carried"))
        usual = {"armor": "&Worn", "piece": "&Worn", "charm": "&Worn", "shield": "&Hands", "weapon": "&Belt"}
        likely = [
            a
            for text in (usual.get(item.kind), "&Backpack", "&Carried loose")
            for a in menu.actions()
            if a.text() == text
        ]
        menu.popup(self.catalogue.field.mapToGlobal(QPoint(0, -menu.sizeHint().height())))
        menu.setActiveAction(likely[-1 if item.is_container else 0])

    def _acquire(self, destination: int, item: Item, place: Place) -> None:
        self.catalogue.put_away()
        self.drop(Parcel(item, None), destination, place, free=True)

    def _edit(self, line: Line) -> None:
        from ..editors.item import edit_item  # The forms are not needed at start-up.

        if (holder := self.holder) and line.item:
            inventory = self._held_by(holder, line.holder)
            edit_item(
                self,
                line.item,
                holder.rules,
                lambda item: holder.restock(line.holder, inventory.change(item), f"Edit {item.label}"),
            )

    def _delete(self, line: Line) -> None:
        if self.holder and line.item:
            inventory = self._held_by(self.holder, line.holder).discard(line.item.id)
            self.holder.restock(line.holder, inventory, f"Delete {line.item.label}")

    def _scroll_to(self, box: QRect) -> None:
        self._scroll.ensureVisible(box.x(), box.center().y(), 0, 24)


def _profile(holder: Holder, inventory: Inventory) -> Profile:
    return profile_of(replace(holder.creature, inventory=inventory), holder.rules, holder.conditions)
