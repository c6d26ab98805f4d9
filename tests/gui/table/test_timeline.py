import html

from dm import LEFT
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip
from tencount.gui.table import hints
from tencount.gui.table.timeline.rows import fold_name, row_of


def names(dm):
    return [fold_name(fold) for fold in dm.table.timeline.folds if fold and fold[0].side]


def row(dm, name):
    return row_of(dm.fight, next(fold for fold in dm.table.timeline.folds if dm[name] in fold))


def pull(dm, start, end):
    timeline = dm.table.timeline
    QTest.mousePress(timeline, LEFT, pos=start)
    QTest.mouseMove(timeline, end)
    QTest.mouseRelease(timeline, LEFT, pos=end)


def test_like_monsters_fold_until_they_differ(dm):
    assert names(dm) == ["Goblin 1–5", "Goblin 6–8", "Ogre"]
    dm.arrange("hurt g3 1")
    assert names(dm) == ["Goblin 1–2, 4–5", "Goblin 3", "Goblin 6–8", "Ogre"]
    dm.click_row("Goblin 7")
    dm.press("Right")
    assert len(names(dm)) == 9


def test_rows_do_not_move_under_the_pointer(dm):
    timeline, ogre = dm.table.timeline, dm.row("Ogre")
    QTest.mouseMove(dm.window.windowHandle(), timeline.mapTo(dm.window, ogre))
    dm.arrange("hurt g3 1")
    assert dm.row("Ogre") == ogre
    assert names(dm)[-1] == "Goblin 3"


def test_twenty_combatants_fit_without_scrolling(dm):
    dm.window.resize(1366, 700)
    dm.arrange("5 goblins; hurt gob 1")
    timeline = dm.table.timeline
    assert len(timeline.folds) == 20
    assert timeline.box_of(dm["Ogre"].id).bottom() <= timeline.height()


def test_a_cast_window_crosses_the_round_line_and_warns_of_attacks_inside_it(dm):
    dm.arrange("init party 4; init foes 6; cast bryony fire; wait foes; attack g6 bryony; attack g7 brian")
    (bar,) = row(dm, "Bryony").bars
    assert (bar.starts, bar.lands, bar.spell, bar.warning) == (5, -1, True, "50% risk")
    assert row(dm, "Goblin 6").bars[0].warning is not None


def test_a_slid_action_leaves_a_ghost(dm):
    dm.arrange("init party 6; init foes 1; wait all; attack wren g1 with dagger; hurt wren 1; goto 9")
    assert [(bar.style, bar.lands) for bar in row(dm, "Wren").bars] == [("ghost", 5), ("plan", 3)]


def test_a_bar_is_held_by_dragging_or_by_key_and_aimed_at_a_row(dm):
    dm.arrange("init party 6; init foes 1; attack wren g1 with dagger")
    middle = dm.table.timeline.columns.middle
    pull(dm, dm.row("Wren", middle(5)), dm.row("Wren", middle(2)))
    assert dm["Wren"].plan.lands == 2
    dm.press("[")
    assert dm["Wren"].plan.lands == 3
    pull(dm, dm.row("Wren", middle(4)), dm.row("Ogre", middle(4)))
    assert (dm["Wren"].plan.targets, dm["Wren"].plan.lands) == ((dm["Ogre"].id,), 3)


def test_what_fits_says_when_and_previews_its_bar(dm):
    dm.arrange("init party 3; init foes 1")
    dm.click_row("Brian")
    chips = dm.table.now.chips
    labels = [offer.label for offer in chips.offers]
    assert (labels[0], labels[1], labels[-1]) == (
        "Sword: no time",
        "Shield on 1 · 45%",
        "Wait: +2 next round",
    )
    before = dm.table.timeline.grab().toImage()
    chips.pointed.emit(chips.offers[3].plan)
    assert dm.table.timeline.grab().toImage() != before


def test_several_rows_are_chosen_for_damage_and_saves(dm):
    dm.click_row("Brian")
    dm.click_row("Kujo", Qt.KeyboardModifier.ShiftModifier)
    dm.click_row("Bryony", Qt.KeyboardModifier.ControlModifier)
    dm.press("- 3 Return V B")
    assert [dm[name].hp for name in ("Brian", "Bryony", "Kujo")] == [11, 12, 5]
    assert dm.asked == "Brian saves against breath"
    dm.press("1 9 Return M")
    assert [event.text.split(" against")[0] for event in dm.events("save")] == [
        "Brian saves",
        "Kujo fails to save",
    ]


def test_a_wrong_target_is_corrected_without_rerolling(dm):
    dm.arrange("init party 6; init foes 1; wait all; attack brian g2 with sword; next")
    dm.press("1 8 Return 3 Return T 4")
    assert (dm["Goblin 2"].hp, dm["Goblin 4"].hp) == (4, 2)


