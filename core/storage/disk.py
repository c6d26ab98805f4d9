"""Writing a campaign file so that it lasts, and keeping a second writer out."""

import os
import sqlite3
import time
import weakref
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote
lazy import shutil

from .failures import InUse

LOCK = ".lock"
_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


class Lock:
    """An exclusive transaction on an empty database: a lock that every system drops when its holder dies.

    It is on a file of its own because POSIX also drops it when any handle on that file is closed.
    """

    def __init__(self, path: Path) -> None:
        self._path = neighbour(path, LOCK)
        db = sqlite3.connect(self._path, timeout=0, check_same_thread=False)
        self._release = weakref.finalize(self, db.close)
        try:
            db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except sqlite3.DatabaseError as error:
            self._release()
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise InUse(f"{path.name} is already open in another TenCount window.") from error
            raise

    def close(self) -> None:
        if self._release.alive:
            self._release()
            with suppress(OSError):
                self._path.unlink()


def neighbour(path: Path, ending: str) -> Path:
    real = path.resolve()
    return real.with_name(real.name + ending)


def journals(path: Path) -> list[Path]:
    """Those that SQLite has left beside a file."""
    return [file for ending in ("-wal", "-journal") if (file := neighbour(path, ending)).exists()]


def fingerprint(path: Path) -> tuple[object, ...]:
    """Differs once anything has touched the file."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, *journals(path)


def unused_name(path: Path, remark: str) -> Path:
    remarks = (remark if n == 1 else f"{remark} {n}" for n in count(1))
    return next(new for each in remarks if not (new := path.with_stem(f"{path.stem} ({each})")).exists())


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """For writing. The journal is flushed, then the file. A Mac's flush stops at the drive's cache unless asked.

    FULL and EXTRA add flushes that guard against a half-written or undeleted journal. Beside a whole file,
    `reading` never heeds one.
    """
    db = sqlite3.connect(f"file:{_quoted(path)}?mode={mode}", uri=True)
    try:
        db.executescript("PRAGMA fullfsync = ON; PRAGMA synchronous = NORMAL;")
    except BaseException:
        db.close()
        raise
    return db


def write_whole(db: sqlite3.Connection, path: Path) -> None:
    """The file appears whole or not at all."""
    path, draft = path.resolve(), neighbour(path, ".part")
    try:
        draft.unlink(missing_ok=True)
        with closing(connect(draft, "rwc")) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            db.backup(copy)
        # There may be no older file, and a stick has no modes.
        with suppress(OSError):
            shutil.copymode(path, draft)
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()
    # Windows cannot open a folder, and needs no flush of one.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    for stale in (*journals(path), neighbour(path, "-shm")):
        patiently(lambda stale=stale: stale.unlink(missing_ok=True))


def patiently[T](action: Callable[[], T]) -> T:
    """On Windows, a virus scanner or a sync client holds a file for a moment after each change to it."""
    for wait in _WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(wait)
    return action()


def _quoted(path: Path) -> str:
    """With no host, so that a Windows share stays part of the path."""
    return quote(os.fsencode(path.absolute()))
