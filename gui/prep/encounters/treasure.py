"""An encounter's treasure: typed, or rolled by type."""

from collections.abc import Callable
from functools import partial
from random import random

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QListWidget

from ....core.campaign.stocking import head_count, treasure_of_foes, with_treasure
from ....core.describe.encounters import treasure_gp
from ....core.describe.figures import brief
from ....core.formats.typed.lists import Refused
from ....core.library import roll_treasure, treasure_types
from ....core.library.lots import Lot, rolled_items
from ....core.model import Encounter, Item
from ...inventory.catalogue import Catalogue
from ...widgets.basics import Label, button, caption, choice, column, passing_menu, row
from ...widgets.keys import native, on_delete_key
from .editor import EncounterEditor
lazy from ...editors.item import edit_item

_OWNERS = {"lair": "a lair", "group": "a group", "each": "one creature"}


class TreasurePanel(QFrame):
    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._editor = editor
        self._shown: tuple[Item, ...] = ()
        self.total = Label(role="small")
        self.roll = button("Roll", self._offer_rolls, "quiet", "dice-five")
        self.roll.setAccessibleName("Roll treasure")
        self.list = QListWidget()
        self.list.setAccessibleName("Treasure")
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._offer_edits)
        self.list.itemActivated.connect(self._edit)
        self.list.itemSelectionChanged.connect(self._offer_removal)
        on_delete_key(self.list, self._remove)
        self._bin = button("", self._remove, "quiet", "trash", "Remove the chosen treasure")
        self._bin.hide()
        self.box = Catalogue(lambda: editor.session.campaign.items, self._add_typed, drops_down=True)
        self.box.remarked.connect(partial(editor.session.say, trouble=True))
        self.field = self.box.field
        self.field.setAccessibleName("Add treasure")
        self.field.setPlaceholderText("2d6 sp each, jade idol 500 gp…")
        heading = row(caption("Treasure"), 4, self.total, None, self._bin, self.roll, gap=2)
        self.setProperty("role", "panel")
        self.setLayout(column(heading, self.box, self.list, gap=6, margin=12))

    def display(self, encounter: Encounter) -> None:
        self.box.rules = self._editor.session.campaign.rules
        self.total.setText(f"{gp:,} gp" if (gp := treasure_gp(encounter)) else "")
        if encounter.treasure != self._shown:
            self._shown, place = encounter.treasure, self.list.verticalScrollBar().value()
            self.list.clear()
            self.list.addItems([item.label for item in encounter.treasure])
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(place)

    def _add_typed(self, lots: list[Lot]) -> list[Refused] | None:
        return [] if self._find("Add treasure", lambda e: rolled_items(lots, random, head_count(e))) else None

    def _find(self, label: str, find: Callable[[Encounter], tuple[Item, ...]]) -> bool:
        def stocked(encounter: Encounter) -> Encounter:
            if not (found := find(encounter)):
                self._editor.session.say("The dice gave no treasure.")
            return with_treasure(encounter, found)

        return self._editor.change(label, stocked)

    def _offer_rolls(self) -> None:
        menu, encounter = passing_menu(self), self._editor.encounter
        types = ", ".join(
            dict.fromkeys(
                e.creature.treasure for e in (encounter.foes if encounter else ()) if e.creature.treasure
            )
        )
        for text, lair in (
            ("What these foes &carry", False),
            (f"Their &lair's hoard: {brief(types) or 'none'}", True),
        ):
            find = partial(treasure_of_foes, chance=random, lair=lair)
            choice(menu, text, partial(self._find, "Roll treasure", find)).setEnabled(bool(types))
        by_type = menu.addMenu("By &type")
        for letter, kind in treasure_types().items():
            worth = f"about {kind.average_gp:,g} gp" if kind.average_gp else "magic items"
            choice(by_type, f"&{letter}: {_OWNERS[kind.owner]}\t{worth}", partial(self._roll_type, letter))
        menu.popup(self.roll.mapToGlobal(QPoint(0, self.roll.height())))

    def _roll_type(self, letter: str) -> None:
        self._find(f"Roll treasure type {letter}", lambda _: roll_treasure(letter, random))

    def _offer_removal(self) -> None:
        self._bin.setVisible(bool(self.list.selectedItems()))

    def _offer_edits(self, point: QPoint) -> None:
        if self.list.selectedItems():
            menu = passing_menu(self)
            choice(menu, "&Edit…\tEnter", self._edit)
            choice(menu, native("&Remove\tDel"), self._remove)
            menu.popup(self.list.mapToGlobal(point))

    def _edit(self) -> None:
        nth, held = self.list.currentRow(), self._shown

        def done(item: Item) -> None:
            treasure = (*held[:nth], item, *held[nth + 1 :])
            self._editor.change(f"Edit {brief(item.label)}", lambda e: replace(e, treasure=treasure))

        edit_item(self, held[nth], self._editor.session.campaign.rules, done)

    def _remove(self) -> None:
        gone = {index.row() for index in self.list.selectedIndexes()}
        kept = tuple(item for nth, item in enumerate(self._shown) if nth not in gone)
        if gone:
            self._editor.change("Remove treasure", lambda e: replace(e, treasure=kept))
