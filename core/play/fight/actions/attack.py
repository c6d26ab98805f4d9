"""Planning an attack. blows.py settles it."""

from functools import partial
from itertools import cycle
from typing import Final

from ....errors import Illegal
from ....rules.initiative import SEGMENTS
from ....rules.strikes import Strike
from .. import targeting
from ..line import reach
from ..line.places import in_melee, nearest
from ..plans import absence, give_up, obstacle, plan_each, planned, slide
from ..records import Order
from ..state import Combatant, Fight, Ids, Plan
from . import blows, routines, walk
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
                (
                    _offered(fight, actor, strikes[name], targets, False),
                    partial(order, who=who, weapon=name, whole=True),
                )
                for name in reversed(firsts.values())
            ]
        offers += [
            (_offered(fight, actor, strike, targets, True), partial(order, who=who, weapon=strike.name))
            for strike in strikes.values()
            if not strike.improvised or not fight.line or targeting.open_targets(fight, actor, strike.name)
        ]
        return offers + _backstabs(fight, actor)

    def label(self, plan: Plan) -> str:
        return ("backstab" if plan.backstab else routines.title(plan)) + (" and move" if plan.move else "")

    def choice(self, plan: Plan) -> tuple[str, str]:
        return self.kind, "backstab" if plan.backstab else plan.name

    def rank(self, actor: Combatant, plan: Plan) -> int:
        return 2 if actor.profile.strikes[plan.name].improvised else 0

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        why = actor.profile.strikes[plan.name].blocked or routines.why_not(fight, actor, plan.name)
        if why:
            return f"cannot use the {plan.name}: {why}"
        return _out_of_reach(fight, actor, plan) if fight.line else ""

    def is_slow(self, actor: Combatant, plan: Plan) -> bool:
        return actor.profile.strikes[plan.name].slow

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
    backstab: bool = False,
) -> str:
    """A group's attacks, or a routine's blows, are spread over the targets. With none named, each keeps its own.

    A target out of reach makes it a standing order: a move, and then the attack.
    """
    standing: dict[int, Order] = {}
    turns = cycle(targeting.standing_of(fight, targets)) if targets else None

    def plan_for(attacker: Combatant) -> Plan | None:
        target = next(turns) if turns else _present_target(fight, attacker, weapon)
        target = targeting.check_target(attacker, _nearer(fight, attacker, weapon, target, targets))
        if attacker.plan and attacker.plan.blows_made:
            attacker.plan.targets = (target.id,)
            return attacker.plan
        strike = _strike(fight, attacker, weapon, target)
        if backstab and (strike.missile or not attacker.profile.backstabs):
            raise Illegal(f"{attacker.name} cannot backstab: that takes a thief, and a melee weapon.")
        if fight.line and _must_move_first(fight, attacker, strike, target):
            step = _first_step(fight, attacker, strike, target)
            standing[attacker.id] = Order("attack", target.id, strike.name, backstab)
            return step
        attack = plan(fight, attacker, strike, (target.id,), weapon is not None and not whole)
        attack.backstab = backstab
        if attack.routine and len(who) == 1 and len(targets) > 1:
            named = [targeting.check_target(attacker, c) for c in targeting.standing_of(fight, targets)]
            attack.targets = tuple(
                [c.id for c in named if targeting.can_strike(fight, attacker, attack.name, c)]
            )
        return attack

    planners = plan_each(fight, who, plan_for, hold)
    for planner in planners:
        _remember(planner, standing.get(planner.id))
    first = planners[0].order
    return planned(fight, planners, f"close with {fight.combatants[first.target].name}" if first else "")


def _remember(attacker: Combatant, standing: Order | None) -> None:
    name, made = "", attacker.plan
    if standing:
        attacker.order, attacker.flight, attacker.running, attacker.waiting = standing, 0, False, False
        name, attacker.last_target = standing.weapon, standing.target
    elif made:
        name, attacker.last_target = made.name, made.targets[0]
    strike = attacker.profile.strikes[name]
    attacker.stays_back = attacker.stays_back and (strike.missile or not standing)
    if not strike.improvised:
        attacker.habit = name


def _nearer(fight: Fight, attacker: Combatant, weapon: str | None, turn: Combatant, named: Ids) -> Combatant:
    """Of a group named as the target, one who is in reach, or else one of the nearest."""
    if not fight.line or len(named) < 2:
        return turn
    strike, group = _strike(fight, attacker, weapon, turn), targeting.standing_of(fight, named)
    group = [c for c in group if c is not attacker] or group
    near = nearest(attacker, reach.within_reach(fight, attacker, strike, group) or group)
    return turn if turn in near else targeting.spread(fight, attacker, near)


