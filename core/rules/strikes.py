"""The attacks that a creature can make with its body and what is in its hands."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from dataclasses import replace as changed
from functools import cache

from msgspec.structs import replace

from ..dice import Dice, parse_dice
from ..library.equipment import equipment
from ..library.names import stems
from ..model import (
    Attack,
    Condition,
    Creature,
    Item,
    Modifiers,
    Power,
    Rules,
    Trait,
    ability_modifier,
    modifiers,
    total,
)
from ..model.trait import fits
from .armor.outfit import shield_in_hand
from .initiative import hastened, speed_factor
from .ranges import Ranges, ranges_of

FIST = Attack("fist", "1d2", "fist")
_SHIELD = Attack("shield", "1d2", "shield")
_PUMMEL = Attack("pummel", "1d2", "pummel")
_WOODEN = ("club", "staff", "cudgel", "torch", "whip")
_RIDER_WORTH = 3
"""In points of damage, when attacks are ranked."""


@dataclass(frozen=True)
class Strike:
    """An attack with its wielder's numbers worked in."""

    name: str
    """Unique to its wielder: "sword", "thrown dagger", "dagger 2"."""
    attack: Attack
    speed: int
    dice: Dice
    to_hit: Modifiers
    damage: Modifiers
    missile: bool
    kinds: tuple[str, ...]
    """Of its damage, such as "weapon" and "silver"."""
    item_id: int = 0
    ammunition_id: int = 0
    """The stack that a shot comes from; 0 when the wielder does not count ammunition."""
    blocked: str = ""
    """Why it cannot be used now."""
    improvised: bool = False
    """Not what the wielder fights with: a fist, a hilt, a shield, or throwing away a melee weapon."""
    banes: tuple[Trait, ...] = ()
    """Each with what it adds to the weapon's own enchantment."""
    charged: bool = False
    """A hit spends one of its item's charges."""
    slow: bool = False
    rider: Power | None = None
    ranges: Ranges = (0, 0, 0)
    """Of a missile. These three are the attack's, kept here since every blow reads them."""

    @property
    def worth(self) -> float:
        return max(0, self.dice.mean + total(self.damage)) + _RIDER_WORTH * bool(self.attack.rider)

    @property
    def damage_text(self) -> str:
        return str(self.dice.plus(total(self.damage)))


def strikes_of(creature: Creature, conditions: tuple[Condition, ...], rules: Rules) -> dict[str, Strike]:
    strikes: dict[str, Strike] = {}
    for attack, item, improvised in _attacks(creature):
        name, nth = attack.name, 1
        while name in strikes:
            nth += 1
            name = f"{attack.name} {nth}"
        strikes[name] = _strike(name, attack, item, improvised, creature, conditions, rules)
    return strikes


def with_bane(strike: Strike, words: Collection[str], name: str) -> Strike:
    """As it is against a creature of these words and this name. Only the best bonus counts."""
    if not strike.banes:
        return strike
    named = [tag for bane in strike.banes for tag in bane.to if set(stems(tag)) <= set(stems(name))]
    extra = max([bane.amount for bane in strike.banes if fits(bane.to, [*words, *named])], default=0)
    if not extra:
        return strike
    more = modifiers((extra, "its special foe"))
    return changed(strike, to_hit=strike.to_hit + more, damage=strike.damage + more)


def is_constant(trait: Trait) -> bool:
    """A bonus to hit that depends on no target, and so is part of the attack's own numbers."""
    return trait.has == "attack" and trait.to in ((), ("missile",)) and not (trait.using or trait.during)


def routine_of(strike: Strike, strikes: dict[str, Strike], hasted: bool) -> tuple[str, ...]:
    """Every blow of the whole attack that `strike` belongs to, as made under side initiative."""
    together = [strike]
    if not (strike.item_id or strike.improvised):
        printed = (other for other in strikes.values() if not (other.item_id or other.improvised))
        together += [s for s in printed if s is not strike and s.attack.routine == strike.attack.routine]
    blows = tuple(blow.name for blow in together for _ in range(blow.attack.count))
    return blows * 2 if hasted and not (strike.attack.thrown or strike.attack.reloads) else blows


def _attacks(creature: Creature) -> Iterator[tuple[Attack, Item | None, bool]]:
    weapons = [(item.weapon, item) for item in creature.inventory.hands if item.weapon and item.count]
    armed = any(item.kind == "weapon" for _, item in weapons)
    own = [*weapons, *((attack, None) for attack in creature.attacks if not (armed and attack.armed))]
    for attack, item in own:
        yield attack, item, bool(item and item.kind not in ("weapon", "staff"))
    for item in creature.inventory.hands:
        if item.charged and item.charges != 0:
            yield item.charged, item, True
    if shield_in_hand(creature.inventory):
        yield _SHIELD, None, True
    if any(attack.armed and not attack.missile for attack, _ in own):
        yield _PUMMEL, None, True
    # A monster that is printed with no attack, such as a shrieker, has no fists either.
    by_magic_alone = creature.hit_dice and creature.powers and not creature.attacks
    is_brawler = creature.is_a("person") and not by_magic_alone
    has_hands = is_brawler or any(attack.armed for attack in creature.attacks)
    if has_hands or not (creature.attacks or creature.hit_dice):
        yield FIST, None, True
    for attack, item in own:
        if attack.throwable and not attack.missile:
            yield (
                replace(attack, name=f"thrown {attack.name}", speed="thrown", harm="ranged", thrown=True),
                item,
                True,
            )


