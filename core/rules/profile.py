"""Everything derived about a creature under the rules in force, worked out once and shared."""

import dataclasses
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
from .armor.outfit import body_armor, shield_in_hand
from .armor.systems import Against, armor_class, damage_reduction, soak_of
from .enchantment import enchanted, unarmored
from .initiative import initiative_modifiers
from .load.schemes import encounter_speed, load_of, movement_of, penalty_of
from .matchup import Matchup
from .ranges import is_point_blank
from .ranking import by_yield
from .situation import Situation
from .strikes import Strike, is_constant, routine_of, strikes_of, with_bane
from .traits import Traits


class Profile:
    """Get one from `profile_of`. Like monsters share theirs, and so share its caches."""

    def __init__(self, creature: Creature, conditions: tuple[Condition, ...], rules: Rules) -> None:
        self.traits = Traits(creature, conditions)
        creature = self.creature = enchanted(creature, self.traits)
        self.conditions = conditions
        self.rules = rules
        self.helpless = any(condition.helpless for condition in conditions)
        self.stopped = self.helpless or any(condition.stopped for condition in conditions)
        self.inert = any(condition.inert for condition in conditions)
        self.hasted = any(condition.hasted for condition in conditions)
        self.turned = any(condition.turns for condition in conditions)
        self.confused = any(condition.confused for condition in conditions)
        self.strays = any(condition.strays for condition in conditions)
        self.unseen = any(condition.unseen for condition in conditions)
        self.has_images = any(condition.images for condition in conditions)
        self.mute = any(condition.mute for condition in conditions)
        self.load = load_of(creature, rules)
        self.penalty = penalty_of(creature, self.load, rules)
        self.movement = movement_of(creature, self.load) * (2 if self.hasted else 1)
        self.pace = encounter_speed(self.movement)
        """Feet a round."""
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
        self.shoots = self.unloaded is not None or any(_is_shot(strike) for strike in self.ranked)
        self.armored = creature.printed_ac is not None or body_armor(creature.inventory, rules) is not None
        self.size = creature.build
        self.is_fair_game = not (self.stopped or self.inert or self.turned or self.unseen)
        """Nothing about it makes an enemy pass it over."""
        self.backstabs = bool(self.traits.all("backstab"))
        self.is_warded = self.traits.wards or bool(self.traits.all("barrier"))
        """Some attack may do it no harm."""
        self._matchups: dict[str, dict[Profile, Matchup]] = {name: {} for name in self.strikes}
        self._situated: dict[tuple[str, Profile, Situation], Matchup] = {}
        self._by_yield: dict[int, list[Strike]] = {}
        self._saves: dict[SaveName, int] = {}

    def armor_class(self, against: Against) -> Modifiers:
        creature = unarmored(self.creature) if self.traits.all("no armor") else self.creature
        return armor_class(creature, self.conditions, self.penalty, against, self.rules)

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

    def matchup_in(self, situation: Situation, strike: str, target: Profile) -> Matchup:
        key = (strike, target, situation)
        if key not in self._situated:
            plain = self.strikes[strike]
            changed = dataclasses.replace(plain, to_hit=plain.to_hit + situation.to_hit)
            matchup = self._situated[key] = _match(self, changed, target, situation.ignores_shield)
            matchup.doubled = matchup.doubled or situation.backstab
        return self._situated[key]

    def ranked_at(self, pi: int) -> list[Strike]:
        """`by_routine`, for one whose blows take time and who has this PI left."""
        if self.has_routine:
            return self.by_routine
        if pi not in self._by_yield:
            self._by_yield[pi] = by_yield(self.by_routine, pi, self.rules)
        return self._by_yield[pi]

    def _routine_rank(self, strike: Strike) -> tuple[bool, float, int]:
        """The blows of one routine stay in their printed order."""
        blows = self.printed[strike.name]
        place = list(self.strikes).index(strike.name) if len(blows) > 1 else 0
        return strike.improvised, -sum([self.strikes[name].worth for name in blows]), place

    def differs_from(self, other: Profile) -> list[str]:
        """The word that protection from evil goes by. Where either alignment is unknown, it holds."""
        own, theirs = self.creature.alignment.casefold(), other.creature.alignment.casefold()
        return [] if own and own == theirs and own != "any" else ["another alignment"]

    def bears(self, condition: str) -> bool:
        return any(borne.name == condition for borne in self.conditions)


