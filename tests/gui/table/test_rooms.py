"""The key, the search for a room and the haul, in the real window."""

import pytest
from dm import DM
from lineup import Delve, hero, monster, room
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication
from tencount.core.describe.keys import links_in
from tencount.gui.widgets.key_view import KeyView

KEY = "> It is 🐀 dark.\nThere are 2d1 rats. Save vs. poison, or run to room 2. Room 9 is lost."


@pytest.fixture
def delver(open_window):
    rooms = [
        room("1. Den", notes=KEY, treasure=["20,000 gp"]),
        room("2. Lair", monster("ogre"), treasure=["5 gp"]),
    ]
    rooms += [room(f"{number}. Cell") for number in range(10, 70)]
    return DM(open_window(Delve(*rooms, party=(hero(), hero("Bob")))("enter 1").campaign))


def click_on(dm, view, words):
    cursor = view.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 1)
    dm.click(view.viewport(), view.cursorRect(cursor).center())
    QApplication.processEvents()


def offered(dm):
    return [offer.label for offer in dm.table.now.chips.offers]


def test_the_keys_links_roll_ask_and_lead(delver):
    view = delver.table.key.view
    click_on(delver, view, "2d1")
    assert delver.events("dice")[-1].text == "2d1: 2"
    click_on(delver, view, "poison")
    assert delver.asked == "Ann saves against death or poison"
    delver.press("H")
    assert [link.value for link in view.links] == ["2d1", "death", "2"]
    click_on(delver, view, "room 2")
    assert (delver.fight.name, delver.table.key.isVisible()) == ("2. Lair", False)


def test_the_key_folds_away_for_the_count(delver):
    assert delver.table.key.isVisible()
    delver.arrange("2 gob")
    assert not delver.table.key.isVisible()
    delver.press("Shift+E")
    assert delver.table.key.isVisible()


def test_a_key_is_only_text(qtbot, tmp_path):
    QImage(9, 9, QImage.Format.Format_RGB32).save(picture := str(tmp_path / "map.png"))
    qtbot.addWidget(view := KeyView(""))
    view.show_key(
        f'<b>orc</b> <img src="{picture}"> ![a map]({picture}) [out]({picture})\n\n> aloud\nnot', bool
    )
    html = view.document().toHtml()
    assert ("<img" in html, "href" in html) == (False, False)
    assert view.toPlainText().split() == [
        "<b>orc</b>",
        "<img",
        f'src="{picture}">',
        "a",
        "map",
        "out",
        "aloud",
        "not",
    ]
    margins = [view.document().find(word).block().blockFormat().leftMargin() for word in ("aloud", "not")]
    assert margins[0] > margins[1]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("takes 1d6+1, or 2d6 x 1,000 gp; d%", ["1d6+1", "2d6x1000", "1d100"]),
        ("a saving throw versus Dragon Breath on 2-in-6", ["breath", "2 in 6"]),
        ("see Area 12b; rooms 3 and 4", ["12b", "3"]),
        ("the 2nd door, a 3d map, 5000d6, a broom 3 feet long", []),
    ],
)
def test_what_counts_as_a_link(text, found):
    assert [link.value for link in links_in(text)] == found


@pytest.mark.parametrize(
    ("typed", "name"), [("2", "2. Lair"), ("lair", "2. Lair"), ("69", "69. Cell"), ("town", "Town")]
)
def test_every_room_is_searched(delver, typed, name):
    delver.press("Ctrl+R")
    delver.type(typed)
    delver.press("Return")
    assert (delver.fight.name, delver.table.ask.kind) == (name, "over")


def test_a_hoard_asks_for_a_pace_and_offers_no_share(delver):
    delver.press("A")
    assert "Share the coins" not in offered(delver)
    delver.press("S")
    assert (
        QApplication.activePopupWidget().actions()[2].text() == "&3  At 60′: take 1,600 gp, leave 18,400 gp"
    )
    delver.press("3 J")
    assert (delver.fight.name, delver["Ann"].creature.experience, delver["Ann"].profile.movement) == (
        "Town",
        800,
        60,
    )


def test_a_party_that_fled_is_offered_no_loot(delver):
    delver.arrange("enter 2; fight; init party 3; flee party; round")
    assert [label for label in offered(delver) if label.startswith(("Loot", "Take", "Share"))] == []
    assert "Go to…" in offered(delver)


def test_a_death_and_a_replacement_take_a_few_inputs(delver):
    delver.arrange("hurt bob 99; bury bob")
    delver.press("F D")
    delver.type("Hilda")
    delver.press("Return")
    assert [member.creature.name for member in delver.window.session.campaign.party] == ["Ann", "Hilda"]
    assert (delver["Hilda"].creature.character_class, delver.inputs) == ("dwarf", 3 + len("Hilda"))


def test_prep_shows_the_visit_and_resets_it(delver):
    delver.arrange("enter 2; surrender ogre; take; enter 1")
    page = delver.window.show_prep().encounters
    page.editor.choose(2)
    assert (page.visit.words.text(), page.listing.tree.items_by_key[2].icon(0).isNull()) == ("Cleared", False)
    delver.click(page.visit.reset)
    assert (page.visit.isVisible(), page.listing.tree.items_by_key[2].icon(0).isNull()) == (False, True)


def test_a_key_and_a_trap_written_in_prep_are_at_the_table(delver):
    page = delver.window.show_prep().encounters
    page.editor.choose(1)
    delver.click(page.key.edit)
    delver.press("Ctrl+A")
    delver.type("Mind the floor")
    page.traps.field.setFocus()
    delver.type("pit: 5")
    delver.press("Return")
    assert (page.key.view.isVisible(), page.traps.list.item(0).text()) == (True, "pit: damage 5")
    delver.click(page.run_button)
    assert (delver.table.key.view.toPlainText(), delver.table.ask.kind) == ("Mind the floor", "over")
    delver.press("F S")
    assert delver["Ann"].hp == 25


def test_a_level_is_gained_in_town_with_the_players_die(delver):
    delver.arrange("xp 4000")
    delver.press("J F 6")
    assert (delver["Ann"].creature.level, delver["Ann"].hp, offered(delver)[0]) == (2, 36, "Bob: level 2")
