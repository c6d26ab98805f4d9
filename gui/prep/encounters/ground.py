"""Where an encounter is fought: how far apart the sides start, and how many fight abreast."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from ....core.formats.typed.figures import parse_distance, whole
from ....core.model import Encounter
from ....core.play.fight.line.ranks import USUAL_DISTANCE
from ...widgets.basics import Label, row, tip
from ...widgets.theme import theme
from .editor import EncounterEditor
from .fields import StoredInput

_WIDTH = whole(0, 100).optional(0)


class Ground(QWidget):
    def __init__(self, editor: EncounterEditor) -> None:
        super().__init__()
        self._editor = editor
        self.distance = StoredInput(editor, "Distance in feet", self._set_distance)
        self.distance.setPlaceholderText(str(USUAL_DISTANCE))
        self.distance.setToolTip(tip("Between the front ranks: feet, or dice such as 2d6x10."))
        self.abreast = StoredInput(editor, "How many fight abreast", self._set_width)
        self.abreast.setPlaceholderText("any")
        self.abreast.setToolTip(tip("A ten-foot passage holds 2. Leave it empty for open ground."))
        starts, apart, abreast = (
            Label(text, "muted") for text in ("They start", "feet away, and", "fight abreast")
        )
        starts.setIndent(7)
        self.setLayout(row(starts, self.distance, apart, self.abreast, abreast, None, gap=6))

    def display(self, encounter: Encounter) -> None:
        self.setVisible(bool(encounter.foes) and self._editor.session.campaign.rules.positions == "line")
        self.distance.display("" if encounter.distance is None else str(encounter.distance))
        self.abreast.display(_WIDTH.write(encounter.width))
        self.distance.setFixedWidth(theme.px(76))
        self.abreast.setFixedWidth(theme.px(50))

    def _set_distance(self, text: str) -> None:
        self._editor.change("Set the distance", lambda e: replace(e, distance=parse_distance(text or None)))

    def _set_width(self, text: str) -> None:
        self._editor.change("Set the width", lambda e: replace(e, width=_WIDTH.read(text)))
