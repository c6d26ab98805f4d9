import pytest
from forms import choose, type_into, words_on
from PySide6.QtCore import Qt
from tencount.core.formats.importing import import_file
from tencount.core.library import bestiary, find_monster
from tencount.core.model import PRESETS, Rules
from tencount.gui.prep.library import page as library
from tencount.gui.prep.library.sections import SECTIONS


@pytest.fixture
def page(window):
    return window.show_prep().show_page("Library")


def listed(page):
    return [entry.name for entry in page.list.model.entries]


def test_search_and_filters_narrow_the_list(page, qtbot):
    qtbot.keyClicks(page.list.search, "ghoul")
    assert "Paralysis" in words_on(page.detail)
    page.list.search.clear()
    choose(page.list.filters[0], "2 HD")
    choose(page.list.filters[1], "Undead")
    assert listed(page) == ["Ghoul", "Zombie"]
    qtbot.keyClick(page.list.search, Qt.Key.Key_Down)
    assert page.detail.title.text() == "Zombie"
    page.list.only_mine.click()
    assert page.detail.title.text() == "No monster matches"


def test_a_copy_is_edited_and_the_original_stays(page, window, qtbot):
    monsters = window.session.campaign.monsters
    qtbot.keyClicks(page.list.search, "goblin")
    page.detail.copy.click()
    assert find_monster("goblin", monsters).name == "Goblin"
    type_into(page.detail.form, "Name", "Cave sneak")
    type_into(page.detail.form, "Ascending AC", "15", finish=None)
    page.list.table.selectRow(0)
    assert [(monster.name, monster.printed_ac) for monster in monsters] == [("Cave sneak", 4)]
    assert (page.list.entry.name, page.list.entry.value.printed_ac) == ("Goblin", 6)
    assert not page.detail.delete.isVisible()


@pytest.mark.parametrize("title", ["Monsters", "Spells", "Items"])
def test_new_delete_and_undo(page, window, title):
    page.show_section(title)
    page.new.click()
    type_into(page.detail.form, "Name", "=1+1 🐉")
    stored = getattr(window.session.campaign, title.lower())
    assert [each.name for each in stored] == ["=1+1 🐉"]
    page.detail.delete.click()
    assert not list(stored) and "=1+1 🐉" not in listed(page)
    window.undo()
    assert "=1+1 🐉" in listed(page)


def test_our_own_figures_have_a_dagger(page):
    page.show_section("Items")
    page.list.search.setText("flail")
    assert "60 cn†" in words_on(page.detail)
    page.list.search.setText("sword")
    assert "†" not in words_on(page.detail)


def test_treasure_is_rolled(page):
    page.show_section("Treasure")
    page.list.search.setText("type p")
    page.detail.roll.click()
    assert page.detail.card.card.lines["Rolled"].endswith(" cp")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_entry_has_a_card_and_a_row(preset):
    rules = Rules().with_preset(preset)
    for section in SECTIONS:
        for entry in section.standard():
            assert all(section.card(entry, rules).tiles.values())
            assert all(cell(entry, rules) for cell in section.columns.values())


def test_the_exported_bestiary_has_the_campaigns_own(page, window, tmp_path, monkeypatch):
    page.new.click()
    monkeypatch.setattr(library, "file_to_save", lambda *_: tmp_path / "all.csv")
    page.export.click()
    names = {reading.creature.name for reading in import_file(tmp_path / "all.csv").creatures}
    assert names == {"New monster", *(monster.name for monster in bestiary())}
    monkeypatch.setattr(library, "file_to_save", lambda *_: tmp_path / "gone" / "all.csv")
    page.export.click()
    assert "could not be written" in window.messages[-1]
