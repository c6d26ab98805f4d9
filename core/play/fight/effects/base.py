"""Each kind of effect is applied, described and weighed for tactics in one place."""

from dataclasses import replace
from typing import Final

from ....dice import parse_dice
from ....model import Effect
from ..records import Prompt, Rolled
from ..state import Combatant, Fight

ROUNDS_IN: Final = {"day": 8640, "turn": 60, "round": 1}


class EffectRule:
    player_rolls = False
    """Its dice are the one roll that a player would want to make."""
    reaches_the_fallen = False
    reaches_the_dead = False
    waits = False
    """It changes what others on the segment go by, so it is applied at the close, and never after a save."""

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        raise NotImplementedError

    def describe(self, effect: Effect) -> str:
        """For a card: "2d6 fire damage"."""
        raise NotImplementedError

    def stakes(self, rolled: Rolled) -> str:
        """What hangs on a save: "or else death"."""
        return ""

    def outcome(self, target: Combatant, rolled: Rolled, saved: bool) -> str:
        """For the log's line on a save: "slain"."""
        return ""

    def worth(self, effect: Effect, target: Combatant) -> int:
        """How soon a plain tactician would use it on this target: 3 first, and 0 never."""
        raise NotImplementedError

    def is_played(self, effect: Effect) -> bool:
        """Whether it changes any number, and is not only a name for the DM to act on."""
        return True

    def comes_alone(self, effect: Effect, target: Combatant) -> bool:
        """Whether it takes the place of all else that its power does to this target."""
        return False


def dice_text(effect: Effect) -> str:
    """For example "1d6 for each level" or "360 + 60 for each level"."""
    each = " for each level" if effect.per_level else " for each missile" if effect.missiles else ""
    dice = effect.dice + each if effect.dice not in ("", "0") else ""
    more = f"{effect.plus_per_level} for each level" if effect.plus_per_level else ""
    return " + ".join([part for part in (dice, more) if part])


def duration_text(effect: Effect) -> str:
    """For example "for 4d4 turns" or "for 6 turns + 1 for each level". Nothing, if it has no end."""
    dice, more = parse_dice(effect.dice or "0"), effect.plus_per_level
    step = dice.times if dice.is_rolled else dice.lowest
    unit, rounds = next(each for each in ROUNDS_IN.items() if not (step % each[1] or more % each[1]))
    counted = str(replace(dice, times=dice.times // rounds) if dice.is_rolled else dice.lowest // rounds)
    if counted == "0":
        return f"for {_so_many(str(more // rounds), unit)} for each level" if more else ""
    each = " for each level" if effect.per_level else ""
    return f"for {_so_many(counted, unit)}{each}" + (f" + {more // rounds} for each level" if more else "")


def _so_many(count: str, unit: str) -> str:
    return f"1 {unit}" if count == "1" else f"{count} {unit}s"
