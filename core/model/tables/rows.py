"""Rows that the DM adds to the tables: another armor, or another movement rate."""

from msgspec.structs import replace

from ...errors import Illegal, Malformed
from .checks import check_tables
from .shapes import UNBURDENED, Band, Tables, standard_tables

RATE_TABLES = ("bands", "penalties")
"""A movement rate has a row in both."""


def with_row(tables: Tables, table: str, typed: str) -> tuple[Tables, int]:
    """With figures to start from, and where the new row is."""
    name = " ".join(typed.casefold().split())
    if table == "armor":
        return _with_armor(tables, name), len(tables.armor)
    digits = name.rstrip("'′ ft")
    if not (digits.isdecimal() and 0 < int(digits) < UNBURDENED):
        raise Malformed(f"A movement rate is a whole number of feet a turn, from 1 to {UNBURDENED - 1}.")
    added = _with_rate(tables, int(digits))
    return added, [row.movement for row in getattr(added, table)].index(int(digits))


def is_added(tables: Tables, table: str, at: int) -> bool:
    names = _names(tables, table)
    return 0 <= at < len(names) and names[at] not in _names(standard_tables(), table)


def without_row(tables: Tables, table: str, at: int) -> Tables:
    if not is_added(tables, table, at):
        raise Illegal("Only a row that you added can be removed.")
    gone = _names(tables, table)[at]
    if table == "armor":
        return replace(tables, armor={name: row for name, row in tables.armor.items() if name != gone})
    return replace(
        tables,
        bands=tuple(row for row in tables.bands if row.movement != gone),
        penalties=tuple(row for row in tables.penalties if row.movement != gone),
    )


def _names(tables: Tables, table: str) -> list[str | int]:
    if table in RATE_TABLES:
        return [row.movement for row in getattr(tables, table)]
    return list(tables.armor) if table == "armor" else []


def _with_armor(tables: Tables, name: str) -> Tables:
    if not name:
        raise Malformed("Type the armor's name first.")
    if name in map(str.casefold, tables.armor):
        raise Illegal(f"The table already has {name}.")
    return replace(tables, armor=tables.armor | {name: tables.armor["leather"]})


def _with_rate(tables: Tables, rate: int) -> Tables:
    """Its limits lie halfway between its neighbors', and it costs what that pace cost before."""
    if rate in _names(tables, "bands"):
        raise Illegal(f"The table already has {rate}'.")
    faster = [band for band in tables.bands if band.movement > rate]
    slower = list(tables.bands[len(faster) :])
    below = slower[0] if slower else Band(0)
    coins = _between(faster[-1].coins, below.coins)
    band = Band(rate, _between(faster[-1].fifths, below.fifths), round(coins) if coins else None)
    costs = {row.movement: row for row in tables.penalties}
    costs[rate] = replace(next(row for row in tables.penalties if row.movement <= rate), movement=rate)
    penalties = tuple(costs[movement] for movement in sorted(costs, reverse=True))
    added = replace(tables, bands=(*faster, band, *slower), penalties=penalties)
    check_tables(added)
    return added


def _between(lighter: float | None, heavier: float | None) -> float | None:
    """Past a scheme's last limit there is none, until the DM types one."""
    return (lighter + heavier) / 2 if lighter and heavier else None
