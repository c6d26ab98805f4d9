"""Whatever the DM calls a thing stays text, and fits, everywhere in Prep."""

import csv

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget
from tencount.core.campaign.campaign import Campaign
from tencount.core.campaign.folders import for_export
from tencount.core.formats.encounter.file import read_encounter
from tencount.core.formats.importing import import_file
from tencount.core.formats.printouts.html import STYLE
from tencount.core.library import find_monster
from tencount.core.model import Attack, Creature, Encounter, Entry, Inventory, Item, Power
from tencount.gui.prep.importing.preview import ImportPreview
from tencount.gui.prep.printing.dialog import REFERENCE, PrintDialog, printable
from tencount.gui.widgets import files

NAMES = ["<b>Bob</b>", "=1+1", "O'Hara & Sons", "🐉 Würm", "{} %s \\1", "W" * 200]
each_name = pytest.mark.parametrize("name", NAMES, ids=lambda name: ascii(name[:12]))


def all_called(name):
    attack, spell = Attack(name, speed=5), Power(name)
    item = Item(name, "weapon", weight=10, weapon=replace(attack, armed=True))
    monster = replace(
        find_monster("ogre"), name=name, attacks=(attack,), tags=(name,), specials=(name,), notes=name
    )
    held = Inventory().add(item, "hands")
    campaign = Campaign.in_memory()
    with campaign.editing(name) as edit:
        edit.add_member(Creature(name, "elf", max_hp=5, inventory=held, spells=(spell,), notes=name))
        for stored, thing in (
            (campaign.monsters, monster),
            (campaign.items, item),
            (campaign.spells, spell),
        ):
            edit.add(stored, thing)
        for _ in range(2):
            edit.add(
                campaign.encounters, Encounter(name, name, name, foes=(Entry(monster, 2),), treasure=(item,))
            )
    campaign.start(next(iter(campaign.encounters)), 1)
    return campaign


def views(window, name):
    prep = window.show_prep()
    for page in ("Party", "House rules", "Encounters"):
        prep.show_page(page)
        yield window
    prep.paste_stat_blocks()
    window.findChild(ImportPreview).text.setPlainText(f"Name\tAC\tHD\n{name}\t15\t1")
    window.findChild(ImportPreview).read()
    prep.open_print_dialog()
    for dialog in (window.findChild(ImportPreview), window.findChild(PrintDialog)):
        yield dialog
        dialog.reject()
    library = prep.show_page("Library")
    for section in ("Monsters", "Spells", "Items"):
        library.show_section(section)
        library.list.only_mine.click()
        yield window
        library.detail.edit.click()
        yield window


def shown_as_markup(view, start):
    for widget in (each for each in view.findChildren(QWidget) if each.isVisible()):
        if isinstance(widget, QLabel) and start in widget.text():
            yield widget.textFormat() != Qt.TextFormat.PlainText
        if isinstance(widget, QAbstractButton) and "Sons" in widget.text():
            yield "&&" not in widget.text()
        if "Bob" in widget.toolTip():
            yield "<b>Bob" not in QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()


@each_name
def test_no_view_takes_a_name_for_markup_or_grows_with_it(open_window, qapp, name):
    # The tests' platform has no fonts, so the measure is the same window with a plain name.
    plain = open_window(all_called("Bob"))
    for _ in views(plain, "Bob"):
        qapp.processEvents()
    window, marked = open_window(all_called(name)), []
    for view in views(window, name):
        qapp.processEvents()
        assert view.width() <= plain.width() and view.height() <= plain.height()
        marked += shown_as_markup(view, name[:10])
    assert marked and not any(marked)


@each_name
def test_a_name_is_printed_as_it_is_and_within_the_page(qapp, name):
    sheets = printable(all_called(name), 1)
    del sheets[REFERENCE]
    for job in sheets.values():
        page = QTextDocument(defaultStyleSheet=STYLE)
        page.setHtml("".join(job.make().blocks))
        page.setTextWidth(700)
        assert name in page.toPlainText() and page.size().width() <= 701


@each_name
def test_a_name_survives_both_exports(open_window, tmp_path, monkeypatch, name):
    window = open_window(all_called(name))
    monkeypatch.setattr(
        files.QFileDialog, "getSaveFileName", lambda *asked: (str(tmp_path / f"out{asked[3][1:]}"), "")
    )
    monkeypatch.setattr(files, "_last_folder", [])
    window.show_prep().export_encounter()
    window.prep.export_bestiary()
    campaign = window.session.campaign
    assert read_encounter(tmp_path / "out.toml") == for_export(
        campaign, window.prep.encounters.editor.encounter
    )
    assert name in [reading.creature.name for reading in import_file(tmp_path / "out.csv").creatures]
    rows = csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert not any(cell.startswith("=") for row in rows for cell in row)
