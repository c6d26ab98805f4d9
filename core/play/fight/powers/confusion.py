"""What the confused do, which is rolled for each of them each round."""

from typing import Final

from ....dice import Dice, die
from ....model import Condition
from .. import conditions
from ..plans import give_up
from ..state import Combatant, Fight

_DICE: Final = Dice(2, 6)
_MOST_HIT_DICE_WITHOUT_A_SAVE: Final = (2, 0)
_FITS: Final = (
    (5, Condition("raging", mute=True), "attacks the caster's side"),
    (8, Condition("dazed", stopped=True), "does nothing"),
    (12, Condition("turning on its own", mute=True, strays=True), "attacks its own side"),
)
"""By the highest roll for each."""


def decide(fight: Fight, bearer: Combatant) -> None:
    chance, hit_dice = fight.chance_for("confusion", bearer.id), bearer.creature.dice
    if (hit_dice.dice, hit_dice.bonus) > _MOST_HIT_DICE_WITHOUT_A_SAVE:
        d20, needs = die(20, chance), bearer.profile.save_needs("spells")
        if d20 >= needs:
            fight.tell("save", bearer, f"{bearer.name} thinks clearly this round ({d20} against {needs})")
            return
    rolled = _DICE.roll(chance)
    _, fit, does = next(row for row in _FITS if rolled <= row[0])
    fight.tell("condition", bearer, f"{bearer.name}, confused, {does} this round ({rolled})")
    give_up(fight, bearer)
    conditions.impose(fight, bearer, conditions.timed(fight, fit, 1))
