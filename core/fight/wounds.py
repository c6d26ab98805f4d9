"""Hit points change at once. What an injury does besides waits for the segment to close."""

from .casting import spend
from .plans import clear, lose_spell, mark, slide
from .state import Combatant, Fight


def wound(fight: Fight, victim: Combatant, damage: int) -> None:
    if damage > 0:
        victim.hp -= damage
        victim.injuries += 1
        fight.touched.add(victim.id)


def heal(fight: Fight, patient: Combatant, amount: int) -> None:
    patient.hp += amount
    fight.touched.add(patient.id)
    if patient.status == "down" and patient.hp > 0:
        patient.status = "standing"
        fight.take_stock()
        fight.tell("up", patient, f"{patient.name} is up again")


def suffer(fight: Fight, victim: Combatant) -> None:
    """The injuries of the closing segment take hold on someone who still stands."""
    injuries, victim.injuries = victim.injuries, 0
    if fight.rules.injury == "once":
        injuries = 0 if victim.injured else 1
    victim.injured = True
    if victim.plan and victim.plan.kind == "cast":
        _break_casting(fight, victim)
    if fight.by_side or not injuries:
        return
    cost = injuries * fight.rules.tables.figures.injury
    victim.lost += cost
    if victim.pi is not None:
        victim.pi -= cost
        slide(fight, victim)


def fall(fight: Fight, victim: Combatant) -> None:
    victim.hp, victim.injuries, victim.injured = 0, 0, True
    if victim.plan and victim.plan.started:
        lose_spell(fight, victim, victim.plan, "falls while casting")
    clear(victim)
    if victim.status == "standing":
        fight.standing[victim.side].remove(victim)
        fight.everyone.remove(victim)
    victim.status = "down"
    if fight.log is not None:
        fight.tell("down", victim, f"{victim.name} is down")


def _break_casting(fight: Fight, caster: Combatant) -> None:
    plan = caster.plan
    if plan is None:
        return
    if plan.started:
        lose_spell(fight, caster, plan, "is hurt while casting")
    elif fight.by_side:
        lose_spell(fight, caster, plan, "is hurt before casting")
        spend(fight, caster, plan)
        caster.acted = True
    else:
        fight.tell(
            "cast_barred", caster, f"{caster.name} is hurt and cannot cast this round: {plan.name} is kept"
        )
        if plan.lands is not None:
            mark(fight, caster, plan, "ghost", plan.lands)
        clear(caster)
