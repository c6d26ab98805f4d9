"""A Foundry VTT character, with its inventory and spells."""

from msgspec.structs import replace

from ... import limits
from ...errors import Malformed
from ...library import find_class, find_spell, saves_of, thac0_of
from ...model import Abilities, Creature, Inventory, Item, ItemKind, Power, SaveName, Saves, Slot, Trait
from ..found import ItemReading
from ..imported_items import item_named, with_figures
from ..spreadsheet.weights import odd_weight
from ..statblock.parse import Reading
from ..statblock.reading import checked
from .documents import Document, listed

GEAR: dict[str, ItemKind | None] = {"item": None, "weapon": "weapon", "armor": "armor", "container": "sack"}
SAVES: dict[str, SaveName] = {
    "death": "death",
    "wand": "wands",
    "paralysis": "paralysis",
    "breath": "breath",
    "spell": "spells",
}
_BLANK_THAC0 = 19


def read_character(actor: Document) -> Reading:
    doubts: dict[str, str] = {}
    character_class = _class_of(actor, doubts)
    ready, spent, known = _spells(actor, character_class)
    scores = (
        actor.whole(f"scores.{name}.value") or 10 for name in ("str", "int", "wis", "dex", "con", "cha")
    )
    left_out = actor.left_out(*GEAR, "spell", "ability")
    notes = [actor.prose("details.biography"), actor.prose("details.notes"), known, left_out]
    creature = Creature(
        actor.name,
        character_class,
        max(actor.whole("details.level"), 1),
        max_hp=actor.whole("hp.max"),
        abilities=Abilities(*scores),
        inventory=_inventory(actor.items(*GEAR), doubts),
        spells=ready,
        spent=spent,
        initiative_bonus=actor.whole("initiative.mod"),
        specials=tuple(power.name for power in actor.items("ability")),
        experience=actor.whole("details.xp.value"),
        traits=_modifiers(actor),
        retainer=actor.at("retainer.enabled") is True,
        alignment=actor.text("details.alignment"),
        notes="\n".join(filter(None, notes)),
    )
    if left_out:
        doubts["notes"] = left_out
    hp = creature.max_hp if actor.number("hp.value") is None else max(actor.whole("hp.value"), 0)
    return Reading(
        checked(_with_own_figures(creature, actor)), doubts=doubts, current_hp=min(hp, creature.max_hp)
    )


def _modifiers(actor: Document) -> tuple[Trait, ...]:
    """Those that the player typed under Tweaks."""
    typed = (
        Trait("armor", amount=actor.whole("ac.mod")),
        Trait("attack", ("not missile",), actor.whole("thac0.mod.melee")),
        Trait("attack", ("missile",), actor.whole("thac0.mod.missile")),
    )
    return tuple(replace(trait, name="from Foundry") for trait in typed if trait.amount)


def _class_of(actor: Document, doubts: dict[str, str]) -> str:
    written = actor.text("details.class")
    try:
        return find_class(written[:100]).name
    except Malformed:
        doubts["character_class"] = f'"{written[:40]}" is not a B/X class: it is made a fighter.'
        return "fighter"


def _with_own_figures(creature: Creature, actor: Document) -> Creature:
    """Only where the sheet departs from the class, so that the rest still follows the level."""
    thac0 = actor.whole("thac0.value")
    if thac0 not in (0, _BLANK_THAC0, thac0_of(creature)):
        creature = replace(creature, thac0=thac0)
    saves = [actor.whole(f"saves.{name}.value") for name in SAVES]
    return (
        replace(creature, saves=Saves(*saves))
        if all(saves) and Saves(*saves) != saves_of(creature)
        else creature
    )


def _spells(actor: Document, character_class: str) -> tuple[tuple[Power, ...], tuple[Power, ...], str]:
    """Those ready, those spent, and a note of those only known. Foundry's "cast" is the castings left."""
    ready: list[Power] = []
    spent: list[Power] = []
    known: list[str] = []
    for entry in actor.items("spell"):
        try:
            spell = find_spell(entry.name[:100], character_class)
        except Malformed:
            spell = Power(entry.name, max(entry.whole("lvl"), 1), notes=entry.prose("description"))
        memorized, left = (min(entry.whole(field), limits.DICE) for field in ("memorized", "cast"))
        ready += [spell] * left
        spent += [spell] * (memorized - max(left, 0))
        known += [] if memorized or left else [entry.name]
    return tuple(ready), tuple(spent), f"Spells known: {', '.join(known)}" if known else ""


