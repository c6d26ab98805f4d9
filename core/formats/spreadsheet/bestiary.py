"""Monsters as a sheet that a spreadsheet leaves alone and the importer reads back."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from msgspec import json, to_builtins
from msgspec.structs import asdict, astuple

from ...model import Attack, Creature
from ..statblock.attacks.reading import read_attacks
from .export import csv_text


def _armor(creature: Creature) -> int | None:
    return creature.printed_ac if creature.ac is None else creature.ac


def _hit_dice(creature: Creature) -> str:
    """A spreadsheet takes a bare 1-1 or 1/2 for a date."""
    text = (creature.hit_dice or str(creature.level)) + "*" * creature.stars
    return f"{text} HD" if re.search("[-/]", text) else text


def _attack(attack: Attack) -> str:
    name = " ".join(re.sub(r"\b(?:or|and|plus)\b|[^\w -]|\d", " ", attack.name).split())
    rider = f" + {attack.rider.name}" if attack.rider else ""
    return f"{attack.count} x {name} ({attack.damage}{rider})"


def _attacks(creature: Creature) -> str:
    ordered = sorted(creature.attacks, key=lambda attack: attack.routine)
    routines = groupby(ordered, key=lambda attack: attack.routine)
    return " or ".join(", ".join(map(_attack, routine)) for _, routine in routines) or "none"


def _attack_rules(creature: Creature) -> str:
    """What the attacks' names do not tell the importer, such as a speed factor of the DM's own."""
    rules: dict[str, dict[str, object]] = {}
    for attack in creature.attacks:
        for usual in read_attacks(_attack(attack), "")[0]:
            own = {key: value for key, value in asdict(attack).items() if value != getattr(usual, key)}
            if attack.rider and "rider" in own:
                # Said even where there is none, since a rider that names no save has the usual one.
                own["rider"] = to_builtins(attack.rider) | {"save": attack.rider.save}
            rules[usual.name] = {key: own[key] for key in own if key not in ("count", "damage", "routine")}
    rules = {name: own for name, own in rules.items() if own}
    return json.encode(rules).decode() if rules else ""


def _movement(creature: Creature) -> str:
    return "" if creature.speed is None else f"{'fly ' if creature.flying else ''}{creature.speed} ft a turn"


def _saves(creature: Creature) -> str:
    return "D{} W{} P{} B{} S{}".format(*astuple(creature.saves)) if creature.saves else creature.save_as


_COLUMNS: dict[str, Callable[[Creature], str | int | None]] = {
    "Name": lambda creature: creature.name,
    "AC (descending)": _armor,
    "HD": _hit_dice,
    "HP": lambda creature: creature.max_hp or None,
    "Attacks": _attacks,
    "THAC0": lambda creature: creature.thac0,
    "Movement": _movement,
    "Saves": _saves,
    "Morale": lambda creature: creature.morale or "none",
    "Size": lambda creature: creature.size,
    "Initiative": lambda creature: creature.initiative_bonus or None,
    "Alignment": lambda creature: creature.alignment,
    "XP": lambda creature: creature.xp,
    "Appearing": lambda creature: creature.appearing,
    "Treasure": lambda creature: creature.treasure,
    "Tags": lambda creature: "; ".join(creature.tags),
    "Harmed only by": lambda creature: "; ".join(creature.harmed_only_by),
    "Powers": lambda creature: "; ".join(creature.specials),
    "Load carried (cn)": lambda creature: creature.carries or None,
    "Spell slots": lambda creature: " ".join(map(str, creature.slots or ())),
    "Notes": lambda creature: creature.notes,
    "Attack rules": _attack_rules,
    "Trait rules": lambda creature: json.encode(creature.traits).decode() if creature.traits else "",
    "Power rules": lambda creature: json.encode(creature.powers).decode() if creature.powers else "",
}


def bestiary_csv(creatures: Iterable[Creature]) -> str:
    rows = ([column(creature) for column in _COLUMNS.values()] for creature in creatures)
    return csv_text([_COLUMNS, *rows])
