"""Stocking a prepared encounter: its lines of creatures and its treasure."""

from collections import Counter

from msgspec.structs import replace

from .. import limits
from ..dice import Chance, parse_dice
from ..errors import Illegal
from ..formats.encounter.entries import most
from ..library import roll_treasure, wandering
from ..library.treasure import stacked
from ..model import Encounter, Entry, Item, Power
from ..model.encounter import WANDERERS
from ..play.fight.line.ranks import WANDERING_DISTANCE


def check_size(before: Encounter, after: Encounter, members: int) -> None:
    """One that a growing party has pushed past the limit can still be edited, and cut down."""
    was, total = (members + sum(map(most, each.party + each.foes)) for each in (before, after))
    if total > max(was, limits.COMBATANTS):
        raise Illegal(f"That comes to {total} combatants with the party: the limit is {limits.COMBATANTS}.")


def split(entry: Entry) -> tuple[Entry, Entry]:
    """Two halves, each with its own hit points and wounds."""
    if isinstance(entry.count, str):
        raise Illegal(f"{entry.count} is not yet a number. Roll it now, or add a second line.")
    if entry.count < 2:
        raise Illegal("A line of one cannot be split.")
    first = (entry.count + 1) // 2
    return (
        replace(entry, count=first, hp=entry.hp[:first], wounds=entry.wounds[:first]),
        replace(entry, count=entry.count - first, hp=entry.hp[first:], wounds=entry.wounds[first:]),
    )


def with_treasure(encounter: Encounter, found: tuple[Item, ...]) -> Encounter:
    treasure = stacked([*encounter.treasure, *found])
    if len(treasure) > limits.ITEMS:
        raise Illegal(f"One encounter holds at most {limits.ITEMS} stacks of treasure.")
    return replace(encounter, treasure=treasure)


def head_count(encounter: Encounter) -> int:
    """Of the foes, for treasure that each carries. A count that is still dice is taken at its average."""
    return max(1, sum(round(parse_dice(str(entry.count)).mean) for entry in encounter.foes))


def with_traps(encounter: Encounter, traps: tuple[Power, ...]) -> Encounter:
    """The table knows a trap by its name."""
    if len({trap.name.casefold() for trap in traps}) < len(traps):
        raise Illegal("The room has a trap of that name. Give each its own.")
    return replace(encounter, traps=traps)


def treasure_of_foes(encounter: Encounter, chance: Chance, lair: bool) -> tuple[Item, ...]:
    """By their treasure types. Lines of one kind of monster share one hoard."""
    kinds: Counter[tuple[str, str]] = Counter()
    for entry in encounter.foes:
        kinds[entry.creature.name, entry.creature.treasure] += round(parse_dice(str(entry.count)).mean)
    return tuple(
        item for (_, types), count in kinds.items() for item in roll_treasure(types, chance, count, lair)
    )


def wandering_encounter(level: int, chance: Chance) -> Encounter:
    foes = wandering(level, chance)
    who = "Rival adventurers" if foes[0].creature.character_class else foes[0].creature.name
    return Encounter(f"{who}, level {level}", WANDERERS, distance=WANDERING_DISTANCE, width=2, foes=foes)
