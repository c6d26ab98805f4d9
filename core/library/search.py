"""Search as you type, over anything with a name."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

lazy from rapidfuzz import fuzz, process

from .names import stems, words


class Named(Protocol):
    @property
    def name(self) -> str: ...


class _Text(NamedTuple):
    spelled: str
    """Each word after a space, so that " gob" finds the start of a word."""
    stemmed: str
    joined: str


def search[T: Named](entries: Iterable[T], query: str) -> list[T]:
    """The entries that match, best first: the whole name, its start, the starts of its words, any part of it.

    Near spellings are offered when nothing else matches, and everything when nothing is typed.
    """
    listed, typed = list(entries), _text(query[:200])
    if not typed.joined:
        return listed
    starts = [
        (f" {word}", f" {stem}")
        for word, stem in zip(typed.spelled.split(), typed.stemmed.split(), strict=True)
    ]
    ranked = [
        (rank, len(entry.name), at)
        for at, entry in enumerate(listed)
        if (rank := _rank(_text(entry.name), typed, starts)) is not None
    ]
    return [listed[at] for _, _, at in sorted(ranked)] or _near(listed, typed)


def get_ready(entries: Iterable[Named]) -> None:
    """Do now what would slow the first key and the first misspelling: split the names, and load the matcher."""
    _near(list(entries), _text(""))


def _rank(name: _Text, typed: _Text, starts: list[tuple[str, str]]) -> int | None:
    if name.stemmed == typed.stemmed or name.joined == typed.joined:
        return 0
    if name.joined.startswith(typed.joined):
        return 1
    for word, stem in starts:
        if word not in name.spelled and stem not in name.stemmed:
            return 3 if typed.joined in name.joined else None
    return 2


def _near[T: Named](listed: list[T], typed: _Text) -> list[T]:
    names = [_text(entry.name).joined for entry in listed]
    return [
        listed[at] for _, _, at in process.extract(typed.joined, names, scorer=fuzz.ratio, score_cutoff=70)
    ]


@lru_cache(maxsize=32768)
def _text(name: str) -> _Text:
    return _Text(" " + " ".join(words(name)), " " + " ".join(stems(name)), "".join(words(name)))
