"""One batch of fights, played in this process."""

from random import Random

from msgspec.structs import replace

from ...dice import Chance
from ...library.derived import roll_hp
from ...model import Creature
from ...play.fight import count, morale
from ...play.fight.joining import how_far, how_many, studied
from ...play.fight.records import FOES, PARTY
from ...play.fight.referee import Referee
from ...play.fight.snapshot import Snapshot
from ...play.fight.state import Combatant, Fight
from ...play.table.rulings import roll_surprise
from .outcome import count_fates, count_outcome, fights_on
from .playbook import Playbook
from .referee import SimulatorReferee
from .setup import Setup
from .tactics import Nerve, Tactician, mind_gazes
from .tally import Tally

MOST_ROUNDS = 100
"""A fight that lasts longer is a draw."""


def run_batch(setup: Setup, playbook: Playbook, seed: int, index: int, size: int) -> Tally:
    """Each `index` has a stream of chance of its own."""
    chance = Random(f"{seed}/{index}").random
    setup = replace(setup, rules=replace(setup.rules, morale=setup.rules.morale and playbook.morale))
    referee, tally = SimulatorReferee(playbook, chance), Tally()
    line_ups: dict[tuple[tuple[int, ...], int | None], _LineUp] = {}
    for _ in range(size):
        counts = tuple([how_many(entry, chance) for entry in setup.entries])
        start = (counts, how_far(setup.encounter, chance))
        if start not in line_ups:
            line_ups[start] = _LineUp(setup, counts, start[1])
        fight = line_ups[start].fight(referee, chance)
        rounds, winner = _play(fight, playbook, referee.tactician)
        count_outcome(tally, fight, rounds, winner)
        count_fates(tally, fight, winner, line_ups[start].party)
    return tally


class _LineUp:
    """Starting a fight is slow, so it is done once for each set of counts, and then copied."""

    def __init__(self, setup: Setup, counts: tuple[int, ...], distance: int | None) -> None:
        fight = setup.fight(counts, distance)
        for combatant in fight.combatants:
            combatant.hidden = False
        enlisted = [(entry, nth) for entry, n in zip(setup.entries, counts, strict=True) for nth in range(n)]
        self._unrolled: list[tuple[int, Creature, int]] = []
        """The id, kind and wounds of each whose hit points are left to the dice."""
        for id_, (entry, nth) in enumerate(enlisted, len(fight.combatants) - len(enlisted)):
            if nth >= len(entry.hp) and not (entry.average_hp or entry.creature.max_hp):
                fight.set_status(fight.combatants[id_], "coming" if entry.arrives > 1 else "standing")
                self._unrolled.append(
                    (id_, entry.creature, entry.wounds[nth] if nth < len(entry.wounds) else 0)
                )
        first = len(fight.combatants) - len(enlisted)
        self._casters = [
            (id_, e.creature) for id_, (e, _) in enumerate(enlisted, first) if e.creature.trait("spells")
        ]
        """Those whose spells are left to the dice."""
        self.party = {c.id: c.creature for c in fight.combatants if _is_of_the_party(c)}
        self._snapshot = Snapshot(fight)

    def fight(self, referee: Referee, chance: Chance) -> Fight:
        fight = self._snapshot.fight(referee)
        for id_, kind in self._casters:
            caster = fight.combatants[id_]
            caster.creature = replace(caster.creature, spells=studied(kind, chance).spells)
        for id_, kind, wounds in self._unrolled:
            combatant, max_hp = fight.combatants[id_], roll_hp(kind, chance)
            combatant.creature = replace(combatant.creature, max_hp=max_hp)
            combatant.hp = max(0, max_hp - wounds)
            if not combatant.hp:
                fight.set_status(combatant, "down")
        return fight


def _play(fight: Fight, playbook: Playbook, tactician: Tactician) -> tuple[int, int | None]:
    """The rounds that it took, and the side that won."""
    if playbook.surprise and not fight.begun:
        roll_surprise(fight)
    fight.referee.plan(fight, fight.everyone)
    rounds, may_retreat = 0, playbook.retreat
    is_uncanny = any(c.profile.traits.wards or c.creature.powers for c in fight.combatants)
    nerves = [Nerve(side, tactician) for side in (PARTY, FOES)] if is_uncanny else []
    while fights_on(fight, PARTY) and fights_on(fight, FOES) and rounds < MOST_ROUNDS:
        if may_retreat and rounds and morale.at_half_strength(fight, PARTY):
            morale.withdraw(fight, [c for c in fight.standing[PARTY] if not c.profile.helpless], "fled")
            if not fight.line:
                return rounds, FOES
            # Those who are caught fight to the last.
            may_retreat = False
        if rounds and is_uncanny:
            for side in (PARTY, FOES):
                mind_gazes(fight, side)
                nerves[side].check(fight)
            if not (fights_on(fight, PARTY) and fights_on(fight, FOES)):
                break
        count.run_to(fight, 0)
        rounds += 1
    party, foes = fights_on(fight, PARTY), fights_on(fight, FOES)
    return rounds, None if party == foes else PARTY if party else FOES


def _is_of_the_party(c: Combatant) -> bool:
    """Those whom an earlier fight killed or turned to stone are no loss of this one."""
    was_lost = c.member is not None and (c.status == "dead" or c.profile.inert)
    return c.side == PARTY and c.status != "absent" and not (c.summoned or was_lost)
