"""Torches and lanterns. The flame is on the item, so it goes wherever that is handed or dropped."""

from typing import NamedTuple

from msgspec.structs import replace

from ...errors import Illegal
from ...model import Inventory, Item
from ...rules.load.schemes import hands_needed
from ..fight import gear
from ..fight.records import GROUND
from ..fight.state import Combatant, Fight, Ids
from . import party

TORCH_TURNS = 6
FLASK_TURNS = 24
_HANDS = 2


class Light(NamedTuple):
    owner: int
    who: str
    """Empty on the ground."""
    item: Item
    turns_left: int

    @property
    def name(self) -> str:
        return f"{self.who}'s {self.item.name}" if self.who else f"The {self.item.name} on the ground"


def burning(fight: Fight, who: Ids | None = None) -> list[Light]:
    """As they are at the present moment."""
    found = _lit(fight, who)
    behind = party.uncounted(fight) if found and fight.rules.lights else 0
    lit = (light._replace(turns_left=light.turns_left - behind) for light in found)
    return [light for light in lit if light.turns_left > 0]


def shine(fight: Fight) -> bool:
    """Whether the party has any light, of a flame or of a spell."""
    borne = (each.name for c in party.living(fight) for each in c.conditions)
    return bool(burning(fight)) or any("light" in name.split() for name in borne)


def kindling(inventory: Inventory) -> list[Item]:
    """What could give light: one that burns or was put out, then a lantern that has oil, then a torch."""
    lanterns = [item for item in party.stock(inventory, "lantern") if item.fuel or _flask(inventory)]
    found = lanterns + party.stock(inventory, "torch", "torches")
    return sorted(found, key=lambda item: (not item.lit, not item.fuel))


def next_bearer(fight: Fight, chosen: Combatant | None) -> Combatant | None:
    """Who would light the next: whoever's light is low or went out last, or else anyone with a hand free."""
    lit = burning(fight)
    if any(light.turns_left > 1 for light in lit):
        return None
    last = [light.who for light in lit] or [fight.expedition.bearer]
    able = [c for c in party.walking(fight) if _has_fresh(c.creature.inventory)]
    return min(
        able,
        key=lambda c: (c.name not in last, _hands_full(c.creature.inventory), c is not chosen),
        default=None,
    )


def light(fight: Fight, bearer: Combatant, item: Item) -> str:
    """Light an item in a hand. One in its last turn is followed by the next without a break."""
    inventory = bearer.creature.inventory
    if item.lit and item.fuel > 1:
        raise Illegal(f"{bearer.name}'s {item.name} has {item.fuel} turns left.")
    if item.lit:
        inventory = _refuelled(bearer, inventory, item)
        text = f"{bearer.name} " + (
            "refills the lantern" if _is_lantern(item) else "has the next torch ready"
        )
    else:
        rest, one = inventory.take(item.id, 1)
        inventory = _with_a_hand_free(fight, bearer, rest).add(replace(one, lit=True), "hands")
        if not one.fuel:
            inventory = _fuelled(bearer, inventory, inventory.hands[-1])
        text = f"{bearer.name} lights the {item.name}"
    gear.store(fight, bearer.id, inventory)
    party.note(fight, bearer=bearer.name)
    fight.tell("light", bearer, text)
    return text


def douse(fight: Fight, lights: list[Light]) -> None:
    """What is left of each burns another time."""
    for each in lights:
        gear.store(fight, each.owner, gear.held_by(fight, each.owner).change(replace(each.item, lit=False)))
        fight.tell("douse", each.who, f"{each.name} is put out")


def news_in(fight: Fight) -> list[int]:
    """The turns until each burns low or goes out."""
    return [max(1, each.turns_left - 1) for each in _lit(fight)] if fight.rules.lights else []


def burn(fight: Fight, turns: int) -> None:
    for each in _lit(fight) if fight.rules.lights else ():
        inventory, left = gear.held_by(fight, each.owner), max(0, each.turns_left - turns)
        if left or _is_lantern(each.item):
            inventory = inventory.change(replace(each.item, fuel=left, lit=left > 0))
        else:
            inventory = inventory.discard(each.item.id)
        gear.store(fight, each.owner, inventory)
        if left == 1:
            fight.tell("light_low", each.who, f"{each.name} burns low: 1 turn left")
        elif not left:
            fight.tell("light_out", each.who, f"{each.name} goes out")


def _lit(fight: Fight, who: Ids | None = None) -> list[Light]:
    bearers = fight.combatants if who is None else fight.chosen(who)
    owners = [(c.id, c.name) for c in bearers if c.status != "absent"] + (
        [(GROUND, "")] if who is None else []
    )
    return [
        Light(owner, name, item, item.fuel)
        for owner, name in owners
        for item in gear.held_by(fight, owner).walk()
        if item.lit
    ]


def _is_lantern(item: Item) -> bool:
    return "lantern" in item.name.casefold()


def _flask(inventory: Inventory) -> Item | None:
    return min(party.stock(inventory, "oil"), key=lambda item: item.weapon is not None, default=None)


def _spare_torch(inventory: Inventory) -> Item | None:
    return next((item for item in party.stock(inventory, "torch", "torches") if not item.lit), None)


def _has_fresh(inventory: Inventory) -> bool:
    return any(
        not item.lit or (_is_lantern(item) and _flask(inventory) is not None) for item in kindling(inventory)
    )


def _fuelled(bearer: Combatant, inventory: Inventory, item: Item) -> Inventory:
    if _is_lantern(item):
        return _refuelled(bearer, inventory, item)
    return inventory.change(replace(item, fuel=TORCH_TURNS))


def _refuelled(bearer: Combatant, inventory: Inventory, item: Item) -> Inventory:
    lantern = _is_lantern(item)
    spare = _flask(inventory) if lantern else _spare_torch(inventory)
    if spare is None:
        raise Illegal(f"{bearer.name} has no {'oil for the lantern' if lantern else 'other torch'}.")
    fuel = FLASK_TURNS if lantern else spare.fuel or TORCH_TURNS
    return inventory.take(spare.id, 1)[0].change(replace(item, fuel=item.fuel + fuel))


def _hands_full(inventory: Inventory) -> bool:
    return hands_needed(inventory) >= _HANDS


def _with_a_hand_free(fight: Fight, bearer: Combatant, inventory: Inventory) -> Inventory:
    """A weapon is the last thing to be put away. It is slung, and not belted, so that it still weighs."""
    while _hands_full(inventory):
        spare = min(reversed(inventory.hands), key=lambda item: (item.kind == "weapon", item.lit))
        inventory = inventory.move(spare.id, "carried")
        fight.tell("gear", bearer, f"{bearer.name} slings the {spare.name}, to free a hand")
    return inventory
