"""A monster's printed attacks: which are still to come this round, and which of those make one action."""

from ..morale import comrades
from ..plans import time_for_blows
from ..powers.uses import leads
from ..state import Combatant, Fight, Plan
from ..targeting import open_targets


def open_blows(fight: Fight, attacker: Combatant, strike: str) -> list[str]:
    """What is left this round of the routine that the attack belongs to."""
    blows = list(fight.order.routine(attacker.profile, strike))
    if attacker.struck and attacker.struck[0] not in blows:
        return []
    gone = (
        [*attacker.struck, *_disabled(fight, attacker, blows)]
        if attacker.profile.traits.limited
        else attacker.struck
    )
    for name in gone:
        if name in blows:
            blows.remove(name)
    return blows


def why_not(fight: Fight, attacker: Combatant, strike: str) -> str:
    if not (attacker.struck or attacker.profile.traits.limited) or strike in open_blows(
        fight, attacker, strike
    ):
        return ""
    if attacker.struck:
        return "a routine comes once a round"
    if attacker.profile.traits.all("herd"):
        return "the herd is too small"
    return "it attacks with its pack" if attacker.profile.traits.all("pack") else "it is holding on"


def fill(fight: Fight, attacker: Combatant, plan: Plan) -> None:
    """Give a whole plan the blows that there is time for, at the speed of the slowest."""
    strikes, pi = attacker.profile.strikes, time_for_blows(attacker)
    blows = open_blows(fight, attacker, plan.name) or [plan.name]
    if fight.line:
        blows = [name for name in blows if open_targets(fight, attacker, name)] or blows
    fitting = [name for name in blows if pi is None or fight.order.fits(strikes[name], pi)]
    if fitting:
        plan.name, plan.routine = fitting[0], tuple(fitting[1:])
        plan.speed = max([strikes[name].speed for name in fitting])
    else:
        plan.name, plan.routine = min(blows, key=lambda name: strikes[name].speed), ()
        plan.speed = strikes[plan.name].speed


def note_blow(fight: Fight, attacker: Combatant, plan: Plan) -> None:
    """A routine comes once a round, and nothing follows it."""
    if len(attacker.profile.printed[plan.name]) > 1:
        attacker.struck += (plan.name,)
        if not plan.routine:
            attacker.finished = plan.whole or not open_blows(fight, attacker, plan.name)


def title(plan: Plan) -> str:
    """For example "2 × claw, bite"."""
    blows = [*plan.blows_made, plan.name, *plan.routine]
    counted = [(name, blows.count(name)) for name in dict.fromkeys(blows)]
    return ", ".join([f"{count} × {name}" if count > 1 else name for name, count in counted])


def _disabled(fight: Fight, attacker: Combatant, blows: list[str]) -> list[str]:
    """By a grip that they keep, by lost heads, by too small a herd, or by running in a pack that another leads."""
    traits = attacker.profile.traits
    if (pack := traits.amount("pack")) > 0 and not leads(fight, attacker, pack):
        return list(blows)
    grips = [held.grip for c in fight.everyone for held in c.conditions if held.source == attacker.id]
    grips += [herd.using for herd in traits.all("herd") if len(comrades(fight, attacker)) < herd.amount]
    if (hp := traits.amount("heads")) > 0:
        lost = (attacker.creature.max_hp - attacker.opening_hp) // hp
        return grips + blows[1 : 1 + lost]
    return grips
