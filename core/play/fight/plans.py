"""When a plan lands, and what making, sliding and finishing one does to the time a combatant has left."""

from collections.abc import Callable
from typing import Final

from ...errors import Illegal
from ...rules.initiative import SEGMENTS
from ...rules.load.schemes import encounter_speed
from .records import Mark, Outcome
from .state import Combatant, Fight, Ids, Plan

_ABSENCES: Final = {
    "down": "is down",
    "dead": "is dead",
    "fled": "has fled",
    "surrendered": "has surrendered",
    "coming": "has not arrived",
    "absent": "is not in this fight",
}


def timing(fight: Fight, combatant: Combatant, plan: Plan, pi: int) -> tuple[int, int]:
    """The segments on which a plan would start and land. There is time for it if the first is 1 or more."""
    if plan.action.takes_the_round(plan) or (plan.action.strikes and _strikes_last(combatant)):
        return 1, 1
    return fight.order.timing(combatant, plan, pi, min(fight.segment, plan.hold))


def obstacle(fight: Fight, combatant: Combatant, plan: Plan) -> str:
    """Why the combatant cannot take up this plan, or nothing."""
    if is_at_leisure(fight, plan) and combatant.stands and not combatant.profile.stopped:
        return ""
    if why := _unable(fight, combatant, plan) or plan.action.obstacle(fight, combatant, plan):
        return why
    pi = time_left(fight, combatant)
    if pi is not None and timing(fight, combatant, plan, pi)[0] < 1:
        speed = "" if plan.action.casts else f", speed factor {plan.speed}"
        return f"has no time for {plan.action.noun(plan)}: initiative {pi}{speed}"
    return ""


def lacks_time(fight: Fight, combatant: Combatant, plan: Plan) -> bool:
    """Whether what is left of the round is too short for the plan."""
    pi = time_left(fight, combatant)
    too_slow = pi is not None and timing(fight, combatant, plan, pi)[0] < 1
    return too_slow or combatant.spellbound or fight.order.is_done(combatant)


def time_for_blows(combatant: Combatant) -> int | None:
    """The PI that an attack's speed factor is measured against."""
    return SEGMENTS if _strikes_last(combatant) else combatant.pi


def _strikes_last(combatant: Combatant) -> bool:
    traits = combatant.profile.traits
    return (traits.strikes_last and not combatant.acted) or (traits.ends_late and bool(combatant.struck))


def is_at_leisure(fight: Fight, plan: Plan) -> bool:
    """With no fight on, a cure or the like waits for no count."""
    return plan.power is not None and not plan.power.hostile and not fight.is_counting


def time_left(fight: Fight, combatant: Combatant) -> int | None:
    """PI, counting the segments that a spell under way has used up."""
    if combatant.plan and combatant.plan.started and combatant.pi is not None:
        return min(combatant.pi, fight.segment)
    return combatant.pi


def adopt(fight: Fight, combatant: Combatant, plan: Plan) -> None:
    """Take up a plan in place of any other, or refuse it."""
    if why := obstacle(fight, combatant, plan):
        raise Illegal(f"{combatant.name} {why}.")
    if fight.order.moves_are_free and combatant.plan and not plan.move:
        plan.move = combatant.plan.move
    give_up(fight, combatant)
    combatant.plan, combatant.waiting = plan, False
    combatant.order, combatant.flight, combatant.running = None, 0, False
    schedule(fight, combatant, plan)


def plan_each(
    fight: Fight, who: Ids, plan_for: Callable[[Combatant], Plan | None], hold: int = SEGMENTS
) -> list[Combatant]:
    """Plan for all of a group who can. It is refused only when none can."""
    check_segment(hold)
    planners: list[Combatant] = []
    refusals: list[Illegal] = []
    for combatant in sorted(fight.chosen(who), key=lambda c: not c.stands):
        try:
            plan = plan_for(combatant)
            if plan and plan is not combatant.plan:
                plan.hold = hold
                adopt(fight, combatant, plan)
            planners.append(combatant)
        except Illegal as refusal:
            refusals.append(refusal)
    if not planners:
        raise refusals[0]
    return planners


