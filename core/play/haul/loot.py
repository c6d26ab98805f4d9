"""What lies on the ground after a fight: the room's treasure, the foes' gear, and the party's own."""

from msgspec.structs import replace

from ...errors import Illegal
from ...library.equipment import equipment
from ...model import SLOTS, Inventory, Item, Place
from ...rules.treasure import as_found
from ..expedition.party import living
from ..fight.gear import carry_out
from ..fight.profiles import refresh
from ..fight.records import FOES, GROUND, PARTY, Dropped, Transfer
from ..fight.state import Combatant, Fight


def travellers(fight: Fight) -> list[Combatant]:
    """Those who go on from here. In a campaign, the allies of one fight stay behind with what they hold."""
    party = living(fight)
    has_members = any(c.member is not None for c in fight.combatants)
    return [c for c in party if c.member is not None] if has_members else party


def bearers(fight: Fight) -> list[Combatant]:
    """Those of them who are here, and can pick things up."""
    return [c for c in travellers(fight) if c.stands and not (c.is_falling or c.profile.helpless)]


def holds_the_field(fight: Fight) -> bool:
    return any(not (c.is_falling or c.is_baggage) for c in fight.standing[PARTY])


def check_holds_the_field(fight: Fight) -> None:
    if not holds_the_field(fight):
        raise Illegal("None of the party is here and standing. They must go back in first.")


def spoils(fight: Fight) -> list[Item]:
    """What looting would lay on the ground."""
    return [*map(as_found, fight.treasure), *(item for foe in _beaten(fight) for item in _gear_of(foe))]


def loot(fight: Fight) -> str:
    check_holds_the_field(fight)
    if not (found := spoils(fight)):
        raise Illegal("There is nothing left to loot.")
    for foe in _beaten(fight):
        strip(fight, foe)
    fight.ground = fight.ground.add_all(found, "carried")
    fight.treasure, fight.looted = (), True
    fight.tell(
        "loot", "", "Loot: " + ", ".join(item.label for item in Inventory().add_all(found, "carried").carried)
    )
    return "Loot the room"


def strip(fight: Fight, fallen: Combatant) -> list[Item]:
    """Take all its gear from it."""
    gear = _gear_of(fallen)
    unarmed = tuple(attack for attack in fallen.creature.attacks if not attack.armed)
    fallen.creature = replace(fallen.creature, inventory=Inventory(), attacks=unarmed)
    refresh(fight, fallen)
    return gear


def left_lying(fight: Fight) -> list[Dropped]:
    """What those who are here dropped or threw, and is still on the ground. What is stashed is meant to stay."""
    owners = {c.id for c in fight.standing[PARTY] if not (c.is_falling or fight.is_town)}
    return [each for each in fight.dropped if each.who in owners and _lying(fight, each)]


def gather(fight: Fight) -> str:
    """Each takes back their own, to where it was."""
    check_holds_the_field(fight)
    if not (lying := left_lying(fight)):
        raise Illegal("The party has left nothing on the ground.")
    for dropped in lying:
        if item := _lying(fight, dropped):
            place = _way_back(fight.combatants[dropped.who].creature.inventory, dropped.place)
            carry_out(fight, Transfer(GROUND, item.id, dropped.who, place, min(item.count, dropped.count)))
    return "Pick up the party's gear"


def _beaten(fight: Fight) -> list[Combatant]:
    return [c for c in fight.combatants if c.side == FOES and (c.is_fallen or c.status == "surrendered")]


def _gear_of(fallen: Combatant) -> list[Item]:
    return [*_printed_arms(fallen), *(item for slot in SLOTS for item in fallen.creature.inventory.at(slot))]


def _lying(fight: Fight, dropped: Dropped) -> Item | None:
    return next((item for item in fight.ground.carried if item.title == dropped.title), None)


def _way_back(inventory: Inventory, place: Place) -> Place:
    if isinstance(place, int):
        return place if inventory.has(place) and inventory.find(place).is_container else "carried"
    return "belt" if place == "hands" and len(inventory.hands) > 1 else place


def _printed_arms(foe: Combatant) -> list[Item]:
    if any(item.kind == "weapon" for item in foe.creature.inventory.hands):
        return []
    names = {attack.name for attack in foe.creature.attacks if attack.armed}
    return [item for item in equipment() if item.name in names] if names else []
