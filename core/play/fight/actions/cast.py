"""Casting a spell, from memory or from a scroll."""

from functools import partial
from typing import Final

from msgspec.structs import replace

from ....library.spells import reverse_of
from ....model import Power
from ....rules.initiative import SEGMENTS, casting_time
from ...clock import moment, tick
from ..conditions import end_brief
from ..plans import clear, lose_spell, mark, plan_each, planned
from ..powers.aiming import named_targets
from ..state import Combatant, Fight, Ids, Plan
from .base import Offers, lacks
from .power import PowerAction, spend


class Cast(PowerAction):
    kind = "cast"
    casts = True

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        spells = castable(actor)
        return [(plan(fight, spell), partial(order, who=actor.id, spell=spell)) for spell in spells]

    def rank(self, actor: Combatant, plan: Plan) -> int:
        return 1 if plan.power in actor.creature.spells else 3

    def noun(self, plan: Plan) -> str:
        return plan.name

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        if actor.profile.mute:
            return f"cannot cast, being {next(c.name for c in actor.conditions if c.mute)}"
        if actor.has_cast:
            return "has already attempted a spell this round"
        if actor.moved and fight.order.moves_are_free:
            return "has moved, and cannot also cast a spell"
        if actor.injured:
            return "was hurt earlier in this round, which bars casting"
        return super().obstacle(fight, actor, plan)

    def interrupt(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        if plan.started:
            lose_spell(fight, actor, plan, "is hurt while casting")
        elif fight.order.declares_spells:
            lose_spell(fight, actor, plan, "is hurt before casting")
            _attempt(fight, actor, plan)
        else:
            fight.tell(
                "cast_barred", actor, f"{actor.name} is hurt and cannot cast this round: {plan.name} is kept"
            )
            if plan.lands is not None:
                mark(fight, actor, plan, "ghost", plan.lands)
            clear(actor)

    def resolve(self, fight: Fight, actor: Combatant, plan: Plan, total: int | None = None) -> None:
        if not plan.started:
            self.land(fight, actor, plan)
        super().resolve(fight, actor, plan, total)

    def land(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        """The segment that closes is the one on which casting starts."""
        plan.started, actor.due = True, max(0, plan.lands or 0)
        _attempt(fight, actor, plan)
        round_, segment = moment(tick(fight.round, plan.lands or 0))
        due = f"{segment}" if round_ == fight.round else f"{segment} of round {round_}"
        fight.tell("cast_start", actor, f"{actor.name} starts {plan.name}, due on {due}")


CAST: Final = Cast()


def castable(caster: Combatant) -> dict[Power, Power]:
    """Each spell that it can cast, with the memorized one that this uses up."""
    own = {spell: spell for spell in caster.creature.spells}
    return own | {back: spell for spell in own if (back := reverse_of(spell)) and back not in own}


def plan(fight: Fight, spell: Power, targets: tuple[int, ...] = ()) -> Plan:
    casting = Plan(CAST, spell.name, casting_time(spell, fight.rules), targets)
    casting.power = spell
    return casting


def order(fight: Fight, who: int, spell: Power, targets: Ids = (), hold: int = SEGMENTS) -> str:
    caster = fight.combatants[who]
    memorized = castable(caster).get(spell) or lacks(caster, f"{spell.name} memorized")
    if memorized != spell:
        spells = list(caster.creature.spells)
        spells[spells.index(memorized)] = spell
        caster.creature = replace(caster.creature, spells=tuple(spells))
    casting = plan(fight, spell, named_targets(fight, spell, targets))
    return planned(fight, plan_each(fight, [who], lambda _: casting, hold))


def _attempt(fight: Fight, caster: Combatant, casting: Plan) -> None:
    caster.acted = caster.has_cast = True
    end_brief(fight, caster)
    spend(fight, caster, casting)
