"""Letting time go by. It moves in leaps from one turn on which something happens to the next.

Every die is drawn from the moment on which it falls, so that one long wait and many short ones end alike.
"""

from typing import Literal

from ... import limits
from ...errors import Illegal
from ...model import Item
from ..clock import A_DAY, A_TURN, next_turn, span, turns_in
from ..fight import count
from ..fight.plans import clear
from ..fight.state import Combatant, Fight
from . import lights, lingering, party, resting, wandering
from .wandering import Table

Doing = Literal["exploring", "halted", "camped"]
"""A camp is somewhere safe, where nothing wanders."""
_KNOWN_GROUND = 3
"""Times the pace of exploring."""


def pass_turns(fight: Fight, table: Table, turns: int = 1) -> str:
    return f"Pass {_in_words(_spend(fight, table, turns, 'exploring'))}"


def halt(fight: Fight, table: Table, turns: int = 1) -> str:
    rested = _in_words(_spend(fight, table, turns, "halted"))
    fight.tell("halt", "", f"The party has rested for {rested}")
    return f"Rest {rested}"


def pass_days(fight: Fight, days: int = 1) -> str:
    return f"Rest {_in_words(_spend(fight, Table(), days * resting.DAY, 'camped'))}"


def sleep(fight: Fight) -> str:
    """Until morning, and for a night at least. With a fight on, it is the DM's way to give spells back."""
    if party.is_fighting(fight):
        resting.restore_spells(fight)
        return "Restore spells"
    night = max(resting.NIGHT, _until_morning(next_turn(fight.now)))
    slept = _spend(fight, Table(), night, "camped")
    fight.tell("night", "", "The party has slept the night" if slept == night else "The night is broken")
    return "Rest the night"


def walk(fight: Fight, table: Table, feet: int, known: bool = False) -> str:
    pace = party.pace(fight) * (_KNOWN_GROUND if known else 1)
    if not pace and (slowest := party.slowest(fight)):
        raise Illegal(f"{slowest.name} cannot move, so the party cannot walk.")
    turns = _spend(fight, table, -(-feet // pace), "exploring")
    gone = f"{feet:,}'" if turns * pace >= feet else f"{turns * pace:,}' of {feet:,}'"
    fight.tell("walk", "", f"The party has walked {gone} in {_in_words(turns)}")
    return f"Walk {gone}"


def light(fight: Fight, who: int, item: Item | None = None) -> str:
    """With no item, whatever they have."""
    _come_to_the_present(fight)
    bearer = fight.combatants[who]
    if item is None:
        item = next(iter(lights.kindling(bearer.creature.inventory)), None)
    if item is None or not bearer.creature.inventory.has(item.id):
        raise Illegal(f"{bearer.name} has no torch, and no lantern with oil.")
    if bearer not in party.walking(fight):
        raise Illegal(f"{bearer.name} cannot light anything just now.")
    if party.is_fighting(fight):
        _take_the_round(bearer)
    return lights.light(fight, bearer, bearer.creature.inventory.find(item.id))


def douse(fight: Fight, who: list[int]) -> str:
    _come_to_the_present(fight)
    if not (lit := lights.burning(fight, who)):
        raise Illegal(f"{fight.named(who)}: no light is burning.")
    lights.douse(fight, lit)
    return f"Put out {lit[0].name}" if len(lit) == 1 else "Put out the lights"


def catch_up(fight: Fight) -> None:
    """Count the turns that fighting has used up. None is counted until the DM first passes time or lights a torch."""
    counted = fight.expedition.turn
    if counted is not None and (turns := fight.now // A_TURN - counted) > 0:
        _count(fight, turns, "exploring")


def _take_the_round(bearer: Combatant) -> None:
    """As a tinder box does."""
    if bearer.acted:
        raise Illegal(f"{bearer.name} has already acted: lighting a light takes a whole round.")
    clear(bearer)
    bearer.ruling -= bearer.pi or 0
    bearer.pi, bearer.acted = 0, True


def _spend(fight: Fight, table: Table, turns: int, doing: Doing) -> int:
    """Returns the turns that went by before the clock stopped: for a meeting, a foe who gets up, or a death."""
    _check_can_pass(fight, turns)
    if fight.expedition.meeting:
        wandering.avoid(fight)
    fight.between_fights = True
    count.stop(fight)
    foes, alive = party.able_foes(fight), len(party.living(fight))
    _end_the_turn(fight)
    if doing == "camped" and fight.rules.lights:
        lights.douse(fight, lights.burning(fight))
    start = fight.now
    end = start + turns * A_TURN
    while fight.now < end and party.able_foes(fight) <= foes and len(party.living(fight)) >= alive:
        _leap(fight, table, min((end - fight.now) // A_TURN, *_news_in(fight, table, doing)), doing)
        # Harm with no end is for the DM to deal with, and could go on for ever beside regeneration.
        if fight.expedition.meeting or any(map(lingering.is_harmed, fight.combatants)):
            break
    return (fight.now - start) // A_TURN


def _leap(fight: Fight, table: Table, turns: int, doing: Doing) -> None:
    moment = fight.now + turns * A_TURN
    lingering.run_to(fight, moment)
    if fight.now == moment:
        _count(fight, turns, doing)
        wandering.check(fight, table)
        count.take_hold_now(fight)


def _in_words(turns: int) -> str:
    return span(turns * A_TURN) if turns else "less than a turn"


def _check_can_pass(fight: Fight, turns: int) -> None:
    if turns > limits.DAYS * resting.DAY:
        raise Illegal(f"That is too long: the limit is {limits.DAYS} days at a time.")
    if party.is_fighting(fight):
        raise Illegal("Time passes by rounds while an enemy is fighting.")
    party.check_saves_are_made(fight)


def _news_in(fight: Fight, table: Table, doing: Doing) -> list[int]:
    ends = (each.ends for c in fight.combatants for each in c.conditions if each.ends is not None)
    check = wandering.due_in(fight, table)
    return [
        _until_morning(fight.now),
        *(max(1, turns_in(end - fight.now)) for end in ends),
        *lights.news_in(fight),
        *resting.news_in(fight, doing != "exploring"),
        *([check] if check else []),
        *([1] if lingering.goes_on(fight) else []),
    ]


def _until_morning(now: int) -> int:
    return (A_DAY - now % A_DAY) // A_TURN


def _start_counting(fight: Fight) -> None:
    if fight.expedition.turn is None:
        party.note(fight, turn=fight.now // A_TURN)


def _come_to_the_present(fight: Fight) -> None:
    _start_counting(fight)
    if party.present(fight) != fight.now and not fight.prompts:
        _end_the_turn(fight)


def _end_the_turn(fight: Fight) -> None:
    """A fight uses up the rest of its turn."""
    _start_counting(fight)
    count.stop(fight)
    lingering.run_to(fight, next_turn(fight.now))
    catch_up(fight)


def _count(fight: Fight, turns: int, doing: Doing) -> None:
    """What the turns just gone have done."""
    turn = fight.now // A_TURN
    party.note(fight, turn=turn, unchecked=fight.expedition.unchecked + turns)
    lights.burn(fight, turns)
    if doing == "exploring":
        resting.exert(fight, turns)
    else:
        resting.rest(fight, turns)
    if turn // resting.DAY > (turn - turns) // resting.DAY:
        resting.eat(fight)
