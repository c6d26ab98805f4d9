"""The tables of a campaign, and how to tell that they are whole."""

import os
import sqlite3
import zlib

from .failures import Damaged

APPLICATION_ID = 0x54454E43
Changes = dict[str, tuple[bytes | None, bytes | None]]
"""By key, a part before and after; None where there was none."""

_TABLES = """
CREATE TABLE campaign (id TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE parts (key TEXT PRIMARY KEY, body BLOB NOT NULL, crc INTEGER NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, history INTEGER NOT NULL, undone INTEGER NOT NULL DEFAULT 0,
    label TEXT NOT NULL, events BLOB NOT NULL, changes BLOB, fight INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX steps_by_history ON steps (history, undone, id);
CREATE INDEX steps_by_fight ON steps (fight, undone, id);
"""
_SHARES = {
    "parts": "{0}.crc",
    "steps": "{0}.id * (1 + {0}.undone) + length({0}.events) + ifnull(length({0}.changes), 0)",
}
"""What each row adds to the campaign's checksum, which a file caught in mid-write does not match."""


def in_memory() -> sqlite3.Connection:
    # The collector may close it from any thread.
    return sqlite3.connect(":memory:", check_same_thread=False)


def create(db: sqlite3.Connection, version: int, campaign_id: str | None = None) -> None:
    db.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}; {_TABLES}")
    for table, share in _SHARES.items():
        gain, loss = f"+ ({share.format('new')})", f"- ({share.format('old')})"
        for event, change in (("INSERT", gain), ("DELETE", loss), ("UPDATE", gain + loss)):
            db.execute(
                f"CREATE TRIGGER {table}_{event.lower()} AFTER {event} ON {table} "
                f"BEGIN UPDATE campaign SET checksum = checksum {change}; END"
            )
    with db:
        db.execute("INSERT INTO campaign VALUES (?, 0)", (campaign_id or os.urandom(16).hex(),))


def version_of(db: sqlite3.Connection) -> int:
    return db.execute("PRAGMA user_version").fetchone()[0]


def id_of(db: sqlite3.Connection) -> str | None:
    """Format 1 has none."""
    return None if version_of(db) == 1 else db.execute("SELECT (SELECT id FROM campaign)").fetchone()[0]


def checksum_of(db: sqlite3.Connection) -> int | None:
    return db.execute("SELECT (SELECT checksum FROM campaign)").fetchone()[0]


def check(db: sqlite3.Connection, name: str) -> None:
    """On opening, while a backup can be offered, and not in mid-evening when a part is first wanted."""
    if version_of(db) < 1 or db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged(f"{name} is damaged.")
    for key, body, stored in db.execute("SELECT key, body, crc FROM parts"):
        if not (isinstance(key, str) and isinstance(body, bytes) and crc(key, body) == stored):
            raise Damaged(f"{name} is damaged: part of it has been overwritten.")
    if version_of(db) > 1:
        totals = " + ".join(f"(SELECT ifnull(sum({s.format(t)}), 0) FROM {t})" for t, s in _SHARES.items())
        if db.execute(f"SELECT {totals}").fetchone()[0] != checksum_of(db):
            raise Damaged(f"{name} is damaged: it may have been copied while it was being written.")
        # The id names a folder of backups.
        if not isinstance(campaign_id := id_of(db), str) or not campaign_id.isalnum():
            raise Damaged(f"{name} is damaged.")


def check_steps(db: sqlite3.Connection) -> None:
    """Too slow for every opening. zlib raises for one that is not whole."""
    for events, changes in db.execute("SELECT events, changes FROM steps"):
        unpacked(events)
        unpacked(changes or b"")


def same(one: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    queries = [f"SELECT * FROM {table} ORDER BY 1" for table in ("campaign", "parts", "steps")]
    return version_of(one) == version_of(other) and all(
        one.execute(query).fetchall() == other.execute(query).fetchall() for query in queries
    )


def packed(body: bytes) -> bytes:
    """zlib's checksum also guards it."""
    return body and zlib.compress(body, 1)


def unpacked(body: bytes) -> bytes:
    return body and zlib.decompress(body)


def crc(key: str, body: bytes) -> int:
    return zlib.crc32(body, zlib.crc32(key.encode()))
