"""Foundry VTT documents, whose fields may be missing, or a number in one export and text in the next."""

import html
import re
from typing import cast

import msgspec

from .. import limits
from ..errors import Malformed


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

    def items(self, *types: str) -> list["Document"]:
        return [item for item in map(Document, listed(self.raw.get("items"))) if item.type in types]


def _text(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int | float) else ""


def listed(value: object) -> list[object]:
    return cast(list[object], value) if isinstance(value, list) else []


def documents_in(text: str) -> list[Document | Malformed]:
    """One document, a list of them, or one a line. A line that is not JSON comes back as its refusal."""
    whole = _decoded(text)
    if not isinstance(whole, Malformed):
        return [Document(each) for each in listed(whole) or [whole]]
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if isinstance(_decoded(lines[0][1]), Malformed):
        raise whole
    # A .db file is a log: a later line with the same id replaces or deletes the earlier.
    latest: dict[str | int, Document | Malformed] = {}
    for number, line in lines:
        raw = _decoded(line, f"Line {number} is")
        document = Document(raw)
        latest[document.id or number] = raw if isinstance(raw, Malformed) else document
    return [each for each in latest.values() if isinstance(each, Malformed) or "$$deleted" not in each.raw]


def _decoded(text: str, subject: str = "It is") -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        return Malformed(f"{subject} damaged JSON ({error}).")
