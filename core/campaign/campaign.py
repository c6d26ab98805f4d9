"""A campaign: the party, what is prepared, and the fights. Every change is stored before it is shown."""

import time
from collections.abc import Callable, Generator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from random import getrandbits

from msgspec.structs import replace

from ..errors import Illegal
from ..model import Creature, Encounter, Expedition, Item, Member, Power, Rules
from ..play.expedition import passing, resting
from ..play.expedition.party import note, present
from ..play.expedition.wandering import Table, encounter_of, open_with
from ..play.fight.actions.base import Command
from ..play.fight.count import settle_up
from ..play.fight.initiative import roll_missing
from ..play.fight.records import FOES, PARTY, TOWN, Event, FightRecord, SavedFight
from ..play.fight.state import Combatant, Fight
from ..play.haul.experience import carry_forward, with_foes_tallied
from ..play.rooms import visits
from ..play.scene import Scene, go_on_to
from ..storage.store import Store
from ..storage.tables import Changes
from . import rooms
from .cards import FightCard
from .edits import Edit, StoredById
from .levels import table_of
from .merging import Collision, merged
from .parts import MEMBERS, SEATING, Parts, decode, encode, fight_from, fight_parts, members_from, party_parts
lazy from ..commands.haul import Journey
lazy from ..commands.verbs import parse_command, verb_of

PREP = 0
PLAY = 1
"""The two histories. All play has one, since every fight shares the party and the clock."""
_FIGHTS_WITH_UNDO = 10
_PREP_STEPS = 1000
_RULES, _CURRENT, _CLOCK = "rules", "current", "clock"
_EXPEDITION = "expedition"


