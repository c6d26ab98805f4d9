"""What can go wrong with a campaign file, in the DM's words."""

import sqlite3
import zlib
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from ..errors import StorageFailure

_READ_ONLY = "it or its folder is read-only, missing, or held by another program"


class Damaged(StorageFailure):
    """The file is not a whole campaign. It is never written to."""


class TooNew(StorageFailure):
    """The file is from a later TenCount."""


class InUse(StorageFailure):
    """Another TenCount is writing to the file."""


class ChangedOutside(StorageFailure):
    """The file no longer holds the open campaign. It is left as it is, and the open one has a new file."""

    def __init__(self, theirs: Path, ours: Path) -> None:
        super().__init__(f"{theirs.name} has been changed by another program, such as a sync client.")
        self.theirs, self.ours = theirs, ours


@contextmanager
def translated(name: str, verb: str = "saved") -> Generator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        # Text that does not decode is an error of Python's own, and has no code.
        if (code := getattr(error, "sqlite_errorname", "SQLITE_ERROR")) == "SQLITE_ERROR":
            raise Damaged(f"{name} is damaged.") from error
        raise StorageFailure(f"{name} cannot be {verb}: {_cause(code, str(error))}.") from error
    except (sqlite3.DatabaseError, msgspec.DecodeError, zlib.error, UnicodeDecodeError) as error:
        raise Damaged(f"{name} is damaged, or is not a TenCount campaign.") from error
    except OSError as error:
        refused = isinstance(error, PermissionError) and verb == "saved"
        cause = _READ_ONLY if refused else (error.strerror or str(error)).lower()
        raise StorageFailure(f"{name} cannot be {verb}: {cause}.") from error


def _cause(code: str, message: str) -> str:
    if code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return _READ_ONLY
    if code.startswith("SQLITE_IOERR"):
        return "the disk is full or failing"
    return "the disk is full" if code == "SQLITE_FULL" else message
