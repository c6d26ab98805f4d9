"""The gauges' figures that do not follow the gear, because the DM has set them. A click clears one."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...core.describe.numbers import set_by_hand
from ..widgets.basics import button, row, tip
from .carrier import Carrier


class ByHand(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._carrier: Carrier
        self.chips = {
            name: button("", partial(self._clear, name), "chip", "x")
            for name in ("ac", "printed_ac", "movement")
        }
        for chip in self.chips.values():
            chip.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
            chip.setToolTip(tip("It holds in place of what the gear gives. Click to clear it."))
        self.setLayout(row(*self.chips.values(), None, gap=4))

    def show_carrier(self, carrier: Carrier) -> None:
        self._carrier, figures = carrier, set_by_hand(carrier.creature, carrier.rules)
        self.setVisible(bool(figures))
        for name, chip in self.chips.items():
            chip.setVisible(name in figures)
            if name in figures:
                chip.setText(f"{figures[name]} by hand")

    def _clear(self, name: str) -> None:
        self._carrier.revise(replace(self._carrier.creature, **{name: None}), "figure no longer set by hand")
