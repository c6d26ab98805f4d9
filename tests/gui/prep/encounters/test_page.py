import json
import subprocess
import sys

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMenu, QPushButton
from tencount.core.campaign.campaign import Campaign
from tencount.core.campaign.folders import for_export
from tencount.core.formats.encounter.file import read_encounter
from tencount.core.formats.typed.items import parse_item
from tencount.core.library import find_monster
from tencount.core.library.lots import Lot
from tencount.core.model import Item
from tencount.gui.widgets import files

Key, Held = Qt.Key, Qt.KeyboardModifier


class Hands:
    """Sends real events, keys to whatever has the focus, and counts them."""

    def __init__(self, qtbot):
        self.qtbot, self.inputs = qtbot, 0

    def press(self, key, held=Held.NoModifier):
        self.inputs += 1
        assert QApplication.focusWidget(), "Nothing has the keyboard, and Qt aborts on a key sent to nothing."
        self.qtbot.keyClick(QApplication.focusWidget(), key, held)
        QApplication.processEvents()

    def type(self, text):
        for letter in text:
            self.press(letter)

    def enter(self, text, field=None):
        if field:
            field.setFocus()
            field.selectAll()
        self.type(text)
        self.press(Key.Key_Return)

    def click(self, widget, point=None):
        self.inputs += 1
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())
        QApplication.processEvents()

    def pick(self, opener, *labels):
        self.click(opener)
        top = menu = next(m for m in opener.window().findChildren(QMenu) if m.isVisible())
        for label in labels:
            action = next(a for a in menu.actions() if a.text().replace("&", "").startswith(label))
            menu = action.menu()
        top.hide()
        # With no window manager, nothing gives the window the keyboard back after a menu.
        opener.window().activateWindow()
        action.trigger()
        QApplication.processEvents()


@pytest.fixture
def hands(qtbot):
    return Hands(qtbot)


@pytest.fixture
def page(window, hands):
    """On a new, empty encounter."""
    page = window.show_prep().show_page("Encounters")
    hands.click(page.listing.new)
    hands.enter("Den")
    hands.inputs = 0
    return page


def lines(page):
    return [(entry.count, entry.creature.name) for entry in page.editor.encounter.foes]


def shelved(window):
    return {encounter.name: encounter.folder for encounter in window.session.campaign.encounters}


def choose(page, hands, key):
    tree = page.listing.tree
    hands.click(tree.viewport(), tree.visualItemRect(tree.items_by_key[key]).center())


def test_input_budget_add_six_goblins(window, hands):
    page = window.show_prep().show_page("Encounters")
    before = lines(page)
    hands.enter("6 gob")
    assert lines(page) == [*before, (6, "Goblin")]
    assert hands.inputs == len("6 gob") + 1


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_input_budget_start_a_prepared_fight(window, page, hands, by):
    hands.enter("2d4 orcs")
    prepared, hands.inputs = page.editor.encounter, 0
    hands.click(page.run_button) if by == "mouse" else hands.press(Key.Key_R, Held.ControlModifier)
    fight = window.session.fight
    assert (hands.inputs, fight.name, len(fight.standing[0])) == (1, "Den", 6)
    assert 2 <= len(fight.standing[1]) <= 8 and all(orc.hp and orc.die for orc in fight.standing[1])
    assert page.editor.encounter == prepared


def test_another_match_and_an_ally(page, hands):
    hands.type("2 gob")
    assert page.quick_add.matches.topLevelItem(1).text(0) == "2 × Hobgoblin"
    hands.press(Key.Key_Down)
    hands.press(Key.Key_Return, Held.ShiftModifier)
    assert [entry.creature.name for entry in page.editor.encounter.party] == ["Hobgoblin"]
    hands.pick(page.roster.rows[0].more, "Make them foes")
    assert (lines(page), page.editor.encounter.party) == ([(2, "Hobgoblin")], ())


@pytest.mark.parametrize("text", ["6 qqqq", "6", "499 gob"])
def test_a_refused_line_stays_to_be_corrected(window, page, hands, text):
    hands.enter(text)
    assert (lines(page), page.quick_add.text(), len(window.messages)) == ([], text, 1)


def test_a_line_is_named_for_the_players(window, page, hands):
    hands.enter("2 gob")
    hands.pick(page.roster.rows[0].more, "Name for the players")
    hands.type("Small figure")
    hands.press(Qt.Key.Key_Return)
    assert "SMALL FIGURE" in page.roster.rows[0].remark.text()
    hands.click(page.run_button)
    window.toggle_player_view()
    assert window.player_view.rows[-1].name == "Small figure ×2"


