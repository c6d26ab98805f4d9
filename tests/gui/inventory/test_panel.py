from PySide6.QtCore import Qt
from PySide6.QtGui import QDrag
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tencount.core.campaign.campaign import PLAY

SHIFT = Qt.KeyboardModifier.ShiftModifier


def figures(tiles):
    return [tile.figure for tile in tiles]


def undoable(dm):
    campaign = dm.window.session.campaign
    return campaign.undo_label(PLAY)


def held(dm, name):
    return [item.label for item in dm[name].creature.inventory.walk()]


def test_a_real_drag_previews_and_then_changes_ac(dm):
    panel = dm.table.inventory
    assert figures(panel.gauges.tiles) == ["60′", "3", "4", "0"]
    preview = dm.drag(
        panel.slots, dm.line("chain"), panel.slots, dm.line("on the ground"),
        while_hovering=lambda: (figures(panel.gauges.previewed), figures(panel.gauges.tiles)),
    )  # fmt: skip
    assert preview == (["90′", "7", "7", "0"], ["60′", "3", "4", "0"])
    assert figures(panel.gauges.tiles) == ["90′", "7", "7", "0"]
    assert [item.name for item in dm.fight.ground.carried] == ["chain mail"]
    dm.press("Ctrl+Z")
    assert figures(panel.gauges.tiles) == ["60′", "3", "4", "0"]


def test_in_a_fight_a_drag_is_a_timed_action(dm):
    dm.arrange("init party 6; init foes 1; wait all")
    slots = dm.table.inventory.slots
    dm.drag(slots, dm.line("rope"), slots, dm.line("hands"))
    assert (dm["Brian"].plan.lands, len(dm["Brian"].creature.inventory.hands)) == (6 - 5, 2)
    dm.press("Space Space")
    assert dm["Brian"].creature.inventory.hands[-1].name == "rope"


def test_a_drag_with_no_time_is_refused_and_shift_makes_it_free(dm):
    dm.arrange("init party 1; init foes 1")
    slots = dm.table.inventory.slots
    dm.drag(slots, dm.line("rope"), slots, dm.line("belt"))
    assert "no time" in dm.window.messages[-1]
    assert "Shift" in dm.window.messages[-1]
    dm.drag(slots, dm.line("rope"), slots, dm.line("belt"), keys=SHIFT)
    assert dm["Brian"].creature.inventory.belt[-1].name == "rope"


def test_a_backpack_dragged_to_another_row_takes_its_contents(dm):
    dm.drag(dm.table.inventory.slots, dm.line("backpack"), dm.table.timeline, dm.row("Pip", 500))
    assert held(dm, "Pip")[3:6] == ["backpack", "6 torches", "7 iron rations"]
    assert "6 torches" not in held(dm, "Brian")
    assert (dm["Brian"].profile.movement, dm["Pip"].profile.movement) == (90, 90)


def test_an_item_is_dragged_in_from_the_catalogue(dm):
    panel = dm.table.inventory
    dm.press("Shift+B")
    dm.type("400 gp")
    results = panel.catalogue.results
    first = results.visualItemRect(results.topLevelItem(0)).center()
    dm.drag(results.viewport(), first, panel.slots, dm.line("belt"))
    assert (dm["Brian"].creature.inventory.belt[-1].label, dm["Brian"].profile.movement) == ("400 gp", 30)


def test_the_keyboard_adds_moves_splits_and_deletes(dm):
    dm.press("Shift+B")
    dm.type("ring of protection")
    dm.press("Return Esc")
    assert figures(dm.table.inventory.gauges.tiles)[1] == "2"
    dm.press("B" + " Down" * 7 + " Return 2 G")
    assert ("4 torches" in held(dm, "Brian"), dm.fight.ground.carried[0].label) == (True, "2 torches")
    dm.press("Up Del")
    assert "backpack" not in held(dm, "Brian")
    assert "4 torches" in held(dm, "Brian")


def test_the_meter_speaks_the_scheme_in_force(dm):
    gauges = dm.table.inventory.gauges
    for scheme, words in (("stone", "5.4 stone"), ("coins", "810 cn"), ("shifts", '1 step: 9"')):
        with dm.window.session.editing("Rules") as edit:
            edit.set_rules(dm.fight.rules.with_setting("load", scheme))
        assert words in gauges.tiles[0].reasons


def test_a_list_goes_in_with_one_enter_and_a_bad_entry_stays_to_be_corrected(dm):
    dm.press("Shift+B")
    dm.type("grandmother's locket, -3 torches, iron key, crowb")
    dm.press("Return")
    assert {"grandmother's locket", "iron key", "crowbar"} <= set(held(dm, "Brian"))
    assert dm.table.inventory.catalogue.field.text() == "-3 torches"
    assert dm.window.messages[-1].startswith('Left out "-3 torches"')


def test_shift_enter_asks_where_it_goes(dm):
    dm.press("Shift+B")
    dm.type("anvil 500 cn")
    dm.press("Shift+Return G")
    assert [(item.name, item.weight) for item in dm.fight.ground.carried] == [("anvil", 500)]


def test_a_figure_set_by_hand_shows_and_one_click_clears_it(dm):
    derived = figures(dm.table.inventory.gauges.tiles)
    dm.arrange("set brian ac -2")
    chip = dm.table.inventory.by_hand.chips["ac"]
    assert chip.isVisible() and chip.text() == "AC -2 by hand"
    chip.click()
    assert figures(dm.table.inventory.gauges.tiles) == derived and not chip.isVisible()


def test_a_drag_with_ctrl_asks_how_many(dm):
    slots = dm.table.inventory.slots
    dm.drag(slots, dm.line("6 torches"), slots, dm.line("belt"), keys=Qt.KeyboardModifier.ControlModifier)
    dm.press("2 Return")
    assert dm["Brian"].creature.inventory.belt[-1].label == "2 torches"


def test_shift_pressed_during_a_drag_is_seen_without_the_systems_help(dm, monkeypatch):
    """Wayland keeps the keyboard for itself during a QDrag, so the drag must not be one."""
    monkeypatch.setattr(QDrag, "exec", lambda *_: Qt.DropAction.IgnoreAction)
    dm.arrange("init party 1; init foes 1")
    slots, free = dm.table.inventory.slots, []
    slots.hovering.connect(lambda dragged, line, is_free: dragged and free.append(is_free))

    def press_shift():
        assert free[-1] is False
        QTest.keyPress(dm.window.windowHandle(), Qt.Key.Key_Shift)
        assert free[-1] is True

    dm.drag(slots, dm.line("rope"), slots, dm.line("belt"), keys=SHIFT, while_hovering=press_shift)
    assert dm["Brian"].creature.inventory.belt[-1].name == "rope"


def test_escape_ends_a_drag_and_other_keys_wait_for_it(dm):
    slots, before = dm.table.inventory.slots, undoable(dm)
    dm.drag(slots, dm.line("rope"), slots, dm.line("belt"), while_hovering=lambda: dm.press("X Esc"))
    assert undoable(dm) == before
    assert not QApplication.activePopupWidget()
    dm.press("X")
    assert undoable(dm) != before
