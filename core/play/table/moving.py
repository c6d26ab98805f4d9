"""The commands by which the DM places combatants on the line, and gives orders that stand."""

from ...errors import Illegal
from ..fight import targeting
from ..fight.actions.walk import check_line
from ..fight.line import flight, places, ranks
from ..fight.line.places import STEP
from ..fight.plans import clear, give_up
from ..fight.records import FOES, PARTY, Order
from ..fight.state import Fight, Ids


def place(fight: Fight, who: Ids, feet: int) -> str:
    """It is free. A group stands in as many ranks as the width needs."""
    check_line(fight)
    chosen = fight.chosen(who)
    ranks.stand_in_ranks(fight, [c for c in chosen if c.stands] or chosen, feet)
    for combatant in chosen:
        combatant.placed = True
    return _told(fight, f"{fight.named(who)}: placed at {feet}'")


def engage(fight: Fight) -> str:
    """Skip the approach: the foes on each side of the party come up to it, keeping their ranks."""
    check_line(fight)
    party = [c.at for c in fight.standing[PARTY] if not c.hidden] or [0]
    foes = [c for c in fight.standing[FOES] if not c.hidden]
    for way, edge in ((1, max(party)), (-1, min(party))):
        beyond = [foe for foe in foes if (foe.at - edge) * way > 0]
        feet = min(((foe.at - edge) * way for foe in beyond), default=STEP) - STEP
        for foe in beyond:
            foe.at -= way * max(0, feet)
    return _told(fight, "The sides close to melee")


def set_distance(fight: Fight, feet: int) -> str:
    """Form both sides up again so far apart, which also gives a line to a fight that had none."""
    if fight.rules.positions == "none":
        raise Illegal("Distances are switched off in the house rules.")
    fight.distance, fight.line = max(STEP, feet), True
    for combatant in fight.combatants:
        combatant.placed = False
    ranks.form_up(fight, fight.combatants)
    return _told(fight, f"The sides form up {fight.distance}' apart")


def set_width(fight: Fight, abreast: int) -> str:
    """Ranks that no longer fit fall in behind. 0 is open ground."""
    check_line(fight)
    fight.width = abreast
    for side in (PARTY, FOES):
        ranks.thin_out(fight, side)
    return _told(fight, f"{abreast} fight abreast" if abreast else "The fight is in the open")


def stay_back(fight: Fight, who: Ids) -> str:
    """A toggle. It also calls off a pursuit."""
    check_line(fight)
    chosen = fight.chosen(who)
    staying = not all(c.stays_back for c in chosen)
    for c in chosen:
        c.stays_back = staying
        if staying and not c.flight:
            c.order, c.running = None, False
            if c.plan and c.plan.stretches:
                clear(c)
    return _told(fight, f"{fight.named(who)}: {'stay back' if staying else 'may close again'}")


def pursue(fight: Fight, who: Ids) -> str:
    check_line(fight)
    able = [c for c in targeting.standing_of(fight, who) if flight.fugitives(fight, 1 - c.team)]
    if not able:
        raise Illegal("Nobody is fleeing from them.")
    for c in able:
        give_up(fight, c)
        flight.halt(c)
        c.order, c.stays_back = Order("pursue"), False
        quarry = places.nearest(c, flight.fugitives(fight, 1 - c.team))[0]
        c.running = quarry.running and not c.acted
    return _told(fight, f"{fight.named([c.id for c in able])}: pursue")


def call_off(fight: Fight) -> str:
    """All who pursue stop."""
    return stay_back(fight, [c.id for c in fight.everyone if flight.pursues(fight, c)])


def _told(fight: Fight, text: str) -> str:
    fight.tell("line", "", text)
    return text
