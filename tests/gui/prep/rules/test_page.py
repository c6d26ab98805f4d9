import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from tencount.core.campaign import home as data_folder
from tencount.core.campaign.campaign import PREP
from tencount.core.describe import numbers as wording
from tencount.core.model import Rules
from tencount.gui.widgets import files


@pytest.fixture
def page(window):
    return window.show_prep().show_page("House rules")


@pytest.fixture
def click(qtbot):
    def click_on(choices, title):
        qtbot.mouseClick(next(b for b in choices.buttons if b.text() == title), Qt.MouseButton.LeftButton)

    return click_on


@pytest.fixture
def type_in(qtbot, page):
    def type_figure(table, row, column, text):
        page.tabs.setCurrentWidget(page.tables)
        page.tables.show_table(table)
        grid = page.tables.grid
        grid.setFocus()
        grid.setCurrentIndex(grid.model().index(row, column))
        for key in text:
            qtbot.keyClick(QApplication.focusWidget(), key)
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        qtbot.waitUntil(grid.hasFocus)
        return grid.model().index(row, column).data()

    return type_figure


def brians_ac(page):
    return wording.ac_pair(page.session.fight.combatants[0].profile)


def told(page):
    return " ".join(page.effects.lines.toPlainText().replace("\u2060", "").split())


def chosen(choices):
    return [made.text() for made in choices.buttons if made.isChecked()]


def undo(page):
    with page.session.changing():
        page.session.campaign.undo(PREP)


def test_a_preset_changes_ac_at_once_and_undoes(page, click):
    log = list(page.session.campaign.events)
    assert "Brian: AC 3 (missiles 4), move 60'" in told(page)
    click(page.presets, "Weighted armor")
    assert brians_ac(page) == "6" and "Brian: AC 3 (missiles 4) → 6" in told(page)
    assert (chosen(page.presets), chosen(page.settings["load"].choices)) == (["Weighted armor"], ["Coins"])
    assert page.session.campaign.undo_label(PREP) == "Preset: Weighted armor"
    undo(page)
    assert brians_ac(page) == "3 / 4" and "Brian: AC 6 → 3 (missiles 4)" in told(page)
    assert (chosen(page.presets), page.session.campaign.events) == (["Ten segments"], log)


def test_the_keyboard_foresees_a_choice_and_then_picks_it(page, qtbot):
    page.presets.buttons[0].setFocus()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
    assert "PLAIN B/X" in page.effects.heading.text() and "by side from round 2" in told(page)
    assert page.rules == Rules()
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Space)
    assert page.rules.preset == "bx"


def test_the_choice_in_force_stays_chosen_when_clicked(page, click):
    click(page.presets, "Ten segments")
    assert (chosen(page.presets), page.session.campaign.undo_label(PREP)) == (["Ten segments"], None)


def test_a_setting_has_an_example_or_says_that_it_has_no_effect(page, click):
    dice = page.settings["dice_succeed_on"]
    assert not dice.choices.isEnabled() and dice.example.text() == "No effect without armor dice."
    click(page.settings["armor"].choices, "Armor dice")
    assert "Brian's armor halves 44%" in dice.example.text() and chosen(page.presets) == []
    click(dice.choices, "6")
    assert "cancels 3%" in dice.example.text()


def test_a_figure_is_typed_marked_and_reset(page, type_in, qtbot):
    assert type_in("armor", 4, 0, "4") == "4 (was 5)"
    assert brians_ac(page) == "2 / 3" and "Kujo: AC 5 → 4" in told(page)
    assert page.tables.grid.model().index(3, 0).data() == "6 †"
    assert type_in("bands", 0, 1, "450") == "450 (was 400)"
    qtbot.mouseClick(page.tables.reset, Qt.MouseButton.LeftButton)
    assert (page.rules.tables.bands[0].coins, brians_ac(page)) == (400, "2 / 3")
    qtbot.mouseClick(page.tables.reset_all, Qt.MouseButton.LeftButton)
    assert page.rules == Rules()


def test_an_overlap_is_refused_and_the_rules_stay(page, type_in, window):
    assert type_in("bands", 1, 1, "300") == "600"
    assert window.messages[-1].startswith("Load bands, 90', Coins: 300 overlaps") and page.rules == Rules()


def test_a_step_is_added_and_dropped_from_the_keyboard(page, type_in, qtbot):
    type_in("fighter_bonus", 2, 0, "19")
    assert [(step.level, step.bonus) for step in page.rules.tables.fighter_bonus][-1] == (19, 3)
    qtbot.keyClick(page.tables.grid, Qt.Key.Key_Delete)
    assert page.rules == Rules()


def test_a_figure_being_typed_is_stored_when_focus_leaves(page, qtbot):
    page.tabs.setCurrentWidget(page.tables)
    page.tables.grid.setFocus()
    qtbot.keyClick(page.tables.grid, "2")
    page.tabs.setCurrentIndex(0)
    assert page.rules.tables.speed["fist"] == 2


def test_rules_go_to_a_file_and_back(page, click, type_in, window, monkeypatch, tmp_path):
    path = tmp_path / "ours.toml"
    monkeypatch.setattr(files, "file_to_save", lambda *_: path)
    monkeypatch.setattr(files, "file_to_open", lambda *_: path)
    click(page.presets, "Delvers")
    type_in("categories", 2, 0, "6")
    saved = page.rules
    page.save_file()
    undo(page)
    undo(page)
    page.load_file()
    assert page.rules == saved != Rules()
    path.write_text("[rules.tables]\nspeed.sword = 0")
    page.load_file()
    assert page.rules == saved and "ours.toml, line 2: Speed factors, Sword" in window.messages[-1]


def test_a_fight_from_a_file_has_its_own_rules(page, click, window):
    assert not page.scope.isVisible()
    page.session.start(data_folder.sample_encounter())
    window.show_prep()
    assert page.scope.isVisible() and "its own rules" in page.scope.text()
    click(page.presets, "Delvers")
    assert (page.rules.preset, page.session.campaign.rules) == ("delvers", Rules())


def test_a_name_stays_text(page):
    brian = page.session.campaign.party[0]
    with page.session.editing("Rename") as edit:
        edit.put_member(replace(brian, creature=replace(brian.creature, name="<b>Bob</b> & {Sons}")))
    assert told(page).startswith("<b>Bob</b> & {Sons}: AC")
    assert "<b>Bob</b> & {Sons} rolls" in page.settings["initiative"].example.text()


def test_an_armor_row_is_added_and_removed(page, qtbot):
    view = page.tables
    page.tabs.setCurrentWidget(view)
    view.show_table("armor")
    qtbot.keyClicks(view.new_row, "Scale mail\r")
    assert list(page.rules.tables.armor)[view.grid.currentIndex().row()] == "scale mail"
    view.remove_row.click()
    assert "scale mail" not in page.rules.tables.armor and not view.remove_row.isEnabled()
