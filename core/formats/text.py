"""Reads a text file, in whatever encoding it was saved."""

from math import inf
from pathlib import Path

lazy from charset_normalizer import from_bytes

from .. import limits
from ..errors import Malformed, StorageFailure

# Short files give a detector little to go on, so it chooses only among what editors and spreadsheets write.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_bytes(path: Path | str, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with Path(path).open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise StorageFailure(f"{path}: cannot be read: {error.strerror}.") from error
    if len(raw) > limit:
        raise Malformed(f"{path}: too large: the limit is {limit:,} bytes.")
    return raw


def read_text(path: Path | str, limit: int = limits.FILE_BYTES) -> str:
    """The file's text, with plain line ends and no byte order mark."""
    matches = from_bytes(
        read_bytes(path, limit), cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False
    )
    # The library ranks by how natural the text looks, which fantasy names defeat. Valid UTF-8 is no accident.
    match = min(
        matches, key=lambda m: ("\0" in str(m), m.encoding != "utf_8", m.encoding != "cp1252"), default=None
    )
    if match is None:
        raise Malformed(f"{path}: not a text file. Save it as UTF-8.")
    return str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
