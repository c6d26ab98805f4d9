"""A campaign file, read into memory and checked. Neither it nor its journal is written to.

SQLite applies any journal that bears a file's name, even one left by a crash before the file was replaced.
So a journal is tried on a scratch copy, and heeded only if it belongs.
"""

import sqlite3
from collections.abc import Generator
from contextlib import ExitStack, closing, suppress
from itertools import islice, pairwise, starmap
from pathlib import Path
lazy from tempfile import TemporaryDirectory

from ..errors import StorageFailure
from . import disk, tables
from .failures import Damaged, TooNew, translated
from .migrations import FORMAT

_HEADER = 100
_VERSIONS, _USER_VERSION, _APPLICATION_ID = slice(18, 20), slice(60, 64), slice(68, 72)
_PLAIN, _LOGGED = b"\1\1", b"\2\2"
_WAL_HEADER, _FRAME_HEADER = 32, 24
_TRIES = 50
_COMMITS_TRIED = 6
_Steps = dict[tuple[int, str, bytes], bool]
"""By id, label and events, whether each is undone."""


def read(path: Path) -> sqlite3.Connection:
    """In the format that the file has. It may be open elsewhere."""
    with translated(path.name, "read"):
        image, wal, journal = _at_one_moment(path)
        # Format 1 kept its latest commands in a -wal, and marked the file so until it was closed.
        if wal and image[_VERSIONS] == _LOGGED and _continues(image, wal, path.name):
            with suppress(Damaged):
                return _checked(_recovered(image, "-wal", wal, path.name), path.name)
        try:
            return _checked(image, path.name, steps_too=bool(journal))
        except Damaged:
            if not journal:
                raise
            return _checked(_recovered(image, "-journal", journal, path.name), path.name, steps_too=True)


def id_in(path: Path) -> str | None:
    """As far as it can be made out, in a file that may be damaged."""
    with suppress(StorageFailure), translated(path.name), closing(_loaded(_at_one_moment(path)[0])) as db:
        # Or else SQLite refuses a file that is cut short.
        db.execute("PRAGMA writable_schema = ON")
        return str(tables.id_of(db) or "") or None


def _at_one_moment(path: Path) -> tuple[bytes, bytes, bytes]:
    """The file, its -wal and its -journal."""
    if not path.is_file():
        raise StorageFailure(f"{path} does not exist.")
    _check_header(path)
    for _ in range(_TRIES):
        before = disk.fingerprint(path)
        image = disk.patiently(path.read_bytes)
        wal, journal = (_bytes_if_any(disk.neighbour(path, ending)) for ending in ("-wal", "-journal"))
        if disk.fingerprint(path) == before:
            return image, wal, journal
    raise StorageFailure(f"{path.name} is still being written. Try again in a moment.")


def _bytes_if_any(path: Path) -> bytes:
    with suppress(FileNotFoundError):
        return disk.patiently(path.read_bytes)
    return b""


def _check_header(path: Path) -> None:
    header = b""
    # A lock is an empty file, and opening one would let it go.
    if path.stat().st_size:
        with disk.patiently(lambda: path.open("rb")) as file:
            header = file.read(_HEADER)
    if int.from_bytes(header[_APPLICATION_ID]) != tables.APPLICATION_ID:
        raise Damaged(f"{path.name} is damaged, or is not a TenCount campaign.")
    if (version := int.from_bytes(header[_USER_VERSION])) > FORMAT:
        raise TooNew(
            f"{path.name} is of format {version}, from a newer TenCount. This one reads up to format {FORMAT}."
        )


def _loaded(image: bytes) -> sqlite3.Connection:
    db = tables.in_memory()
    # A database in memory cannot bear the mark of a -wal.
    db.deserialize(image[: _VERSIONS.start] + _PLAIN + image[_VERSIONS.stop :])
    return db


def _checked(image: bytes, name: str, steps_too: bool = False) -> sqlite3.Connection:
    with translated(name, "read"), ExitStack() as on_failure:
        db = on_failure.enter_context(closing(_loaded(image)))
        if len(image) % db.execute("PRAGMA page_size").fetchone()[0]:
            raise Damaged(f"{name} is damaged: its end is missing.")
        tables.check(db, name)
        if steps_too:
            tables.check_steps(db)
        on_failure.pop_all()
    return db


def _recovered(image: bytes, ending: str, journal: bytes, name: str) -> bytes:
    with translated(name, "read"), TemporaryDirectory() as folder:
        (scratch := Path(folder) / "campaign").write_bytes(image)
        disk.neighbour(scratch, ending).write_bytes(journal)
        with closing(sqlite3.connect(scratch)) as db:
            db.execute("PRAGMA synchronous = OFF")
            return db.serialize()


def _continues(image: bytes, wal: bytes, name: str) -> bool:
    """No one command removes a step that is done. A -wal that does so was written for another file."""

    def steps_after(end: int) -> _Steps:
        return _steps_in(_recovered(image, "-wal", wal[:end], name), name)

    def keeps(before: _Steps, after: _Steps) -> bool:
        return all(undone or step in after for step, undone in before.items())

    try:
        alone = _steps_in(image, name)
    except Damaged:
        # The crash came while the -wal was being copied into the file.
        return True
    with suppress(Damaged):
        first_commits = map(steps_after, islice(_commit_ends(wal), _COMMITS_TRIED))
        return keeps(alone, steps_after(len(wal))) or all(starmap(keeps, pairwise([alone, *first_commits])))
    return False


def _steps_in(image: bytes, name: str) -> _Steps:
    with closing(_checked(image, name)) as db:
        rows = db.execute("SELECT id, label, events, undone FROM steps")
        return {(id_, label, events): undone for id_, label, events, undone in rows}


def _commit_ends(wal: bytes) -> Generator[int]:
    """See "The Write-Ahead Log" in SQLite's file format."""
    frame = _FRAME_HEADER + int.from_bytes(wal[8:12])
    for start in range(_WAL_HEADER, len(wal), frame):
        if any(wal[start + 4 : start + 8]):
            yield start + frame
