"""What casting a spell and using a magic item have in common."""

from msgspec.structs import replace

from ....dice import Dice
from ....errors import Illegal
from ....model import Item, Power
from .. import targeting
from ..conditions import end_brief
from ..gear import spend_charge
from ..line import areas
from ..line.places import gap
from ..plans import finish
from ..powers import aiming, hooks, landing, uses, wards
from ..profiles import equip
from ..records import BlowSoFar
from ..state import Combatant, Fight, Ids, Plan
from .base import Action


class PowerAction(Action):
    rolled = True
    aimed = True

    def is_still_possible(self, actor: Combatant, plan: Plan) -> bool:
        if not plan.item_id:
            return plan.power in actor.creature.spells
        return any(item.id == plan.item_id and is_usable(item) for item in actor.creature.inventory.walk())

    def targets(self, fight: Fight, actor: Combatant, plan: Plan) -> Ids:
        named = _named(fight, actor, plan)
        return named or [c.id for c in aiming.natural_targets(fight, actor, power_of(plan))]

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        power = power_of(plan)
        far = [c for c in fight.chosen(plan.targets) if fight.line and not areas.in_range(actor, power, c)]
        if not far or len(far) < len(plan.targets):
            return ""
        return f"cannot reach {far[0].name}, {gap(actor, far[0])}' away: {plan.name} reaches {areas.farthest(power)}'"

    def aim(self, fight: Fight, actor: Combatant, plan: Plan, targets: Ids) -> None:
        plan.targets, plan.ticked = aiming.named_targets(fight, power_of(plan), targets), False
        if why := PowerAction.obstacle(self, fight, actor, plan):
            raise Illegal(f"{actor.name} {why}.")

    def dice(self, actor: Combatant, plan: Plan) -> Dice | None:
        if power_of(plan).touch and not plan.so_far:
            return Dice(1, 20)
        return _effect_dice(actor, plan)

    def resolve(self, fight: Fight, actor: Combatant, plan: Plan, total: int | None = None) -> None:
        if power_of(plan).touch and not plan.so_far and total is not None:
            plan.so_far = BlowSoFar(total)
            touched = [
                c
                for c in fight.chosen(self.targets(fight, actor, plan))
                if total >= wards.touch_needs(actor, c)
            ]
            if touched and _effect_dice(actor, plan):
                # It stays due, for the player's damage.
                return
            total = None
        was_started, d20 = plan.started, plan.so_far.d20 if plan.so_far else None
        finish(fight, actor, plan)
        targeting.unmask(fight, actor)
        if power_of(plan).hostile:
            end_brief(fight, actor)
        if not was_started:
            self.pay(fight, actor, plan)
        level = plan.level or landing.own_level(actor)
        for target in landing.take_effect(
            fight, actor, power_of(plan), level, _named(fight, actor, plan), plan.name, total, d20
        ):
            if target.profile.traits.hooked:
                hooks.on_power(fight, target, actor, power_of(plan))

    def pay(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        spend(fight, actor, plan)


def _effect_dice(user: Combatant, plan: Plan) -> Dice | None:
    return landing.player_dice(power_of(plan), plan.level or landing.own_level(user))


def _named(fight: Fight, user: Combatant, plan: Plan) -> Ids:
    """One target is the centre of an area, unless the DM has ticked just that one."""
    power = power_of(plan)
    if not (fight.line and power.area and len(plan.targets) == 1) or plan.ticked:
        return plan.targets
    taken = areas.caught(fight, user, power, fight.combatants[plan.targets[0]])
    return [c.id for c in taken][: power.most_targets or None] or plan.targets


def power_of(plan: Plan) -> Power:
    assert plan.power
    return plan.power


def is_usable(item: Item) -> bool:
    return bool(item.all_powers) and item.charges != 0


def spend(fight: Fight, user: Combatant, plan: Plan) -> None:
    """Use up the memorized spell, or the potion, scroll or charge that it comes from."""
    creature = user.creature
    if not plan.item_id:
        at = creature.spells.index(power_of(plan))
        left = creature.spells[:at] + creature.spells[at + 1 :]
        user.creature = replace(creature, spells=left, spent=(*creature.spent, creature.spells[at]))
        return
    item = creature.inventory.find(plan.item_id)
    if item.kind in ("potion", "scroll"):
        equip(fight, user, creature.inventory.take(item.id, 1)[0])
    else:
        uses.spend(fight, user, power_of(plan))
        spend_charge(fight, user, item.id)
