"""The haul and the tally in a DM's words."""

from ..play.fight.state import Combatant, Fight
from ..play.haul import experience
from ..play.haul.packing import Haul
from ..rules.treasure import total_worth


def choice(haul: Haul) -> str:
    """For example "At 60′: take 3,400 gp, leave 16,600 gp"."""
    taken = f"{total_worth(haul.taken.walk()):,} gp"
    return f"At {haul.pace}′: take " + (
        f"{taken}, leave {total_worth(haul.left):,} gp" if haul.left else f"all {taken}"
    )


def left_behind(haul: Haul) -> str:
    return "Left behind: " + ", ".join(item.label for item in haul.left) if haul.left else ""


def slowing(paces: dict[Combatant, int]) -> str:
    slowed = ", ".join(f"{c.name} {c.profile.movement}′ → {pace}′" for c, pace in paces.items())
    return f"With their shares: {slowed}" if slowed else "The shares slow nobody"


def division(fight: Fight) -> str:
    """What the tally is made of, and what each would earn."""
    tally = experience.tally(fight)
    each = (f"{award.combatant.name}: {award.xp:,} ({award.reasons})" for award in experience.awards(fight))
    return "\n".join((tally.account, *each)) if tally.total else "No experience has been earned yet"
