"""Anything, in any order: no fault, and the stored campaign is always what is on screen."""

import random

import pytest
from monkey import Monkey
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog
from stored import contents
from tencount.core.campaign.campaign import Campaign
from tencount.gui.widgets.theme import theme


@pytest.fixture
def monkey(request, window, tmp_path, monkeypatch):
    """Its file dialogs save under a few names, and open whatever has been saved."""
    random.seed(request.param)  # From which each new fight takes its own.
    monkey = Monkey(window, request.param)
    (folder := tmp_path / "saved").mkdir()

    def to_save(parent, title, suggested, kind):
        return str(folder / f"{monkey.chance.randrange(3)}{kind.lstrip('*')}"), ""

    def to_open(*_):
        return str(monkey.chance.choice([*sorted(folder.iterdir()), ""])), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", to_save)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", to_open)
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)
    yield monkey
    theme.apply("system", 1.0)


def on_screen(window):
    """The timeline's combatants, the log's last line, and the inventory's owner."""
    table = window.table
    rows = sorted((c.id, c.hp, c.pi, c.status, c.creature) for fold in table.timeline.folds for c in fold)
    carrier = table.inventory.carrier
    return rows, table.log.document().lastBlock().text().partition("\t")[2], carrier and carrier.creature


def should_show(campaign, selection):
    everyone = campaign.fight.combatants
    rows = [(c.id, c.hp, c.pi, c.status, c.creature) for c in everyone if c.status != "absent"]
    last_line = " ".join(campaign.events[-1].text.splitlines()) if campaign.events else ""
    return rows, last_line, everyone[selection[0]].creature if selection else None


@pytest.mark.parametrize("monkey", [1, 2], indirect=True)
def test_random_actions(monkey, soak, caplog, qtbot):
    window, session = monkey.window, monkey.window.session
    for step in range(10_000 if soak else 250):
        with qtbot.captureExceptions() as escaped:
            monkey.step()
        for _, fault, _ in [*escaped, *(record.exc_info for record in caplog.records if record.exc_info)]:
            raise AssertionError(f"Step {step}") from fault
        stored = Campaign.copy_of(session.campaign.path)
        assert contents(stored) == contents(session.campaign), step
        if window.workspace == "Table":
            assert on_screen(window) == should_show(stored, session.selection), step
    assert not soak or monkey.tried == {action.text() for action in monkey.actions}
