"""Bringing creatures into a fight. A combatant is always a copy, so its library entry never changes."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from ... import limits
from ...dice import Chance, parse_dice
from ...errors import Illegal
from ...library.derived import average_hp, roll_hp
from ...library.spells import conditions, spells
from ...model import Condition, Creature, Encounter, Entry, Member, Power
from ...model.trait import fits
from ...rules.profile import profile_of
from ...rules.treasure import all_found
from .conditions import with_brought
from .line.places import STEP
from .line.ranks import USUAL_DISTANCE, form_up
from .records import PARTY, CombatantRecord
from .state import Combatant, Fight


def seat(fight: Fight, member: Member) -> None:
    record = CombatantRecord(len(fight.combatants), PARTY, member.hp, member=member.id)
    current = [each for each in member.conditions if each.ends is None or each.ends >= fight.now]
    seated = _combatant(fight, record, member.creature, tuple(current))
    if seated.is_fallen:
        seated.status = "dead" if member.dead else "down"
    fight.add([seated])
    form_up(fight, [seated])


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
        if side != PARTY and entry.creature.inventory:
            entry = replace(
                entry, creature=replace(entry.creature, inventory=all_found(entry.creature.inventory))
            )
        numbered = kinds[kind.casefold()] > 1 or kind.casefold() in taken
        names = _numbered(kind, count, taken | kinds.keys()) if numbered else [kind] * count
        taken |= {name.casefold() for name in names}
        for nth, name in enumerate(names):
            record = CombatantRecord(len(fight.combatants) + len(joined), side, 0, kind if numbered else "")
            joined.append(_entered(fight, record, entry, nth, name, chance))
    fight.add(joined)
    form_up(fight, joined)
    return joined


def lay_out(fight: Fight, distance: int | None, width: int) -> None:
    """Give a new fight its line, if it has a distance."""
    fight.distance, fight.width = distance, width
    fight.line = distance is not None and fight.rules.positions == "line"
    form_up(fight, fight.combatants)


def how_far(encounter: Encounter, chance: Chance) -> int | None:
    """One with rules of its own is from a file, where no distance means no line."""
    distance = encounter.distance
    if distance is None:
        return None if encounter.rules else USUAL_DISTANCE
    return max(STEP, distance if isinstance(distance, int) else parse_dice(distance).roll(chance))


def how_many(entry: Entry, chance: Chance) -> int:
    return entry.count if isinstance(entry.count, int) else max(1, parse_dice(entry.count).roll(chance))


def studied(creature: Creature, chance: Chance) -> Creature:
    """A monster that may know spells, and was given none, has its slots filled by lot."""
    trait = creature.trait("spells")
    if not trait or creature.spells or creature.spent or 100 * chance() >= trait.amount:
        return creature
    known: list[Power] = []
    for level, slots in enumerate(creature.slots or (), 1):
        choices = [spell for spell in spells() if spell.level == level and fits(trait.to, spell.lists)]
        known += [choices[int(chance() * len(choices))] for _ in range(slots if choices else 0)]
    return replace(creature, spells=tuple(known))


def opening_conditions(creature: Creature) -> tuple[Condition, ...]:
    """With those that it gives itself for good as soon as it is met."""
    habits = [p for p in creature.powers if p.aim == "self" and p.when and p.when.on == "start"]
    own = tuple([effect.condition for power in habits for effect in power.effects if effect.condition])
    return (conditions()["flying"], *own) if creature.flying else own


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
    record.at, record.placed = entry.at or 0, entry.at is not None
    if entry.arrives > fight.round:
        record.status = "coming"
    return _combatant(fight, record, replace(studied(entry.creature, chance), name=name, max_hp=max_hp), ())


def _combatant(
    fight: Fight, record: CombatantRecord, creature: Creature, brought: tuple[Condition, ...]
) -> Combatant:
    record.conditions = with_brought((), (*opening_conditions(creature), *brought))
    if record.hp <= 0:
        record.status = fight.status_at_zero()
    return Combatant(record, creature, profile_of(creature, fight.rules, record.conditions))
