"""Memory over a long evening's inputs in the real window, and CPU time while nothing happens. Linux only.

Run it on a display, or with xvfb-run:  uv run python tests/benchmarks/bench_evening.py
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from tencount.core.campaign import home

sys.path.insert(0, str(Path(__file__).parents[1]))
from dm import DM, shown_window

HOURS, TURNS_AN_HOUR = 4, 1800
"""An answer every two seconds, without a break."""
IDLE = 10


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()


def play(dm, dice):
    for _ in range(TURNS_AN_HOUR):
        if dm.table.ask.kind == "over":
            dm.window.session.start(home.sample_encounter())
        dm.take_a_turn(dice)
    wait(0)


def measure():
    dm, dice = DM(shown_window(home.open_last())), Random(1)
    print(f"at the start {resident_mb():.0f} MB")
    for hour in range(1, HOURS + 1):
        play(dm, dice)
        print(f"hour {hour}: {resident_mb():.0f} MB after {dm.inputs} inputs")
    for page in ("Party", "Library", "House rules", "Encounters"):
        dm.window.show_prep().show_page(page)
        wait(1)
    dm.window.show_odds()
    wait(IDLE)
    dm.window.show_table()
    wait(1)
    print(f"after Prep and Odds too: {resident_mb():.0f} MB")
    before = time.process_time()
    wait(IDLE)
    print(f"idle for {IDLE} s: {(time.process_time() - before) * 1000:.1f} ms of CPU")
    dm.window.close()


if __name__ == "__main__":
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TENCOUNT_HOME"] = folder
        measure()
