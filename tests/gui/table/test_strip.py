"""The line at the table, in the player view and in Prep."""

import pytest
from dm import DM
from lined import ANN, MAGE, orcs, who
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication
from tencount.core.model import Encounter
from tencount.gui.table.strip.contents import tokens


def fight_of(entries, distance=60):
    return (
        f'format = 2\nname = "Passage"\ndistance = {distance}\nwidth = 2\n[rules]\nmorale = false\n{entries}'
    )


@pytest.fixture
def dm(dm_at):
    return dm_at(fight_of(MAGE + ANN + who("Bo", hands='["mace"]') + orcs(10)))


def pull(dm, name, feet, keys=Qt.KeyboardModifier.NoModifier):
    track = dm.table.strip.track
    start = next(box.center().toPoint() for token, _, box in track.ruler.placed if token.name == name)
    dm.drag(track, start, track, QPoint(round(track.ruler.x(feet)), start.y()), keys)


def test_input_budget_keep_the_casters_behind_the_fighters(dm):
    dm.arrange("set ann bo hp 500")
    for _ in range(4):
        dm.arrange("init")
        assert dm["Mage"].plan is None
        assert not any(dm["Mage"].id in c.plan.targets for c in dm.fight.standing[1] if c.plan)
        round_ = dm.fight.round
        while dm.fight.round == round_:
            dm.arrange(
                "roll party" if dm.table.ask.kind == "attack" and not dm.table.ask.who[0].side else "round"
            )
    assert dm.events("attack") and dm["Mage"].hp == 30
    assert dm["Mage"].at < min(dm["Ann"].at, dm["Bo"].at)
    assert dm.inputs == 0


def test_dragging_a_token_plans_a_move_and_with_shift_places_it(dm):
    pull(dm, "Ann", 25)
    assert (dm["Ann"].at, dm["Ann"].plan.feet) == (0, 25)
    pull(dm, "Mage", 40, Qt.KeyboardModifier.ShiftModifier)
    assert dm["Mage"].at == 40


def test_one_key_skips_the_approach_and_another_folds_the_strip(dm):
    dm.press("Shift+G Shift+L")
    assert (dm["Orc 1"].at, dm["Orc 10"].at) == (5, 25)
    assert not dm.table.strip.track.isVisible()


def test_the_strip_says_what_to_drop(dm_at):
    dm = dm_at(fight_of(who("Ann", hands='["sword"]', belt='["dagger"]', sack='["500 gp"]') + orcs(2)))
    dm.arrange("flee Ann")
    assert "must drop" in dm.table.strip.chase.text() and "sword" not in dm.table.strip.chase.text()
    dm.arrange("drop Ann sack")
    assert "nobody gains" in dm.table.strip.chase.text()
    dm.click(dm.table.strip.give_up)
    dm.arrange("round")
    assert dm["Ann"].status == "fled"


def test_players_see_neither_the_hidden_nor_plans_that_they_have_not_made(dm):
    dm.arrange("hide o9 o10; seen orc as Brute; init all 6")
    assert any(token.heading_for for token in tokens(dm.fight))
    seen = tokens(dm.fight, public=True)
    assert [token.name for token in seen if token.side] == ["2 Brute"] * 4
    assert not any(token.heading_for for token in seen)


def test_the_marching_order_is_changed_by_key_and_holds_in_the_next_fight(window):
    dm = DM(window)
    window.show_prep().show_page("Party")
    page = next(w for w in QApplication.allWidgets() if hasattr(w, "march") and w.isVisible())
    dm.click(page.march)
    ranks = QApplication.activeModalWidget().ranks
    ranks[0].setCurrentItem(ranks[0].findItems("Wren", Qt.MatchFlag.MatchExactly)[0])
    ranks[0].setFocus()
    dm.press("Right Right Right Esc")
    fight = window.session.campaign.trial(Encounter("Next"), 1)
    assert {c.name: c.at for c in fight.combatants if c.at} == {"Pip": -5, "Bryony": -10, "Wren": -15}
