"""What a creature's traits come to, from its own, its nature's, its gear's and its conditions'."""

from collections.abc import Collection
from typing import Final

from ..model import Condition, Creature, Effect, Modifier, Modifiers, Power, Trait
from ..model.trait import fits

_HOLY: Final = "holy"
"""Such damage harms any undead, and nothing else."""
_ENERGIES: Final = ("fire", "cold", "lightning", "acid")


class Traits:
    """Part of the profile, so that a plain orc pays nothing for them."""

    def __init__(self, creature: Creature, conditions: tuple[Condition, ...]) -> None:
        borne = {condition.name for condition in conditions}
        armored = any(item.kind == "armor" for item in creature.inventory.worn) or (
            creature.printed_ac is not None and creature.printed_ac < 9
        )
        self.words = {*creature.words, *borne, "armored" if armored else "unarmored"}
        """What powers and others' traits know it by."""
        gear = creature.inventory.worn + creature.inventory.hands
        granted = [
            *creature.all_traits,
            *[t for item in gear if item.charges != 0 or item.weapon for t in item.traits],
            *[t for c in conditions for t in c.traits],
        ]
        self._named: dict[str, list[Trait]] = {}
        for trait in granted:
            if not trait.during or trait.during in borne:
                self._named.setdefault(trait.has, []).append(trait)
        self.words.update([word for trait in self.all("counts as") for word in trait.to])
        if self.all("regeneration"):
            self.words.add("regenerating")
        if _has_fire(creature):
            self._named.setdefault("immunity", []).append(Trait("immunity", ("oil",)))
        self.guards = bool(self.all("reflection") or self.all("absorption"))
        """A power may be turned back or swallowed before it lands."""
        self._only: set[str] = {*creature.harmed_only_by, "magic"} if creature.harmed_only_by else set()
        self.wards = bool(
            self._only or self.all("immunity") or self.all("resistance") or self.all("harmed only by")
        )
        self.strength = sum([condition.strength for condition in conditions])
        self.regeneration = self.first("regeneration")
        self.die = self.amount("initiative die")
        """What its initiative die always counts as, or 0."""
        self.strikes_last = self.die == 1
        """Such a die leaves no time for any blow, so its attack lands on segment 1."""
        self.ends_late = bool(self.all("late blow"))
        """What follows the first blow of its routine lands on segment 1."""
        self.overruns = bool(self.all("overrun"))
        self.actions = [power for power in creature.powers if power.is_action]
        self.actions += [_removal(c) for c in conditions if any(t.has == "removable" for t in c.traits)]
        self._hooks: dict[str, list[Power]] = {}
        for power in creature.powers:
            if power.when:
                self._hooks.setdefault(power.when.on, []).append(power)
        self.hooked = bool(self._hooks)
        self.minds_wounds = bool(self.regeneration or self.all("morale") or self.all("flees from"))
        self.subdues = bool(self.all("subdues"))
        self.is_choosy = bool(self.all("largest prey") or self.all("mob"))
        self.reach = self.amount("reach")
        self.charges = any(t.during == "charging" and t.has != "strikes only with" for t in creature.traits)
        """It gains by a charge, and so makes one unprompted."""
        self.stirs = (
            self.charges
            or bool(self.on("round") or self.all("flighty") or self.all("senses") or self.all("flees from"))
            or any(c.harm or c.deadly for c in conditions)
        )
        """Something happens as each round starts."""
        riders = [attack.rider for attack in creature.attacks if attack.rider]
        grips = any(e.condition and e.condition.grip for p in (*creature.powers, *riders) for e in p.effects)
        self.limited = grips or bool(self.all("heads") or self.all("pack") or self.all("herd"))
        """Which of its attacks it can make depends on how the fight stands."""

    def all(self, name: str) -> list[Trait]:
        return self._named.get(name) or []

    def first(self, name: str) -> Trait | None:
        found = self._named.get(name)
        return found[0] if found else None

    def amount(self, name: str) -> int:
        trait = self.first(name)
        return trait.amount if trait else 0

    def on(self, hook: str) -> list[Power]:
        return self._hooks.get(hook) or []

    def holding(self, name: str, words: Collection[str], attack: str = "") -> list[Trait]:
        """Those that hold in this case."""
        return [t for t in self.all(name) if t.using in ("", attack) and fits(t.to, words)]

    def bonuses(self, name: str, words: Collection[str], attack: str = "") -> Modifiers:
        return tuple([Modifier(t.amount, t.name or name) for t in self.holding(name, words, attack)])

    def through(self, damage: int, kinds: tuple[str, ...]) -> int:
        """What is left of damage of these kinds. Damage of no kind, as the DM's own, is left whole."""
        if not (damage and (self.wards or _HOLY in kinds) and kinds):
            return damage
        if self.stops(kinds):
            return 0
        return max(1, damage // 2) if self.holding("resistance", kinds) else damage

    def lessened(self, damage: int, kinds: tuple[str, ...], dice: int, ones: int = 0) -> int:
        """So much off each of its dice, but for those that showed 1. A weakness adds to every die."""
        ward = next(iter(self.holding("lesser damage", kinds)), None)
        if ward is None:
            return damage
        return max(min(damage, dice), damage - ward.amount * (dice - ones if ward.amount > 0 else dice))

    def stops(self, kinds: tuple[str, ...]) -> bool:
        if _HOLY in kinds:
            return "undead" not in self.words
        return self.wards and bool(kinds) and bool(self._needs(kinds) or self.immunity(kinds))

    def immunity(self, kinds: tuple[str, ...]) -> str:
        """For example "immune to sleep", if something of these kinds does nothing to it."""
        if not self.wards:
            return ""
        if "edged" in kinds:
            # A flaming sword still cuts what fire cannot harm.
            kinds = tuple([kind for kind in kinds if kind not in _ENERGIES])
        immune = self.holding("immunity", kinds)
        return f"immune to {_shared(immune[0], kinds)}" if immune else ""

    def reason(self, kinds: tuple[str, ...]) -> str:
        """Why such damage is ignored or halved, if it is."""
        if not kinds:
            return ""
        if _HOLY in kinds:
            return "not undead" if self.stops(kinds) else ""
        if needed := self._needs(kinds):
            return f"harmed only by {' or '.join(needed)}"
        resisted = self.holding("resistance", kinds)
        return self.immunity(kinds) or (f"half damage from {_shared(resisted[0], kinds)}" if resisted else "")

    def _needs(self, kinds: tuple[str, ...]) -> list[str]:
        """What alone would harm it, if this does not."""
        if only := self.first("harmed only by"):
            return [] if fits(only.to, kinds) else list(only.to)
        return sorted(self._only) if "weapon" in kinds and self._only.isdisjoint(kinds) else []


def _removal(condition: Condition) -> Power:
    return Power(f"end {condition.name}", aim="self", speed=1, effects=(Effect("cure", name=condition.name),))


def _has_fire(creature: Creature) -> bool:
    """Burning oil does nothing to a creature that fights with fire."""
    effects = [effect for power in creature.powers for effect in power.effects]
    return any("fire" in each.kinds for each in effects) or any("fire" in a.kinds for a in creature.attacks)


def _shared(trait: Trait, kinds: tuple[str, ...]) -> str:
    return next((kind for kind in trait.to if kind in kinds), "everything")
