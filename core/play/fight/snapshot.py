"""The one way to make a fight again: to load it, to fork it, or to play it thousands of times."""

from ...model import Creature, Rules
from ...rules.profile import Profile, profile_of
from .actions import ACTIONS
from .records import CombatantRecord, FightRecord, SavedFight
from .referee import Referee
from .state import Combatant, Fight, Plan
from .turn_orders import TURN_ORDERS

type _Kept = tuple[CombatantRecord, Creature, Profile]


def saved(fight: Fight) -> SavedFight:
    """With every creature, so that it needs no scene."""
    return SavedFight(fight.record(), tuple([(c.record(), c.creature) for c in fight.combatants]))


class Snapshot:
    """The fights that it makes share nothing that can change."""

    def __init__(self, record: FightRecord, combatants: list[_Kept], rules: Rules) -> None:
        self._record = record
        self._combatants = combatants
        self._rules = rules

    @staticmethod
    def of(whole: SavedFight, rules: Rules) -> Snapshot:
        kept = [
            (record, creature, profile_of(creature, rules, record.conditions))
            for record, creature in whole.combatants
            if creature
        ]
        return Snapshot(whole.record, kept, rules)

    @staticmethod
    def taken(fight: Fight) -> Snapshot:
        kept = [(c.record(), c.creature, c.profile) for c in fight.combatants]
        return Snapshot(fight.record(), kept, fight.rules)

    def fight(self, referee: Referee) -> Fight:
        fight = Fight(self._record, self._rules, TURN_ORDERS[self._record.turn_order], referee)
        fight.add([_combatant(record, creature, profile) for record, creature, profile in self._combatants])
        return fight


def _combatant(record: CombatantRecord, creature: Creature, profile: Profile) -> Combatant:
    combatant = Combatant(record, creature, profile)
    if not combatant.stands:
        combatant.due = 0
    elif plan := record.plan:
        combatant.plan = Plan.of(ACTIONS[plan.kind], plan)
    return combatant
