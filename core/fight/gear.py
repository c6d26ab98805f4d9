"""Items on the move during a fight: between slots, to the ground and from hand to hand."""

from msgspec.structs import replace

from ..errors import Illegal, Refusal
from ..model import Inventory, Item
from ..rules.initiative import reaching_time, speed_factor
from ..rules.strikes import Strike
from .bearing import equip
from .state import GROUND, PARTY, Combatant, Dropped, Fight, Transfer

_PLACES = {
    "worn": "to wear",
    "hands": "in hand",
    "belt": "on the belt",
    "carried": "to carry",
    "dragged": "to drag",
}


def held_by(fight: Fight, carrier: int) -> Inventory:
    return fight.ground if carrier == GROUND else fight.combatants[carrier].creature.inventory


def store(fight: Fight, carrier: int, inventory: Inventory) -> None:
    if carrier == GROUND:
        fight.ground = inventory
    else:
        equip(fight, fight.combatants[carrier], inventory)


def item_of(fight: Fight, transfer: Transfer) -> Item:
    item = held_by(fight, transfer.source).find(transfer.item_id)
    return item if transfer.count is None else replace(item, count=transfer.count)


def moved(source: Inventory, destination: Inventory, transfer: Transfer) -> dict[int, Inventory]:
    """The inventories that a transfer would leave, by holder."""
    if transfer.source == transfer.destination:
        return {transfer.source: source.move(transfer.item_id, transfer.place, transfer.count)}
    rest, item = source.take(transfer.item_id, transfer.count)
    return {transfer.source: rest, transfer.destination: destination.add(item, transfer.place)}


def outcome(fight: Fight, transfer: Transfer) -> dict[int, Inventory]:
    return moved(held_by(fight, transfer.source), held_by(fight, transfer.destination), transfer)


def mover(fight: Fight, transfer: Transfer) -> Combatant | None:
    """Whose action it is: the giver's, or the taker's when the item lies on the ground or on the fallen."""
    carriers = [fight.combatants[h] for h in (transfer.source, transfer.destination) if h != GROUND]
    return next((carrier for carrier in carriers if carrier.stands), None)


def handling_time(fight: Fight, transfer: Transfer) -> int:
    """The speed factor: the slower of reaching the item and reaching where it goes."""
    rules, source = fight.rules, held_by(fight, transfer.source)
    place = source.place_of(transfer.item_id)
    if transfer.destination == GROUND and place != "worn" and not isinstance(place, int):
        return speed_factor("drop", rules)
    times = [speed_factor("drop", rules), reaching_time(source, place, rules)]
    if transfer.destination != GROUND:
        times.append(reaching_time(held_by(fight, transfer.destination), transfer.place, rules))
    return max(times)


def wording(fight: Fight, transfer: Transfer) -> str:
    """For example "Brian drops shield"."""
    item = item_of(fight, transfer).label
    source, destination = (
        None if h == GROUND else fight.combatants[h] for h in (transfer.source, transfer.destination)
    )
    place = transfer.place
    where = (
        f"in the {held_by(fight, transfer.destination).find(place).name}"
        if isinstance(place, int)
        else _PLACES[place]
    )
    if destination is None:
        return f"{source.name} drops {item}" if source else f"{item} moved on the ground"
    if source is destination:
        return f"{destination.name} {'puts' if isinstance(place, int) or place == 'belt' else 'takes'} {item} {where}"
    return (
        f"{source.name} gives {item} to {destination.name}"
        if source
        else f"{destination.name} picks up {item}"
    )


def carry_out(fight: Fight, transfer: Transfer) -> str:
    text, inventories, actor = wording(fight, transfer), outcome(fight, transfer), mover(fight, transfer)
    if transfer.source == GROUND:
        _forget_drop(fight, transfer.destination, item_of(fight, transfer))
    elif transfer.destination == GROUND and not fight.beaten:
        _note_drop(fight, fight.combatants[transfer.source], item_of(fight, transfer))
    for carrier, inventory in inventories.items():
        store(fight, carrier, inventory)
    fight.tell("gear", actor or "", text)
    return text


def land(fight: Fight, actor: Combatant, transfer: Transfer, name: str) -> None:
    """A planned transfer, which comes to nothing if the item has gone in the meantime."""
    try:
        if item_of(fight, transfer).name != name:
            raise Illegal("It is no longer there.")
        carry_out(fight, transfer)
    except Refusal as refusal:
        fight.tell("gear", actor, f"{actor.name} cannot move the {name}. {refusal}")


def let_go(fight: Fight, thrower: Combatant) -> None:
    """A thrown weapon lands on the ground. A flask breaks."""
    item_id, thrower.thrown = thrower.thrown, 0
    inventory = thrower.creature.inventory
    if inventory.has(item_id):
        rest, item = inventory.take(item_id, 1)
        if item.kind == "weapon" and fight.log is not None:
            _note_drop(fight, thrower, item)
            fight.ground = fight.ground.add(item, "carried")
        equip(fight, thrower, rest)


def reload(fight: Fight, shooter: Combatant) -> None:
    if strike := shooter.profile.unloaded:
        _set_unloaded(fight, shooter, strike, False)
        shooter.acted = True
        fight.tell("reload", shooter, f"{shooter.name} has reloaded the {strike.name}")


def spend_shot(fight: Fight, shooter: Combatant, strike: Strike) -> None:
    if strike.attack.thrown and strike.item_id:
        shooter.thrown = strike.item_id
        fight.touched.add(shooter.id)
    if strike.ammunition_id:
        # An empty stack stays, to tell an archer who is out of arrows from one who never counted them.
        inventory = shooter.creature.inventory
        stack = inventory.find(strike.ammunition_id)
        equip(fight, shooter, inventory.change(replace(stack, count=stack.count - 1)))
    if strike.attack.reloads:
        _set_unloaded(fight, shooter, strike, True)


def _note_drop(fight: Fight, owner: Combatant, item: Item) -> None:
    if owner.side == PARTY:
        fight.dropped += (
            Dropped(owner.id, item.title, item.count, owner.creature.inventory.place_of(item.id)),
        )


def _forget_drop(fight: Fight, taker: int, item: Item) -> None:
    own = next((each for each in fight.dropped if (each.who, each.title) == (taker, item.title)), None)
    fight.dropped = tuple(each for each in fight.dropped if each is not own)


def _set_unloaded(fight: Fight, shooter: Combatant, strike: Strike, unloaded: bool) -> None:
    creature = shooter.creature
    inventory = creature.inventory
    if strike.item_id:
        inventory = inventory.change(replace(inventory.find(strike.item_id), unloaded=unloaded))
    else:
        name = strike.attack.name
        attacks = tuple(replace(a, unloaded=unloaded) if a.name == name else a for a in creature.attacks)
        shooter.creature = replace(creature, attacks=attacks)
    equip(fight, shooter, inventory)
