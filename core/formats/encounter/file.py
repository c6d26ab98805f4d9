"""Encounter files. docs/encounter-files.md describes them."""

from pathlib import Path, PurePath

from msgspec.structs import replace

from ... import limits
from ...errors import Illegal
from ...model import Encounter, Entry, Rules
from ..text import read_text
from .entries import most, read_entry, read_wanderer
from .layout import lay_out
from .named_values import NamedValues
from .rules import read_rules
from .source import Misread, Node, read_toml
from .values import NONE, fields_of, listed, whole_number
from .writer import FORMAT, document_of


def read_encounter(path: Path | str) -> Encounter:
    return parse_encounter(read_text(path), str(path))


def parse_encounter(text: str, source_name: str) -> Encounter:
    """A refusal begins with `source_name`, which also names an encounter that has no name."""
    root = read_toml(text, source_name)
    _check_format(root)
    table = root.table([*fields_of(Encounter), "format"])
    rules = _rules(table.get("rules"))
    in_force = rules or Rules()
    sides = _sides(table, in_force)
    sides["wandering"] = _wandering(table.get("wandering"), in_force)
    others = {key: node for key, node in table.items() if key not in ("rules", *sides)}
    untitled = Encounter(PurePath(source_name).stem or "Encounter", rules=rules)
    return replace(NamedValues(in_force).build(root, others, Encounter, untitled), **sides)


def write_encounter(encounter: Encounter) -> str:
    """Text that reads back as an equal encounter. What could not be read back is refused now, not later."""
    try:
        text = lay_out(document_of(encounter))
        parse_encounter(text, "")
    except Misread as error:
        raise Illegal(f"{encounter.name} cannot be exported: {str(error).partition(': ')[2]}") from error
    if len(text.encode()) > limits.FILE_BYTES:
        raise Illegal(f"{encounter.name} is too large to export: the limit is {limits.FILE_BYTES:,} bytes.")
    return text


def _check_format(root: Node) -> None:
    """Before all else, because a newer file may have keys that are unknown here."""
    if not root.value:
        raise root.refuse("The file is empty.")
    for key, node in root.pairs().items():
        if key.lower() == "format" and (version := whole_number(node, 1, limits.NUMBER)) > FORMAT:
            raise node.refuse(
                f"format {version} is too new: this TenCount reads format {FORMAT}. Update TenCount."
            )


def _rules(node: Node | None) -> Rules | None:
    if node is None:
        return Rules()
    return None if node.word == NONE else read_rules(node)


def _wandering(node: Node | None, rules: Rules) -> tuple[Entry, ...]:
    if node is None:
        return ()
    if len(lines := listed(node)) > limits.WANDERERS:
        raise node.refuse(f"wandering has {len(lines)} lines: the limit is {limits.WANDERERS}.")
    return tuple(read_wanderer(line, rules) for line in lines)


def _sides(table: dict[str, Node], rules: Rules) -> dict[str, tuple[Entry, ...]]:
    sides: dict[str, tuple[Entry, ...]] = {"party": (), "foes": ()}
    total = 0
    for side in sides:
        for node in listed(table[side]) if side in table else ():
            entry = read_entry(node, rules)
            sides[side] += (entry,)
            total += most(entry)
            if total > limits.COMBATANTS:
                raise node.refuse(
                    f"The count of combatants comes to {total}: the limit is {limits.COMBATANTS}."
                )
    return sides
