"""The die that the table is asked for, and the command that a number makes of it.

A key at the table, a click on the dice pad and a bare number in the command bar or a script all come here.
"""

from functools import partial
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ...dice import Dice
from ...errors import Illegal
from ...rules.matchup import Matchup
from ..fight import targeting
from ..fight.actions.base import Command
from ..fight.actions.blows import Rolls
from ..fight.records import BlowSoFar
from ..fight.state import Combatant, Fight
from . import rolls
from .asking import Ask
from .checks import Roll, check_roll

D6, D20 = Dice(1, 6), Dice(1, 20)


class Wanted(NamedTuple):
    name: Literal["d6", "d20", "2d6", "damage", "dice", "total"]
    """"dice" are the armor's, typed as a run of faces."""
    dice: Dice | None


def wanted(fight: Fight, ask: Ask) -> Wanted | None:
    if ask.prompt:
        return Wanted("d20", D20) if ask.prompt.save else Wanted("2d6", Dice(2, 6))
    if ask.kind == "initiative":
        return Wanted("d6", D6)
    if ask.kind == "attack":
        return _wanted_for_blow(fight, ask.who[0])
    if ask.kind == "effect" and (plan := ask.who[0].plan) and (dice := plan.action.dice(ask.who[0], plan)):
        return Wanted("total", dice)
    return None


def answer(fight: Fight, ask: Ask, roll: Roll | None) -> Command:
    """With no roll, the program makes it."""
    if not wanted(fight, ask):
        raise Illegal("No die is asked for just now.")
    who, (natural, bonus) = [c.id for c in ask.who], roll or (None, 0)
    if ask.prompt:
        return partial(rolls.answer, prompt=ask.prompt, rolled=natural, bonus=bonus)
    if ask.kind == "attack":
        return partial(_enter_for_blow, who=who[0], roll=roll)
    if ask.kind == "effect":
        return partial(rolls.take_effect, who=who[0], rolled=natural, bonus=bonus)
    if natural is None:
        return partial(rolls.roll_initiative, who=who)
    return partial(rolls.enter_die, who=who, face=natural, bonus=bonus)


def coming_blow(fight: Fight, attacker: Combatant) -> tuple[Combatant, Matchup] | None:
    """None if there is nobody to strike."""
    plan = attacker.plan
    target = targeting.target_of(fight, attacker, plan) if plan else None
    return (target, targeting.matchup(fight, attacker, plan.name, target)) if plan and target else None


def call_hit(fight: Fight, who: int) -> str:
    """The table says that it hits, and gives no d20."""
    return _go_on_with(fight, who, BlowSoFar(hit=True))


def _wanted_for_blow(fight: Fight, attacker: Combatant) -> Wanted | None:
    """The dice of an attack come in the order in which they are rolled. None when it needs no more."""
    if not (attacker.plan and (blow := coming_blow(fight, attacker))):
        return None
    matchup, so_far = blow[1], attacker.plan.so_far
    if not so_far and matchup.needs > 1:
        return Wanted("d20", D20)
    if matchup.touch or (so_far and so_far.d20 and not matchup.hits(so_far.d20, so_far.bonus)):
        return None
    if not (so_far and so_far.past_damage):
        return Wanted("damage", matchup.strike.dice.plus(matchup.bonus))
    return Wanted("dice", None) if matchup.soak.dice else None


def _enter_for_blow(fight: Fight, who: int, roll: Roll | None) -> str:
    attacker = fight.combatants[who]
    asked = _wanted_for_blow(fight, attacker)
    assert asked and attacker.plan
    if asked.name == "dice":
        if roll and (roll.bonus or roll.natural < 0):
            raise Illegal("Type the armor's dice as they fell, such as 536.")
        return rolls.settle(fight, who, Rolls(armor_dice=tuple(map(int, str(roll.natural))) if roll else ()))
    if asked.name == "d20" and roll:
        check_roll(roll.natural, D20, "A d20")
        return _go_on_with(fight, who, BlowSoFar(roll.natural, roll.bonus))
    so_far = attacker.plan.so_far or BlowSoFar(hit=True if asked.name == "damage" else None)
    return _go_on_with(fight, who, replace(so_far, damage=roll.total if roll else None, past_damage=True))


def _go_on_with(fight: Fight, who: int, so_far: BlowSoFar) -> str:
    attacker = fight.combatants[who]
    assert attacker.plan
    attacker.plan.so_far = so_far
    if _wanted_for_blow(fight, attacker):
        return f"{attacker.name}'s {'damage' if so_far.past_damage else 'roll to hit'}"
    return rolls.settle(fight, who)
