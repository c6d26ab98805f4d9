"""The count: closing segments, and turning the round.

Everything on a segment is simultaneous. So all that is due is resolved first, against the combatants as
they stood when it opened, and only then do injuries, falls, conditions and changes of load take hold.
"""

from ..library.spells import conditions
from ..rules.initiative import SEGMENTS
from . import casting, gear, morale
from .attacks import settle
from .bearing import expire, impose, timed
from .effects import take_effect
from .initiative import give_die, roll_missing, sharers
from .plans import clear, finish, give_up, slide
from .saves import settle_save
from .state import PARTY, Combatant, Fight, Plan, Prompt
from .wounds import fall, suffer


def due_now(fight: Fight) -> list[Combatant]:
    segment = fight.segment
    return [c for side in fight.standing for c in side if c.due == segment]


def awaited(fight: Fight) -> list[Combatant]:
    """The players whose attacks the count stops for."""
    return [c for c in due_now(fight) if c.side == PARTY and c.plan and c.plan.kind == "attack"]


def next_due(fight: Fight) -> int:
    """The next segment after the open one on which something is due, or 0 when the round has no more."""
    segment = fight.segment
    return max([c.due for side in fight.standing for c in side if c.due < segment], default=0)


def advance(fight: Fight) -> None:
    """Close this segment and go to the next thing due. It pauses for dice just rolled, and for the party's saves."""
    if (roll_missing(fight) and due_now(fight)) or awaited(fight):
        return
    round_ = fight.round
    resolve(fight)
    if fight.prompts:
        return
    close(fight)
    while fight.round == round_ and not (due_now(fight) or fight.prompts):
        close(fight)


def run_to(fight: Fight, segment: int) -> None:
    """Close segments until this one is open; 0 is the next round. Only a player's attack stops it."""
    round_ = fight.round
    roll_missing(fight)
    while (
        fight.round == round_ and fight.segment > segment and not (fight.log is not None and awaited(fight))
    ):
        resolve(fight)
        close(fight, segment)


def answer(fight: Fight, prompt: Prompt, rolled: int | None = None, passed: bool | None = None) -> None:
    fight.prompts = tuple(other for other in fight.prompts if other is not prompt)
    (settle_save if prompt.save else morale.settle_morale)(fight, prompt, rolled, passed)


def resolve(fight: Fight) -> None:
    """Roll whatever is still due on the open segment."""
    _answer_all(fight)
    for combatant in due_now(fight):
        roll_out(fight, combatant)


def wants_rolling(fight: Fight, combatant: Combatant) -> Plan | None:
    """The plan, if it lands now and is of a kind that dice settle."""
    plan = combatant.plan
    return plan if plan and plan.lands == fight.segment and plan.kind in _AT_ONCE else None


def roll_out(fight: Fight, combatant: Combatant) -> None:
    while plan := wants_rolling(fight, combatant):
        _AT_ONCE[plan.kind](fight, combatant, plan)


def close(fight: Fight, stop_at: int = 0) -> None:
    """Let the open segment take hold, and open the next on which anything can happen."""
    _answer_all(fight)
    for combatant in due_now(fight):
        if combatant.plan:
            _land(fight, combatant, combatant.plan)
    if ending := fight.tick in fight.expiries:
        expire(fight)
    touched = _take_hold(fight)
    fight.blows = ()
    fight.draws.clear()
    fight.segment -= 1
    if fight.segment:
        _replan(fight, touched)
        if ending:
            # Whoever has come round joins in what is left of the round.
            roll_missing(fight)
        endings = [fight.round * SEGMENTS - ends for ends in fight.expiries]
        upcoming = [c.due for side in fight.standing for c in side] + [
            s for s in endings if s <= fight.segment
        ]
        fight.segment = max([stop_at, *upcoming, 0])
    if not fight.segment:
        _turn_round(fight)


def _replan(fight: Fight, touched: list[Combatant]) -> None:
    for combatant in touched:
        # Haste can bring a plan forward, but not onto a segment that has closed.
        if combatant.due > fight.segment:
            slide(fight, combatant)
    fight.tactics.plan(fight, touched)


