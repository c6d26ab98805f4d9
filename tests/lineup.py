"""Short ways to write the encounters of the fight tests, and a campaign of rooms."""

import tomli_w
from msgspec.structs import replace
from table import Table
from tencount.core.campaign import rooms
from tencount.core.campaign.campaign import Campaign
from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.model import Rules
from tencount.core.play.haul import experience

NEVER = dict.fromkeys(("death", "wands", "paralysis", "breath", "spells"), 30)
ALWAYS = dict.fromkeys(NEVER, 1)
PARTY_FIRST = "init party 6; init foes 1"
FOES_FIRST = "init party 1; init foes 6"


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


WIN = "fight; hurt foes 99; wait party; round"
_CALM = {"suggest": "none", "morale": False, "load": "coins", "wandering_chance": 0}
_ALONE = (hero(),)


def room(name, *entries, **keys):
    return replace(parse_encounter(toml(*entries, name=name, folder="Level 1", **keys), name), rules=None)


class Delve(Table):
    """A campaign with a party and rooms, to type commands at."""

    def __init__(self, *prepared, party=_ALONE, **settings):
        rules = Rules()
        for name, value in (_CALM | settings).items():
            rules = rules.with_setting(name, value)
        self.campaign = Campaign.in_memory()
        with self.campaign.editing("Prepare") as edit:
            edit.set_rules(rules)
            for entry in room("Party", *party).party:
                edit.add_member(entry.creature)
            for each in prepared:
                edit.add(self.campaign.encounters, each)

    @property
    def tally(self):
        return tuple(experience.tally(self.fight))

    @property
    def ground(self):
        return sorted(item.label for item in self.fight.ground.walk())

    @property
    def names(self):
        return [member.creature.name for member in self.campaign.party]

    def xp(self, name="Ann"):
        return next(m.creature.experience for m in self.campaign.party if m.creature.name == name)

    def visit(self, id_):
        return visit.words if (visit := rooms.visits_by_room(self.campaign).get(id_)) else None


def act(table, line, rolled=""):
    """One action of the party's, and the rest of its round."""
    return table(f"{PARTY_FIRST}; {line}; roll {line.split()[1]} {rolled}; round")


def strike_back(table, line, rolled=""):
    return table(f"{FOES_FIRST}; {line}; roll {line.split()[1]} {rolled}; round")


def mage(*spells, level=9, kind="magic-user", **keys):
    return hero(kind=kind, level=level, spells=list(spells), **keys)


def fight_of(*entries, **settings):
    """Under side initiative, where a spell lands at once."""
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
