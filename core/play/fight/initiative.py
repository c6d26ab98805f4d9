"""Dice for the round, and the personal initiative (PI) that comes of them."""

from collections.abc import Collection

from ...dice import die
from ...model import Modifier, Modifiers, modifiers, total
from ...rules.initiative import SEGMENTS
from .plans import clear, slide
from .state import Combatant, Fight


def roll_missing(fight: Fight, side: int | None = None, who: Collection[int] = ()) -> bool:
    """Roll for all who have no die, and say whether anyone had none. A die entered is never replaced."""
    rolled = False
    for sharing in fight.order.sharers(fight):
        missing = [c for c in sharing if c.needs_die]
        if missing and side in (None, missing[0].side) and (not who or any(c.id in who for c in missing)):
            face = next((c.die for c in sharing if c.die), None)
            give_die(fight, missing, face or die(6, fight.chance_for("initiative", sharing[0].id)))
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
    if fight.referee.keeps_log:
        name = fight.order.shared_name(sharing)
        fight.tell("initiative", name, f"{name} {fight.order.account(fight, sharing, face)}")
    fight.referee.plan(fight, sharing)


def reuse_dice(fight: Fight) -> None:
    for sharing in fight.order.sharers(fight):
        for face in sorted({c.die for c in sharing if c.die}):
            if holders := [c for c in sharing if c.die == face and c.needs_die]:
                give_die(fight, holders, face)


def retime(fight: Fight, c: Combatant) -> None:
    """Work PI out again from the die, keeping what injuries have cost."""
    if c.die is None or c.acted:
        return
    c.rolled = rolled = min(SEGMENTS, (c.profile.traits.die or c.die) + fight.order.bonus(fight, c))
    c.pi = min(SEGMENTS, rolled + c.ruling - c.lost)
    slide(fight, c)


def reasons(fight: Fight, combatant: Combatant) -> Modifiers:
    """Everything that adds up to the PI left."""
    if combatant.pi is None:
        return ()
    parts: Modifiers = ()
    if combatant.rolled is not None:
        parts = (
            Modifier(combatant.profile.traits.die or combatant.die or 0, "die"),
            *fight.order.modifiers(fight, combatant),
        )
    over = min(0, SEGMENTS - total(parts)) if combatant.acted else (combatant.rolled or 0) - total(parts)
    parts += modifiers((over, "at most 10"), (combatant.ruling, "set by hand"), (-combatant.lost, "injuries"))
    return parts + modifiers((combatant.pi - total(parts), "time spent"))