def test_a_line_is_split_armed_hidden_and_delayed(window, page, hands):
    hands.enter("5 gob")
    hands.enter("1 2 3 4 5", page.roster.rows[0].hp)
    hands.pick(page.roster.rows[0].more, "Split")
    archers = page.roster.rows[1]
    hands.enter("short bow", archers.arms)
    hands.enter("3", archers.round)
    hands.click(archers.hidden)
    hands.click(page.run_button)
    goblins = [c for c in window.session.fight.combatants if c.side]
    assert [(g.hp, g.profile.ranked[0].name, g.arrives, g.hidden) for g in goblins[2:4]] == [
        (3, "spear", 1, False),
        (4, "short bow", 3, True),
    ]


def test_a_monster_is_added_from_the_library_and_counted(window, page, hands):
    hands.press(Key.Key_3, Held.AltModifier)
    hands.type("owl bear")
    hands.click(window.prep.library.detail.use)
    hands.enter("2")
    assert (window.prep.page_name, lines(page)) == ("Encounters", [(2, "Owl Bear")])


def test_a_line_is_removed(page, hands):
    hands.enter("6 gob")
    hands.enter("ogre")
    hands.click(page.roster.rows[0].remove)
    assert (lines(page), page.roster.rows[0].count.text()) == ([(1, "Ogre")], "1")


def test_undo_reaches_the_campaign_from_the_quick_add_field(page, hands):
    hands.enter("6 gob")
    hands.press(Key.Key_Z, Held.ControlModifier)
    assert (lines(page), page.quick_add.text()) == ([], "")


def test_tab_goes_from_the_quick_add_field_to_the_lines(page, hands):
    hands.enter("6 gob")
    hands.press(Key.Key_Tab)
    hands.enter("4")
    assert lines(page) == [(4, "Goblin")]


def test_rolling_now_settles_count_and_hit_points(page, hands):
    hands.enter("2d4 orcs")
    hands.pick(page.roster.rows[0].more, "Roll hit points now")
    (entry,) = page.editor.encounter.foes
    assert 2 <= entry.count == len(entry.hp) <= 8


def test_a_bad_figure_is_named_and_put_back(window, page, hands):
    hands.enter("6 gob")
    hands.enter("lots", count := page.roster.rows[0].count)
    assert (count.text(), lines(page)) == ("6", [(6, "Goblin")])
    assert '"lots" is not a count' in window.messages[-1]


def test_a_whole_inventory(window, page, hands):
    hands.enter("2 gob")
    hands.pick(page.roster.rows[0].more, "Whole inventory")
    dialog = window.findChild(QDialog)
    dialog.panel.carrier.acquire(0, [Lot(parse_item("plate mail"))])
    assert dialog.panel.carrier.creature.inventory.worn[0].name == "plate mail"
    assert page.roster.rows[0].stats.text().startswith("AC 3")
    dialog.accept()


def test_this_copy_is_edited(window, page, hands):
    hands.enter("2 gob")
    hands.pick(page.roster.rows[0].more, "Edit this copy")
    dialog = window.findChild(QDialog)
    name = next(field for field in dialog.findChildren(QLineEdit) if field.accessibleName() == "Name")
    name.selectAll()
    hands.qtbot.keyClicks(name, "Sentry")
    hands.click(next(button for button in dialog.findChildren(QPushButton) if button.text() == "Done"))
    assert lines(page) == [(2, "Sentry")]


def test_warnings_follow_the_edits(page, hands):
    hands.enter("ogre")
    assert "ogre" not in page.roster.warnings.text()
    hands.enter("halberd", page.roster.rows[0].arms)
    assert "The ogre has time for its halberd only on a 6." in page.roster.warnings.text()


@pytest.mark.parametrize("leave", ["choose", "run", "page", "close"])
def test_typing_is_never_lost(window, page, hands, leave):
    den, path = page.chosen, window.session.campaign.path
    page.key.start_editing()
    hands.type("A pit")
    if leave == "choose":
        choose(page, hands, 1)
    elif leave == "run":
        hands.click(page.run_button)
        assert window.session.fight.notes == "A pit"
    elif leave == "page":
        window.prep.show_page("House rules")
    else:
        window.close()
    stored = Campaign.copy_of(path) if leave == "close" else window.session.campaign
    assert [id_ for id_, e in stored.encounters.by_id.items() if e.notes == "A pit"] == [den]


def test_a_redraw_leaves_typing_alone(window, page, hands):
    hands.enter("6 gob")
    page.roster.rows[0].hp.setFocus()
    hands.type("3 4")
    window.session.changed.emit()
    hands.enter(" 5")
    assert page.editor.encounter.foes[0].hp == (3, 4, 5)


