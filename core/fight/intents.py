"""The plans that a combatant could make, each with its speed. `plans.adopt` takes one up."""

from msgspec.structs import replace

from ..errors import Illegal
from ..model import Item, Spell
from ..rules.initiative import casting_time, hastened, moving_time, reaching_time, speed_factor
from ..rules.strikes import Strike
from .gear import handling_time, item_of
from .state import Combatant, Fight, Plan, Transfer

_DEVICES = {"wand": "wand", "staff": "magic staff", "potion": "potion"}


def attack(fight: Fight, attacker: Combatant, strike: Strike, targets: tuple[int, ...] = ()) -> Plan:
    routine = attacker.profile.routines[strike.name][1:] if fight.by_side else ()
    return Plan("attack", strike.name, strike.speed, targets, routine=routine)


def cast(fight: Fight, spell: Spell, targets: tuple[int, ...] = ()) -> Plan:
    return Plan("cast", spell.name, casting_time(spell, fight.rules), targets, spell=spell)


def use(fight: Fight, user: Combatant, item: Item, targets: tuple[int, ...] = ()) -> Plan:
    """A scroll is cast like its spell. Any other item takes its own time, or that of reaching it."""
    if item.spell is None:
        raise Illegal(f"The {item.name} has no spell to use.")
    if item.charges == 0:
        raise Illegal(f"The {item.name} has no charges left.")
    spell = replace(item.spell, save="wands") if item.kind == "wand" and item.spell.save else item.spell
    plan = replace(cast(fight, spell, targets), item_id=item.id, level=max(1, item.caster_level))
    if item.kind == "scroll":
        return plan
    inventory = user.creature.inventory
    reach = reaching_time(inventory, inventory.place_of(item.id), fight.rules)
    speed = max(reach, speed_factor(_DEVICES.get(item.kind, "other"), fight.rules))
    drinker = (user.id,) if item.kind == "potion" else ()
    return replace(plan, kind="use", name=item.name, speed=_paced(user, speed), targets=targets or drinker)


def turn(fight: Fight, cleric: Combatant, targets: tuple[int, ...] = ()) -> Plan:
    return Plan("turn", "turn undead", _paced(cleric, speed_factor("turn undead", fight.rules)), targets)


def move(fight: Fight, percent: int) -> Plan:
    if not 1 <= percent <= 100:
        raise Illegal(f"A move is 1 to 100 percent of the round's movement, not {percent}.")
    return Plan("move", "move", moving_time(percent, fight.rules), move=percent)


def handle(fight: Fight, actor: Combatant, transfer: Transfer) -> Plan:
    speed = _paced(actor, handling_time(fight, transfer))
    return Plan("gear", item_of(fight, transfer).name, speed, transfer=transfer)


def brace(fight: Fight, combatant: Combatant) -> Plan | None:
    strikes = combatant.profile.strikes.values()
    weapon = next((strike.name for strike in strikes if strike.attack.braces and not strike.missile), None)
    return Plan("brace", weapon, _paced(combatant, speed_factor("brace", fight.rules))) if weapon else None


def reload(shooter: Combatant) -> Plan | None:
    strike = shooter.profile.unloaded
    return Plan("reload", strike.name, 0) if strike else None


def _paced(combatant: Combatant, speed: int) -> int:
    return hastened(speed) if combatant.profile.hasted else speed
