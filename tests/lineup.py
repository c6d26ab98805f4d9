"""Short ways to write the encounters of the fight tests."""

import tomli_w
from table import Table


def hero(name="Ann", kind="fighter", **keys):
    """With abilities of 10 and hit points to spare."""
    return "party", {"name": name, "class": kind, "hp": 30} | keys


def foe(name="Orc", stats="#AT 1 sword, D 1-8", **keys):
    return "foes", {"name": name, "stats": f"AC 9, HD 1, {stats}, MV 120' (40'), Save F1", "hp": 30} | keys


def monster(kind, **keys):
    return "foes", {"monster": kind} | keys


def ally(entry):
    return "party", entry[1]


def toml(*entries, **top):
    sides = {side: [keys for at, keys in entries if at == side] for side in ("party", "foes")}
    return tomli_w.dumps({"format": 1, "name": "Test"} | top | sides)


def quiet(*entries, seed=1, **settings):
    """A table where nothing happens unless it is typed, and nothing weighs. An orc is there if no foe is given."""
    if all(side == "party" for side, _ in entries):
        entries = (*entries, foe())
    return Table(toml(*entries), seed, **{"suggest": "none", "morale": False, "load": "none"} | settings)