def _answer_all(fight: Fight) -> None:
    while fight.prompts:
        answer(fight, fight.prompts[0])


_AT_ONCE = {"attack": settle, "cast": take_effect, "use": take_effect, "turn": take_effect}


def _land(fight: Fight, actor: Combatant, plan: Plan) -> None:
    """The actions that change a combatant's numbers, which this segment's attacks must not see."""
    if plan.kind == "cast":
        casting.start(fight, actor, plan)
        return
    finish(fight, actor, plan)
    if plan.transfer:
        gear.land(fight, actor, plan.transfer, plan.name)
    elif plan.kind == "reload":
        gear.reload(fight, actor)
    elif plan.kind == "brace":
        impose(fight, actor, timed(fight, conditions()["braced"], 1))
        fight.tell("brace", actor, f"{actor.name} braces the {plan.name}")


def _take_hold(fight: Fight) -> list[Combatant]:
    touched = [fight.combatants[id_] for id_ in sorted(fight.touched)]
    losing: set[int] = set()
    for combatant in touched:
        if _settle_up(fight, combatant):
            losing.add(combatant.side)
    fight.touched = set()
    if losing:
        for side in sorted(losing) if fight.rules.morale else ():
            morale.watch(fight, side)
        fight.tactics.reconsider(fight)
    return touched


def _settle_up(fight: Fight, combatant: Combatant) -> bool:
    """Say whether it has gone out of the fight."""
    if combatant.thrown:
        gear.let_go(fight, combatant)
    incoming, combatant.incoming = combatant.incoming, ()
    if combatant.hp <= 0:
        was_up = combatant.status not in ("down", "absent")
        combatant.hp = combatant.injuries = 0
        if was_up:
            fall(fight, combatant)
        return was_up
    combatant.hp = min(combatant.hp, combatant.creature.max_hp)
    if combatant.injuries:
        suffer(fight, combatant)
    for condition in sorted(incoming, key=lambda condition: (condition.name, condition.ends or 0)):
        impose(fight, combatant, condition)
        fight.tell("condition", combatant, f"{combatant.name}: {condition.name}")
    if combatant.profile.stopped:
        give_up(fight, combatant)
    return combatant.profile.stopped


def _turn_round(fight: Fight) -> None:
    fight.segment = 1
    for combatant in fight.combatants:
        _end_round(fight, combatant)
    fight.round, fight.segment = fight.round + 1, SEGMENTS
    by_side = fight.rules.initiative == "side"
    keep_dice = not fight.rules.reroll and by_side == fight.by_side
    fight.by_side = by_side
    _admit(fight)
    for combatant in fight.combatants if not keep_dice else ():
        combatant.die = None
    for sharing in sharers(fight) if keep_dice else ():
        for face in sorted({c.die for c in sharing if c.die}):
            if holders := [c for c in sharing if c.die == face and c.needs_die]:
                give_die(fight, holders, face)


def _end_round(fight: Fight, combatant: Combatant) -> None:
    c = combatant
    # A round in which a shooter did nothing else, and was not told to wait, went to reloading.
    if c.profile.unloaded and c.stands and not (c.acted or c.waiting or c.profile.stopped):
        gear.reload(fight, c)
    c.rested = c.stands and c.pi is not None and not (c.acted or c.injured)
    plan = c.plan
    c.spellbound = c.acted = c.has_cast = bool(plan and plan.started)
    if plan and plan.started and plan.lands is not None:
        plan.starts, plan.lands = plan.starts + SEGMENTS, plan.lands + SEGMENTS
        c.due = max(0, plan.lands)
    else:
        clear(c)
    c.pi = c.rolled = None
    c.injured = c.waiting = False
    c.lost = c.ruling = 0
    c.marks = c.rolled_with = ()


def _admit(fight: Fight) -> None:
    arriving = [c for c in fight.combatants if c.status == "coming" and c.arrives <= fight.round]
    for combatant in arriving:
        combatant.status = "standing"
        fight.tell("arrives", combatant, f"{combatant.name} arrives")
    if arriving:
        fight.take_stock()
