"""What a combatant can plan to do. A new action is a file here and a line below."""

from typing import Final

from .attack import ATTACK
from .base import Action
from .brace import BRACE
from .cast import CAST
from .innate import INNATE
from .item import ITEM
from .move import MOVE
from .reload import RELOAD
from .turn import TURN_UNDEAD
from .use import USE
from .walk import WALK

ACTIONS: Final[dict[str, Action]] = {
    action.kind: action
    for action in (ATTACK, RELOAD, CAST, INNATE, USE, TURN_UNDEAD, BRACE, MOVE, WALK, ITEM)
}
"""In the order in which they are offered."""
