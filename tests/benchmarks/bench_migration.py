"""Times the opening of a year's campaign of format 1:  uv run python tests/benchmarks/bench_migration.py

This version cannot write format 1, so the year is made of copies of the released campaign's fights.
"""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from msgspec.msgpack import decode, encode
from tencount.core.campaign.campaign import Campaign
from tencount.core.storage.tables import crc, packed, unpacked

RELEASED = Path(__file__).parents[1] / "campaigns" / "format-1.tencount"
PLAYED = 8
"""The fight that is copied."""


def a_years_campaign(path, fights=200, commands=50_000, monsters=2000):
    with closing(sqlite3.connect(shutil.copyfile(RELEASED, path))) as db, db:
        parts = dict(db.execute("SELECT key, body FROM parts"))
        query = "SELECT label, events, changes FROM steps WHERE history = ? AND NOT undone ORDER BY id"
        steps = db.execute(query, (PLAYED,)).fetchall()
        for nth in range(100, 100 + monsters):
            parts[f"monster/{nth}"] = varied(parts[f"monster/{nth % 13 + 1}"], name=f"Monster {nth}")
        own = {key: body for key, body in parts.items() if key.startswith(f"fight/{PLAYED}/")}
        last = PLAYED + fights
        for fight in range(PLAYED + 1, last + 1):
            parts |= {moved(key, fight): unique(key, body, fight) for key, body in own.items()}
            parts[f"card/{fight}"] = varied(parts[f"card/{PLAYED}"], played=2e9 + fight)
            for nth, (label, events, changes) in enumerate(islice(cycle(steps), commands // fights)):
                copy = copied(changes, fight, fight * commands + nth) if fight > last - 10 else None
                db.execute(
                    "INSERT INTO steps (history, label, events, changes) VALUES (?, ?, ?, ?)",
                    (fight, label, events, copy),
                )
        parts["current"] = encode(last)
        db.executemany("REPLACE INTO parts VALUES (?, ?, ?)", ((k, v, crc(k, v)) for k, v in parts.items()))
    return path


def varied(body, **fields):
    return encode(decode(body) | fields)


def unique(key, body, nth):
    """So that the migration's cache finds no more repeats than it would in a real campaign."""
    field = {"record": "seed", "who": "morale_passes", "sheet": "experience"}.get(key.split("/")[2])
    return varied(body, **{field: nth}) if body and field and key.startswith("fight/") else body


def moved(key, fight):
    return key.replace(f"fight/{PLAYED}/", f"fight/{fight}/")


def copied(changes, fight, nth):
    pairs = decode(unpacked(changes)).items()
    return packed(
        encode({moved(key, fight): [unique(key, body, nth) for body in pair] for key, pair in pairs})
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TENCOUNT_HOME"] = scratch
        year = a_years_campaign(Path(scratch) / "year.tencount")
        size, start, working = year.stat().st_size, time.perf_counter(), time.process_time()
        Campaign.open(year).close()
        print(f"{size / 1e6:.1f} MB backed up, migrated and written in {time.perf_counter() - start:.1f} s")
        print(f"of which the processor worked for {time.process_time() - working:.1f} s")
