"""What powers do. A new effect is a file here, a line below, and a word of the model's `EffectName`."""

from typing import Final

from ....model import Effect
from .ask import Ask
from .base import EffectRule
from .close import Close
from .corrode import Corrode
from .cure import Cure
from .damage import Damage
from .drain import Drain
from .escape import Flee, Release
from .heal import Heal
from .inflict import Inflict
from .slay import Slay
from .summon import Divide, Summon
from .undoing import Dispel, Raise, Uncurse

EFFECTS: Final[dict[str, EffectRule]] = {
    "damage": Damage(),
    "heal": Heal(),
    "inflict": Inflict(),
    "cure": Cure(),
    "slay": Slay(),
    "drain": Drain(),
    "corrode": Corrode(),
    "summon": Summon(),
    "divide": Divide(),
    "flee": Flee(),
    "release": Release(),
    "close": Close(),
    "dispel": Dispel(),
    "raise": Raise(),
    "uncurse": Uncurse(),
    "ask": Ask(),
}


def rule_of(effect: Effect) -> EffectRule:
    return EFFECTS[effect.do]
