"""The File menu, and the ways out when a campaign file fails."""

import subprocess
import sys
from pathlib import Path

import pytest
from disks import full_disk
from dm import DM
from PySide6.QtWidgets import QFileDialog
from stored import contents
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.formats.encounter.rule_file import write_rule_file
from tencount.core.model import Rules
from tencount.core.storage.store import Store
from tencount.gui.app.campaigns import Rescue
from tencount.gui.app.session import FAULT


@pytest.fixture
def dm(window):
    dm = DM(window)
    dm.arrange("hurt ogre 4")
    return dm


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    """The file that the DM picks in any file dialog."""
    path = tmp_path / "Chosen.tencount"
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    return path


def rescue_of(dm):
    return next(each for each in dm.window.findChildren(Rescue) if each.isVisible())


def test_a_new_campaign_is_empty_and_the_last_is_one_choice_away(dm, chosen):
    dm.press("Ctrl+N")
    assert (dm.window.windowTitle(), dm.asked) == ("Chosen – TenCount", "The table is empty")
    dm.press("Ctrl+Shift+O Down Return")
    assert (dm.window.windowTitle(), dm["Ogre"].hp) == ("Sample campaign – TenCount", 15)


def test_a_copy_holds_everything_and_its_undo(dm, chosen):
    before = contents(dm.window.session.campaign)
    dm.press("Ctrl+Shift+S")
    dm.arrange("hurt ogre 1")
    dm.press("Ctrl+O")
    assert contents(dm.window.session.campaign) == before
    dm.press("Ctrl+Z")
    assert dm["Ogre"].hp == 19


def test_a_backup_is_restored_from_the_menu(dm):
    home.back_up(dm.window.session.campaign)
    dm.arrange("hurt ogre 10")
    dm.window.campaigns.choose_backup()
    dm.press("Down Return")
    assert (dm.window.windowTitle(), dm["Ogre"].hp) == ("Sample campaign (restored) – TenCount", 15)


def test_a_full_disk_offers_another_place(dm, chosen):
    with full_disk():
        dm.window.session.enter("hurt ogre 1")
    assert ("disk is full" in rescue_of(dm).message.text(), dm["Ogre"].hp) == (True, 15)
    dm.press("Return")
    dm.arrange("hurt ogre 2")
    assert Campaign.copy_of(chosen).fight.combatants[-1].hp == 13


def test_a_damaged_campaign_offers_its_backup_and_is_left_untouched(dm, chosen):
    damaged = dm.window.session.campaign.path
    dm.press("Ctrl+N")
    damaged.write_bytes(part := damaged.read_bytes()[:9000])
    dm.window.open_file(damaged)
    assert "is damaged" in rescue_of(dm).message.text()
    dm.press("Return")
    assert (dm["Ogre"].hp, damaged.read_bytes()) == (15, part)


def test_a_campaign_open_elsewhere_is_left_to_its_window(dm, chosen):
    elsewhere = home.save_as(home.sample(), chosen)
    dm.press("Ctrl+O")
    assert "already open" in rescue_of(dm).message.text()
    assert (elsewhere.enter("hurt ogre 1"), dm["Ogre"].hp) == ("Ogre: 1 damage", 15)


def test_a_fault_is_rolled_back_logged_and_told_calmly(dm, monkeypatch, caplog):
    monkeypatch.setattr(Store, "record", lambda *_: 1 / 0)
    dm.command("hurt ogre 1")
    assert (dm.window.messages, dm["Ogre"].hp) == ([FAULT], 15)
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


def test_a_file_of_house_rules_is_loaded_and_starts_no_fight(dm, tmp_path):
    rules = Rules().with_setting("preset", "delvers")
    (path := tmp_path / "Ours.toml").write_text(write_rule_file(rules))
    dm.window.open_file(path)
    assert (dm.fight.rules, dm["Ogre"].hp) == (rules, 15)


def test_a_screenshot_stores_nothing(tmp_path):
    subprocess.run(
        [Path(sys.executable).with_name("tencount"), "--screenshot", tmp_path / "out.png"], check=True
    )
    assert [path.name for path in tmp_path.rglob("*")] == ["out.png"]
