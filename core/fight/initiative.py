"""Dice for the round, and the personal initiative (PI) that comes of them."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from ..dice import die
from ..model import Modifier, Modifiers, explain, modifiers, total
from ..rules.initiative import SEGMENTS
from .plans import clear, slide
from .state import SIDE_NAMES, Combatant, Fight

_known_total = lru_cache(maxsize=1024)(total)


def sharers(fight: Fight) -> Sequence[list[Combatant]]:
    """Those standing, in sets that share one die: a side, a group of like monsters, or one alone.

    A side with nobody left is an empty set.
    """
    if fight.by_side:
        return fight.standing
    sets: dict[object, list[Combatant]] = {}
    for combatant in fight.everyone:
        sets.setdefault((combatant.side, combatant.group) if combatant.group else combatant.id, []).append(
            combatant
        )
    return list(sets.values())


def shared_name(fight: Fight, sharing: list[Combatant]) -> str:
    if fight.by_side:
        return SIDE_NAMES[sharing[0].side].capitalize()
    return sharing[0].group if len(sharing) > 1 and sharing[0].group else sharing[0].name


def roll_missing(fight: Fight, side: int | None = None, who: Collection[int] = ()) -> bool:
    """Roll for all who have no die, and say whether anyone had none. A die entered is never replaced."""
    rolled = False
    for sharing in sharers(fight):
        missing: list[Combatant] = []
        face = None
        for c in sharing:
            face = face or c.die
            if c.pi is None and not (c.spellbound or c.profile.stopped):
                missing.append(c)
        if missing and (side is None or side == missing[0].side) and (not who or _any_of(missing, who)):
            give_die(fight, missing, face or die(6, fight.chance_for("initiative", sharing[0].id)))
            rolled = True
    return rolled


def _any_of(combatants: list[Combatant], who: Collection[int]) -> bool:
    return any(combatant.id in who for combatant in combatants)


def give_die(fight: Fight, sharing: list[Combatant], face: int) -> None:
    """Enter a die, or correct one, for combatants who have not yet acted."""
    for combatant in sharing:
        combatant.die = face
        if combatant.plan and combatant.plan.suggested:
            clear(combatant)
        if combatant.rolled is None:
            combatant.rolled_with, combatant.ruling = combatant.profile.own_initiative, 0
    retime(fight, sharing)
    if fight.log is not None:
        _tell_roll(fight, sharing, face)
    fight.tactics.plan(fight, sharing)


def retime(fight: Fight, combatants: list[Combatant]) -> None:
    """Work PI out again from the die, keeping what injuries have cost."""
    side_offset = fight.rules.tables.figures.side_offset if fight.by_side else None
    for c in combatants:
        if c.die is None or c.acted:
            continue
        rolled = c.die + (_known_total(_personal(fight, c)) if side_offset is None else side_offset)
        c.pi = c.rolled = rolled if rolled < SEGMENTS else SEGMENTS
        if c.ruling or c.lost:
            c.pi = min(SEGMENTS, c.rolled + c.ruling - c.lost)
        if c.plan:
            slide(fight, c)


def reasons(fight: Fight, combatant: Combatant) -> Modifiers:
    """Everything that adds up to the PI left."""
    if combatant.pi is None:
        return ()
    parts = _at_the_roll(fight, combatant) if combatant.rolled is not None else ()
    over = (combatant.rolled or 0) - total(parts) if not combatant.acted else min(0, SEGMENTS - total(parts))
    parts += modifiers((over, "at most 10"), (combatant.ruling, "set by hand"), (-combatant.lost, "injuries"))
    return parts + modifiers((combatant.pi - total(parts), "time spent"))


def _at_the_roll(fight: Fight, combatant: Combatant) -> Modifiers:
    face = Modifier(combatant.die or 0, "die")
    if fight.by_side:
        return face, Modifier(fight.rules.tables.figures.side_offset, "side initiative")
    return face, *_personal(fight, combatant)


def _personal(fight: Fight, combatant: Combatant) -> Modifiers:
    parts = combatant.rolled_with + combatant.profile.passing_initiative
    return (*parts, Modifier(fight.rules.tables.figures.rest, "rested")) if combatant.rested else parts


def _tell_roll(fight: Fight, sharing: list[Combatant], face: int) -> None:
    name, first = shared_name(fight, sharing), sharing[0]
    if fight.by_side:
        text = f"{name} roll {face}: segment {first.pi}"
    elif len({combatant.pi for combatant in sharing}) > 1:
        text = f"{name} rolls {face}: initiative {min(c.pi or 0 for c in sharing)} to {max(c.pi or 0 for c in sharing)}"
    else:
        others = _at_the_roll(fight, first)[1:]
        text = f"{name} rolls {face}{', ' + explain(others) if others else ''}: initiative {first.pi}"
    fight.tell("initiative", name, text)
