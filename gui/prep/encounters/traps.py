"""A room's traps: typed in a line, and edited as any power."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget

from ....core.campaign.stocking import with_traps
from ....core.describe.figures import brief
from ....core.describe.powers import trap_line
from ....core.formats.typed.traps import parse_trap
from ....core.model import Encounter, Power
from ...editors.controls import Context
from ...widgets.basics import button, caption, column, row, tip
from ...widgets.keys import on_delete_key
from .editor import EncounterEditor
from .fields import TextInput
lazy from ...editors.dialog import FormDialog
lazy from ...editors.power import TRAP

_HOW = "pit: 1d6\nneedle: save vs poison or die\ngas: everyone, save vs poison or asleep 1d6 turns"


class TrapsPanel(QFrame):
    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._editor = editor
        self._shown: tuple[Power, ...] = ()
        self.field = TextInput("Add a trap", "pit: 1d6")
        self.field.setToolTip(tip(_HOW))
        self.field.returnPressed.connect(self._add_typed)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName("Traps")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.itemActivated.connect(self._edit)
        self.list.itemSelectionChanged.connect(self._offer_tools)
        on_delete_key(self.list, self._remove)
        self._tools = (
            button("", self._edit, "quiet", "pencil-simple", "Edit the chosen trap"),
            button("", self._remove, "quiet", "trash", "Remove the chosen trap"),
        )
        self._offer_tools()
        self.setProperty("role", "panel")
        heading = row(caption("Traps"), None, *self._tools, gap=2)
        self.setLayout(column(heading, self.field, self.list, gap=6, margin=12))

    def display(self, encounter: Encounter) -> None:
        if encounter.traps != self._shown:
            self._shown = encounter.traps
            self.list.clear()
            self.list.addItems([trap_line(trap) for trap in encounter.traps])

    def _offer_tools(self) -> None:
        for tool in self._tools:
            tool.setVisible(bool(self.list.selectedItems()))

    def _add_typed(self) -> None:
        text = self.field.text().strip()
        if text and self._editor.change("Add a trap", lambda e: with_traps(e, (*e.traps, parse_trap(text)))):
            self.field.clear()

    def _edit(self) -> None:
        nth, held = self.list.currentRow(), self._shown

        def done(trap: Power) -> None:
            traps = (*held[:nth], trap, *held[nth + 1 :])
            self._editor.change(f"Edit the {brief(trap.name)}", lambda e: with_traps(e, traps))

        context = Context(self._editor.session.campaign.rules)
        FormDialog(self, f"Edit the {held[nth].name}", TRAP, held[nth], context, done).open()

    def _remove(self) -> None:
        kept = tuple(trap for nth, trap in enumerate(self._shown) if nth != self.list.currentRow())
        self._editor.change("Remove a trap", lambda encounter: replace(encounter, traps=kept))
