"""A campaign's named parts, and the steps that changed them, in SQLite.

A step holds each changed part as it was and as it became. Writing one is the autosave, and writing
it backwards is undo, each in a single transaction.

The whole campaign is also in memory, and is read from there. So it can still be saved when its file has been
deleted or overwritten.
"""

import sqlite3
import weakref
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..errors import StorageFailure
from . import backups, disk, migrations, reading, tables
from .failures import translated
from .file import CampaignFile
from .migrations import FORMAT
from .tables import Changes, crc, packed, unpacked

Statement = tuple[str, tuple[object, ...]]


class Step(NamedTuple):
    id: int
    label: str


class Store:
    def __init__(self, db: sqlite3.Connection, name: str, progress: Callable[[float], object] | None) -> None:
        """`progress` is told how far a migration has come, if one is needed."""
        self._name = name
        self._file: CampaignFile | None = None
        self._settled = False
        self._held = ExitStack()
        weakref.finalize(self, self._held.close)
        self._db = self._held.enter_context(closing(db))
        self._older = db if tables.version_of(db) < FORMAT else None
        """As it was before it was migrated."""
        if self._older:
            with translated(name, "read"):
                self._db = self._held.enter_context(closing(migrations.migrated(db, progress)))
        self.id = tables.id_of(self._db) or ""
        """The campaign's own, which every copy of it shares."""

    @classmethod
    def in_memory(cls) -> Store:
        tables.create(db := tables.in_memory(), FORMAT)
        return cls(db, "The campaign", None)

    @classmethod
    def open(cls, path: Path, progress: Callable[[float], object] | None = None) -> Store:
        """As its one writer. The file is not written to before `start_writing`."""
        with ExitStack() as on_failure:
            file = on_failure.enter_context(closing(CampaignFile(path)))
            store = cls.copy_of(path, progress)
            store._file = file
            store._held.push(on_failure.pop_all())
        return store

    @classmethod
    def copy_of(cls, path: Path, progress: Callable[[float], object] | None = None) -> Store:
        """In memory, so that the file is only read. It may be open elsewhere."""
        return cls(reading.read(path), path.name, progress)

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    def start_writing(self) -> None:
        """Once the campaign is known to load. A file of an earlier format is backed up, and then replaced."""
        if self._file and not self._settled:
            self._file.settle(self._db, self.id, self._older)
            self._settled = True
            if self._older:
                self._older.close()

    def is_at(self, path: Path) -> bool:
        if self.path is None:
            return False
        # Names that differ in case may be one file.
        with suppress(OSError):
            return path.samefile(self.path)
        return path.resolve() == self.path.resolve()

    def check_file(self) -> None:
        """Refuse, as a write would, if the file is gone or has been changed from outside."""
        if self._file and self._settled:
            self._file.check(self._db)

    def close(self) -> None:
        # If the file has been overwritten, this is the last chance to keep both versions.
        with suppress(StorageFailure):
            self.check_file()
        self._settled = False
        self._held.close()

    def save_copy(self, path: Path) -> None:
        """The copy appears whole or not at all."""
        with translated(path.name), ExitStack() as held:
            if not (self._file and self.is_at(path)):
                held.enter_context(closing(disk.Lock(path)))
            elif self._file.holds(self._db):
                raise StorageFailure(f"{path.name} is the open campaign, and is already saved.")
            disk.write_whole(self._db, path)

    def back_up(self) -> None:
        if self.path:
            backups.make(self._db, self.path, self.id)

    def read(self, prefix: str) -> dict[str, bytes]:
        """Every part whose key starts so."""
        return self._parts("key >= ? AND key < ?", prefix, prefix + "\x7f")

    def get(self, key: str) -> bytes | None:
        return self._parts("key = ?", key).get(key)

    def write(self, parts: dict[str, bytes | None]) -> None:
        """Outside any history."""
        self._commit(*_putting(parts.items()))

    def record(self, history: int, label: str, changes: Changes, events: bytes = b"", fight: int = 0) -> None:
        """Make a change as the latest step of a history. Whatever could have been redone is gone."""
        step = (history, label, packed(events), packed(msgspec.msgpack.encode(changes)), fight)
        self._commit(
            _forgetting_redo(history),
            ("INSERT INTO steps (history, label, events, changes, fight) VALUES (?, ?, ?, ?, ?)", step),
            *_putting((key, after) for key, (_, after) in changes.items()),
        )

    def step_to_undo(self, history: int) -> Step | None:
        return self._step(history, "undone = 0 ORDER BY id DESC")

    def step_to_redo(self, history: int) -> Step | None:
        return self._step(history, "undone = 1 ORDER BY id")

    def recorded(self, step: Step) -> tuple[Changes, bytes]:
        """Its changes and its events."""
        with translated(self._name):
            query = "SELECT changes, events FROM steps WHERE id = ?"
            changes, events = map(unpacked, self._db.execute(query, (step.id,)).fetchone())
            return msgspec.msgpack.decode(changes, type=Changes), events

    def last_to_change(self, history: int, key: str) -> str | None:
        """The label of the latest step to do so, even one that has been undone."""
        query = "SELECT id, label FROM steps WHERE history = ? AND changes IS NOT NULL ORDER BY id DESC"
        steps = map(Step._make, self._db.execute(query, (history,)).fetchall())
        return next((step.label for step in steps if key in self.recorded(step)[0]), None)

    def travel(self, step: Step, parts: dict[str, bytes | None], undo: bool) -> None:
        self._commit(("UPDATE steps SET undone = ? WHERE id = ?", (undo, step.id)), *_putting(parts.items()))

    def events(self, fight: int) -> list[bytes]:
        """One entry for each of its steps that is done, in order."""
        with translated(self._name):
            rows = self._db.execute(
                "SELECT events FROM steps WHERE fight = ? AND undone = 0 ORDER BY id", (fight,)
            )
            return [unpacked(events) for (events,) in rows]

    def all_events(self) -> list[bytes]:
        """Of every fight, in the order that they were played."""
        with translated(self._name):
            rows = self._db.execute("SELECT events FROM steps WHERE undone = 0 ORDER BY id")
            return [unpacked(events) for (events,) in rows]

    def steps_of_last_fights(self, history: int, fights: int) -> int:
        """How far back a history goes before it comes to an earlier fight."""
        earlier = (
            "SELECT max(id) FROM steps WHERE history = ?1 GROUP BY fight ORDER BY 1 DESC LIMIT 1 OFFSET ?2"
        )
        query = f"SELECT count(*) FROM steps WHERE history = ?1 AND id > coalesce(({earlier}), 0)"
        return self._db.execute(query, (history, fights)).fetchone()[0]

    def shed(self, history: int, keep: int = 0) -> None:
        """Give up undoing all but the last steps of a history. The log and the present state stay."""
        older = "SELECT id FROM steps WHERE history = ? AND undone = 0 ORDER BY id DESC LIMIT -1 OFFSET ?"
        # A row that shrinks in place keeps its page. Moved away and back, the rows pack and free their pages.
        self._commit(
            (
                f"UPDATE steps SET changes = NULL, id = -id WHERE changes IS NOT NULL AND id IN ({older})",
                (history, keep),
            ),
            ("UPDATE steps SET id = -id WHERE id < 0", ()),
            *([] if keep else [_forgetting_redo(history)]),
        )

    @contextmanager
    def decoding(self) -> Generator[None]:
        """A part that does not decode means a damaged file."""
        with translated(self._name):
            yield

    def _parts(self, where: str, *values: str) -> dict[str, bytes]:
        with translated(self._name):
            return dict(self._db.execute(f"SELECT key, body FROM parts WHERE {where}", values))

    def _step(self, history: int, order: str) -> Step | None:
        query = f"SELECT id, label, changes IS NOT NULL FROM steps WHERE history = ? AND {order} LIMIT 1"
        with translated(self._name):
            row = self._db.execute(query, (history,)).fetchone()
        return Step(row[0], row[1]) if row and row[2] else None

    def _commit(self, *statements: Statement) -> None:
        """To memory and to the file, or to neither."""
        self.start_writing()
        self.check_file()
        with translated(self._name), self._db, ExitStack() as held:
            targets = [self._db]
            if self._file:
                targets.append(held.enter_context(self._file.writing(tables.checksum_of(self._db))))
            for db in targets:
                for statement in statements:
                    db.execute(*statement)


def _putting(parts: Iterable[tuple[str, bytes | None]]) -> Generator[Statement]:
    for key, body in parts:
        if body is None:
            yield "DELETE FROM parts WHERE key = ?", (key,)
        else:
            put = "INSERT INTO parts VALUES (?1, ?2, ?3) ON CONFLICT (key) DO UPDATE SET body = ?2, crc = ?3"
            yield put, (key, body, crc(key, body))


def _forgetting_redo(history: int) -> Statement:
    return "DELETE FROM steps WHERE history = ? AND undone = 1", (history,)
