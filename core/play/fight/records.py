"""What a campaign stores of a fight. These are msgspec structs, so this file is never compiled."""

from typing import Final, Literal

from msgspec import Struct

from ...model import (
    Condition,
    Creature,
    Effect,
    Expedition,
    Inventory,
    Item,
    Modifiers,
    Place,
    Power,
    SaveName,
)
from ...rules.initiative import SEGMENTS

PARTY: Final = 0
FOES: Final = 1
SIDE_NAMES: Final = ("party", "foes")
GROUND: Final = -1
"""In place of a combatant's id, where items are held."""
TOWN: Final = -1
"""In place of a room's id."""

Status = Literal["standing", "down", "dead", "fled", "surrendered", "coming", "absent"]
FALLEN: Final = ("down", "dead")
Outcome = Literal["done", "missed", "ghost"]


class Record(Struct, frozen=True, omit_defaults=True):
    pass


class Event(Record, frozen=True):
    round: int
    segment: int
    kind: str
    who: str
    text: str
    at: int | None = None
    """On the campaign's clock. Format 1 did not keep it."""
    between_fights: bool = False


class Transfer(Record, frozen=True):
    """An item's way from a combatant or the ground, to a place with the same or another."""

    source: int
    item_id: int
    destination: int
    place: Place = "carried"
    count: int | None = None


class Mark(Record, frozen=True):
    """A trace on the timeline: an action done, or the ghost of one that slid or was lost."""

    label: str
    starts: int
    lands: int
    outcome: Outcome
    spell: bool = False


class Blow(Record, frozen=True):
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
    bonus: int = 0
    """On the d20, this once."""
    subdues: bool = False


class BlowSoFar(Record, frozen=True):
    """The dice entered for an attack that wants more of them."""

    d20: int | None = None
    bonus: int = 0
    hit: bool | None = None
    damage: int | None = None
    past_damage: bool = False
    """The damage is entered, or left to the program."""


class Rolled(Record, frozen=True):
    """An effect on its way to one target, with what its dice came to."""

    effect: Effect
    amount: int = 0
    level: int = 0
    """Its user's."""
    dice: int = 0
    """How many were rolled."""
    ones: int = 0
    """How many of them showed 1, if the program rolled them."""


class Prompt(Record, frozen=True):
    """A roll that the table is asked for: a save, or a group's morale."""

    who: int
    cause: str
    save: SaveName | None = None
    """None for morale."""
    bonus: int = 0
    effects: tuple[Rolled, ...] = ()
    source: int | None = None
    kinds: tuple[str, ...] = ()
    """The nature of the power."""


class Dropped(Record, frozen=True):
    """Something that one of the party let fall or threw, and may want back after the fight."""

    who: int
    title: str
    count: int
    place: Place


class Order(Record, frozen=True):
    """What someone on the line has been told to do. It stands until it is done, changed or impossible."""

    kind: Literal["attack", "walk", "pursue"]
    target: int = 0
    weapon: str = ""
    backstab: bool = False
    to: int = 0
    """The place to walk to."""


class PlanRecord(Record, frozen=True):
    kind: str
    """Its action's key in ACTIONS."""
    name: str
    """Of the attack, the power or the item."""
    speed: int
    """The speed factor, or a spell's casting time."""
    targets: tuple[int, ...] = ()
    suggested: bool = False
    lands: int | None = None
    """A segment, counted on below 1 for a spell that runs into later rounds; None until there is a die."""
    hold: int = SEGMENTS
    blows_made: tuple[str, ...] = ()
    """The part of a routine that is done."""
    routine: tuple[str, ...] = ()
    """The blows that follow this one."""
    whole: bool = False
    """It is as much of a routine as there is time for."""
    hit: bool = False
    """One of the routine's blows has hit."""
    move: int = 0
    """Percent of the round's movement."""
    power: Power | None = None
    item_id: int = 0
    level: int = 0
    """The caster level of an item's power."""
    starts: int = 0
    """The segment on which casting starts."""
    started: bool = False
    so_far: BlowSoFar | None = None
    transfer: Transfer | None = None
    feet: int = 0
    """Of a move along the line; negative is down it."""
    whole: bool = False
    """The round is given wholly to this move."""
    stretches: bool = False
    """The move is a step toward something, and takes the whole round if there is no time for it."""
    backstab: bool = False
    ticked: bool = False
    """The DM has chosen just who is in the area, so that a single target is not its centre."""


