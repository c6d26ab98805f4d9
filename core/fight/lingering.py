"""The conditions that a member of the party takes from one fight to the next.

Between fights they are kept with no `ends`, and with `rounds` as the whole turns that are left. So each
fight uses up a turn, as in B/X.
"""

from msgspec.structs import replace

from ..model import Condition
from ..rules.initiative import SEGMENTS
from .bearing import FOR_THE_ROUND, timed
from .state import Fight

TURN = 60
"""In rounds."""
_OF_THE_PLACE = ("flying", "partial cover", "heavy cover", "prone", "braced")
"""With no duration these say where someone stands, which the next fight does not share."""


def lingering(fight: Fight, borne: tuple[Condition, ...]) -> tuple[Condition, ...]:
    return tuple(kept for condition in borne if (kept := _kept(fight, condition)))


def resumed(
    fight: Fight, borne: tuple[Condition, ...], brought: tuple[Condition, ...]
) -> tuple[Condition, ...]:
    """What is borne in this fight, with the conditions brought to it in place of its own lingering ones."""
    by_name = {condition.name: condition for condition in borne if not _kept(fight, condition)}
    by_name |= {condition.name: timed(fight, condition, condition.rounds) for condition in brought}
    return tuple(by_name[name] for name in sorted(by_name))


def _kept(fight: Fight, condition: Condition) -> Condition | None:
    if condition.name in FOR_THE_ROUND:
        return None
    if condition.ends is None:
        return None if condition.name in _OF_THE_PLACE else condition
    turns = (condition.ends - fight.tick) // (TURN * SEGMENTS)
    return replace(condition, rounds=turns * TURN, ends=None) if turns > 0 else None
