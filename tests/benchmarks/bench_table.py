"""Times the table in the real window: from a key or a move of the pointer to stored and repainted.

Run it on a display, or with xvfb-run:  uv run python tests/benchmarks/bench_table.py
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication
from tencount.core.campaign import home
from tencount.core.model import Encounter
from tencount.core.play.fight.records import GROUND
from tencount.gui.inventory.dragging import DraggedItem

sys.path.insert(0, str(Path(__file__).parents[1]))
from dm import DM, shown_window


def timed(action):
    start = time.perf_counter()
    action()
    QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def seat(combatants):
    """Six characters against orcs with a row each, all too tough to fall, so that the count stays as large."""
    campaign = home.open_last()
    with campaign.editing("Toughen") as edit:
        for member in campaign.party:
            edit.put_member(replace(member, hp=9000, creature=replace(member.creature, max_hp=9000)))
    campaign.start(Encounter("Benchmark"), seed=1)
    campaign.enter(f"{combatants - 6} orcs")
    campaign.enter("set orc hp 900")
    dm = DM(shown_window(campaign))
    dm.table.timeline.unfolded = {"Orc"}
    return dm


def next_key(dm, dice):
    if dm.table.ask.kind == "initiative":
        return str(dice.randint(3, 6))
    return "R" if dm.table.ask.kind == "attack" and not dm.table.ask.who[0].side else "Space"


def measure(combatants, actions=400):
    dm, dice = seat(combatants), Random(1)
    keys = [timed(lambda: dm.press(next_key(dm, dice))) for _ in range(actions)]
    undos = [timed(lambda: dm.press("Ctrl+Z")) for _ in range(actions // 4)]
    panel = dm.table.inventory
    items = list(panel.carrier.creature.inventory.walk())
    previews = [
        timed(lambda nth=nth: panel.preview(DraggedItem(items[nth % len(items)], panel.carrier.id), GROUND))
        for nth in range(actions // 4)
    ]
    for name, times in (("action", keys), ("undo", undos), ("drag preview", previews)):
        middle, slow = median(times), quantiles(times, n=20)[-1]
        print(f"{combatants:>4} combatants, {name:<13} median {middle:5.1f} ms, 95% {slow:5.1f} ms")
    dm.window.close()


if __name__ == "__main__":
    app = QApplication([])
    for size in map(int, sys.argv[1:] or (30, 300)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TENCOUNT_HOME"] = folder
            measure(size)
