"""Setting a spear or polearm against a charge."""

from functools import partial
from typing import Final

from ....library.spells import conditions
from ..conditions import impose, timed
from ..line.places import in_melee
from ..plans import finish, plan_each, planned
from ..state import Combatant, Fight, Ids, Plan
from .base import Action, Offers, lacks, paced


class Brace(Action):
    kind = "brace"
    is_footwork = True

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        bracing = plan(fight, actor)
        applies = not (fight.line and in_melee(fight, actor))
        return [(bracing, partial(order, who=who))] if bracing and applies else []

    def label(self, plan: Plan) -> str:
        return "brace"

    def noun(self, plan: Plan) -> str:
        return "bracing"

    def land(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        finish(fight, actor, plan)
        impose(fight, actor, timed(fight, conditions()["braced"], 1))
        fight.tell("brace", actor, f"{actor.name} braces the {plan.name}")


BRACE: Final = Brace()


def plan(fight: Fight, actor: Combatant) -> Plan | None:
    weapons = [s.name for s in actor.profile.strikes.values() if s.attack.braces and not s.missile]
    return Plan(BRACE, weapons[0], paced(fight, actor, "brace")) if weapons else None


def order(fight: Fight, who: Ids) -> str:
    planners = plan_each(fight, who, lambda c: plan(fight, c) or lacks(c, "spear or polearm to brace"))
    return planned(fight, planners, "brace")
