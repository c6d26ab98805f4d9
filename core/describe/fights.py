"""The state of a fight in a DM's words, for the window and the terminal alike."""

from collections.abc import Sequence

from ..model import Condition, Creature, explain
from .command import named
from .initiative import reasons
from .options import would_rest
from .plans import absence, is_at_leisure
from .state import GROUND, Combatant, Event, Fight, Plan, moment, tick

_SOON = 10
"""Rounds."""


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
    if plan.transfer:
        source, destination = plan.transfer.source, plan.transfer.destination
        stowed = "Get" if plan.transfer.place == "hands" else "Stow"
        verb = (
            "Drop"
            if destination == GROUND
            else "Pick up"
            if source == GROUND
            else stowed
            if source == destination
            else "Give"
        )
        return f"{verb} {plan.name}"
    words = {"move": f"Move {plan.move}%", "brace": "Brace", "reload": "Reload"}
    return words.get(plan.kind) or sentence(plan.name) + " and move" * bool(plan.move)


def aimed(fight: Fight, plan: Plan, targets: Sequence[int] | None = None) -> str:
    """For example "Sword → Ogre"."""
    targets = plan.targets if targets is None else targets
    chosen = [fight.combatants[id_] for id_ in targets]
    names = (
        ", ".join(c.name for c in chosen)
        if len(chosen) <= 3
        else named(fight, targets).replace("combatants", "targets")
    )
    return f"{action(plan)} → {names}" if names else action(plan)


def when(fight: Fight, lands: int) -> str:
    round_, segment = moment(tick(fight.round, lands))
    later = {0: "", 1: " next round"}.get(round_ - fight.round, f" of round {round_}")
    return f"on {segment}{later}"


def lasting(condition: Condition) -> str:
    if condition.ends is None:
        return condition.name
    return "{} until round {}, segment {}".format(condition.name, *moment(condition.ends))


def borne(fight: Fight, combatant: Combatant) -> list[str]:
    """Its conditions in few words, first those that stop it. An end that is far off is left out."""
    soon = tick(fight.round + _SOON, 1)
    ordered = sorted(
        combatant.conditions, key=lambda condition: not (condition.stopped or condition.helpless)
    )
    return [lasting(each) if each.ends is not None and each.ends <= soon else each.name for each in ordered]


def doing(fight: Fight, combatant: Combatant) -> str:
    """Its plan, or why it has none."""
    if combatant.stands and combatant.hp <= 0 and combatant.due != fight.segment:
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
    if not (plan and plan.suggested and plan.kind == "attack" and profile.strikes[plan.name].improvised):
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
    return f"{event.round}·{event.segment}"


def _idling(fight: Fight, combatant: Combatant) -> str:
    profile = combatant.profile
    if profile.stopped:
        return next(c.name for c in combatant.conditions if c.stopped or c.helpless)
    if combatant.spellbound or (combatant.acted and (fight.by_side or (combatant.pi or 0) <= 1)):
        return "done for this round"
    if combatant.pi is None:
        return "needs a die"
    rest = f" · +{bonus} next round" if (bonus := would_rest(fight, combatant)) else ""
    if combatant.waiting:
        return f"waits{rest}"
    fits = profile.best_routine if fight.by_side else profile.best_within[max(0, combatant.pi)]
    return f"no plan · {fits.name} still fits" if fits else f"nothing fits{rest}"
