"""Times a start, from a new process to a painted fight, beside a bare PySide6 window; and the subcommands.

Run it on a display, or with xvfb-run:  uv run python tests/benchmarks/bench_start.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from msgspec.structs import replace
from tencount.core import data
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.library.bestiary import bestiary
from tencount.core.play.fight import count

RUNS = 31
UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication, QWidget
def until_painted(app):
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    app.processEvents()
    os._exit(0)
QApplication.exec = until_painted
"""
BARE = UNTIL_PAINTED + "app = QApplication([]); w = QWidget(); w.resize(1366, 768); w.show(); app.exec()"
TENCOUNT = "from tencount.gui.main import main; raise SystemExit(main())"


def a_years_campaign(path, fights=200, commands=50_000, monsters=2000):
    campaign, book = home.sample(), list(bestiary())
    encounter = next(iter(campaign.encounters))
    with campaign.editing("Monsters") as edit:
        for nth in range(monsters):
            edit.add(campaign.monsters, replace(book[nth % len(book)], name=f"Monster {nth}"))
    for seed in range(fights):
        campaign.start(encounter, seed)
        campaign.enter("set all hp 300")
        for _ in range(commands // fights - 1):
            campaign.enter("roll party" if count.awaited(campaign.fight) else "next")
    home.save_as(campaign, path).close()
    return path


def timed(commands):
    """In turns, so that whatever else the machine does falls on all alike."""
    times = {name: [] for name in commands}
    for _ in range(RUNS):
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", *command], check=True, stdout=subprocess.DEVNULL)
            times[name].append(time.perf_counter() - start)
    return times


def beside(times, others):
    ratio = median(one / other for one, other in zip(times, others, strict=True))
    return f"{median(times):.2f} s: {ratio:.2f} times"


def time_starts(folder):
    home.save_as(Campaign.in_memory(), empty := folder / "empty.tencount").close()
    home.save_as(home.sample(), sample := folder / "sample.tencount").close()
    year = a_years_campaign(folder / "year.tencount")
    campaigns = {path.stem: [UNTIL_PAINTED + TENCOUNT, path] for path in (sample, empty, year)}
    took = timed({"bare": [BARE], **campaigns})
    print(f"sample fight {beside(took['sample'], took['bare'])} a bare window")
    print(f"a year's campaign {beside(took['year'], took['empty'])} an empty one")
    print(f"a year's campaign is {year.stat().st_size / 1e6:.1f} MB")
    return year


def time_subcommands(folder, year):
    usual = data.resource("sample/guard-post.toml").decode()
    (script := folder / "script.txt").write_text("wait party\nround\n" * 5)
    commands = {"log, a year's campaign": ["log", year]}
    for size, text in ((15, usual), (150, usual + '\n[[foes]]\nmonster = "orc"\ncount = 135\n')):
        (file := folder / f"{size}.toml").write_text(text)
        commands[f"sheet, {size} combatants"] = ["sheet", file]
        commands[f"play, {size} combatants"] = ["play", file, script, "--seed=1"]
        commands[f"odds, {size} combatants"] = ["odds", file, "brian", "ogre"]
    for name, took in timed({name: [TENCOUNT, *words] for name, words in commands.items()}).items():
        print(f"{name:<26}{median(took):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        # An installed program has its bytecode, whatever this shell is set to do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"TENCOUNT_HOME": scratch, "PYTHONPYCACHEPREFIX": scratch}
        time_subcommands(Path(scratch), time_starts(Path(scratch)))
