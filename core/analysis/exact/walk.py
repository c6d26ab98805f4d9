"""What a walk costs in turns, torches and wandering monsters, by the rules that the table plays."""

from collections.abc import Iterable
from typing import NamedTuple

from ...model import Rules
from ...play.expedition.lights import TORCH_TURNS
from ...play.expedition.resting import BETWEEN_RESTS
from ...rules.load.schemes import UNBURDENED


class Walk(NamedTuple):
    turns: int
    """With the rests."""
    rests: int
    torches: int
    checks: int
    meeting: float
    """The chance of at least one."""


def pace_of(movements: Iterable[int], rules: Rules) -> int:
    return min(movements, default=UNBURDENED) if rules.pace else UNBURDENED


def walk_of(feet: int, pace: int, rules: Rules) -> Walk:
    """From a fresh start, with one torch at a time and every rest that falls due before the end."""
    moving = -(-feet // pace)
    rests = (moving - 1) // BETWEEN_RESTS if rules.resting else 0
    turns = moving + rests
    torches = -(-turns // TORCH_TURNS) if rules.lights else 1
    return Walk(turns, rests, torches, _checks(turns, rules), chance_of_meeting(turns, rules))


def chance_of_meeting(turns: int, rules: Rules) -> float:
    return 1 - (1 - rules.wandering_chance / 6) ** _checks(turns, rules)


def _checks(turns: int, rules: Rules) -> int:
    return turns // rules.wandering_every if rules.wandering_chance else 0
