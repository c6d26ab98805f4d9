"""A fight and those in it, as they change in play. records.py says what each stored field means."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from ...dice import Chance
from ...model import Condition, Creature, Modifiers, Power, Rules
from ...rules.initiative import SEGMENTS
from ...rules.profile import Profile
from ..clock import moment, tick
from .records import (
    FALLEN,
    FOES,
    GROUND,
    PARTY,
    TOWN,
    BlowSoFar,
    CombatantRecord,
    Event,
    FightRecord,
    Mark,
    Order,
    PlanRecord,
    Prompt,
    Status,
    Transfer,
)

if TYPE_CHECKING:
    from .actions.base import Action
    from .referee import Referee
    from .turn_orders.base import TurnOrder

type Ids = Sequence[int]

_PLAN_FIELDS = attrgetter(*PlanRecord.__struct_fields__)
_COMBATANT_FIELDS = attrgetter(*CombatantRecord.__struct_fields__)
_FIGHT_FIELDS = attrgetter(*FightRecord.__struct_fields__)


class Plan:
    """An action, what it is done with and to whom, and its place on the count."""

    def __init__(self, action: Action, name: str, speed: int, targets: tuple[int, ...] = ()) -> None:
        self.action = action
        self.name = name
        self.speed = speed
        self.targets = targets
        self.suggested = False
        self.lands: int | None = None
        self.hold: int = SEGMENTS
        self.blows_made: tuple[str, ...] = ()
        self.routine: tuple[str, ...] = ()
        self.whole = False
        self.hit = False
        self.move = 0
        self.power: Power | None = None
        self.item_id = 0
        self.level = 0
        self.starts = 0
        self.started = False
        self.so_far: BlowSoFar | None = None
        self.transfer: Transfer | None = None
        self.feet = 0
        self.whole = self.stretches = self.backstab = self.ticked = False

    @staticmethod
    def of(action: Action, record: PlanRecord) -> Plan:
        plan = Plan(action, record.name, record.speed)
        for name in PlanRecord.__struct_fields__[1:]:
            setattr(plan, name, getattr(record, name))
        return plan

    @property
    def kind(self) -> str:
        return self.action.kind

    def record(self) -> PlanRecord:
        return PlanRecord(*_PLAN_FIELDS(self))


class Combatant:
    def __init__(self, record: CombatantRecord | Combatant, creature: Creature, profile: Profile) -> None:
        """Compiled, copying another combatant is ten times as quick as reading a record."""
        self.creature = creature
        self.profile = profile
        self.plan: Plan | None = None
        self.id: int = record.id
        self.side: int = record.side
        self.hp: int = record.hp
        self.group: str = record.group
        self.member: int | None = record.member
        self.status: Status = record.status
        self.removed: bool = record.removed
        self.left_the_party: bool = record.left_the_party
        self.by_hand: dict[str, int | None] = record.by_hand
        self.arrives: int = record.arrives
        self.hidden: bool = record.hidden
        self.conditions: tuple[Condition, ...] = record.conditions
        self.morale_passes: int = record.morale_passes
        self.habit: str = record.habit
        self.last_target: int | None = record.last_target
        self.summoned: bool = record.summoned
        self.ready: dict[str, int] = record.ready
        self.met: tuple[str, ...] = record.met
        self.hurt_by: tuple[str, ...] = record.hurt_by
        self.mends: int = record.mends
        self.burnt: int = record.burnt
        self.subdual: int = record.subdual
        self.struck: tuple[str, ...] = record.struck
        self.hits: tuple[tuple[str, int], ...] = record.hits
        self.finished: bool = record.finished
        self.wounds: int = record.wounds
        self.seared: bool = record.seared
        self.pending: tuple[Prompt, ...] = record.pending
        self.at: int = record.at
        self.placed: bool = record.placed
        self.order: Order | None = record.order
        self.stays_back: bool = record.stays_back
        self.moved: int = record.moved
        self.gave_ground: bool = record.gave_ground
        self.retreated: bool = record.retreated
        self.flight: int = record.flight
        self.running: bool = record.running
        self.bait: tuple[str, ...] = record.bait
        self.die: int | None = record.die
        self.pi: int | None = record.pi
        self.rolled: int | None = record.rolled
        self.rolled_with: Modifiers = record.rolled_with
        self.ruling: int = record.ruling
        self.lost: int = record.lost
        self.rested: bool = record.rested
        self.acted: bool = record.acted
        self.injured: bool = record.injured
        self.waiting: bool = record.waiting
        self.has_cast: bool = record.has_cast
        self.spellbound: bool = record.spellbound
        self.due: int = record.due
        self.marks: tuple[Mark, ...] = record.marks
        self.touched: bool = record.touched
        self.injuries: int = record.injuries
        self.slain: bool = record.slain
        self.incoming: tuple[Condition, ...] = record.incoming
        self.thrown: int = record.thrown

    @property
    def name(self) -> str:
        return self.creature.name

    @property
    def hit_points(self) -> int:
        return 0 if self.slain else max(0, min(self.hp, self.creature.max_hp))

    @property
    def team(self) -> int:
        """The side that it fights for, which a charm changes."""
        return 1 - self.side if self.profile.turned else self.side

    @property
    def stands(self) -> bool:
        return self.status == "standing"

    @property
    def is_fallen(self) -> bool:
        return self.status in FALLEN

    @property
    def opening_hp(self) -> int:
        """As the segment opened, which is what all that happens on it goes by."""
        return max(0, min(self.hp + self.wounds, self.creature.max_hp))

    @property
    def is_falling(self) -> bool:
        """Whether it would be down if the segment closed now."""
        return self.slain or self.hp <= 0

    @property
    def is_baggage(self) -> bool:
        """A beast of burden of the party's. It acts only if the DM gives it a die."""
        return self.member is not None and self.creature.carries > 0

    @property
    def needs_die(self) -> bool:
        if self.is_baggage:
            return False
        return (
            self.pi is None and self.stands and not (self.spellbound or self.running or self.profile.stopped)
        )

    def record(self) -> CombatantRecord:
        record = CombatantRecord(*_COMBATANT_FIELDS(self))
        record.plan = self.plan.record() if self.plan else None
        return record


