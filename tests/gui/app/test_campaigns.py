"""The File menu, and the ways out when a campaign file fails."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from disks import full_disk
from dm import DM
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog
from stored import contents
from tencount.core.campaign import home
from tencount.core.campaign.campaign import Campaign
from tencount.core.formats.encounter.rule_file import write_rule_file
from tencount.core.model import Rules
from tencount.core.storage.store import Store
from tencount.gui.app.rescue import Rescue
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


def answer(dm, label):
    dm.click(rescue_of(dm).buttons[label])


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
    answer(dm, "Save elsewhere…")
    dm.arrange("hurt ogre 2")
    assert Campaign.copy_of(chosen).fight.combatants[-1].hp == 13


def test_keys_meant_for_the_table_do_not_dismiss_a_failure(dm, chosen):
    with full_disk():
        dm.window.session.enter("hurt ogre 1")
    for keys in ("Space Return", "Esc", "Tab Space", "Esc"):
        dm.press(keys)
        QTest.qWait(250)
    QTest.qWait(700)
    dm.press("Space Return")
    assert (rescue_of(dm).isVisible(), chosen.exists()) == (True, False)
    dm.press("Esc")
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize("name", ["Weekly", "St. Cuthbert"])
def test_a_copy_gets_its_extension_and_replaces_another_only_if_told(dm, tmp_path, monkeypatch, name):
    def save(reply=None):
        typed = iter([str(tmp_path / name), ""])
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (next(typed), ""))
        if reply:
            QTimer.singleShot(0, lambda: click(reply))
        dm.window.campaigns.save_copy()
        (copy,) = tmp_path.glob(f"{name}*")
        return copy.name, Campaign.copy_of(copy).fight.combatants[-1].hp

    def click(reply):
        next(each for each in QApplication.activeModalWidget().buttons() if reply in each.text()).click()

    assert save() == (f"{name}.tencount", 15)
    dm.arrange("hurt ogre 1")
    assert save("another name") == (f"{name}.tencount", 15)
    assert save("Replace") == (f"{name}.tencount", 14)


@pytest.mark.parametrize("playing", [True, False])
def test_a_sync_client_leaves_two_versions_and_either_can_be_played(dm, chosen, qtbot, playing):
    path = dm.window.session.campaign.path
    home.save_as(dm.window.session.campaign, chosen).enter("hurt ogre 10")
    shutil.copyfile(chosen, path)
    if playing:
        dm.window.session.enter("hurt ogre 1")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    ours = dm.window.session.campaign.path
    assert (ours.stem, dm["Ogre"].hp) == ("Sample campaign (this computer's)", 15)
    answer(dm, "Open the other version")
    assert (dm.window.session.campaign.path, dm["Ogre"].hp) == (path, 5)
    assert Campaign.copy_of(ours).fight.combatants[-1].hp == 15


def test_opening_the_open_campaign_changes_nothing(dm):
    campaign = dm.window.session.campaign
    dm.window.open_file(campaign.path)
    assert dm.window.messages[-1] == "Sample campaign is the open campaign."
    dm.arrange("hurt ogre 1")
    assert contents(Campaign.copy_of(campaign.path)) == contents(campaign)


def test_any_backup_can_be_browsed_for(dm, chosen):
    home.save_as(home.sample(), chosen).close()
    dm.window.campaigns.choose_backup()
    dm.press("Up Return")
    assert (dm.window.windowTitle(), dm["Ogre"].hp) == ("Sample campaign (restored) – TenCount", 19)


def test_a_damaged_campaign_offers_its_backup_and_is_left_untouched(dm, chosen):
    damaged = dm.window.session.campaign.path
    dm.press("Ctrl+N")
    damaged.write_bytes(part := damaged.read_bytes()[:9000])
    dm.window.open_file(damaged)
    assert "is damaged" in rescue_of(dm).message.text()
    QTest.qWait(900)
    dm.press("Tab Return")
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
