"""The [rules] table of an encounter file."""

from msgspec.structs import replace

from ...model import Rules, Tables
from ...model.tables.checks import TableFault, check_tables
from ...model.tables.shapes import TablePath
from .source import Node
from .values import Values, text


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
    try:
        check_tables(tables)
    except TableFault as fault:
        raise _nearest(node, fault.path).refuse(fault) from fault
    return tables


def _nearest(node: Node, path: TablePath) -> Node:
    """As far along the path as the file goes: the rest is standard."""
    for step in path:
        children: dict[str | int, Node] = dict(enumerate(node.items())) if node.is_list else {}
        if node.is_table:
            children = {_folded(key): child for key, child in node.pairs().items()}
        node = children.get(_folded(step) if isinstance(step, str) else step, node)
    return node


def _folded(key: str) -> str:
    return key.strip().lower().replace("_", " ").replace("-", " ").replace("armour", "armor")
