"""The commands that make and change plans."""

from collections.abc import Callable
from itertools import cycle
from typing import NoReturn

from ..errors import Illegal
from ..model import Spell
from ..rules.initiative import SEGMENTS
from ..rules.strikes import Strike
from . import attacks, effects, gear, intents
from .command import Ids, check_segment, named
from .plans import absence, adopt, give_up, obstacle, schedule, tell_move
from .state import GROUND, Blow, Combatant, Fight, Plan, Transfer


def attack(fight: Fight, who: Ids, targets: Ids = (), weapon: str | None = None, hold: int = SEGMENTS) -> str:
    """A group's attacks are spread over the targets. With none named, each keeps the one it would have."""
    turns = cycle(_standing(fight, targets)) if targets else None

    def plan_for(attacker: Combatant) -> Plan:
        target = next(turns) if turns else _present_target(fight, attacker)
        _check_not_self(attacker, target)
        if attacker.plan and attacker.plan.blows_made:
            attacker.plan.targets = (target.id,)
            return attacker.plan
        return intents.attack(fight, attacker, _strike(fight, attacker, weapon), (target.id,))

    planners = _plan_each(fight, who, plan_for, hold)
    for attacker in planners:
        if plan := attacker.plan:
            attacker.last_target = plan.targets[0]
            if not attacker.profile.strikes[plan.name].improvised:
                attacker.habit = plan.name
    return _plan_label(fight, planners)


def cast(fight: Fight, who: int, spell: Spell, targets: Ids = (), hold: int = SEGMENTS) -> str:
    if spell not in fight.combatants[who].creature.spells:
        raise Illegal(f"{fight.combatants[who].name} has no {spell.name} memorized.")
    plan = intents.cast(fight, spell, _reachable(fight, spell, targets))
    return _plan_label(fight, _plan_each(fight, [who], lambda _: plan, hold))


def use(fight: Fight, who: int, item_id: int, targets: Ids = (), hold: int = SEGMENTS) -> str:
    item = gear.held_by(fight, who).find(item_id)
    plan = intents.use(fight, fight.combatants[who], item, _reachable(fight, item.spell, targets))
    return _plan_label(fight, _plan_each(fight, [who], lambda _: plan, hold))


def turn(fight: Fight, who: int, targets: Ids = (), hold: int = SEGMENTS) -> str:
    cleric = fight.combatants[who]
    # A monster's priesthood is the DM's to judge.
    if cleric.creature.character_class not in ("cleric", ""):
        raise Illegal(f"{cleric.name} is not a cleric, and cannot turn undead.")
    plan = intents.turn(fight, cleric, tuple(targets))
    return _plan_label(fight, _plan_each(fight, [who], lambda _: plan, hold))


def move(fight: Fight, who: Ids, percent: int, hold: int = SEGMENTS) -> str:
    def plan_for(mover: Combatant) -> Plan:
        plan = intents.move(fight, percent)
        if fight.by_side and mover.plan and mover.plan.kind != "move":
            mover.plan.move, mover.plan.suggested = percent, False
            return mover.plan
        return plan

    # Under side initiative the move is everyone's due, even after the attack.
    done = [c for c in map(fight.combatants.__getitem__, who) if fight.by_side and c.acted and c.stands]
    for mover in done:
        tell_move(fight, mover, intents.move(fight, percent).move)
    rest = [id_ for id_ in who if fight.combatants[id_] not in done and fight.combatants[id_].stands]
    if rest or not done:
        _plan_each(fight, rest or who, plan_for, hold)
    return f"{named(fight, who)}: move {percent}%"


def brace(fight: Fight, who: Ids) -> str:
    planners = _plan_each(
        fight, who, lambda c: intents.brace(fight, c) or _lacks(c, "spear or polearm to brace")
    )
    return f"{named(fight, [c.id for c in planners])}: brace"


def reload(fight: Fight, who: Ids) -> str:
    planners = _plan_each(fight, who, lambda c: intents.reload(c) or _lacks(c, "weapon in hand to reload"))
    return f"{named(fight, [c.id for c in planners])}: reload"


def wait(fight: Fight, who: Ids) -> str:
    for combatant in map(fight.combatants.__getitem__, who):
        give_up(fight, combatant)
        combatant.waiting = True
    return f"{named(fight, who)}: wait"


def hold(fight: Fight, who: Ids, segment: int) -> str:
    """Hold plans for a later segment, or let them come as soon as they can again."""
    check_segment(segment)
    plans = {c: c.plan for c in map(fight.combatants.__getitem__, who) if c.plan and not c.plan.started}
    if not plans:
        raise Illegal(f"{named(fight, who)}: no plan to hold.")
    for combatant, plan in plans.items():
        plan.hold, plan.suggested = segment, False
        schedule(fight, combatant, plan)
    return f"{named(fight, who)}: hold for {segment}"


def hold_longer(fight: Fight, who: Ids, by: int) -> str:
    """The keyboard's twin of dragging a bar."""
    plan = fight.combatants[who[0]].plan
    first = (plan.starts or plan.lands or plan.hold) if plan else SEGMENTS
    return hold(fight, who, min(SEGMENTS, max(1, first - by)))


