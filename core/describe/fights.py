"""The state of a fight in a DM's words, for the window and the terminal alike."""

from collections.abc import Sequence

from ..model import Condition, Creature, explain
from ..play.clock import moment, next_turn, span, tick, time_of_day
from ..play.expedition.lights import burning
from ..play.expedition.party import present
from ..play.fight.initiative import reasons
from ..play.fight.line.flight import pursues
from ..play.fight.line.tactics import is_held_back
from ..play.fight.plans import absence, is_at_leisure, stopped_by
from ..play.fight.records import Event
from ..play.fight.state import Combatant, Fight, Plan
from ..play.fight.targeting import can_strike, open_targets
from ..play.table.options import would_rest
from .expedition import light_left


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def kind_of(creature: Creature) -> str:
    """For example "Fighter 2", or "HD 4+1, large"."""
    if creature.character_class:
        return f"{sentence(creature.character_class)} {creature.level}"
    parts = [
        f"HD {creature.hit_dice}" if creature.hit_dice else "",
        creature.size if creature.size != "medium" else "",
    ]
    return ", ".join(part for part in parts if part)


def action(plan: Plan) -> str:
    """For example "Sword", "Move 30%" or "Drop shield"."""
    return sentence(plan.action.label(plan))


def aimed(fight: Fight, plan: Plan, targets: Sequence[int] | None = None) -> str:
    """For example "Sword → Ogre"."""
    targets = plan.targets if targets is None else targets
    chosen = [fight.combatants[id_] for id_ in targets]
    names = (
        ", ".join(c.name for c in chosen)
        if len(chosen) <= 3
        else fight.named(targets).replace("combatants", "targets")
    )
    return f"{action(plan)} → {names}" if names else action(plan)


def when(fight: Fight, lands: int) -> str:
    round_, segment = moment(tick(fight.round, lands))
    later = {0: "", 1: " next round"}.get(round_ - fight.round, f" of round {round_}")
    return f"on {segment}{later}"


def time_left(fight: Fight, condition: Condition) -> str:
    """For example "3 turns left", or nothing for one that lasts until it is ended."""
    if condition.ends is None:
        return ""
    left = condition.ends - present(fight)
    return f"{span(left)} left" if left > 0 or fight.is_counting else "ends this turn"


def lasting(fight: Fight, condition: Condition) -> str:
    """An end in this round or the next is given by its segment."""
    ends = fight.end_of(condition)
    name = f"{condition.name} × {condition.images}" if condition.images else condition.name
    if ends and fight.is_counting and ends[0] <= fight.round + 1:
        return "{} until round {}, segment {}".format(name, *ends)
    return f"{name}, {time_left(fight, condition)}" if ends else name


def borne(fight: Fight, combatant: Combatant) -> list[str]:
    """Its conditions in few words, first those that stop it, and then its lights."""
    ordered = sorted(
        combatant.conditions, key=lambda condition: not (condition.stopped or condition.helpless)
    )
    lit = [light_left(fight, light) for light in burning(fight, [combatant.id])]
    return [lasting(fight, each) for each in ordered] + lit


def doing(fight: Fight, combatant: Combatant) -> str:
    """Its plan, or why it has none."""
    if combatant.stands and combatant.is_falling and combatant.due != fight.segment:
        return "falls when this segment closes"
    if combatant.plan and is_at_leisure(fight, combatant.plan):
        return aimed(fight, combatant.plan)
    if plan := combatant.plan:
        return (
            f"{aimed(fight, plan)} {'once there is a die' if plan.lands is None else when(fight, plan.lands)}"
        )
    if combatant.status == "coming":
        return f"arrives in round {combatant.arrives}"
    if not combatant.stands:
        return absence(combatant).split(" ", 1)[1]
    return _idling(fight, combatant)


def second_best(combatant: Combatant) -> str:
    """Why a shield, a hilt or a fist was suggested, or nothing."""
    plan, profile = combatant.plan, combatant.profile
    if not (plan and plan.suggested and plan.action.strikes and profile.strikes[plan.name].improvised):
        return ""
    best = profile.ranked[0]
    return "" if best.improvised else f"no time for the {best.name}"


def explain_pi(fight: Fight, combatant: Combatant) -> str:
    if combatant.pi is None:
        return (
            "No initiative: a spell ran into this round" if combatant.spellbound else "No die yet this round"
        )
    return f"Initiative {combatant.pi}: {explain(reasons(fight, combatant))}"


def stamp(event: Event) -> str:
    if event.between_fights and event.at is not None:
        return time_of_day(next_turn(event.at))
    return f"{event.round}·{event.segment}"


def _idling(fight: Fight, combatant: Combatant) -> str:
    profile = combatant.profile
    if profile.stopped:
        return stopped_by(combatant)
    if combatant.flight:
        return f"flees at {profile.movement}'" if combatant.running else "retreats, then runs"
    if fight.line and not combatant.acted and pursues(fight, combatant):
        return f"pursues at {profile.movement}'"
    if (
        combatant.spellbound
        or fight.order.is_done(combatant)
        or (combatant.acted and (combatant.pi or 0) <= 1)
    ):
        return "done for this round"
    if combatant.pi is None:
        return "needs a die" if fight.is_counting else ""
    if (order := combatant.order) and order.kind == "attack":
        target = fight.combatants[order.target]
        in_reach = order.weapon in profile.strikes and can_strike(fight, combatant, order.weapon, target)
        return f"{order.weapon} → {target.name} {'next round' if in_reach else 'once in reach'}"
    rest = f" · +{bonus} next round" if (bonus := would_rest(fight, combatant)) else ""
    if combatant.waiting:
        return f"waits{rest}"
    if fight.line and not any(open_targets(fight, combatant, strike.name) for strike in profile.ranked):
        return f"{'stays back' if is_held_back(fight, combatant) else 'nobody in reach'}{rest}"
    pi = combatant.pi
    quick = (s for s in fight.order.ranked(profile, pi) if fight.order.fits(s, pi))
    fits = next((s for s in quick if not fight.line or open_targets(fight, combatant, s.name)), None)
    return f"no plan · {fits.name} still fits" if fits else f"nothing fits{rest}"
