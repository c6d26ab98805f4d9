"""Moving a part of the round's movement."""

from functools import partial
from typing import Final

from ....errors import Illegal
from ....rules.initiative import SEGMENTS, moving_time
from ..plans import lacks_time, plan_each, tell_move, time_left
from ..state import Combatant, Fight, Ids, Plan
from . import walk
from .base import Action, Offers


class Move(Action):
    kind = "move"
    is_footwork = True

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        if fight.line:
            return []
        percent = _longest(fight, actor)
        return [(plan(fight, percent), partial(order, who=who, percent=percent))]

    def label(self, plan: Plan) -> str:
        return f"move {plan.move}%"

    def noun(self, plan: Plan) -> str:
        return f"a move of {plan.move}%"


MOVE: Final = Move()


def plan(fight: Fight, percent: int) -> Plan:
    if not 1 <= percent <= 100:
        raise Illegal(f"A move is 1 to 100 percent of the round's movement, not {percent}.")
    moving = Plan(MOVE, "move", moving_time(percent, fight.rules))
    moving.move = percent
    return moving


def order(fight: Fight, who: Ids, percent: int, hold: int = SEGMENTS, back: bool = False) -> str:
    if fight.line:
        return walk.order(fight, who, percent=plan(fight, percent).move, back=back, hold=hold)

    def plan_for(mover: Combatant) -> Plan:
        moving = plan(fight, percent)
        if fight.order.moves_are_free and mover.plan and mover.plan.action is not MOVE:
            mover.plan.move, mover.plan.suggested = percent, False
            return mover.plan
        return moving

    # A free move is everyone's due, even after the attack.
    done = [c for c in fight.chosen(who) if fight.order.moves_are_free and c.acted and c.stands]
    for finished in done:
        tell_move(fight, finished, plan(fight, percent).move)
    others = [c.id for c in fight.chosen(who) if c not in done and c.stands]
    if others or not done:
        plan_each(fight, others or who, plan_for, hold)
    return f"{fight.named(who)}: move {percent}%"


def _longest(fight: Fight, mover: Combatant) -> int:
    if fight.order.moves_are_free:
        return 100
    fitting = [p for p in range(10, 101, 10) if not lacks_time(fight, mover, plan(fight, p))]
    return fitting[-1] if fitting and time_left(fight, mover) is not None else 10
