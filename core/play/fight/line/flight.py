"""Flight and pursuit. Both take whole rounds, so all who run move together as the round ends."""

from typing import Final

from ....dice import die
from ....model import Item
from ..plans import give_up
from ..state import Combatant, Fight
from .places import STEP, blocker, first_ahead, forward, gap, heading, in_melee, nearest, opponents
from .walking import Moves, feet_left, move_together

CLEAR: Final = 120
"""The lead, in feet, at which a fugitive is out of sight."""
MOST_ROUNDS: Final = 30
"""Of running, after which pursuers are too tired to go on."""
BAIT_STOPS_ON: Final = 3
"""On a d6."""
_BEASTS: Final = ("animal", "insect", "ooze", "snake", "dinosaur")


def begin(fight: Fight, fugitive: Combatant) -> None:
    """One who is in melee, or has used a part of the round, first retreats. Anyone else runs at once."""
    give_up(fight, fugitive)
    fugitive.order, fugitive.flight = None, 1
    fugitive.running = not (fugitive.acted or in_melee(fight, fugitive))


def halt(combatant: Combatant) -> None:
    combatant.flight, combatant.running, combatant.bait = 0, False, ()


def fugitives(fight: Fight, side: int) -> list[Combatant]:
    return [c for c in fight.standing[side] if c.flight]


def pursues(fight: Fight, combatant: Combatant) -> bool:
    """By order, or as monsters do once nobody stands against them."""
    if combatant.flight or combatant.profile.stopped or not fugitives(fight, 1 - combatant.team):
        return False
    if order := combatant.order:
        return order.kind == "pursue" or (
            order.kind == "attack" and fight.combatants[order.target].flight > 0
        )
    if combatant.stays_back or combatant.waiting or combatant.hidden or not combatant.profile.pace:
        return False
    return fight.referee.gives_chase(fight, combatant) and all(c.flight for c in opponents(fight, combatant))


def pursuers(fight: Fight, fugitive: Combatant) -> list[Combatant]:
    """Those after it whose way is not barred by someone who stands."""
    after: list[Combatant] = []
    for enemy in fight.standing[1 - fugitive.team]:
        if pursues(fight, enemy):
            first = blocker(fight, enemy, heading(enemy, fugitive))
            if first is None or first.flight or gap(enemy, first) > gap(enemy, fugitive):
                after.append(enemy)
    return after


def bait_in(item: Item) -> tuple[str, ...]:
    """What a dropped item holds that may stop pursuers: "treasure", "food" or both."""
    kinds = {"treasure" for each in item.walk() if each.kind in ("coins", "treasure")}
    return tuple(sorted(kinds | {"food" for each in item.walk() if "ration" in each.name}))


def tempted_by(tags: tuple[str, ...]) -> str:
    """Treasure stops the intelligent, and food the rest. Nothing stops what neither eats nor spends."""
    if "undead" in tags or "construct" in tags:
        return ""
    return "food" if any(tag in _BEASTS for tag in tags) else "treasure"


def is_intelligent(tags: tuple[str, ...]) -> bool:
    return not any(tag in _BEASTS or tag in ("undead", "construct") for tag in tags)


def end_round(fight: Fight) -> None:
    fleeing = [c for c in fight.everyone if c.flight]
    for fugitive in fleeing:
        _tempt(fight, fugitive)
    after = {c.id: pursuers(fight, c) for c in fleeing}
    chasing = [c for c in fight.everyone if any(c in each for each in after.values())]
    ways = {c.id: _way_out(fight, c) for c in fleeing}
    runs: Moves = [(c, ways[c.id] * _pace(c, c.running)) for c in fleeing if not c.profile.stopped]
    chase: Moves = [(c, _chasing_feet(fight, c)) for c in chasing]
    starts = {c.id: c.at for c in fleeing}
    move_together(fight, [move for move in runs if move[1]])
    move_together(fight, [move for move in chase if move[1]])
    for fugitive in fleeing:
        _settle(fight, fugitive, after[fugitive.id], fugitive.at != starts[fugitive.id])
    for combatant in fight.everyone:
        if not combatant.flight:
            _run_on(fight, combatant, combatant in chasing)


def _tempt(fight: Fight, fugitive: Combatant) -> None:
    """Each group of pursuers has one chance to stop for what was dropped this round."""
    bait, fugitive.bait = fugitive.bait, ()
    tempted = [c for c in pursuers(fight, fugitive) if tempted_by(c.creature.tags) in bait] if bait else []
    for name in dict.fromkeys([c.group or c.name for c in tempted]):
        group = [c for c in tempted if (c.group or c.name) == name]
        face = die(6, fight.chance_for("bait", group[0].id))
        verdict = "stops for" if face <= BAIT_STOPS_ON else "runs past"
        fight.tell("pursuit", name, f"{name} {verdict} the {tempted_by(group[0].creature.tags)} ({face})")
        if face <= BAIT_STOPS_ON:
            for pursuer in group:
                pursuer.order, pursuer.stays_back = None, True


def _way_out(fight: Fight, fugitive: Combatant) -> int:
    away = -forward(fight, fugitive)
    return -away if first_ahead(fight, fugitive, away) and not first_ahead(fight, fugitive, -away) else away


def _pace(runner: Combatant, at_a_run: bool) -> int:
    return runner.profile.movement if at_a_run else feet_left(runner)


def _chasing_feet(fight: Fight, pursuer: Combatant) -> int:
    """Whoever has struck a blow this round has no time left to follow."""
    quarry = nearest(pursuer, fugitives(fight, 1 - pursuer.team))[0]
    if pursuer.acted and not fight.order.moves_are_free:
        return 0
    feet = _pace(pursuer, quarry.running and not pursuer.acted)
    # A flier, whom nobody bars, must not overshoot.
    ahead = gap(pursuer, quarry) + _pace(quarry, quarry.running) - STEP
    return heading(pursuer, quarry) * max(0, min(feet, ahead))


def _settle(fight: Fight, fugitive: Combatant, after: list[Combatant], has_moved: bool) -> None:
    lead = min([gap(fugitive, pursuer) for pursuer in after]) if after else CLEAR
    if not has_moved and (fugitive.profile.stopped or after or in_melee(fight, fugitive)):
        _turn_at_bay(fight, fugitive, "cannot get away")
    elif lead >= CLEAR or fugitive.flight >= MOST_ROUNDS:
        fight.set_status(fugitive, "fled")
        fight.tell("fled", fugitive, f"{fugitive.name} gets away")
    elif lead <= STEP and fugitive.running:
        _turn_at_bay(fight, fugitive, "is caught")
    else:
        fugitive.flight, fugitive.running = fugitive.flight + 1, True
        if nearest(after[0], fugitives(fight, fugitive.team))[0] is fugitive:
            fight.tell("pursuit", fugitive, f"{fugitive.name} is {lead}' ahead")


def _turn_at_bay(fight: Fight, fugitive: Combatant, how: str) -> None:
    halt(fugitive)
    fugitive.acted = True
    fight.tell("caught", fugitive, f"{fugitive.name} {how}")


def _run_on(fight: Fight, combatant: Combatant, has_chased: bool) -> None:
    """A pursuer needs no die while the nearest enemy is still running."""
    ahead = nearest(combatant, opponents(fight, combatant)) if has_chased else []
    combatant.running = bool(ahead) and all(c.flight for c in ahead)
    combatant.acted = combatant.acted or has_chased
    if combatant.order and combatant.order.kind == "pursue" and not combatant.running:
        combatant.order = None