def profile_of(creature: Creature, rules: Rules, conditions: tuple[Condition, ...] = ()) -> Profile:
    # What no number depends on is blanked, so that more callers find their profile already made.
    kind = creature.name.rstrip("0123456789 ") if creature.hit_dice else ""
    essence = replace(creature, name=kind, max_hp=0, spells=(), spent=(), used=(), experience=0, rank=0)
    if creature.spells or creature.spent:
        essence = replace(essence, tags=(*creature.tags, "spell user"))
    borne = tuple([replace(c, ends=None, rounds=0, source=None, level=0) for c in conditions])
    return _profile(essence, borne, rules)


_profile = lru_cache(maxsize=1024)(Profile)


def _match(attacker: Profile, strike: Strike, target: Profile, shieldless: bool = False) -> Matchup:
    attack, rules = strike.attack, attacker.rules
    against: Against = "firearms" if attack.firearm else "missiles" if strike.missile else "melee"
    # Delvers gives small creatures their due through Defense.
    sized = rules.delvers and target.creature.build == "small"
    way = "missile" if strike.missile else "melee"
    from_ = {*attacker.traits.words, way, *attacker.differs_from(target)}
    guards = [t for t in target.traits.holding("armor", from_) if not (sized and "large" in t.to)]
    edges = [
        t for t in attacker.traits.holding("attack", target.traits.words, attack.name) if not is_constant(t)
    ]
    set_for_charge = attack.braces and not strike.missile and attacker.bears("braced")
    seen = [
        (c.ac, "found by sight") for c in target.conditions if c.unseen and attacker.traits.all("true sight")
    ]
    ac = target.armor_class(against)
    if shieldless:
        ac = _without_shield(ac, target.creature)
    return Matchup(
        with_bane(strike, target.traits.words, target.creature.name),
        attacker.thac0,
        ac
        + modifiers(
            *[(-t.amount, t.name or "nature") for t in guards],
            *[(t.amount, t.name or "nature") for t in edges],
            *seen,
        ),
        soak_of(target.creature, attack, rules),
        target.traits,
        automatic=(target.helpless and not strike.missile)
        or bool(
            target.traits.all("exposed")
            or attacker.traits.holding("sure hit", target.traits.words, attack.name)
        ),
        doubled=(set_for_charge and target.bears("charging"))
        or bool(attacker.traits.holding("double damage", {*target.traits.words, way}, attack.name)),
        barred=not strike.missile and bool(target.traits.holding("barrier", from_)),
    )


def _without_shield(ac: Modifiers, bearer: Creature) -> Modifiers:
    shield = shield_in_hand(bearer.inventory)
    its_own = ("shield", f"magic of the {shield.name}") if shield else ()
    return tuple([part for part in ac if part.reason not in its_own])


def _is_shot(strike: Strike) -> bool:
    return strike.missile and not (strike.improvised or is_point_blank(strike.ranges))


def _ranked(strikes: dict[str, Strike]) -> list[Strike]:
    """Nobody throws a weapon away, or spends a charge, unless told to."""
    usable = [
        s for s in strikes.values() if not (s.blocked or s.charged or (s.improvised and s.attack.thrown))
    ]
    return sorted(usable, key=lambda strike: (strike.improvised, -strike.worth))


def _unloaded(creature: Creature, strikes: dict[str, Strike]) -> Strike | None:
    fired = {item.id for item in creature.inventory.hands if item.unloaded}
    return next((s for s in strikes.values() if s.attack.unloaded or s.item_id in fired), None)
