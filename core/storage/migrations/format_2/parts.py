"""A format 1 campaign at one moment of its history, and each of its parts as format 2 has it at that moment."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import count
from typing import Any

from msgspec.msgpack import decode, encode

from ...tables import Changes
from . import fights, values
from .values import Fields

CURRENT, CLOCK = "current", "clock"
PARTYS_FIGHT = "party's fight"
"""The id of the last fight at the table that was not from a file. It is never stored."""

_KEPT_IN_PREP: dict[str, values.Convert] = {
    "rules": values.rules,
    "encounter": values.encounter,
    "monster": values.creature,
    "item": values.item,
    "spell": values.power,
}
_MEMBER_FIELDS = """name character_class level hit_dice stars max_hp abilities size tags printed_ac ac
    armor_category thac0 saves save_as speed movement flying initiative_bonus load_shift morale attacks
    harmed_only_by specials inventory spells spent slots xp experience next_level experience_bonus retainer
    alignment appearing treasure notes traits powers""".split()  # noqa: SIM905


class Parts:
    def __init__(self, old: dict[str, bytes]) -> None:
        self.old = dict(old)
        # Most bodies recur: what one step leaves, the next finds.
        self._decoded: Callable[[bytes], Any] = cache(decode)
        self._converted = cache(self._convert)
        self._member_parts = cache(_member_parts)
        self.fights = sorted(int(key.split("/")[1]) for key in old if key.endswith("/record"))
        ticks = {fight: fights.tick(self._record(fight)) for fight in self.fights}
        at_the_table = ticks[self.read(CURRENT)]
        # The fight at the table began with a turn, late enough that no other began before the clock did.
        self._now = max(ticks.values()) + (at_the_table - max(ticks.values())) % fights.TURN
        self._began = {fight: self._now - tick for fight, tick in ticks.items()}

    def read(self, key: str, default: Any = None) -> Any:
        return self._decoded(self.old[key]) if key in self.old else default

    def is_from_file(self, fight: int) -> bool:
        return f"fight/{fight}/rules" in self.old

    def all_converted(self) -> dict[str, bytes]:
        keys = self._and_those_that_follow(self.old)
        return {key: body for key, body in self._new(keys).items() if body is not None}

    def travel(self, changes: Changes, undo: bool) -> Changes:
        """Go over a step, and return its changes as format 2 has them."""
        self._put(changes, after=undo)
        keys = self._and_those_that_follow(changes) | self._touched(changes)
        start = self._new(keys)
        self._put(changes, after=not undo)
        before, after = (self._new(keys), start) if undo else (start, self._new(keys))
        unchanged = {key for key, (was, becomes) in changes.items() if was == becomes}
        return {k: (before[k], after[k]) for k in sorted(keys) if before[k] != after[k] or k in unchanged}

    def _put(self, changes: Changes, after: bool) -> None:
        for key, pair in changes.items():
            if (body := pair[after]) is None:
                self.old.pop(key, None)
            else:
                self.old[key] = body

    def _and_those_that_follow(self, keys: Iterable[str]) -> set[str]:
        """With the parts that are worked out from others."""
        found = {*keys, CLOCK} - {PARTYS_FIGHT}
        for member in {key.split("/")[1] for key in found if key.startswith("member/")}:
            found.update(f"member/{member}/{name}" for name in _MEMBER_FIELDS)
        return found | {f"member/{member}/conditions" for member in self.read("party", ())}

    def _touched(self, changes: Changes) -> set[str]:
        records = ((key, body) for key, pair in changes.items() if key.endswith("/record") for body in pair)
        return {
            f"{key.removesuffix('record')}who/{id_}"
            for key, body in records
            if body
            for id_ in self._decoded(body).get("touched", ())
        }

    def _new(self, keys: set[str]) -> dict[str, bytes | None]:
        members = {key.split("/")[1] for key in keys if key.startswith("member/")}
        creatures = {member: self._creature_of(member) for member in members}
        return {key: self._body(key, creatures) for key in keys}

    def _body(self, key: str, creatures: dict[str, dict[str, bytes]]) -> bytes | None:
        body = self.old.get(key)
        match key.split("/"):
            case ["clock"]:
                return encode(sum(self._time())) if self.is_from_file(self.read(CURRENT)) else None
            case ["member", member, name] if name in _MEMBER_FIELDS:
                return creatures[member].get(name)
            case _ if body is None:
                return None
            case ["member", member, "conditions"]:
                return encode(self._conditions_of(int(member)))
            case ["fight", fight, *rest]:
                return self._of_a_fight(int(fight), rest, body)
            case [kind, *_] if kind in _KEPT_IN_PREP:
                return self._converted(_KEPT_IN_PREP[kind], body)
            case _:
                return body

    def _of_a_fight(self, fight: int, key: list[str], body: bytes) -> bytes | None:
        match key:
            case ["record"]:
                return self._converted(fights.record, body, self._began[fight])
            case ["who", id_]:
                touched = int(id_) in self._record(fight).get("touched", ())
                return self._converted(fights.combatant, body, self._began[fight], touched)
            case ["sheet", _]:
                return self._converted(values.creature, body)
            case ["rules"]:
                return self._converted(values.rules, body)
            case _:
                # The opening of its log, which becomes the events of a step.
                return None

    def _convert(self, convert: Callable[..., object], body: bytes, *details: int) -> bytes:
        return encode(convert(self._decoded(body), *details))

    def _record(self, fight: int) -> Fields:
        return self.read(f"fight/{fight}/record", {})

    def _time(self) -> tuple[int, int]:
        """When the party's fight began, and its tick."""
        fight = self.read(PARTYS_FIGHT)
        return (self._began[fight], fights.tick(self._record(fight))) if fight else (self._now, 0)

    def _creature_of(self, member: str) -> dict[str, bytes]:
        return self._member_parts(*[self.old.get(f"member/{member}/{name}") for name in _MEMBER_FIELDS])

    def _conditions_of(self, member: int) -> list[Fields]:
        kept, fight = self.read(f"member/{member}/conditions"), self.read(PARTYS_FIGHT)
        for id_ in count():
            if not (who := self.read(f"fight/{fight}/who/{id_}")):
                break
            if who.get("member") == member:
                return fights.member_conditions(kept, who.get("conditions", []), *self._time())
        time = (self._now, 0) if self.read(f"member/{member}/absent") else self._time()
        return fights.member_conditions(kept, [], *time)


def _member_parts(*bodies: bytes | None) -> dict[str, bytes]:
    old = {name: decode(body) for name, body in zip(_MEMBER_FIELDS, bodies, strict=True) if body}
    return {name: encode(value) for name, value in values.creature(old).items()}
