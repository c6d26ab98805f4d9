"""The places in the rule tables: what a DM calls each, and the range in which its figure makes sense."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from msgspec import Struct
from msgspec.structs import asdict

from ... import limits
from .shapes import TablePath, Tables


class Column(NamedTuple):
    title: str
    low: float
    high: float
    whole: bool = True


TABLE_TITLES = {
    "speed": "Speed factors",
    "bands": "Load bands",
    "penalties": "Load penalties",
    "armor": "Armor",
    "categories": "DR and thresholds",
    "classic_dr": "DR with classic AC",
    "dice_original": "Original armor dice",
    "dice_revised": "Revised armor dice",
    "size_defense": "Defense by size",
    "fighter_bonus": "Fighter bonus",
    "figures": "Single figures",
}
_BY_TABLE = {
    "speed": Column("Speed factor", 1, 9),
    "classic_dr": Column("DR", 0, 50),
    "size_defense": Column("Defense", -10, 10),
}
_BY_FIELD = {
    "movement": Column("Movement", 0, 120),
    "fifths": Column("Stone, in fifths of Strength", 0.1, 100, whole=False),
    "coins": Column("Coins", 1, limits.NUMBER),
    "initiative": Column("Initiative", 0, 9),
    "missile": Column("Missile AC", 0, 10),
    "melee": Column("Melee AC", 0, 10),
    "flat": Column("Every AC", 0, 10),
    "ac": Column("AC", -10, 9),
    "category": Column("Category", 0, 0),
    "firearms": Column("Firearms", 0, 10),
    "campaign_gp": Column("Costly gp", 0, limits.NUMBER, whole=False),
    "campaign_cn": Column("Costly cn", 0, 10_000, whole=False),
    "bx_gp": Column("B/X gp", 0, limits.NUMBER, whole=False),
    "bx_cn": Column("B/X cn", 0, 10_000, whole=False),
    "dr": Column("DR", 0, 50),
    "over": Column("Over Defense", 1, 50),
    "level": Column("From level", 1, 36),
    "bonus": Column("Initiative", 1, 9),
    "cutting": Column("Cutting", -5, 5),
    "thrusting": Column("Thrusting", -5, 5),
    "axe": Column("Axes", -5, 5),
    "impact": Column("Other impact", -5, 5),
    "arrow": Column("Arrows, bolts", -5, 5),
    "ranged": Column("Other missiles", -5, 5),
    "rest": Column("Initiative for a round of rest", 0, 9),
    "injury": Column("Initiative lost to an injury", 0, 9),
    "melee_hit": Column("Initiative spent on a melee hit", 0, 9),
    "melee_miss": Column("Initiative spent on a melee miss", 0, 9),
    "segments_per_spell_level": Column("Segments to cast, per spell level", 1, 10),
    "large_initiative": Column("Initiative lost by the large", 0, 9),
    "giant_initiative": Column("Initiative lost by the giant", 0, 9),
    "side_offset": Column("Added to a side's die for its segment", 0, 4),
    "fighter_defense": Column("A fighter's Defense bonus", 0, 10),
    "shield_defense": Column("A shield's Defense bonus", 0, 10),
    "masterwork": Column("DR added by masterwork", 0, 10),
    "elven_percent": Column("Weight of elven armor, in percent", 1, 100),
}
_SPEED_ROWS = {
    "fist": "Fist or open hand",
    "move": "Move 10% of a round's movement",
    "drop": "Drop something",
    "shield": "Strike with a shield",
    "pummel": "Pummel with a hilt",
    "crossbow": "Crossbow or firearm",
    "belt": "Reach the belt",
    "pick up": "Pick up, or take what is carried",
    "brace": "Brace a spear or polearm",
    "potion": "Drink a potion",
    "thrown": "Anything thrown",
    "gaze": "Gaze or song",
    "power": "Any other power of a monster",
    "sack": "Reach into a sack",
    "other": "Spear, mace and any other attack",
    "backpack": "Reach into the backpack",
    "worn": "Put on or take off",
}


def column_of(path: TablePath) -> Column:
    if path == ("armor", "shield", "ac"):
        return Column("AC", 0, 9)
    if path[0] == "categories" and path[2] == "thresholds" and path[-1] == "dr":
        return _BY_FIELD["dr"]._replace(title="DR left")
    return _BY_TABLE.get(str(path[0])) or _BY_FIELD[str(path[-1])]


def row_title(tables: Tables, table: str, row: str | int) -> str:
    if isinstance(row, int):
        movement = figure_at(tables, (table, row, "movement"))
        return f"Step {row + 1}" if movement is None else f"{movement}'"
    if table == "figures":
        return _BY_FIELD[row].title
    return (_SPEED_ROWS.get(row) if table == "speed" else None) or row[:1].upper() + row[1:60]


def place_name(tables: Tables, path: TablePath) -> str:
    """For example "Load bands, 90', Coins"."""
    table = str(path[0])
    names = [TABLE_TITLES[table], *(row_title(tables, table, row) for row in path[1:2])]
    return ", ".join([*names, column_of(path).title] if len(path) > 2 else names)


def figure_at(tables: Tables, path: TablePath) -> Any:
    """None where the tables have nothing."""
    found: object = tables
    for step in path:
        found = _parts(found).get(step)
    return found


def every_figure(tables: Tables) -> Iterator[tuple[TablePath, float]]:
    return _figures(tables, ())


def _figures(value: object, path: TablePath) -> Iterator[tuple[TablePath, float]]:
    if isinstance(value, int | float):
        yield path, value
    for step, part in _parts(value).items():
        yield from _figures(part, (*path, step))


def _parts(value: object) -> dict[Any, object]:
    match value:
        case Struct():
            return asdict(value)
        case tuple():
            return dict(enumerate(cast(tuple[object, ...], value)))
        case dict():
            return cast(dict[Any, object], value)
        case _:
            return {}
