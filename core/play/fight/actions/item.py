"""Getting, stowing, dropping or handing over an item."""

from typing import Final

from ....errors import Illegal, Refusal
from .. import gear
from ..plans import adopt, finish, obstacle
from ..records import GROUND, Transfer
from ..state import Combatant, Fight, Plan
from .base import Action, paced


class HandleItem(Action):
    kind = "gear"

    def label(self, plan: Plan) -> str:
        assert plan.transfer
        return f"{_verb(plan.transfer)} {plan.name}"

    def land(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        """It comes to nothing if the item, or its taker, has gone in the meantime."""
        assert plan.transfer
        finish(fight, actor, plan)
        try:
            if gear.item_of(fight, plan.transfer).name != plan.name:
                raise Illegal("It is no longer there.")
            gear.carry_out(fight, plan.transfer)
        except Refusal as refusal:
            fight.tell("gear", actor, f"{actor.name} cannot move the {plan.name}. {refusal}")


ITEM: Final = HandleItem()


def plan(fight: Fight, actor: Combatant, transfer: Transfer) -> Plan:
    speed = paced(fight, actor, gear.handling_time(fight, transfer))
    handling = Plan(ITEM, gear.item_of(fight, transfer).name, speed)
    handling.transfer = transfer
    return handling


def order(fight: Fight, what: Transfer, free: bool = False) -> str:
    """The same for a drag, a menu and a typed line: a timed action, unless the DM waives the time."""
    actor = gear.mover(fight, what)
    if free or actor is None or not gear.takes_time(fight, what):
        return gear.carry_out(fight, what)
    gear.outcome(fight, what)
    adopt(fight, actor, plan(fight, actor, what))
    return f"Plan: {gear.account(fight, what)}"


def price(fight: Fight, transfer: Transfer) -> str:
    """For example "5 segments", or nothing when it is free."""
    actor = gear.mover(fight, transfer)
    if actor is None or not gear.takes_time(fight, transfer):
        return ""
    handling = plan(fight, actor, transfer)
    segments = fight.order.length(handling.speed)
    cost = f"{segments} segment{'s' if segments > 1 else ''}" if segments else "the round's action"
    return f"{cost}, no time" if obstacle(fight, actor, handling) else cost


def _verb(transfer: Transfer) -> str:
    if GROUND in (transfer.source, transfer.destination):
        return "drop" if transfer.destination == GROUND else "pick up"
    if transfer.source != transfer.destination:
        return "give"
    return "get" if transfer.place == "hands" else "stow"
