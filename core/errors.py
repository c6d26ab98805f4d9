"""The ways TenCount says no. Each message is written for the DM and names its cause."""

from collections.abc import Iterable

lazy from rapidfuzz import fuzz, process, utils


class Refusal(Exception):
    """Something was not done, and nothing has changed."""


class Malformed(Refusal):
    """Text or a file that cannot be read."""


class Ambiguous(Refusal):
    """Input that could mean more than one thing."""


class Illegal(Refusal):
    """A well-formed request that the rules or the state of the fight do not allow."""


class StorageFailure(Refusal):
    """A file could not be opened or written."""


def did_you_mean(word: str, known: Iterable[str], cutoff: int = 65) -> str:
    """A closing sentence that offers the nearest known word, or nothing when none is `cutoff` percent alike."""
    match = process.extractOne(
        word[:100].lstrip("0123456789 ") or word[:100],
        list(known),
        scorer=fuzz.ratio,
        processor=utils.default_process,
        score_cutoff=cutoff,
    )
    return f' Did you mean "{match[0]}"?' if match else ""


def unknown(what: str, word: str, known: Iterable[str]) -> Malformed:
    return Malformed(f'Unknown {what} "{word[:100]}".{did_you_mean(word, known)}')
