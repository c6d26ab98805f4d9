"""What speeds a creature up or slows it down, and how long things take."""

from bisect import bisect_left
from math import ceil

from ..model import Creature, Inventory, Modifiers, Place, Power, Rules, ability_modifier, modifiers
from ..model.tables.shapes import Penalty, standard_tables

SEGMENTS = 10
"""In a round. It is also the highest personal initiative."""
_SLOT_ROWS = {"belt": "belt", "worn": "worn", "carried": "pick up", "dragged": "pick up"}


def initiative_modifiers(creature: Creature, penalty: Penalty, rules: Rules) -> Modifiers:
    """All but those of the moment: rest and conditions."""
    return modifiers(
        (_dexterity(creature.abilities.dexterity, rules), "Dexterity"),
        *((t.amount, t.name or "nature") for t in creature.all_traits if t.has == "initiative"),
        (-_size_penalty(creature, rules), creature.build),
        (_fighter_bonus(creature, rules), f"fighter of level {creature.level}"),
        (creature.initiative_bonus, "quick" if creature.initiative_bonus > 0 else "slow"),
        (-penalty.initiative, f"load ({penalty.movement}')"),
    )


def speed_factor(speed: str | int, rules: Rules) -> int:
    """A row of the table, or a number of the attack's own."""
    table = rules.tables.speed
    if isinstance(speed, int):
        return speed
    # A campaign's own table may be older than a row.
    return table.get(speed) or standard_tables().speed.get(speed, table["other"])


def hastened(speed: int) -> int:
    return ceil(speed / 2)


def casting_time(spell: Power, rules: Rules) -> int:
    return spell.level * rules.tables.figures.segments_per_spell_level


def moving_time(percent: int, rules: Rules) -> int:
    return ceil(percent / 10) * speed_factor("move", rules)


def reaching_time(inventory: Inventory, place: Place, rules: Rules) -> int:
    """To take something from a place or put it there. Nested containers count as the slowest."""
    if isinstance(place, int):
        return max(speed_factor(container.kind, rules) for container in inventory.path(place)[1])
    return speed_factor(_SLOT_ROWS[place], rules) if place in _SLOT_ROWS else 0


def _dexterity(score: int, rules: Rules) -> int:
    if rules.dex_initiative == "ability":
        return ability_modifier(score)
    return bisect_left((3, 8, 12, 17), score) - 2


def _size_penalty(creature: Creature, rules: Rules) -> int:
    figures = rules.tables.figures
    penalties = {"large": figures.large_initiative, "giant": figures.giant_initiative}
    return penalties.get(creature.build, 0) if rules.size_initiative else 0


def _fighter_bonus(creature: Creature, rules: Rules) -> int:
    reached = [row.bonus for row in rules.tables.fighter_bonus if creature.level >= row.level]
    return reached[-1] if reached and creature.trait("prowess") else 0