def _must_move_first(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant) -> bool:
    """Where a move is free, one that the DM has ordered comes first as well."""
    return _keeps_its_move(fight, attacker) or not reach.reaches(fight, attacker, strike, target)


def _keeps_its_move(fight: Fight, attacker: Combatant) -> bool:
    moving = attacker.plan
    if not (fight.order.moves_are_free and moving and moving.feet and not moving.stretches):
        return False
    return not reach.is_retreating(fight, attacker)


def _first_step(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant) -> Plan | None:
    """None when there is no move to make yet, as behind a full rank."""
    if not attacker.stands:
        raise Illegal(f"{attacker.name} {absence(attacker)}.")
    if strike.blocked:
        raise Illegal(f"{attacker.name} cannot use the {strike.name}: {strike.blocked}.")
    if _keeps_its_move(fight, attacker):
        return attacker.plan
    if why := reach.hopeless(fight, attacker, strike, target):
        raise Illegal(f"{attacker.name} cannot reach {target.name}: {why}.")
    step = walk.approach(fight, attacker, strike, target)
    if step is None or obstacle(fight, attacker, step):
        give_up(fight, attacker)
        return None
    return step


def _out_of_reach(fight: Fight, attacker: Combatant, plan: Plan) -> str:
    if attacker.retreated:
        return "has retreated, and makes no attack this round"
    strike = attacker.profile.strikes[plan.name]
    if plan.targets:
        return reach.why_not(fight, attacker, strike, fight.combatants[plan.targets[0]])
    if targeting.open_targets(fight, attacker, plan.name):
        return ""
    if strike.missile and in_melee(fight, attacker):
        return f"cannot use the {plan.name} in melee"
    return f"has nobody in reach of the {plan.name}"


def _offered(fight: Fight, actor: Combatant, strike: Strike, targets: tuple[int, ...], named: bool) -> Plan:
    """The attack, or with nobody in its reach the move that comes first."""
    if not fight.line:
        return plan(fight, actor, strike, targets, named)
    near = [c.id for c in targeting.open_targets(fight, actor, strike.name)]
    target = fight.referee.target(fight, actor)
    closes = not (near or strike.improvised or strike.blocked or in_melee(fight, actor))
    if target and closes and (step := walk.approach(fight, actor, strike, target)):
        step.name = f"{strike.name if named else 'attack'}: {step.name}"
        return step
    return plan(fight, actor, strike, tuple([id_ for id_ in targets if id_ in near]), named)


def _backstabs(fight: Fight, thief: Combatant) -> Offers:
    weapons = [strike for strike in thief.profile.ranked if not strike.missile]
    if not (weapons and thief.profile.backstabs):
        return []
    unaware = [
        c for c in nearest(thief, targeting.in_sight(fight, thief)) if reach.can_backstab(fight, thief, c)
    ]
    if not unaware:
        return []
    target = next((c for c in unaware if c.id == thief.last_target), unaware[0])
    fitting = [
        strike
        for strike in weapons
        if not strike.improvised and fight.order.fits(strike, thief.pi or SEGMENTS)
    ]
    strike = (fitting or weapons)[0]
    stab = _offered(fight, thief, strike, (target.id,), True)
    stab.backstab = True
    if stab.feet:
        stab.name = stab.name.replace(strike.name, "backstab", 1)
    return [(stab, partial(order, who=[thief.id], targets=[target.id], weapon=strike.name, backstab=True))]


def _strike(fight: Fight, attacker: Combatant, weapon: str | None, target: Combatant) -> Strike:
    """With no weapon named: the best proper one that fits, so that "no time" is never hidden by a fist."""
    strikes, ranked = attacker.profile.strikes, fight.order.ranked(attacker.profile)
    if weapon is not None:
        return strikes.get(weapon) or lacks(attacker, f"{weapon} in hand")
    proper = [s for s in ranked if not s.improvised] or [s for s in strikes.values() if not s.improvised]
    choices = proper or ranked or lacks(attacker, "attack")
    if fight.line:
        reaching = [s for s in proper + attacker.profile.ranked if reach.reaches(fight, attacker, s, target)]
        armed = [s for s in reaching if not s.improvised]
        choices = armed or (reaching if all(s.missile for s in choices) else []) or choices
    return next((s for s in choices if not obstacle(fight, attacker, plan(fight, attacker, s))), choices[0])


def _present_target(fight: Fight, attacker: Combatant, weapon: str | None) -> Combatant:
    current = attacker.plan
    target = targeting.target_of(fight, attacker, current) if current and current.action.strikes else None
    held = weapon if fight.line and weapon and weapon in attacker.profile.strikes else ""
    if held and not (target and targeting.can_strike(fight, attacker, held, target)):
        target = fight.referee.target(fight, attacker, held)
    return target or fight.referee.target(fight, attacker) or lacks(attacker, "enemy in sight")