class Campaign:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.encounters = StoredById(store, "encounter", Encounter, lambda: rooms.visited(self))
        self.monsters = StoredById(store, "monster", Creature)
        self.items = StoredById(store, "item", Item)
        self.spells = StoredById(store, "spell", Power)
        self.fights = StoredById(store, "card", FightCard)
        self.changed = False
        """Since it was opened, or last backed up."""
        self.fight_id: int = 0
        self.fight: Fight
        """The one at the table. Undo and Prep replace the object, so hold on to ids and not to combatants."""
        self.events: list[Event] = []
        """Its log."""
        self._stored: Parts = {}
        """The parts of that fight and of the party."""
        self._party: tuple[Member, ...] | None = None
        if store.get(_CURRENT):
            self._bring_to_table()
        else:
            self._open_with(Encounter("New fight"))

    @classmethod
    def in_memory(cls) -> Campaign:
        return cls(Store.in_memory())

    @classmethod
    def open(cls, path: Path, progress: Callable[[float], object] | None = None) -> Campaign:
        store = Store.open(path, progress)
        try:
            campaign = cls(store)
            store.start_writing()
        except BaseException:
            store.close()
            raise
        return campaign

    @classmethod
    def copy_of(cls, path: Path) -> Campaign:
        return cls(Store.copy_of(path))

    @property
    def path(self) -> Path | None:
        return self.store.path

    @property
    def party(self) -> tuple[Member, ...]:
        """In seating order."""
        if self._party is None:
            with self.store.decoding():
                seating = decode(self.store.get(SEATING) or encode([]), type=list[int])
                self._party = members_from(self.store.read(MEMBERS), seating)
        return self._party

    @property
    def rules(self) -> Rules:
        """The campaign's own. Those in force at the table are `fight.rules`."""
        return self._rules_at(_RULES)

    @property
    def from_file(self) -> bool:
        return f"{self._prefix}rules" in self._stored

    @property
    def clock(self) -> int:
        """The fight at the table keeps the time, unless it is from a file and so is outside the campaign."""
        if not self.from_file:
            return self.fight.now
        with self.store.decoding():
            return decode(self.store.get(_CLOCK) or encode(0), type=int)

    @property
    def expedition(self) -> Expedition:
        """As the next fight gets it. It is kept where the clock is."""
        if not self.from_file:
            return with_foes_tallied(self.fight)
        with self.store.decoding():
            return decode(self.store.get(_EXPEDITION) or encode(Expedition()), type=Expedition)

    @property
    def wandering(self) -> Table:
        """Of the level that the party at the table is on."""
        expedition = self.fight.expedition
        return Table(expedition.wandering) if self.from_file else table_of(expedition.level, self.encounters)

    @property
    def scene(self) -> Scene:
        """What the next encounter starts from. A fight that has been fought out uses up the rest of its turn."""
        clock = self.clock if self.from_file else present(self.fight)
        return Scene(self.rules, self.party, clock, expedition=self.expedition, unplayed=clock - self.clock)

    @property
    def seated(self) -> list[Combatant]:
        """The fight's party in seating order, then its allies."""
        seats = {member.id: seat for seat, member in enumerate(self.party)}
        party = (c for c in self.fight.combatants if c.side == PARTY and c.status != "absent")
        return sorted(party, key=lambda c: len(seats) if c.member is None else seats[c.member])

    def play(self, command: Command) -> str:
        """Carry out a command at the table and store it. If either fails, the fight is as it was."""
        events: list[Event] = []
        self.fight.log, self.fight.between_fights = events, not self.fight.is_counting
        try:
            # Prep, or an earlier version, may have left something waiting.
            settle_up(self.fight)
            seated = {c.member for c in self.fight.combatants}
            label = command(self.fight)
            passing.catch_up(self.fight)
            settle_up(self.fight)
            parts, scene = fight_parts(self._prefix, self.fight), self._at_the_table
            changes: Changes = {
                k: (self._stored.get(k), body) for k, body in parts.items() if self._stored.get(k) != body
            }
            changes |= self._changes(party_parts(scene.party, scene.party_after(self.fight, seated)))
            self.store.record(PLAY, label, changes, encode(events) if events else b"", self.fight_id)
        except BaseException:
            self._load_fight()
            raise
        self._follow(_after(changes))
        self.events += events
        return label

    def enter(self, line: str) -> str:
        """A typed table command. Returns its label, or nothing for a blank line."""
        verb = verb_of(line)
        if verb in ("undo", "redo"):
            return self.undo(PLAY) if verb == "undo" else self.redo(PLAY)
        if verb == "fight":
            return self.meet() if self.fight.expedition.meeting else self.play(visits.begin)
        if not verb:
            return ""
        command = parse_command(line, self.fight, self)
        return rooms.make(self, command) if isinstance(command, Journey) else self.play(command)

    @contextmanager
    def editing(self, label: str) -> Generator[Edit]:
        """Changes in Prep, stored as one step when the block ends without an error."""
        edit = Edit(self.store, self.party, self._rules_in_force)
        yield edit
        if body := edit.parts.get(_RULES):
            self._check_armor_rows(_rules_from(body))
        if changes := self._changes(edit.parts):
            self.store.record(PREP, label, changes)
            self._follow(_after(changes))
            self._load_fight()

    def rest_in(self, edit: Edit) -> None:
        """A night in Prep, after which the turns until the next rest are counted afresh."""
        for member in self.party:
            edit.put_member(resting.rested(member))
        if self.from_file:
            edit.parts[_EXPEDITION] = encode(replace(self.expedition, unrested=0))
        elif self.expedition.unrested:
            rested = replace(self.fight.expedition, unrested=0)
            edit.parts[f"{self._prefix}record"] = encode(replace(self.fight.record(), expedition=rested))

    def undo(self, history: int) -> str:
        return self._travel(history, undo=True)

    def redo(self, history: int) -> str:
        return self._travel(history, undo=False)

    def undo_label(self, history: int) -> str | None:
        return step.label if (step := self.store.step_to_undo(history)) else None

    def redo_label(self, history: int) -> str | None:
        return step.label if (step := self.store.step_to_redo(history)) else None

    def trial(self, encounter: Encounter, seed: int, rules: Rules | None = None) -> Fight:
        """The fight that an encounter would start, on copies. Nothing is stored."""
        scene = Scene(encounter.rules) if encounter.rules else self.scene
        return replace(scene, rules=rules or scene.rules).start(encounter, seed)

    def start(self, encounter: Encounter, seed: int | None = None, roll_foes: bool = False) -> None:
        """Pause the fight at the table and start another. One with rules of its own brings its own party too."""
        fight = self.trial(encounter, getrandbits(48) if seed is None else seed)
        if roll_foes:
            roll_missing(fight, FOES)
        note(fight, room=0)
        card = FightCard(encounter.name, time.time(), encounter.rules is not None)
        self.turn_to(f"Start {encounter.name}", card, fight)

    def meet(self) -> str:
        """Start the fight with the wandering monsters who have stopped the clock."""
        encounter, seed = encounter_of(self.fight), self.fight.seed ^ self.fight.now ^ self.fight_id
        fight = go_on_to(self.fight, encounter, seed) if self.from_file else self.trial(encounter, seed)
        open_with(fight, self.fight)
        roll_missing(fight, FOES)
        label, card = f"Start {encounter.name}", FightCard(encounter.name, time.time(), self.from_file)
        self.turn_to(label, card, fight)
        return label

    def resume(self, fight_id: int) -> None:
        if fight_id == self.fight_id:
            return
        card, saved = replace(self.fights.by_id[fight_id], played=time.time()), self.saved(fight_id)
        own = Scene(self._rules_at(f"{_prefix(fight_id)}rules")) if card.from_file else None
        fight = own.load(saved) if own else self.scene.resume(saved)
        note(fight, room=fight.room)
        self.turn_to(f"Resume {card.name}", card, fight, fight_id)

    def fight_of(self, fight_id: int) -> Fight:
        """A copy of one of the campaign's own fights, as the party would leave it or has left it."""
        fight = self.scene.load(self.saved(fight_id))
        if fight_id == self.fight_id:
            carry_forward(fight)
        return fight

    def saved(self, fight_id: int) -> SavedFight:
        with self.store.decoding():
            return fight_from(_prefix(fight_id), self.store.read(_prefix(fight_id)))

    def journal(self) -> list[Event]:
        return self._events_in(*self.store.all_events())

    def fight_under(self, rules: Rules) -> Fight:
        """A copy of the fight at the table, as a change of rules would leave it."""
        return replace(self._at_the_table, rules=rules).load(fight_from(self._prefix, self._stored))

    def round_of(self, fight_id: int) -> int:
        with self.store.decoding():
            return decode(self.store.get(f"{_prefix(fight_id)}record") or b"", type=FightRecord).round

    def forget(self, fight_id: int) -> None:
        """Take a paused fight off the list. Prep's undo brings it back."""
        if fight_id == self.fight_id:
            raise Illegal("That fight is at the table. Start or resume another first.")
        if self.fights.by_id[fight_id].room == TOWN:
            raise Illegal("The town holds the party's stash, and cannot be deleted.")
        with self.editing(f"Delete the fight {self.fights.by_id[fight_id].name}") as edit:
            edit.remove(self.fights, fight_id)

    def close(self) -> None:
        self.store.close()
        self.changed = False

    @property
    def _prefix(self) -> str:
        return _prefix(self.fight_id)

    @property
    def _rules_in_force(self) -> str:
        return f"{self._prefix}rules" if self.from_file else _RULES

    def _next_fight_id(self) -> int:
        fight_id = max(self.fights.by_id, default=0) + 1
        while self.store.get(f"{_prefix(fight_id)}record"):
            fight_id += 1
        return fight_id

    @property
    def _at_the_table(self) -> Scene:
        return Scene(self._rules_at(self._rules_in_force), () if self.from_file else self.party)

    def _check_armor_rows(self, rules: Rules) -> None:
        """A suit whose row had gone would protect nobody, without a word."""
        gone = self.rules.tables.armor.keys() - rules.tables.armor.keys()
        for member in self.party if gone else ():
            if suit := next((item for item in member.creature.inventory.walk() if item.armor in gone), None):
                raise Illegal(
                    f'{member.creature.name}\'s {suit.title} is of the armor row "{suit.armor}". Change it first.'
                )

    def _changes(self, parts: Mapping[str, bytes | None]) -> Changes:
        pairs = {key: (self.store.get(key), body) for key, body in parts.items()}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

    def _open_with(self, encounter: Encounter) -> None:
        fight, card = Scene(Rules()).start(encounter, getrandbits(48)), FightCard(encounter.name, time.time())
        self.store.write({_RULES: encode(Rules()), **self._table_parts(1, card, fight)})
        self._bring_to_table()

    def _table_parts(self, fight_id: int, card: FightCard, fight: Fight) -> Parts:
        parts = fight_parts(_prefix(fight_id), fight)
        if card.from_file:
            parts[f"{_prefix(fight_id)}rules"] = encode(fight.rules)
        return parts | {f"{self.fights.prefix}{fight_id}": encode(card), _CURRENT: encode(fight_id)}

    def turn_to(self, label: str, card: FightCard, fight: Fight, fight_id: int = 0) -> None:
        """Bring a fight to the table as one step. Without an id it is a new one, and its room's last is forgotten."""
        if fight.room:
            note(fight, room=fight.room, in_town=fight.is_town)
        parts = self._leaving_the_table(card.played)
        if not fight_id and (last := rooms.visited(self).get(card.room)):
            parts[f"{self.fights.prefix}{last}"] = None
        fight_id = fight_id or self._next_fight_id()
        parts |= self._table_parts(fight_id, card, fight)
        if card.from_file:
            parts[_CLOCK], parts[_EXPEDITION] = encode(self.scene.clock), encode(self.expedition)
        else:
            parts |= party_parts(self.party, self.scene.party_after(fight))
        changes = self._changes(parts)
        self.store.record(PLAY, label, changes, encode(fight.log) if fight.log else b"", fight_id)
        self._follow(_after(changes))
        self._bring_to_table()
        self.store.shed(PLAY, keep=self.store.steps_of_last_fights(PLAY, _FIGHTS_WITH_UNDO))
        self.store.shed(PREP, keep=_PREP_STEPS)

    def _leaving_the_table(self, when: float) -> dict[str, bytes | None]:
        # Stamping the fight that is left makes it a part of this step, which so cannot be undone once it is deleted.
        card, parts = (
            replace(self.fights.by_id[self.fight_id], played=when - 0.001),
            dict[str, bytes | None](),
        )
        if not self.from_file:
            left = self.fight_of(self.fight_id)
            parts[f"{self._prefix}record"] = encode(replace(self.fight.record(), awarded=left.awarded))
            card = replace(card, visit=visits.visit_of(left) if left.room else None)
        return parts | {f"{self.fights.prefix}{self.fight_id}": encode(card)}

    def _bring_to_table(self) -> None:
        with self.store.decoding():
            self.fight_id = decode(self.store.get(_CURRENT) or b"", type=int)
        self._stored = self.store.read(self._prefix) | self.store.read(MEMBERS)
        self._load_fight()
        self.events = self._events_in(*self.store.events(self.fight_id))

    def _load_fight(self) -> None:
        with self.store.decoding():
            saved = fight_from(self._prefix, self._stored)
        self.fight = self._at_the_table.load(saved)

    def _events_in(self, *bodies: bytes) -> list[Event]:
        with self.store.decoding():
            return [event for body in bodies if body for event in decode(body, type=list[Event])]

    def _rules_at(self, key: str) -> Rules:
        with self.store.decoding():
            return _rules_from(self.store.get(key) or b"")

    def _travel(self, history: int, undo: bool) -> str:
        verb = "undo" if undo else "redo"
        step = (self.store.step_to_undo if undo else self.store.step_to_redo)(history)
        if step is None:
            raise Illegal(f"There is nothing to {verb}.")
        changes, events = self.store.recorded(step)
        parts: dict[str, bytes | None] = {}
        for key, pair in changes.items():
            try:
                parts[key] = merged(key, pair[undo], pair[not undo], self.store.get(key))
            except Collision:
                raise Illegal(f'Cannot {verb} "{step.label}": {self._changed_since(key, history)}.') from None
        self.store.travel(step, parts, undo)
        self._follow(parts)
        if _CURRENT in parts:
            self._bring_to_table()
        else:
            self._load_fight()
            told = self._events_in(events)
            self.events = self.events[: len(self.events) - len(told)] if undo else self.events + told
        return f"{verb.capitalize()}: {step.label}"

    def _changed_since(self, key: str, history: int) -> str:
        """Play and Prep share the party, and the other's change is never lost."""
        other, place = (PLAY, "at the table") if history == PREP else (PREP, "in Prep")
        names = (member.creature.name for member in self.party if key.startswith(f"{MEMBERS}{member.id}/"))
        step = self.store.last_to_change(other, key)
        changed = f"{next(names, 'what it touched')} has since been changed"
        return f'{changed} {place}, by "{step}"' if step else changed

    def _follow(self, written: Mapping[str, bytes | None]) -> None:
        """Take in parts that have just been stored."""
        self.changed = True
        for stored in (self.encounters, self.monsters, self.items, self.spells, self.fights):
            stored.follow(written)
        for key, body in written.items():
            if body is None:
                self._stored.pop(key, None)
            elif key.startswith((self._prefix, MEMBERS)):
                self._stored[key] = body
        if any(key.startswith((MEMBERS, SEATING)) for key in written):
            self._party = None


def _prefix(fight_id: int) -> str:
    return f"fight/{fight_id}/"


def _after(changes: Changes) -> dict[str, bytes | None]:
    return {key: after for key, (_, after) in changes.items()}


@lru_cache(maxsize=8)
def _rules_from(body: bytes) -> Rules:
    """The same object each time, so that the profiles made under it are found again at once."""
    return decode(body, type=Rules)
