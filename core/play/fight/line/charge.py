"""A charge: the condition, with an order to run in and strike."""

from functools import partial
from typing import Final

from ....library.spells import conditions
from ....rules.strikes import weapon_limits
from .. import targeting
from ..actions import attack, walk
from ..actions.base import Offers
from ..conditions import impose, timed
from ..state import Combatant, Fight, Ids
from .places import STEP, gap, in_melee

_SHORTEST: Final = 10
"""Feet of run."""


def offers(fight: Fight, actor: Combatant, who: Ids) -> Offers:
    """It applies when its bonus to initiative leaves time for the run and the blow."""
    weapons = [strike for strike in actor.profile.ranked if not (strike.missile or strike.improvised)]
    target = fight.referee.target(fight, actor)
    if not (weapons and target) or actor.acted or in_melee(fight, actor):
        return []
    if weapon_limits(conditions()["charging"], actor.creature):
        return []
    run = walk.approach(fight, actor, weapons[0], target)
    if run is None or abs(run.feet) < _SHORTEST or abs(run.feet) < gap(actor, target) - STEP:
        return []
    bonus = 0 if actor.profile.bears("charging") else conditions()["charging"].initiative
    if actor.pi is not None and not fight.order.fits(weapons[0], actor.pi + bonus - run.speed):
        return []
    run.name, run.speed = f"charge {abs(run.feet)}'", run.speed - bonus
    return [(run, partial(order, who=who, weapon=weapons[0].name))]


def order(fight: Fight, who: Ids, targets: Ids = (), weapon: str | None = None) -> str:
    for charger in targeting.standing_of(fight, who):
        impose(fight, charger, timed(fight, conditions()["charging"], 1))
    attack.order(fight, who, targets, weapon)
    return f"{fight.named(who)}: charge"