def test_treasure_is_typed_rolled_and_removed(page, hands):
    hands.enter("300 gp, jade idol 500 gp", page.treasure.field)
    hands.pick(page.treasure.roll, "By type", "P")
    assert [item.name for item in page.editor.encounter.treasure] == ["gp", "jade idol (500 gp)", "cp"]
    page.treasure.list.setFocus()
    page.treasure.list.setCurrentRow(1)
    hands.press(Key.Key_Delete)
    assert [item.name for item in page.editor.encounter.treasure] == ["gp", "cp"]


def test_folders_are_made_renamed_deleted_and_brought_back(window, page, hands):
    hands.pick(page.listing.more, "Move to", "New folder")
    hands.enter("Level 2")
    hands.enter("", page.name)
    choose(page, hands, page.chosen)
    hands.pick(page.listing.more, "Duplicate")
    before = shelved(window)
    assert before["Den"] == before["Den 2"] == "Level 2"
    choose(page, hands, "Level 2")
    hands.press(Key.Key_Delete)
    assert "Level 2" not in shelved(window).values() and page.name.text() in shelved(window)
    window.undo()
    assert (shelved(window), page.name.text()) == (before, "Den")


def test_an_encounter_is_dragged_into_a_folder(window, page):
    tree = page.listing.tree
    point = QPointF(tree.visualItemRect(tree.items_by_key["The road home"]).center())
    data = tree.mimeData([tree.currentItem()])
    tree.dropEvent(
        QDropEvent(point, Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Held.NoModifier)
    )
    QApplication.processEvents()
    assert shelved(window)["Den"] == "The road home"


def test_a_wandering_monster_is_ready_to_run(page, hands):
    hands.pick(page.listing.wandering, "Roll one for dungeon level 3")
    assert page.name.text().endswith("level 3") and lines(page)


def test_the_first_line_of_an_empty_campaign_starts_an_encounter(open_window, hands):
    page = open_window(Campaign.in_memory()).show_prep().show_page("Encounters")
    assert not page.run_button.isEnabled()
    hands.enter("6 gob")
    assert (page.name.text(), lines(page)) == ("New encounter", [(6, "Goblin")])


def test_paused_fights_are_resumed_and_deleted(window, page, hands):
    window.session.enter("init brian 3")
    hands.enter("ogre")
    hands.click(page.run_button)
    window.session.enter("init brian 3")
    window.show_prep()
    page.fights.list.setCurrentItem(page.fights.list.topLevelItem(1))
    hands.click(page.fights.resume)
    window.show_prep()
    assert window.session.fight.name == "1. Goblin guard post"
    page.fights.list.setCurrentItem(page.fights.list.topLevelItem(1))
    hands.click(page.fights.delete)
    assert [card.name for card in window.session.campaign.fights] == ["1. Goblin guard post"]


def test_another_tables_party_is_left_out_and_named(window, page, tmp_path):
    path, party = (
        tmp_path / "lair.toml",
        '[[party]]\nname = "Zed"\nclass = "elf"\n[[party]]\nmonster = "mule"\n',
    )
    path.write_text(party)
    window.prep.import_file(path)
    assert "no foes" in window.messages[-1] and "lair" not in shelved(window)
    path.write_text(party + '[[foes]]\nmonster = "ogre"')
    window.prep.import_file(path)
    assert ([e.creature.name for e in page.editor.encounter.party], lines(page)) == (["Mule"], [(1, "Ogre")])
    assert "Left out: Zed." in window.messages[-1] and page.editor.encounter.rules is None


def test_an_export_stands_alone_and_comes_back(window, page, hands, tmp_path, monkeypatch):
    session, path = window.session, tmp_path / "den.toml"
    monkeypatch.setattr(files, "file_to_save", lambda *_: path)
    session.enter("hurt brian 5")
    with session.editing("Prepare") as edit:
        edit.add(session.campaign.monsters, replace(find_monster("orc"), name="Bog imp", printed_ac=1))
        edit.add(session.campaign.items, Item("moon pearl", "treasure", cost=90))
        edit.put_member(replace(session.campaign.party[-1], absent=True))
        edit.set_rules(replace(session.campaign.rules, armor="dice"))
    hands.enter("2 bog imp")
    hands.type("wolf")
    hands.press(Key.Key_Return, Held.ShiftModifier)
    hands.enter("moon pearl", page.treasure.field)
    prepared = page.editor.encounter
    hands.press(Key.Key_E, Held.ControlModifier)
    read = read_encounter(path)
    assert read == for_export(session.campaign, prepared)
    assert (len(read.party), read.party[0].wounds, read.rules.armor) == (6, (5,), "dice")
    command = [sys.executable, "-c", "from tencount.gui.main import main; main()", "simulate", str(path)]
    assert (
        json.loads(subprocess.check_output([*command, "--fights", "20", "--workers", "1", "--json"]))[
            "fights"
        ]
        == 20
    )
    window.prep.import_file(path)
    assert page.editor.encounter == prepared and list(session.campaign.encounters).count(prepared) == 2
