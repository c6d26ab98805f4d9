"""What lies on the ground after a fight: loot, the party's own gear, and shares of coin."""

from msgspec.structs import replace

from ..errors import Illegal
from ..library.equipment import equipment
from ..model import COIN_VALUES, SLOTS, Inventory, Item, Place
from ..rules.profile import profile_of
from .fight.gear import carry_out
from .fight.profiles import equip, refresh
from .fight.records import FOES, GROUND, PARTY, Dropped, Transfer
from .fight.state import Combatant, Fight, Ids


def survivors(fight: Fight) -> list[Combatant]:
    return [
        c
        for c in fight.combatants
        if c.side == PARTY and c.status in ("standing", "fled") and c.hp > 0 and not c.profile.inert
    ]


def slowest(fight: Fight) -> Combatant | None:
    """Who sets the party's pace."""
    return min(survivors(fight), key=lambda combatant: combatant.profile.movement, default=None)


def unlooted(fight: Fight) -> list[Combatant]:
    taken = (c for c in fight.combatants if c.side == FOES and c.status in ("down", "dead", "surrendered"))
    return [c for c in taken if c.creature.inventory or _printed_arms(c)]


def loot(fight: Fight) -> str:
    """Lay the room's treasure, and all that the fallen foes carry, on the ground."""
    found = list(fight.treasure)
    for foe in unlooted(fight):
        found += [*_printed_arms(foe), *(item for slot in SLOTS for item in foe.creature.inventory.at(slot))]
        unarmed = tuple(attack for attack in foe.creature.attacks if not attack.armed)
        foe.creature = replace(foe.creature, inventory=Inventory(), attacks=unarmed)
        refresh(fight, foe)
    if not found:
        raise Illegal("There is nothing left to loot.")
    fight.ground = fight.ground.add_all(found, "carried")
    fight.treasure_gp += sum(worth(item) for top in found for item in top.walk())
    fight.treasure = ()
    fight.tell(
        "loot", "", "Loot: " + ", ".join(item.label for item in Inventory().add_all(found, "carried").carried)
    )
    return "Loot the room"


def left_lying(fight: Fight) -> list[Dropped]:
    """What those who survive dropped or threw, and is still on the ground."""
    owners = {combatant.id for combatant in survivors(fight)}
    return [each for each in fight.dropped if each.who in owners and _lying(fight, each)]


def gather(fight: Fight) -> str:
    """Each takes back their own, to where it was."""
    if not (lying := left_lying(fight)):
        raise Illegal("The party has left nothing on the ground.")
    for dropped in lying:
        if item := _lying(fight, dropped):
            place = _way_back(fight.combatants[dropped.who].creature.inventory, dropped.place)
            carry_out(fight, Transfer(GROUND, item.id, dropped.who, place, min(item.count, dropped.count)))
    return "Pick up the party's gear"


def coins_on_the_ground(fight: Fight) -> list[Item]:
    return [item for item in fight.ground.walk() if item.kind == "coins" and item.count]


def shares(fight: Fight, who: Ids = ()) -> dict[int, Inventory]:
    """Each carrier's inventory with its share of the coins on the ground. A retainer's share is half."""
    carriers = [fight.combatants[id_] for id_ in who] or survivors(fight)
    halves = [1 if carrier.creature.retainer else 2 for carrier in carriers]
    inventories = {carrier.id: carrier.creature.inventory for carrier in carriers}
    for coins in coins_on_the_ground(fight) if carriers else ():
        counts = [coins.count * half // sum(halves) for half in halves]
        odd = coins.count - sum(counts)
        for nth, carrier in enumerate(carriers):
            if count := counts[nth] + (nth < odd):
                inventory = inventories[carrier.id]
                inventories[carrier.id] = inventory.add(replace(coins, count=count), _purse(inventory))
    return inventories


def pace_with(fight: Fight, who: int, inventory: Inventory) -> int:
    carrier = fight.combatants[who]
    return profile_of(
        replace(carrier.creature, inventory=inventory), fight.rules, carrier.conditions
    ).movement


def share_coins(fight: Fight, who: Ids = ()) -> str:
    coins, inventories = coins_on_the_ground(fight), shares(fight, who)
    if not coins or not inventories:
        raise Illegal(
            "There are no coins on the ground to share." if not coins else "Nobody is left to take a share."
        )
    for stack in coins:
        fight.ground = fight.ground.discard(stack.id)
    fight.tell("share", "", "Shared out: " + ", ".join(stack.label for stack in coins))
    for id_, inventory in inventories.items():
        carrier = fight.combatants[id_]
        was = carrier.profile.movement
        equip(fight, carrier, inventory)
        if carrier.profile.movement != was:
            fight.tell("share", carrier, f"{carrier.name} slows from {was}' to {carrier.profile.movement}'")
    return "Share out the coins"


def worth(item: Item) -> float:
    if item.kind == "coins":
        return COIN_VALUES.get(item.name, 0) * item.count
    return (item.cost or 0) * item.count if item.kind == "treasure" else 0


def _lying(fight: Fight, dropped: Dropped) -> Item | None:
    return next((item for item in fight.ground.carried if item.title == dropped.title), None)


def _way_back(inventory: Inventory, place: Place) -> Place:
    if isinstance(place, int):
        return place if inventory.has(place) and inventory.find(place).is_container else "carried"
    return "belt" if place == "hands" and len(inventory.hands) > 1 else place


def _purse(inventory: Inventory) -> Place:
    containers = [item.id for item in inventory.carried if item.is_container]
    return containers[0] if containers else "carried"


def _printed_arms(foe: Combatant) -> list[Item]:
    if any(item.kind == "weapon" for item in foe.creature.inventory.hands):
        return []
    names = {attack.name for attack in foe.creature.attacks if attack.armed}
    return [item for item in equipment() if item.name in names] if names else []
