"""Moving along the line, in feet. move.py has the move of a fight with no line."""

from functools import partial
from math import ceil
from typing import Final

from ....errors import Illegal
from ....rules.initiative import SEGMENTS, moving_time, speed_factor
from ....rules.strikes import Strike
from ..line import reach
from ..line.places import STEP, blocker, forward, gap, heading, in_melee, stop
from ..line.walking import feet_left, move_together
from ..plans import finish, plan_each, planned, time_left
from ..records import Order
from ..state import Combatant, Fight, Ids, Plan
from .base import Action, Offers


class Walk(Action):
    kind = "walk"
    is_footwork = True

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        if not fight.line or not feet_left(actor):
            return []
        way, engaged = forward(fight, actor), in_melee(fight, actor)
        most = min(
            _fitting(fight, actor), actor.profile.pace // 2 - actor.moved if engaged else feet_left(actor)
        )
        can_run = not fight.order.moves_are_free or engaged
        offers: Offers = []
        if most > 0 and not engaged and (ahead := abs(stop(fight, actor, way * most) - actor.at)):
            offers.append((plan(fight, actor, way * ahead), partial(order, who=who, feet=ahead)))
        if most > 0 and not (can_run and most == feet_left(actor)):
            offers.append((plan(fight, actor, -way * most), partial(order, who=who, feet=most, back=True)))
        if can_run:
            offers.append((whole_round(fight, actor, -way), partial(run, who=who, back=True)))
        return offers

    def rank(self, actor: Combatant, plan: Plan) -> int:
        return 0 if plan.targets else 3

    def choice(self, plan: Plan) -> tuple[str, str]:
        """The move before an attack stands for that attack."""
        attack, colon, _ = plan.name.partition(":")
        verb = plan.name.rpartition(" ")[0].replace("retreat", "fall back").replace("withdraw", "fall back")
        return ("attack", attack) if colon else (self.kind, "run" if plan.whole else verb)

    def noun(self, plan: Plan) -> str:
        return f"a move of {abs(plan.feet)}'"

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        way = 1 if plan.feet > 0 else -1
        if not plan.feet or abs(plan.feet) > feet_left(actor):
            return f"has {feet_left(actor)}' of movement left this round"
        if plan.whole and actor.acted:
            return "has acted, and a run takes the whole round"
        if actor.has_cast and fight.order.moves_are_free:
            return "cannot both cast a spell and move"
        if actor.acted and not actor.moved and reach.is_retreat(fight, actor, plan.feet):
            return "has acted, and can only withdraw, at half speed"
        first = blocker(fight, actor, way)
        return f"cannot get past {first.name}" if first and gap(actor, first) <= STEP else ""

    def takes_the_round(self, plan: Plan) -> bool:
        return plan.whole


WALK: Final = Walk()


def plan(fight: Fight, mover: Combatant, feet: int) -> Plan:
    """Negative feet go down the line."""
    percent = ceil(100 * abs(feet) / max(1, mover.profile.pace))
    walking = Plan(WALK, f"{_verb(fight, mover, feet)} {abs(feet)}'", moving_time(percent, fight.rules))
    walking.feet = feet
    return walking


def whole_round(fight: Fight, mover: Combatant, way: int) -> Plan:
    running = plan(fight, mover, way * feet_left(mover))
    running.whole = not fight.order.moves_are_free
    return running


def toward(fight: Fight, mover: Combatant, feet: int, most: int | None = None) -> Plan | None:
    """As much of a move as this round allows. It takes the whole round if it must."""
    length = min(abs(feet), _fitting(fight, mover) if mover.acted else feet_left(mover))
    length = length if most is None else min(length, most - mover.moved)
    end = stop(fight, mover, length if feet > 0 else -length) if length > 0 else mover.at
    if end == mover.at:
        return None
    walking = plan(fight, mover, end - mover.at)
    walking.stretches = True
    return walking


def approach(
    fight: Fight, mover: Combatant, strike: Strike, target: Combatant, most: int | None = None
) -> Plan | None:
    """The move that brings a target within reach of an attack, or nearer to it."""
    short_by = gap(mover, target) - (reach.reach_of(fight, strike) if strike.missile else STEP)
    walking = toward(fight, mover, heading(mover, target) * short_by, most) if short_by > 0 else None
    if walking:
        walking.targets = (target.id,)
    return walking


