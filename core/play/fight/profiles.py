"""Keeps a combatant's numbers and plan in step with what it is, carries and suffers from."""

from ...errors import Illegal
from ...model import Inventory
from ...rules.armor.outfit import with_inventory
from ...rules.profile import profile_of
from .initiative import retime
from .plans import clear, give_up
from .state import Combatant, Fight


def refresh(fight: Fight, combatant: Combatant) -> None:
    """Derive the numbers anew, and drop a plan whose weapon, spell or item is gone."""
    before = combatant.profile
    combatant.profile = profile_of(combatant.creature, fight.rules, combatant.conditions)
    if combatant.profile.turned != before.turned:
        fight.list_standing()
        give_up(fight, combatant)
        fight.referee.reconsider(fight)
    if plan := combatant.plan:
        if plan.started or plan.action.is_still_possible(combatant, plan):
            plan.action.follow(fight, combatant, plan)
        else:
            clear(combatant)
    # A die kept from an earlier round gives no initiative until its holder can use it.
    if combatant.rolled is not None and combatant.profile.passing_initiative != before.passing_initiative:
        retime(fight, combatant)


def equip(fight: Fight, combatant: Combatant, inventory: Inventory) -> None:
    check_is_kept(combatant)
    combatant.creature = with_inventory(combatant.creature, inventory)
    refresh(fight, combatant)


def check_is_kept(combatant: Combatant) -> None:
    """Nothing of a former member is stored, so whatever they were given would be lost."""
    if combatant.left_the_party:
        raise Illegal("That character has left the party.")
