"""What the chips offer: the actions that still fit, or that need no count."""

from collections.abc import Hashable, Sequence
from functools import partial

from ...core.describe import fights
from ...core.play.fight.plans import is_at_leisure
from ...core.play.fight.state import Combatant, Plan
from ...core.play.table import planning, rulings
from ...core.play.table.options import Option, at_leisure, options, would_rest
from ..app.session import Session
from . import hints
from .chips import Offer

PLAN_KEYS = "ASDFGJKL"
WAIT_KEY = "W"
FINISH_KEY = "Z"


class PlanKeys:
    """Each combatant's choices keep the letters that they first had, whatever else comes, goes or has no time."""

    def __init__(self) -> None:
        self._given: dict[tuple[int | None, str], dict[Hashable, str]] = {}

    def of(self, who: Combatant, plans: Sequence[Plan]) -> list[str]:
        given = self._given.setdefault((who.member, who.group or who.name), {})
        kinds = [plan.action.choice(plan) for plan in plans]
        choices = [(kind, kinds[:nth].count(kind)) for nth, kind in enumerate(kinds)]
        for choice in choices:
            if choice not in given:
                given[choice] = self._spare(given, choices)
        return [given[choice] for choice in choices]

    @staticmethod
    def _spare(given: dict[Hashable, str], choices: Sequence[Hashable]) -> str:
        """An unused letter, or else that of a choice that is gone."""
        if unused := [key for key in PLAN_KEYS if key not in given.values()]:
            return unused[0]
        gone = [choice for choice, key in given.items() if key and choice not in choices]
        return given.pop(gone[0]) if gone else ""


def what_fits(session: Session, plan_keys: PlanKeys) -> list[Offer]:
    fight, who = session.fight, session.selected
    ending = [_finish_off(session)] if rulings.at_mercy(fight) else []
    if who is None or not who.stands or who.profile.stopped:
        return ending
    wait = partial(session.play, partial(planning.wait, who=session.selection))
    if who.plan and is_at_leisure(fight, who.plan):
        return [Offer("Not now", WAIT_KEY, wait)]
    found = options(fight, session.selection)
    keys = plan_keys.of(who, [option.plan for option in found])
    offers = [_offer(session, who, option, key) for option, key in zip(found, keys, strict=True)]
    rest = would_rest(fight, who)
    return [
        *ending,
        *offers,
        Offer(f"Wait: +{rest} next round" if rest else "Wait", WAIT_KEY, wait, current=who.waiting),
    ]


def _finish_off(session: Session) -> Offer:
    hint = "Every foe is helpless: kill them all, with no rolls"
    return Offer("Finish them off", FINISH_KEY, partial(session.play, rulings.finish_off), hint)


def remedies(session: Session) -> list[Offer]:
    return [
        Offer(f"{who.name}: {option.plan.name}", "", partial(session.play, option.command))
        for who, option in at_leisure(session.fight, session.selected)
    ]


def _offer(session: Session, who: Combatant, option: Option, key: str) -> Offer:
    fight, plan, now = session.fight, option.plan, who.plan
    label, hint = fights.action(plan), hints.for_plan(fight, who, plan)
    if plan.item_id and plan.action.casts:
        label += " scroll"
    current = bool(now and (now.kind, now.name, now.item_id) == (plan.kind, plan.name, plan.item_id))
    current = current and now is not None and now.backstab == plan.backstab
    if current and now and now.lands is not None:
        label += f" {fights.when(fight, now.lands)}"
    elif option.obstacle:
        label += ": no time" if option.no_time else ""
        hint = f"{who.name} {option.obstacle}"
    elif plan.lands is not None:
        label += f" {fights.when(fight, plan.lands)}"
    if option.chance is not None and not option.obstacle:
        label += f" · {option.chance:.0%}"
    return Offer(
        label, key, partial(session.play, option.command), hint, plan, current or not option.obstacle, current
    )
