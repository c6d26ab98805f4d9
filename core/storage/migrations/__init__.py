"""Bringing a campaign of an earlier format up to this one: a file for each format.

A migration rewrites `Contents` in place. It works on plain MessagePack and never on the model's classes,
which go on changing after it is written.
"""

import sqlite3
from contextlib import ExitStack, closing
lazy import hashlib

import msgspec

from .. import tables
from . import format_2
from .contents import Contents, Migration, Progress, Step, reporting

FORMAT = 2


def migrations() -> dict[int, Migration]:
    """By the format that each leads to. A released one is never edited."""
    return {2: format_2.migrate}


def migrated(old: sqlite3.Connection, progress: Progress | None = None) -> sqlite3.Connection:
    """A new database in memory. The old one is only read, so a failure leaves nothing half done."""
    due = [migrations()[version + 1] for version in range(tables.version_of(old), FORMAT)]

    def stage(nth: int) -> Progress:
        return lambda share: progress and progress((nth + share) / (len(due) + 2))

    contents = _read(old, stage(0))
    campaign_id = tables.id_of(old) or _id_from(contents)
    for nth, migration in enumerate(due, 1):
        migration(contents, stage(nth))
    last = stage(len(due) + 1)
    with ExitStack() as on_failure:
        new = on_failure.enter_context(closing(tables.in_memory()))
        tables.create(new, FORMAT, campaign_id)
        _write(new, contents, last)
        last(1)
        on_failure.pop_all()
    return new


def _id_from(contents: Contents) -> str:
    """The same on each computer that migrates the same file."""
    return hashlib.sha256(msgspec.msgpack.encode(sorted(contents.parts.items()))).hexdigest()[:32]


def _read(db: sqlite3.Connection, progress: Progress) -> Contents:
    decode = msgspec.msgpack.Decoder(tables.Changes).decode
    rows = db.execute("SELECT history, undone, label, events, changes FROM steps ORDER BY id").fetchall()
    steps = [
        Step(
            history,
            bool(undone),
            label,
            tables.unpacked(events),
            changes and decode(tables.unpacked(changes)),
        )
        for history, undone, label, events, changes in reporting(rows, progress)
    ]
    return Contents(dict(db.execute("SELECT key, body FROM parts")), steps)


def _write(db: sqlite3.Connection, contents: Contents, progress: Progress) -> None:
    with db:
        parts = ((key, body, tables.crc(key, body)) for key, body in contents.parts.items())
        db.executemany("INSERT INTO parts VALUES (?, ?, ?)", parts)
        for step in reporting(contents.steps, progress):
            changes = None if step.changes is None else tables.packed(msgspec.msgpack.encode(step.changes))
            db.execute(
                "INSERT INTO steps (history, undone, label, events, changes, fight) VALUES (?, ?, ?, ?, ?, ?)",
                (step.history, step.undone, step.label, tables.packed(step.events), changes, step.fight),
            )
