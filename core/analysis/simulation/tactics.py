"""The few decisions that a simulated combatant makes. The rules themselves are the table's."""

from math import floor
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...dice import Chance
from ...fight import intents
from ...fight.effects import natural_targets
from ...fight.plans import obstacle, schedule
from ...fight.state import FOES, PARTY, Combatant, Fight, Plan
from ...fight.tactics import Suggestions, best_plan, is_idle, open_targets
from ...model import Spell

Targets = Literal["random", "spread", "weakest", "casters"]
TARGETS: dict[Targets, str] = {
    "random": "Each attack goes to a random enemy who can still fight.",
    "spread": "Attacks are spread along the line, and each keeps a target until it falls.",
    "weakest": "Everyone attacks the enemy with the fewest hit points.",
    "casters": "Everyone attacks spell casters first, then enemies at random.",
}


class Playbook(Struct, frozen=True):
    """The tactics that a DM can adjust. Both sides follow them."""

    targets: Targets = "random"
    spells: bool = True
    morale: bool = True
    """Checks are made only if the rules in force have them too."""
    surprise: bool = False
    retreat: bool = False
    """The party gets away at the end of a round that leaves half of it out of the fight."""
    area: int = 10
    """The most foes that one area spell catches, since there is no map to say."""

    def describe(self) -> list[str]:
        return [
            TARGETS[self.targets],
            "Everyone makes the best attack that there is time for, as often as there is time.",
            "Casters heal an ally at half hit points, or else cast their highest combat spell. "
            f"An area spell catches up to {self.area} of the enemy."
            if self.spells
            else "Nobody casts a spell.",
            "Those with a morale score check it as the rules say, and flee if it breaks."
            if self.morale
            else "Nobody checks morale.",
            "Each side is surprised on 1-2." if self.surprise else "Nobody rolls for surprise.",
            "The party retreats once half of it is out of the fight."
            if self.retreat
            else "The characters fight to the last.",
        ]


def is_combat_spell(spell: Spell) -> bool:
    """Whether it changes any number that the engine plays with."""
    return bool(spell.damage or spell.healing) or _disables(spell) or _adjusts(spell)


def covers_area(spell: Spell) -> bool:
    """It has no limit of its own on whom it takes, as fire ball has not and sleep has."""
    return spell.aim == "foes" and not (spell.most_targets or spell.hit_dice)


class PlaybookTactics:
    def __init__(self, playbook: Playbook, chance: Chance) -> None:
        self._targets, self._spells, self._area = playbook.targets, playbook.spells, playbook.area
        self._chance = chance
        self._attacks: dict[tuple[object, ...], tuple[Plan | None, int]] = {}

    def plan(self, fight: Fight, idle: list[Combatant]) -> None:
        if not (fight.standing[PARTY] and fight.standing[FOES]):
            return
        for c in idle:
            if not is_idle(fight, c):
                continue
            if c.creature.spells and self._spells and (plan := _best_spell(fight, c)):
                plan.targets = self._caught(fight, c, plan)
                _take_up(fight, c, plan)
                continue
            # All that the choice and its timing depend on. The same few situations come round in every fight.
            situation = c.profile, c.pi, c.acted, c.habit, fight.segment, fight.by_side
            try:
                plan, c.due = self._attacks[situation]
            except KeyError:
                _take_up(fight, c, best_plan(fight, c))
                plan, _ = self._attacks[situation] = c.plan, c.due
            c.plan = plan and replace(plan)

    def target(self, fight: Fight, attacker: Combatant) -> Combatant | None:
        """Chosen as the blow lands, so that no attack is wasted on the fallen."""
        enemies, chance, choice = fight.standing[1 - attacker.side], self._chance, self._targets
        if not enemies:
            return None
        if choice == "random":
            # Drawing again when the first cannot fight is as fair as sifting them all beforehand.
            enemy = enemies[floor(chance() * len(enemies))]
            if not enemy.profile.stopped:
                return enemy
        elif choice == "spread":
            return Suggestions().target(fight, attacker)
        enemies = open_targets(fight, attacker)
        if choice == "weakest":
            return min(enemies, key=lambda enemy: (enemy.hp <= 0, enemy.hp))
        if choice == "casters":
            enemies = [enemy for enemy in enemies if _is_caster(enemy)] or enemies
        return enemies[floor(chance() * len(enemies))]

    def reconsider(self, fight: Fight) -> None:
        """Attacks name no target, so none goes stale."""

    def _caught(self, fight: Fight, caster: Combatant, plan: Plan) -> tuple[int, ...]:
        """Those in a spell's area, chosen by lot. Nobody is named while it has room for all."""
        foes = natural_targets(fight, caster, plan.spell) if plan.spell and covers_area(plan.spell) else []
        if len(foes) <= self._area:
            return ()
        foes.sort(key=lambda foe: (foe.profile.stopped, self._chance()))
        return tuple(foe.id for foe in foes[: self._area])


def _take_up(fight: Fight, combatant: Combatant, plan: Plan | None) -> None:
    if plan and not obstacle(fight, combatant, plan):
        combatant.plan = plan
        schedule(fight, combatant, plan)


def _is_caster(combatant: Combatant) -> bool:
    return bool(combatant.creature.spells or (combatant.plan and combatant.plan.spell))


def _disables(spell: Spell) -> bool:
    return spell.kills or bool(spell.condition and (spell.condition.stopped or spell.condition.helpless))


def _adjusts(spell: Spell) -> bool:
    """One with no duration, such as invisibility, ends in a way that only a DM can judge."""
    condition = spell.condition
    return bool(condition and spell.duration and condition.has_effect)


def _best_spell(fight: Fight, caster: Combatant) -> Plan | None:
    if caster.has_cast or caster.injured:
        return None
    for spell in sorted(filter(is_combat_spell, caster.creature.spells), key=_urgency):
        if any(_gains_by(spell, target) for target in natural_targets(fight, caster, spell)):
            plan = intents.cast(fight, spell)
            return None if obstacle(fight, caster, plan) else plan
    return None


def _urgency(spell: Spell) -> tuple[bool, bool, int]:
    return not spell.healing, not (spell.damage or _disables(spell)), -spell.level


def _gains_by(spell: Spell, target: Combatant) -> bool:
    if spell.healing:
        return 2 * target.hp <= target.creature.max_hp or target.profile.bears(spell.cures)
    if spell.condition and target.profile.bears(spell.condition.name):
        return False
    return bool(spell.damage) or not target.profile.stopped or target.profile.bears("surprised")
