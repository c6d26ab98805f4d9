"""Prep's actions through the window, stored and repainted, in a usual campaign and in a very large one."""

import os
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tencount.core.campaign import home
from tencount.core.library import bestiary
from tencount.gui.app.launch import build_window
from tencount.gui.prep.importing.preview import ImportPreview
from tencount.gui.prep.printing.dialog import PrintDialog
from tencount.gui.widgets.theme import theme

SIZES = ((20, 20), (2000, 200))
"""Monsters of the campaign's own, and encounters."""
ROUNDS = 9
ROOM = "3 Ash rats (AC 7, HD 1/2, hp 2, 3, 3, #AT 1 bite, D 1-3, MV 120' (40'), Save F1, ML 8)\n\n" * 4


def timed(work):
    """In the window's own processor time, which neither other programs nor the simulator stretch."""
    start = time.thread_time()
    work()
    QApplication.processEvents()
    QApplication.processEvents()
    return 1000 * (time.thread_time() - start)


def campaign_of(monsters, encounters, folder):
    campaign = home.save_as(home.sample(), Path(folder) / f"{monsters}.tencount")
    rooms = list(campaign.encounters)
    with campaign.editing("Fill") as edit:
        for number, monster in enumerate(islice(cycle(bestiary()), monsters)):
            edit.add(campaign.monsters, replace(monster, name=f"{monster.name} of cave {number}"))
        for number, room in enumerate(islice(cycle(rooms), encounters - len(rooms))):
            edit.add(
                campaign.encounters, replace(room, name=f"Room {number}", folder=f"Level {number // 20}")
            )
    return campaign


def enter(field, text):
    field.selectAll()
    field.insert(text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def encounters(window, page, nth):
    yield "Next encounter", lambda: page.editor.choose(1 + nth)
    yield "New encounter", page.listing.add_encounter
    yield "Rename it", lambda: enter(page.name, f"Cave {nth}")
    for letter in "6 gob":
        yield (
            "A key of `6 gob`" * letter.isalpha(),
            lambda letter=letter: QTest.keyClicks(page.quick_add, letter),
        )
    yield "Add the line", lambda: QTest.keyClick(page.quick_add, Qt.Key.Key_Return)
    yield "Change its count", lambda: enter(page.roster.rows[0].count, "4")
    yield "Undo", window.undo
    yield "Open the print dialog", window.prep.open_print_dialog
    yield "", window.findChildren(PrintDialog)[-1].reject
    QApplication.clipboard().setText(ROOM.replace("Ash", f"Ash{nth}"))
    yield "Paste four stat blocks", window.prep.paste_stat_blocks
    yield "Import them", window.findChildren(ImportPreview)[-1].accept


def party(window, page, nth):
    yield "Next character", lambda: page.choose(nth % 6)
    yield "Edit a character", lambda: enter(page.form.control("Strength"), str(3 + nth))


def library(window, page, nth):
    yield "", page.list.search.clear
    yield "Next monster", lambda: QTest.keyClick(page.list.search, Qt.Key.Key_Down)
    yield "Copy a monster", page.detail.copy.click
    yield "Edit a monster", lambda: enter(page.detail.form.control("Morale"), str(2 + nth))
    for letter in "troll":
        yield "A key of a search", lambda letter=letter: QTest.keyClicks(page.list.search, letter)


def house_rules(window, page, nth):
    yield "Pick a preset", page.presets.buttons[(nth + 1) % 6].click


def measure(campaign):
    window, times = build_window(campaign), {}
    window.resize(1366, 768)
    window.show()
    QTest.qWait(300)
    for steps in (encounters, party, library, house_rules):
        name = steps.__name__.replace("_", " ").capitalize()
        times[f"Open {name}, the first time"] = [timed(lambda name=name: window.show_prep().show_page(name))]
        for nth in range(ROUNDS):
            for label, work in steps(window, window.prep.show_page(name), nth):
                times.setdefault(label, []).append(timed(work))
    window.close()
    return {label: median(each) for label, each in times.items() if label}


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TENCOUNT_HOME"] = folder
        app = QApplication(sys.argv)
        theme.apply("light")
        usual, large = (measure(campaign_of(*size, folder)) for size in SIZES)
        app.quit()
    for label in usual:
        print(
            f"{label:34} {usual[label]:6.0f} ms {large[label]:6.0f} ms  × {large[label] / usual[label]:.1f}"
        )


if __name__ == "__main__":
    main()
