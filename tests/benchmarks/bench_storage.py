"""What it costs to keep the file whole: each command is also written to a write-ahead log, turn about.

Run it on a display, or with xvfb-run:  uv run python tests/benchmarks/bench_storage.py [FOLDER on the disk to measure]
"""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from PySide6.QtWidgets import QApplication
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.storage.store import Store
from tencount.gui.app.launch import build_window


def logged_copy(campaign, path):
    """One flush a command, and a file that lags behind."""
    campaign.store.save_copy(path)
    db = sqlite3.connect(path)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
    return Campaign(Store(db, path.name, None))


def stored(line):
    window.session.campaign.enter(line)


def stored_and_painted(line):
    window.session.enter(line)
    app.processEvents()


def compare(action, campaigns):
    times = {campaign: [] for campaign in campaigns}
    for line in ("hurt ogre 1", "heal ogre 1") * 200:
        for campaign, taken in times.items():
            window.session.campaign = campaign
            start = perf_counter()
            action(line)
            taken.append((perf_counter() - start) * 1000)
    whole, logged = map(median, times.values())
    print(f"{action.__name__}: whole file {whole:.1f} ms, log {logged:.1f} ms, ratio {whole / logged:.2f}")


with tempfile.TemporaryDirectory(dir=next(iter(sys.argv[1:]), None)) as folder:
    os.environ["TENCOUNT_HOME"] = folder
    app, sample = QApplication([]), home.open_last()
    window = build_window(sample)
    window.show()
    with closing(sample), closing(logged_copy(sample, Path(folder) / "logged")) as other:
        for action in (stored, stored_and_painted):
            compare(action, (sample, other))
