"""Everything derived about a creature under the rules in force, worked out once and shared."""

from functools import lru_cache

from msgspec.structs import replace

from ..library.derived import saves_of, thac0_of
from ..model import (
    Condition,
    Creature,
    Modifiers,
    Rules,
    SaveName,
    ability_modifier,
    modifiers,
    total,
)
from .armor.systems import Against, armor_class, damage_reduction, soak_of
from .initiative import initiative_modifiers
from .load.schemes import load_of, movement_of, penalty_of
from .matchup import Matchup
from .strikes import Strike, is_constant, routine_of, strikes_of
from .traits import Traits


class Profile:
    """Get one from `profile_of`. Like monsters share theirs, and so share its caches."""

    def __init__(self, creature: Creature, conditions: tuple[Condition, ...], rules: Rules) -> None:
        self.creature = creature
        self.conditions = conditions
        self.rules = rules
        self.helpless = any(condition.helpless for condition in conditions)
        self.stopped = self.helpless or any(condition.stopped for condition in conditions)
        self.inert = any(condition.inert for condition in conditions)
        self.hasted = any(condition.hasted for condition in conditions)
        self.load = load_of(creature, rules)
        self.penalty = penalty_of(creature, self.load, rules)
        self.movement = movement_of(creature, self.load) * (2 if self.hasted else 1)
        self.own_initiative = initiative_modifiers(creature, self.penalty, rules)
        self.passing_initiative = modifiers(*((c.initiative, c.name) for c in conditions))
        self.initiative = total(self.own_initiative) + total(self.passing_initiative)
        self.ac_melee = self.armor_class("melee")
        self.ac_missile = self.armor_class("missiles")
        self.dr = damage_reduction(creature, rules)
        self.thac0 = thac0_of(creature)
        self.strikes = strikes_of(creature, conditions, rules)
        self.routines = {name: routine_of(s, self.strikes, self.hasted) for name, s in self.strikes.items()}
        self.printed = {name: routine_of(s, self.strikes, False) for name, s in self.strikes.items()}
        """The routines without haste, which under segments halves their time instead."""
        self.has_routine = any(len(blows) > 1 for blows in self.printed.values())
        self.ranked = _ranked(self.strikes)
        """The usable attacks, best first."""
        self.by_routine = sorted(self.ranked, key=self._routine_rank)
        """The same, by the worth of the whole routines that they belong to."""
        self.whimsical = any(attack.chance for attack in creature.attacks)
        self.unloaded = _unloaded(creature, self.strikes)
        """An attack that wants reloading."""
        self.traits = Traits(creature, conditions)
        self._matchups: dict[str, dict[Profile, Matchup]] = {name: {} for name in self.strikes}
        self._saves: dict[SaveName, int] = {}

    def armor_class(self, against: Against) -> Modifiers:
        return armor_class(self.creature, self.conditions, self.penalty, against, self.rules)

    def save(self, name: SaveName) -> Modifiers:
        """What a d20 must reach."""
        wisdom = ability_modifier(self.creature.abilities.wisdom) * (name in ("wands", "spells"))
        charms = [
            (-it.bonus * it.count, it.title) for it in self.creature.inventory.worn if it.kind == "charm"
        ]
        passing = [(-condition.saves, condition.name) for condition in self.conditions]
        passing += [(-amount, reason) for amount, reason in self.traits.bonuses("save", (name,))]
        return modifiers(
            (getattr(saves_of(self.creature), name), name), (-wisdom, "Wisdom"), *charms, *passing
        )

    def save_needs(self, name: SaveName) -> int:
        if name not in self._saves:
            self._saves[name] = total(self.save(name))
        return self._saves[name]

    def matchup(self, strike: str, target: Profile) -> Matchup:
        known = self._matchups[strike]
        matchup = known.get(target)
        if matchup is None:
            matchup = known[target] = _match(self, self.strikes[strike], target)
        return matchup

    def _routine_rank(self, strike: Strike) -> tuple[bool, float]:
        return strike.improvised, -sum([self.strikes[name].worth for name in self.printed[strike.name]])

    def bears(self, condition: str) -> bool:
        return any(borne.name == condition for borne in self.conditions)


def profile_of(creature: Creature, rules: Rules, conditions: tuple[Condition, ...] = ()) -> Profile:
    # What no number depends on is blanked, so that more callers find their profile already made.
    essence = replace(creature, name="", max_hp=0, spells=(), spent=(), used=(), experience=0)
    return _profile(essence, tuple(replace(c, ends=None, rounds=0, source=None) for c in conditions), rules)


_profile = lru_cache(maxsize=1024)(Profile)


def _match(attacker: Profile, strike: Strike, target: Profile) -> Matchup:
    attack, rules = strike.attack, attacker.rules
    against: Against = "firearms" if attack.firearm else "missiles" if strike.missile else "melee"
    # Delvers gives small creatures their due through Defense.
    sized = rules.delvers and target.creature.build == "small"
    guards = [
        t for t in target.traits.holding("armor", attacker.traits.words) if not (sized and "large" in t.to)
    ]
    edges = [
        t for t in attacker.traits.holding("attack", target.traits.words, attack.name) if not is_constant(t)
    ]
    set_for_charge = attack.braces and not strike.missile and attacker.bears("braced")
    return Matchup(
        strike,
        attacker.thac0,
        target.armor_class(against)
        + modifiers(
            *[(-t.amount, t.name or "nature") for t in guards],
            *[(t.amount, t.name or "nature") for t in edges],
        ),
        soak_of(target.creature, attack, rules),
        target.traits,
        automatic=(target.helpless and not strike.missile)
        or bool(
            target.traits.all("exposed")
            or attacker.traits.holding("sure hit", target.traits.words, attack.name)
        ),
        doubled=(set_for_charge and target.bears("charging"))
        or bool(attacker.traits.holding("double damage", target.traits.words, attack.name)),
    )


def _ranked(strikes: dict[str, Strike]) -> list[Strike]:
    """Nobody throws a weapon away unless told to."""
    usable = [s for s in strikes.values() if not s.blocked and not (s.improvised and s.attack.thrown)]
    return sorted(usable, key=lambda strike: (strike.improvised, -strike.worth))


def _unloaded(creature: Creature, strikes: dict[str, Strike]) -> Strike | None:
    fired = {item.id for item in creature.inventory.hands if item.unloaded}
    return next((s for s in strikes.values() if s.attack.unloaded or s.item_id in fired), None)
