"""Rolling up a character: abilities, hit points, spells, gold and a kit."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from .. import data
from ..dice import Chance, Dice, parse_dice
from ..errors import Illegal
from ..library import catalogue, find_class, newly_made, slots_of
from ..library.rolling import pick
from ..model import Abilities, Creature, Inventory, Item, Power, Rules
from . import shop
from .memory import keeps_a_book, learnable
from .stowing import stowed, usual_place

_SCORE = Dice(3, 6)
STARTING_GOLD = parse_dice("3d6x10")
_NPC_MORALE = 8


class _Kit(Struct, frozen=True):
    minimums: dict[str, int]
    arms: tuple[tuple[str, ...], ...]


class _Kits(Struct, frozen=True):
    classes: dict[str, _Kit]
    everyone: dict[str, int]


def rolled_up(creature: Creature, rules: Rules, chance: Chance) -> Creature:
    """Of its name, class and level: 3d6 in order, again until the class allows them, and 3d6 × 10 gp to spend."""
    if not creature.character_class:
        raise Illegal("Choose a class for the character to be rolled.")
    minimums = _kits().classes[creature.character_class].minimums
    abilities = _abilities(chance)
    while any(getattr(abilities, name) < least for name, least in minimums.items()):
        abilities = _abilities(chance)
    purse = Inventory().add(replace(catalogue()["gp"], count=STARTING_GOLD.roll(chance)), "belt")
    made = replace(creature, abilities=abilities, inventory=purse, printed_ac=None)
    return outfitted(_with_spells(newly_made(made, chance), chance), rules)


def outfitted(creature: Creature, rules: Rules) -> Creature:
    """With as much of its class's kit as its coins will buy."""
    kit = _affordable(creature, [*_arms(creature), *_gear()], rules)
    inventory, _ = shop.shopped(creature, kit, None, rules)
    return replace(
        creature, inventory=stowed(inventory, [catalogue()["spell book"]] if keeps_a_book(creature) else [])
    )


def kits_for(creature: Creature, rules: Rules, paying: bool) -> dict[str, list[Item]]:
    """What it still lacks of each kit, by the kit's name. One who is `paying` gets what its coins will buy."""
    kits = {"delver's gear": _gear()}
    if creature.character_class:
        kits = {f"{creature.character_class}'s whole kit": _arms(creature) + _gear()} | kits
    lacking = {
        name: [line for line in lines if not _has_one_of(creature, line)] for name, lines in kits.items()
    }
    return {
        name: _affordable(creature, lines, rules) if paying else [best for best, *_ in lines]
        for name, lines in lacking.items()
    }


def npc(name: str, character_class: str, level: int, chance: Chance) -> Creature:
    """With the best of its class's arms and a day's spells. Its abilities are ordinary."""
    calling = find_class(character_class)
    if not 1 <= level <= len(calling.levels):
        raise Illegal(f"The {calling.name} class has levels 1 to {len(calling.levels)}.")
    made, inventory = Creature(name, calling.name, level, morale=_NPC_MORALE), Inventory()
    for best, *_ in _arms(made):
        inventory = inventory.add(best, usual_place(inventory, best))
    return _with_spells(replace(made, inventory=inventory), chance)


def _abilities(chance: Chance) -> Abilities:
    return Abilities(*(_SCORE.roll(chance) for _ in range(6)))


def _arms(creature: Creature) -> list[list[Item]]:
    return [[catalogue()[name] for name in line] for line in _kits().classes[creature.character_class].arms]


def _gear() -> list[list[Item]]:
    return [[replace(catalogue()[name], count=count)] for name, count in _kits().everyone.items()]


def _has_one_of(creature: Creature, choices: list[Item]) -> bool:
    """Any armor will do for armor."""
    return any(
        held.name == item.name or held.kind == item.kind == "armor"
        for held in creature.inventory.walk()
        for item in choices
    )


def _affordable(creature: Creature, lines: list[list[Item]], rules: Rules) -> list[Item]:
    """Of each line in turn, the first choice that the coins left will cover."""
    left, chosen = shop.purse(creature.inventory), list[Item]()
    for choices in lines:
        for item in choices:
            if (price := shop.price_of(item, rules) or 0) <= left:
                left -= price
                chosen.append(item)
                break
    return chosen


def _with_spells(creature: Creature, chance: Chance) -> Creature:
    """By lot, among those that do something in a fight, with none twice while there are others."""
    chosen: list[Power] = []
    for level, slots in enumerate(slots_of(creature), 1):
        known = learnable(creature, level)
        known = [spell for spell in known if spell.effects] or known
        for _ in range(slots if known else 0):
            chosen.append(pick([spell for spell in known if spell not in chosen] or known, chance))
    book = tuple(dict.fromkeys(spell.name for spell in chosen)) if keeps_a_book(creature) else ()
    return replace(creature, spells=tuple(chosen), book=book)


@cache
def _kits() -> _Kits:
    return data.load("kits.toml", _Kits)
