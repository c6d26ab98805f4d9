"""The [rules] table of an encounter file."""

from msgspec.structs import replace

from ..model import Rules, Tables
from .encounter_source import Node
from .encounter_values import Values, text, whole_number


def read_rules(node: Node) -> Rules:
    """A preset applies first, wherever it stands. `tables` holds the figures that were edited."""
    table = node.table([*Rules.choices(), "preset", "tables"])
    rules = Rules()
    for name, child in sorted(table.items(), key=lambda pair: pair[0] != "preset"):
        if name == "tables":
            rules = replace(rules, tables=_tables(child, rules.tables))
            continue
        value = child.value if isinstance(child.value, bool) else text(child)
        with child.blamed():
            rules = rules.with_setting(name, value)
    return rules


def _tables(node: Node, standard: Tables) -> Tables:
    tables = Values().struct(node, Tables, standard)
    edited = node.table(Tables.__struct_fields__)
    for speed in edited["speed"].pairs().values() if "speed" in edited else ():
        whole_number(speed, 1, 9)
    if not any(band.fifths for band in tables.bands) or not any(band.coins for band in tables.bands):
        raise edited["bands"].refuse("bands needs at least one limit in fifths and one in coins.")
    if not tables.penalties:
        raise edited["penalties"].refuse("penalties needs at least one row.")
    return tables
