"""The plain choices that every referee makes alike, so that the count needs no declarations."""

from ...rules.strikes import Strike
from .actions import attack, reload
from .state import Combatant, Fight, Plan


def is_idle(fight: Fight, c: Combatant) -> bool:
    """Whether it has a die, no plan, and may yet do something this round."""
    if c.plan or c.waiting or c.hidden or c.profile.stopped or fight.order.is_done(c):
        return False
    return c.pi is not None and c.stands


def best_strike(fight: Fight, combatant: Combatant) -> Strike | None:
    """The last attack that the DM chose if it fits, or else the best that does."""
    pi = combatant.pi or 0
    habit = combatant.profile.strikes.get(combatant.habit) if combatant.habit else None
    if habit and not habit.blocked and fight.order.fits(habit, pi):
        return habit
    return fight.order.best_strike(combatant.profile, pi)


def best_plan(fight: Fight, combatant: Combatant) -> Plan | None:
    """An attack, unless the round is better spent reloading."""
    strike = best_strike(fight, combatant)
    if combatant.profile.unloaded and not combatant.acted and (strike is None or strike.improvised):
        return reload.plan(combatant)
    return attack.plan(fight, combatant, strike) if strike else None


def keeps_back(combatant: Combatant, plan: Plan) -> bool:
    """An archer or an unarmed caster is not sent in to punch, unless the DM says so."""
    profile, creature = combatant.profile, combatant.creature
    if not plan.action.strikes or not profile.strikes[plan.name].improvised:
        return False
    proper = [strike for strike in profile.ranked if not strike.improvised]
    return all(strike.missile for strike in proper) if proper else bool(creature.spells or creature.spent)
