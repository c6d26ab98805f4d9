"""Every number at the table explains itself. These are the words, for hovering and for the keyboard."""

from contextlib import suppress

from msgspec.structs import replace

from ...core.analysis.exact.odds import break_chance
from ...core.describe import fights
from ...core.describe import numbers as wording
from ...core.describe.powers import power_text
from ...core.errors import Refusal
from ...core.model import SAVE_NAMES, total
from ...core.play.fight import gear, targeting
from ...core.play.fight.actions import item as item_action
from ...core.play.fight.records import Transfer
from ...core.play.fight.state import Combatant, Fight, Plan
from ...core.play.fight.targeting import target_of, threats
from ...core.rules.profile import profile_of
from ..inventory.dragging import DraggedItem
from ..inventory.gauges import tiles
from .timeline.painting import Columns
from .timeline.rows import Fold


def for_cell(fight: Fight, fold: Fold, columns: Columns, x: float) -> str:
    first = fold[0]
    if x < columns.hp:
        folded = "Double-click to unfold the group" if len(fold) > 1 else ""
        lines = [
            first.name,
            _sheet(first),
            wording.explain_movement(first.profile),
            first.creature.notes[:400],
            folded,
        ]
        return "\n".join(filter(None, lines))
    if x < columns.ac:
        return "\n".join(f"{c.name}: {c.hit_points} of {c.creature.max_hp} hit points" for c in fold[:20])
    if x < columns.pi:
        return wording.explain_armor(first.profile)
    return fights.explain_pi(fight, first) if x < columns.left else _doing(fight, first)


def everything(fight: Fight, who: Combatant) -> str:
    profile = who.profile
    lines = [who.name, _sheet(who), wording.explain_armor(profile), wording.explain_movement(profile)]
    return "\n".join([*lines, fights.explain_pi(fight, who), _doing(fight, who)])


def for_plan(fight: Fight, who: Combatant, plan: Plan) -> str:
    pace = f"Casting time {plan.speed}" if plan.action.casts else f"Speed factor {plan.speed}"
    lines = [pace] if fight.order.length(plan.speed) else []
    if plan.action.strikes and (target := target_of(fight, who, plan)):
        lines += [
            f"Against {target.name}",
            wording.explain_matchup(targeting.matchup(fight, who, plan.name, target), fight.rules),
        ]
    return "\n".join(filter(None, lines + ([power_text(plan.power), plan.power.notes] if plan.power else [])))


def danger(fight: Fight, caster: Combatant) -> str:
    """The attacks that fall inside a cast window, or nothing."""
    chance, attackers = break_chance(fight, caster), threats(fight, caster)
    if chance is None or not caster.plan:
        return ""
    who, segments = fight.named([c.id for c in attackers]), sorted({c.due for c in attackers}, reverse=True)
    return f"{who} on {' and '.join(map(str, segments))} may break {caster.name}'s {caster.plan.name}: {chance:.0%}"


def for_offer(fight: Fight, dragged: DraggedItem, who: int, free: bool) -> str:
    """What an item dropped on a row would do to its taker."""
    taker = fight.combatants[who]
    with suppress(Refusal):
        transfer = None if dragged.source is None else Transfer(dragged.source, dragged.item.id, who)
        inventory = (
            gear.outcome(fight, transfer)[who]
            if transfer
            else taker.creature.inventory.add(dragged.item, "carried")
        )
        after = profile_of(replace(taker.creature, inventory=inventory), fight.rules, taker.conditions)
        pairs = zip(tiles(taker.profile), tiles(after), strict=True)
        changes = [
            f"{old.name} {old.figure} → {new.figure}" for old, new in pairs if old.figure != new.figure
        ]
        price = item_action.price(fight, transfer) if transfer and not free else ""
        return " · ".join(filter(None, [f"Takes {dragged.item.label}", *(changes or ["no slower"]), price]))
    return ""


def _sheet(who: Combatant) -> str:
    saves = " ".join(f"{name[0].upper()}{total(who.profile.save(name))}" for name in SAVE_NAMES)
    return " · ".join(
        filter(None, [fights.kind_of(who.creature), f"THAC0 {who.profile.thac0}", f"saves {saves}"])
    )


def _doing(fight: Fight, who: Combatant) -> str:
    lines = [fights.sentence(fights.doing(fight, who))]
    if who.plan:
        lines += [for_plan(fight, who, who.plan), danger(fight, who)]
        lines += ["Drag the bar along to hold it, or onto a row to aim it"]
    return "\n".join(filter(None, [*lines, *(fights.lasting(fight, each) for each in who.conditions)]))
