"""The panel of prepared encounters: new, rename, move, duplicate, delete, and wandering monsters."""

from collections.abc import Callable
from functools import partial
from random import random

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu

from ....core.campaign import rooms
from ....core.campaign.folders import folders, unused_name
from ....core.campaign.stocking import wandering_encounter
from ....core.describe.encounters import level_totals
from ....core.describe.figures import brief
from ....core.model import Encounter
from ....core.play.rooms.visits import Visit
from ...widgets.basics import Label, button, caption, choice, column, literal, passing_menu, row
from ...widgets.keys import native
from .editor import UNTITLED, EncounterEditor
from .files import choose_encounter_file, export_encounter
from .tree import EncounterTree, Key
lazy from .wandering import WanderingTable

_DEEPEST = 8


class EncounterListing(QFrame):
    started = Signal()
    """There is a new encounter, which wants a name."""

    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._editor, self._session = editor, editor.session
        self.tree = EncounterTree()
        # Each of these can rebuild the tree, which must first be done with the click or the editor.
        later = Qt.ConnectionType.QueuedConnection
        self.tree.picked.connect(editor.choose, later)
        self.tree.renamed.connect(self._rename, later)
        self.tree.moved.connect(self._move, later)
        self.tree.delete_wanted.connect(self._delete)
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.tree.customContextMenuRequested.connect(self._offer_at)
        self.new = button("New", self.add_encounter, "", "plus", native("New encounter (Ctrl+T)"))
        self.wandering = button(
            "Wandering",
            self._offer_levels,
            "",
            "dice-five",
            "Wandering tables and rolls",
        )
        self.more = button("", self._offer_more, "quiet", "dots-three", "More for encounters and folders")
        self.setProperty("role", "panel")
        heading = row(caption("Prepared"), None, self.more)
        self.totals = Label(role="small", wrap=True)
        self.totals.setAccessibleName("The level's totals")
        tools = row(self.new, self.wandering, gap=6)
        self.setLayout(column(heading, tools, self.tree, self.totals, gap=6, margin=12))

    def display(self, shelved: dict[str, dict[int, Encounter]], visits: dict[int, Visit]) -> None:
        self.tree.display(shelved, self._editor.chosen)
        self.tree.mark(visits)
        level = self._editor.encounter.folder if self._editor.encounter else ""
        held = list(shelved[level].values()) if level else []
        self.totals.setText(level_totals(level, held, self._session.campaign.rules))
        self.totals.setVisible(bool(held))

    def add_encounter(self) -> None:
        """Beside the one in hand, or in the folder that is chosen."""
        key, beside = self.tree.key, self._editor.encounter
        folder = key if isinstance(key, str) else beside.folder if beside else ""
        if self._editor.add("New encounter", Encounter(self._unused(UNTITLED), folder)):
            self.started.emit()

    def add_folder(self) -> None:
        """A folder is only a name that encounters have, so it starts with one."""
        folder = self._unused_folder()
        if self._editor.add("New folder", Encounter(self._unused(UNTITLED), folder)):
            self.tree.rename(folder)

    def duplicate(self) -> None:
        original = self._editor.settled()
        copy = replace(original, name=self._unused(original.name))
        if self._editor.add(f"Duplicate {brief(original.name)}", copy):
            self.started.emit()

    def _unused(self, name: str) -> str:
        return unused_name(name, (encounter.name for encounter in self._session.campaign.encounters))

    def _unused_folder(self) -> str:
        return unused_name("New folder", folders(self._session.campaign))

    def _under(self, key: Key) -> dict[int, Encounter]:
        listing = self._session.campaign.encounters.by_id
        return {id_: encounter for id_, encounter in listing.items() if key in (id_, encounter.folder)}

    def _change(self, key: Key, label: str, how: Callable[[Encounter], Encounter]) -> None:
        self._editor.leaving.emit()
        with self._session.editing(label) as edit:
            for id_, encounter in self._under(key).items():
                edit.put(self._session.campaign.encounters, id_, how(encounter))

    def _rename(self, key: Key, text: str) -> None:
        field, name = "folder" if isinstance(key, str) else "name", " ".join(text.split())
        self._change(key, f"Rename to {brief(name)}", lambda e: replace(e, **{field: name}) if name else e)
        if field == "folder" and self._editor.encounter and self._editor.encounter.name.startswith(UNTITLED):
            self.started.emit()

    def _move(self, id_: int, folder: str) -> None:
        label = f"Move to {brief(folder)}" if folder else "Take out of its folder"
        self._change(id_, label, lambda encounter: replace(encounter, folder=folder))

    def _move_to_new_folder(self, id_: int) -> None:
        self._move(id_, folder := self._unused_folder())
        if folder in self.tree.items_by_key:
            self.tree.rename(folder)

    def _delete(self) -> None:
        self._editor.leaving.emit()
        if (key := self.tree.key) is None or not (doomed := self._under(key)):
            return
        what = f"the folder {brief(key)}" if isinstance(key, str) else brief(doomed[key].name)
        with self._session.editing(f"Delete {what}") as edit:
            for id_ in doomed:
                edit.remove(self._session.campaign.encounters, id_)
        if not self._under(key):
            self._session.say(f"Deleted {what}. Undo brings it back.")

    def _offer_levels(self) -> None:
        menu = passing_menu(self)
        if encounter := self._editor.encounter:
            level = literal(encounter.folder) or "encounters in no folder"
            choice(menu, f"&Write the table for {level}…", lambda: WanderingTable(self._editor, self).open())
            menu.addSeparator()
        for depth in range(1, _DEEPEST + 1):
            choice(
                menu,
                f"Roll one for dungeon level &{depth}" + (" or deeper" if depth == _DEEPEST else ""),
                partial(self._wander, depth),
            )
        menu.popup(self.wandering.mapToGlobal(QPoint(0, self.wandering.height())))

    def _wander(self, level: int) -> None:
        self._editor.add("Roll a wandering monster", wandering_encounter(level, random))

    def _offer_more(self) -> None:
        self._menu().popup(self.more.mapToGlobal(QPoint(0, self.more.height())))

    def _offer_at(self, point: QPoint) -> None:
        self._menu().popup(self.tree.mapToGlobal(point))

    def _menu(self) -> QMenu:
        menu, key = passing_menu(self), self.tree.key
        choice(menu, native("&New encounter\tCtrl+T"), self.add_encounter)
        choice(menu, "New &folder", self.add_folder)
        choice(menu, "&Import an encounter file…", lambda: choose_encounter_file(self._editor, self))
        if key is None:
            return menu
        menu.addSeparator()
        if not self._under(key).keys().isdisjoint(rooms.visited(self._session.campaign)):
            reset = "Rese&t" if isinstance(key, int) else "Rese&t its rooms"
            choice(menu, reset, lambda: self._editor.reset(list(self._under(key))))
        choice(menu, "&Rename\tF2", lambda: self.tree.rename(key))
        if isinstance(key, int):
            self._add_moves(menu.addMenu("&Move to"), key)
            choice(menu, "&Duplicate", self.duplicate)
            choice(menu, native("&Export…\tCtrl+E"), lambda: export_encounter(self._editor, self))
        delete = "De&lete" if isinstance(key, int) else "De&lete with its encounters"
        choice(menu, native(f"{delete}\tDel"), self._delete)
        return menu

    def _add_moves(self, menu: QMenu, id_: int) -> None:
        now = self._session.campaign.encounters.by_id[id_].folder
        for folder in dict.fromkeys([*folders(self._session.campaign), ""]):
            choice(menu, literal(folder) or "No folder", partial(self._move, id_, folder), folder == now)
        choice(menu, "&New folder", partial(self._move_to_new_folder, id_))
