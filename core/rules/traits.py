"""What a creature's traits come to, from its own, its gear's and its conditions'."""

from ..model import Condition, Creature


class Traits:
    """Part of the profile, so that a plain orc pays nothing for them."""

    def __init__(self, creature: Creature, conditions: tuple[Condition, ...]) -> None:
        gear = creature.inventory.worn + creature.inventory.hands
        traits = [*creature.traits, *[t for item in gear for t in item.traits], *[t for c in conditions for t in c.traits]]
        self._immune = {kind for trait in traits if trait.has == "immunity" for kind in trait.to}
        self._resists = {kind for trait in traits if trait.has == "resistance" for kind in trait.to}
        self._only: set[str] = {*creature.harmed_only_by, "magic"} if creature.harmed_only_by else set()
        self._has_any = bool(traits or self._only)

    def through(self, damage: int, kinds: tuple[str, ...]) -> int:
        """What is left of damage of these kinds."""
        if not (self._has_any and damage):
            return damage
        if self.stops(kinds):
            return 0
        return damage if self._resists.isdisjoint(kinds) else max(1, damage // 2)

    def stops(self, kinds: tuple[str, ...]) -> bool:
        return self._turns_aside(kinds) or not self._immune.isdisjoint(kinds)

    def reason(self, kinds: tuple[str, ...]) -> str:
        """Why such damage is ignored or halved, if it is."""
        if self._turns_aside(kinds):
            return f"harmed only by {' or '.join(sorted(self._only))}"
        if immune := self._immune.intersection(kinds):
            return f"immune to {min(immune)}"
        resisted = self._resists.intersection(kinds)
        return f"half damage from {min(resisted)}" if resisted else ""

    def _turns_aside(self, kinds: tuple[str, ...]) -> bool:
        return bool(self._only) and "weapon" in kinds and self._only.isdisjoint(kinds)
