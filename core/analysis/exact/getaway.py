"""The chance of getting away from foes met at a wandering monster's distance, by the table's rules of pursuit."""

from collections.abc import Sequence
from math import ceil, prod

from ...dice import parse_dice
from ...play.fight.line.flight import BAIT_STOPS_ON, MOST_ROUNDS, tempted_by
from ...play.fight.line.places import STEP
from ...play.fight.line.ranks import WANDERING_DISTANCE
from ...rules.profile import Profile


def getaway(fugitive: Profile, foes: Sequence[Profile], baits: bool = True) -> float:
    """Each kind of foe gives chase. With `baits`, a few coins or a ration are thrown down in each round."""
    if not fugitive.movement:
        return 0.0
    leads = parse_dice(WANDERING_DISTANCE).ways()
    chances = (ways * prod(_from(fugitive, foe, lead, baits) for foe in foes) for lead, ways in leads.items())
    return sum(chances) / sum(leads.values())


def _from(fugitive: Profile, foe: Profile, lead: int, baits: bool) -> float:
    gain = foe.movement - fugitive.movement
    if gain <= 0 or (rounds := ceil((lead - STEP) / gain)) >= MOST_ROUNDS:
        return 1.0
    return 1 - (1 - BAIT_STOPS_ON / 6) ** rounds if baits and tempted_by(foe.creature.tags) else 0.0
