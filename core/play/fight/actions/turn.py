"""Turning undead."""

from functools import partial
from typing import Final

from ....dice import Dice
from ....errors import Illegal
from ....library.combat import turning
from ....library.spells import conditions
from ....model import Effect
from ....rules.initiative import SEGMENTS
from .. import targeting
from ..conditions import inflict, timed
from ..damage import slay
from ..plans import finish, plan_each, planned
from ..powers import saves
from ..powers.aiming import weakest
from ..records import Prompt, Rolled
from ..state import Combatant, Fight, Ids, Plan
from .base import Action, Offers, paced

_DICE: Final = Dice(2, 6)
_FLIGHT: Final = Rolled(Effect("flee", text="flees from the holy symbol"))
_RESULTS: Final[dict[int | str | None, str]] = {
    "T": "turned on any roll",
    "D": "destroyed on any roll",
    None: "cannot be turned",
}


class TurnUndead(Action):
    kind = "turn"
    rolled = True
    aimed = True

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        if actor.profile.traits.all("turning") and _undead(targeting.enemies(fight, actor)):
            return [(plan(fight, actor), partial(order, who=actor.id))]
        return []

    def rank(self, actor: Combatant, plan: Plan) -> int:
        return 1

    def noun(self, plan: Plan) -> str:
        return "turning"

    def aim(self, fight: Fight, actor: Combatant, plan: Plan, targets: Ids) -> None:
        plan.targets = tuple([c.id for c in targeting.standing_of(fight, targets)])

    def dice(self, actor: Combatant, plan: Plan) -> Dice | None:
        return _DICE

    def stakes(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        kinds = {c.group or c.name: need for c, need in _needs(fight, actor, plan).items()}
        return ", ".join([f"{kind} {_RESULTS.get(need, f'needs {need}')}" for kind, need in kinds.items()])

    def resolve(self, fight: Fight, actor: Combatant, plan: Plan, total: int | None = None) -> None:
        chance = fight.chance_for("effect", actor.id)
        rolled = _DICE.roll(chance) if total is None else total
        finish(fight, actor, plan)
        targeting.unmask(fight, actor)
        needs = _needs(fight, actor, plan)
        daunted = [c for c, need in needs.items() if need and (isinstance(need, str) or rolled >= need)]
        hit_dice = _DICE.roll(chance)
        # A success always turns at least one.
        turned = weakest(daunted, hit_dice) or sorted(daunted, key=lambda c: c.creature.dice)[:1]
        outcome = ", ".join([f"{c.name} {'destroyed' if needs[c] == 'D' else 'turned'}" for c in turned])
        told = f"({rolled}, then {hit_dice} Hit Dice): {outcome}" if turned else f"({rolled}): no effect"
        fight.tell("turn", actor, f"{actor.name} turns undead {told}")
        fleeing = conditions()["turned"]
        for victim in turned:
            if needs[victim] == "D":
                slay(victim)
            else:
                inflict(victim, timed(fight, fleeing, fleeing.rounds))
                saves.ask(fight, Prompt(victim.id, "turning", effects=(_FLIGHT,), source=actor.id))


TURN_UNDEAD: Final = TurnUndead()


def plan(fight: Fight, cleric: Combatant, targets: Ids = ()) -> Plan:
    return Plan(TURN_UNDEAD, "turn undead", paced(fight, cleric, "turn undead"), tuple(targets))


def order(fight: Fight, who: int, targets: Ids = (), hold: int = SEGMENTS) -> str:
    cleric = fight.combatants[who]
    # A monster's priesthood is the DM's to judge.
    if cleric.creature.character_class and not cleric.profile.traits.all("turning"):
        raise Illegal(f"{cleric.name} is not a cleric, and cannot turn undead.")
    return planned(fight, plan_each(fight, [who], lambda c: plan(fight, c, targets), hold))


def _needs(fight: Fight, cleric: Combatant, plan: Plan) -> dict[Combatant, int | str | None]:
    facing = _undead(fight.chosen(plan.targets) or targeting.enemies(fight, cleric))
    level = int(cleric.creature.dice.dice)
    return {c: turning(level, c.creature) for c in facing if not c.profile.bears("turned")}


def _undead(combatants: list[Combatant]) -> list[Combatant]:
    return [c for c in combatants if c.stands and c.creature.is_a("undead")]
