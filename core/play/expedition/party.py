"""Who is on the expedition, how fast they go, and what time it is for them."""

from msgspec.structs import replace

from ...errors import Illegal
from ...model import Inventory, Item
from ...rules.load.schemes import UNBURDENED
from ..clock import A_TURN, next_turn
from ..fight.records import FOES, PARTY
from ..fight.state import Combatant, Fight


def living(fight: Fight) -> list[Combatant]:
    """Those who fled are still of the party. Time does nothing to one turned to stone."""
    here = (c for c in fight.combatants if c.side == PARTY and c.status not in ("absent", "coming", "dead"))
    return [c for c in here if not c.profile.inert]


def walking(fight: Fight) -> list[Combatant]:
    return [c for c in living(fight) if c.hp > 0 and not c.profile.stopped]


def slowest(fight: Fight) -> Combatant | None:
    """Who sets the pace, where load is to set it."""
    return min(walking(fight), key=lambda c: c.profile.movement, default=None) if fight.rules.pace else None


def pace(fight: Fight) -> int:
    """In feet a turn."""
    return last.profile.movement if (last := slowest(fight)) else UNBURDENED


def is_fighting(fight: Fight) -> bool:
    """Whether the count has begun, and an enemy can still act."""
    return fight.begun and any(not c.is_baggage for c in fight.standing[PARTY]) and able_foes(fight) > 0


def able_foes(fight: Fight) -> int:
    """One who is only surprised is still in the fight."""
    foes = (c for c in fight.standing[FOES] if not c.is_falling)
    return sum(not c.profile.stopped or c.profile.bears("surprised") for c in foes)


def check_saves_are_made(fight: Fight) -> None:
    if asked := [prompt for prompt in fight.prompts if prompt.save]:
        raise Illegal(f"{fight.combatants[asked[0].who].name} has a saving throw to make first.")


def present(fight: Fight) -> int:
    """The moment from which time goes on, since a fight that is over has used up the rest of its turn."""
    return fight.now if fight.is_counting else next_turn(fight.now)


def uncounted(fight: Fight) -> int:
    """Turns that have gone by in fighting, and are yet to tell on lights, rest and checks."""
    counted = fight.expedition.turn
    return present(fight) // A_TURN - (fight.now // A_TURN if counted is None else counted)


def note(fight: Fight, **changes: object) -> None:
    fight.expedition = replace(fight.expedition, **changes)


def stock(inventory: Inventory, *words: str) -> list[Item]:
    """What it has of a thing, by a word of its name, so that the DM's own "pitch torch" is a torch."""
    return [
        item
        for item in inventory.walk()
        if item.count and item.kind == "gear" and not set(words).isdisjoint(item.name.casefold().split())
    ]


def is_empty(fight: Fight) -> bool:
    """Whether there is no party yet, as against one that has been wiped out."""
    return not living(fight) and not fight.beaten
