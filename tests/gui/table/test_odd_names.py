"""Whatever the DM calls a thing stays text, and fits, at the table."""

import pytest
from dm import DM
from monkey import HOSTILE_NAMES
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QToolTip
from tencount.core.campaign.campaign import Campaign
from tencount.core.formats.printouts.log import log_markdown
from tencount.core.model import Attack, Creature, Encounter, Entry, Inventory, Item


@pytest.fixture(params=HOSTILE_NAMES, ids=lambda name: ascii(name[:12]))
def name(request):
    return request.param


@pytest.fixture
def dm(open_window, name):
    held = Inventory().add(Item(name, "weapon", weapon=Attack(name, speed=1, armed=True)), "hands")
    someone, campaign = Entry(Creature(name, "fighter", max_hp=30, inventory=held)), Campaign.in_memory()
    campaign.start(
        Encounter(name, distance=5, party=(someone,), foes=(Entry(Creature("Orc", max_hp=30)),)), seed=1
    )
    dm = DM(open_window(campaign))
    dm.arrange("init party 6; init foes 1; next")
    return dm


def as_read(markup, read):
    read(document := QTextDocument(), markup)
    return document.toPlainText()


def test_the_table_shows_a_name_as_it_is_and_does_not_grow(dm, name):
    dm.press("M")
    dm.table.explain()
    assert as_read(QToolTip.text(), QTextDocument.setHtml).startswith(name)
    assert f"{name} misses Orc with {name}" in dm.table.log.toPlainText()
    assert (dm.table.inventory.name.text(), dm.window.size().toTuple()) == (name, (1366, 768))
    assert as_read(dm.window.header.undo.toolTip(), QTextDocument.setHtml) == f"Undo: {name} misses Orc"


def test_a_menu_takes_no_letter_of_a_name_for_its_key(dm, name):
    dm.press("Down T")
    (entry,) = QApplication.activePopupWidget().actions()
    assert entry.text().startswith(f"&1  {name[:50].replace('&', '&&')}")
    dm.press("Esc")


def test_the_exported_log_reads_the_same(dm, name):
    dm.press("M")
    exported = log_markdown(name, dm.window.session.campaign.events)
    assert f"{name} misses Orc with {name}" in as_read(exported, QTextDocument.setMarkdown)