def _strike(
    name: str,
    attack: Attack,
    item: Item | None,
    improvised: bool,
    creature: Creature,
    conditions: tuple[Condition, ...],
    rules: Rules,
) -> Strike:
    missile = attack.missile
    ammunition = _ammunition(attack, creature)
    magic = [(source.bonus, source.title) for source in (item, ammunition) if source and source.bonus]
    strength = 0 if missile else ability_modifier(creature.abilities.strength)
    to_hit = modifiers(
        (strength, "Strength"),
        (missile * ability_modifier(creature.abilities.dexterity), "Dexterity"),
        *(
            (t.amount, t.name or "nature")
            for t in creature.all_traits
            if is_constant(t) and (missile or not t.to)
        ),
        (attack.bonus, attack.name),
        *magic,
        *((condition.attack, condition.name) for condition in conditions),
    )
    # A printed attack has its wielder's strength in its dice already.
    brawn = [t for t in creature.traits if t.has == "weapon damage" and item and item.kind == "weapon"]
    damage = modifiers(
        (strength, "Strength"),
        *((t.amount, t.name or "nature") for t in brawn),
        *magic,
        *((c.damage, c.name) for c in conditions),
    )
    speed = speed_factor(attack.speed, rules)
    silver = attack.silver or bool(ammunition and "silver" in ammunition.name)
    kinds = {"weapon": True, "missile": missile, "magic": bool(magic), "silver": silver}
    kinds |= {"edged": _is_edged(attack), "metal": _is_metal(attack)} | dict.fromkeys(attack.kinds, True)
    kinds["cutting"] = attack.harm in ("cutting", "axe")
    dice, sources = _damage_dice(attack, item, rules), [s for s in (item, ammunition) if s]
    for extra in _extra_damage(attack, item, creature, conditions):
        dice = parse_dice(f"{dice}+{extra.dice or extra.amount}")
        kinds |= dict.fromkeys(extra.to, True)
    banes = [replace(t, amount=t.amount - s.bonus) for s in sources for t in s.traits if t.has == "bane"]
    own_kinds = tuple([kind for kind, has in kinds.items() if has])
    words = (*own_kinds, *attack.name.split())
    disarmed = next((f"is {c.name}" for c in conditions if _disarms(c, creature, words)), "")
    return Strike(
        name,
        attack,
        hastened(speed) if any(condition.hasted for condition in conditions) else speed,
        dice,
        to_hit,
        damage,
        missile,
        own_kinds,
        item.id if item else 0,
        ammunition.id if ammunition else 0,
        f"its wielder {disarmed}" if disarmed else _blocked(attack, item, ammunition),
        improvised,
        tuple(banes),
        item is not None and attack is item.charged,
        attack.slow,
        attack.rider,
        ranges_of(attack) if missile else (0, 0, 0),
    )


def weapon_limits(condition: Condition, bearer: Creature) -> list[Trait]:
    """What limits the bearer's choice of weapon under this condition."""
    own = [trait for trait in bearer.traits if trait.during == condition.name]
    return [trait for trait in (*condition.traits, *own) if trait.has == "strikes only with"]


def _disarms(condition: Condition, bearer: Creature, weapon: Collection[str]) -> bool:
    limits = weapon_limits(condition, bearer)
    return condition.unarmed or not all(fits(limit.to, weapon) for limit in limits)


def _is_edged(attack: Attack) -> bool:
    return attack.armed and attack.harm in ("cutting", "thrusting", "axe")


def _is_metal(attack: Attack) -> bool:
    """Of the weapons that stay in the hand, all but the wooden ones."""
    return attack.armed and not (attack.missile or any(wood in attack.name for wood in _WOODEN))


def _extra_damage(
    attack: Attack, item: Item | None, creature: Creature, conditions: tuple[Condition, ...]
) -> list[Trait]:
    """A weapon's own, and that of a spell on its wielder, which goes to the first weapon in hand."""
    first = next((held for held in creature.inventory.hands if held.weapon), None)
    is_first = attack.armed and item is first
    granted = [t for c in conditions if is_first for t in c.traits] + list(item.traits if item else ())
    return [trait for trait in granted if trait.has == "extra damage"]


def _ammunition(attack: Attack, creature: Creature) -> Item | None:
    """The first stack that has a shot left, or else an empty one."""
    if not attack.ammunition:
        return None
    carried = creature.inventory.walk()
    stacks = [item for item in carried if item.kind == "ammunition" and attack.ammunition in item.name]
    return min(stacks, key=lambda item: not item.count, default=None)


def _blocked(attack: Attack, item: Item | None, ammunition: Item | None) -> str:
    if ammunition and not ammunition.count:
        return f"out of {ammunition.plural or ammunition.name}"
    if attack.shots == 0:
        return "none left"
    return "needs a round to reload" if (item or attack).unloaded else ""


def _damage_dice(attack: Attack, item: Item | None, rules: Rules) -> Dice:
    dice = parse_dice(attack.damage)
    if rules.damage != "abstract":
        return dice
    # An ogre's club does an ogre's damage: a printed attack is abstracted only at a weapon's ordinary dice.
    is_weapon = item.kind == "weapon" if item else attack.armed and dice in _ordinary_dice(attack.name)
    return Dice(2 if attack.two_handed and not attack.missile else 1, 6) if is_weapon else dice


@cache
def _ordinary_dice(name: str) -> tuple[Dice, ...]:
    like = [item.weapon for item in equipment() if item.weapon and item.name.endswith(name)]
    return (
        Dice(1, 6),
        *(parse_dice(weapon.damage) for weapon in like if weapon.name == name or weapon.missile),
    )
