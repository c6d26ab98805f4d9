"""The campaign file: named parts, and the steps that changed them, in SQLite.

A step holds each changed part as it was and as it became. Writing one is the autosave, and writing
it backwards is undo, each in a single transaction.
"""

import os
import sqlite3
import zlib
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from ..errors import StorageFailure

APPLICATION_ID = 0x54454E43
MIGRATIONS = (
    """
    CREATE TABLE parts (key TEXT PRIMARY KEY, body BLOB NOT NULL, crc INTEGER NOT NULL);
    CREATE TABLE steps (
        id INTEGER PRIMARY KEY, history INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
        label TEXT NOT NULL, events BLOB NOT NULL, changes BLOB
    );
    CREATE INDEX steps_by_history ON steps (history, undone, id);
    """,
)
"""The nth takes a file from format n to n + 1. A released one is never edited."""
FORMAT = len(MIGRATIONS)

Changes = dict[str, tuple[bytes | None, bytes | None]]
"""By key, a part before and after; None where there was none."""


class Damaged(StorageFailure):
    """The file is not a whole campaign. It is never written to."""


class TooNew(StorageFailure):
    """The file is from a later TenCount."""


class InUse(StorageFailure):
    """Another TenCount is writing to the file."""


class Step(NamedTuple):
    id: int
    label: str


class Store:
    def __init__(self, db: sqlite3.Connection, path: Path | None = None) -> None:
        self.path = path
        self._db = db
        self._name = path.name if path else "The campaign"
        self._lock: sqlite3.Connection | None = None
        self._identity = path.stat().st_ino if path else None

    @classmethod
    def in_memory(cls) -> Store:
        store = cls(sqlite3.connect(":memory:"))
        store._migrate()
        return store

    @classmethod
    def open(cls, path: Path) -> Store:
        """As its one writer. A file of this format is not written to before `start_writing`."""
        with _translated(path.name), ExitStack() as on_failure:
            store = cls(on_failure.enter_context(closing(_connect(path, "rw"))), path)
            store._check()
            store._lock = on_failure.enter_context(closing(_take_lock(path)))
            store._migrate()
            on_failure.pop_all()
        return store

    @classmethod
    def copy_of(cls, path: Path) -> Store:
        """In memory, so that the file is only read. It may be open elsewhere."""
        with _translated(path.name), closing(_connect(path, "ro")) as db:
            cls(db, path)._check()
            store = cls(sqlite3.connect(":memory:"))
            store._name = path.name
            db.backup(store._db)
            store._migrate()
        return store

    def start_writing(self) -> None:
        """One flush a command, and a reader such as `tencount log` never waits."""
        with _translated(self._name):
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")

    def is_at(self, path: Path) -> bool:
        return self.path is not None and path.resolve() == self.path.resolve()

    def close(self) -> None:
        if self._lock and self.path:
            # At rest the campaign is one plain file, which opens from a stick or a read-only folder.
            with suppress(sqlite3.Error):
                self._db.execute("PRAGMA journal_mode = DELETE")
            self._lock.close()
            self._lock = None
            with suppress(OSError):
                _lock_path(self.path).unlink()
        self._db.close()

    def save_copy(self, path: Path) -> None:
        """The copy appears whole or not at all."""
        if self.is_at(path) and self._is_in_place():
            raise StorageFailure(f"{path.name} is the open campaign, and is already saved.")
        draft = path.with_name(path.name + ".part")
        with _translated(path.name), ExitStack() as cleanup:
            cleanup.callback(draft.unlink, missing_ok=True)
            if path.exists() and not self.is_at(path):
                cleanup.callback(_lock_path(path).unlink, missing_ok=True)
                cleanup.enter_context(closing(_take_lock(path)))
            draft.unlink(missing_ok=True)
            self._db.execute("VACUUM INTO ?", (str(draft),))
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            # Left by a crash, this would be taken for the copy's own unwritten changes.
            path.with_name(path.name + "-wal").unlink(missing_ok=True)
            draft.replace(path)

    def read(self, prefix: str) -> dict[str, bytes]:
        """Every part whose key starts so."""
        return self._parts("key >= ? AND key < ?", prefix, prefix + "\x7f")

    def get(self, key: str) -> bytes | None:
        return self._parts("key = ?", key).get(key)

    def write(self, parts: dict[str, bytes | None]) -> None:
        """Outside any history."""
        with self._transaction():
            self._put(parts.items())

    def record(self, history: int, label: str, changes: Changes, events: bytes = b"") -> None:
        """Make a change as the latest step of a history. Whatever could have been redone is gone."""
        with self._transaction():
            self._db.execute("DELETE FROM steps WHERE history = ? AND undone = 1", (history,))
            self._db.execute(
                "INSERT INTO steps (history, label, events, changes) VALUES (?, ?, ?, ?)",
                (history, label, _packed(events), _packed(msgspec.msgpack.encode(changes))),
            )
            self._put((key, after) for key, (_, after) in changes.items())

    def step_to_undo(self, history: int) -> Step | None:
        return self._step(history, "undone = 0 ORDER BY id DESC")

    def step_to_redo(self, history: int) -> Step | None:
        return self._step(history, "undone = 1 ORDER BY id")

    def recorded(self, step: Step) -> tuple[Changes, bytes]:
        """Its changes and its events."""
        with _translated(self._name):
            query = "SELECT changes, events FROM steps WHERE id = ?"
            changes, events = map(_unpacked, self._db.execute(query, (step.id,)).fetchone())
            return msgspec.msgpack.decode(changes, type=Changes), events

    def travel(self, step: Step, changes: Changes, undo: bool) -> None:
        with self._transaction():
            self._db.execute("UPDATE steps SET undone = ? WHERE id = ?", (undo, step.id))
            self._put((key, before if undo else after) for key, (before, after) in changes.items())

    def events(self, history: int) -> list[bytes]:
        """One entry for each step that is done, in order."""
        with _translated(self._name):
            rows = self._db.execute(
                "SELECT events FROM steps WHERE history = ? AND undone = 0 ORDER BY id", (history,)
            )
            return [_unpacked(events) for (events,) in rows]

    def shed(self, history: int, keep: int = 0) -> None:
        """Give up undoing all but the last steps of a history. The log and the present state stay."""
        older = "SELECT id FROM steps WHERE history = ? AND undone = 0 ORDER BY id DESC LIMIT -1 OFFSET ?"
        with self._transaction():
            self._db.execute(
                f"UPDATE steps SET changes = NULL WHERE changes IS NOT NULL AND id IN ({older})",
                (history, keep),
            )
            if not keep:
                self._db.execute("DELETE FROM steps WHERE history = ? AND undone = 1", (history,))

    @contextmanager
    def decoding(self) -> Generator[None]:
        """A part that does not decode means a damaged file."""
        with _translated(self._name):
            yield

    def _parts(self, where: str, *values: str) -> dict[str, bytes]:
        with _translated(self._name):
            rows = self._db.execute(f"SELECT key, body, crc FROM parts WHERE {where}", values).fetchall()
        if any(not isinstance(body, bytes) or _crc(key, body) != crc for key, body, crc in rows):
            raise Damaged(f"{self._name} is damaged: part of it has been overwritten.")
        return {key: body for key, body, _ in rows}

    def _step(self, history: int, order: str) -> Step | None:
        query = f"SELECT id, label, changes IS NOT NULL FROM steps WHERE history = ? AND {order} LIMIT 1"
        with _translated(self._name):
            row = self._db.execute(query, (history,)).fetchone()
        return Step(row[0], row[1]) if row and row[2] else None

    def _put(self, parts: Iterable[tuple[str, bytes | None]]) -> None:
        for key, body in parts:
            if body is None:
                self._db.execute("DELETE FROM parts WHERE key = ?", (key,))
            else:
                self._db.execute(
                    "INSERT INTO parts VALUES (?1, ?2, ?3) ON CONFLICT (key) DO UPDATE SET body = ?2, crc = ?3",
                    (key, body, _crc(key, body)),
                )

    @contextmanager
    def _transaction(self) -> Generator[None]:
        with _translated(self._name):
            # SQLite would go on writing to a deleted file, and all of it would be lost on closing.
            if not self._is_in_place():
                raise StorageFailure(
                    f"{self._name} has been moved or deleted, so nothing more can be saved to it."
                )
            with self._db:
                yield

    def _is_in_place(self) -> bool:
        return not self.path or (self.path.exists() and self.path.stat().st_ino == self._identity)

    def _check(self) -> None:
        if self._pragma("application_id") != APPLICATION_ID:
            raise Damaged(f"{self._name} is damaged, or is not a TenCount campaign.")
        if (version := self._pragma("user_version")) > FORMAT:
            raise TooNew(
                f"{self._name} is of format {version}, from a newer TenCount. This one reads up to format {FORMAT}."
            )
        if version < 1 or self._db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged(f"{self._name} is damaged.")
        # Now, while a backup can be offered, and not in mid-evening when the part is first wanted.
        self._parts("TRUE")

    def _migrate(self) -> None:
        for version in range(self._pragma("user_version"), FORMAT):
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version + 1};"
            self._db.executescript(f"BEGIN; {MIGRATIONS[version]} {stamp} COMMIT;")

    def _pragma(self, name: str) -> int:
        return self._db.execute(f"PRAGMA {name}").fetchone()[0]


