"""A fight and those in it. The records are what a campaign stores; the rest is derived from them.

A simulation runs this package's rounds millions of times. On their path, plain loops and comparisons stand
where a comprehension, `min` or a property would, each of which costs as much as several calls.
"""

from random import Random
from typing import Literal, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from ..dice import Chance
from ..model import Condition, Creature, Inventory, Item, Modifiers, Place, Rules, SaveName, Spell
from ..rules.initiative import SEGMENTS
from ..rules.profile import Profile

PARTY, FOES = 0, 1
SIDE_NAMES = ("party", "foes")
GROUND = -1
"""In place of a combatant's id, where items are held."""
Status = Literal["standing", "down", "fled", "surrendered", "coming", "absent"]
PlanKind = Literal["attack", "cast", "use", "turn", "move", "gear", "brace", "reload"]
Changing = TypeVar("Changing", bound=type[Struct])


def often_changed[Changing: type[Struct]](cls: Changing) -> Changing:
    """For a Struct that is never part of a cycle. Its fields are then set six times as fast.

    msgspec watches every assignment on behalf of the garbage collector, and Python cannot optimize past that.
    """
    for name in ("__setattr__", "__delattr__"):
        setattr(cls, name, getattr(object, name))
    return cls


def tick(round_: int, segment: int) -> int:
    """Segments since the fight began. A segment below 1 runs on into later rounds."""
    return round_ * SEGMENTS - segment


def moment(tick_: int) -> tuple[int, int]:
    """The round and segment of a tick."""
    return tick_ // SEGMENTS + 1, SEGMENTS - tick_ % SEGMENTS


class Event(Struct, frozen=True, omit_defaults=True):
    round: int
    segment: int
    kind: str
    who: str
    text: str


class Transfer(Struct, frozen=True, omit_defaults=True):
    """An item's way from one holder, a combatant or the ground, to a place with the same or another."""

    source: int
    item_id: int
    destination: int
    place: Place = "carried"
    count: int | None = None


@often_changed
class Plan(Struct, omit_defaults=True, gc=False):
    kind: PlanKind
    name: str
    """Of the attack, the spell or the item."""
    speed: int
    """The speed factor, or a spell's casting time."""
    targets: tuple[int, ...] = ()
    suggested: bool = False
    lands: int | None = None
    """A segment, counted on below 1 for a spell that runs into later rounds; None until there is a die."""
    hold: int = SEGMENTS
    blows_made: tuple[str, ...] = ()
    """Under side initiative, the part of the routine that is done."""
    routine: tuple[str, ...] = ()
    """Under side initiative, the blows that follow this one."""
    move: int = 0
    """Percent of the round's movement."""
    spell: Spell | None = None
    item_id: int = 0
    level: int = 0
    """The caster level of an item's spell."""
    starts: int = 0
    """The segment on which casting starts."""
    started: bool = False
    transfer: Transfer | None = None


class Mark(Struct, frozen=True, omit_defaults=True):
    """A trace on the timeline: an action done, or the ghost of one that slid or was lost."""

    label: str
    starts: int
    lands: int
    outcome: Literal["done", "missed", "ghost"]
    spell: bool = False


class Blow(Struct, frozen=True, omit_defaults=True):
    """An attack settled on the open segment, kept with its dice so that its target can be corrected."""

    who: int
    strike: str
    target: int
    d20: int | None
    hit: bool
    damage: int
    armor_dice: tuple[int, ...]
    dealt: int
    rode: bool = False
    """Its rider came into play."""


class Prompt(Struct, frozen=True, omit_defaults=True):
    """A roll that the table is asked for: a save, or a group's morale."""

    who: int
    cause: str
    save: SaveName | None = None
    """None for morale."""
    bonus: int = 0
    damage: int = 0
    condition: Condition | None = None
    kills: bool = False
    source: int | None = None


class Dropped(Struct, frozen=True):
    """Something that one of the party let fall or threw, and may want back after the fight."""

    who: int
    title: str
    count: int
    place: Place


class CombatantRecord(Struct, omit_defaults=True, eq=False):
    id: int
    """Its place in the fight's list. Nobody is ever taken off the list."""
    side: int
    hp: int
    """Net of this segment's wounds and healing, so it may be out of range until the segment closes."""
    group: str = ""
    member: int | None = None
    """Which of the campaign's party this is."""
    status: Status = "standing"
    arrives: int = 1
    hidden: bool = False
    conditions: tuple[Condition, ...] = ()
    morale_passes: int = 0
    habit: str = ""
    """The attack that the DM last chose."""
    last_target: int | None = None

    die: int | None = None
    pi: int | None = None
    rolled: int | None = None
    """PI before anything was spent or lost."""
    rolled_with: Modifiers = ()
    """The modifiers at the last roll: a later change of load waits for the next one."""
    ruling: int = 0
    lost: int = 0
    """PI lost to injuries this round."""
    rested: bool = False
    acted: bool = False
    injured: bool = False
    waiting: bool = False
    has_cast: bool = False
    spellbound: bool = False
    """A spell ran into this round, which it takes whole."""
    plan: Plan | None = None
    due: int = 0
    """The next segment of this round on which the plan starts or lands, or 0."""
    marks: tuple[Mark, ...] = ()

    injuries: int = 0
    """Taken on the open segment. Like `incoming` and `thrown`, they take hold when it closes."""
    incoming: tuple[Condition, ...] = ()
    thrown: int = 0


