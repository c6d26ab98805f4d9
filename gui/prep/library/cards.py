"""What the card of a monster, spell, item or treasure type says."""

from itertools import groupby
from typing import NamedTuple

from msgspec.structs import astuple, replace

from ....core.describe import numbers as wording
from ....core.describe.abilities import abilities
from ....core.describe.encounters import hit_dice
from ....core.describe.handbook import OURS, is_ours
from ....core.describe.powers import aim_text, effects_text, power_text, save_text
from ....core.describe.traits import trait_text
from ....core.library import TreasureType, average_hp, saves_of, xp_award
from ....core.library.treasure import TreasureRow
from ....core.model import SAVE_NAMES, Attack, Creature, Item, Power, Rules, Trait
from ....core.play.clock import span
from ....core.rules.armor.outfit import ac_of
from ....core.rules.initiative import SEGMENTS, casting_time, speed_factor
from ....core.rules.load.schemes import coins, cost_of, encounter_speed, weight_of
from ....core.rules.profile import profile_of
from ...editors.attack import HARMS
from ...editors.item import KINDS

NONE = "–"
OWNERS = {"lair": "A lair's hoard", "group": "Carried by a group", "each": "Carried by each"}
_QUALITIES = {
    "two_handed": "two-handed", "slow": "slow", "throwable": "can be thrown", "braces": "braces",
    "reloads": "needs reloading", "firearm": "firearm", "silver": "silver",
}  # fmt: skip


class Card(NamedTuple):
    subtitle: str
    tiles: dict[str, str]
    """The main figures, by their captions."""
    lines: dict[str, str]
    """An empty one is left out."""


class Hoard(NamedTuple):
    """A treasure type, with a name to search for."""

    name: str
    letter: str
    kind: TreasureType


def gold(item: Item, rules: Rules) -> str:
    cost = cost_of(item, rules)
    return f"{round(cost, 2):,.10g} gp" if cost else NONE


def monster_card(monster: Creature, rules: Rules) -> Card:
    profile = profile_of(monster, rules)
    saves = zip(SAVE_NAMES, astuple(saves_of(monster)), strict=True)
    ordered = sorted(monster.attacks, key=lambda attack: attack.routine)
    routines = (
        "\n".join(_attack(a, rules) for a in made) for _, made in groupby(ordered, lambda a: a.routine)
    )
    tiles = {
        wording.ac_word(rules): wording.ac_pair(profile),
        "Hit Dice": hit_dice(monster),
        "hp" if monster.max_hp else "average hp": str(average_hp(monster)),
        "THAC0": str(profile.thac0),
        "flies" if monster.flying else "move": f"{profile.movement}′ ({encounter_speed(profile.movement)}′)",
        "morale": str(monster.morale or NONE),
        "XP": f"{xp_award(monster):,}",
    }
    lines = {
        "Attacks": "\nor ".join(routines) or "None",
        "Initiative": wording.explain_initiative(profile).removeprefix("Initiative ")
        if profile.initiative
        else "",
        "Armor": wording.soak_line(profile),
        "Saves": _joined(
            *(f"{name} {figure}" for name, figure in saves), monster.save_as and f"as {monster.save_as}"
        ),
        "Powers": "\n".join(ability.in_full for ability in abilities(monster)),
        "Spells": ", ".join(spell.name for spell in monster.spells),
        "Carries": ", ".join(item.label for item in monster.inventory.walk()),
        "Appearing": monster.appearing,
        "Treasure": monster.treasure,
        "Notes": monster.notes,
    }
    return Card(_joined(monster.build, *monster.tags, monster.alignment), tiles, lines)


def spell_card(spell: Power, rules: Rules) -> Card:
    tiles = {"level": str(spell.level)}
    if rules.initiative == "segments":
        tiles["segments to cast"] = str(casting_time(spell, rules))
    lines = {
        "Aimed at": aim_text(spell),
        "Save": save_text(spell),
        "Effect": effects_text(spell),
        "Reversed": spell.reverse,
        "Notes": spell.notes,
    }
    return Card(f"{' and '.join(spell.lists) or 'any class'} spell", tiles, lines)


