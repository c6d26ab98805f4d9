"""What a room remembers of the party's visit, and how they find it when they come back."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...errors import Illegal
from ...model import Encounter, Entry
from ...rules.treasure import total_worth
from ..expedition import lingering
from ..expedition.party import is_fighting
from ..fight import conditions, joining
from ..fight.initiative import roll_missing
from ..fight.line.ranks import form_up
from ..fight.profiles import refresh
from ..fight.records import FOES, PARTY
from ..fight.state import Combatant, Fight
from ..haul.packing import valuables_here
from .company import the_dead
from .traps import armed

State = Literal["fight paused", "occupied", "treasure left", "visited", "cleared"]


class Visit(Struct, frozen=True, omit_defaults=True):
    state: State
    details: str = ""

    @property
    def words(self) -> str:
        return ". ".join(part[0].upper() + part[1:] for part in (self.state, self.details) if part)


def visit_of(fight: Fight) -> Visit:
    foes, left = dwellers(fight), valuables_here(fight)
    wounded = sum(c.hp < c.creature.max_hp for c in foes)
    gp = total_worth(left)
    details = {
        f"still here: {counted(foes)}" + (f" ({wounded} wounded)" if wounded else ""): foes,
        f"{gp:,} gp left" if gp else "treasure left": left,
        "still set: " + ", ".join(trap.name for trap in armed(fight)): armed(fight),
        "lying dead: " + ", ".join(c.name for c in the_dead(fight)): the_dead(fight),
    }
    had_any = fight.looted or fight.sprung or any(c.side == FOES for c in fight.combatants)
    rest = "cleared" if had_any and not armed(fight) else "visited"
    state = "occupied" if foes else "treasure left" if left else rest
    return Visit(
        "fight paused" if is_fighting(fight) else state,
        "; ".join(text for text, holds in details.items() if holds),
    )


def dwellers(fight: Fight) -> list[Combatant]:
    return [c for c in fight.combatants if c.side == FOES and c.status in ("standing", "coming") and c.hp > 0]


def in_sight(fight: Fight) -> list[Combatant]:
    """The foes who stand between the party and the treasure."""
    return [c for c in fight.standing[FOES] if not (c.hidden or c.is_falling or c.profile.stopped)]


def is_waiting(fight: Fight) -> bool:
    """Whether there are foes here with whom no fight has been started."""
    return fight.at_peace and not fight.is_counting and bool(dwellers(fight))


def is_confronted(fight: Fight) -> bool:
    """Whether the party stands before monsters, wandering or of the room, and the next step is a fight."""
    return bool(fight.expedition.meeting) or (is_waiting(fight) and bool(in_sight(fight)))


def counted(combatants: list[Combatant]) -> str:
    kinds = Counter(c.group or c.name for c in combatants)
    return ", ".join(f"{count} × {kind}" if count > 1 else kind for kind, count in kinds.items())


def emptied(encounter: Encounter) -> Encounter:
    """The place alone."""
    return replace(encounter, party=(), foes=(), treasure=())


def come_back(fight: Fight, left: Fight) -> None:
    """Put into a fight that has only the party all that stayed behind in an earlier one."""
    fight.ground, fight.treasure, fight.sprung = left.ground, left.treasure, left.sprung
    fight.awarded, fight.treasure_gp, fight.looted = left.awarded, left.treasure_gp, left.looted
    seated = {c.member: c.id for c in fight.combatants}
    fight.dropped = tuple(
        replace(each, who=seated[member])
        for each in left.dropped
        if (member := left.combatants[each.who].member) in seated
    )
    for old in left.combatants:
        # Allies who ran, and foes who were taken out of the fight, are gone.
        if old.member is None and old.status != "absent" and (old.side, old.status) != (PARTY, "fled"):
            new = _put_back(fight, old)
            new.burnt, new.mends = old.burnt, max(1, old.mends - left.round + 1) if old.mends else 0
            lingering.meanwhile(fight, [new], left.now, fight.now)
    form_up(fight, fight.combatants)
    conditions.expire(fight, fight.now)


def begin(fight: Fight) -> str:
    """The fight with those who are in the room."""
    if not is_waiting(fight):
        raise Illegal("No wandering monsters have been met, and nobody here is waiting for a fight.")
    fight.at_peace = False
    roll_missing(fight, FOES)
    return f"Fight {fight.named([c.id for c in dwellers(fight)])}"


def _put_back(fight: Fight, old: Combatant) -> Combatant:
    most = old.creature.max_hp
    arrives = old.arrives if old.status == "coming" else 1
    entry = Entry(
        old.creature, hp=(most,), wounds=(most - old.hit_points,), arrives=arrives, hidden=old.hidden
    )
    (new,) = joining.enlist(fight, [entry], old.side)
    new.creature, new.group = old.creature, old.group
    new.conditions = conditions.with_brought(new.conditions, conditions.outlasting(old.conditions))
    refresh(fight, new)
    if old.status != "standing":
        fight.set_status(new, old.status)
    return new