def test_the_players_armor_dice_can_be_typed(dm):
    with dm.window.session.editing("Rules") as edit:
        edit.set_rules(dm.fight.rules.with_preset("armor-dice"))
    dm.arrange("init party 1; init foes 6; wait all; attack ogre brian; next")
    dm.press("H 8 Return")
    assert dm.asked == "Brian's armor dice"
    dm.press("6 1 Return")
    assert dm["Brian"].hp == 14 - 4


def test_side_initiative_asks_for_a_die_a_side(dm):
    with dm.window.session.editing("Rules") as edit:
        edit.set_rules(dm.fight.rules.with_preset("bx"))
    assert dm.asked == "Initiative for Party"
    dm.press("4 2 Space")
    assert (dm.now, dm["Pip"].pi, dm["Ogre"].pi) == ((1, 8), 8, 6)


def test_a_number_is_set_by_hand_logged_and_given_back(dm):
    dm.press("O A - 2 Return")
    assert (row(dm, "Brian").ac, dm.events("override")[0].text) == ("-2", "Brian: AC set by hand to -2")
    dm.press("O A Return")
    assert row(dm, "Brian").ac == "3 / 4"


def test_numbers_explain_themselves_on_hover_and_from_the_keyboard(dm, monkeypatch):
    tips = []
    monkeypatch.setattr(QToolTip, "showText", lambda point, text, widget: tips.append(html.unescape(text)))
    reasons = "AC 4 against missiles: chain mail 5, shield 1 better, Dexterity 1 better, load (60') 1 worse"
    columns = dm.table.timeline.columns
    assert reasons in hints.for_cell(dm.fight, [dm["Brian"]], columns, columns.ac + 5)
    dm.press("E")
    assert reasons in tips[0]


def test_the_log_follows_undo_and_keeps_names_as_text(dm):
    dm.arrange("ally <b>Bob</b> ac 5 hp 4; note first")
    before = dm.table.log.toPlainText()
    assert "<b>Bob</b>" in before
    dm.arrange("note second; undo")
    assert dm.table.log.toPlainText() == before


def test_the_command_bar_keeps_the_cursor_until_escape_and_completes(dm):
    bar = dm.table.command_bar
    dm.press("/")
    for typed, completed in (("ca", "cast "), ("bry", "cast Bryony "), ("fi", 'cast Bryony "fire ball" ')):
        dm.type(typed)
        dm.press("Tab")
        assert bar.text() == completed
    dm.press("Return")
    assert (dm["Bryony"].plan.name, bar.text(), bar.hasFocus()) == ("fire ball", "", True)
    dm.type("attack brian ogre with sh")
    assert [completion.word for completion in bar.completions] == ["shield"]
    dm.type("ovel")
    dm.press("Return")
    assert "shovel" in dm.window.messages[-1]
    dm.type("2d6+20")
    dm.press("Return Ctrl+Z Esc 4")
    assert (dm.events("dice"), dm["Brian"].die) == ([], 4)


def test_the_guide_follows_the_fight(dm):
    dm.window.learn_the_count()
    dm.press("1 1 1 1 1")
    assert dm.table.guide.lesson == 0
    dm.press("1")
    assert dm.table.guide.lesson == 1


def test_next_names_the_segment_on_which_a_spell_just_begun_lands(dm):
    dm.arrange("init party 5; init foes 1; wait all; cast bryony magic; next")
    assert (dm.now, dm.window.header.next.text()) == ((1, 6), "Next: segment 4  ·  Space")
    dm.press("Space")
    assert dm.now == (1, 4)


def test_a_touch_asks_for_no_damage(dm):
    dm.arrange("1 wight; init party 1; init foes 1; init wight 6; wait party; wait goblin; wait ogre; next")
    dm.press("H")
    assert [event.text for event in dm.events("attack")] == ["Wight hits Wren with touch"]


def test_a_blow_is_corrected_after_the_next_player_is_up_and_asks_for_the_damage_it_lacks(dm):
    dm.arrange(
        "init party 6; init foes 1; wait all; condition g1 blinded; attack brian ogre on 1; attack aldric g2"
    )
    dm.arrange("goto 1")
    dm.type("10")
    dm.press("Return T R 1")
    assert dm.asked == "Brian hits Goblin 1"
    dm.press("2 Return")
    assert (dm["Goblin 1"].hp, dm["Ogre"].hp) == (1, 19)


def test_after_the_fight_a_cure_is_one_key_and_its_die(dm):
    dm.arrange("hurt brian 9; hurt foes 99; wait party; round")
    dm.click_row("Aldric")
    dm.press("K 6 Return")
    assert (dm["Brian"].hp, dm.asked) == (11, "The party has won")
