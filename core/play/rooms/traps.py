"""A trap is a power that nobody uses."""

from ...errors import Illegal
from ...model import Power
from ..fight.powers import landing
from ..fight.records import PARTY
from ..fight.state import Fight, Ids


def armed(fight: Fight) -> list[Power]:
    return [trap for trap in fight.traps if trap.name not in fight.sprung]


def takes_everyone(trap: Power) -> bool:
    return trap.aim in ("foes", "allies")


def spring(fight: Fight, trap: Power, who: Ids = ()) -> str:
    """On those named, or else on the whole party if it is of that kind. A pit can be fallen into again."""
    victims = [c for c in fight.chosen(who) if c.stands] if who else fight.standing[PARTY]
    if not victims or not (who or takes_everyone(trap)):
        raise Illegal(f"Name whom the {trap.name} takes: someone who is standing.")
    _spend(fight, trap)
    fight.tell("trap", "", f"The {trap.name} is sprung on {fight.named([c.id for c in victims])}")
    landing.befall(fight, trap, victims)
    return f"Spring the {trap.name}"


def disarm(fight: Fight, trap: Power) -> str:
    if trap not in armed(fight):
        raise Illegal(f"The {trap.name} is not set.")
    _spend(fight, trap)
    fight.tell("trap", "", f"The {trap.name} is disarmed")
    return f"Disarm the {trap.name}"


def _spend(fight: Fight, trap: Power) -> None:
    fight.sprung = tuple(dict.fromkeys((*fight.sprung, trap.name)))
