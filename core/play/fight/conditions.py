"""Conditions on a combatant: when they start, when they end, and which outlast the fight."""

from typing import Final

from msgspec.structs import replace

from ...model import Condition
from ...rules.armor.outfit import armor_made_of
from ...rules.initiative import SEGMENTS
from ..clock import tick
from .profiles import equip, refresh
from .state import Combatant, Fight

type Conditions = tuple[Condition, ...]

_FOR_THE_ROUND: Final = (
    "surprised", "charging", "dazed", "raging", "turning on its own", "out of reach", "knocked down", "dozing",
    "finding the invisible",
)  # fmt: skip
"""These end with the round, whenever in it they began."""
_ROUNDS_TO_REVIVE: Final = 10
_OF_THE_PLACE: Final = (
    *_FOR_THE_ROUND,
    "braced",
    "prone",
    "partial cover",
    "heavy cover",
    "averting eyes",
    "using a mirror",
    "in daylight",
    "in water",
    "berserk",
    "warding off",
    "subduing",
    "grasping",
)
"""These say how someone stands in one fight, which another does not share."""


def timed(fight: Fight, condition: Condition, rounds: int) -> Condition:
    """The condition as it would start now. With no rounds it lasts until ended."""
    if condition.name in _FOR_THE_ROUND and rounds:
        return replace(condition, ends=fight.began + tick(fight.round + rounds - 1, 1))
    return replace(condition, ends=fight.now + rounds * SEGMENTS if rounds else None)


def impose(fight: Fight, bearer: Combatant, condition: Condition) -> None:
    """A second condition of the same name replaces the first, but it never puts off a death or a loss."""
    if _ends_badly(condition) and any(_is_sooner(borne, condition) for borne in bearer.conditions):
        return
    bearer.conditions = _sorted([*bearer.conditions, condition])
    bearer.touched = True
    refresh(fight, bearer)


def inflict(bearer: Combatant, condition: Condition) -> None:
    """It takes hold when the segment closes."""
    bearer.incoming += (condition,)
    bearer.touched = True


def come_under(fight: Fight, bearer: Combatant, incoming: Conditions) -> None:
    for condition in sorted(incoming, key=lambda each: (each.name, each.ends or 0, each.source or 0)):
        impose(fight, bearer, condition)
    for name in sorted({condition.name for condition in incoming}):
        fight.tell("condition", bearer, f"{bearer.name}: {name}")
    if bearer.creature.abilities.strength + bearer.profile.traits.strength <= 0:
        fight.tell(
            "ask", bearer, f"{bearer.name} has no Strength left, and becomes one of the killer's kind."
        )
        bearer.slain = True


def fall_under(fight: Fight, bearer: Combatant, incoming: Conditions) -> None:
    """Of what comes with the blow that fells someone, only acid on the armor takes hold."""
    for condition in incoming:
        if condition.dissolves and bearer.is_fallen:
            impose(fight, bearer, condition)


def lift(fight: Fight, bearer: Combatant, name: str) -> None:
    bearer.conditions = tuple([borne for borne in bearer.conditions if borne.name != name])
    refresh(fight, bearer)


def cut_short(fight: Fight, bearer: Combatant, name: str) -> None:
    """The condition ends when this segment closes."""
    bearer.conditions = tuple(
        [
            replace(c, ends=fight.now, fatal=False, dissolves=()) if c.name == name else c
            for c in bearer.conditions
        ]
    )
    bearer.touched = True


def end_brief(fight: Fight, attacker: Combatant) -> None:
    for bearer in fight.everyone:
        for condition in bearer.conditions:
            if condition.brief and attacker.id == (
                bearer.id if condition.source is None else condition.source
            ):
                cut_short(fight, bearer, condition.name)


def loosen(fight: Fight) -> list[Combatant]:
    """End what is bound to someone who is out of the fight, and a grip on the fallen. Returns who is freed."""
    freed: list[Combatant] = []
    for bearer in fight.combatants:
        for condition in bearer.conditions:
            if condition.source is None:
                continue
            # Acid goes on eating the armor of the fallen.
            is_there = bearer.stands or (bearer.is_fallen and bool(condition.dissolves))
            if not (is_there and _is_upheld(fight, condition, condition.source)):
                shed(fight, bearer, condition)
                freed.append(bearer)
    return freed


