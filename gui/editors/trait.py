"""The list of traits on a creature, an item or a condition. A new sort of trait is a row of the table."""

from ...core.formats.typed.figures import KINDS
from ...core.model import Trait
from .fields import COLUMNS, line
from .tabbed import Variant, variants

_KINDS_HINT = "Kinds of damage, such as fire, cold."
TRAIT_SORTS = (
    Variant(
        "Immunity",
        Trait("immunity", ("fire",)),
        (line("Takes no damage from", "to", KINDS, COLUMNS, hint=_KINDS_HINT),),
    ),
    Variant(
        "Resistance",
        Trait("resistance", ("fire",)),
        (line("Takes half damage from", "to", KINDS, COLUMNS, hint=_KINDS_HINT),),
    ),
)
TRAITS = variants("trait", "traits", "has", TRAIT_SORTS)