def aim(fight: Fight, who: Ids, targets: Ids) -> str:
    """Change whom a plan is for, or whom a blow of this segment struck. Dice already rolled are kept."""
    turns = cycle([id_ for id_ in targets if fight.combatants[id_].stands] or targets)

    def next_for(attacker: Combatant) -> Combatant:
        target = _standing(fight, [next(turns)])[0]
        _check_not_self(attacker, target)
        return target

    idle: list[Combatant] = []
    for combatant in map(fight.combatants.__getitem__, who):
        plan, blow = combatant.plan, next((b for b in reversed(fight.blows) if b.who == combatant.id), None)
        if plan and (plan.spell or plan.kind == "turn"):
            plan.targets = _reachable(fight, plan.spell, targets)
        elif plan and plan.kind == "attack":
            plan.targets, plan.suggested = (next_for(combatant).id,), False
        elif blow:
            attacks.correct(fight, blow, next_for(combatant))
        else:
            idle.append(combatant)
    if len(idle) == len(who):
        raise Illegal(f"{idle[0].name} has no attack or spell to aim.")
    return f"{named(fight, who)} at {named(fight, targets)}"


def correct(fight: Fight, blow: Blow, target: int, damage: int | None = None) -> str:
    """`damage` is for a miss that becomes a hit."""
    if blow not in fight.blows:
        raise Illegal("That blow's segment has closed.")
    attacker, victim = fight.combatants[blow.who], _standing(fight, [target])[0]
    _check_not_self(attacker, victim)
    attacks.correct(fight, fight.blows[fight.blows.index(blow)], victim, damage)
    return f"{attacker.name} at {victim.name}"


def transfer(fight: Fight, what: Transfer, free: bool = False) -> str:
    """A timed action, unless the DM waives the time or the fight is over."""
    actor = gear.mover(fight, what)
    if free or actor is None or not takes_time(fight, what):
        return gear.carry_out(fight, what)
    gear.outcome(fight, what)
    adopt(fight, actor, intents.handle(fight, actor, what))
    return f"Plan: {gear.wording(fight, what)}"


def takes_time(fight: Fight, what: Transfer) -> bool:
    return not (fight.beaten or (fight.by_side and what.destination == GROUND))


def _plan_each(
    fight: Fight, who: Ids, plan_for: Callable[[Combatant], Plan], hold: int = SEGMENTS
) -> list[Combatant]:
    """Plan for all of a group who can. It is refused only when none can."""
    check_segment(hold)
    planners: list[Combatant] = []
    refusals: list[Illegal] = []
    for combatant in sorted(map(fight.combatants.__getitem__, who), key=lambda c: not c.stands):
        try:
            plan = plan_for(combatant)
            if plan is not combatant.plan:
                plan.hold = hold
                adopt(fight, combatant, plan)
            planners.append(combatant)
        except Illegal as refusal:
            refusals.append(refusal)
    if not planners:
        raise refusals[0]
    return planners


def _plan_label(fight: Fight, planners: list[Combatant]) -> str:
    plan = planners[0].plan
    return f"{named(fight, [c.id for c in planners])}: {plan.name if plan else 'plan'}"


def _strike(fight: Fight, attacker: Combatant, weapon: str | None) -> Strike:
    """With no weapon named: the best proper one that fits, so that "no time" is never hidden by a fist."""
    profile = attacker.profile
    if weapon is not None:
        return profile.strikes.get(weapon) or _lacks(attacker, f"{weapon} in hand")
    ranked = [profile.best_routine] if fight.by_side and profile.best_routine else profile.ranked
    proper = [s for s in ranked if not s.improvised] or [
        s for s in profile.strikes.values() if not s.improvised
    ]
    choices = proper or ranked or _lacks(attacker, "attack")
    fitting = (s for s in choices if not obstacle(fight, attacker, intents.attack(fight, attacker, s)))
    return next(fitting, choices[0])


def _present_target(fight: Fight, attacker: Combatant) -> Combatant:
    plan = attacker.plan
    target = attacks.target_of(fight, attacker, plan) if plan and plan.kind == "attack" else None
    return target or fight.tactics.target(fight, attacker) or _lacks(attacker, "enemy in sight")


def _standing(fight: Fight, who: Ids) -> list[Combatant]:
    chosen = [fight.combatants[id_] for id_ in who]
    if not any(combatant.stands for combatant in chosen):
        raise Illegal(f"{chosen[0].name} {absence(chosen[0])}.")
    return [combatant for combatant in chosen if combatant.stands]


def _lacks(combatant: Combatant, what: str) -> NoReturn:
    raise Illegal(f"{combatant.name} has no {what}.")


def _check_not_self(attacker: Combatant, target: Combatant) -> None:
    if target is attacker:
        raise Illegal(f"{attacker.name} cannot be both the attacker and the target.")


def _reachable(fight: Fight, spell: Spell | None, targets: Ids) -> tuple[int, ...]:
    """Of a group named, those who are still there for it."""
    there = tuple(id_ for id_ in targets if effects.is_there(spell, fight.combatants[id_]))
    if targets and not there:
        raise Illegal(f"{fight.combatants[targets[0]].name} {absence(fight.combatants[targets[0]])}.")
    if spell and 0 < spell.most_targets < len(there):
        raise Illegal(
            f"{spell.name.capitalize()} takes at most {spell.most_targets}, not {len(there)} targets."
        )
    return there
