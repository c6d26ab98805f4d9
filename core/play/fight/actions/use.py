"""Using a magic item. A scroll of a spell is cast like the spell."""

from functools import partial
from typing import Final

from msgspec.structs import replace

from ....errors import Illegal
from ....model import Item
from ....rules.initiative import SEGMENTS, reaching_time, speed_factor
from ..plans import plan_each, planned
from ..powers import uses
from ..state import Combatant, Fight, Ids, Plan
from . import cast
from .base import Offers, paced
from .power import PowerAction, is_usable, power_of

_SPEED_ROWS: Final = {"wand": "wand", "staff": "magic staff", "potion": "potion"}


class Use(PowerAction):
    kind = "use"

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        return [
            (plan(fight, actor, item, nth), partial(order, who=actor.id, item_id=item.id, nth=nth))
            for item in actor.creature.inventory.walk()
            if is_usable(item)
            for nth in range(len(item.all_powers))
        ]

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        return uses.obstacle(fight, actor, power_of(plan)) or super().obstacle(fight, actor, plan)


USE: Final = Use()


def plan(fight: Fight, user: Combatant, item: Item, nth: int = 0) -> Plan:
    """An item takes its own time, or that of reaching it. `nth` is which of its powers."""
    if not item.all_powers:
        raise Illegal(f"The {item.name} has no spell to use.")
    if item.charges == 0:
        raise Illegal(f"The {item.name} has no charges left.")
    power = item.all_powers[nth]
    if item.kind not in ("potion", "scroll"):
        # However quick its user is, a device works once a round.
        power = replace(power, recharge=max(1, power.recharge))
    if item.kind == "scroll" and power.lists:
        using = cast.plan(fight, power)
    else:
        inventory = user.creature.inventory
        reach = reaching_time(inventory, inventory.place_of(item.id), fight.rules)
        speed = max(reach, speed_factor(_SPEED_ROWS.get(item.kind, "other"), fight.rules))
        name = f"{power.name} ({item.name})" if item.powers else item.name
        drinker = (user.id,) if item.kind == "potion" and not power.hostile else ()
        using = Plan(USE, name, paced(fight, user, speed), drinker)
        using.power = replace(power, save="wands") if item.kind == "wand" and power.save else power
    using.item_id, using.level = item.id, max(1, item.caster_level)
    return using


def names_to_use(item: Item) -> list[str]:
    """What the DM may type for it: its name, and its powers' if it has several."""
    several = [power.name for power in item.all_powers] if item.powers else []
    return [item.name, *several] if item.all_powers else []


def order(fight: Fight, who: int, item_id: int, targets: Ids = (), hold: int = SEGMENTS, nth: int = 0) -> str:
    user = fight.combatants[who]
    using = plan(fight, user, user.creature.inventory.find(item_id), nth)
    if targets:
        using.action.aim(fight, user, using, targets)
    return planned(fight, plan_each(fight, [who], lambda _: using, hold))
