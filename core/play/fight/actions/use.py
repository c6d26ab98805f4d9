"""Using a potion, a wand or a staff. A scroll is cast like its spell."""

from functools import partial
from typing import Final

from msgspec.structs import replace

from ....errors import Illegal
from ....model import Item
from ....rules.initiative import SEGMENTS, reaching_time, speed_factor
from ..plans import plan_each, planned
from ..state import Combatant, Fight, Ids, Plan
from . import cast
from .base import Offers, paced
from .power import PowerAction, is_usable

_SPEED_ROWS: Final = {"wand": "wand", "staff": "magic staff", "potion": "potion"}


class Use(PowerAction):
    kind = "use"

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        return [
            (plan(fight, actor, item), partial(order, who=actor.id, item_id=item.id))
            for item in actor.creature.inventory.walk()
            if is_usable(item)
        ]


USE: Final = Use()


def plan(fight: Fight, user: Combatant, item: Item) -> Plan:
    """An item takes its own time, or that of reaching it."""
    if item.spell is None:
        raise Illegal(f"The {item.name} has no spell to use.")
    if item.charges == 0:
        raise Illegal(f"The {item.name} has no charges left.")
    if item.kind == "scroll":
        using = cast.plan(fight, item.spell)
    else:
        inventory = user.creature.inventory
        reach = reaching_time(inventory, inventory.place_of(item.id), fight.rules)
        speed = max(reach, speed_factor(_SPEED_ROWS.get(item.kind, "other"), fight.rules))
        using = Plan(USE, item.name, paced(fight, user, speed), (user.id,) if item.kind == "potion" else ())
        using.power = replace(item.spell, save="wands") if item.kind == "wand" and item.spell.save else item.spell
    using.item_id, using.level = item.id, max(1, item.caster_level)
    return using


def order(fight: Fight, who: int, item_id: int, targets: Ids = (), hold: int = SEGMENTS) -> str:
    user = fight.combatants[who]
    using = plan(fight, user, user.creature.inventory.find(item_id))
    if targets:
        using.action.aim(fight, user, using, targets)
    return planned(fight, plan_each(fight, [who], lambda _: using, hold))