class CombatantRecord(Struct, omit_defaults=True):
    id: int
    """Its place in the fight's list. Nobody is ever taken off the list."""
    side: int
    hp: int
    """Net of this segment's wounds and healing, so it may be out of range until the segment closes."""
    group: str = ""
    member: int | None = None
    """Which of the campaign's party this is."""
    status: Status = "standing"
    removed: bool = False
    """Absent from this fight alone."""
    left_the_party: bool = False
    by_hand: dict[str, int | None] = {}
    """A member's numbers that the DM has set for this fight alone."""
    arrives: int = 1
    hidden: bool = False
    conditions: tuple[Condition, ...] = ()
    morale_passes: int = 0
    habit: str = ""
    """The attack that the DM last chose."""
    last_target: int | None = None
    summoned: bool = False
    """It came by summoning or division."""
    ready: dict[str, int] = {}
    """The round from which each power that it has used can come again."""
    met: tuple[str, ...] = ()
    """The powers that have had their one try at it."""
    hurt_by: tuple[str, ...] = ()
    """The kinds of damage that it has met, where its morale depends on them."""
    mends: int = 0
    """The round from which it regenerates, or in which it rises. 0 is neither."""
    burnt: int = 0
    """Damage that it cannot regenerate."""
    subdual: int = 0
    """Damage that was meant to subdue, which takes no hit points."""

    at: int = 0
    """Its place on the line, in feet."""
    placed: bool = False
    """The DM chose that place."""
    order: Order | None = None
    stays_back: bool = False
    moved: int = 0
    """Feet, this round."""
    gave_ground: bool = False
    """It has backed out of melee this round."""
    retreated: bool = False
    """It did so at more than half speed."""
    flight: int = 0
    """Which round of flight this is, or 0."""
    running: bool = False
    """It flees or pursues at a run, which takes the whole round and needs no die."""
    bait: tuple[str, ...] = ()
    """What it has dropped in flight this round: "treasure", "food"."""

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
    struck: tuple[str, ...] = ()
    """The blows of a routine that it has made this round."""
    hits: tuple[tuple[str, int], ...] = ()
    """Its attacks that have hit this round, with their targets, where a power depends on them."""
    finished: bool = False
    """Its routine or its power has had the round, and nothing follows."""
    spellbound: bool = False
    """A spell ran into this round, which it takes whole."""
    plan: PlanRecord | None = None
    due: int = 0
    """The next segment of this round on which the plan starts or lands, or 0."""
    marks: tuple[Mark, ...] = ()

    touched: bool = False
    """Something below takes hold when the open segment closes, or it then needs a new plan."""
    injuries: int = 0
    slain: bool = False
    wounds: int = 0
    """Damage less healing."""
    seared: bool = False
    """Some of it cannot be regenerated."""
    pending: tuple[Prompt, ...] = ()
    """Effects that wait for the close."""
    incoming: tuple[Condition, ...] = ()
    thrown: int = 0


class FightRecord(Struct, omit_defaults=True):
    name: str
    seed: int
    began: int = 0
    """On the campaign's clock. It moves on while the fight is paused."""
    expedition: Expedition = Expedition()
    """The fight at the table keeps it, as it keeps the time, and hands it to the next."""
    round: int = 1
    segment: int = SEGMENTS
    turn_order: str = "segments"
    """It follows the rules from the next round on, since dice already rolled stay rolled."""
    distance: int | None = None
    """Feet between the front ranks at the start. None is a fight with no line."""
    width: int = 0
    """How many fight abreast. 0 is open ground."""
    ground: Inventory = Inventory()
    treasure: tuple[Item, ...] = ()
    treasure_gp: float = 0.0
    """Of a fight converted from format 1, in which treasure earned its experience as it was looted."""
    awarded: int = 0
    """The experience for its foes that has gone into the tally."""
    looted: bool = False
    room: int = 0
    """The id of the prepared encounter that it is a visit to, or TOWN."""
    at_peace: bool = False
    """The party has come in, and the DM has not started a fight."""
    traps: tuple[Power, ...] = ()
    sprung: tuple[str, ...] = ()
    """The names of the traps that have gone off or been disarmed."""
    dropped: tuple[Dropped, ...] = ()
    notes: str = ""
    prompts: tuple[Prompt, ...] = ()
    blows: tuple[Blow, ...] = ()
    stirred: int = 0
    """The last round whose auras, grips and the like have had their effect."""
    morale_checked: tuple[tuple[int, str], ...] = ()
    """Each side's occasions that have come and gone."""
    draws: dict[str, int] = {}
    """How often each roll has been made on this segment."""


class SavedFight(Struct, frozen=True):
    record: FightRecord
    combatants: tuple[tuple[CombatantRecord, Creature | None], ...] = ()
    """None stands for a member of the party, whose creature the scene has."""