@often_changed
class Combatant(CombatantRecord, kw_only=True, eq=False, gc=False):
    creature: Creature
    profile: Profile

    @property
    def name(self) -> str:
        return self.creature.name

    @property
    def hit_points(self) -> int:
        return max(0, min(self.hp, self.creature.max_hp))

    @property
    def stands(self) -> bool:
        return self.status == "standing"

    @property
    def needs_die(self) -> bool:
        return self.pi is None and self.status == "standing" and not (self.spellbound or self.profile.stopped)

    def record(self) -> CombatantRecord:
        return CombatantRecord(*astuple(self)[: len(CombatantRecord.__struct_fields__)])

    def twin(self) -> Combatant:
        """A copy that can change without changing this one."""
        twin = replace(self)
        if self.plan:
            twin.plan = replace(self.plan)
        return twin


class Tactics(Protocol):
    """Who decides what nobody has decided: the table's suggestions, or a simulation's."""

    def plan(self, fight: Fight, idle: list[Combatant]) -> None:
        """Fill in plans for combatants who have none."""

    def target(self, fight: Fight, attacker: Combatant) -> Combatant | None:
        """Whom to strike, when the plan names nobody who still stands."""

    def reconsider(self, fight: Fight) -> None:
        """Someone has left the fight, or joined it."""


class FightRecord(Struct, omit_defaults=True, eq=False):
    name: str
    seed: int
    round: int = 1
    segment: int = SEGMENTS
    by_side: bool = False
    """Side initiative. It follows the rules from the next round on, since dice already rolled stay rolled."""
    ground: Inventory = Inventory()
    treasure: tuple[Item, ...] = ()
    treasure_gp: float = 0
    """The worth of the treasure once found, for experience."""
    awarded: int = 0
    """The experience divided so far."""
    dropped: tuple[Dropped, ...] = ()
    notes: str = ""
    prompts: tuple[Prompt, ...] = ()
    blows: tuple[Blow, ...] = ()
    morale_checked: tuple[tuple[int, str], ...] = ()
    """Each side's occasions that have come and gone."""
    draws: dict[str, int] = {}
    """How often each roll has been made on this segment."""
    touched: set[int] = set()
    """Those for whom something takes hold when the segment closes, or who then need a new plan."""


@often_changed
class Fight(FightRecord, kw_only=True, eq=False):
    rules: Rules
    tactics: Tactics
    combatants: list[Combatant] = []
    log: list[Event] | None = None
    """The events of the command in hand. A simulation keeps none."""
    chance: Chance | None = None
    """A simulation's one stream of chance."""
    standing: tuple[list[Combatant], list[Combatant]] = ([], [])
    everyone: list[Combatant] = []
    """Those standing, on both sides."""
    expiries: set[int] = set()
    """The ticks on which a condition may end."""
    attacks: int = 0
    spells_lost: int = 0

    @property
    def tick(self) -> int:
        return tick(self.round, self.segment)

    @property
    def begun(self) -> bool:
        return self.tick > 0 or any(c.pi is not None for c in self.combatants if c.side == PARTY)

    @property
    def beaten(self) -> list[int]:
        """The sides that had someone in the fight and have nobody left, or to come."""
        fielded = {c.side for c in self.combatants if c.status != "absent"}
        return sorted(fielded - {c.side for c in self.combatants if c.status in ("standing", "coming")})

    def record(self) -> FightRecord:
        return FightRecord(*astuple(self)[: len(FightRecord.__struct_fields__)])

    def take_stock(self) -> None:
        """Work out the lists that follow from the combatants' records."""
        self.standing, self.touched, self.expiries = ([], []), set(self.touched), set()
        for c in self.combatants:
            if c.status == "standing":
                self.standing[c.side].append(c)
                # Hit points may have been changed outside this fight.
                if not 0 < c.hp <= c.creature.max_hp:
                    self.touched.add(c.id)
            if c.conditions:
                self.expiries.update(x.ends for x in c.conditions if x.ends is not None)
        self.everyone = self.standing[PARTY] + self.standing[FOES]

    def unmask(self, combatant: Combatant) -> None:
        """Someone hidden has acted, and so gives the others a target."""
        combatant.hidden = False
        self.touched |= {enemy.id for enemy in self.standing[1 - combatant.side]}

    def chance_for(self, roll: str, who: int = GROUND) -> Chance:
        """At the table each roll has a stream of its own, so that neither the order of entry nor an undo changes it."""
        if self.chance:
            return self.chance
        key = f"{roll}/{who}"
        self.draws[key] = nth = self.draws.get(key, 0) + 1
        return Random(f"{self.seed}/{self.tick}/{key}/{nth}").random

    def tell(self, kind: str, who: Combatant | str, text: str) -> None:
        if self.log is not None:
            self.log.append(
                Event(self.round, self.segment, kind, who if isinstance(who, str) else who.name, text)
            )
