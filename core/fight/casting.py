"""Starting a spell, and what it uses up."""

from msgspec.structs import replace

from .bearing import equip
from .state import Combatant, Fight, Plan, moment, tick


def start(fight: Fight, caster: Combatant, plan: Plan) -> None:
    plan.started = caster.acted = True
    caster.due = max(0, plan.lands or 0)
    spend(fight, caster, plan)
    round_, segment = moment(tick(fight.round, plan.lands or 0))
    due = f"{segment}" if round_ == fight.round else f"{segment} of round {round_}"
    fight.tell("cast_start", caster, f"{caster.name} starts {plan.name}, due on {due}")


def spend(fight: Fight, caster: Combatant, plan: Plan) -> None:
    """Use up the memorized spell, or the potion, scroll or charge that it comes from."""
    creature = caster.creature
    caster.has_cast = caster.has_cast or plan.kind == "cast"
    if not plan.item_id:
        if plan.spell in creature.spells:
            at = creature.spells.index(plan.spell)
            left = creature.spells[:at] + creature.spells[at + 1 :]
            caster.creature = replace(creature, spells=left, spent=(*creature.spent, creature.spells[at]))
    elif creature.inventory.has(plan.item_id):
        item = creature.inventory.find(plan.item_id)
        if item.kind in ("potion", "scroll"):
            equip(fight, caster, creature.inventory.take(item.id, 1)[0])
        elif item.charges:
            equip(fight, caster, creature.inventory.change(replace(item, charges=item.charges - 1)))
