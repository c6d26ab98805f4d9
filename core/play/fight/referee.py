"""Who rolls the dice and decides what nobody has decided: the DM's table, or a simulation."""

from random import Random

from ...dice import Chance
from . import tactics, targeting
from .line import orders, ranks
from .plans import clear, obstacle, schedule
from .records import FOES, PARTY, Prompt
from .state import Combatant, Fight, Plan


class Referee:
    """One who waits for nobody and keeps no log. The rules are the same under every referee."""

    keeps_log = False
    risks_casters = False
    """Whether armored casters close to melee unbidden, and the others once nobody else is left to."""

    def chance(self, fight: Fight, roll: str, who: int) -> Chance:
        raise NotImplementedError

    def whim(self, fight: Fight, chooser: Combatant, choice: str) -> float:
        """From 0 to 1, for what a monster does only some of the time."""
        return self.chance(fight, choice, chooser.id)()

    def waits_for(self, combatant: Combatant) -> bool:
        """Whether the count stops for this one's own dice."""
        return False

    def defers(self, fight: Fight, prompt: Prompt) -> bool:
        """Whether the roll is left for someone to answer."""
        return False

    def casts_for(self, combatant: Combatant) -> bool:
        """Whether its spells are chosen for it. The players choose their own."""
        return combatant.side == FOES

    def plan(self, fight: Fight, idle: list[Combatant]) -> None:
        """Fill in plans for combatants who have none."""

    def target(self, fight: Fight, attacker: Combatant, strike: str = "") -> Combatant | None:
        """Whom to strike, when the plan names nobody who is still in reach."""
        return targeting.opposite(fight, attacker, strike)

    def gives_chase(self, fight: Fight, combatant: Combatant) -> bool:
        """Whether it pursues without being told to."""
        return combatant.side == FOES and ranks.wants_melee(combatant)

    def obeys(self, fight: Fight, combatant: Combatant) -> bool:
        """Take the next step of a standing order, and say whether there is one."""
        if combatant.order is None or not tactics.is_free(fight, combatant):
            return False
        return orders.follow(fight, combatant)

    def reconsider(self, fight: Fight) -> None:
        """Someone has left the fight, or joined it."""


class TableReferee(Referee):
    """Its suggestions never depend on chance, or on the order in which dice were entered."""

    keeps_log = True

    def chance(self, fight: Fight, roll: str, who: int) -> Chance:
        """Each roll has a stream of its own, so that neither the order of entry nor an undo changes it."""
        key = f"{roll}/{who}"
        fight.draws[key] = nth = fight.draws.get(key, 0) + 1
        return Random(f"{fight.seed}/{fight.now}/{key}/{nth}").random

    def whim(self, fight: Fight, chooser: Combatant, choice: str) -> float:
        """It holds all round, however often it is asked."""
        return Random(f"{fight.seed}/{fight.round}/{choice}/{chooser.id}").random()

    def waits_for(self, combatant: Combatant) -> bool:
        return combatant.side == PARTY

    def gives_chase(self, fight: Fight, combatant: Combatant) -> bool:
        return _is_suggested_for(fight, combatant) and super().gives_chase(fight, combatant)

    def defers(self, fight: Fight, prompt: Prompt) -> bool:
        return prompt.save is None or self.waits_for(fight.combatants[prompt.who])

    def plan(self, fight: Fight, idle: list[Combatant]) -> None:
        for combatant in idle:
            plan = combatant.plan
            # A plan whose d20 is on the table is no longer a suggestion.
            if plan and plan.suggested and not (combatant.acted or plan.so_far):
                clear(combatant)
            if self.obeys(fight, combatant):
                continue
            if _is_suggested_for(fight, combatant) and tactics.is_idle(fight, combatant):
                self._suggest(fight, combatant)

    def reconsider(self, fight: Fight) -> None:
        for combatant in fight.everyone:
            plan = combatant.plan
            if plan and plan.action.strikes and _wants_new_target(fight, combatant, plan):
                self._retarget(fight, combatant, plan)

    def _suggest(self, fight: Fight, combatant: Combatant) -> None:
        plan = tactics.best_plan(fight, combatant)
        target = self.target(fight, combatant, plan.name if plan and plan.action.strikes else "")
        if (
            plan
            and target
            and (fight.line or not tactics.keeps_back(combatant, plan))
            and not obstacle(fight, combatant, plan)
        ):
            plan.suggested = True
            if plan.action.strikes:
                plan.targets = (target.id,)
            combatant.plan = plan
            schedule(fight, combatant, plan)

    def _retarget(self, fight: Fight, attacker: Combatant, plan: Plan) -> None:
        if _is_suggested_for(fight, attacker) and (target := self.target(fight, attacker, plan.name)):
            plan.targets = (target.id,)
            return
        clear(attacker)
        if not plan.suggested:
            fight.tell("no_target", attacker, f"{attacker.name} has no target for the {plan.name}")


def _is_suggested_for(fight: Fight, combatant: Combatant) -> bool:
    return fight.rules.suggest == "all" or (fight.rules.suggest == "foes" and combatant.side == FOES)


def _wants_new_target(fight: Fight, attacker: Combatant, plan: Plan) -> bool:
    target = fight.combatants[plan.targets[0]] if plan.targets else None
    if target is None or not target.stands:
        return True
    if attacker.team == target.team and (attacker.profile.turned or target.profile.turned):
        return not attacker.profile.strays
    return plan.suggested and target not in targeting.open_targets(fight, attacker, plan.name)
