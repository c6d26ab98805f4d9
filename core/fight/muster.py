"""Bringing creatures into a fight. A combatant is always a copy, so its library entry never changes."""

from collections import Counter
from collections.abc import Sequence
from itertools import count as count_from

from msgspec.structs import replace

from .. import limits
from ..dice import Chance, parse_dice
from ..errors import Illegal
from ..library.derived import average_hp, roll_hp
from ..library.spells import conditions
from ..model import Condition, Creature, Encounter, Entry, Member, Rules
from ..rules.profile import profile_of
from .lingering import resumed
from .state import FOES, PARTY, Combatant, Fight
from .tactics import Suggestions


def muster(encounter: Encounter, rules: Rules, seed: int, members: Sequence[Member] = ()) -> Fight:
    """A fight at round 1, segment 10, waiting for its dice. `members` are the campaign's party."""
    by_side = rules.initiative == "side"
    fight = Fight(encounter.name, seed, by_side=by_side, rules=rules, tactics=Suggestions(), log=[])
    fight.treasure, fight.notes = encounter.treasure, encounter.notes
    for member in members:
        if not member.absent:
            seat(fight, member)
    enlist(fight, encounter.party, PARTY)
    enlist(fight, encounter.foes, FOES)
    return fight


def seat(fight: Fight, member: Member) -> Combatant:
    combatant = _join(fight, member.creature, PARTY, member.hp, member.conditions)
    combatant.member = member.id
    return combatant


def enlist(fight: Fight, entries: Sequence[Entry], side: int) -> list[Combatant]:
    """Like creatures are numbered, carrying on from any already here, and make one group."""
    chance = fight.chance_for("muster")
    counts = [how_many(entry, chance) for entry in entries]
    if len(fight.combatants) + sum(counts) > limits.COMBATANTS:
        raise Illegal(
            f"A count of {sum(counts)} is too many: a fight holds {limits.COMBATANTS} combatants at most."
        )
    kinds: Counter[str] = Counter()
    for entry, count in zip(entries, counts, strict=True):
        kinds[entry.creature.name.casefold()] += count
    taken = {c.name.casefold() for c in fight.combatants} | {c.group.casefold() for c in fight.combatants}
    joined: list[Combatant] = []
    for entry, count in zip(entries, counts, strict=True):
        kind = entry.creature.name
        numbered = kinds[kind.casefold()] > 1 or kind.casefold() in taken
        names = (
            name
            for n in count_from(1)
            if (name := f"{kind} {n}").casefold() not in taken and name.casefold() not in kinds
        )
        for nth in range(count):
            name = next(names) if numbered else kind
            taken.add(name.casefold())
            joined.append(_enter(fight, entry, nth, name, side, chance))
            joined[-1].group = kind if numbered else ""
    fight.take_stock()
    return joined


def how_many(entry: Entry, chance: Chance) -> int:
    return entry.count if isinstance(entry.count, int) else max(1, parse_dice(entry.count).roll(chance))


def opening_conditions(creature: Creature) -> tuple[Condition, ...]:
    return (conditions()["flying"],) if creature.flying else ()


def _enter(fight: Fight, entry: Entry, nth: int, name: str, side: int, chance: Chance) -> Combatant:
    creature = entry.creature
    max_hp = (
        entry.hp[nth]
        if nth < len(entry.hp)
        else average_hp(creature)
        if entry.average_hp
        else roll_hp(creature, chance)
    )
    wounds = entry.wounds[nth] if nth < len(entry.wounds) else 0
    combatant = _join(fight, replace(creature, name=name, max_hp=max_hp), side, max(0, max_hp - wounds))
    combatant.hidden, combatant.arrives = entry.hidden, entry.arrives
    if entry.arrives > fight.round and combatant.stands:
        combatant.status = "coming"
    return combatant


def _join(
    fight: Fight, creature: Creature, side: int, hp: int, brought: tuple[Condition, ...] = ()
) -> Combatant:
    borne = resumed(fight, opening_conditions(creature), brought)
    profile = profile_of(creature, fight.rules, borne)
    status = "standing" if hp > 0 else "down"
    combatant = Combatant(
        len(fight.combatants), side, hp, status=status, conditions=borne, creature=creature, profile=profile
    )
    fight.combatants.append(combatant)
    return combatant
