import csv
import subprocess
import sys
from threading import Event

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog
from tencount.core.campaign.campaign import Campaign
from tencount.core.library import find_monster
from tencount.core.model import Encounter, Entry
from tencount.gui.odds.badge import DifficultyBadge
from tencount.gui.odds.questions import EXACT, SIMULATED
from tencount.gui.odds.runner import Runner
from tencount.gui.widgets.theme import SCALES, theme

PATIENCE = 120_000
DRAGONS = Encounter("Dragons", foes=(Entry(find_monster("red dragon"), 6),))


@pytest.fixture
def odds(window):
    for size in (window.odds.fights.fights, window.odds.fights.fights_each):
        size.setCurrentIndex(0)
    yield window.odds
    window.odds.shut_down()


def titles(page):
    return [card.chart.title for card in page.board.cards]


def finish(qtbot, odds):
    qtbot.waitUntil(lambda: not odds.fights.runner.running, timeout=PATIENCE)


def type_name(qtbot, box, text):
    box.setFocus()
    box.lineEdit().selectAll()
    qtbot.keyClicks(box, text)
    box.completer().popup().hide()
    qtbot.keyClick(box, Qt.Key.Key_Return)


def test_opening_odds_simulates_the_fight_in_hand_and_then_rests(qtbot, window, odds):
    with qtbot.waitSignal(odds.simulated, timeout=PATIENCE):
        window.show_odds()
    assert titles(odds.fights)[0].startswith("1. Goblin guard post is")
    assert sum(row[1] for row in odds.fights.board.cards[0].chart.table) == 1000
    assert "nobody takes cover" in odds.fights.ignored.text()
    assert not [timer for timer in odds.findChildren(QTimer) if timer.isActive() and not timer.isSingleShot()]


def test_a_changed_input_clears_the_result_at_once(qtbot, window, odds):
    window.show_odds()
    finish(qtbot, odds)
    before = odds.fights.board.cards[1].chart
    odds.fights.tactics.spells.click()
    assert not odds.fights.board.cards
    assert "Nobody casts" in odds.fights.tactics.stated.text()
    finish(qtbot, odds)
    assert odds.fights.board.cards[1].chart.table != before.table


def test_prep_asks_for_an_encounter_and_its_edits_are_followed(qtbot, window, odds):
    with window.session.editing("Add") as edit:
        id_ = edit.add(window.session.campaign.encounters, DRAGONS)
    window.session.odds_wanted.emit(id_)
    finish(qtbot, odds)
    assert titles(odds.fights)[0].startswith("Dragons is")
    with window.session.editing("Empty") as edit:
        edit.put(window.session.campaign.encounters, id_, replace(DRAGONS, foes=()))
    assert not odds.fights.board.cards
    assert "Add foes" in odds.fights.board.notice.text()


def test_a_fight_under_way_is_played_from_now(qtbot, window, odds):
    for line in ("init", "hurt goblin 9", "hurt ogre 18", "next"):
        assert window.session.enter(line)
    window.show_odds()
    finish(qtbot, odds)
    assert titles(odds.fights)[0].startswith("The rest of this fight is")
    assert odds.fights.board.cards[0].chart.table[0][2] > 0.99


def test_a_simulation_stops_by_its_button_and_out_of_sight(qtbot, window, odds):
    page = odds.fights
    page.fights.setCurrentIndex(2)
    window.show_odds()
    qtbot.waitUntil(lambda: bool(page.board.cards), timeout=PATIENCE)
    page.run_bar.button.click()
    assert not page.runner.running
    assert page.board.cards
    assert page.run_bar.status.text().startswith("Stopped at")
    page.run_bar.button.click()
    assert page.runner.running
    odds.tabs["wear"].click()
    assert not page.runner.running
    odds.tabs["outcome"].click()
    assert page.runner.running


@pytest.mark.parametrize(("question", "finding"), [("sweep", "× Ogre"), ("rules", "harder")])
def test_the_other_simulations_reach_a_finding(qtbot, window, odds, question, finding):
    odds.tabs[question].click()
    window.show_odds()
    if question == "sweep":
        type_name(qtbot, odds.fights.foe, "ogre")
    finish(qtbot, odds)
    assert finding in titles(odds.fights)[0]


def test_exact_charts_follow_names_typed_and_the_rules(qtbot, window, odds):
    page = odds.ask("wear")
    window.show_odds()
    type_name(qtbot, page.character, "kuj")
    type_name(qtbot, page.foe, "no such beast")
    assert "Kujo against one Goblin" in titles(page)[0]
    assert page.foe.currentText() == "Goblin"
    with window.session.editing("Rules") as edit:
        edit.set_rules(window.session.campaign.rules.with_preset("delvers"))
    assert page.board.cards[0].chart.panels[1].title == "Defense"


