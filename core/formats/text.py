"""Reads a text file, in whatever encoding it was saved."""

from io import BytesIO, TextIOWrapper
from pathlib import Path

lazy import chardet

from .. import limits
from ..errors import Malformed, StorageFailure

# Short files give a detector little to go on, so it chooses only among what editors and spreadsheets write.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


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
    raw = read_bytes(path, limit)
    encoding = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=limit)["encoding"]
    try:
        return TextIOWrapper(BytesIO(raw), encoding or "utf-8").read()
    except UnicodeError:
        raise Malformed(f"{path}: not a text file. Save it as UTF-8.") from None
