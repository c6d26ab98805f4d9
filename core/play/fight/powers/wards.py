"""What stands between an attack or a power and its target: images, barriers, and things that turn magic aside."""

from msgspec.structs import replace

from ....dice import Chance, die
from ....model import Power, ability_modifier, total
from ....model.trait import fits
from .. import conditions, gear
from ..state import Combatant, Fight


def draws_off(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    """Whether an image takes this attack, hit or miss.

    Those on one segment take the images in the order of the fight's list, so the order of entry never matters.
    """
    images = next((c for c in target.conditions if c.images), None)
    earlier = [
        c
        for c in fight.everyone
        if c.id < attacker.id and c.due == fight.segment and c.plan and c.plan.action.strikes
        if c.plan.targets[:1] == (target.id,)
    ]
    if images is None or int(images.images) <= len(earlier):
        return False
    left = int(images.images) - 1
    fewer = replace(images, images=str(left))
    target.conditions = tuple([fewer if c is images else c for c in target.conditions])
    if not left:
        conditions.cut_short(fight, target, images.name)
    fight.tell("attack", attacker, f"{attacker.name} destroys an image of {target.name}: {left} left")
    return True


def break_barrier(fight: Fight, attacker: Combatant, target: Combatant) -> None:
    """Whoever strikes in melee at a creature that a spell keeps off loses that part of the spell."""
    for borne in attacker.conditions:
        kept = [t for t in borne.traits if t.has != "barrier" or not fits(t.to, target.profile.traits.words)]
        if len(kept) < len(borne.traits):
            fight.tell(
                "condition_end", attacker, f"{attacker.name}'s attack breaks the barrier of {borne.name}"
            )
            conditions.inflict(attacker, replace(borne, traits=tuple(kept)))


def landing_on(fight: Fight, user: Combatant, power: Power, target: Combatant) -> Combatant | None:
    """The target, or the user if the power is turned back, or nobody."""
    for ward, verb in (("absorption", "swallows"), ("reflection", "turns back")):
        if ward == "reflection" and (power.area or target.team == user.team):
            continue
        if target.profile.traits.holding(ward, power.nature):
            inventory = target.creature.inventory
            bearers = [i for i in inventory.worn + inventory.hands if any(t.has == ward for t in i.traits)]
            item = next((item for item in bearers if item.charges != 0), None)
            owner = f"{target.name}'s {item.name}" if item else target.name
            fight.tell("resisted", target, f"{owner} {verb} {power.name}")
            if item:
                gear.spend_charge(fight, target, item.id)
            return user if ward == "reflection" else None
    return target


def touch_needs(user: Combatant, target: Combatant) -> int:
    """The lowest d20 that touches. 1 means that no roll is needed."""
    if target.team == user.team or target.profile.helpless:
        return 1
    bonus = sum([condition.attack for condition in user.conditions])
    bonus += ability_modifier(user.profile.creature.abilities.strength)
    return min(20, max(2, user.profile.thac0 - total(target.profile.ac_melee) - bonus))


def is_touched(fight: Fight, user: Combatant, target: Combatant, chance: Chance, d20: int | None) -> bool:
    needs = touch_needs(user, target)
    if needs == 1:
        return True
    if target.profile.has_images and draws_off(fight, user, target):
        return False
    d20 = d20 or die(20, chance)
    verb = "touches" if d20 >= needs else "fails to touch"
    fight.tell("touch", user, f"{user.name} {verb} {target.name} ({d20} against {needs})")
    return d20 >= needs
