"""Foundry VTT documents, whose fields may be missing, or a number in one export and text in the next."""

import html
import re
from typing import cast

import msgspec

from ... import limits
from ...errors import Malformed


class Document:
    def __init__(self, raw: object) -> None:
        self.raw = cast(dict[str, object], raw) if isinstance(raw, dict) else {}
        self.name, self.type, self.id = (_text(self.raw.get(key)) for key in ("name", "type", "_id"))

    def at(self, path: str) -> object:
        """A field of the game system, as "hp.max". Foundry kept these under "data" until version 10."""
        node = self.raw.get("system", self.raw.get("data"))
        for key in path.split("."):
            node = cast(dict[str, object], node).get(key) if isinstance(node, dict) else None
        return node

    def text(self, path: str) -> str:
        return _text(self.at(path))

    def number(self, path: str) -> float | None:
        found = re.match(r"-?\d{1,20}(?:\.\d{1,20})?", self.text(path).replace(",", ""))
        if found and abs(float(found[0])) > 100 * limits.NUMBER:
            raise Malformed(f"{self.name}: the figure for {path} is out of range.")
        return float(found[0]) if found else None

    def whole(self, path: str) -> int:
        return int(self.number(path) or 0)

    def prose(self, path: str) -> str:
        """Foundry's HTML and links as plain text."""
        text = re.sub(r"</(?:p|li|h\d|tr)>|<br ?/?>", "\n", self.text(path))
        text = re.sub(r"<[^<>]*>|@\w{1,20}\[[^\[\]]*\](?:\{([^{}]*)\})?", r"\1", text)
        return "\n".join(" ".join(line.split()) for line in html.unescape(text).splitlines() if line.strip())

    def items(self, *types: str) -> list[Document]:
        return [item for item in self._held() if item.name and item.type in types]

    def left_out(self, *read: str) -> str:
        """A note of the items that are not of the types read, or nothing."""
        others = [item for item in self._held() if not item.name or item.type not in read]
        names = ", ".join(item.name or "an item with no name" for item in others)
        return names and f"Not imported from Foundry: {names}."

    def _held(self) -> list[Document]:
        return [Document(each) for each in _few_enough(listed(self.raw.get("items")))]


def _text(value: object) -> str:
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    return str(value).strip() if isinstance(value, str | int | float) else ""


def listed(value: object) -> list[object]:
    return cast(list[object], value) if isinstance(value, list) else []


def documents_in(text: str) -> list[Document | Malformed]:
    """One document, a list of them, or one a line. A line that is not JSON comes back as its refusal."""
    if text.count("{") + text.count("[") > limits.CELLS:
        raise Malformed(f"The file is too large: the limit is {limits.CELLS:,} lists and objects.")
    whole = _decoded(text)
    if not isinstance(whole, Malformed):
        return [Document(each) for each in _few_enough(listed(whole)) or [whole]]
    if isinstance(_decoded(text.lstrip().partition("\n")[0]), Malformed):
        raise whole
    lines = enumerate(_few_enough(text.split("\n", limits.ROWS)), 1)
    # A .db file is a log: a later line with the same id replaces or deletes the earlier.
    latest: dict[str | int, Document | Malformed] = {}
    for number, line in (pair for pair in lines if pair[1].strip()):
        raw = _decoded(line, f"Line {number} is")
        document = Document(raw)
        latest[document.id or number] = raw if isinstance(raw, Malformed) else document
    return [each for each in latest.values() if isinstance(each, Malformed) or "$$deleted" not in each.raw]


def _few_enough[T](records: list[T]) -> list[T]:
    if len(records) > limits.ROWS:
        raise Malformed(f"Too many records: the limit is {limits.ROWS:,}.")
    return records


def _decoded(text: str, subject: str = "It is") -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        return Malformed(f"{subject} damaged JSON ({error}).")
