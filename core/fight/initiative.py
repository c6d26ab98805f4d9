"""Dice for the round, and the personal initiative (PI) that comes of them."""

from collections.abc import Collection

from ..dice import die
from ..model import Modifier, Modifiers, explain, modifiers, total
from ..rules.initiative import SEGMENTS
from .plans import clear, slide
from .state import SIDE_NAMES, Combatant, Fight


def sharers(fight: Fight) -> list[list[Combatant]]:
    """Those standing, in sets that share one die: a side, a group of like monsters, or one alone."""
    if fight.by_side:
        return [side for side in fight.standing if side]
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
        missing = [c for c in sharing if c.pi is None and not (c.spellbound or c.profile.stopped)]
        if missing and side in (None, missing[0].side) and (not who or any(c.id in who for c in missing)):
            known = [c.die for c in sharing if c.die]
            give_die(
                fight, missing, known[0] if known else die(6, fight.luck_for("initiative", sharing[0].id))
            )
            rolled = True
    return rolled


def give_die(fight: Fight, sharing: list[Combatant], face: int) -> None:
    """Enter a die, or correct one, for combatants who have not yet acted."""
    for combatant in sharing:
        combatant.die = face
        if combatant.plan and combatant.plan.suggested:
            clear(combatant)
        if combatant.rolled is None:
            combatant.rolled_with, combatant.ruling = combatant.profile.own_initiative, 0
        retime(fight, combatant)
    if fight.log is not None:
        _tell_roll(fight, sharing, face)
    fight.tactics.plan(fight, sharing)


def retime(fight: Fight, combatant: Combatant) -> None:
    """Work PI out again from the die, keeping what injuries have cost."""
    if combatant.die is None or combatant.acted or combatant.spellbound:
        return
    combatant.rolled = min(SEGMENTS, total(_at_the_roll(fight, combatant)))
    combatant.pi = min(SEGMENTS, combatant.rolled + combatant.ruling - combatant.lost)
    if combatant.plan:
        slide(fight, combatant)


def reasons(fight: Fight, combatant: Combatant) -> Modifiers:
    """Everything that adds up to the PI left."""
    if combatant.pi is None:
        return ()
    parts = _at_the_roll(fight, combatant) if combatant.rolled is not None else ()
    over = (combatant.rolled or 0) - total(parts) if not combatant.acted else min(0, SEGMENTS - total(parts))
    parts += modifiers((over, "at most 10"), (combatant.ruling, "set by hand"), (-combatant.lost, "injuries"))
    return parts + modifiers((combatant.pi - total(parts), "time spent"))


def _at_the_roll(fight: Fight, combatant: Combatant) -> Modifiers:
    figures = fight.rules.tables.figures
    face = Modifier(combatant.die or 0, "die")
    if fight.by_side:
        return face, Modifier(figures.side_offset, "side initiative")
    rest = (Modifier(figures.rest, "rested"),) if combatant.rested else ()
    return face, *combatant.rolled_with, *combatant.profile.passing_initiative, *rest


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
