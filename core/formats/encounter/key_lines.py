"""Finds the line of a key in valid TOML, which tomllib does not tell. Only refusals need it."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

KeyPath = tuple[str | int, ...]

_TOKEN = re.compile(
    r"""\#[^\n]* | "{3}(?:[^"\\]|\\.|"(?!""))*+"{3,5} | '{3}.*?'{3,5} | "(?:[^"\\]|\\.)*+" | '[^']*'
    | [\[\]{}=,\n] | [^\s\[\]{}=,\#"']+""",
    re.VERBOSE | re.DOTALL,
)


@dataclass
class _Open:
    """A list or an inline table that has not closed yet."""

    path: KeyPath
    index: int | None


def line_of(text: str, path: KeyPath) -> int:
    """The first line that gives the path a value, or 1."""
    offset = next((at for found, at in _places(text) if found[: len(path)] == path), 0)
    return text.count("\n", 0, offset) + 1


def _places(text: str) -> Iterator[tuple[KeyPath, int]]:
    tokens = (token for token in _TOKEN.finditer(text) if token[0][0] != "#")
    section: KeyPath = ()
    lengths: dict[KeyPath, int] = {}
    for token in tokens:
        if token[0] == "[":
            section = _section(_up_to("]", tokens), lengths)
            yield section, token.start()
        elif token[0] not in ("\n", "]"):
            path = section + _key([token[0], *_up_to("=", tokens)])
            yield path, token.start()
            yield from _value(path, tokens)


def _section(header: list[str], lengths: dict[KeyPath, int]) -> KeyPath:
    """`lengths` counts the tables of each [[list]] so far."""
    repeats = header[0] == "["
    *outer, last = _key(header[repeats:])
    path: KeyPath = ()
    for name in outer:
        path += (name,)
        path += (lengths[path] - 1,) if path in lengths else ()
    path += (last,)
    if not repeats:
        return path
    lengths[path] = lengths.get(path, 0) + 1
    return (*path, lengths[path] - 1)


def _value(path: KeyPath, tokens: Iterator[re.Match[str]]) -> Iterator[tuple[KeyPath, int]]:
    """The places inside one value, up to the end of its last line."""
    opened: list[_Open] = []
    fresh = False
    for token in tokens:
        word = token[0]
        if word == "\n":
            if not opened:
                return
        elif word in ("]", "}"):
            opened.pop()
        elif word == ",":
            fresh = True
        elif fresh and opened[-1].index is None:
            path, fresh = opened[-1].path + _key([word, *_up_to("=", tokens)]), False
            yield path, token.start()
        else:
            if fresh and (index := opened[-1].index) is not None:
                path, opened[-1].index = (*opened[-1].path, index), index + 1
                yield path, token.start()
            fresh = word in ("[", "{")
            if fresh:
                opened.append(_Open(path, 0 if word == "[" else None))


def _up_to(end: str, tokens: Iterator[re.Match[str]]) -> list[str]:
    return list(iter(lambda: next(tokens)[0], end))


def _key(parts: list[str]) -> KeyPath:
    written = "".join(parts)
    if '"' not in written and "'" not in written:
        return tuple(written.split("."))
    path: KeyPath = ()
    table: Any = tomllib.loads(f"{written} = 0")
    while table:
        ((name, table),) = table.items()
        path += (name,)
    return path
