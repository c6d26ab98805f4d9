import pytest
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
    return view.rows, view.grab().toImage()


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
        "condition g4 invisible 3",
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
