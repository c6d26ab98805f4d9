import pytest
from forms import type_into, words_on
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit
from tencount.core.campaign.campaign import PREP
from tencount.gui.prep.importing.preview import ImportPreview
from tencount.gui.prep.importing.sources import import_file

PAGE = """3 Ash rats (AC 7, HD 1/2, hp 2, 3, 3, #AT 1 bite, D 1-3, MV 120' (40'), Save F1, ML 8)

Marsh troll: AC 15, HD 5+1, #AT 1 claw, D 1-6, ML 9

Odd thing: AC 5, HD 2, hp 0, ML 3
"""


def pasted(window, text):
    window.show_prep().paste_stat_blocks()
    preview = window.findChildren(ImportPreview)[-1]
    preview.text.setPlainText(text)
    preview.read()
    return preview


@pytest.fixture
def preview(window):
    return pasted(window, PAGE)


def test_the_preview_is_live_and_stores_nothing(window, preview, qtbot):
    assert [row.name for row in preview.list.rows] == ["3 × Ash rat", "Marsh troll"]
    assert "Odd thing" in preview.skipped.toPlainText() and "Hit points must" in preview.skipped.toPlainText()
    preview.text.appendPlainText("Newt: AC 8, HD 1, ML 5")
    qtbot.waitUntil(lambda: len(preview.list.rows) == 3)
    preview.reject()
    assert window.session.campaign.undo_label(PREP) is None


def test_a_doubt_is_corrected_and_the_correction_outlasts_editing_the_text(window, preview):
    assert "AC 15 is taken as ascending" in words_on(preview.corrections)
    type_into(preview.corrections.form, "AC", "2")
    assert "is taken as ascending" not in words_on(preview.corrections)
    for text in ("", PAGE.replace("ML 9", "ML 10")):
        preview.text.setPlainText(text)
        preview.read()
    preview.accept()
    rat, troll = window.session.campaign.monsters
    assert (troll.printed_ac, troll.morale) == (2, 10)
    assert (rat.max_hp, rat.notes) == (0, "Printed hit points: 2, 3, 3.")
    window.undo()
    assert not list(window.session.campaign.monsters)


def test_only_what_is_ticked_comes_in_and_not_twice(window, preview, qtbot):
    qtbot.keyClick(preview.list, Qt.Key.Key_Space)
    preview.apply.click()
    assert window.messages == ["Imported 1 monster."]
    again = pasted(window, PAGE)
    assert (again.list.rows[0].ticked, again.list.rows[0].aside) == (False, "already there")
    assert again.apply.text() == "Import 1"


@pytest.mark.parametrize("text", ["", "Dear diary, no monsters today."])
def test_nothing_found_is_no_success(window, preview, text):
    preview.text.setPlainText(text)
    preview.accept()
    assert preview.isVisible() and not preview.apply.isEnabled() and not window.messages
    assert ("Nothing to import" in words_on(preview)) == bool(text)


def test_a_pasted_room_goes_into_the_encounter_as_printed(window):
    campaign, editor = window.session.campaign, window.show_prep().show_page("Encounters").editor
    before = editor.encounter
    pasted(window, PAGE + "\n1-4 Newts (AC 8, HD 1, ML 5)").stock.click()
    added = [(e.count, e.creature.name, e.hp) for e in editor.encounter.foes[len(before.foes) :]]
    assert added == [(3, "Ash rat", (2, 3, 3)), (1, "Marsh troll", ()), ("1d4", "Newt", ())]
    again = pasted(window, PAGE)
    again.all.click()
    again.stock.click()
    assert (len(editor.encounter.foes), len(list(campaign.monsters))) == (len(before.foes) + 5, 3)
    window.undo()
    window.undo()
    assert (editor.encounter, list(campaign.monsters)) == (before, [])


def test_no_encounter_is_offered_from_another_page(window):
    window.show_prep().show_page("Library")
    preview = pasted(window, PAGE)
    assert not preview.stock.isVisible() and not preview.stock.isEnabled()


def test_files_dropped_together_share_a_preview(window, tmp_path):
    files = {"imp.txt": "Imp: AC 6, HD 1", "terms.txt": "A licence.", "eel.csv": "Name,AC,HD\nEel,7,2"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in files])
    how = Qt.DropAction.CopyAction, dropped, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), *how))
    (preview,) = window.findChildren(ImportPreview)
    assert [row.name for row in preview.list.rows] == ["Imp", "Eel"]
    assert "terms.txt\nNothing to import" in preview.skipped.toPlainText()


@pytest.mark.parametrize("name", ["Encounters", "Library"])
def test_no_field_takes_a_dropped_file_for_text(window, name):
    page = window.show_prep().show_page(name)
    fields = page.findChildren(QLineEdit) + page.findChildren(QPlainTextEdit)
    assert fields and not any(field.acceptDrops() for field in fields)


def test_a_file_of_items(window, tmp_path):
    (tmp_path / "gear.csv").write_text("Name;Cost;Weight\nBear trap;12;150\n")
    preview = import_file(window.session, window, tmp_path / "gear.csv")
    type_into(preview.corrections.form, "Cost, gp", "15", finish=None)
    preview.accept()
    assert [(item.name.lower(), item.cost, item.weight) for item in window.session.campaign.items] == [
        ("bear trap", 15, 150)
    ]


def test_an_empty_file_is_refused(window, tmp_path):
    (tmp_path / "empty.txt").write_text("Nothing here.")
    assert import_file(window.session, window, tmp_path / "empty.txt") is None
    assert "Nothing to import" in window.messages[0]


KEY = """1. GATE: Two ghouls (AC 6, HD 2, hp 9, 7) guard 600 gp and a garnet worth 100 gp.

2. POOL: 3 mud newts (AC 15, HD 1, #AT 1, D 1-4, ML 5) bask here.
"""


def test_a_key_is_corrected_imported_and_undone_as_one_step(window):
    campaign = window.session.campaign
    before = list(campaign.encounters)
    preview = pasted(window, KEY)
    assert [row.name for row in preview.list.rows] == ["1. Gate", "2. Pool", "3 × Mud newt"]
    type_into(preview.corrections.form, "AC", "2")
    preview.list.setCurrentRow(0)
    preview.corrections.room.ticks[-1][0].click()
    preview.level.setText("Cellars")
    preview.apply.click()
    gate, pool = list(campaign.encounters)[len(before) :]
    assert (gate.folder, gate.foes[0].hp, [item.label for item in gate.treasure]) == (
        "Cellars",
        (9, 7),
        ["600 gp"],
    )
    assert (pool.foes[0].creature.printed_ac, [each.name for each in campaign.monsters]) == (2, ["Mud newt"])
    assert window.show_prep().encounters.editor.encounter == gate
    assert [row.aside for row in pasted(window, KEY).list.rows[:2]] == ["already there"] * 2
    window.undo()
    assert (list(campaign.encounters), list(campaign.monsters)) == (before, [])


def test_a_printed_ghoul_never_takes_the_place_of_the_librarys(window):
    editor = window.show_prep().show_page("Encounters").editor
    preview = pasted(window, "4 ghouls: AC 6, HD 2*, hp 11, 9, 9, 6, ML 9")
    assert (preview.list.rows[0].aside, preview.apply.isEnabled()) == ("the library's", False)
    preview.stock.click()
    assert editor.encounter.foes[-1].creature.is_a("undead")
    pasted(window, "Ghoul: AC 2, HD 2").accept()
    assert [monster.name for monster in window.session.campaign.monsters] == ["Ghoul variant"]
