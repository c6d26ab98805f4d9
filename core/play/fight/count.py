"""The count: closing segments, and turning the round.

Everything on a segment is simultaneous. So all that is due is resolved first, against the combatants as
they stood when it opened, and only then do injuries, falls, conditions and changes of load take hold.
"""

from ...rules.initiative import SEGMENTS
from . import conditions, damage, gear, morale
from .actions import walk
from .initiative import reuse_dice, roll_missing
from .line import flight, orders, ranks
from .plans import clear, give_up, slide
from .powers import confusion, hooks, saves
from .records import FOES, PARTY, Prompt
from .state import Combatant, Fight, Plan
from .turn_orders import TURN_ORDERS


def due_now(fight: Fight) -> list[Combatant]:
    return [c for c in fight.everyone if c.due == fight.segment]


def awaited(fight: Fight) -> list[Combatant]:
    """The players whose attacks the count stops for."""
    return [
        c
        for c in fight.everyone
        if c.due == fight.segment and fight.referee.waits_for(c) and c.plan and c.plan.action.strikes
    ]


def wants_rolling(fight: Fight, combatant: Combatant) -> bool:
    """Whether its plan lands now and is of a kind that dice settle."""
    plan = combatant.plan
    return plan is not None and plan.action.rolled and plan.lands == fight.segment


def advance(fight: Fight, stop_at: int = 0) -> None:
    """Close this segment and go to the next thing due. It pauses for dice just rolled, and for the party's saves."""
    if (roll_missing(fight) and due_now(fight)) or awaited(fight):
        return
    round_ = fight.round
    resolve(fight)
    if fight.prompts:
        return
    close(fight, stop_at)
    while fight.round == round_ and fight.segment > stop_at and not (due_now(fight) or fight.prompts):
        close(fight, stop_at)


def run_to(fight: Fight, segment: int) -> None:
    """Close segments until this one is open; 0 is the next round. Only a player's attack stops it."""
    round_ = fight.round
    roll_missing(fight)
    while fight.segment > segment and fight.round == round_ and not awaited(fight):
        resolve(fight)
        close(fight, segment)


def answer(fight: Fight, prompt: Prompt, rolled: int | None = None, passed: bool | None = None) -> None:
    fight.prompts = tuple([other for other in fight.prompts if other is not prompt])
    (saves.settle if prompt.save else morale.settle)(fight, prompt, rolled, passed)


def resolve(fight: Fight) -> None:
    """Roll whatever is still due on the open segment."""
    _answer_all(fight)
    if fight.stirred != fight.round:
        hooks.start_round(fight)
    roll_out(fight, fight.everyone)


def roll_out(fight: Fight, combatants: list[Combatant]) -> None:
    for c in combatants:
        while c.due == fight.segment and wants_rolling(fight, c) and (plan := c.plan):
            plan.action.resolve(fight, c, plan)


def close(fight: Fight, stop_at: int = 0) -> None:
    """Let the open segment take hold, and open the next on which anything can happen."""
    _answer_all(fight)
    if move_up(fight):
        return
    shifted = fight.line and bool(walk.land_all(fight))
    standing = len(fight.everyone)
    for combatant in fight.everyone:
        if combatant.due == fight.segment and (plan := combatant.plan):
            plan.action.land(fight, combatant, plan)
    ended = conditions.expire(fight, fight.now)
    touched = _take_hold(fight, True)
    fight.blows = ()
    if fight.draws:
        fight.draws.clear()
    fight.segment -= 1
    if fight.segment:
        if fight.line and (shifted or standing != len(fight.everyone) or _any_stopped(touched) or ended):
            orders.review(fight, fight.everyone)
            touched = fight.everyone
        _replan(fight, touched)
        if ended:
            # Whoever has come round joins in what is left of the round.
            roll_missing(fight)
        fight.segment = _next_segment(fight, stop_at)
    if not fight.segment:
        _turn_round(fight)
    else:
        move_up(fight)


def move_up(fight: Fight) -> bool:
    """Where a move is free, one that leads to an attack is made first, and its segment stays open."""
    if not (fight.line and fight.order.moves_are_free):
        return False
    if not any(c.plan and c.plan.feet and (c.plan.targets or c.order) for c in due_now(fight)):
        return False
    walk.land_all(fight)
    _follow_the_line(fight, fight.everyone)
    return True


def _follow_the_line(fight: Fight, combatants: list[Combatant]) -> None:
    orders.review(fight, combatants)
    fight.referee.plan(fight, combatants)


def _any_stopped(combatants: list[Combatant]) -> bool:
    return any(combatant.profile.stopped for combatant in combatants)


def settle_up(fight: Fight) -> None:
    """After every command. With no count running, nothing waits for a segment that will never close."""
    if any(c.touched for c in fight.combatants) and not fight.is_counting:
        conditions.expire(fight, fight.now)
        take_hold_now(fight)
    if fight.line:
        # Whoever has just acted or been hurt plans again only when the segment closes.
        _follow_the_line(fight, [c for c in fight.everyone if not (c.touched and (c.acted or c.injuries))])
    for c in fight.everyone:
        # A ruling may have changed the blows that a routine has time for, as loading the fight would find.
        if (plan := c.plan) and plan.whole and not plan.started:
            plan.action.follow(fight, c, plan)