def is_held(plan: Plan) -> bool:
    return plan.hold < SEGMENTS


def order(
    fight: Fight, who: Ids, feet: int = 0, percent: int = 0, back: bool = False, hold: int = SEGMENTS
) -> str:
    """Toward the nearest enemy, or away. It is given in feet, or as a percent of the round's movement."""
    check_line(fight)
    if not (feet or percent):
        raise Illegal("A move is 1 foot or more.")

    def plan_for(mover: Combatant) -> Plan:
        length = feet or max(1, mover.profile.pace * percent // 100)
        return plan(fight, mover, _way(fight, mover, back) * length)

    return planned(fight, _plan_keeping_attacks(fight, who, [plan_for(c) for c in fight.chosen(who)], hold))


def run(fight: Fight, who: Ids, back: bool = False) -> str:
    check_line(fight)
    plans = [whole_round(fight, c, _way(fight, c, back)) for c in fight.chosen(who)]
    return planned(fight, _plan_keeping_attacks(fight, who, plans, SEGMENTS))


def go_to(fight: Fight, who: Ids, place: int) -> str:
    """A move to a place, however many rounds it takes."""
    check_line(fight)

    def plan_for(mover: Combatant) -> Plan:
        if walking := toward(fight, mover, place - mover.at):
            return walking
        raise Illegal(f"{mover.name} {'is already there' if mover.at == place else 'cannot get any nearer'}.")

    for mover in plan_each(fight, who, plan_for):
        mover.order = Order("walk", to=place)
    return f"{fight.named(who)}: move to {place}'"


def land_all(fight: Fight) -> list[Combatant]:
    """The moves that are due take hold together. Returns the movers."""
    due = [(c, c.plan) for c in fight.everyone if c.due == fight.segment and c.plan and c.plan.action is WALK]
    starts = [c.at for c, _ in due]
    for mover, walking in due:
        if reach.leaves_melee(fight, mover, walking.feet):
            mover.retreated = mover.retreated or reach.is_retreat(fight, mover, walking.feet)
            mover.gave_ground = True
    if due:
        move_together(fight, [(c, walking.feet) for c, walking in due])
    for (mover, walking), start in zip(due, starts, strict=True):
        mover.moved += abs(walking.feet)
        finish(fight, mover, walking)
        if fight.referee.keeps_log:
            went = (
                f"moves {abs(mover.at - start)}', to {mover.at}'"
                if mover.at != start
                else "finds no room to move"
            )
            fight.tell("move", mover, f"{mover.name} {went}")
    return [c for c, _ in due]


def check_line(fight: Fight) -> None:
    if not fight.line:
        raise Illegal("This fight has no distances: everyone can reach everyone.")


def _plan_keeping_attacks(fight: Fight, who: Ids, plans: list[Plan], hold: int) -> list[Combatant]:
    """Where a move is free, an attack that was already ordered follows it."""
    plan_of = {id_: plans[nth] for nth, id_ in enumerate(who)}
    attacks = {c.id: c.plan for c in fight.chosen(who) if c.plan and c.plan.action.strikes}
    movers = plan_each(fight, who, lambda c: plan_of[c.id], hold)
    for mover in movers:
        was = attacks.get(mover.id)
        if fight.order.moves_are_free and was and was.targets and not was.suggested:
            mover.order = Order("attack", was.targets[0], was.name, was.backstab)
    return movers


def _way(fight: Fight, mover: Combatant, back: bool) -> int:
    return -forward(fight, mover) if back else forward(fight, mover)


def _fitting(fight: Fight, mover: Combatant) -> int:
    """The longest move that there is time for."""
    pi = time_left(fight, mover)
    if pi is None or fight.order.moves_are_free:
        return feet_left(mover)
    tenths = (pi - 1) // max(1, speed_factor("move", fight.rules))
    return min(feet_left(mover), mover.profile.pace * tenths // 10)


def _verb(fight: Fight, mover: Combatant, feet: int) -> str:
    if not fight.referee.keeps_log:
        return "move"
    if reach.leaves_melee(fight, mover, feet):
        return "retreat" if reach.is_retreat(fight, mover, feet) else "withdraw"
    return "advance" if feet * forward(fight, mover) > 0 else "fall back"
