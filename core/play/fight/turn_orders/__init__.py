"""The ways of ordering a round. A new one is a file here, a line below, and a value of the setting."""

from typing import Final

from .base import TurnOrder
from .segments import Segments
from .side import BySide

TURN_ORDERS: Final[dict[str, TurnOrder]] = {
    "segments": Segments(),
    "side": BySide(),
}