def read_gear(entry: Document) -> ItemReading:
    kind = "sack" if entry.at("isContainer") is True else GEAR[entry.type]
    kind = (
        "shield" if entry.text("type") == "shield" else "treasure" if entry.at("treasure") is True else kind
    )
    ac = entry.number("ac.value")
    item, doubt, _ = item_named(
        entry.name, kind, damage=entry.text("damage"), ac=None if ac is None else int(ac)
    )
    if kind == "sack" and not item.is_container:
        item = replace(item, kind="sack")
    if item.kind != "coins":
        # Foundry leaves at 0 what nobody filled in.
        item = with_figures(item, cost=entry.number("cost") or None, weight=entry.number("weight") or None)
        doubt = doubt or odd_weight(item)
        item = replace(item, notes=entry.prose("description") or item.notes)
    if item.weapon:
        item = _with_weapon_marks(item, entry)
    count = entry.whole("quantity.value") or int(entry.type != "item" or entry.at("quantity") is None)
    return ItemReading(checked(replace(item, count=count)), doubt)


def _with_weapon_marks(item: Item, entry: Document) -> Item:
    """Foundry adds an enchantment into the damage, where it would count twice."""
    assert item.weapon
    if entry.at("missile") is True and entry.at("melee") is not True and not item.weapon.missile:
        item = replace(item, weapon=replace(item.weapon, harm="ranged", thrown=item.weapon.throwable))
    assert item.weapon
    bonus = item.bonus or entry.whole("bonus")
    weapon = replace(item.weapon, slow=item.weapon.slow or entry.at("slow") is True)
    if bonus and not weapon.damage.endswith(f"{bonus:+}") and not item.bonus:
        return replace(item, weapon=replace(weapon, bonus=bonus))
    return replace(item, bonus=bonus, weapon=replace(weapon, damage=weapon.damage.removesuffix(f"{bonus:+}")))


def _inventory(entries: list[Document], doubts: dict[str, str]) -> Inventory:
    if len(entries) > limits.ITEMS:
        raise Malformed(f"One inventory holds at most {limits.ITEMS} stacks.")
    readings = {entry: read_gear(entry) for entry in entries}
    if told := [f"{item.name}: {doubt}" for item, doubt, _ in readings.values() if doubt]:
        doubts["inventory"] = " ".join(told)
    waiting = {entry: reading.item for entry, reading in readings.items() if reading.item.count}
    carriers = [entry for entry, item in waiting.items() if item.is_container]
    inventory = Inventory()
    # Outermost first. Whatever is left after them is in a ring of bags that hold each other.
    for entry in sorted(waiting, key=lambda entry: any(_holds(carrier, entry) for carrier in carriers)):
        if entry in waiting:
            item = _packed(entry, waiting, 0)
            inventory = inventory.add(item, _slot_for(item, entry.at("equipped") is True, inventory))
    return inventory


def _holds(container: Document, entry: Document) -> bool:
    if entry.text("containerId"):
        return entry.text("containerId") == container.id
    return bool(entry.id) and entry.at("containerId") is None and entry.id in listed(container.at("itemIds"))


def _packed(entry: Document, waiting: dict[Document, Item], depth: int) -> Item:
    """Take the item, and all that it holds, out of those waiting."""
    item = waiting.pop(entry)
    if depth > limits.NESTING:
        raise Malformed(f"Containers nest at most {limits.NESTING} deep.")
    inside = [other for other in waiting if item.is_container and _holds(entry, other)]
    return replace(
        item, contents=tuple(_packed(each, waiting, depth + 1) for each in inside if each in waiting)
    )


def _slot_for(item: Item, equipped: bool, inventory: Inventory) -> Slot:
    if not equipped or item.is_container:
        return "carried"
    if item.kind not in ("weapon", "shield"):
        return "worn"
    hands = sum(2 if held.weapon and held.weapon.two_handed else 1 for held in (*inventory.hands, item))
    # An equipped shield counts toward AC in Foundry, so a second weapon leaves room for it.
    second = item.kind == "weapon" and any(held.kind == "weapon" for held in inventory.hands)
    return "hands" if hands <= 2 and not second else "belt" if item.kind == "weapon" else "carried"
