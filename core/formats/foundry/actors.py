"""Actors and items exported from the OSE system of Foundry VTT."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from ...errors import Malformed, Refusal
from ...library.attacks import attack_named, is_power
from ...library.names import key
from ...library.printed.kin import namesake
from ...library.printed.riders import bearing, rider_named, without_rider
from ...model import Attack, Power, SaveName
from ..found import Finding
from ..statblock.attacks.damage import notation, split_damage, with_plain_signs
from ..statblock.figures import plain
from ..statblock.labels import PrintedValue
from ..statblock.nature import with_nature
from ..statblock.parse import Reading, Skipped, read_page
from ..statblock.reading import checked, read_fields
from .characters import GEAR, SAVES, read_character, read_gear
from .documents import Document, documents_in

_PATHS = {
    "ac": ("AC (descending)", "ac.value"),
    "hit_dice": ("HD", "hp.hd"),
    "thac0": ("THAC0", "thac0.value"),
    "speed": ("Movement", "movement.base"),
    "morale": ("Morale", "details.morale"),
    "xp": ("XP", "details.xp"),
    "alignment": ("Alignment", "details.alignment"),
    "appearing": ("Number appearing", "details.appearing.d"),
    "treasure": ("Treasure", "details.treasure.type"),
}


def read_foundry(text: str) -> Iterator[Finding]:
    for document in documents_in(text):
        if isinstance(document, Malformed):
            yield Skipped("A damaged line", str(document))
            continue
        try:
            yield from _findings(document)
        except Refusal as refusal:
            yield Skipped(document.name or "A JSON record", str(refusal))


def _findings(document: Document) -> list[Finding]:
    if document.name and document.type in ("monster", "character") and document.at("hp") is not None:
        return [_monster(document) if document.type == "monster" else read_character(document)]
    if document.name and document.type in GEAR:
        return [read_gear(document)]
    if "Actor" in document.raw:
        raise Malformed("It is Foundry's schema, not an actor. Right-click an actor and choose Export Data.")
    text = document.raw.get("text")
    if isinstance(text, str) and (blocks := list[Finding](read_page(text))):
        return blocks
    raise Malformed("It is not a monster, character or item of Foundry's OSE system.")


def _monster(actor: Document) -> Reading:
    fields = {
        name: PrintedValue(label, actor.text(path))
        for name, (label, path) in _PATHS.items()
        if actor.text(path)
    }
    if actor.whole("ac.mod") and "ac" in fields:
        fields["ac"] = fields["ac"]._replace(value=str(actor.whole("ac.value") - actor.whole("ac.mod")))
    if actor.whole("hp.max") > 0:
        fields["hp"] = PrintedValue("hp", str(actor.whole("hp.max")))
    if actor.number("movement.base"):
        fields["speed"] = PrintedValue("Movement", f"{actor.whole('movement.base')}'")
    if all(saves := [actor.whole(f"saves.{name}.value") for name in SAVES]):
        fields["save"] = PrintedValue("Saves", " ".join(map(str, saves)))
    powers = actor.items("ability")
    notes = [
        actor.prose("details.biography"),
        *(f"{p.name}: {' '.join(p.prose('description').split())}" for p in powers),
    ]
    reading = read_fields(actor.name, fields, [*notes, actor.left_out("weapon", "ability", "spell")])
    doubts = dict(reading.doubts)
    attacks = _attacks(actor, doubts)
    creature = replace(
        reading.creature,
        attacks=attacks or reading.creature.attacks,
        stars=actor.whole("details.specialAbilities"),
        initiative_bonus=actor.whole("initiative.mod"),
        specials=tuple(each.name for each in powers + actor.items("spell")),
    )
    given = {"attacks": attacks, "stars": creature.stars, "initiative_bonus": creature.initiative_bonus}
    printed = reading.printed | {name for name, figure in given.items() if figure}
    reading = with_nature(replace(reading, creature=creature, doubts=doubts, printed=printed))
    if unknown := [attack.name for attack in reading.creature.attacks if _lacks_effect(attack)]:
        told = f"Foundry does not say what a failed save does against: {', '.join(unknown)}."
        reading.doubts["attacks"] = f"{reading.doubts.get('attacks', '')} {told}".strip()
    checked(reading.creature)
    return reading


def _lacks_effect(attack: Attack) -> bool:
    return attack.rider is not None and not attack.rider.effects


def _attacks(actor: Document, doubts: dict[str, str]) -> tuple[Attack, ...]:
    """Attacks of one colour, Foundry's "pattern", are made together. One without a colour stands alone."""
    weapons, known = actor.items("weapon"), namesake(actor.name)
    usual = {key(attack.name): attack.routine for attack in known.attacks} if known else {}
    routines: dict[object, int] = {}
    attacks: list[Attack] = []
    told: list[str] = []
    for at, weapon in enumerate(weapons):
        attack = _attack(weapon, actor, told)
        # Many actors leave all their attacks in the first colour, though a bow is never used with a sword.
        apart = attack.missile or is_power(attack.name) or "trample" in attack.name or "(" in attack.name
        colour = weapon.text("pattern").replace("transparent", "")
        together = usual.get(key(attack.name), (at,) if apart or not colour else colour)
        attacks.append(replace(attack, routine=routines.setdefault(together, len(routines))))
    if weapons:
        doubts.pop("attacks", None)
    if told:
        doubts["attacks"] = " ".join(told)
    return tuple(sorted(attacks, key=lambda attack: attack.routine))


def _attack(weapon: Document, actor: Document, told: list[str]) -> Attack:
    written = with_plain_signs(plain(weapon.text("damage")))
    dice, rest = split_damage(written)
    rider = _rider(weapon, rest)
    attack = attack_named(
        weapon.name.lower(), notation(dice) or "0", count=max(weapon.whole("counter.max"), 1), rider=rider
    )
    if re.search(r"\w", without_rider(rest)):
        told.append(f'The damage of its {attack.name}, "{written[:40]}", is taken as {attack.damage}.')
    elif attack.damage == "0" and not rider and not actor.items("ability"):
        told.append(f"No damage is given for its {attack.name}.")
    missile, melee = weapon.at("missile") is True, weapon.at("melee") is True
    if missile and not melee and not attack.missile:
        attack = replace(attack, harm="ranged", thrown=attack.throwable, throwable=False)
    bonus = weapon.whole("bonus") + actor.whole(f"thac0.mod.{'missile' if attack.missile else 'melee'}")
    return replace(bearing(attack, rider), bonus=bonus, slow=attack.slow or weapon.at("slow") is True)


def _rider(weapon: Document, beside_damage: str) -> Power | None:
    """Foundry has only the save. What failing it does is said in the weapon's words, or in an ability's."""
    save: SaveName | None = SAVES.get(weapon.text("save"))
    named = rider_named(f"{weapon.name} {beside_damage} {weapon.prose('description') if save else ''}")
    if not save:
        return named
    return replace(named, save=save) if named else Power("special", save=save)
