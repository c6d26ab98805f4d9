"""Fights and the party, as the parts of a campaign file.

A member of the party is stored a field at a time, outside any fight, so that play and Prep can each change
and undo their own fields of the same character.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec import Raw
from msgspec.structs import asdict, replace

from .. import limits
from ..model import Creature, Member
from ..play.fight.records import CombatantRecord, FightRecord, SavedFight
from ..play.fight.state import Fight

type Parts = dict[str, bytes]

MEMBERS = "member/"
SEATING = "party"

encode = msgspec.msgpack.Encoder().encode
decode = msgspec.msgpack.decode
_record = msgspec.msgpack.Decoder(CombatantRecord).decode
_creature = lru_cache(maxsize=limits.COMBATANTS)(msgspec.msgpack.Decoder(Creature).decode)
"""An undo loads the whole fight again, and few of its creatures have changed."""
_membership = msgspec.msgpack.Decoder(Member).decode
_BESIDE_THE_CREATURE = ("hp", "absent", "conditions", "dead")


def member_parts(member: Member, was: Member | None = None) -> Parts:
    """Given how the member was, only those that have changed."""
    before = _fields(was) if was else {}
    changed = {name: value for name, value in _fields(member).items() if not was or value != before[name]}
    return {f"{MEMBERS}{member.id}/{name}": encode(value) for name, value in changed.items()}


def party_parts(before: Sequence[Member], after: Sequence[Member]) -> dict[str, bytes | None]:
    """What has changed. None is a part of someone who has left."""
    was, parts = {member.id: member for member in before}, dict[str, bytes | None]()
    for member in after:
        parts |= member_parts(member, old) if member != (old := was.get(member.id)) else {}
    seating = [member.id for member in after]
    for id_ in was.keys() - seating:
        parts |= dict.fromkeys(member_parts(was[id_]))
    return parts if seating == list(was) else parts | {SEATING: encode(seating)}


def members_from(parts: Parts, seating: Sequence[int]) -> tuple[Member, ...]:
    fields: defaultdict[int, dict[str, bytes]] = defaultdict(dict)
    for key, body in parts.items():
        _, id_, name = key.split("/")
        fields[int(id_)][name] = body
    return tuple(_member(id_, fields[id_]) for id_ in seating)


def fight_parts(prefix: str, fight: Fight) -> Parts:
    parts = {f"{prefix}record": encode(fight.record())}
    for c in fight.combatants:
        parts[f"{prefix}who/{c.id}"] = encode(c.record())
        if c.member is None:
            parts[f"{prefix}sheet/{c.id}"] = encode(c.creature)
    return parts


def fight_from(prefix: str, parts: Parts) -> SavedFight:
    combatants: list[tuple[CombatantRecord, Creature | None]] = []
    while body := parts.get(f"{prefix}who/{len(combatants)}"):
        record = _record(body)
        is_own = record.member is None
        combatants.append(
            (record, _creature(parts.get(f"{prefix}sheet/{record.id}", b"")) if is_own else None)
        )
    return SavedFight(decode(parts.get(f"{prefix}record", b""), type=FightRecord), tuple(combatants))


def _fields(member: Member) -> dict[str, object]:
    return asdict(member.creature) | {name: getattr(member, name) for name in _BESIDE_THE_CREATURE}


def _member(id_: int, fields: dict[str, bytes]) -> Member:
    creature = {name: Raw(body) for name, body in fields.items()}
    beside = {name: creature.pop(name) for name in _BESIDE_THE_CREATURE if name in creature}
    member = _membership(encode({"id": id_, "creature": creature, **beside}))
    # The two are parts of their own, and an undo in one history may lower the most under the other's healing.
    return replace(member, hp=min(member.hp, member.creature.max_hp))
