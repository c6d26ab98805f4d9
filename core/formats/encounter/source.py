"""A TOML file whose values remember where they stand, so that a refusal can name the line."""

import re
import tomllib
from collections.abc import Collection, Generator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from ... import limits
from ...errors import Malformed, Refusal, unknown
from .key_lines import KeyPath, line_of

# tomllib's time and memory grow with the square of a dotted key's length.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){50}""")
_TOO_DEEP = re.compile(r"(?:[\[{][^\[\]{}]*+){50}")


class Misread(Malformed):
    """A refusal that already names its file and line."""


class Node(NamedTuple):
    value: Any
    path: KeyPath
    text: str
    source_name: str

    @property
    def key(self) -> str:
        return next((step for step in reversed(self.path) if isinstance(step, str)), "the file")[:60]

    @property
    def word(self) -> str:
        """The value in lower case, if it is text."""
        return self.value.strip().lower() if isinstance(self.value, str) else ""

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_table(self) -> bool:
        return isinstance(self.value, dict)

    def refuse(self, cause: object) -> Misread:
        return _misread(self.source_name, line_of(self.text, self.path), cause)

    def must_be(self, what: str, hint: str = "") -> Misread:
        return self.refuse(f"{self.key} must be {what}, not {_shown(self.value)}.{hint}")

    @contextmanager
    def blamed(self) -> Generator[None]:
        """Give this place to any refusal that has none."""
        try:
            yield
        except Misread:
            raise
        except Refusal as refusal:
            raise self.refuse(f"{self.key}: {refusal}") from refusal

    def child(self, step: str | int) -> Node:
        return Node(self.value[step], (*self.path, step), self.text, self.source_name)

    def items(self) -> list[Node]:
        """A lone value stands for a list of one."""
        return [self.child(at) for at in range(len(self.value))] if self.is_list else [self]

    def pairs(self) -> dict[str, Node]:
        if not self.is_table:
            raise self.must_be("a table of keys and values")
        return {name: self.child(name) for name in self.value}

    def table(self, known: Collection[str], spellings: Mapping[str, str] | None = None) -> dict[str, Node]:
        """The values by their known keys, in the file's order. `spellings` are other keys for the same."""
        found: dict[str, Node] = {}
        others = spellings or {}
        for typed, node in self.pairs().items():
            name = re.sub("[ -]", "_", typed.strip().lower()).replace("armour", "armor")
            name = others.get(name, name)
            if name not in known:
                raise node.refuse(unknown("key", typed, [*others, *known]))
            if name in found:
                raise node.refuse(f'"{typed}" repeats "{found[name].key}".')
            found[name] = node
        return found


def read_toml(text: str, source_name: str) -> Node:
    text = text.removeprefix("\ufeff")
    if endless := _ENDLESS_KEY.search(text):
        raise _misread(source_name, _line_at(text, endless), "This key is nested too deeply.")
    # Counted before parsing, which takes more than a second for a megabyte of small values.
    if sum(map(text.count, "\n,.[{")) > limits.FILE_VALUES:
        raise _misread(source_name, 1, f"Too many values: the limit for a file is {limits.FILE_VALUES:,}.")
    try:
        return Node(tomllib.loads(text), (), text, source_name)
    except tomllib.TOMLDecodeError as error:
        raise _bad_syntax(text, source_name, str(error)) from error
    except RecursionError as error:
        line = _line_at(text, _TOO_DEEP.search(text))
        raise _misread(source_name, line, "Lists or tables are nested too deeply.") from error
    except ValueError as error:
        line = _line_at(text, re.search("[0-9_]{600}", text))
        raise _misread(source_name, line, "This number is too long.") from error


def _bad_syntax(text: str, source_name: str, message: str) -> Misread:
    lines = text.rstrip().split("\n")
    cause, _, place = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    written = lines[line - 1].strip()[:60]
    hint = " Use straight quotes." if re.search("= *[\\[“”‘’]*[“”‘’]", written) else ""
    hint += " Replace its no-break spaces with plain ones." if "\u00a0" in lines[line - 1] else ""
    return _misread(source_name, line, f"Not valid TOML ({cause[:100]}): {written}{hint and '.'}{hint}")


def _line_at(text: str, found: re.Match[str] | None) -> int:
    return text.count("\n", 0, found.start() if found else 0) + 1


def _misread(source_name: str, line: int, cause: object) -> Misread:
    message = f"{source_name}, line {line}: {cause}"
    return Misread("".join(letter if letter.isprintable() else " " for letter in message))


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number so long"
    return f'"{value[:60]}"' if isinstance(value, str) else str(value).lower()
