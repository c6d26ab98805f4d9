"""The scene: the rules, the party and the clock, which every fight starts from and hands back.

A member of the party is kept outside any fight, so every fight sees the party as it now is.
"""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from ..model import Creature, Encounter, Expedition, Member, Rules
from ..model.encounter import WANDERERS
from ..rules.initiative import SEGMENTS
from .by_hand import number_of, with_numbers
from .expedition import lingering, passing
from .expedition.party import living, present
from .fight import conditions, joining
from .fight.profiles import check_is_kept, refresh
from .fight.records import FALLEN, FOES, PARTY, CombatantRecord, FightRecord, SavedFight
from .fight.referee import TableReferee
from .fight.snapshot import restored
from .fight.state import Combatant, Fight
from .fight.turn_orders import TURN_ORDERS

_GONE = Creature("Someone who left the party", max_hp=1)


class Scene(Struct, frozen=True):
    rules: Rules
    party: tuple[Member, ...] = ()
    clock: int = 0
    expedition: Expedition = Expedition()
    unplayed: int = 0
    """Segments up to the clock that the last fight used up, in which poison and the like have yet to work."""

    def start(self, encounter: Encounter, seed: int) -> Fight:
        """A fight at round 1, segment 10, waiting for its dice."""
        began = self.clock - self.unplayed
        record = FightRecord(encounter.name, seed, began=began, turn_order=self.rules.initiative)
        record.treasure, record.notes, record.traps = encounter.treasure, encounter.notes, encounter.traps
        record.expedition = self._on_level("" if encounter.folder == WANDERERS else encounter.folder)
        if encounter.rules:
            record.expedition = replace(record.expedition, wandering=encounter.wandering)
        fight = self.load(SavedFight(record))
        lingering.run_to(fight, self.clock)
        joining.enlist(fight, encounter.party, PARTY)
        joining.enlist(fight, encounter.foes, FOES)
        joining.lay_out(fight, joining.how_far(encounter, fight.chance_for("distance")), encounter.width)
        passing.catch_up(fight)
        return fight

    def load(self, saved: SavedFight) -> Fight:
        """A fight as it was left, but for what has since changed in the rules and the party."""
        members = {member.id: member for member in self.party}
        present = [
            (record, creature) if creature else _as_it_now_is(record, members.get(record.member or 0))
            for record, creature in saved.combatants
        ]
        fight = restored(SavedFight(saved.record, tuple(present)), self.rules, TableReferee())
        seated = {combatant.member for combatant in fight.combatants}
        for member in self.party:
            if member.id not in seated and member.takes_part:
                joining.seat(fight, member)
        _catch_up(fight)
        return fight

    def resume(self, saved: SavedFight) -> Fight:
        """A paused fight, whose count goes on from the clock's present moment."""
        # The party lives through the unplayed time apart, so that it closes no segment of the paused count.
        between = self.load(SavedFight(FightRecord("", saved.record.seed, self.clock - self.unplayed)))
        between.between_fights = True
        lingering.run_to(between, self.clock)
        fight = replace(self, party=self.party_after(between)).load(saved)
        fight.log += between.log
        lingering.meanwhile(fight, [c for c in fight.combatants if c.member is None], fight.now, self.clock)
        fight.expedition = self._on_level(fight.expedition.level)
        conditions.skip(fight, self.clock - fight.now)
        passing.catch_up(fight)
        return fight

    def party_after(self, fight: Fight, seated: Collection[int | None] = ()) -> tuple[Member, ...]:
        """With any who have joined, and without those of the `seated` who are members no more."""
        for c in fight.combatants:
            if c.left_the_party and (c.creature != _GONE or c.status != "absent"):
                check_is_kept(c)
        fighting = {c.member: c for c in fight.combatants if not c.left_the_party}
        known = {member.id for member in self.party}
        joined = (Member(id_, c.creature, c.hp) for id_, c in fighting.items() if id_ and id_ not in known)
        return tuple(
            _after(member, fighting[member.id]) if member.id in fighting else member
            for member in (*self.party, *joined)
            if member.id in fighting or member.id not in seated
        )

    def _on_level(self, level: str) -> Expedition:
        return replace(self.expedition, level=level or self.expedition.level, meeting=None)


def go_on_to(fight: Fight, encounter: Encounter, seed: int) -> Fight:
    """The next fight of a party from a file, who are members of no campaign."""
    party = tuple(_after(Member(c.id, c.creature, c.hp), c) for c in living(fight))
    now = present(fight)
    scene = Scene(fight.rules, party, now, expedition=fight.expedition, unplayed=now - fight.now)
    following = scene.start(encounter, seed)
    for combatant in following.combatants:
        combatant.member = None
    return following


def _after(member: Member, combatant: Combatant) -> Member:
    """A ruling is for the fight alone, so the member keeps their own numbers and their place."""
    own = {name: number_of(member.creature, name) for name in combatant.by_hand}
    creature = with_numbers(combatant.creature, own)
    absent = combatant.status == "absent" and (member.absent or not combatant.removed)
    lasting = conditions.outlasting(combatant.conditions)
    hp = min(combatant.hit_points, creature.max_hp)
    dead = not hp and (combatant.status == "dead" or combatant.slain or (absent and member.dead))
    return replace(member, creature=creature, hp=hp, absent=absent, conditions=lasting, dead=dead)


def _as_it_now_is(record: CombatantRecord, member: Member | None) -> tuple[CombatantRecord, Creature]:
    if member is None:
        return replace(record, status="absent", left_the_party=True), _GONE
    record = replace(record, left_the_party=False)
    creature = with_numbers(member.creature, record.by_hand)
    # Wounds and healing on the open segment may be out of range until it closes. The party never sees that.
    seen = 0 if record.slain else max(0, min(record.hp, creature.max_hp, member.creature.max_hp))
    if changed := seen != member.hp:
        record.hp, record.slain = member.hp, False
    if not record.touched:
        record.hp = min(record.hp, creature.max_hp)
    if member.absent:
        record.status = "absent"
    elif (record.status == "absent" and not record.removed) or (
        changed and record.status in ("standing", *FALLEN)
    ):
        record.status = "standing" if member.hp > 0 else "dead" if member.dead else "down"
    if conditions.outlasting(record.conditions) != member.conditions:
        record.conditions = conditions.with_brought(record.conditions, member.conditions)
        record.touched = True
    return record, creature


def _leave_the_line(fight: Fight, combatant: Combatant) -> None:
    """For when distances have been switched off in the middle of a fight."""
    if combatant.flight:
        fight.set_status(combatant, "fled")
    combatant.order, combatant.running = None, False
    if combatant.plan and combatant.plan.feet:
        combatant.plan, combatant.due = None, 0


def _catch_up(fight: Fight) -> None:
    if fight.segment == SEGMENTS and not any(c.acted or c.pi is not None for c in fight.combatants):
        fight.order = TURN_ORDERS[fight.rules.initiative]
    for combatant in fight.combatants:
        if not fight.line:
            _leave_the_line(fight, combatant)
        if combatant.plan:
            refresh(fight, combatant)
    aimed_at = {id_ for c in fight.everyone if c.plan and c.plan.action.strikes for id_ in c.plan.targets[:1]}
    if any(fight.combatants[id_].status == "absent" for id_ in aimed_at):
        fight.referee.reconsider(fight)
