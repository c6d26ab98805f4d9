"""Short ways to cast a spell or use an item, under side initiative, where it lands at once."""

from lineup import hero, quiet

NEVER = dict.fromkeys(("death", "wands", "paralysis", "breath", "spells"), 30)
ALWAYS = dict.fromkeys(NEVER, 1)
PARTY_FIRST = "init party 6; init foes 1"
FOES_FIRST = "init party 1; init foes 6"


def act(table, line, rolled=""):
    """One action of the party's, and the rest of its round."""
    return table(f"{PARTY_FIRST}; {line}; roll {line.split()[1]} {rolled}; round")


def strike_back(table, line, rolled=""):
    return table(f"{FOES_FIRST}; {line}; roll {line.split()[1]} {rolled}; round")


def mage(*spells, level=9, kind="magic-user", **keys):
    return hero(kind=kind, level=level, spells=list(spells), **keys)


def fight_of(*entries, **settings):
    return quiet(*entries, initiative="side", **settings)


def cast(spell, *others, at="", rolled="", seed=1, **keys):
    table = fight_of(mage(spell, **keys), *others, seed=seed)
    return act(table, f'cast Ann "{spell}"' + (f" at {at}" if at else ""), rolled)


def borne(table, name):
    return [condition.name for condition in table[name].conditions]


def rounds_left(table, name):
    """Of the first condition, counted from the segment on which the first round's action landed."""
    return (table[name].conditions[0].ends - table.fight.began) // 10


def log(table):
    return " | ".join(event.text for event in table.campaign.events)