def take_hold_now(fight: Fight) -> None:
    _take_hold(fight, False)


def stop(fight: Fight) -> None:
    """Leave the count at the top of a round with no dice or plans, and the clock where it is."""
    take_hold_now(fight)
    fight.prompts, fight.blows = (), ()
    if not fight.begun:
        return
    now = fight.now
    for combatant in fight.combatants:
        clear(combatant)
        flight.halt(combatant)
        _end_round(fight, combatant, False)
        combatant.rested = False
    if not any(c.side == FOES for c in fight.combatants):
        fight.round = 1
    elif fight.segment < SEGMENTS:
        fight.round += 1
    fight.segment, fight.order = SEGMENTS, TURN_ORDERS[fight.rules.initiative]
    fight.began = now - fight.tick


def _next_segment(fight: Fight, segment: int) -> int:
    """The first on which something is due or a condition ends, and no later than `segment`."""
    for combatant in fight.everyone:
        segment = max(segment, combatant.due)
    return max(segment, conditions.next_ending(fight))


def _replan(fight: Fight, touched: list[Combatant]) -> None:
    for combatant in touched:
        # Haste can bring a plan forward, but not onto a segment that has closed.
        if combatant.due > fight.segment:
            slide(fight, combatant)
    fight.referee.plan(fight, touched)


def _answer_all(fight: Fight) -> None:
    while fight.prompts:
        answer(fight, fight.prompts[0])


def _take_hold(fight: Fight, checks_morale: bool) -> list[Combatant]:
    touched = [c for c in fight.combatants if c.touched]
    if not touched:
        return touched
    if any(c.profile.traits.hooked and c.is_falling for c in touched):
        hooks.on_falling(fight)
        touched = [c for c in fight.combatants if c.touched]
    losing = [c.side for c in touched if _goes_out(fight, c)]
    for combatant in touched:
        combatant.touched = False
    if losing:
        touched += conditions.loosen(fight)
        for side in (PARTY, FOES):
            if side in losing and checks_morale and fight.rules.morale:
                morale.watch(fight, side)
        fight.referee.reconsider(fight)
    return touched


def _goes_out(fight: Fight, combatant: Combatant) -> bool:
    """Let all that befell it take hold, and say whether that puts it out of the fight."""
    if combatant.thrown:
        gear.let_go(fight, combatant)
    was = combatant.status
    if combatant.pending:
        hooks.close_on(fight, combatant)
    incoming, combatant.incoming = combatant.incoming, ()
    if damage.take_hold(fight, combatant) or combatant.status != was:
        conditions.fall_under(fight, combatant, incoming)
        return combatant.status != was
    if incoming:
        conditions.come_under(fight, combatant, incoming)
        if combatant.slain:
            return damage.take_hold(fight, combatant)
        if any(condition.confused for condition in incoming) and fight.segment > 1:
            confusion.decide(fight, combatant)
        if combatant.profile.mute and combatant.plan and combatant.plan.action.casts:
            give_up(fight, combatant, "can no longer cast")
        if any(condition.unseen for condition in incoming):
            fight.referee.reconsider(fight)
    if combatant.profile.stopped:
        give_up(fight, combatant)
    return combatant.profile.stopped


def _turn_round(fight: Fight) -> None:
    order = TURN_ORDERS[fight.rules.initiative]
    keep_dice = not fight.rules.reroll and order is fight.order
    fight.segment = 1
    if fight.line:
        flight.end_round(fight)
        if fight.width:
            ranks.step_up(fight)
    for combatant in fight.combatants:
        _end_round(fight, combatant, keep_dice)
    fight.round, fight.segment, fight.order = fight.round + 1, SEGMENTS, order
    for combatant in fight.combatants:
        if combatant.profile.confused and combatant.stands:
            confusion.decide(fight, combatant)
        if combatant.profile.traits.regeneration:
            hooks.regenerate(fight, combatant)
        if combatant.arrives <= fight.round and combatant.status == "coming":
            fight.set_status(combatant, "standing")
            if fight.line:
                ranks.arrive(fight, combatant)
            fight.tell("arrives", combatant, f"{combatant.name} arrives")
    if keep_dice:
        reuse_dice(fight)


def _end_round(fight: Fight, c: Combatant, keep_dice: bool) -> None:
    # A round in which a shooter did nothing else, and was not told to wait, went to reloading.
    if c.profile.unloaded and c.stands and not (c.acted or c.waiting or c.profile.stopped):
        gear.reload(fight, c)
    c.rested = c.stands and not (c.acted or c.injured or c.pi is None)
    c.spellbound = c.acted = c.has_cast = c.injured = c.waiting = c.finished = False
    c.struck, c.hits = (), ()
    c.pi = c.rolled = None
    c.lost = c.ruling = 0
    c.marks = ()
    c.moved, c.gave_ground, c.retreated = 0, False, False
    if not keep_dice:
        c.die = None
    if c.plan:
        _carry_over(c, c.plan)


def _carry_over(combatant: Combatant, plan: Plan) -> None:
    """Only a spell under way runs on into the next round."""
    if plan.started and plan.lands is not None:
        combatant.spellbound = combatant.acted = combatant.has_cast = True
        plan.starts, plan.lands = plan.starts + SEGMENTS, plan.lands + SEGMENTS
        combatant.due = max(0, plan.lands)
    else:
        clear(combatant)
