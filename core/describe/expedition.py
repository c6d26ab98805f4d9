"""The time between fights in a DM's words."""

from ..play.clock import A_TURN, day_of, span, time_of_day
from ..play.expedition import lights, party, resting, wandering
from ..play.expedition.lights import Light
from ..play.fight.records import FOES, PARTY
from ..play.fight.state import Fight
from ..play.rooms import visits


def turns(number: int) -> str:
    return span(number * A_TURN)


def moment_words(fight: Fight) -> tuple[str, str]:
    """The round and segment, or with no fight on the day and the time."""
    if fight.is_counting:
        return f"Round {fight.round}", f"Segment {fight.segment}"
    return f"Day {day_of(now := party.present(fight))}", time_of_day(now)


def light_left(fight: Fight, light: Light) -> str:
    """For example "torch, 3 turns left"."""
    return f"{light.item.name}, {turns(light.turns_left)} left" if fight.rules.lights else light.item.name


def lights_seen(fight: Fight) -> tuple[str, ...]:
    """For the players, who see only their own and those on the ground."""
    seen = [e for e in lights.burning(fight) if not e.who or fight.combatants[e.owner].side == PARTY]
    return tuple(f"{each.who or 'On the ground'}: {light_left(fight, each)}" for each in seen)


def headline(fight: Fight) -> str:
    """What most needs the DM's eye."""
    lit, rest = lights.burning(fight), resting.due_in(fight)
    is_fresh = fight.now % A_TURN or fight.expedition.turn is None
    if fight.beaten and (is_fresh or not party.walking(fight)):
        return "The party is beaten" if PARTY in fight.beaten else "The party has won"
    if visits.is_waiting(fight) and (foes := visits.in_sight(fight)):
        return f"Here: {visits.counted(foes)}"
    if fight.expedition.in_town:
        return "In town"
    if fight.rules.lights and lit and all(each.turns_left == 1 for each in lit):
        return f"{lit[0].name} burns low"
    if fight.expedition.bearer and not lights.shine(fight):
        return "No light is burning"
    if rest is not None and rest <= 0:
        return "The party is weary" if rest < 0 else "Time to rest"
    return "Exploring"


def pace_line(fight: Fight) -> str:
    slowest = party.slowest(fight)
    paces = {c.profile.movement for c in party.walking(fight)}
    whose = f", {slowest.name}'s pace" if slowest and len(paces) > 1 else ""
    return f"The party moves {party.pace(fight)}′ a turn{whose}" if paces else ""


def outlook(fight: Fight, table: wandering.Table) -> str:
    """For the DM alone."""
    check, rest = wandering.due_in(fight, table), resting.due_in(fight)
    parts = [f"Wandering check in {turns(check)}"] if check else []
    if rest is not None:
        parts.append(
            f"Rest in {turns(rest)}"
            if rest > 0
            else "Rest now"
            if rest == 0
            else "Weary: -1 to hit and damage"
        )
    parts += [f"On the ground: {light_left(fight, each)}" for each in lights.burning(fight) if not each.who]
    return " · ".join(parts)


def surprise_dice(fight: Fight) -> str:
    dice = wandering.meeting_of(fight).surprise
    theirs = "the monsters see its light" if lights.shine(fight) else f"the monsters {dice[FOES]}"
    return f"Surprise: the party has {dice[PARTY]}, and {theirs}. Type the players' own d6"
