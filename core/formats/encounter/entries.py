"""One [[party]] or [[foes]] table of an encounter file."""

import re

from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...library import find_monster
from ...model import Abilities, Creature, Entry, Rules
from ..typed.figures import STARRED
from .inventory import INVENTORY_KEYS, read_inventory
from .named_values import NamedValues, class_name
from .source import Node
from .values import fields_of, listed, text, whole_number
lazy from ..statblock.parse import parse_stats, printed_hp
lazy from ..typed.creatures import parse_entry

SHORT_KEYS = {
    "class": "character_class",
    "str": "strength",
    "int": "intelligence",
    "wis": "wisdom",
    "dex": "dexterity",
    "con": "constitution",
    "cha": "charisma",
}
IDENTIFYING = ("character_class", "monster", "stats", "hit_dice", "hp", "max_hp", "ac", "printed_ac")
_SPELLINGS = SHORT_KEYS | {"hd": "hit_dice"}


def entry_keys() -> list[str]:
    fields = [*fields_of(Entry), *fields_of(Creature), *fields_of(Abilities)]
    nested = ("creature", "abilities", "inventory")
    return [*(name for name in fields if name not in nested), *INVENTORY_KEYS, "monster", "stats", "first_hp"]


def read_entry(node: Node, rules: Rules) -> Entry:
    table = node.table(entry_keys(), _SPELLINGS)
    base = _start(node, table)
    values = NamedValues(rules, base.character_class)
    figures, base = _with_stars(table, base)
    creature = replace(
        values.build(node, figures, Creature, base),
        abilities=_abilities(node, table, values, base.abilities),
        inventory=read_inventory(table, values) or base.inventory,
    )
    plain = {key: child for key, child in table.items() if key != "hp"}
    entry = values.build(node, plain, Entry, Entry(creature))
    if "count" in table:
        _check_count(entry, table["count"])
    if "first_hp" in table:
        entry = replace(entry, hp=values.field(table["first_hp"], Entry, "hp"))
    if "hp" in table:
        return _with_hp(entry, table)
    return _with_printed_hp(entry, table) if "stats" in table else entry


def read_wanderer(node: Node, rules: Rules) -> Entry:
    """A line such as "1d6 goblins", or a whole entry."""
    if not isinstance(node.value, str):
        return read_entry(node, rules)
    with node.blamed():
        return parse_entry(node.value, guess=False)


def most(entry: Entry) -> int:
    """The most creatures that the entry can bring."""
    return entry.count if isinstance(entry.count, int) else parse_dice(entry.count).highest


def _start(node: Node, table: dict[str, Node]) -> Creature:
    """The creature before the entry's own figures."""
    if table.keys().isdisjoint(IDENTIFYING):
        raise node.refuse("This entry needs a class, a monster or stats, or else an ac and hp.")
    if "monster" in table and "stats" in table:
        raise table["stats"].refuse("An entry takes monster or stats, not both.")
    calling = ""
    if "character_class" in table:
        with table["character_class"].blamed():
            calling = class_name(text(table["character_class"]))
    if "monster" in table:
        with table["monster"].blamed():
            return replace(find_monster(text(table["monster"])), character_class=calling)
    if "name" not in table and not calling:
        raise node.refuse("This entry needs a name.")
    name = text(table["name"]) if "name" in table else calling.capitalize()
    if "stats" not in table:
        return Creature(name, calling)
    with table["stats"].blamed():
        printed = parse_stats(text(table["stats"]), name)
    return replace(printed, character_class=calling or printed.character_class)


def _with_stars(table: dict[str, Node], base: Creature) -> tuple[dict[str, Node], Creature]:
    """Hit Dice as a book prints them, "3+1*", give two figures. The keys that are left come with them."""
    if "hit_dice" not in table or "*" not in table["hit_dice"].word:
        return table, base
    with table["hit_dice"].blamed():
        dice, stars = STARRED.read(table["hit_dice"].word)
    return {key: child for key, child in table.items() if key != "hit_dice"}, replace(
        base, hit_dice=dice, stars=stars
    )


def _abilities(node: Node, table: dict[str, Node], values: NamedValues, base: Abilities) -> Abilities:
    exceptional = (
        re.fullmatch(r"18 ?[/(] ?([0-9]{2}|100)\)?", table["strength"].word) if "strength" in table else None
    )
    if not exceptional:
        return values.build(node, table, Abilities, base)
    others = {key: child for key, child in table.items() if key != "strength"}
    return values.build(
        node, others, Abilities, replace(base, strength=18, percentile=int(exceptional[1]) or 100)
    )


def _check_count(entry: Entry, node: Node) -> None:
    with node.blamed():
        dice = parse_dice(str(entry.count))
    if dice.lowest < 0 or not 1 <= dice.highest <= limits.COMBATANTS:
        raise node.must_be(f"from 1 to {limits.COMBATANTS}")


def _with_hp(entry: Entry, table: dict[str, Node]) -> Entry:
    node = table["hp"]
    if node.word == "average":
        return replace(entry, average_hp=True)
    full = entry.creature.max_hp if "max_hp" in table else 0
    hp = tuple(whole_number(child, 0 if full else 1, full or limits.NUMBER) for child in listed(node))
    if node.is_list:
        entry = _counted(entry, hp, node, "count" in table)
    if full:
        return replace(entry, wounds=tuple(full - left for left in hp) * (most(entry) // len(hp)))
    if node.is_list:
        return replace(entry, hp=hp)
    return replace(entry, creature=replace(entry.creature, max_hp=hp[0]))


def _with_printed_hp(entry: Entry, table: dict[str, Node]) -> Entry:
    """A stat line may print hit points for each creature: "hp 9, 8, 11"."""
    hp = printed_hp(table["stats"].value)
    return replace(_counted(entry, hp, table["stats"], "count" in table), hp=hp) if len(hp) > 1 else entry


def _counted(entry: Entry, hp: tuple[int, ...], node: Node, has_count: bool) -> Entry:
    """Hit points for each creature give the count, or must agree with it."""
    if not has_count and 0 < len(hp) <= limits.COMBATANTS:
        return replace(entry, count=len(hp))
    if str(entry.count) != str(len(hp)):
        raise node.refuse(f"hp lists {len(hp)}, but count is {entry.count}.")
    return entry
