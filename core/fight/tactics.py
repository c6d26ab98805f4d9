"""Plans that fill themselves in, so that the count needs no declarations."""

from ..rules.strikes import Strike
from . import intents
from .plans import clear, obstacle, schedule
from .state import FOES, Combatant, Fight, Plan


def is_idle(fight: Fight, combatant: Combatant) -> bool:
    """Whether it has a die, no plan, and may yet do something this round."""
    c = combatant
    if (c.acted and (fight.by_side or c.spellbound)) or c.plan or c.waiting or c.hidden or c.profile.stopped:
        return False
    return c.pi is not None and c.status == "standing"


def best_strike(fight: Fight, combatant: Combatant) -> Strike | None:
    """The last attack that the DM chose if it fits, or else the best that does."""
    profile, pi = combatant.profile, max(0, combatant.pi or 0)
    habit = profile.strikes.get(combatant.habit)
    if habit and not habit.blocked and (fight.by_side or habit.speed < pi):
        return habit
    return profile.best_routine if fight.by_side else profile.best_within[pi]


def best_plan(fight: Fight, combatant: Combatant) -> Plan | None:
    """An attack, unless the round is better spent reloading."""
    strike = best_strike(fight, combatant)
    if combatant.profile.unloaded and not combatant.acted and (strike is None or strike.improvised):
        return intents.reload(combatant)
    return intents.attack(fight, combatant, strike) if strike else None


def open_targets(fight: Fight, attacker: Combatant) -> list[Combatant]:
    """The enemies in sight, leaving out those who cannot fight back while any can."""
    seen = [enemy for enemy in fight.standing[1 - attacker.side] if not enemy.hidden]
    return [enemy for enemy in seen if not enemy.profile.stopped] or seen


class Suggestions:
    """The table's tactics. Nothing here depends on chance, or on the order in which dice were entered."""

    def plan(self, fight: Fight, idle: list[Combatant]) -> None:
        for combatant in idle:
            if combatant.plan and combatant.plan.suggested and not combatant.acted:
                clear(combatant)
            if _is_suggested_for(fight, combatant) and is_idle(fight, combatant):
                self._suggest(fight, combatant)

    def target(self, fight: Fight, attacker: Combatant) -> Combatant | None:
        """The last one, or else the enemy opposite in the line, which spreads a group's attacks."""
        enemies = open_targets(fight, attacker)
        last = next((enemy for enemy in enemies if enemy.id == attacker.last_target), None)
        allies = fight.standing[attacker.side]
        place = allies.index(attacker) if attacker in allies else 0
        return last or (enemies[place % len(enemies)] if enemies else None)

    def reconsider(self, fight: Fight) -> None:
        for combatant in fight.everyone:
            plan = combatant.plan
            if plan and plan.kind == "attack" and _wants_new_target(fight, combatant, plan):
                self._retarget(fight, combatant, plan)

    def _suggest(self, fight: Fight, combatant: Combatant) -> None:
        plan, target = best_plan(fight, combatant), self.target(fight, combatant)
        if plan and target and not _keeps_back(combatant, plan) and not obstacle(fight, combatant, plan):
            plan.suggested, plan.targets = True, (target.id,) if plan.kind == "attack" else ()
            combatant.plan = plan
            schedule(fight, combatant, plan)

    def _retarget(self, fight: Fight, attacker: Combatant, plan: Plan) -> None:
        if _is_suggested_for(fight, attacker) and (target := self.target(fight, attacker)):
            plan.targets = (target.id,)
            return
        clear(attacker)
        if not plan.suggested:
            fight.tell("no_target", attacker, f"{attacker.name} has no target for the {plan.name}")


def _keeps_back(combatant: Combatant, plan: Plan) -> bool:
    """An archer or an unarmed caster is not sent in to punch, unless the DM says so."""
    profile, creature = combatant.profile, combatant.creature
    if plan.kind != "attack" or not profile.strikes[plan.name].improvised:
        return False
    proper = [strike for strike in profile.ranked if not strike.improvised]
    return all(strike.missile for strike in proper) if proper else bool(creature.spells or creature.spent)


def _is_suggested_for(fight: Fight, combatant: Combatant) -> bool:
    return fight.rules.suggest == "all" or (fight.rules.suggest == "foes" and combatant.side == FOES)


def _wants_new_target(fight: Fight, attacker: Combatant, plan: Plan) -> bool:
    target = fight.combatants[plan.targets[0]] if plan.targets else None
    return not (target and target.stands) or (plan.suggested and target not in open_targets(fight, attacker))
