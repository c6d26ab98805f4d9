"""Planning an attack. blows.py settles it."""

from functools import partial
from itertools import cycle
from typing import Final

from ....rules.initiative import SEGMENTS
from ....rules.strikes import Strike
from .. import targeting
from ..plans import obstacle, plan_each, planned, slide
from ..state import Combatant, Fight, Ids, Plan
from . import blows, routines
from .base import Action, Offers, lacks


class Attack(Action):
    kind = "attack"
    strikes = True
    rolled = True
    aimed = True

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        targets = actor.plan.targets if actor.plan and actor.plan.action is self else ()
        strikes, printed = actor.profile.strikes, actor.profile.printed
        offers: Offers = []
        if fight.order.joins_blows(fight, False) and not fight.order.joins_blows(fight, True):
            firsts = {frozenset(printed[name]): name for name in reversed(strikes) if len(printed[name]) > 1}
            offers += [
                (plan(fight, actor, strikes[name], targets), partial(order, who=who, weapon=name, whole=True))
                for name in reversed(firsts.values())
            ]
        return offers + [
            (plan(fight, actor, strike, targets, True), partial(order, who=who, weapon=strike.name))
            for strike in strikes.values()
        ]

    def label(self, plan: Plan) -> str:
        return routines.title(plan) + (" and move" if plan.move else "")

    def rank(self, actor: Combatant, plan: Plan) -> int:
        return 2 if actor.profile.strikes[plan.name].improvised else 0

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        why = actor.profile.strikes[plan.name].blocked or routines.why_not(fight, actor, plan.name)
        return f"cannot use the {plan.name}: {why}" if why else ""

    def is_slow(self, actor: Combatant, plan: Plan) -> bool:
        return actor.profile.strikes[plan.name].attack.slow

    def is_still_possible(self, actor: Combatant, plan: Plan) -> bool:
        strike = actor.profile.strikes.get(plan.name)
        return strike is not None and not strike.blocked

    def follow(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        strikes = actor.profile.strikes
        if plan.blows_made or (actor.struck and actor.due == fight.segment):
            plan.routine = tuple([name for name in plan.routine if name in strikes])
            return
        speed, plan.speed = plan.speed, strikes[plan.name].speed
        if plan.whole:
            routines.fill(fight, actor, plan)
        if plan.speed != speed:
            slide(fight, actor)

    def shorten(self, fight: Fight, actor: Combatant, plan: Plan) -> bool:
        if not plan.routine or plan.blows_made:
            return False
        routines.fill(fight, actor, plan)
        return True

    def resolve(self, fight: Fight, actor: Combatant, plan: Plan, total: int | None = None) -> None:
        blows.settle(fight, actor, plan, blows.NO_ROLLS)


ATTACK: Final = Attack()


def plan(
    fight: Fight, attacker: Combatant, strike: Strike, targets: tuple[int, ...] = (), named: bool = False
) -> Plan:
    """`named` is for an attack that the DM has picked out of its routine."""
    attack, profile = Plan(ATTACK, strike.name, strike.speed, targets), attacker.profile
    attack.whole = fight.order.joins_blows(fight, named)
    if attack.whole and (profile.has_routine or profile.hasted):
        routines.fill(fight, attacker, attack)
    return attack


def order(
    fight: Fight,
    who: Ids,
    targets: Ids = (),
    weapon: str | None = None,
    hold: int = SEGMENTS,
    whole: bool = False,
) -> str:
    """A group's attacks, or a routine's blows, are spread over the targets. With none named, each keeps its own."""
    turns = cycle(targeting.standing_of(fight, targets)) if targets else None

    def plan_for(attacker: Combatant) -> Plan:
        target = targeting.check_target(attacker, next(turns) if turns else _present_target(fight, attacker))
        if attacker.plan and attacker.plan.blows_made:
            attacker.plan.targets = (target.id,)
            return attacker.plan
        strike = _strike(fight, attacker, weapon)
        attack = plan(fight, attacker, strike, (target.id,), weapon is not None and not whole)
        if attack.routine and len(who) == 1 and len(targets) > 1:
            attack.targets = tuple(
                [targeting.check_target(attacker, c).id for c in targeting.standing_of(fight, targets)]
            )
        return attack

    planners = plan_each(fight, who, plan_for, hold)
    for planner in planners:
        if made := planner.plan:
            planner.last_target = made.targets[0]
            if not planner.profile.strikes[made.name].improvised:
                planner.habit = made.name
    return planned(fight, planners)


def _strike(fight: Fight, attacker: Combatant, weapon: str | None) -> Strike:
    """With no weapon named: the best proper one that fits, so that "no time" is never hidden by a fist."""
    strikes, ranked = attacker.profile.strikes, fight.order.ranked(attacker.profile)
    if weapon is not None:
        return strikes.get(weapon) or lacks(attacker, f"{weapon} in hand")
    proper = [s for s in ranked if not s.improvised] or [s for s in strikes.values() if not s.improvised]
    choices = proper or ranked or lacks(attacker, "attack")
    return next((s for s in choices if not obstacle(fight, attacker, plan(fight, attacker, s))), choices[0])


def _present_target(fight: Fight, attacker: Combatant) -> Combatant:
    current = attacker.plan
    target = targeting.target_of(fight, attacker, current) if current and current.action.strikes else None
    return target or fight.referee.target(fight, attacker) or lacks(attacker, "enemy in sight")
