"""What it costs to keep the file whole: each command is also written to a write-ahead log, turn about.

uv run python tests/benchmarks/bench_storage.py [FOLDER on the disk to measure]
"""

import os
import sqlite3
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.storage.store import Store


def logged_copy(campaign, path):
    """One flush a command, and a file that lags behind."""
    campaign.store.save_copy(path)
    db = sqlite3.connect(path)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
    return Campaign(Store(db, path.name, None))


with tempfile.TemporaryDirectory(dir=next(iter(sys.argv[1:]), None)) as folder:
    os.environ["TENCOUNT_HOME"] = folder
    whole = home.open_last()
    times = {whole: [], logged_copy(whole, Path(folder) / "logged"): []}
    for line in ("hurt ogre 1", "heal ogre 1") * 500:
        for campaign, taken in times.items():
            start = perf_counter()
            campaign.enter(line)
            taken.append((perf_counter() - start) * 1000)
    ours, logged = map(median, times.values())
    print(f"a command: whole file {ours:.2f} ms, write-ahead log {logged:.2f} ms, ratio {ours / logged:.1f}")
    for campaign in times:
        campaign.close()
