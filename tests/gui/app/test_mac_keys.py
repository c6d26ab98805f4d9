"""The window as a Mac has it: mnemonics off, ⌘ for Ctrl, and Backspace for Del."""

import re
import sys

import pytest
from PySide6.QtGui import qt_set_sequence_auto_mnemonic
from PySide6.QtWidgets import QApplication, QLabel, QListWidget, QTextBrowser, QWidget
from tencount.gui.app.manual import Manual
from tencount.gui.table.guide import LESSONS

MISSING_KEYS = re.compile(r"\b(?:Ctrl|Alt|Del)\b")


@pytest.fixture(autouse=True)
def mac(qapp, monkeypatch):
    qt_set_sequence_auto_mnemonic(False)
    monkeypatch.setattr(sys, "platform", "darwin")
    yield
    qt_set_sequence_auto_mnemonic(True)


def words(widget):
    parts = widget.findChildren(QWidget)
    return "\n".join(
        [*(part.toolTip() for part in parts), *(p.text() for p in parts if isinstance(p, QLabel))]
    )


def test_keys_choose_from_a_pop_up_menu(dm):
    dm.press("C B U")
    assert len(dm["Brian"].conditions) == 1


def test_a_menu_shows_the_letter_that_a_mac_would_not_underline(dm):
    dm.press("C B")
    assert "&Until ended\tU" in [action.text() for action in QApplication.activePopupWidget().actions()]
    dm.press("Esc Esc")


def test_backspace_deletes_from_a_list(dm):
    assert dm["Brian"].creature.inventory.worn
    dm.press("B Backspace")
    assert not dm["Brian"].creature.inventory.worn


def test_a_combatant_is_removed_by_command_backspace_and_not_by_correcting_dice(dm):
    dm.press("Backspace")
    assert dm["Brian"].stands
    dm.press("Ctrl+Backspace")
    assert not dm["Brian"].stands


def test_the_guide_hints_and_cheat_sheet_name_a_macs_keys(dm):
    dm.table.guide._turn_to(len(LESSONS) - 1)
    for page in ("Party", "Encounters"):
        dm.window.show_prep().show_page(page)
    dm.press("Ctrl+1 ?")
    shown = words(dm.window)
    assert not MISSING_KEYS.findall(shown)
    assert all(key in shown for key in ("⌘Z undoes anything", "⇧⌘V", "⌥Up", "⌘⌫"))


def test_the_manual_names_a_macs_keys(window):
    window.show_manual()
    page = window.findChild(Manual).findChild(QTextBrowser)
    contents, text = page.window().findChild(QListWidget), ""
    for nth in range(contents.count()):
        contents.setCurrentRow(nth)
        text += page.toPlainText()
    assert "⌘Z undoes anything" in text and not MISSING_KEYS.findall(text)
