"""How often a creature's own power can be used."""

from msgspec.structs import replace

from ....model import Creature, Power
from ...clock import A_DAY
from ..morale import comrades
from ..state import Combatant, Fight


def left(creature: Creature, power: Power) -> int:
    """Of the day's uses or the week's, where they are counted."""
    used = [name for name, _ in creature.used_weekly] if power.weekly else list(creature.used)
    return max(0, power.uses - used.count(_pool(power)))


def period(power: Power) -> str:
    return "this week" if power.weekly else "today"


def obstacle(fight: Fight, user: Combatant, power: Power) -> str:
    if power.uses and not left(user.creature, power):
        return f"has no use of its {power.name} left {period(power)}"
    if (ready := user.ready.get(_pool(power), 0)) > fight.round:
        return f"cannot use its {power.name} again until round {ready}"
    if "sound" in power.kinds and user.profile.traits.immunity(("sound",)):
        return f"cannot use its {power.name} in silence"
    if power.together and len(comrades(fight, user)) < power.together:
        return f"needs {power.together} of its kind together for its {power.name}"
    return ""


def is_wanted(fight: Fight, user: Combatant, power: Power) -> bool:
    """Whether it can be used, and chance has it so."""
    if obstacle(fight, user, power) or (power.together and not leads(fight, user, power.together)):
        return False
    if power.chance == 100 or is_yet_to_open(user, power):
        return True
    return 100 * fight.referee.whim(fight, user, _pool(power)) < power.chance


def is_yet_to_open(user: Combatant, power: Power) -> bool:
    return power.opens and _pool(power) not in user.ready


def leads(fight: Fight, member: Combatant, band: int) -> bool:
    """Whether it acts for one of the full bands of this size that its group makes up."""
    group = comrades(fight, member)
    place = group.index(member) if member in group else 0
    return place % band == 0 and (place == 0 or place + band <= len(group))


def spend(fight: Fight, user: Combatant, power: Power) -> None:
    if power.uses and power.weekly:
        use = (_pool(power), fight.now + 7 * A_DAY)
        user.creature = replace(user.creature, used_weekly=(*user.creature.used_weekly, use))
    elif power.uses:
        user.creature = replace(user.creature, used=(*user.creature.used, _pool(power)))
    if power.recharge or power.opens:
        user.ready = user.ready | {_pool(power): fight.round + power.recharge}


def _pool(power: Power) -> str:
    return power.pool or power.name
