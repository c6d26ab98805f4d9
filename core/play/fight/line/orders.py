"""Orders that stand from round to round, and plans that must follow where everyone now stands."""

from .. import targeting
from ..actions import attack, walk
from ..plans import clear, obstacle, schedule
from ..records import Order
from ..state import Combatant, Fight, Plan
from . import reach
from .places import in_melee


def follow(fight: Fight, c: Combatant) -> bool:
    """Give an idle combatant the next step of its order, and say whether an order stands."""
    order = c.order
    if order is None:
        return False
    if why := _is_over(fight, c, order):
        c.order = None
        if order.kind == "attack":
            fight.tell("no_target", c, f"{c.name} gives up the attack: {why}")
        return False
    plan = _next_step(fight, c, order)
    if plan and not obstacle(fight, c, plan):
        c.plan = plan
        schedule(fight, c, plan)
    return True


def review(fight: Fight, combatants: list[Combatant]) -> None:
    """Drop the plans that were made for other places, so that they can be made again."""
    for c in combatants:
        if plan := c.plan:
            if plan.stretches and c.pi is not None and (plan.suggested or c.order) and not walk.is_held(plan):
                clear(c)
            elif plan.action.strikes and not plan.blows_made:
                _review_attack(fight, c, plan)


def _review_attack(fight: Fight, c: Combatant, plan: Plan) -> None:
    strike = c.profile.strikes[plan.name]
    if not plan.targets:
        if not targeting.open_targets(fight, c, plan.name):
            clear(c)
        return
    target = fight.combatants[plan.targets[0]]
    if not target.stands or reach.reaches(fight, c, strike, target):
        return
    clear(c)
    if plan.suggested:
        return
    if strike.missile:
        c.order = None
        fight.tell("no_target", c, f"{c.name} {reach.why_not(fight, c, strike, target)}")
    else:
        c.order = Order("attack", target.id, strike.name, plan.backstab)


def _is_over(fight: Fight, c: Combatant, order: Order) -> str:
    """Why it is done or impossible, or nothing."""
    if order.kind == "walk":
        is_barred = in_melee(fight, c) and not reach.leaves_melee(fight, c, order.to - c.at)
        return "it is done" if c.at == order.to or is_barred or not c.profile.pace else ""
    if order.kind == "pursue":
        return "" if any(enemy.flight for enemy in targeting.enemies(fight, c)) else "nobody flees"
    target, strike = fight.combatants[order.target], c.profile.strikes.get(order.weapon)
    if not target.stands or target.hidden:
        return f"{target.name} is out of the fight"
    if strike is None or strike.blocked:
        return f"the {order.weapon} cannot be used"
    return "" if reach.reaches(fight, c, strike, target) else reach.hopeless(fight, c, strike, target)


def _next_step(fight: Fight, c: Combatant, order: Order) -> Plan | None:
    if order.kind == "walk":
        return walk.toward(fight, c, order.to - c.at)
    if order.kind == "pursue":
        return None
    target, strike = fight.combatants[order.target], c.profile.strikes[order.weapon]
    if not reach.reaches(fight, c, strike, target):
        return walk.approach(fight, c, strike, target)
    striking = attack.plan(fight, c, strike, (target.id,))
    striking.backstab = order.backstab
    return striking
