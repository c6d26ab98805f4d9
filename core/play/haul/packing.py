"""Taking what the party can carry: the best worth for weight first, and nobody slower than a given pace."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import product
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from ...errors import Illegal
from ...model import Creature, Inventory, Item, Place, Rules
from ...rules.load.schemes import UNBURDENED, contents_weight, load_of, movement_of, weight_of
from ...rules.treasure import is_magic, total_worth, worth
from ..fight.profiles import equip
from ..fight.state import Combatant, Fight
from .loot import bearers, check_holds_the_field, loot, spoils


class Haul(NamedTuple):
    pace: int
    loads: dict[int, Inventory]
    """By bearer, with what each has taken."""
    ground: Inventory
    taken: Inventory

    @property
    def left(self) -> list[Item]:
        return valuables(self.ground.walk())


def valuables(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if item.count and _is_valuable(item)]


def valuables_here(fight: Fight) -> list[Item]:
    """On the ground, or still to be looted."""
    return valuables([*fight.ground.walk(), *(item for top in spoils(fight) for item in top.walk())])


def anything_to_take(fight: Fight) -> bool:
    return bool(bearers(fight) and valuables_here(fight))


def present_pace(fight: Fight) -> int:
    """By load alone: a spell of haste or slowness will not last the way home."""
    return min((_pace(c.creature, fight.rules) for c in bearers(fight)), default=0)


def choices(fight: Fight) -> list[Haul]:
    """From the present pace down, each taking more than the one before."""
    hauls: list[Haul] = []
    for pace in _paces(fight):
        if pace <= (present_pace(fight) or UNBURDENED) and (not hauls or hauls[-1].left):
            haul = packed(fight, pace)
            hauls += [haul] if not hauls or haul.taken != hauls[-1].taken else []
    return [haul for haul in hauls if haul.taken]


def packed(fight: Fight, pace: int) -> Haul:
    """Each stack goes first to those whom it slows least, and evenly among them."""
    rules, ground, taken = fight.rules, fight.ground.add_all(spoils(fight), "carried"), Inventory()
    party = {c.id: c.creature for c in bearers(fight)}
    tiers = [tier for tier in _paces(fight) if tier >= pace]
    for stack in sorted(valuables(ground.walk()), key=lambda item: -_worth_for_weight(item, rules)):
        left = stack.count
        # Magic is no use on a mule.
        people = [id_ for id_, creature in party.items() if is_magic(stack) and not creature.carries]
        for takers, tier in product((people, list(party)), tiers):
            room = {id_: _room_for(party[id_], stack, left, tier, rules) for id_ in takers}
            for id_, count in _dealt(room, left):
                party[id_] = _with(party[id_], replace(stack, count=count), rules)
                left -= count
        if count := stack.count - left:
            ground, item = ground.take(stack.id, count)
            taken = taken.add(item, "carried")
    return Haul(pace, {id_: creature.inventory for id_, creature in party.items()}, ground, taken)


def take(fight: Fight, pace: int | None = None) -> str:
    """With no pace, the party goes no slower than it does."""
    check_holds_the_field(fight)
    if not anything_to_take(fight):
        raise Illegal("There is no treasure here to take.")
    pace = pace or present_pace(fight) or UNBURDENED
    haul = packed(fight, pace)
    if not haul.taken:
        raise Illegal(f"Nobody can carry more at {pace}'. Name a slower pace, as in: take 30")
    if spoils(fight):
        loot(fight)
    fight.ground = haul.ground
    fight.tell("haul", "", "Taken: " + ", ".join(item.label for item in haul.taken.carried))
    for id_, inventory in haul.loads.items():
        load_up(fight, fight.combatants[id_], inventory)
    if haul.left:
        things = ", ".join(item.label for item in haul.left)
        fight.tell("haul", "", f"Left behind, worth {total_worth(haul.left):,} gp: {things}")
    return "Take what we can carry" if haul.left else "Take the treasure"


def coins_on_the_ground(fight: Fight) -> list[Item]:
    return [item for item in fight.ground.walk() if item.kind == "coins" and item.count]


def shares(fight: Fight, carriers: list[Combatant]) -> dict[int, Creature]:
    """Each carrier with its share of the coins on the ground. A retainer's share is half."""
    halves = [1 if carrier.creature.retainer else 2 for carrier in carriers]
    loaded = {carrier.id: carrier.creature for carrier in carriers}
    for coins in coins_on_the_ground(fight) if carriers else ():
        counts = [coins.count * half // sum(halves) for half in halves]
        odd = coins.count - sum(counts)
        for nth, carrier in enumerate(carriers):
            if count := counts[nth] + (nth < odd):
                loaded[carrier.id] = _with(loaded[carrier.id], replace(coins, count=count), fight.rules)
    return loaded


def sharers(fight: Fight) -> list[Combatant]:
    return [c for c in bearers(fight) if not c.creature.carries]


def slowed_by_shares(fight: Fight, carriers: list[Combatant]) -> dict[Combatant, int]:
    """With the pace that each would be left."""
    paces = {fight.combatants[id_]: _pace(each, fight.rules) for id_, each in shares(fight, carriers).items()}
    return {c: pace for c, pace in paces.items() if pace < _pace(c.creature, fight.rules)}


def share_coins(fight: Fight, who: list[int] | None = None) -> str:
    check_holds_the_field(fight)
    coins, carriers = coins_on_the_ground(fight), fight.chosen(who or ()) or sharers(fight)
    if not coins or not carriers:
        raise Illegal("Nobody is left to take a share." if coins else "There are no coins here to share.")
    if stopped := [c.id for c, pace in slowed_by_shares(fight, carriers).items() if not pace]:
        raise Illegal(
            f"With a share of that, {fight.named(stopped)} could not move. Take what you can carry."
        )
    loaded = shares(fight, carriers)
    for stack in coins:
        fight.ground = fight.ground.discard(stack.id)
    fight.tell("haul", "", "Shared out: " + ", ".join(stack.label for stack in coins))
    for carrier in carriers:
        load_up(fight, carrier, loaded[carrier.id].inventory)
    return "Share out the coins"


def load_up(fight: Fight, bearer: Combatant, inventory: Inventory) -> None:
    was = bearer.profile.movement
    equip(fight, bearer, inventory)
    if bearer.profile.movement < was:
        fight.tell("pace", bearer, f"{bearer.name} slows from {was}' to {bearer.profile.movement}'")


def _is_valuable(item: Item) -> bool:
    """A bag is left where it is, and what it holds is taken."""
    return (item.kind in ("coins", "treasure") or is_magic(item)) and not item.contents


def _worth_for_weight(item: Item, rules: Rules) -> float:
    weight = weight_of(item, rules)
    return worth(item) / weight if weight and not is_magic(item) else inf


def _paces(fight: Fight) -> list[int]:
    """Those at which anyone's load changes its step, the fastest first."""
    paces = {present_pace(fight)}
    for bearer in bearers(fight):
        speed = bearer.creature.speed or UNBURDENED
        paces |= {speed * edge.movement // UNBURDENED for edge in load_of(bearer.creature, fight.rules).edges}
    return sorted(paces - {0}, reverse=True)


def _pace(creature: Creature, rules: Rules) -> int:
    return movement_of(creature, load_of(creature, rules))


def _room_for(creature: Creature, stack: Item, most: int, pace: int, rules: Rules) -> int:
    def is_too_many(count: int) -> bool:
        return _pace(_with(creature, replace(stack, count=count), rules), rules) < pace

    if not most or is_too_many(1):
        return 0
    return bisect_left(range(1, most + 1), True, key=is_too_many) if is_too_many(most) else most


def _dealt(room: dict[int, int], count: int) -> Iterator[tuple[int, int]]:
    """As evenly as each one's room allows. Odd ones go to those with the most."""
    for nth, id_ in enumerate(sorted(room, key=room.__getitem__)):
        if share := min(room[id_], count // (len(room) - nth)):
            count -= share
            yield id_, share


def _with(creature: Creature, stack: Item, rules: Rules) -> Creature:
    """Packs and sacks are filled first, and the rest is carried loose."""
    inventory, left, each = creature.inventory, stack.count, weight_of(replace(stack, count=1), rules)
    places: list[tuple[Place, float]] = [
        (pack.id, pack.capacity - contents_weight(pack, rules) if pack.capacity else inf)
        for pack in inventory.carried
        if pack.is_container and stack.kind not in ("weapon", "armor", "shield", "staff")
    ]
    places.append(("carried", inf))
    for place, space in places:
        count = left if left * each <= max(0, space) else int(max(0, space) // each)
        if count:
            inventory, left = inventory.add(replace(stack, count=count), place), left - count
    return replace(creature, inventory=inventory)
