"""What still fits: every action open to a combatant, with where it would land."""

from typing import NamedTuple

from ...model import Power
from ..expedition.party import living
from ..fight import targeting
from ..fight.actions import ACTIONS
from ..fight.actions.base import Command
from ..fight.line import charge
from ..fight.plans import is_at_leisure, lacks_time, obstacle, time_left, timing
from ..fight.state import Combatant, Fight, Ids, Plan


class Option(NamedTuple):
    plan: Plan
    """A trial plan, scheduled if there is a die, that nobody has taken up."""
    obstacle: str
    no_time: bool
    chance: float | None
    """To hit, for an attack."""
    command: Command


def options(fight: Fight, who: Ids) -> list[Option]:
    """For the first of `who`, in an order that holds from round to round. They command all of a group."""
    actor = fight.combatants[who[0]]
    offers = [offer for action in ACTIONS.values() for offer in action.offers(fight, actor, who)]
    offers += charge.offers(fight, actor, who) if fight.line else []
    offers.sort(key=lambda offer: offer[0].action.rank(actor, offer[0]))
    return [_option(fight, actor, plan, command) for plan, command in offers]


def at_leisure(fight: Fight, chosen: Combatant | None) -> list[tuple[Combatant, Option]]:
    """What needs no count: the chosen one's spells and potions, and the party's cures for whoever is hurt."""

    def open_to(who: Combatant) -> list[tuple[Combatant, Option]]:
        found = [each for each in options(fight, [who.id]) if is_at_leisure(fight, each.plan)]
        return [(who, each) for each in found if not each.obstacle and not _is_wasted(fight, who, each.plan)]

    own = open_to(chosen) if chosen and chosen.stands else []
    party = living(fight)
    healers = [c for c in party if c is not chosen and c.stands and any(map(_heals, c.creature.spells))]
    cures = [pair for c in healers for pair in open_to(c) if pair[1].plan.power in c.creature.spells]
    return own + [(who, each) for who, each in cures if _heals(each.plan.power)]


def would_rest(fight: Fight, combatant: Combatant) -> int:
    """The initiative that waiting out this round would earn for the next."""
    return 0 if combatant.acted or combatant.injured or combatant.injuries else fight.order.rest_bonus(fight)


def _is_wasted(fight: Fight, user: Combatant, plan: Plan) -> bool:
    """Healing for those who have no wound and can move."""
    taken = fight.chosen(plan.action.targets(fight, user, plan))
    return _heals(plan.power) and all(c.hp >= c.creature.max_hp and not c.profile.stopped for c in taken)


def _heals(power: Power | None) -> bool:
    return power is not None and any(effect.do == "heal" for effect in power.effects)


def _option(fight: Fight, actor: Combatant, plan: Plan, command: Command) -> Option:
    if (pi := time_left(fight, actor)) is not None:
        plan.starts, plan.lands = timing(fight, actor, plan, pi)
    target = targeting.target_of(fight, actor, plan) if plan.action.strikes else None
    chance = targeting.matchup(fight, actor, plan.name, target).chance if target else None
    why = obstacle(fight, actor, plan)
    return Option(plan, why, bool(why) and lacks_time(fight, actor, plan), chance, command)