def planned(fight: Fight, planners: list[Combatant], what: str = "") -> str:
    """The label for Undo."""
    plan = planners[0].plan
    return f"{fight.named([c.id for c in planners])}: {what or (plan.name if plan else 'plan')}"


def check_segment(segment: int) -> None:
    if not 1 <= segment <= SEGMENTS:
        raise Illegal(f"There is no segment {segment}: they run from 10 down to 1.")


def schedule(fight: Fight, combatant: Combatant, plan: Plan) -> bool:
    """Put the plan on the count, and say whether there is time for it. Without a die it waits for one."""
    if combatant.pi is None:
        return True
    first, lands = timing(fight, combatant, plan, combatant.pi)
    plan.starts, plan.lands = first if plan.action.casts else 0, lands
    combatant.due = max(0, first)
    return first >= 1


def slide(fight: Fight, combatant: Combatant) -> None:
    """Follow a change of PI or of speed. A plan that falls off the round is lost."""
    plan = combatant.plan
    if not plan or plan.started:
        return
    was = plan.lands
    fits = schedule(fight, combatant, plan)
    if not fits and plan.action.shorten(fight, combatant, plan):
        fits = schedule(fight, combatant, plan)
    if was is not None and plan.lands is not None and plan.lands < was:
        mark(fight, combatant, plan, "ghost", was)
    if not fits:
        fight.tell("no_time", combatant, f"{combatant.name} has no time for {plan.action.noun(plan)}")
        clear(combatant)


def clear(combatant: Combatant) -> None:
    combatant.plan, combatant.due = None, 0


def give_up(fight: Fight, combatant: Combatant, how: str = "gives up") -> None:
    """Drop the plan. It is free, unless casting has started."""
    if combatant.plan and combatant.plan.started:
        lose_spell(fight, combatant, combatant.plan, how)
    clear(combatant)


def lose_spell(fight: Fight, caster: Combatant, plan: Plan, how: str) -> None:
    fight.spells_lost += 1
    fight.tell("spell_lost", caster, f"{caster.name} {how} {plan.name}: the spell is lost")
    mark(fight, caster, plan, "ghost", plan.lands or 0)
    fight.order.abandon(fight, caster)
    clear(caster)


def finish(fight: Fight, combatant: Combatant, plan: Plan, outcome: Outcome = "done") -> None:
    """The action has landed."""
    mark(fight, combatant, plan, outcome, fight.segment)
    clear(combatant)
    if plan.move:
        tell_move(fight, combatant, plan.move)
    fight.order.finish(fight, combatant, plan)


def tell_move(fight: Fight, mover: Combatant, percent: int) -> None:
    feet = encounter_speed(mover.profile.movement * percent // 100)
    fight.tell("move", mover, f"{mover.name} moves {feet}'")


def mark(fight: Fight, combatant: Combatant, plan: Plan, outcome: Outcome, lands: int) -> None:
    if fight.referee.keeps_log:
        starts = min(SEGMENTS, lands + fight.order.length(plan.speed))
        kept = [m for m in combatant.marks if not (outcome == m.outcome == "ghost")]
        combatant.marks = (
            *kept,
            Mark(
                plan.action.label(plan) if plan.blows_made else plan.name,
                starts,
                lands,
                outcome,
                plan.action.casts,
            ),
        )


def absence(combatant: Combatant) -> str:
    """Why someone who is not standing is out of the fight."""
    return _ABSENCES[combatant.status]


def stopped_by(combatant: Combatant) -> str:
    return next(c.name for c in combatant.conditions if c.stopped or c.helpless)


def _unable(fight: Fight, combatant: Combatant, plan: Plan) -> str:
    if not combatant.stands:
        return absence(combatant)
    if combatant.profile.stopped:
        return f"is {stopped_by(combatant)}"
    if combatant.spellbound:
        return "has no time: a spell ran into this round, and takes all of it"
    if plan.feet and fight.order.moves_are_free:
        return ""
    if combatant.finished:
        return "has no time: nothing follows a routine or a power in the same round"
    return "has no time: one attack or spell a round" if fight.order.is_done(combatant) else ""
