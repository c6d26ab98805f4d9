"""The few decisions that a simulated combatant makes. The rules themselves are the table's."""

from ...dice import Chance
from ...model import Power
from ...play.fight import targeting
from ...play.fight.plans import obstacle, schedule
from ...play.fight.powers.aiming import natural_targets
from ...play.fight.referee import Referee
from ...play.fight.state import Combatant, Fight
from ...play.fight.tactics import is_idle
from .playbook import Playbook, covers_area
from .tactics import Tactician


class SimulatorReferee(Referee):
    """It has one stream of chance, and follows the playbook."""

    risks_casters = True

    def __init__(self, playbook: Playbook, chance: Chance) -> None:
        self._targets: str = playbook.targets
        self._spells = playbook.spells
        self._area = playbook.area
        self._chance = chance
        self.tactician = Tactician(playbook.spells)

    def chance(self, fight: Fight, roll: str, who: int) -> Chance:
        return self._chance

    def casts_for(self, combatant: Combatant) -> bool:
        return self._spells

    def plan(self, fight: Fight, idle: list[Combatant]) -> None:
        for c in idle:
            if c.order is not None and self.obeys(fight, c):
                continue
            if is_idle(fight, c) and targeting.enemies(fight, c):
                plan = self.tactician.plan(fight, c)
                if plan and plan.power and not plan.targets:
                    plan.targets = self._caught(fight, c, plan.power)
                if plan and not obstacle(fight, c, plan):
                    c.plan, plan.suggested = plan, True
                    schedule(fight, c, plan)

    def target(self, fight: Fight, attacker: Combatant, strike: str = "") -> Combatant | None:
        """Chosen as the blow lands, so that no attack is wasted on the fallen."""
        enemies = targeting.open_targets(fight, attacker, strike)
        if self._targets == "spread" or not enemies:
            return targeting.opposite(fight, attacker, strike)
        if self._targets == "weakest":
            return min(enemies, key=_weakness)
        if self._targets == "casters":
            enemies = [enemy for enemy in enemies if _is_caster(enemy)] or enemies
        return enemies[int(self._chance() * len(enemies))]

    def _caught(self, fight: Fight, caster: Combatant, spell: Power) -> tuple[int, ...]:
        """With no line, those in a spell's area are chosen by lot. Nobody is named while it has room for all."""
        foes = natural_targets(fight, caster, spell) if covers_area(spell) and not fight.line else []
        if len(foes) <= self._area:
            return ()
        lots = sorted([(foe.profile.stopped, self._chance(), foe.id) for foe in foes])
        return tuple([lot[2] for lot in lots[: self._area]])


def _weakness(combatant: Combatant) -> tuple[bool, int]:
    return combatant.is_falling, combatant.hp


def _is_caster(combatant: Combatant) -> bool:
    return bool(combatant.creature.spells or (combatant.plan and combatant.plan.power))
