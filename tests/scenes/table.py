"""The pictures of the README and docs/running-a-fight.md."""

from dm import DM

_ROUND = (
    "init brian 6; init bryony 4; init kujo 4; init wren 6; init aldric 6; init pip 6; cast bryony fire at goblin;"
    "cast aldric cure at wren; attack pip g7; attack brian ogre; condition kujo blessed 1; hurt wren 2;"
    "goto 5; hit pip 2; goto 2; miss pip; miss wren"
)


def _mid_round(window):
    dm = DM(window)
    dm.arrange(_ROUND)
    return dm


def _table(window):
    _mid_round(window)


def _drag(window):
    """Returns the picture, since the drag is over when this returns."""
    dm = DM(window)
    slots = dm.table.inventory.slots
    ground = dm.line("on the ground")
    return dm.drag(slots, dm.line("chain"), slots, ground, while_hovering=window.grab)


def _aftermath(window):
    dm = _mid_round(window)
    dm.arrange("hurt brian 5; hurt ogre 19; hurt g1-5 9; surrender g6-8; wait party; round; loot")


def _player_view(window):
    _mid_round(window)
    window.toggle_player_view()
    window.player_view.resize(1280, 720)
    return window.player_view


SCENES = {"table": _table, "drag": _drag, "aftermath": _aftermath, "player-view": _player_view}
