"""Letting time go by. It moves in leaps from one turn on which something happens to the next.

Every die is drawn from the moment on which it falls, so that one long wait and many short ones end alike.
"""

from typing import Literal

from ... import limits
from ...errors import Illegal
from ...model import Item
from ..clock import A_DAY, A_TURN, next_turn, span, turns_in
from ..fight import conditions, count
from ..fight.plans import clear
from ..fight.state import Combatant, Fight
from . import lights, party, resting, wandering
from .wandering import Table

Doing = Literal["exploring", "halted", "camped"]
"""A camp is somewhere safe, where nothing wanders."""
_KNOWN_GROUND = 3
"""Times the pace of exploring."""


def pass_turns(fight: Fight, table: Table, turns: int = 1) -> str:
    return f"Pass {_spend_and_say(fight, table, turns, 'exploring')}"


def halt(fight: Fight, table: Table, turns: int = 1) -> str:
    rested = _spend_and_say(fight, table, turns, "halted")
    fight.tell("halt", "", f"The party has rested for {rested}")
    return f"Rest {rested}"


def pass_days(fight: Fight, days: int = 1) -> str:
    return f"Rest {_spend_and_say(fight, Table(), days * resting.DAY, 'camped')}"


def sleep(fight: Fight) -> str:
    """Until morning, and for a night at least. With a fight on, it is the DM's way to give spells back."""
    if party.is_fighting(fight):
        resting.restore_spells(fight)
        return "Restore spells"
    _spend(fight, Table(), max(resting.NIGHT, _until_morning(next_turn(fight.now))), "camped")
    fight.tell("night", "", "The party has slept the night")
    return "Rest the night"


def walk(fight: Fight, table: Table, feet: int, known: bool = False) -> str:
    pace = party.pace(fight) * (_KNOWN_GROUND if known else 1)
    if not pace and (slowest := party.slowest(fight)):
        raise Illegal(f"{slowest.name} cannot move, so the party cannot walk.")
    turns = _spend(fight, table, -(-feet // pace), "exploring")
    gone = f"{feet:,}'" if turns * pace >= feet else f"{turns * pace:,}' of {feet:,}'"
    fight.tell("walk", "", f"The party has walked {gone} in {span(turns * A_TURN)}")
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


def _spend_and_say(fight: Fight, table: Table, turns: int, doing: Doing) -> str:
    return span(_spend(fight, table, turns, doing) * A_TURN)


def _spend(fight: Fight, table: Table, turns: int, doing: Doing) -> int:
    """Returns the turns that went by before wandering monsters, or a foe who comes round, stopped the clock."""
    _check_can_pass(fight, turns)
    if fight.expedition.meeting:
        wandering.avoid(fight)
    fight.between_fights, foes = True, party.able_foes(fight)
    _end_the_turn(fight)
    if doing == "camped" and fight.rules.lights:
        lights.douse(fight, lights.burning(fight))
    spent = 0
    while spent < turns and not fight.expedition.meeting and party.able_foes(fight) <= foes:
        leap = min(turns - spent, *_news_in(fight, table, doing))
        _run_to(fight, fight.now + leap * A_TURN)
        _count(fight, leap, doing)
        wandering.check(fight, table)
        count.take_hold_now(fight)
        spent += leap
    return spent


def _check_can_pass(fight: Fight, turns: int) -> None:
    if turns > limits.DAYS * resting.DAY:
        raise Illegal(f"That is too long: the limit is {limits.DAYS} days at a time.")
    if party.is_fighting(fight):
        raise Illegal("Time passes by rounds while an enemy is fighting.")
    if asked := [prompt for prompt in fight.prompts if prompt.save]:
        raise Illegal(f"{fight.combatants[asked[0].who].name} has a saving throw to make first.")


def _news_in(fight: Fight, table: Table, doing: Doing) -> list[int]:
    ends = (each.ends for c in fight.combatants for each in c.conditions if each.ends is not None)
    check = wandering.due_in(fight, table)
    return [
        _until_morning(fight.now),
        *(max(1, turns_in(end - fight.now)) for end in ends),
        *lights.news_in(fight),
        *resting.news_in(fight, doing != "exploring"),
        *([check] if check else []),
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
    _run_to(fight, next_turn(fight.now))
    catch_up(fight)


def _run_to(fight: Fight, moment: int) -> None:
    if moment > fight.now:
        fight.began += moment - fight.now
        fight.draws.clear()
        conditions.expire(fight, moment)
        count.take_hold_now(fight)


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
