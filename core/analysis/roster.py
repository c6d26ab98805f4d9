"""Everyone whom the odds can be asked about, each under a name of their own."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from ..describe.figures import brief
from ..library.bestiary import bestiary
from ..model import Creature, Encounter, Member
from ..play.fight.records import FOES
from ..play.fight.state import Fight

_LONGEST = 60


def roster(
    party: Iterable[Member], monsters: Iterable[Creature], encounters: Iterable[Encounter], fight: Fight
) -> dict[str, Creature]:
    """Characters first, then monsters by name. A goblin with a bow is listed beside the ordinary one."""
    sources = [
        *((member.creature, "party") for member in party),
        *((monster, "this campaign") for monster in monsters),
        *((monster, "standard") for monster in bestiary()),
        *((e.creature, encounter.name) for encounter in encounters for e in encounter.party + encounter.foes),
        *((creature, "at the table") for creature in kinds_in(fight)),
    ]
    named: dict[str, Creature] = {}
    for creature, source in sources:
        name = next(name for name in _names(creature, source) if named.get(name, creature) == creature)
        named[name] = creature
    characters = {name: creature for name, creature in named.items() if is_character(creature)}
    return characters | {name: named[name] for name in sorted(named, key=str.casefold)}


def is_character(creature: Creature) -> bool:
    return bool(creature.character_class) or not creature.hit_dice


def kinds_in(fight: Fight, side: int | None = None) -> list[Creature]:
    """Those who are not of the campaign's party. A foe is taken as its kind, with hit points yet to roll."""
    return [
        replace(
            c.creature,
            name=c.group or c.name,
            max_hp=0 if c.side == FOES and c.creature.hit_dice else c.creature.max_hp,
        )
        for c in fight.combatants
        if c.member is None and c.status != "absent" and side in (None, c.side)
    ]


def _names(creature: Creature, source: str) -> Iterator[str]:
    name = brief(creature.name, _LONGEST)
    yield name
    if creature.inventory.hands and not is_character(creature):
        yield f"{name} with {brief(creature.inventory.hands[0].title)}"
    yield f"{name} ({brief(source)})"
    yield from (f"{name} ({brief(source)}, {nth})" for nth in count(2))
