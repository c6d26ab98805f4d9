"""The pictures of docs/odds.md."""

from functools import partial

from PySide6.QtCore import QEventLoop


def show(question, window):
    odds = window.show_odds()
    odds.ask(question)
    if odds.fights.runner.running:
        waiting = QEventLoop()
        odds.simulated.connect(waiting.quit)
        odds.fights.runner.failed.connect(waiting.quit)
        waiting.exec()


SCENES = {
    f"odds-{name}": partial(show, name)
    for name in ("outcome", "sweep", "rules", "wear", "treasure", "wield", "systems")
}
