"""Creatures and rules in one line, for tests of the rules."""

from msgspec.structs import replace
from tencount.core.formats.typed.items import parse_item
from tencount.core.model import SLOTS, Abilities, Creature, Inventory, Item, Rules, total
from tencount.core.rules.profile import profile_of


def rules(**settings):
    made = Rules()
    for name, value in settings.items():
        made = made.with_setting(name, value)
    return made


def ballast(cn):
    return Item("ballast", weight=cn)


def person(kind="cleric", **given):
    """Slots take items as typed, or ready made. Abilities and any other field go by their names."""
    inventory = Inventory()
    for slot in SLOTS:
        items = given.pop(slot, ())
        inventory = inventory.add_all((parse_item(i) if isinstance(i, str) else i for i in items), slot)
    abilities = {name: given.pop(name) for name in Abilities.__struct_fields__ if name in given}
    return replace(Creature("Someone", kind, inventory=inventory, abilities=Abilities(**abilities)), **given)


def monster(**given):
    return person("", **{"hit_dice": "1", "printed_ac": 6, "speed": 60} | given)


def sheet(creature, conditions=(), **settings):
    return profile_of(creature, rules(**settings), conditions)


def acs(profile):
    """Against melee and against missiles, descending."""
    return total(profile.ac_melee), total(profile.ac_missile)


def matchup(attacker, target, **settings):
    """The attacker's first weapon, with no load counted."""
    striker, struck = (sheet(creature, **{"load": "none"} | settings) for creature in (attacker, target))
    return striker.matchup(next(iter(striker.strikes)), struck)