class Fight:
    def __init__(self, record: FightRecord, rules: Rules, order: TurnOrder, referee: Referee) -> None:
        self.rules = rules
        self.figures = rules.tables.figures
        self.order = order
        self.referee = referee
        self.name = record.name
        self.seed = record.seed
        self.began = record.began
        self.expedition = record.expedition
        self.round = record.round
        self.segment = record.segment
        self.distance = record.distance
        self.width = record.width
        self.line = record.distance is not None and rules.positions == "line"
        """Whether places matter."""
        self.ground = record.ground
        self.treasure = record.treasure
        self.treasure_gp = record.treasure_gp
        self.awarded = record.awarded
        self.looted = record.looted
        self.room = record.room
        self.at_peace = record.at_peace
        self.traps = record.traps
        self.sprung = record.sprung
        self.dropped = record.dropped
        self.notes = record.notes
        self.prompts = record.prompts
        self.blows = record.blows
        self.stirred = record.stirred
        self.morale_checked = record.morale_checked
        self.draws = dict(record.draws)
        self.combatants: list[Combatant] = []
        self.standing: list[list[Combatant]] = [[], []]
        """By `team`. Like `everyone`, it is replaced and never changed, so a loop over it may fell someone."""
        self.everyone: list[Combatant] = []
        """Those standing, on both sides."""
        self.log: list[Event] = []
        """The events of the command in hand."""
        self.between_fights = False
        """Whether that command was given with no count running."""
        self.attacks = 0
        self.spells_lost = 0

    @property
    def turn_order(self) -> str:
        return self.order.name

    @property
    def tick(self) -> int:
        return tick(self.round, self.segment)

    @property
    def now(self) -> int:
        """On the campaign's clock."""
        return self.began + self.tick

    @property
    def begun(self) -> bool:
        return self.tick > 0 or any(c.pi is not None for c in self.combatants if c.side == PARTY)

    @property
    def beaten(self) -> list[int]:
        """The sides that had someone in the fight and have nobody left, or to come."""
        fielded = {c.side for c in self.combatants if c.status != "absent"}
        left = [c for c in self.combatants if c.status in ("standing", "coming") and not c.profile.turned]
        return sorted(fielded - {c.side for c in left if not c.is_baggage})

    @property
    def is_counting(self) -> bool:
        """Whether the open segment is going to close."""
        foes = [c for c in self.combatants if c.side == FOES]
        if self.beaten or (self.at_peace and not self.begun):
            return False
        return any(c.status != "absent" for c in foes) if foes else self.begun

    @property
    def is_town(self) -> bool:
        """Its ground is then the party's stash."""
        return self.room == TOWN

    def record(self) -> FightRecord:
        record = FightRecord(*_FIGHT_FIELDS(self))
        record.draws = dict(sorted(self.draws.items()))
        return record

    def end_of(self, condition: Condition) -> tuple[int, int] | None:
        """The round and segment of this fight."""
        return None if condition.ends is None else moment(condition.ends - self.began)

    def add(self, joining: list[Combatant]) -> None:
        self.combatants += joining
        self.list_standing()

    def set_status(self, combatant: Combatant, status: Status) -> None:
        """The one way in or out of the fight. Only those who stand have plans."""
        combatant.status = status
        if not combatant.stands:
            combatant.plan, combatant.due = None, 0
            combatant.order, combatant.flight, combatant.running = None, 0, False
        self.list_standing()

    def status_at_zero(self) -> Status:
        return "dead" if self.rules.at_zero == "dead" else "down"

    def chosen(self, who: Ids) -> list[Combatant]:
        return [self.combatants[id_] for id_ in who]

    def named(self, who: Ids) -> str:
        """For a label: "Brian", "Brian and Pip", "4 × Goblin" or "5 combatants"."""
        chosen = self.chosen(who)
        if len(chosen) <= 2:
            return " and ".join([combatant.name for combatant in chosen])
        if len({combatant.group for combatant in chosen}) == 1 and chosen[0].group:
            return f"{len(chosen)} × {chosen[0].group}"
        return f"{len(chosen)} combatants"

    def chance_for(self, roll: str, who: int = GROUND) -> Chance:
        return self.referee.chance(self, roll, who)

    def tell(self, kind: str, who: Combatant | str, text: str) -> None:
        if self.referee.keeps_log:
            name = who if isinstance(who, str) else who.name
            self.log.append(Event(self.round, self.segment, kind, name, text, self.now, self.between_fights))

    def list_standing(self) -> None:
        party: list[Combatant] = []
        foes: list[Combatant] = []
        for combatant in self.combatants:
            if combatant.stands:
                (party if combatant.team == PARTY else foes).append(combatant)
        self.standing, self.everyone = [party, foes], party + foes
