"""The one way to make a fight again: to load it, to fork it, or to play it thousands of times."""

from ...model import Creature, Rules
from ...rules.profile import profile_of
from .actions import ACTIONS
from .records import CombatantRecord, SavedFight
from .referee import Referee
from .state import Combatant, Fight, Plan
from .turn_orders import TURN_ORDERS


def saved(fight: Fight) -> SavedFight:
    """With every creature, so that it needs no scene."""
    return SavedFight(fight.record(), tuple([(c.record(), c.creature) for c in fight.combatants]))


def restored(whole: SavedFight, rules: Rules, referee: Referee) -> Fight:
    fight = Fight(whole.record, rules, TURN_ORDERS[whole.record.turn_order], referee)
    fight.add([_restored(record, creature, rules) for record, creature in whole.combatants if creature])
    return fight


class Snapshot:
    """The fights that it makes share nothing that can change, with each other or with the first."""

    def __init__(self, fight: Fight) -> None:
        self._record, self._rules, self._order = fight.record(), fight.rules, fight.order
        self._combatants = [_copied(combatant) for combatant in fight.combatants]

    def fight(self, referee: Referee) -> Fight:
        fight = Fight(self._record, self._rules, self._order, referee)
        fight.add([_copied(combatant) for combatant in self._combatants])
        return fight


def _restored(record: CombatantRecord, creature: Creature, rules: Rules) -> Combatant:
    combatant = Combatant(record, creature, profile_of(creature, rules, record.conditions))
    if not combatant.stands:
        combatant.due = 0
    elif plan := record.plan:
        combatant.plan = Plan.of(ACTIONS[plan.kind], plan)
    return combatant


def _copied(original: Combatant) -> Combatant:
    copy = Combatant(original, original.creature, original.profile)
    if plan := original.plan:
        copy.plan = Plan.of(plan.action, plan.record())
    return copy
