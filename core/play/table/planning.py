"""The commands that change a plan of any kind. Each action has its own command to make one."""

from itertools import cycle

from ...errors import Illegal
from ...rules.initiative import SEGMENTS
from ..fight import targeting
from ..fight.actions import attack, blows
from ..fight.plans import check_segment, give_up, schedule
from ..fight.records import Blow
from ..fight.state import Combatant, Fight, Ids


def wait(fight: Fight, who: Ids) -> str:
    for combatant in fight.chosen(who):
        give_up(fight, combatant)
        combatant.waiting = True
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
        if c.plan and c.plan.action.aimed:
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


def _is_aimable(fight: Fight, combatant: Combatant) -> bool:
    return bool((combatant.plan and combatant.plan.action.aimed) or blows.last_blow(fight, combatant))