def _packed(body: bytes) -> bytes:
    """zlib's checksum also guards it."""
    return body and zlib.compress(body, 1)


def _unpacked(packed: bytes) -> bytes:
    return packed and zlib.decompress(packed)


def _crc(key: str, body: bytes) -> int:
    return zlib.crc32(body, zlib.crc32(key.encode()))


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    if not path.is_file():
        raise StorageFailure(f"{path} does not exist.")
    return sqlite3.connect(f"file:{quote(str(path.absolute()))}?mode={mode}", uri=True)


def _lock_path(path: Path) -> Path:
    real = path.resolve()
    return real.with_name(f"{real.name}.lock")


def _take_lock(path: Path) -> sqlite3.Connection:
    """An exclusive transaction on an empty database: a lock that every system drops when its holder dies."""
    lock = sqlite3.connect(_lock_path(path), timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise InUse(f"{path.name} is already open in another TenCount window.") from error
        raise
    return lock


@contextmanager
def _translated(name: str) -> Generator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        # Text that does not decode is an error of Python's own, and has no code.
        if (code := getattr(error, "sqlite_errorname", "SQLITE_ERROR")) == "SQLITE_ERROR":
            raise Damaged(f"{name} is damaged.") from error
        raise StorageFailure(f"{name} cannot be saved: {_cause(code, str(error))}.") from error
    except (sqlite3.DatabaseError, msgspec.DecodeError, zlib.error, UnicodeDecodeError) as error:
        raise Damaged(f"{name} is damaged, or is not a TenCount campaign.") from error
    except OSError as error:
        raise StorageFailure(f"{name} cannot be saved: {(error.strerror or str(error)).lower()}.") from error


def _cause(code: str, message: str) -> str:
    if code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return "it or its folder is read-only, or missing"
    if code.startswith("SQLITE_IOERR"):
        return "the disk is full or failing"
    return "the disk is full" if code == "SQLITE_FULL" else message
