"""The whole inventory of one line of an encounter, in the panel that the table uses."""

from collections.abc import Callable
from functools import partial
from random import random

from msgspec.structs import replace
from PySide6.QtWidgets import QDialog, QWidget

from ....core.formats.typed.lists import Refused
from ....core.library.lots import Lot, rolled_items
from ....core.model import Creature, Entry, Inventory, Place
from ....core.play.fight.records import Transfer
from ....core.rules.armor.outfit import with_inventory
from ....core.rules.stowing import stowed
from ...inventory.carrier import Carrier
from ...inventory.panel import InventoryPanel
from ...widgets.basics import Label, button, column, row
from ...widgets.theme import theme
from .editor import EncounterEditor, Seat


class EntryCarrier(Carrier):
    def __init__(self, editor: EncounterEditor, seat: Seat, entry: Entry) -> None:
        super().__init__(0, entry.creature, editor.session.campaign.rules)
        self._editor, self._seat = editor, seat

    def transfer(self, transfer: Transfer, free: bool) -> None:
        self._change(
            "Move an item of {}", lambda held: held.move(transfer.item_id, transfer.place, transfer.count)
        )

    def restock(self, carrier: int, inventory: Inventory, label: str) -> None:
        self._change(label, lambda _: inventory)

    def acquire(self, carrier: int, lots: list[Lot], place: Place | None = None) -> list[Refused] | None:
        label = f"Give {{}} {lots[0].label if len(lots) == 1 else 'items'}"
        return (
            [] if self._change(label, lambda held: stowed(held, rolled_items(lots, random), place)) else None
        )

    def revise(self, creature: Creature, label: str) -> None:
        self._editor.revise(self._seat, f"{{}}: {label}", lambda entry: replace(entry, creature=creature))

    def _change(self, label: str, how: Callable[[Inventory], Inventory]) -> bool:
        def equipped(entry: Entry) -> Entry:
            return replace(entry, creature=with_inventory(entry.creature, how(entry.creature.inventory)))

        return self._editor.revise(self._seat, label, equipped)


class GearDialog(QDialog):
    def __init__(self, editor: EncounterEditor, seat: Seat, parent: QWidget) -> None:
        super().__init__(parent)
        self._editor, self._seat = editor, seat
        self.setWindowTitle("Inventory")
        self.panel = InventoryPanel()
        self.panel.own_items = lambda: editor.session.campaign.items
        self.panel.catalogue.remarked.connect(partial(editor.session.say, trouble=True))
        note = Label("Everyone in the line has all of this.", "small")
        self.setLayout(column(self.panel, row(note, None, button("Done", self.accept, "primary")), margin=8))
        self.resize(theme.px(380), min(theme.px(600), parent.height()))
        self.finished.connect(self.deleteLater)
        editor.session.changed.connect(self._redraw)
        self._redraw()
        self.panel.catalogue.field.setFocus()

    def _redraw(self) -> None:
        entry = self._editor.entry(self._seat)
        self.panel.show_carrier(entry and EntryCarrier(self._editor, self._seat, entry))
