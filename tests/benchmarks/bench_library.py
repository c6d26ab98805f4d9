"""Opening the Library page on 5,000 monsters, and each key of a search until the window is repainted."""

import time
from itertools import cycle, islice
from statistics import median

from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tencount.core.campaign.campaign import Campaign
from tencount.core.library import bestiary
from tencount.gui.app.session import Session
from tencount.gui.prep.library.page import LibraryPage
from tencount.gui.widgets.theme import theme


def timed(work, *arguments):
    """In processor time, which other programs running at once do not stretch."""
    start = time.process_time()
    work(*arguments)
    QApplication.processEvents()
    return 1000 * (time.process_time() - start)


def main():
    app, campaign = QApplication([]), Campaign.in_memory()
    theme.apply("light")
    with campaign.editing("Fill") as edit:
        for number, monster in enumerate(islice(cycle(bestiary()), 5000 - len(bestiary()))):
            edit.add(campaign.monsters, replace(monster, name=f"{monster.name} of cave {number}"))
    page = LibraryPage(Session(campaign))
    page.resize(1350, 680)
    print(f"open: {timed(page.show):.0f} ms")
    QTest.qWait(1000)
    keys = []
    for query in ("goblin", "giant rat", "red dragon", "skelleton"):
        keys += [timed(QTest.keyClicks, page.list.search, letter) for letter in query]
        page.list.search.clear()
    print(f"a key: median {median(keys):.0f} ms, worst {max(keys):.0f} ms")
    app.quit()


if __name__ == "__main__":
    main()