def item_card(item: Item, rules: Rules) -> Card:
    mark, lot = OURS if item.ours else "", replace(item, count=max(item.bundle, 1))
    each = f" of {lot.count}" if lot.count > 1 else ""
    tiles = {f"cost{each}": gold(lot, rules), f"weight{each}": coins(weight_of(lot, rules))}
    armor = rules.tables.armor.get(item.armor)
    if armor and armor.category:
        tiles[wording.ac_word(rules)] = wording.ac_figure(ac_of(item, rules) - item.bonus, rules)
    if item.weapon:
        tiles |= {"damage": item.weapon.damage, "speed factor": _speed(item.weapon, rules).removesuffix(mark)}
    if item.capacity:
        tiles["holds"] = coins(item.capacity)
    if item.full_weight:
        tiles["weight when full"] = coins(item.full_weight)
    lines = {
        "Attack": _attack(item.weapon, rules) if item.weapon else "",
        "Armor": _joined(
            armor and armor.category, f"damaged by {item.armor_damage}" if item.armor_damage else ""
        ),
        "Charged blow": _attack(item.charged, rules) if item.charged else "",
        "Effect": "\n".join(_item_power(item, power) for power in item.all_powers),
        "Curse": "It cannot be put away until the curse is removed." if item.cursed else "",
        "Traits": _traits(item.traits),
        "Charges": "" if item.charges is None else str(item.charges),
        "Load": _joined("a heavy weapon" if item.heavy else "", item.bulk if item.bulk != "normal" else ""),
        "Notes": item.notes,
    }
    return Card(
        KINDS[item.kind], {name: text + (mark if text != NONE else "") for name, text in tiles.items()}, lines
    )


def _item_power(item: Item, power: Power) -> str:
    scales = any(effect.per_level or effect.plus_per_level or effect.missiles for effect in power.effects)
    return (f"{power.name.capitalize()}: " if item.powers else "") + _joined(
        power_text(power),
        f"as level {item.caster_level}" if scales else "",
        f"{power.uses} a {'week' if power.weekly else 'day'}" if power.uses else "",
        f"once in {span(power.recharge * SEGMENTS)}" if power.recharge else "",
    )


def hoard_card(hoard: Hoard, _: Rules) -> Card:
    tiles = {"average, without magic": f"{hoard.kind.average_gp:,g} gp"}
    return Card(OWNERS[hoard.kind.owner], tiles, {"Holds": "\n".join(map(_treasure_row, hoard.kind.chances))})


def _treasure_row(row: TreasureRow) -> str:
    finds = " and ".join(f"{find.dice.replace('x', ' × ')} {' or '.join(find.of)}" for find in row.finds)
    return f"{row.percent}%: {finds}" if row.percent < 100 else finds


def _times(attack: Attack) -> str:
    return (f"{attack.count} × " if attack.count > 1 else "") + attack.name


def _speed(attack: Attack, rules: Rules) -> str:
    ours = isinstance(attack.speed, str) and is_ours(("speed", attack.speed))
    return f"{speed_factor(attack.speed, rules)}{OURS if ours else ''}"


def _attack(attack: Attack, rules: Rules) -> str:
    return _joined(
        f"{_times(attack)} {attack.damage}",
        f"speed factor {_speed(attack, rules)}",
        HARMS[attack.harm].lower(),
        f"{attack.bonus:+} to hit" if attack.bonus else "",
        f"penetration {attack.penetration}" if attack.penetration else "",
        *(word for quality, word in _QUALITIES.items() if getattr(attack, quality)),
        attack.rider and f"{attack.rider.name}: {power_text(attack.rider)}",
    )


def _traits(traits: tuple[Trait, ...]) -> str:
    return "\n".join(map(trait_text, traits))


def _joined(*parts: str | None, between: str = " · ") -> str:
    return between.join(filter(None, parts))