def shed(fight: Fight, bearer: Combatant, condition: Condition) -> None:
    """Just this one, of several that may share its name."""
    at = bearer.conditions.index(condition)
    bearer.conditions = bearer.conditions[:at] + bearer.conditions[at + 1 :]
    refresh(fight, bearer)
    if bearer.stands:
        fight.tell("condition_end", bearer, f"{bearer.name}: {condition.name} ends")


def expire(fight: Fight, through: int) -> bool:
    """End the conditions that last no longer than this moment, and say whether there were any."""
    ended = False
    for bearer in fight.combatants:
        for condition in bearer.conditions:
            if condition.ends is not None and condition.ends <= through:
                if condition.stacks:
                    shed(fight, bearer, condition)
                    bearer.touched = True
                else:
                    _end(fight, bearer, condition.name)
                if condition.dissolves and not bearer.left_the_party:
                    _dissolve(fight, bearer, condition.dissolves)
                if condition.fatal and bearer.status != "dead":
                    fight.tell("slain", bearer, f"{bearer.name} dies, being {condition.name}")
                    bearer.slain = True
                    if condition.name == "poisoned":
                        mark_poisoned(fight, bearer)
                ended = True
    return ended


def mark_poisoned(fight: Fight, victim: Combatant) -> None:
    """One who dies of poison stays poisoned for as long as an antidote can undo it."""
    impose(fight, victim, timed(fight, Condition("poisoned"), _ROUNDS_TO_REVIVE))


def next_ending(fight: Fight) -> int:
    """The first segment of this round, from the open one on, with which a condition ends. 0 is none."""
    first = 0
    for bearer in fight.combatants:
        for condition in bearer.conditions:
            if condition.ends is not None:
                first = max(first, fight.segment - max(0, condition.ends - fight.now))
    return first


def skip(fight: Fight, segments: int) -> None:
    """Move the clock and leave the count where it is, as for a fight that was paused."""
    fight.began += segments
    for bearer in fight.combatants:
        bearer.conditions = tuple([
            c if c.ends is None or _outlasts(c) else replace(c, ends=c.ends + segments)
            for c in bearer.conditions
        ])  # fmt: skip
    expire(fight, fight.now - 1)


def outlasting(borne: Conditions) -> Conditions:
    """Those that a member of the party takes out of a fight. A charm gives no loyalty to the next foe."""
    return tuple([replace(c, turns=False) if c.turns else c for c in borne if _outlasts(c)])


def with_brought(borne: Conditions, brought: Conditions) -> Conditions:
    """What is borne in a fight, with the conditions brought to it in place of its own lasting ones."""
    return _sorted([*[condition for condition in borne if not _outlasts(condition)], *brought])


def _is_upheld(fight: Fight, condition: Condition, source: int) -> bool:
    holder = fight.combatants[source]
    group = holder.group if condition.shared else ""
    return holder.stands or (bool(group) and any(c.group == group for c in fight.everyone))


def _is_sooner(borne: Condition, new: Condition) -> bool:
    is_same = _ends_badly(borne) and borne.name == new.name
    return is_same and borne.ends is not None and borne.ends <= (new.ends or 0)


def _ends_badly(condition: Condition) -> bool:
    return condition.fatal or bool(condition.dissolves)


def _dissolve(fight: Fight, bearer: Combatant, kinds: tuple[str, ...]) -> None:
    for item in armor_made_of(bearer.creature.inventory, kinds):
        equip(fight, bearer, bearer.creature.inventory.take(item.id, 1)[0])
        fight.tell("power", bearer, f"{bearer.name}'s {item.title} is dissolved")


def _outlasts(condition: Condition) -> bool:
    if condition.source is not None or condition.brief:
        return False
    # Flight with no end is a creature on the wing, and with one a spell.
    return condition.name not in _OF_THE_PLACE and (condition.name != "flying" or condition.ends is not None)


def _end(fight: Fight, bearer: Combatant, name: str) -> None:
    lift(fight, bearer, name)
    bearer.touched = True
    # A surprised round earns no rest.
    bearer.acted = bearer.acted or name == "surprised"
    if bearer.stands and name not in _FOR_THE_ROUND:
        fight.tell("condition_end", bearer, f"{bearer.name}: {name} ends")


def _sorted(conditions: list[Condition]) -> Conditions:
    by_name = {condition.name: condition for condition in conditions if not condition.stacks}
    kept = [*by_name.values(), *[condition for condition in conditions if condition.stacks]]
    return tuple(sorted(kept, key=lambda condition: (condition.name, condition.source or 0)))
