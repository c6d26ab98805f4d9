"""Fights and the party, as the parts of a campaign file.

A member of the party is stored a field at a time, outside any fight. So a fight and Prep can each
change and undo their own fields of the same character, and every fight sees the party as it now is.
"""

from collections import defaultdict
from collections.abc import Sequence

import msgspec
from msgspec import Raw
from msgspec.structs import asdict, astuple

from ..fight import muster
from ..fight.bearing import refresh
from ..fight.lingering import lingering, resumed
from ..fight.plans import clear
from ..fight.state import Combatant, CombatantRecord, Fight, FightRecord
from ..fight.tactics import Suggestions
from ..model import Creature, Member, Rules
from ..rules.initiative import SEGMENTS
from ..rules.profile import profile_of

Parts = dict[str, bytes]
MEMBERS = "member/"
encode = msgspec.msgpack.Encoder().encode
decode = msgspec.msgpack.decode
_record = msgspec.msgpack.Decoder(CombatantRecord).decode
_creature = msgspec.msgpack.Decoder(Creature).decode
_membership = msgspec.msgpack.Decoder(Member).decode
_BESIDE_THE_SHEET = ("hp", "absent", "conditions")
_GONE = Creature("Someone who left the party", max_hp=1)


def member_parts(member: Member) -> Parts:
    fields = asdict(member.creature) | {name: getattr(member, name) for name in _BESIDE_THE_SHEET}
    return {f"{MEMBERS}{member.id}/{name}": encode(value) for name, value in fields.items()}


def members_from(parts: Parts, seating: Sequence[int]) -> list[Member]:
    fields: defaultdict[int, dict[str, bytes]] = defaultdict(dict)
    for key, body in parts.items():
        _, id_, name = key.split("/")
        fields[int(id_)][name] = body
    return [_member(id_, fields[id_]) for id_ in seating]


def fight_parts(prefix: str, fight: Fight) -> Parts:
    parts = {f"{prefix}record": encode(fight.record())}
    for c in fight.combatants:
        parts[f"{prefix}who/{c.id}"] = encode(c.record())
        if c.member is None:
            parts[f"{prefix}sheet/{c.id}"] = encode(c.creature)
        elif c.creature is not _GONE:
            absent, conditions = c.status == "absent", lingering(fight, c.conditions)
            parts |= member_parts(Member(c.member, c.creature, c.hit_points, absent, conditions))
    return parts


def fight_from(prefix: str, parts: Parts, rules: Rules, party: Sequence[Member]) -> Fight:
    """`party` is empty for a fight that has its own."""
    record = decode(parts.get(f"{prefix}record", b""), type=FightRecord)
    fight = Fight(*astuple(record), rules=rules, tactics=Suggestions())
    members = {member.id: member for member in party}
    while body := parts.get(f"{prefix}who/{len(fight.combatants)}"):
        fight.combatants.append(_combatant(_record(body), prefix, parts, fight, members))
    seated = {combatant.member for combatant in fight.combatants}
    for member in party:
        if member.id not in seated and not member.absent:
            muster.seat(fight, member)
    _catch_up(fight)
    fight.log = []
    return fight


def _member(id_: int, fields: dict[str, bytes]) -> Member:
    sheet = {name: Raw(body) for name, body in fields.items()}
    beside = {name: sheet.pop(name) for name in _BESIDE_THE_SHEET if name in sheet}
    return _membership(encode({"id": id_, "creature": sheet, **beside}))


def _combatant(
    record: CombatantRecord, prefix: str, parts: Parts, fight: Fight, members: dict[int, Member]
) -> Combatant:
    if record.member is None:
        creature = _creature(parts.get(f"{prefix}sheet/{record.id}", b""))
    elif member := members.get(record.member):
        creature = member.creature
        _as_it_now_is(fight, record, member)
    else:
        creature, record.status = _GONE, "absent"
    return Combatant(
        *astuple(record), creature=creature, profile=profile_of(creature, fight.rules, record.conditions)
    )


def _as_it_now_is(fight: Fight, record: CombatantRecord, member: Member) -> None:
    # Wounds and healing on the open segment may be out of range until it closes. The party never sees that.
    left_with = max(0, min(record.hp, member.creature.max_hp)) if record.id in fight.touched else record.hp
    changed = left_with != member.hp
    if member.absent:
        record.status = "absent"
    elif record.status == "absent" or (changed and record.status in ("standing", "down")):
        record.status = "standing" if member.hp > 0 else "down"
    if changed:
        record.hp = member.hp
    if lingering(fight, record.conditions) != member.conditions:
        record.conditions = resumed(fight, record.conditions, member.conditions)
        fight.touched.add(record.id)


def _catch_up(fight: Fight) -> None:
    """Prep may have changed the rules or the party since the fight was stored."""
    fight.take_stock()
    if fight.segment == SEGMENTS and not any(c.acted or c.pi is not None for c in fight.combatants):
        fight.by_side = fight.rules.initiative == "side"
    for combatant in fight.combatants:
        if not combatant.stands:
            clear(combatant)
        elif combatant.plan:
            refresh(fight, combatant)
