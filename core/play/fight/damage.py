"""All damage comes through `deal`. Hit points change at once, and the rest when the segment closes."""

from ...dice import parse_dice
from .plans import give_up, slide
from .state import Combatant, Fight


def deal(
    fight: Fight, victim: Combatant, damage: int, kinds: tuple[str, ...] = (), subdues: bool = False
) -> int:
    """Returns what gets past the victim's traits. Damage of no kind, as the DM's own, always does."""
    dealt = victim.profile.traits.through(damage, kinds)
    if victim.profile.traits.minds_wounds:
        _remember(victim, dealt, kinds)
    if dealt > 0 and subdues:
        victim.subdual += dealt
        victim.injuries += 1
        victim.touched = True
    elif dealt > 0:
        if fight.referee.keeps_log and (spare := victim.hp - victim.creature.max_hp) > 0:
            more = f"healed {min(spare, dealt)} more, of a wound on the same segment"
            fight.tell("heal", victim, f"{victim.name}: {more}")
        victim.hp -= dealt
        victim.wounds += dealt
        victim.injuries += 1
        victim.touched = True
    return dealt


def take_back(victim: Combatant, dealt: int, subdues: bool = False) -> None:
    """Damage of the open segment that was meant for someone else."""
    if dealt and subdues:
        victim.subdual -= dealt
        victim.injuries -= 1
    elif dealt:
        victim.hp += dealt
        victim.wounds -= dealt
        victim.injuries -= 1


def slay(victim: Combatant) -> None:
    """No healing on the same segment undoes it."""
    victim.slain = victim.touched = True


def heal(fight: Fight, patient: Combatant, amount: int) -> None:
    """It brings back even the dead, so a cure must not be aimed at them."""
    patient.hp += amount
    patient.wounds -= amount
    patient.touched = True
    if patient.is_fallen and not patient.is_falling:
        fight.set_status(patient, "standing")
        fight.tell("up", patient, f"{patient.name} is up again")


def healing_done(patient: Combatant, amount: int) -> str:
    """For the log, before it is given: nobody gains more than they have lost."""
    gained = max(0, min(amount, patient.creature.max_hp - patient.hp))
    return f"healed {gained}" if gained == amount else f"healed {gained} (of {amount})"


def take_hold(fight: Fight, victim: Combatant) -> bool:
    """The wounds of the closing segment do the rest of their work. Says whether they leave it down."""
    seared, victim.wounds, victim.seared = victim.seared, 0, False
    if victim.is_falling:
        slain, victim.hp, victim.injuries, victim.slain = victim.slain, 0, 0, False
        if victim.status not in ("dead", "absent") and (slain or victim.status != "down"):
            regeneration = victim.profile.traits.regeneration
            _fall(fight, victim, slain or (seared and regeneration is not None and bool(regeneration.dice)))
        return True
    victim.hp = victim.hit_points
    if victim.subdual and victim.subdual >= victim.hp and victim.stands:
        victim.subdual = victim.injuries = 0
        give_up(fight, victim)
        fight.set_status(victim, "surrendered")
        fight.tell("surrender", victim, f"{victim.name} is subdued, and surrenders")
        return True
    if victim.injuries:
        _suffer(fight, victim)
    return False


def _suffer(fight: Fight, victim: Combatant) -> None:
    injuries, victim.injuries = victim.injuries, 0
    if fight.rules.injury == "once":
        injuries = 0 if victim.injured else 1
    victim.injured = True
    if plan := victim.plan:
        plan.action.interrupt(fight, victim, plan)
    if cost := injuries * fight.order.injury_cost(fight):
        victim.lost += cost
        if victim.pi is not None:
            victim.pi -= cost
            slide(fight, victim)


def _remember(victim: Combatant, dealt: int, kinds: tuple[str, ...]) -> None:
    victim.hurt_by = tuple(sorted({*victim.hurt_by, *kinds}))
    regeneration = victim.profile.traits.regeneration
    if dealt and regeneration and any(kind in regeneration.to for kind in kinds):
        victim.burnt += dealt
        victim.seared = True


def _fall(fight: Fight, victim: Combatant, for_good: bool) -> None:
    victim.injured = True
    give_up(fight, victim, "falls while casting")
    regeneration = victim.profile.traits.regeneration
    rises = regeneration.dice if regeneration and not for_good else ""
    fight.set_status(victim, "dead" if for_good else "down" if rises else fight.status_at_zero())
    if fight.referee.keeps_log:
        fight.tell("down", victim, f"{victim.name} is {victim.status}")
    victim.mends = fight.round + parse_dice(rises).roll(fight.chance_for("rise", victim.id)) if rises else 0
    if regeneration and rises:
        unless = (
            f"unless {' or '.join(regeneration.to)} finishes it" if regeneration.to else "unless finished"
        )
        fight.tell("ask", victim, f"{victim.name} rises again in round {victim.mends}, {unless}")
