"""Bringing creatures into a fight. A combatant is always a copy, so its library entry never changes."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from ... import limits
from ...dice import Chance, parse_dice
from ...errors import Illegal
from ...library.derived import average_hp, roll_hp
from ...library.spells import conditions
from ...model import Condition, Creature, Entry, Member
from ...rules.profile import profile_of
from .conditions import with_brought
from .records import PARTY, CombatantRecord
from .state import Combatant, Fight


def seat(fight: Fight, member: Member) -> None:
    record = CombatantRecord(len(fight.combatants), PARTY, member.hp, member=member.id)
    current = [each for each in member.conditions if each.ends is None or each.ends >= fight.now]
    fight.add([_combatant(fight, record, member.creature, tuple(current))])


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
        names = _numbered(kind, count, taken | kinds.keys()) if numbered else [kind] * count
        taken |= {name.casefold() for name in names}
        for nth, name in enumerate(names):
            record = CombatantRecord(len(fight.combatants) + len(joined), side, 0, kind if numbered else "")
            joined.append(_entered(fight, record, entry, nth, name, chance))
    fight.add(joined)
    return joined


def how_many(entry: Entry, chance: Chance) -> int:
    return entry.count if isinstance(entry.count, int) else max(1, parse_dice(entry.count).roll(chance))


def opening_conditions(creature: Creature) -> tuple[Condition, ...]:
    return (conditions()["flying"],) if creature.flying else ()


def _numbered(kind: str, count: int, taken: set[str]) -> list[str]:
    names = [f"{kind} {n}" for n in range(1, count + len(taken) + 1)]
    return [name for name in names if name.casefold() not in taken][:count]


def _entered(
    fight: Fight, record: CombatantRecord, entry: Entry, nth: int, name: str, chance: Chance
) -> Combatant:
    if nth < len(entry.hp):
        max_hp = entry.hp[nth]
    else:
        max_hp = average_hp(entry.creature) if entry.average_hp else roll_hp(entry.creature, chance)
    record.hp = max(0, max_hp - (entry.wounds[nth] if nth < len(entry.wounds) else 0))
    record.hidden, record.arrives = entry.hidden, entry.arrives
    if entry.arrives > fight.round:
        record.status = "coming"
    return _combatant(fight, record, replace(entry.creature, name=name, max_hp=max_hp), ())


def _combatant(
    fight: Fight, record: CombatantRecord, creature: Creature, brought: tuple[Condition, ...]
) -> Combatant:
    record.conditions = with_brought(opening_conditions(creature), brought)
    if record.hp <= 0:
        record.status = "down"
    return Combatant(record, creature, profile_of(creature, fight.rules, record.conditions))
