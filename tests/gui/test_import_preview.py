import pytest
from forms import type_into, words_on
from PySide6.QtCore import Qt
from tencount.core.campaign.campaign import PREP
from tencount.gui.prep.importing import import_file, paste_stat_blocks

PAGE = """3 Ash rats (AC 7, HD 1/2, hp 2, 3, 3, #AT 1 bite, D 1-3, MV 120' (40'), Save F1, ML 8)

Marsh troll: AC 15, HD 5+1, #AT 1 claw, D 1-6, ML 9

Odd thing: AC 5, HD 2, hp 0, ML 3
"""


def pasted(window, text):
    preview = paste_stat_blocks(window.session, window.show_prep())
    preview.text.setPlainText(text)
    preview.read()
    return preview


@pytest.fixture
def preview(window):
    return pasted(window, PAGE)


def test_the_preview_is_live_and_stores_nothing(window, preview, qtbot):
    assert [row.name for row in preview.list.rows] == ["Ash rat", "Marsh troll"]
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
