"""Reloading a crossbow or a firearm, which takes a whole round."""

from functools import partial
from typing import Final

from .. import gear
from ..plans import finish, plan_each, planned
from ..state import Combatant, Fight, Ids, Plan
from .base import Action, Offers, lacks


class Reload(Action):
    kind = "reload"

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        reloading = plan(actor)
        return [(reloading, partial(order, who=who))] if reloading else []

    def rank(self, actor: Combatant, plan: Plan) -> int:
        return 0

    def label(self, plan: Plan) -> str:
        return "reload"

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        return "has acted, and reloading takes a whole later round" if actor.acted else ""

    def takes_the_round(self, plan: Plan) -> bool:
        return True

    def land(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        finish(fight, actor, plan)
        gear.reload(fight, actor)


RELOAD: Final = Reload()


def plan(shooter: Combatant) -> Plan | None:
    strike = shooter.profile.unloaded
    return Plan(RELOAD, strike.name, 0) if strike else None


def order(fight: Fight, who: Ids) -> str:
    return planned(fight, plan_each(fight, who, lambda c: plan(c) or lacks(c, "weapon in hand to reload")), "reload")
