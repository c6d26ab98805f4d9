"""What `tencount import` prints."""

from argparse import Namespace
from contextlib import closing
from typing import Any

from ...core.campaign.campaign import Campaign
from ...core.campaign.intake import take_in
from ...core.describe.encounters import contents
from ...core.formats.importing import Found, Reading, Room, import_file
from ...core.model import Attack, Item
from ...core.rules.treasure import worth
from .given import Result


def import_(arguments: Namespace) -> Result:
    found = import_file(arguments.file)
    if arguments.into:
        with closing(Campaign.open(arguments.into)) as campaign:
            take_in(campaign, found)
    return report(found), describe(found) + (f"\nAdded to {arguments.into}." if arguments.into else "")


def report(found: Found) -> dict[str, Any]:
    return {
        "creatures": [_creature(reading) for reading in found.creatures],
        "items": [_item(item, found.item_doubts.get(item.name)) for item in found.items],
        "encounters": [_room(room) for room in found.rooms],
        "skipped": [{"text": each.text, "reason": each.reason} for each in found.skipped],
    }


def _creature(reading: Reading) -> dict[str, Any]:
    creature = reading.creature
    return {
        "name": creature.name,
        "ac": creature.printed_ac,
        "hit_dice": (creature.hit_dice or None) if reading.hit_dice_printed else None,
        "morale": creature.morale,
        "count": reading.count,
        "class": creature.character_class or None,
        "level": creature.level if creature.character_class else None,
        "hp": creature.max_hp or None,
        "current_hp": reading.current_hp,
        "thac0": creature.thac0,
        "movement": creature.speed,
        "save_as": creature.save_as or None,
        "xp": creature.xp,
        "attacks": [_attack(attack) for attack in creature.attacks],
        "tags": list(creature.tags),
        "harmed_only_by": list(creature.harmed_only_by),
        "powers": [power.name for power in creature.powers],
        "library": reading.namesake and reading.namesake.name,
        "spells": [spell.name for spell in creature.spells],
        "inventory": [item.label for item in creature.inventory.walk()],
        "notes": creature.notes,
        "doubts": reading.doubts,
    }


def _attack(attack: Attack) -> dict[str, Any]:
    return {
        "name": attack.name,
        "count": attack.count,
        "damage": attack.damage,
        "routine": attack.routine,
        "bonus": attack.bonus,
        "missile": attack.missile,
        "effects": [attack.rider.name] if attack.rider else [],
    }


def _room(room: Room) -> dict[str, Any]:
    encounter = room.encounter
    return {
        "name": encounter.name,
        "level": encounter.folder,
        "notes": encounter.notes,
        "foes": [
            {"name": foe.creature.name, "count": foe.count, "hp": list(foe.hp) or foe.creature.max_hp or None}
            for foe in encounter.foes
        ],
        "treasure": [item.label for item in encounter.treasure],
        "treasure_gp": round(sum(map(worth, encounter.treasure), 0.0), 2),
        "doubts": list(room.doubts),
    }


def _item(item: Item, doubt: str | None) -> dict[str, Any]:
    return {
        "name": item.title,
        "kind": item.kind,
        "cost": item.cost,
        "weight": item.weight,
        "damage": item.weapon.damage if item.weapon else None,
        "doubt": doubt,
    }


def describe(found: Found) -> str:
    lines = [f"Creatures: {len(found.creatures)}. Items: {len(found.items)}. Skipped: {len(found.skipped)}."]
    if found.rooms:
        lines[0] = f"Rooms: {len(found.rooms)}. {lines[0]}"
    for room in found.rooms:
        lines += [
            f"{room.encounter.name}: {contents(room.encounter)}",
            *(f"  ? {doubt}" for doubt in room.doubts),
        ]
    for reading in found.creatures:
        lines += [_creature_line(reading), *(f"  ? {doubt}" for doubt in reading.doubts.values())]
    for item in found.items:
        doubt = found.item_doubts.get(item.name)
        lines += [_line(item.title, {"{}": item.kind, "{:g} gp": item.cost, "{:g} cn": item.weight})]
        if doubt:
            lines.append(f"  ? {doubt}")
    lines += [f"Skipped: {' '.join(each.text.split())}\n  {each.reason}" for each in found.skipped]
    return "\n".join(lines)


def _creature_line(reading: Reading) -> str:
    told = _creature(reading)
    attacks = ", ".join(
        f"{each['count']} × {each['name']} ({' + '.join([each['damage'], *each['effects']])})"
        for each in told["attacks"]
    )
    figures = {
        "{}": told["class"],
        "level {}": told["level"],
        "AC {}": told["ac"],
        "HD {}": told["hit_dice"],
        "hp {}": told["hp"],
        "attacks {}": attacks or None,
        "morale {}": told["morale"],
        "is {}": ", ".join(told["tags"]) or None,
        "harmed only by {}": " or ".join(told["harmed_only_by"]) or None,
        "carries {}": ", ".join(told["inventory"]) or None,
    }
    return _line(told["name"] + (f" ({reading.count})" if reading.count > 1 else ""), figures)


def _line(name: str, figures: dict[str, Any]) -> str:
    return f"{name}: " + ", ".join(form.format(value) for form, value in figures.items() if value is not None)
