"""The armor systems. Each says how hard a creature is to hit, and what its armor does to a hit.

AC is descending everywhere: Defense is 19 - AC, so one attack roll serves every system.
A new system is a row of SYSTEMS.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ...model import Attack, Condition, Creature, Modifier, Modifiers, Rules, ability_modifier, modifiers
from ...model.tables.shapes import Penalty
from .outfit import ac_of, body_armor, category_of, enchantments, shield_in_hand, weight_class
from .soak import ArmorDice, Delvers, Reduction, Soak

Against = Literal["melee", "missiles", "firearms"]
UNARMORED = 9
ASCENDING = 19
"""Less a descending AC, this gives ascending AC and Defense."""
_ARMOR_DICE = {"light": 1, "medium": 2, "heavy": 3}


class ArmorSystem(NamedTuple):
    guard: Callable[[Creature, Rules], Modifiers]
    """The base AC first, then the shield and whatever else is particular to the system."""
    soak: Callable[[Creature, Attack, Rules], Soak]


def armor_class(
    creature: Creature, conditions: tuple[Condition, ...], penalty: Penalty, against: Against, rules: Rules
) -> Modifiers:
    if creature.ac is not None:
        parts = (Modifier(creature.ac, "set by hand"),)
    else:
        parts = _own_guard(creature, conditions, rules) + _load(creature, penalty, against, rules)
    return parts + _from_conditions(parts[0].amount, conditions, against)


def soak_of(creature: Creature, attack: Attack, rules: Rules) -> Soak:
    return SYSTEMS[rules.armor].soak(creature, attack, rules)


def damage_reduction(creature: Creature, rules: Rules) -> Modifiers:
    """Before any one attack lowers it; empty under a system without DR."""
    category = category_of(creature, rules)
    weight = weight_class(category)
    if rules.armor == "classic-dr" and weight:
        return (Modifier(rules.tables.classic_dr[weight], f"{weight} armor"),)
    if not rules.delvers or not category:
        return ()
    base = Modifier(rules.tables.categories[category].dr, f"{category} armor")
    if not (armor := body_armor(creature.inventory, rules)):
        return (base,)
    masterwork = rules.tables.figures.masterwork * armor.masterwork
    return (base, *modifiers((masterwork, "masterwork"), (-armor.armor_damage, "damaged")))


def _own_guard(creature: Creature, conditions: tuple[Condition, ...], rules: Rules) -> Modifiers:
    magic = enchantments(creature.inventory)
    if creature.printed_ac is not None and not body_armor(creature.inventory, rules):
        return (Modifier(creature.printed_ac, "printed AC"), *magic)
    dexterity = ability_modifier(creature.abilities.dexterity)
    if any(condition.name == "charging" for condition in conditions):
        dexterity = min(dexterity, 0)
    return SYSTEMS[rules.armor].guard(creature, rules) + modifiers((-dexterity, "Dexterity")) + magic


def _load(creature: Creature, penalty: Penalty, against: Against, rules: Rules) -> Modifiers:
    if against == "firearms" and rules.firearms == "armor":
        armor = body_armor(creature.inventory, rules)
        return (
            modifiers((rules.tables.armor[armor.armor].firearms, f"{armor.name} under fire")) if armor else ()
        )
    return modifiers(
        (penalty.melee if against == "melee" else penalty.missile, f"load ({penalty.movement}')")
    )


def _from_conditions(base: int, conditions: tuple[Condition, ...], against: Against) -> Modifiers:
    wards = [(c.base_ac[against != "melee"] - base, c.name) for c in conditions if c.base_ac]
    return modifiers(min([(0, ""), *wards]), *((-condition.ac, condition.name) for condition in conditions))


def _shield(creature: Creature, rules: Rules, usual: int) -> Modifiers:
    """One with a figure of its own is that much better or worse than the usual, in any system."""
    shield = shield_in_hand(creature.inventory)
    if not shield:
        return ()
    return modifiers((rules.tables.armor["shield"].ac - ac_of(shield, rules) - usual, "shield"))


def _classic_guard(creature: Creature, rules: Rules) -> Modifiers:
    armor = body_armor(creature.inventory, rules)
    base = Modifier(ac_of(armor, rules), armor.name) if armor else Modifier(UNARMORED, "no armor")
    return (base, *_shield(creature, rules, rules.tables.armor["shield"].ac))


def _dice_guard(creature: Creature, rules: Rules) -> Modifiers:
    return (Modifier(UNARMORED, "base"), *_shield(creature, rules, rules.tables.armor["shield"].ac))


def _delvers_guard(creature: Creature, rules: Rules) -> Modifiers:
    figures = rules.tables.figures
    fighter = figures.fighter_defense if creature.trait("prowess") else 0
    build = modifiers((-fighter, "fighter"), (-rules.tables.size_defense[creature.build], creature.build))
    return (Modifier(UNARMORED, "base"), *build, *_shield(creature, rules, figures.shield_defense))


def _reduction(creature: Creature, attack: Attack, rules: Rules) -> Soak:
    dr = damage_reduction(creature, rules)
    return Reduction(dr[0].amount) if dr else Soak()


def _armor_dice(creature: Creature, attack: Attack, rules: Rules) -> Soak:
    if not (weight := weight_class(category_of(creature, rules))):
        return Soak()
    tables = {"original": rules.tables.dice_original, "revised": rules.tables.dice_revised}
    favor = tables[rules.dice_table][weight].get(attack.harm, 0) if rules.dice_table in tables else 0
    free = max(0, favor) if rules.dice_favor == "automatic" else 0
    return ArmorDice(_ARMOR_DICE[weight], rules.dice_succeed_on, favor - free, free)


def _pierced(creature: Creature, attack: Attack, rules: Rules) -> Modifiers:
    dr = damage_reduction(creature, rules)
    return dr and dr + modifiers((-attack.penetration, "penetration"))


def _flat(creature: Creature, attack: Attack, rules: Rules) -> Soak:
    return Delvers(_pierced(creature, attack, rules))


def _thresholds(creature: Creature, attack: Attack, rules: Rules) -> Soak:
    category = category_of(creature, rules)
    return Delvers(
        _pierced(creature, attack, rules), rules.tables.categories[category].thresholds if category else ()
    )


def _degrees(creature: Creature, attack: Attack, rules: Rules) -> Soak:
    return Delvers(_pierced(creature, attack, rules), per_degree=rules.dr_per_degree)


SYSTEMS = {
    "classic": ArmorSystem(_classic_guard, _reduction),
    "classic-dr": ArmorSystem(_classic_guard, _reduction),
    "dice": ArmorSystem(_dice_guard, _armor_dice),
    "dr-flat": ArmorSystem(_delvers_guard, _flat),
    "dr-thresholds": ArmorSystem(_delvers_guard, _thresholds),
    "dr-degrees": ArmorSystem(_delvers_guard, _degrees),
}
