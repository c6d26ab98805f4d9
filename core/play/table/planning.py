"""The commands that change a plan of any kind. Each action has its own command to make one."""

from itertools import cycle

from ...errors import Illegal
from ...rules.initiative import SEGMENTS
from ..fight import targeting
from ..fight.actions import attack, blows
from ..fight.plans import check_segment, give_up, schedule
from ..fight.powers.aiming import named_targets
from ..fight.records import Blow
from ..fight.state import Combatant, Fight, Ids


def wait(fight: Fight, who: Ids) -> str:
    for combatant in fight.chosen(who):
        give_up(fight, combatant)
        combatant.order, combatant.flight, combatant.running, combatant.waiting = None, 0, False, True
    return f"{fight.named(who)}: wait"


def hold(fight: Fight, who: Ids, segment: int) -> str:
    """Hold plans for a later segment, or let them come as soon as they can again."""
    check_segment(segment)
    plans = {c: c.plan for c in fight.chosen(who) if c.plan and not c.plan.started}
    if not plans:
        raise Illegal(f"{fight.named(who)}: no plan to hold.")
    for combatant, plan in plans.items():
        plan.hold, plan.suggested = segment, False
        schedule(fight, combatant, plan)
    return f"{fight.named(who)}: hold for {segment}"


def hold_longer(fight: Fight, who: Ids, by: int) -> str:
    """What dragging a bar does, for the keyboard."""
    plan = fight.combatants[who[0]].plan
    first = (plan.starts or plan.lands or plan.hold) if plan else SEGMENTS
    return hold(fight, who, min(SEGMENTS, max(1, first - by)))


def aim(fight: Fight, who: Ids, targets: Ids) -> str:
    """Change whom a plan is for, or whom a blow of this segment struck. Dice already rolled are kept."""
    turns = cycle([c.id for c in fight.chosen(targets) if c.stands] or targets)

    def next_for(attacker: Combatant) -> Combatant:
        return targeting.check_target(attacker, targeting.standing_of(fight, [next(turns)])[0])

    aimable = [c for c in fight.chosen(who) if _is_aimable(fight, c)]
    if not aimable:
        raise Illegal(f"{fight.combatants[who[0]].name} has no attack or spell to aim.")
    for c in aimable:
        if fight.line and _closes_or_strikes(c):
            weapon = c.order.weapon if c.order else c.plan.name if c.plan and c.plan.action.strikes else None
            backstab = bool(c.order and c.order.backstab) or bool(c.plan and c.plan.backstab)
            near = targets if len(targets) > 1 else [next_for(c).id]
            attack.order(fight, [c.id], near, weapon, c.plan.hold if c.plan else SEGMENTS, backstab)
        elif c.plan and c.plan.action.aimed:
            c.plan.action.aim(fight, c, c.plan, [next_for(c).id] if c.plan.action.strikes else targets)
            c.plan.suggested = False
        elif blow := blows.last_blow(fight, c):
            blows.correct(fight, blow, next_for(c))
    return f"{fight.named(who)} at {fight.named(targets)}"


def aim_or_attack(fight: Fight, who: Ids, targets: Ids) -> str:
    return (aim if _is_aimable(fight, fight.combatants[who[0]]) else attack.order)(fight, who, targets)


def correct(fight: Fight, blow: Blow, target: int, damage: int | None = None) -> str:
    """`damage` is for a miss that becomes a hit."""
    if blow not in fight.blows:
        raise Illegal("That blow's segment has closed.")
    attacker = fight.combatants[blow.who]
    victim = targeting.check_target(attacker, targeting.standing_of(fight, [target])[0])
    blows.correct(fight, fight.blows[fight.blows.index(blow)], victim, damage)
    return f"{attacker.name} at {victim.name}"


def tick(fight: Fight, who: int, inside: Ids) -> str:
    """Say just who is in the area of a power that is planned."""
    user = fight.combatants[who]
    if not (user.plan and user.plan.power and inside):
        raise Illegal(f"{user.name} needs a planned spell or power, and someone in it.")
    user.plan.targets = named_targets(fight, user.plan.power, inside)
    user.plan.ticked, user.plan.suggested = True, False
    return f"{user.name} at {fight.named(inside)}"


def _closes_or_strikes(c: Combatant) -> bool:
    if c.plan:
        return c.plan.action.strikes or bool(c.plan.feet and c.plan.targets)
    return c.order is not None and c.order.kind == "attack"


def _is_aimable(fight: Fight, combatant: Combatant) -> bool:
    if _closes_or_strikes(combatant):
        return True
    return bool((combatant.plan and combatant.plan.action.aimed) or blows.last_blow(fight, combatant))
