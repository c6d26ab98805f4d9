"""Lays out an encounter's tables as a person would: a section for each entry, and short lists on one line."""

from typing import Any, cast

lazy import tomli_w

Table = dict[str, Any]
_WIDTH = 100
_SIDES = ("party", "foes")


def lay_out(document: Table) -> str:
    """tomli-w would give each hit point total a line of its own, so it writes only keys and scalars."""
    heading = {
        key: value for key, value in document.items() if key not in _SIDES and not isinstance(value, dict)
    }
    sections = [_lines(heading)]
    if isinstance(document["rules"], dict):
        settings = dict(cast(Table, document["rules"]))
        tables = settings.pop("tables", {})
        sections.append("[rules]\n" + _lines(settings))
        sections += ["[rules.tables]\n" + _lines(tables)] if tables else []
    sections += [f"[[{side}]]\n" + _lines(entry) for side in _SIDES for entry in document[side]]
    return "\n".join(sections)


def _lines(table: Table) -> str:
    return "".join(_line(key, value) + "\n" for key, value in table.items())


def _line(key: str, value: Any) -> str:
    line = _pair(key, value)
    if len(line) <= _WIDTH or not isinstance(value, list):
        return line
    return f"{key} = [\n" + "".join(f"    {_inline(each)},\n" for each in cast(list[Any], value)) + "]"


def _pair(key: str, value: Any) -> str:
    return f"{_written(key, 0).removesuffix(' = 0')} = {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pair(*pair) for pair in cast(Table, value).items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, cast(list[Any], value))) + "]"
    whole = isinstance(value, float) and value.is_integer()
    return _written("v", int(value) if whole else value).removeprefix("v = ")


def _written(key: str, value: Any) -> str:
    return tomli_w.dumps({key: value}).removesuffix("\n")
