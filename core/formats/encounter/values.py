"""Reads a file's values as the model's types, so that every field is a key without being listed."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, cast, get_args

from msgspec import Struct, inspect
from msgspec.structs import replace

from ... import limits
from ...errors import did_you_mean, unknown
from ...model import Harm
from ...numerals import parse_number
from .source import Node

NONE = "none"
"""TOML has no null, so this word clears a value."""


@cache
def fields_of(shape: type[Struct]) -> dict[str, inspect.Field]:
    return {field.name: field for field in cast(inspect.StructType, inspect.type_info(shape)).fields}


class Values:
    """A table changes the fields that it names. The rest stay as in its base, or at their defaults."""

    def __init__(self) -> None:
        self.readers: dict[type, Callable[[Node], Any]] = {}
        """For types that can be written by name."""
        self.field_readers: dict[tuple[type, str], Callable[[Node, Any], Any]] = {}
        """For fields that are read unlike the rest of their type. Each also gets what it amends."""
        self.checks: dict[tuple[type, str], Callable[[Any], Any]] = {}
        """For fields whose text has a grammar. Each refuses, or returns the value to keep."""

    def struct[S: Struct](self, node: Node, shape: type[S], base: S | None = None) -> S:
        return self.build(node, node.table(fields_of(shape)), shape, base)

    def build[S: Struct](
        self, node: Node, table: Mapping[str, Node], shape: type[S], base: S | None = None
    ) -> S:
        """Make a value from those keys of the table that are its fields."""
        fields = fields_of(shape)
        given = {
            name: self.field(child, shape, name, getattr(base, name, None))
            for name, child in table.items()
            if name in fields
        }
        if base is not None:
            return replace(base, **given)
        if missing := [name for name, field in fields.items() if field.required and name not in given]:
            raise node.refuse(f"{node.key} needs {', '.join(missing)}.")
        return shape(**given)

    def field(self, node: Node, shape: type[Struct], name: str, base: Any = None) -> Any:
        if reader := self.field_readers.get((shape, name)):
            return reader(node, base)
        value = self.value(node, fields_of(shape)[name].type, base)
        if name == "name" and not value.strip():
            raise node.refuse("The name is empty.")
        if check := self.checks.get((shape, name)):
            with node.blamed():
                return check(value)
        return value

    def value(self, node: Node, kind: inspect.Type, base: Any = None) -> Any:
        match kind:
            case inspect.UnionType():
                return self._either(node, kind, base)
            case inspect.StructType(cls=shape):
                return self.readers[shape](node) if shape in self.readers else self.struct(node, shape, base)
            case inspect.VarTupleType(item_type=each):
                return tuple(self.value(child, each) for child in listed(node))
            case inspect.TupleType(item_types=kinds):
                if len(node.items()) != len(kinds):
                    raise node.refuse(f"{node.key} must be a list of {len(kinds)} numbers.")
                return tuple(map(self.value, node.items(), kinds, strict=False))
            case inspect.DictType():
                return self._rows(node, kind, base or {})
            case _:
                return _scalar(node, kind)

    def _either(self, node: Node, kind: inspect.UnionType, base: Any) -> Any:
        if kind.includes_none and node.word == NONE:
            return None
        kinds = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
        is_text = isinstance(node.value, str)
        return self.value(
            node, min(kinds, key=lambda each: isinstance(each, inspect.StrType) != is_text), base
        )

    def _rows(self, node: Node, kind: inspect.DictType, base: dict[str, Any]) -> dict[str, Any]:
        """Rows of a rule table. A new row must be whole, so that a misspelt name never passes for one."""
        rows = dict(base)
        choices = kind.key_type.values if isinstance(kind.key_type, inspect.LiteralType) else ()
        known = {str(name).lower(): str(name) for name in (*choices, *base)}
        for typed, child in node.pairs().items():
            name = known.get(typed.lower().replace("_", " "), typed)
            if name not in known.values() and (choices or not _is_whole(child, kind.value_type)):
                raise child.refuse(unknown("row", typed, known))
            # The armor dice tables list only the kinds of harm that differ; the rules need every other row.
            if child.word == NONE and name in get_args(Harm):
                rows.pop(name, None)
            else:
                rows[name] = self.value(child, kind.value_type, base.get(name))
        return rows


def _is_whole(row: Node, kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.StructType) and len(row.pairs()) >= sum(
        field.required for field in kind.fields
    )


def listed(node: Node) -> list[Node]:
    children = node.items()
    if len(children) > limits.ITEMS:
        raise node.refuse(f"{node.key} lists {len(children):,}: the limit is {limits.ITEMS}.")
    return children


def text(node: Node) -> str:
    if isinstance(node.value, str):
        return node.value
    if type(node.value) is int and abs(node.value) <= limits.NUMBER:
        return str(node.value)
    raise node.must_be("text in quotes")


def whole_number(node: Node, least: int, most: int) -> int:
    number = _number(node)
    if number is None or not least <= number <= most or number % 1:
        raise node.must_be(f"a whole number from {least:,} to {most:,}")
    return int(number)


def _scalar(node: Node, kind: inspect.Type) -> Any:
    match kind:
        case inspect.IntType(ge=least, le=most):
            return whole_number(node, -limits.NUMBER if least is None else least, most or limits.NUMBER)
        case inspect.FloatType():
            number = _number(node)
            if number is None or not 0 <= number <= limits.NUMBER:
                raise node.must_be(f"a number from 0 to {limits.NUMBER:,}")
            return float(number)
        case inspect.BoolType():
            if not isinstance(node.value, bool) and node.word not in ("true", "false"):
                raise node.must_be("true or false")
            return node.value is True or node.word == "true"
        case inspect.LiteralType(values=values):
            choices = [str(choice) for choice in values]
            if node.word not in choices:
                raise node.must_be(f"one of {', '.join(choices)}", did_you_mean(node.word, choices))
            return node.word
        case _:
            return text(node)


def _number(node: Node) -> float | None:
    """Numbers in quotes are taken too, where they can mean only one thing."""
    if type(node.value) in (int, float):
        return node.value
    # Three digits after a point or a comma are thousands in one country and a fraction in another.
    return None if re.search(r"[.,][0-9]{3}", node.word) else parse_number(node.word)
