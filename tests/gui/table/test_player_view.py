import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from table import EXAMPLES

EVENING = (EXAMPLES / "evening.toml").read_text()


@pytest.fixture
def dm(dm_at):
    dm = dm_at(EVENING)
    dm.arrange("init party 6; init gob 6; cast mira web at g1; add ghoul; hide ghoul; attack brian g1")
    dm.press("F5")
    assert dm.window.player_view.isVisible()
    return dm


def shown(dm):
    view = dm.window.player_view
    return (view.rows, view.call), view.grab().toImage()


@pytest.mark.parametrize(
    "secret",
    [
        "hurt g3 2",
        "set gob ac 0",
        "set gob hp 7",
        "set g2 pi 9",
        "init gob 1",
        "attack gob mira",
        "wait gob",
        "condition g4 blessed 3",
        "charge gob",
        "set ogre hp 40",
        "hurt ghoul 1",
        "remove ghoul",
        "note the ogre is behind the door",
    ],
)
def test_the_player_view_leaks_nothing(dm, secret):
    before = shown(dm)
    dm.arrange(secret)
    assert shown(dm) == before


def test_it_names_no_hidden_or_coming_foe_even_as_a_target(dm):
    dm.arrange("attack kujo ghoul")
    words = repr(shown(dm)[0])
    assert "Goblin ×12" in words
    assert not any(name in words for name in ("Ghoul", "Ogre"))


@pytest.mark.parametrize("open_change", ["reveal ghoul", "hurt brian 3", "wait brian", "goto 9", "flee g1"])
def test_it_shows_what_the_players_can_see(dm, open_change):
    before = shown(dm)[1]
    dm.arrange(open_change)
    assert shown(dm)[1] != before


def test_the_invisible_are_neither_counted_nor_named(dm):
    dm.arrange("condition g1 invisible 3")
    words = repr(shown(dm)[0])
    assert "Goblin ×11" in words and "Goblin 1" not in words


def test_a_suggestion_is_not_shown_as_a_players_plan(dm):
    assert dm["Kujo"].plan.suggested
    bars = {row.name: [bar.label for bar in row.bars] for row in dm.window.player_view.rows}
    assert (bars["Kujo"], bars["Brian"]) == ([], ["Sword → Goblin 1"])


def test_it_calls_the_turn_under_the_name_that_the_dm_chose(dm):
    dm.arrange("wait party; wait gob; attack brian g1 with sword; next")
    dm.click_row("Goblin 1")
    dm.press("Shift+V")
    dm.type("Small figure")
    dm.press("Return Esc")
    call = dm.window.player_view.call
    assert call.up == "Brian is up: Sword → Small figure 1"
    assert f"Sword on {dm.now[1]}" in call.fits
    dm.press("1 9 Return 2 Return")
    assert dm.window.player_view.call.results == ("Brian hits Small figure 1 with sword: 2 damage",)
    assert "Goblin" not in repr(shown(dm)[0])


def test_it_tells_that_an_enemy_is_casting_but_not_what(dm_at):
    dm = dm_at(
        """
        [[party]]
        name = "Brian"
        class = "fighter"
        [[foes]]
        name = "Zargon"
        seen_as = "Old man"
        class = "magic-user"
        level = 5
        spells = ["fire ball"]
        """
    )
    dm.arrange("init brian 1; init zargon 6; wait brian; cast zargon fire ball; next")
    dm.press("F5")
    assert not dm.window.player_view.call.casting
    dm.arrange("goto 5")
    words = repr(shown(dm)[0])
    assert "Old man is casting!" in words and "fire" not in words.lower() and "Zargon" not in words


def test_keys_typed_at_it_go_to_the_table(dm):
    dm.arrange("wait party; wait gob; attack brian g1 with sword; next")
    view = dm.window.player_view
    for key in "19+1\r2\r":
        view.activateWindow()
        assert QTest.qWaitForWindowActive(view)
        QTest.keyClick(view, {"\r": Qt.Key.Key_Return}.get(key, key))
    assert dm.events("attack")[0].text.startswith("Brian hits Goblin 1 with sword (19+1 against")
