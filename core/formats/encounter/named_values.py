"""The items, spells and conditions of an encounter file: each a name, or a table of what differs."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...errors import Malformed, Refusal, unknown
from ...library import conditions, find_class, find_spell, saves_as
from ...model import Attack, Condition, Creature, Effect, Encounter, Item, Power, Rules, Trait, Trigger
from ...model.short_form import RIDER_SAVE
from ..typed.figures import HIT_DICE, parse_distance
from ..typed.items import known_item, parse_item
from .powers import POWER_KEYS, ShortForm, read_effect, read_power
from .source import Node
from .values import NONE, Values, fields_of, text

_DICE_FIELDS = {
    Attack: ("damage",),
    Power: ("hit_dice", "targets_dice"),
    Effect: ("dice", "delay", "damage"),
    Condition: ("harm", "images"),
    Trait: ("dice",),
    ShortForm: ("damage", "healing", "duration"),
    Creature: ("appearing",),
}
BLANK_RIDER = Power("", save=RIDER_SAVE)
"""What a rider's table starts from."""


class NamedValues(Values):
    def __init__(self, rules: Rules, caster_class: str = "") -> None:
        super().__init__()
        self.rules, self.caster_class = rules, caster_class
        self.readers = {
            Item: self.item,
            Power: self.spell,
            Condition: self.condition,
            Effect: partial(read_effect, self),
        }
        self.field_readers = {(Attack, "rider"): self.rider}
        self.checks = {(shape, name): _dice for shape, names in _DICE_FIELDS.items() for name in names} | {
            (Attack, "damage"): _damage,
            (Attack, "ranges"): _ranges,
            (Encounter, "distance"): parse_distance,
            (Attack, "speed"): self._speed,
            (Power, "speed"): self._own_speed,
            (Power, "kinds"): _kinds,
            (Attack, "kinds"): _kinds,
            (Trigger, "by"): _kinds,
            (Effect, "kinds"): _kinds,
            (Trait, "to"): _kinds,
            (Item, "armor"): self._armor,
            (Creature, "hit_dice"): HIT_DICE.optional("").read,
            (Creature, "save_as"): _save_as,
            (Creature, "character_class"): class_name,
        }

    def item(self, node: Node) -> Item:
        if not node.is_table:
            with node.blamed():
                return parse_item(text(node))
        if node.path.count("contents") >= limits.NESTING:
            raise node.refuse(f"Containers nest at most {limits.NESTING} deep.")
        table = node.table([*fields_of(Item), *fields_of(Attack), "like"])
        base = self._start(node, table)
        flat = {key: child for key, child in table.items() if key not in (*fields_of(Item), "like")}
        if flat or ("weapon" in table and table["weapon"].word != NONE):
            weapon = self.build(node, flat, Attack, base.weapon or Attack(base.name, armed=True))
            base = replace(
                base, weapon=weapon, kind="weapon" if base.kind == "gear" and not base.weapon else base.kind
            )
        item = self.build(node, {key: table[key] for key in table if key != "name"}, Item, base)
        if item.kind == "gear" and "kind" not in table:
            item = _with_implied_kind(item)
        if item.contents and not item.is_container:
            raise table["contents"].refuse(f"The {item.name} is not a container, so it has no contents.")
        return item

    def _start(self, node: Node, table: dict[str, Node]) -> Item:
        """What an item's table starts from: the item that it is `like`, the one it names, or nothing."""
        if "name" not in table:
            raise node.refuse('An item needs a name, as in { name = "jade idol", weight = 120 }.')
        name: str = self.field(table["name"], Item, "name")
        if "like" not in table:
            return catalogued(name) or Item(name)
        with table["like"].blamed():
            like = parse_item(text(table["like"]))
        return replace(like, name=name, plural="", weapon=like.weapon and replace(like.weapon, name=name))

    def spell(self, node: Node) -> Power:
        if not node.is_table:
            with node.blamed():
                return find_spell(text(node), self.caster_class)
        table, base = node.table(POWER_KEYS), None
        if "name" in table:
            name = text(table["name"])
            with suppress(Refusal):
                base = find_spell(name, self.caster_class)
        return read_power(self, node, base)

    def rider(self, node: Node, base: Power | None) -> Power | None:
        if node.word == NONE:
            return None
        if base is None and "name" not in node.table(POWER_KEYS):
            raise node.refuse("rider needs name.")
        return read_power(self, node, base or BLANK_RIDER)

    def condition(self, node: Node) -> Condition:
        if node.is_table:
            return self.struct(node, Condition)
        if node.word not in conditions():
            raise node.refuse(unknown("condition", text(node), conditions()))
        return conditions()[node.word]

    def _speed(self, speed: str | int) -> str | int:
        return (
            speed
            if isinstance(speed, int)
            else _row("speed factor row", speed, list(self.rules.tables.speed))
        )

    def _own_speed(self, speed: str | int) -> str | int:
        return speed and self._speed(speed)

    def _armor(self, row: str) -> str:
        return row and _row("armor row", row, list(self.rules.tables.armor))


def catalogued(name: str) -> Item | None:
    """The catalogue's item of that name. A "scroll of lost lore" is the DM's own, and no error."""
    with suppress(Refusal):
        return known_item(name)
    return None


def class_name(typed: str) -> str:
    return "" if typed.strip().lower() in ("", NONE) else find_class(typed).name


def _with_implied_kind(item: Item) -> Item:
    if item.armor:
        return replace(item, kind="shield" if item.armor == "shield" else "armor")
    return replace(item, kind="sack") if item.contents or item.capacity else item


def _row(what: str, typed: str, rows: list[str]) -> str:
    row = typed if typed in rows else typed.strip().lower()
    if row not in rows:
        raise unknown(what, typed, rows)
    return row


def _ranges(ranges: tuple[int, int, int] | None) -> tuple[int, int, int] | None:
    if ranges and list(ranges) != sorted(ranges):
        raise Malformed("Ranges go from short to long, such as [50, 100, 150].")
    return ranges


def _dice(typed: str) -> str:
    if typed:
        parse_dice(typed)
    return typed


def _kinds(typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(kind.strip().lower() for kind in typed)


def _damage(typed: str) -> str:
    if not typed:
        raise Malformed('An attack needs dice, or "0".')
    return _dice(typed)


def _save_as(typed: str) -> str:
    if typed:
        saves_as(typed)
    return typed
