"""What powers do. A new effect is a file here, a line below, and a word of the model's `EffectName`."""

from typing import Final

from ....model import Effect
from .base import EffectRule
from .cure import Cure
from .damage import Damage
from .heal import Heal
from .inflict import Inflict
from .slay import Slay

EFFECTS: Final[dict[str, EffectRule]] = {
    "damage": Damage(),
    "heal": Heal(),
    "inflict": Inflict(),
    "cure": Cure(),
    "slay": Slay(),
}


def rule_of(effect: Effect) -> EffectRule:
    return EFFECTS[effect.do]
