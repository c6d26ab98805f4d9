"""Items on the move during a fight: between slots, to the ground and from hand to hand."""

from msgspec.structs import replace

from ...errors import Illegal
from ...model import Inventory, Item
from ...rules.initiative import reaching_time, speed_factor
from ...rules.strikes import Strike
from .line.flight import bait_in
from .profiles import check_is_kept, equip, refresh
from .records import GROUND, PARTY, Dropped, Transfer
from .state import Combatant, Fight

_PLACES = {
    "worn": "to wear",
    "hands": "in hand",
    "belt": "on the belt",
    "carried": "to carry",
    "dragged": "to drag",
}


def held_by(fight: Fight, owner: int) -> Inventory:
    return fight.ground if owner == GROUND else fight.combatants[owner].creature.inventory


def store(fight: Fight, owner: int, inventory: Inventory) -> None:
    if owner == GROUND:
        fight.ground = inventory
    else:
        equip(fight, fight.combatants[owner], inventory)


def item_of(fight: Fight, transfer: Transfer) -> Item:
    item = held_by(fight, transfer.source).find(transfer.item_id)
    return item if transfer.count is None else replace(item, count=transfer.count)


def moved(source: Inventory, destination: Inventory, transfer: Transfer) -> dict[int, Inventory]:
    """The inventories that a transfer would leave, by owner."""
    if transfer.source == transfer.destination:
        return {transfer.source: source.move(transfer.item_id, transfer.place, transfer.count)}
    rest, item = source.take(transfer.item_id, transfer.count)
    return {transfer.source: rest, transfer.destination: destination.add(item, transfer.place)}


def outcome(fight: Fight, transfer: Transfer) -> dict[int, Inventory]:
    _check_is_loose(fight, transfer)
    if transfer.destination != GROUND:
        check_is_kept(fight.combatants[transfer.destination])
    return moved(held_by(fight, transfer.source), held_by(fight, transfer.destination), transfer)


def mover(fight: Fight, transfer: Transfer) -> Combatant | None:
    """Whose action it is: the giver's, or the taker's when the item lies on the ground or on the fallen."""
    owners = [fight.combatants[h] for h in (transfer.source, transfer.destination) if h != GROUND]
    return next((owner for owner in owners if owner.stands), None)


def takes_time(fight: Fight, transfer: Transfer) -> bool:
    """Things are moved at leisure before the party's first dice, and after the fight."""
    is_free_drop = fight.order.moves_are_free and transfer.destination == GROUND
    if transfer.destination == GROUND and transfer.source != GROUND:
        source = fight.combatants[transfer.source]
        # Whoever flees sheds things on the run, but for what is worn.
        is_worn = source.creature.inventory.place_of(transfer.item_id) == "worn"
        is_free_drop = is_free_drop or (source.flight > 0 and not is_worn)
    return fight.begun and not (fight.beaten or is_free_drop) and mover(fight, transfer) is not None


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


def account(fight: Fight, transfer: Transfer) -> str:
    """For example "Brian drops shield"."""
    item = item_of(fight, transfer).label
    source, destination = _owner(fight, transfer.source), _owner(fight, transfer.destination)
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
    text, inventories, actor = account(fight, transfer), outcome(fight, transfer), mover(fight, transfer)
    if transfer.source == GROUND:
        _forget_drop(fight, transfer.destination, item_of(fight, transfer))
    elif transfer.destination == GROUND and not fight.beaten:
        _note_drop(fight, fight.combatants[transfer.source], item_of(fight, transfer))
    for owner, inventory in inventories.items():
        store(fight, owner, inventory)
    fight.tell("gear", actor or "", text)
    return text


def let_go(fight: Fight, thrower: Combatant) -> None:
    """A thrown weapon lands on the ground. A flask breaks."""
    item_id, thrower.thrown = thrower.thrown, 0
    inventory = thrower.creature.inventory
    if inventory.has(item_id):
        rest, item = inventory.take(item_id, 1)
        if item.kind == "weapon":
            _note_drop(fight, thrower, item)
            fight.ground = fight.ground.add(item, "carried")
        equip(fight, thrower, rest)


def spend_charge(fight: Fight, owner: Combatant, item_id: int) -> None:
    inventory = owner.creature.inventory
    if (item := inventory.find(item_id)).charges:
        equip(fight, owner, inventory.change(replace(item, charges=item.charges - 1)))


def reload(fight: Fight, shooter: Combatant) -> None:
    if strike := shooter.profile.unloaded:
        _set_unloaded(fight, shooter, strike, False)
        shooter.acted = True
        fight.tell("reload", shooter, f"{shooter.name} has reloaded the {strike.name}")


def spend_shot(fight: Fight, shooter: Combatant, strike: Strike) -> None:
    if strike.attack.thrown and strike.item_id and not strike.attack.returns:
        shooter.thrown = strike.item_id
        shooter.touched = True
    if strike.ammunition_id:
        # An empty stack stays, to tell an archer who is out of arrows from one who never counted them.
        inventory = shooter.creature.inventory
        stack = inventory.find(strike.ammunition_id)
        equip(fight, shooter, inventory.change(replace(stack, count=stack.count - 1)))
    if strike.attack.shots and not strike.item_id:
        fewer = replace(strike.attack, shots=strike.attack.shots - 1)
        attacks = tuple([fewer if attack == strike.attack else attack for attack in shooter.creature.attacks])
        shooter.creature = replace(shooter.creature, attacks=attacks)
        refresh(fight, shooter)
    if strike.attack.reloads:
        _set_unloaded(fight, shooter, strike, True)


def _check_is_loose(fight: Fight, transfer: Transfer) -> None:
    owner, inventory = _owner(fight, transfer.source), held_by(fight, transfer.source)
    item = inventory.find(transfer.item_id)
    if item.cursed and owner and not owner.is_fallen and item in inventory.worn + inventory.hands:
        raise Illegal(f"{owner.name} cannot part with the {item.title} until its curse is removed.")


def _owner(fight: Fight, id_: int) -> Combatant | None:
    return None if id_ == GROUND else fight.combatants[id_]


def _note_drop(fight: Fight, owner: Combatant, item: Item) -> None:
    if owner.flight:
        owner.bait = tuple(sorted({*owner.bait, *bait_in(item)}))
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
