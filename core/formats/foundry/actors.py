"""Actors and items exported from the OSE system of Foundry VTT."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...errors import Malformed, Refusal
from ...library.attacks import attack_named, rider_named
from ...model import Attack, Power, SaveName
from ..found import Finding
from ..statblock.attacks import dice_in
from ..statblock.labels import PrintedValue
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
    if actor.whole("hp.max") > 0:
        fields["hp"] = PrintedValue("hp", str(actor.whole("hp.max")))
    if actor.number("movement.base"):
        fields["speed"] = PrintedValue("Movement", f"{actor.whole('movement.base')}'")
    if all(saves := [actor.whole(f"saves.{name}.value") for name in SAVES]):
        fields["save"] = PrintedValue("Saves", " ".join(map(str, saves)))
    powers = actor.items("ability")
    notes = [actor.prose("details.biography"), *(f"{p.name}: {p.prose('description')}" for p in powers)]
    reading = read_fields(actor.name, fields, [*notes, actor.left_out("weapon", "ability", "spell")])
    attacks = _attacks(actor.items("weapon"))
    creature = replace(
        reading.creature,
        attacks=attacks or reading.creature.attacks,
        stars=actor.whole("details.specialAbilities"),
        initiative_bonus=actor.whole("initiative.mod"),
        specials=tuple(each.name for each in powers + actor.items("spell")),
    )
    doubts = {field: doubt for field, doubt in reading.doubts.items() if field != "attacks" or not attacks}
    return replace(reading, creature=checked(creature), doubts=doubts)


def _attacks(weapons: list[Document]) -> tuple[Attack, ...]:
    """Attacks of one colour, Foundry's "pattern", are made together. One without a colour stands alone."""
    routines: dict[str | int, int] = {}
    attacks: list[Attack] = []
    for at, weapon in enumerate(weapons):
        colour = weapon.text("pattern").replace("transparent", "")
        attack = attack_named(
            weapon.name.lower(),
            dice_in(weapon.text("damage")) or "0",
            count=max(weapon.whole("counter.max"), 1),
            routine=routines.setdefault(colour or at, len(routines)),
            rider=_rider(weapon),
        )
        attacks.append(
            replace(attack, bonus=weapon.whole("bonus"), slow=attack.slow or weapon.at("slow") is True)
        )
    return tuple(sorted(attacks, key=lambda attack: attack.routine))


def _rider(weapon: Document) -> Power | None:
    """Foundry has only the save. What failing it does is left to the DM unless the words name it."""
    save: SaveName | None = SAVES.get(weapon.text("save"))
    if not save:
        return None
    named = rider_named(f"{weapon.name} {weapon.prose('description')}")
    return replace(named, save=save) if named else Power("special", save=save)
