"""Changes to what a combatant is, carries or suffers from, and all that follows from them."""

from msgspec.structs import replace

from ..model import Condition, Inventory
from ..rules.initiative import SEGMENTS
from ..rules.profile import profile_of
from ..rules.strikes import Strike
from .initiative import retime
from .plans import clear, slide
from .state import Combatant, Fight, Plan, tick

FOR_THE_ROUND = ("surprised", "charging")
"""These end with the round, whenever in it they began."""


def refresh(fight: Fight, combatant: Combatant) -> None:
    """Derive the numbers anew, and drop a plan whose weapon or item is gone."""
    before = combatant.profile
    combatant.profile = profile = profile_of(combatant.creature, fight.rules, combatant.conditions)
    plan = combatant.plan
    if plan and plan.kind == "attack":
        strike = profile.strikes.get(plan.name)
        if not strike or strike.blocked:
            clear(combatant)
        else:
            _follow_weapon(fight, combatant, plan, strike)
    elif plan and plan.item_id and not plan.started and not _still_has(combatant, plan):
        clear(combatant)
    # A die kept from an earlier round gives no initiative until its holder can use it.
    if combatant.rolled is not None and profile.passing_initiative != before.passing_initiative:
        retime(fight, [combatant])


def _follow_weapon(fight: Fight, attacker: Combatant, plan: Plan, strike: Strike) -> None:
    profile = attacker.profile
    if plan.blows_made:
        plan.routine = tuple(name for name in plan.routine if name in profile.strikes)
        return
    plan.routine = profile.routines[plan.name][1:] if fight.by_side else ()
    if strike.speed != plan.speed:
        plan.speed = strike.speed
        slide(fight, attacker)


def _still_has(user: Combatant, plan: Plan) -> bool:
    return any(item.id == plan.item_id and item.spell for item in user.creature.inventory.walk())


def equip(fight: Fight, combatant: Combatant, inventory: Inventory) -> None:
    combatant.creature = replace(combatant.creature, inventory=inventory)
    refresh(fight, combatant)


def timed(fight: Fight, condition: Condition, rounds: int) -> Condition:
    """The condition as it would start now. With no rounds it lasts until ended."""
    if condition.name in FOR_THE_ROUND and rounds:
        return replace(condition, rounds=rounds, ends=tick(fight.round + rounds - 1, 1))
    return replace(condition, rounds=rounds, ends=fight.tick + rounds * SEGMENTS if rounds else None)


def impose(fight: Fight, bearer: Combatant, condition: Condition) -> None:
    """A second condition of the same name replaces the first."""
    others = [borne for borne in bearer.conditions if borne.name != condition.name]
    bearer.conditions = tuple(sorted([*others, condition], key=lambda borne: borne.name))
    if condition.ends is not None:
        fight.expiries.add(condition.ends)
    refresh(fight, bearer)
    fight.touched.add(bearer.id)


def lift(fight: Fight, bearer: Combatant, name: str) -> None:
    bearer.conditions = tuple(borne for borne in bearer.conditions if borne.name != name)
    refresh(fight, bearer)


def cut_short(fight: Fight, bearer: Combatant, name: str) -> None:
    """The condition ends when this segment closes."""
    bearer.conditions = tuple(replace(c, ends=fight.tick) if c.name == name else c for c in bearer.conditions)
    fight.expiries.add(fight.tick)


def expire(fight: Fight) -> None:
    """End the conditions whose last segment is closing."""
    now = fight.tick
    fight.expiries.discard(now)
    for bearer in fight.combatants:
        for condition in bearer.conditions:
            if condition.ends is not None and condition.ends <= now:
                lift(fight, bearer, condition.name)
                fight.touched.add(bearer.id)
                # A surprised round earns no rest.
                bearer.acted = bearer.acted or condition.name == "surprised"
                if bearer.stands and condition.name not in FOR_THE_ROUND:
                    fight.tell("condition_end", bearer, f"{bearer.name}: {condition.name} ends")
