"""Small fights on a line, for tests."""

from table import Table


def who(name, calling="fighter", **keys):
    more = "".join(f"{key} = {value}\n" for key, value in keys.items())
    return f'[[party]]\nname = "{name}"\nclass = "{calling}"\nhp = 30\n{more}'


def orcs(count):
    return f'[[foes]]\nmonster = "orc"\ncount = {count}\nhp = 40\n'


ANN = who("Ann", hands='["sword"]')
MAGE = who("Mage", "magic-user", hands='["dagger"]', spells='["sleep"]')
ORC = '[[foes]]\nmonster = "orc"\nname = "Foe"\nhp = 40\n'


def table(distance, entries, width=0, seed=1, **settings):
    rules = '[rules]\nsuggest = "none"\nmorale = false\nload = "none"\n'
    return Table(f"distance = {distance}\nwidth = {width}\n{rules}{entries}", seed, **settings)


def places(t):
    return {c.name: c.at for c in t.fight.combatants}
