"""Where simulated fights start from: a prepared encounter, or the fight at the table as it stands."""

from collections.abc import Sequence

from msgspec import Struct, msgpack
from msgspec.structs import astuple, replace

from ...dice import Chance, parse_dice
from ...fight.muster import how_many, muster
from ...fight.state import Combatant, CombatantRecord, Fight, FightRecord
from ...fight.tactics import Suggestions
from ...library.derived import roll_hp
from ...model import Creature, Encounter, Entry, Member, Rules
from ...rules.profile import profile_of

_Moment = tuple[FightRecord, list[CombatantRecord], list[Creature]]


class Setup(Struct, frozen=True):
    """It shares nothing that can change with its source, and can be sent to another process."""

    rules: Rules
    encounter: Encounter
    members: tuple[Member, ...] = ()
    moment: bytes = b""
    """A fight under way, which then takes the place of the encounter."""

    @classmethod
    def of_encounter(cls, encounter: Encounter, rules: Rules, members: Sequence[Member] = ()) -> Setup:
        """Counts given as dice, and hit points not given, are rolled anew for each fight."""
        return cls(rules, encounter, tuple(members))

    @classmethod
    def of_fight(cls, fight: Fight) -> Setup:
        """Dice already entered and plans already made are kept."""
        records = [combatant.record() for combatant in fight.combatants]
        moment = (fight.record(), records, [combatant.creature for combatant in fight.combatants])
        return cls(fight.rules, Encounter(fight.name), moment=msgpack.encode(moment))

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.encounter.party + self.encounter.foes

    def largest(self) -> Fight:
        """The fight with every count at its highest. It is refused when that is past the limit."""
        return self.fight(
            [e.count if isinstance(e.count, int) else parse_dice(e.count).highest for e in self.entries]
        )

    def fight(self, counts: Sequence[int]) -> Fight:
        """A new fight, with so many for each of `entries`."""
        if self.moment:
            return self._resumed()
        entries = tuple(replace(e, count=max(1, n)) for e, n in zip(self.entries, counts, strict=True))
        allies = len(self.encounter.party)
        counted = replace(self.encounter, party=entries[:allies], foes=entries[allies:])
        return muster(counted, self.rules, 0, self.members)

    def _resumed(self) -> Fight:
        record, records, creatures = msgpack.decode(self.moment, type=_Moment)
        fight = Fight(*astuple(record), rules=self.rules, tactics=Suggestions())
        for each, creature in zip(records, creatures, strict=True):
            profile = profile_of(creature, self.rules, each.conditions)
            fight.combatants.append(Combatant(*astuple(each), creature=creature, profile=profile))
        fight.take_stock()
        return fight


class FightMaker:
    """Deals the fights of a setup. Mustering is slow, so each line-up is mustered once and then copied."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self._setup = setup
        self._entries = setup.entries
        self._chance = chance
        self._line_ups: dict[tuple[int, ...], tuple[Fight, list[tuple[int, Creature, int]]]] = {}

    def deal(self) -> Fight:
        counts = tuple([how_many(entry, self._chance) for entry in self._entries])
        if counts not in self._line_ups:
            self._line_ups[counts] = self._line_up(counts)
        original, unrolled = self._line_ups[counts]
        fight = replace(original)
        fight.combatants = [combatant.twin() for combatant in original.combatants]
        for id_, kind, wounds in unrolled:
            combatant, max_hp = fight.combatants[id_], roll_hp(kind, self._chance)
            combatant.creature = replace(combatant.creature, max_hp=max_hp)
            combatant.hp = max(0, max_hp - wounds)
            combatant.status = combatant.status if combatant.hp else "down"
        fight.take_stock()
        return fight

    def _line_up(self, counts: tuple[int, ...]) -> tuple[Fight, list[tuple[int, Creature, int]]]:
        """The fight, and the id, kind and wounds of each whose hit points are left to the dice."""
        fight = self._setup.fight(counts)
        fight.log, fight.chance, fight.blows, fight.draws = None, self._chance, (), {}
        for combatant in fight.combatants:
            combatant.hidden = False
        enlisted = [(entry, nth) for entry, n in zip(self._entries, counts, strict=True) for nth in range(n)]
        unrolled: list[tuple[int, Creature, int]] = []
        for id_, (entry, nth) in enumerate(enlisted, len(fight.combatants) - len(enlisted)):
            if nth >= len(entry.hp) and not (entry.average_hp or entry.creature.max_hp):
                fight.combatants[id_].status = "coming" if entry.arrives > 1 else "standing"
                unrolled.append((id_, entry.creature, entry.wounds[nth] if nth < len(entry.wounds) else 0))
        return fight, unrolled
