"""What the game is made of. Everything here is immutable, so a copy is never at risk from its original."""

from .attack import Attack, Harm
from .condition import Condition
from .creature import Abilities, Creature, HitDice, Saves, Size, ability_modifier, parse_hit_dice
from .encounter import Encounter, Entry, Member
from .expedition import Expedition, Meeting
from .inventory import SLOTS, Inventory, Place, Slot
from .item import COIN_VALUES, Item, ItemKind
from .modifier import Modifier, Modifiers, explain, modifiers, total
from .power import SAVE_NAMES, Effect, Power, SaveName, Trigger
from .settings import PRESETS, Rules
from .tables.shapes import ArmorCategory, Tables, standard_tables
from .trait import Trait

__all__ = [
    "COIN_VALUES",
    "PRESETS",
    "SAVE_NAMES",
    "SLOTS",
    "Abilities",
    "ArmorCategory",
    "Attack",
    "Condition",
    "Creature",
    "Effect",
    "Encounter",
    "Entry",
    "Expedition",
    "Harm",
    "HitDice",
    "Inventory",
    "Item",
    "ItemKind",
    "Meeting",
    "Member",
    "Modifier",
    "Modifiers",
    "Place",
    "Power",
    "Rules",
    "SaveName",
    "Saves",
    "Size",
    "Slot",
    "Tables",
    "Trait",
    "Trigger",
    "ability_modifier",
    "explain",
    "modifiers",
    "parse_hit_dice",
    "standard_tables",
    "total",
]
