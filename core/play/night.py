"""A night's rest, the same at the table and in Prep."""

from msgspec.structs import replace

from ..model import Condition, Creature, Member
from .fight.profiles import refresh
from .fight.records import PARTY
from .fight.state import Combatant, Fight


def wanting_rest(fight: Fight) -> list[Combatant]:
    party = (c for c in fight.combatants if c.side == PARTY and c.status != "absent")
    return [c for c in party if _slept(c) != (c.creature, c.conditions)]


def rest(fight: Fight) -> str:
    for combatant in wanting_rest(fight):
        combatant.creature, combatant.conditions = _slept(combatant)
        refresh(fight, combatant)
    fight.tell("rest", "", "The party rests: spells are restored")
    return "Rest"


def rested(member: Member) -> Member:
    creature, conditions = _slept(member)
    return replace(member, creature=creature, conditions=conditions)


def _slept(who: Combatant | Member) -> tuple[Creature, tuple[Condition, ...]]:
    """A night restores spells, and outlasts whatever has a duration."""
    creature = replace(who.creature, spells=who.creature.spells + who.creature.spent, spent=())
    return creature, tuple(condition for condition in who.conditions if condition.ends is None)
