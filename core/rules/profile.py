"""Everything derived about a creature under the rules in force, worked out once and shared."""

from functools import cached_property, lru_cache
from itertools import count

from msgspec.structs import replace

from ..library.derived import saves_of, thac0_of
from ..model import (
    SAVE_NAMES,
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
from .initiative import SEGMENTS, initiative_modifiers
from .load.schemes import load_of, movement_of, penalty_of
from .matchup import Matchup
from .strikes import Strike, routine_of, strikes_of

_SERIALS = count()
_HALFLING_AGAINST_LARGE = 2


class Profile:
    """Get one from `profile_of`. Like monsters share theirs, and so share its caches."""

    # What every blow reads. The cached properties need a dictionary, which is slower to look in.
    __slots__ = ("__dict__", "helpless", "matchups", "own_initiative", "serial", "stopped")

    def __init__(self, creature: Creature, conditions: tuple[Condition, ...], rules: Rules) -> None:
        self.creature = creature
        self.conditions = conditions
        self.rules = rules
        self.serial = next(_SERIALS)
        self.helpless = any(condition.helpless for condition in conditions)
        self.stopped = self.helpless or any(condition.stopped for condition in conditions)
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
        self.matchups: dict[str, dict[int, Matchup]] = {name: {} for name in self.strikes}

    def armor_class(self, against: Against) -> Modifiers:
        return armor_class(self.creature, self.conditions, self.penalty, against, self.rules)

    def save(self, name: SaveName) -> Modifiers:
        """What a d20 must reach."""
        wisdom = ability_modifier(self.creature.abilities.wisdom) * (name in ("wands", "spells"))
        charms = [
            (-it.bonus * it.count, it.title) for it in self.creature.inventory.worn if it.kind == "charm"
        ]
        passing = [(-condition.saves, condition.name) for condition in self.conditions]
        return modifiers(
            (getattr(saves_of(self.creature), name), name), (-wisdom, "Wisdom"), *charms, *passing
        )

    @cached_property
    def save_needs(self) -> dict[SaveName, int]:
        return {name: total(self.save(name)) for name in SAVE_NAMES}

    @cached_property
    def routines(self) -> dict[str, tuple[str, ...]]:
        return {name: routine_of(strike, self.strikes, self.hasted) for name, strike in self.strikes.items()}

    @cached_property
    def ranked(self) -> list[Strike]:
        """The usable attacks, best first. Nobody throws a weapon away unless told to."""
        usable = (
            s for s in self.strikes.values() if not s.blocked and not (s.improvised and s.attack.thrown)
        )
        return sorted(usable, key=lambda strike: (strike.improvised, -strike.worth))

    @cached_property
    def best_within(self) -> list[Strike | None]:
        """The best attack that leaves time to land, by personal initiative."""
        return [next((s for s in self.ranked if s.speed < pi), None) for pi in range(SEGMENTS + 1)]

    @cached_property
    def best_routine(self) -> Strike | None:
        def rank(strike: Strike) -> tuple[bool, float]:
            return strike.improvised, -sum(self.strikes[name].worth for name in self.routines[strike.name])

        return min(self.ranked, key=rank, default=None)

    @cached_property
    def unloaded(self) -> Strike | None:
        """An attack that wants reloading."""
        fired = {item.id for item in self.creature.inventory.hands if item.unloaded}
        return next((s for s in self.strikes.values() if s.attack.unloaded or s.item_id in fired), None)

    def matchup(self, strike: str, target: Profile) -> Matchup:
        try:
            return self.matchups[strike][target.serial]
        except KeyError:
            matchup = self.matchups[strike][target.serial] = _match(self, self.strikes[strike], target)
            return matchup

    def bears(self, condition: str) -> bool:
        return any(borne.name == condition for borne in self.conditions)


def profile_of(creature: Creature, rules: Rules, conditions: tuple[Condition, ...] = ()) -> Profile:
    # What no number depends on is blanked, so that more callers find their profile already made.
    essence = replace(creature, name="", max_hp=0, spells=(), spent=(), experience=0)
    return _profile(essence, tuple(replace(c, ends=None, rounds=0) for c in conditions), rules)


_profile = lru_cache(maxsize=1024)(Profile)


def _match(attacker: Profile, strike: Strike, target: Profile) -> Matchup:
    attack, rules = strike.attack, attacker.rules
    against = "firearms" if attack.firearm else "missiles" if strike.missile else "melee"
    # Delvers gives small creatures their due through Defense.
    dodges = target.creature.character_class == "halfling" and not rules.delvers
    dodge = _HALFLING_AGAINST_LARGE * (dodges and attacker.creature.build in ("large", "giant"))
    set_for_charge = attack.braces and not strike.missile and attacker.bears("braced")
    return Matchup.of(
        strike,
        attacker.thac0,
        target.armor_class(against) + modifiers((-dodge, "halfling against the large")),
        soak_of(target.creature, attack, rules),
        automatic=target.helpless and not strike.missile,
        doubled=set_for_charge and target.bears("charging"),
        harmless=_is_immune(target.creature, strike),
    )


def _is_immune(target: Creature, strike: Strike) -> bool:
    only = target.harmed_only_by
    return bool(only) and not strike.magic and not (strike.attack.silver and "silver" in only)