def test_values_show_under_the_pointer_and_the_arrow_keys(qtbot, window, odds):
    odds.ask("wear")
    window.show_odds()
    plot = odds.gear.board.cards[0].plot
    qtbot.waitUntil(lambda: plot.spots()[1][1].at != plot.spots()[0][1].at)
    plot.setFocus(Qt.FocusReason.TabFocusReason)
    qtbot.keyClick(plot, Qt.Key.Key_Down)
    assert plot.accessibleDescription().startswith("No armor, shield\nMoves 90′")
    pane, spot = plot.spots()[4]
    QTest.mouseMove(
        window.windowHandle(), plot.mapTo(window, plot.mapFromScene(pane.sheet.mapToScene(spot.at)))
    )
    assert plot.accessibleDescription().startswith("Chain mail\n")
    at = plot.mapFromScene(pane.sheet.mapToScene(spot.at))
    resting = QHelpEvent(QEvent.Type.ToolTip, at, plot.mapToGlobal(at))
    QApplication.sendEvent(plot.viewport(), resting)
    assert resting.isAccepted(), "the scene answered with an empty tooltip, which hides the values"


def test_at_large_text_the_charts_scroll_and_keep_their_rows_apart(qtbot, window, odds):
    odds.ask("wield")
    window.show_odds()
    theme.apply(scale=SCALES[-1])
    try:
        plot = odds.gear.board.cards[0].plot
        line = theme.metrics("small").ascent()
        qtbot.waitUntil(lambda: odds.gear.board.currentWidget().verticalScrollBar().maximum() > 0)
        qtbot.waitUntil(lambda: plot.spots()[1][1].at.y() - plot.spots()[0][1].at.y() > 1.3 * line)
        qtbot.keyClick(plot, Qt.Key.Key_Down)
        qtbot.keyClick(plot, Qt.Key.Key_Up)
        assert odds.gear.board.currentWidget().verticalScrollBar().value() > 0
    finally:
        theme.apply(scale=1.0)


def test_exports_hold_the_chart_and_keep_names_as_text(qtbot, window, odds, tmp_path, monkeypatch):
    names = ["=1+1", "<b>Bob</b>", "O'Hara & Sons 🐉", "x" * 200]
    with window.session.editing("Rename") as edit:
        for member, name in zip(window.session.campaign.party, names, strict=False):
            edit.put_member(replace(member, creature=replace(member.creature, name=name)))
    window.show_odds()
    finish(qtbot, odds)
    card = odds.fights.board.cards[2]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "chart"), ""))
    card.save_csv()
    card.save_png()
    rows = list(csv.reader((tmp_path / "chart.csv").read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in rows[1:5]] == ["'=1+1", *names[1:]]
    assert QImage(str(tmp_path / "chart.png")).size() == card.size() * 2


@pytest.mark.parametrize("question", SIMULATED | EXACT)
def test_an_empty_campaign_says_what_to_do(open_window, question):
    page = open_window(Campaign.in_memory()).show_odds().ask(question)
    if question == "systems":
        assert len(page.board.cards) == 2
    else:
        assert "in Prep" in page.board.notice.text()
        assert not page.board.cards


def test_nothing_is_heard_of_a_replaced_job(qtbot):
    release, heard = Event(), []

    def slow(cancelled):
        release.wait()
        yield "stale"

    runner = Runner()
    runner.advanced.connect(heard.append)
    runner.start(slow)
    with qtbot.waitSignal(runner.finished):
        runner.start(lambda cancelled: (word for word in ["fresh"]))
        release.set()
    assert heard == ["fresh"]


def test_the_badge_follows_edits_and_works_only_while_seen(qtbot, window):
    badge = DifficultyBadge(window.session)
    qtbot.addWidget(badge)
    rat = Encounter("Rat", foes=(Entry(find_monster("giant rat")),))
    badge.show_encounter(rat)
    assert not badge.busy
    badge.show()
    qtbot.waitUntil(lambda: not badge.busy, timeout=PATIENCE)
    assert badge.verdict.text() == "Trivial"
    badge.show_encounter(replace(rat, name="Renamed", notes="It squeaks."))
    assert not badge.busy
    badge.show_encounter(DRAGONS)
    assert badge.tally is None
    badge.hide()
    assert not badge.busy
    badge.show()
    qtbot.waitUntil(lambda: not badge.busy, timeout=PATIENCE)
    assert badge.verdict.text() in ("Deadly", "Hopeless")
    badge.show_encounter(Encounter("Empty"))
    assert "Add foes" in badge.detail.text()


def test_only_a_chart_loads_pyqtgraph():
    code = "import sys, tencount.gui.odds.badge, tencount.gui.odds.workspace; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_how_many_foes_aims_at_a_risk_and_makes_the_encounter(qtbot, window, odds):
    page = odds.ask("sweep")
    window.show_odds()
    type_name(qtbot, page.foe, "ogre")
    page.risk.setCurrentIndex(1)
    finish(qtbot, odds)
    page.use_answer.click()
    made = list(window.session.campaign.encounters)[-1]
    assert f"nearest to a risky fight is {made.foes[0].count} × Ogre" in titles(page)[0]
    assert made.foes[0].creature.name == "Ogre"
