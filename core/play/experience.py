"""Experience for foes defeated and treasure found."""

from typing import NamedTuple

from msgspec.structs import replace

from ..errors import Illegal
from ..library.derived import experience_bonus, level_for, xp_award
from .fight.records import FOES
from .fight.state import Combatant, Fight
from .loot import survivors


class Award(NamedTuple):
    combatant: Combatant
    xp: int
    reasons: str


def owed(fight: Fight) -> int:
    """Experience for the foes defeated and the treasure found, that has not been awarded yet."""
    beaten = (c for c in fight.combatants if c.side == FOES and _is_defeated(c))
    return max(0, sum(xp_award(foe.creature) for foe in beaten) + int(fight.treasure_gp) - fight.awarded)


def awards(fight: Fight) -> list[Award]:
    """B/X divides experience evenly among the survivors, and a retainer keeps half of its share."""
    party = survivors(fight)
    share = owed(fight) // max(1, len(party))
    return [_award(combatant, share) for combatant in party]


def award_experience(fight: Fight) -> str:
    if not owed(fight):
        raise Illegal(f"No {'more ' if fight.awarded else ''}experience has been earned in this fight.")
    for combatant, xp, reasons in awards(fight):
        creature = combatant.creature = replace(
            combatant.creature, experience=combatant.creature.experience + xp
        )
        rises = (
            creature.character_class
            and level_for(creature.character_class, creature.experience) > creature.level
        )
        fight.tell(
            "xp",
            combatant,
            f"{combatant.name} earns {xp:,} XP ({reasons})" + (": a new level!" if rises else ""),
        )
    fight.awarded += owed(fight)
    return "Award experience"


def _award(combatant: Combatant, share: int) -> Award:
    bonus, retainer = experience_bonus(combatant.creature), combatant.creature.retainer
    reasons = (
        f"a share of {share:,}"
        + (", halved for a retainer" if retainer else "")
        + (f", {bonus:+}%" if bonus else "")
    )
    return Award(combatant, share * (100 + bonus) // (200 if retainer else 100), reasons)


def _is_defeated(foe: Combatant) -> bool:
    return foe.status in ("down", "dead", "fled", "surrendered") or (
        foe.stands and (foe.is_falling or foe.profile.stopped)
    )
