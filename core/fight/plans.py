"""When a plan lands, and what making, sliding and finishing one does to the time a combatant has left."""

from typing import Literal

from ..errors import Illegal
from ..rules.initiative import SEGMENTS
from ..rules.load.schemes import encounter_speed
from .state import Combatant, Fight, Mark, Plan


def timing(fight: Fight, combatant: Combatant, plan: Plan, pi: int) -> tuple[int, int]:
    """The segments on which a plan would start and land. There is time for it if the first is 1 or more."""
    latest = min(fight.segment, plan.hold)
    if plan.kind == "reload":
        return 1, 1
    if fight.by_side:
        slow = plan.kind == "attack" and combatant.profile.strikes[plan.name].attack.slow
        lands = min(pi, 1 if slow else latest)
        return lands, lands
    if plan.kind == "cast":
        starts = min(pi, latest)
        return starts, starts - plan.speed
    lands = min(pi - plan.speed, latest)
    return lands, lands


def obstacle(fight: Fight, combatant: Combatant, plan: Plan) -> str:
    """Why the combatant cannot take up this plan, or nothing."""
    if is_at_leisure(fight, plan) and combatant.stands and not combatant.profile.stopped:
        return ""
    if why := _unable(fight, combatant):
        return why
    if plan.kind == "attack" and (why := combatant.profile.strikes[plan.name].blocked):
        return f"cannot use the {plan.name}: {why}"
    if plan.kind == "cast" and combatant.has_cast:
        return "has already attempted a spell this round"
    if plan.kind == "cast" and combatant.injured:
        return "was hurt earlier in this round, which bars casting"
    if plan.kind == "reload" and combatant.acted:
        return "has acted, and reloading takes a whole later round"
    pi = time_left(fight, combatant)
    if pi is not None and timing(fight, combatant, plan, pi)[0] < 1:
        return f"has no time for {noun(plan)}: initiative {pi}" + f", speed factor {plan.speed}" * (
            plan.kind != "cast"
        )
    return ""


def is_at_leisure(fight: Fight, plan: Plan) -> bool:
    """Once the fight is over, a cure or the like waits for no count."""
    return bool(plan.spell and not plan.spell.hostile and fight.beaten)


def time_left(fight: Fight, combatant: Combatant) -> int | None:
    """PI, counting the segments that a spell under way has used up."""
    casting = combatant.plan and combatant.plan.started
    return min(combatant.pi, fight.segment) if casting and combatant.pi is not None else combatant.pi


def adopt(fight: Fight, combatant: Combatant, plan: Plan) -> None:
    """Take up a plan in place of any other, or refuse it."""
    if why := obstacle(fight, combatant, plan):
        raise Illegal(f"{combatant.name} {why}.")
    if fight.by_side and combatant.plan and not plan.move:
        plan.move = combatant.plan.move
    give_up(fight, combatant)
    combatant.plan, combatant.waiting = plan, False
    schedule(fight, combatant, plan)


def schedule(fight: Fight, combatant: Combatant, plan: Plan) -> bool:
    """Put the plan on the count, and say whether there is time for it. Without a die it waits for one."""
    if combatant.pi is None:
        return True
    first, plan.lands = timing(fight, combatant, plan, combatant.pi)
    plan.starts = first if plan.kind == "cast" else 0
    combatant.due = max(0, first)
    return first >= 1


def slide(fight: Fight, combatant: Combatant) -> None:
    """Follow a change of PI or of speed. A plan that falls off the round is lost."""
    plan = combatant.plan
    if not plan or plan.started:
        return
    was = plan.lands
    fits = schedule(fight, combatant, plan)
    if was is not None and plan.lands is not None and plan.lands < was:
        mark(fight, combatant, plan, "ghost", was)
    if not fits:
        fight.tell("no_time", combatant, f"{combatant.name} has no time for {noun(plan)}")
        clear(combatant)


def clear(combatant: Combatant) -> None:
    combatant.plan, combatant.due = None, 0


def give_up(fight: Fight, combatant: Combatant) -> None:
    """Drop the plan. It is free, unless casting has started."""
    if combatant.plan and combatant.plan.started:
        lose_spell(fight, combatant, combatant.plan, "gives up")
    clear(combatant)


def lose_spell(fight: Fight, caster: Combatant, plan: Plan, how: str) -> None:
    fight.spells_lost += 1
    fight.tell("spell_lost", caster, f"{caster.name} {how} {plan.name}: the spell is lost")
    mark(fight, caster, plan, "ghost", plan.lands or 0)
    if caster.pi is not None and not fight.by_side:
        caster.pi = min(caster.pi, fight.segment)
    clear(caster)


def finish(
    fight: Fight, combatant: Combatant, plan: Plan, outcome: Literal["done", "missed"] = "done"
) -> None:
    """The action has landed, and PI becomes its segment."""
    if fight.log is not None:
        mark(fight, combatant, plan, outcome, fight.segment)
    combatant.plan, combatant.due = None, 0
    if plan.move:
        tell_move(fight, combatant, plan.move)
    if not fight.by_side:
        combatant.acted = True
        if combatant.pi is not None:
            combatant.pi = fight.segment
            fight.touched.add(combatant.id)
    elif plan.kind in {"move", "brace"}:
        # Under side initiative these leave the attack still to come.
        fight.touched.add(combatant.id)
    else:
        combatant.acted = True


def tell_move(fight: Fight, mover: Combatant, percent: int) -> None:
    feet = encounter_speed(mover.profile.movement * percent // 100)
    fight.tell("move", mover, f"{mover.name} moves {feet}'")


def noun(plan: Plan) -> str:
    """The plan, as in "no time for the sword"."""
    if plan.kind == "move":
        return f"a move of {plan.move}%"
    return {"cast": plan.name, "turn": "turning", "brace": "bracing"}.get(plan.kind) or f"the {plan.name}"


def mark(
    fight: Fight, combatant: Combatant, plan: Plan, outcome: Literal["done", "missed", "ghost"], lands: int
) -> None:
    if fight.log is not None:
        starts = lands if fight.by_side else min(SEGMENTS, lands + plan.speed)
        kept = [m for m in combatant.marks if not (outcome == m.outcome == "ghost")]
        combatant.marks = (*kept, Mark(plan.name, starts, lands, outcome, plan.kind == "cast"))


def _unable(fight: Fight, combatant: Combatant) -> str:
    if not combatant.stands:
        return absence(combatant)
    if combatant.profile.stopped:
        return "is " + next(c.name for c in combatant.conditions if c.stopped or c.helpless)
    if combatant.spellbound:
        return "has no time: a spell ran into this round, and takes all of it"
    if fight.by_side and combatant.acted:
        return "has no time: one attack or spell a round"
    return ""


def absence(combatant: Combatant) -> str:
    """Why someone who is not standing is out of the fight."""
    reasons = {
        "down": "is down",
        "fled": "has fled",
        "surrendered": "has surrendered",
        "coming": "has not arrived",
    }
    return reasons.get(combatant.status, "is not in this fight")
