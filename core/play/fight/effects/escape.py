"""Getting away: from the fight, or from a grip."""

from ....model import Condition, Effect
from ..conditions import impose, shed
from ..plans import give_up
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule


class Flee(EffectRule):
    """Gone at once and past pursuit, even with its last hit point."""

    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if target.stands and not target.slain and (target.hp > 0 or rolled.effect.on_user):
            target.hp = max(1, target.hp)
            give_up(fight, target)
            fight.set_status(target, "fled")
            fight.tell("power", target, f"{target.name} {self.describe(rolled.effect)}")

    def describe(self, effect: Effect) -> str:
        return effect.text or "flees"

    def stakes(self, rolled: Rolled) -> str:
        return "or else flight"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 3 if 4 * target.hp <= target.creature.max_hp else 0


class Release(EffectRule):
    """The target loses a limb that grips: first that on someone who is fighting it."""

    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        grips = [
            (c, held)
            for c in fight.everyone
            for held in c.conditions
            if held.grip
            and held.source == target.id
            and c is not target
            and rolled.effect.name in ("", held.grip)
        ]
        if grips:
            bearer, grip = min(grips, key=lambda pair: pair[0].last_target != target.id)
            fight.tell("power", target, f"{target.name} loses a {grip.grip}'s grip on {bearer.name}")
            shed(fight, bearer, grip)
            # A limb that holds on cannot strike, so one that is lost is borne as a grip on its owner.
            impose(fight, target, Condition(f"lost a {grip.grip}", grip=grip.grip, source=target.id))

    def describe(self, effect: Effect) -> str:
        return f"loses one {effect.name or 'grip'}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 0
