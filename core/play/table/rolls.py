"""The commands that enter dice and move the count."""

from ...dice import Dice
from ...errors import Illegal
from ..fight import count, initiative, targeting
from ..fight.actions import blows
from ..fight.actions.blows import Rolls
from ..fight.plans import absence, check_segment, is_at_leisure
from ..fight.records import Prompt
from ..fight.state import Combatant, Fight, Ids, Plan
from .asking import could_cast, next_ask, next_caster
from .checks import check_roll


def enter_die(fight: Fight, who: Ids, face: int, bonus: int = 0) -> str:
    check_roll(face, Dice(1, 6), "A d6")
    chosen = fight.chosen(who)
    rolling, name = fight.order.rolling_with(fight, chosen)
    rolling = [c for c in rolling if c.stands and not (c.acted or c.spellbound)]
    if not rolling:
        raise Illegal(f"{chosen[0].name} {_no_die(chosen[0])}.")
    for sharing in fight.order.sharers(fight):
        if these := [combatant for combatant in sharing if combatant in rolling]:
            initiative.give_die(fight, these, face)
    if bonus:
        for combatant in rolling:
            combatant.ruling = bonus
            initiative.retime(fight, combatant)
        fight.tell("override", name, f"{name}: initiative {bonus:+} this round")
        fight.referee.plan(fight, rolling)
    return f"Initiative {face} for {name}"


def roll_initiative(fight: Fight, side: int | None = None, who: Ids = ()) -> str:
    initiative.roll_missing(fight, side, who)
    return "Roll initiative"


def next_(fight: Fight) -> str:
    tick, label = fight.tick, f"Close segment {fight.segment}"
    count.advance(fight)
    return label if fight.tick != tick else f"Roll for segment {fight.segment}"


def go_on(fight: Fight) -> str:
    """As `next_`, but it also stops where a player could start a spell, since a later start costs time."""
    tick, label = fight.tick, f"Close segment {fight.segment}"
    if initiative.roll_missing(fight) and (count.due_now(fight) or could_cast(fight, fight.segment)):
        return "Roll initiative"
    while True:
        stop_at, was = next_caster(fight), fight.tick
        count.advance(fight, stop_at)
        # A wound on the way may have barred the spell.
        in_vain = fight.tick != was and fight.segment == stop_at and next_ask(fight, ()).kind == "nothing"
        if not in_vain or count.due_now(fight):
            return label if fight.tick != tick else f"Roll for segment {fight.segment}"


def goto(fight: Fight, segment: int) -> str:
    check_segment(segment)
    if segment > fight.segment:
        raise Illegal(f"Segment {segment} has closed: the count is on {fight.segment}.")
    count.run_to(fight, segment)
    return f"Go to segment {segment}"


def end_round(fight: Fight) -> str:
    label = f"Close round {fight.round}"
    count.run_to(fight, 0)
    return label


def settle(fight: Fight, who: int, rolls: Rolls = blows.NO_ROLLS) -> str:
    attacker = fight.combatants[who]
    if attacker.plan and attacker.plan.feet:
        count.move_up(fight)
    plan = attacker.plan
    if not plan or not plan.action.strikes or attacker.due != fight.segment:
        lands = f": it lands on {plan.lands}" if plan and plan.action.strikes and plan.lands else ""
        raise Illegal(f"{attacker.name} has no attack due on segment {fight.segment}{lands}.")
    check_roll(rolls.d20, Dice(1, 20), "A d20")
    _check_armor_dice(fight, attacker, plan, rolls.armor_dice)
    made = len(fight.blows)
    blows.settle(fight, attacker, plan, rolls)
    if len(fight.blows) == made:
        return f"{attacker.name} has no target"
    blow = fight.blows[-1]
    return f"{attacker.name} {'hits' if blow.hit else 'misses'} {fight.combatants[blow.target].name}"


def take_effect(fight: Fight, who: int, rolled: int | None = None, bonus: int = 0) -> str:
    """Resolve a spell, an item or a turning that lands on this segment, with the player's total if given."""
    caster = fight.combatants[who]
    plan = caster.plan
    is_due = plan and (is_at_leisure(fight, plan) or count.wants_rolling(fight, caster))
    if not plan or plan.action.strikes or not is_due:
        raise Illegal(f"{caster.name} has nothing due on segment {fight.segment}.")
    dice = plan.action.dice(caster, plan)
    # "1+1" may be the whole of 1d6+1, and "7+2" a roll of it with a bonus.
    if dice and rolled is not None and not dice.lowest <= rolled + bonus <= dice.highest:
        check_roll(rolled, dice, str(dice))
    plan.lands = fight.segment
    plan.action.resolve(fight, caster, plan, _with(rolled, bonus))
    return f"{caster.name}: {plan.name}"


def roll_due(fight: Fight, who: Ids) -> str:
    """Have the program roll whatever these have due, and leave the segment open."""
    if len(who) == 1 and (plan := fight.combatants[who[0]].plan) and is_at_leisure(fight, plan):
        return take_effect(fight, who[0])
    due = [c for c in count.due_now(fight) if c.id in who and count.wants_rolling(fight, c)]
    asked = [prompt for prompt in fight.prompts if prompt.who in who and prompt.save]
    if not (due or asked):
        raise Illegal(f"{fight.named(who)}: nothing is due on segment {fight.segment}.")
    for prompt in asked:
        count.answer(fight, prompt)
    count.roll_out(fight, due)
    return f"Roll for {fight.named(sorted({c.id for c in due} | {prompt.who for prompt in asked}))}"


def answer(
    fight: Fight, prompt: Prompt, rolled: int | None = None, passed: bool | None = None, bonus: int = 0
) -> str:
    if prompt not in fight.prompts:
        raise Illegal("That roll is no longer asked for.")
    if prompt.save:
        check_roll(rolled, Dice(1, 20), "A d20")
    elif not (rolled == 1 and bonus > 0):  # "1+4" is the two dice
        check_roll(rolled, Dice(2, 6), "2d6")
    count.answer(fight, fight.prompts[fight.prompts.index(prompt)], _with(rolled, bonus), passed)
    who = fight.combatants[prompt.who]
    for idle in [other for other in fight.prompts if other.who == who.id and _changes_nothing(other, who)]:
        count.answer(fight, idle)
    return f"{who.name}'s save" if prompt.save else f"Morale of {who.group or who.name}"


def _changes_nothing(save: Prompt, victim: Combatant) -> bool:
    """It is against what the victim is already about to suffer, so that the player need not be asked."""
    coming = {condition.name for condition in victim.incoming}
    at_stake = [rolled.effect.condition for rolled in save.effects]
    return bool(at_stake) and all(each and each.name in coming for each in at_stake)


def _with(rolled: int | None, bonus: int) -> int | None:
    return max(1, rolled + bonus) if rolled is not None and bonus else rolled


def _no_die(combatant: Combatant) -> str:
    if not combatant.stands:
        return absence(combatant)
    if combatant.spellbound:
        return "rolls no initiative: a spell ran into this round"
    return "has already acted on this round's die. Set the initiative by hand instead"


def _check_armor_dice(fight: Fight, attacker: Combatant, plan: Plan, faces: tuple[int, ...]) -> None:
    target = targeting.target_of(fight, attacker, plan)
    wanted = targeting.matchup(fight, attacker, plan.name, target).soak.dice if target else 0
    if faces and len(faces) != wanted:
        raise Illegal(f"The target's armor rolls {wanted} dice, not {len(faces)}.")
    for face in faces:
        check_roll(face, Dice(1, 6), "A d6")
