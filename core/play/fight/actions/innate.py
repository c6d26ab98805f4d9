"""Using a power of one's own: a breath, a gaze, a song, a summons."""

from functools import partial
from typing import Final

from ....model import Power
from ....rules.initiative import SEGMENTS
from ..plans import plan_each, planned
from ..powers import uses
from ..state import Combatant, Fight, Ids, Plan
from .base import Offers, lacks, paced
from .power import PowerAction, power_of


class Innate(PowerAction):
    kind = "power"

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        powers = actor.profile.traits.actions
        return [(plan(fight, actor, power), partial(order, who=who, name=power.name)) for power in powers]

    def rank(self, actor: Combatant, plan: Plan) -> int:
        """With its attacks, so that a dragon's spells never crowd out its breath."""
        return 0

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        if actor.struck:
            return "has begun its attacks, which a power takes the place of"
        return uses.obstacle(fight, actor, power_of(plan)) or super().obstacle(fight, actor, plan)

    def is_still_possible(self, actor: Combatant, plan: Plan) -> bool:
        return plan.power in actor.profile.traits.actions

    def pay(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        uses.spend(fight, actor, power_of(plan))
        actor.finished = True


INNATE: Final = Innate()


def plan(fight: Fight, user: Combatant, power: Power) -> Plan:
    using = Plan(INNATE, power.name, paced(fight, user, power.speed or "power"))
    using.power = power
    return using


def order(fight: Fight, who: Ids, name: str, targets: Ids = (), hold: int = SEGMENTS) -> str:
    def plan_for(user: Combatant) -> Plan:
        named = [power for power in user.profile.traits.actions if power.name == name] or lacks(user, name)
        using = plan(fight, user, named[0])
        if targets:
            INNATE.aim(fight, user, using, targets)
        return using

    return planned(fight, plan_each(fight, who, plan_for, hold))
