"""The count: closing segments, and turning the round.

Everything on a segment is simultaneous. So all that is due is resolved first, against the combatants as
they stood when it opened, and only then do injuries, falls, conditions and changes of load take hold.
"""

from ..library.spells import conditions
from ..model import Condition
from ..rules.initiative import SEGMENTS
from . import casting, gear, morale
from .attacks import settle
from .bearing import expire, impose, timed
from .effects import take_effect
from .initiative import give_die, roll_missing, sharers
from .plans import clear, finish, give_up, slide
from .saves import settle_save
from .state import FOES, PARTY, Combatant, Fight, Plan, Prompt
from .wounds import fall, suffer

EFFECTS = ("cast", "use", "turn")


def due_now(fight: Fight) -> list[Combatant]:
    segment = fight.segment
    return [c for c in fight.everyone if c.due == segment]


def awaited(fight: Fight) -> list[Combatant]:
    """The players whose attacks the count stops for."""
    return [c for c in due_now(fight) if c.side == PARTY and c.plan and c.plan.kind == "attack"]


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
    if not (fight.touched or fight.prompts or fight.draws) and (first := _next_segment(fight, segment)):
        # Nothing has happened on the open segment, so there is nothing to close before the first that is due.
        fight.segment = first
    while fight.segment > segment and fight.round == round_:
        if fight.log is not None and awaited(fight):
            return
        resolve(fight)
        close(fight, segment)


def answer(fight: Fight, prompt: Prompt, rolled: int | None = None, passed: bool | None = None) -> None:
    fight.prompts = tuple(other for other in fight.prompts if other is not prompt)
    (settle_save if prompt.save else morale.settle_morale)(fight, prompt, rolled, passed)


def resolve(fight: Fight) -> None:
    """Roll whatever is still due on the open segment."""
    if fight.prompts:
        _answer_all(fight)
    roll_out(fight, fight.everyone)


def wants_rolling(fight: Fight, combatant: Combatant) -> bool:
    """Whether its plan lands now and is of a kind that dice settle."""
    plan = combatant.plan
    return bool(plan and plan.lands == fight.segment and (plan.kind == "attack" or plan.kind in EFFECTS))


def roll_out(fight: Fight, combatants: list[Combatant]) -> None:
    segment = fight.segment
    for c in combatants:
        while c.due == segment and (plan := c.plan):
            if plan.kind == "attack":
                settle(fight, c, plan)
            elif plan.kind in EFFECTS and plan.lands == segment:
                take_effect(fight, c, plan)
            else:
                break


def close(fight: Fight, stop_at: int = 0) -> None:
    """Let the open segment take hold, and open the next on which anything can happen."""
    if fight.prompts:
        _answer_all(fight)
    segment = fight.segment
    for combatant in fight.everyone:
        if combatant.due == segment and combatant.plan:
            _land(fight, combatant, combatant.plan)
    if ending := (fight.expiries and fight.tick in fight.expiries):
        expire(fight)
    touched = _take_hold(fight) if fight.touched else None
    if fight.log is not None:
        fight.blows = ()
        fight.draws.clear()
    fight.segment -= 1
    if fight.segment:
        if touched:
            _replan(fight, touched)
        if ending:
            # Whoever has come round joins in what is left of the round.
            roll_missing(fight)
        fight.segment = _next_segment(fight, stop_at)
    if not fight.segment:
        _turn_round(fight)


def take_hold_now(fight: Fight) -> None:
    """After the fight, when no segment will close."""
    expire(fight)
    _take_hold(fight)


def _next_segment(fight: Fight, segment: int) -> int:
    """The first on which something is due or a condition ends, and no later than `segment`."""
    for combatant in fight.everyone:
        if combatant.due > segment:
            segment = combatant.due
    if fight.expiries:
        endings = [fight.round * SEGMENTS - ends for ends in fight.expiries]
        return max([segment, *(ending for ending in endings if ending <= fight.segment)])
    return segment


def _replan(fight: Fight, touched: list[Combatant]) -> None:
    for combatant in touched:
        # Haste can bring a plan forward, but not onto a segment that has closed.
        if combatant.due > fight.segment:
            slide(fight, combatant)
    fight.tactics.plan(fight, touched)


def _answer_all(fight: Fight) -> None:
    while fight.prompts:
        answer(fight, fight.prompts[0])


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
    touched: list[Combatant] = []
    losing: tuple[int, ...] = ()
    for id_ in sorted(fight.touched):
        touched.append(combatant := fight.combatants[id_])
        if _settle_up(fight, combatant):
            losing += (combatant.side,)
    fight.touched.clear()
    if losing:
        for side in (PARTY, FOES) if fight.rules.morale else ():
            if side in losing:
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
    if combatant.hp > combatant.creature.max_hp:
        combatant.hp = combatant.creature.max_hp
    if combatant.injuries:
        suffer(fight, combatant)
    if incoming:
        _come_under(fight, combatant, incoming)
    if combatant.profile.stopped:
        give_up(fight, combatant)
    return combatant.profile.stopped


def _come_under(fight: Fight, combatant: Combatant, incoming: tuple[Condition, ...]) -> None:
    for condition in sorted(incoming, key=lambda condition: (condition.name, condition.ends or 0)):
        impose(fight, combatant, condition)
        fight.tell("condition", combatant, f"{combatant.name}: {condition.name}")


def _turn_round(fight: Fight) -> None:
    by_side = fight.rules.initiative == "side"
    keep_dice = not fight.rules.reroll and by_side == fight.by_side
    fight.segment = 1
    awaiting = _end_round(fight, keep_dice)
    fight.round, fight.segment, fight.by_side = fight.round + 1, SEGMENTS, by_side
    if awaiting:
        _admit(fight)
    if keep_dice:
        _reuse_dice(fight)


def _end_round(fight: Fight, keep_dice: bool) -> bool:
    """Say whether anyone is still to come."""
    awaiting = False
    for c in fight.combatants:
        if c.status != "standing":
            awaiting = awaiting or c.status == "coming"
            if c.pi is None and not (c.die or c.acted or c.injured or c.waiting or c.rested):
                continue
        # A round in which a shooter did nothing else, and was not told to wait, went to reloading.
        elif not (c.acted or c.waiting or c.profile.stopped) and c.profile.unloaded:
            gear.reload(fight, c)
        c.rested = not (c.acted or c.injured or c.pi is None or c.status != "standing")
        c.spellbound = c.acted = c.has_cast = c.injured = c.waiting = False
        c.pi = c.rolled = None
        c.lost = c.ruling = 0
        c.marks = ()
        if not keep_dice:
            c.die = None
        if c.plan:
            _carry_over(c, c.plan)
    return awaiting


def _carry_over(combatant: Combatant, plan: Plan) -> None:
    """Only a spell under way runs on into the next round."""
    if plan.started and plan.lands is not None:
        combatant.spellbound = combatant.acted = combatant.has_cast = True
        plan.starts, plan.lands = plan.starts + SEGMENTS, plan.lands + SEGMENTS
        combatant.due = max(0, plan.lands)
    else:
        clear(combatant)


def _reuse_dice(fight: Fight) -> None:
    for sharing in sharers(fight):
        for face in sorted({c.die for c in sharing if c.die}):
            if carriers := [c for c in sharing if c.die == face and c.needs_die]:
                give_die(fight, carriers, face)


def _admit(fight: Fight) -> None:
    arriving = [c for c in fight.combatants if c.status == "coming" and c.arrives <= fight.round]
    for combatant in arriving:
        combatant.status = "standing"
        fight.tell("arrives", combatant, f"{combatant.name} arrives")
    if arriving:
        fight.take_stock()
