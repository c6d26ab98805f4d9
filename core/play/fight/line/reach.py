"""Whom an attack can reach from where the attacker stands, and what the two places do to it."""

from ....rules.ranges import is_point_blank, range_bonus
from ....rules.situation import Situation
from ....rules.strikes import Strike
from ..state import Combatant, Fight
from .places import STEP, blocker, first_ahead, fits, gap, heading, holds_ground, in_melee, opponents


def reach_of(fight: Fight, strike: Strike) -> int:
    if strike.missile:
        return strike.ranges[2]
    return 2 * STEP if fight.rules.second_rank and strike.attack.braces else STEP


def reaches(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant) -> bool:
    feet = gap(attacker, target)
    if feet > reach_of(fight, strike) and not _stretches(attacker, target):
        return False
    if strike.missile:
        return is_point_blank(strike.ranges) or not in_melee(fight, attacker)
    # A long weapon reaches past friends, and never past enemies.
    first = first_ahead(fight, attacker, heading(attacker, target)) if feet > STEP else None
    if first is not None and gap(attacker, first) < feet:
        return False
    return not fight.width or _is_abreast(fight, attacker)


def _stretches(attacker: Combatant, target: Combatant) -> bool:
    """Whether a tongue or a leap covers the gap."""
    traits = attacker.profile.traits
    return gap(attacker, target) <= traits.reach and bool(
        traits.holding("reach", target.profile.traits.words)
    )


def within_reach(
    fight: Fight, attacker: Combatant, strike: Strike, others: list[Combatant]
) -> list[Combatant]:
    feet = max(reach_of(fight, strike), attacker.profile.traits.reach)
    near = [other for other in others if gap(attacker, other) <= feet]
    if strike.missile:
        return near if near and reaches(fight, attacker, strike, near[0]) else []
    return [other for other in near if reaches(fight, attacker, strike, other)]


def why_not(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant) -> str:
    """To follow the attacker's name. It is nothing when the attack reaches."""
    if reaches(fight, attacker, strike, target):
        return ""
    feet, reach = gap(attacker, target), reach_of(fight, strike)
    if feet > reach:
        return f"cannot reach {target.name}, {feet}' away: the {strike.name} reaches {reach}'"
    if strike.missile:
        return f"cannot use the {strike.name} with an enemy within {STEP}'"
    return f"has no room to get at {target.name}"


def hopeless(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant) -> str:
    """Why no move would bring a target who is out of reach into it, or nothing."""
    if not in_melee(fight, attacker):
        return ""
    if strike.missile:
        return f"the {strike.name} is no use with an enemy within {STEP}'"
    first = blocker(fight, attacker, heading(attacker, target))
    is_barred = first is not None and gap(attacker, first) <= STEP < gap(attacker, target)
    return f"{first.name} is in the way" if first and is_barred else ""


def situation(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant) -> Situation | None:
    """None when the places change nothing."""
    bonus, retreats = 0, False
    if fight.line:
        bonus = range_bonus(strike.ranges, gap(attacker, target)) if strike.missile else 0
        retreats = is_retreating(fight, target)
    backstab = attacker.plan is not None and attacker.plan.backstab and attacker.plan.name == strike.name
    return Situation(bonus, retreats, backstab) if bonus or retreats or backstab else None


def is_retreating(fight: Fight, combatant: Combatant) -> bool:
    """From the order on, and for the rest of the round."""
    if combatant.flight:
        return in_melee(fight, combatant)
    plan = combatant.plan
    return combatant.retreated or (plan is not None and is_retreat(fight, combatant, plan.feet))


def is_retreat(fight: Fight, mover: Combatant, feet: int) -> bool:
    return 2 * (mover.moved + abs(feet)) > mover.profile.pace and leaves_melee(fight, mover, feet)


def leaves_melee(fight: Fight, mover: Combatant, feet: int) -> bool:
    if not feet:
        return False
    return any(0 < (mover.at - c.at) * feet <= STEP * abs(feet) for c in opponents(fight, mover))


def can_backstab(fight: Fight, thief: Combatant, target: Combatant) -> bool:
    """Whether the target is unaware: surprised, blind to the thief, or in melee on its other side."""
    if not (fight.line and thief.profile.backstabs):
        return False
    if thief.hidden or target.profile.bears("surprised"):
        return True
    way = heading(thief, target)
    return any(0 < (friend.at - target.at) * way <= STEP for friend in opponents(fight, target))


def _is_abreast(fight: Fight, attacker: Combatant) -> bool:
    """When more have been placed in a rank than it holds, those who came first to the fight have it."""
    before = [
        c
        for c in fight.standing[attacker.team]
        if c.at == attacker.at and c.id < attacker.id and holds_ground(c)
    ]
    return fits(fight, attacker, before)
