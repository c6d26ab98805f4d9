"""What a spell, a magic item or a cleric's turning does when it lands."""

from msgspec.structs import replace

from ..dice import Dice, Luck, parse_dice
from ..library.combat import turning
from ..library.spells import conditions
from ..model import Spell
from .bearing import timed
from .casting import spend, start
from .plans import finish
from .saves import ask, succumb
from .state import Combatant, Fight, Plan, Prompt
from .wounds import heal, wound

_TURNING = Dice(2, 6)


def caster_level(caster: Combatant, plan: Plan) -> int:
    inventory = caster.creature.inventory
    if plan.item_id:
        return inventory.find(plan.item_id).caster_level if inventory.has(plan.item_id) else 6
    return max(1, int(caster.creature.dice.dice))


def dice_of(caster: Combatant, plan: Plan) -> Dice | None:
    """The one roll that a player may want to make for this effect."""
    spell = plan.spell
    if spell is None:
        return _TURNING if plan.kind == "turn" else None
    if not (text := spell.damage or spell.healing or spell.hit_dice):
        return None
    dice, level = parse_dice(text), caster_level(caster, plan)
    times = level if spell.per_level else _missiles(level) if spell.missiles else 1
    return replace(dice, count=dice.count * times, bonus=dice.bonus * times)


def can_affect(spell: Spell, target: Combatant) -> bool:
    creature = target.creature
    if (spell.only and not creature.is_a(spell.only)) or (spell.spares and creature.is_a(spell.spares)):
        return False
    return not spell.most_hit_dice or creature.dice.dice <= spell.most_hit_dice


def natural_targets(fight: Fight, caster: Combatant, spell: Spell) -> list[Combatant]:
    """Whom a spell takes when the caster names nobody."""
    if spell.aim in ("none", "self"):
        return [caster] if spell.aim == "self" or spell.condition else []
    if spell.aim == "ally":
        return [
            min(
                fight.standing[caster.side],
                key=lambda ally: (ally.hp - ally.creature.max_hp, ally is not caster),
            )
        ]
    side = fight.standing[caster.side if spell.aim == "allies" else 1 - caster.side]
    open_to_it = [c for c in side if can_affect(spell, c) and not (c.hidden and c.side != caster.side)]
    return open_to_it[: 1 if spell.aim == "foe" else spell.most_targets or None]


def take_effect(fight: Fight, caster: Combatant, plan: Plan, rolled: int | None = None) -> None:
    """`rolled` is the table's total for `dice_of`."""
    luck = fight.luck_for("effect", caster.id)
    dice, level = dice_of(caster, plan), caster_level(caster, plan)
    amount = rolled if rolled is not None else dice.roll(luck) if dice else 0
    device = caster.creature.inventory.find(plan.item_id).kind if _holds(caster, plan) else ""
    if plan.kind == "cast" and not plan.started:
        start(fight, caster, plan)
    elif plan.kind == "use":
        spend(fight, caster, plan)
    finish(fight, caster, plan)
    caster.hidden = False
    if plan.spell is None:
        _turn(fight, caster, plan, amount, luck)
        return
    spell = replace(plan.spell, save="wands") if device == "wand" and plan.spell.save else plan.spell
    targets = _reached(fight, caster, plan, spell, amount)
    names = ", ".join(target.name for target in targets[:6]) + f" and {len(targets) - 6} more" * (
        len(targets) > 6
    )
    on = f" on {names}" if names else " on nobody" if spell.aim != "none" else ""
    fight.tell(
        "cast_effect", caster, f"{caster.name}'s {spell.name} takes effect{on}" + f" ({amount})" * bool(dice)
    )
    rounds = (
        parse_dice(spell.duration).roll(luck) if spell.duration else 0
    ) + spell.duration_per_level * level
    for target, share in zip(targets, _shares(spell, amount, len(targets)), strict=True):
        _affect(fight, caster, target, spell, share, rounds, len(targets) == 1)


def _holds(caster: Combatant, plan: Plan) -> bool:
    return bool(plan.item_id) and caster.creature.inventory.has(plan.item_id)


def _missiles(level: int) -> int:
    return 1 + 2 * ((level - 1) // 5)


def _reached(fight: Fight, caster: Combatant, plan: Plan, spell: Spell, amount: int) -> list[Combatant]:
    present = ("standing", "surrendered", "down") if spell.healing else ("standing", "surrendered")
    named = [c for c in map(fight.combatants.__getitem__, plan.targets) if c.status in present]
    targets = [
        c for c in (named if plan.targets else natural_targets(fight, caster, spell)) if can_affect(spell, c)
    ]
    if not spell.hit_dice:
        return targets
    awake = [c for c in targets if not (spell.condition and c.profile.bears(spell.condition.name))]
    taken = _weakest([c for c in awake if not _is_at_the_limit(spell, c)], amount)
    return taken or [c for c in awake if _is_at_the_limit(spell, c)][:1]


def _is_at_the_limit(spell: Spell, target: Combatant) -> bool:
    """Sleep takes creatures of up to 4 Hit Dice by the roll, or else a single one of 4+1."""
    dice, bonus = target.creature.dice
    return spell.condition is not None and dice == spell.most_hit_dice and bonus > 0


def _weakest(targets: list[Combatant], hit_dice: int) -> list[Combatant]:
    taken: list[Combatant] = []
    for target in sorted(targets, key=lambda c: (c.creature.dice, c.id)):
        hit_dice -= max(1, int(target.creature.dice.dice))
        if hit_dice >= 0:
            taken.append(target)
    return taken


def _shares(spell: Spell, amount: int, targets: int) -> list[int]:
    """Missiles are divided among their targets; any other effect comes whole to each."""
    return [(amount + nth) // targets if spell.missiles else amount for nth in reversed(range(targets))]


def _affect(
    fight: Fight, caster: Combatant, target: Combatant, spell: Spell, amount: int, rounds: int, alone: bool
) -> None:
    if spell.healing:
        heal(fight, target, amount)
    damage = amount if spell.damage else 0
    condition = spell.condition and timed(fight, spell.condition, rounds)
    kills = bool(spell.hit_dice and not condition)
    prompt = Prompt(
        target.id, spell.name, spell.save, -spell.lone_penalty * alone, damage, condition, kills, caster.id
    )
    if spell.save:
        ask(fight, prompt)
    else:
        wound(fight, target, damage)
        succumb(fight, target, prompt)


def _turn(fight: Fight, cleric: Combatant, plan: Plan, rolled: int, luck: Luck) -> None:
    facing = (
        map(fight.combatants.__getitem__, plan.targets) if plan.targets else fight.standing[1 - cleric.side]
    )
    level = int(cleric.creature.dice.dice)
    undead = [c for c in facing if c.stands and c.creature.is_a("undead") and not c.profile.bears("turned")]
    needs = {c.id: turning(level, c.creature) for c in undead}
    daunted = [c for c in undead if (need := needs[c.id]) and (isinstance(need, str) or rolled >= need)]
    # A success always turns at least one.
    turned = _weakest(daunted, _TURNING.roll(luck)) or sorted(daunted, key=lambda c: c.creature.dice)[:1]
    outcome = ", ".join(f"{c.name} {'destroyed' if needs[c.id] == 'D' else 'turned'}" for c in turned)
    fight.tell("turn", cleric, f"{cleric.name} turns undead ({rolled}): {outcome or 'no effect'}")
    fleeing = conditions()["turned"]
    for c in turned:
        destroyed = needs[c.id] == "D"
        condition = None if destroyed else timed(fight, fleeing, fleeing.rounds)
        succumb(fight, c, Prompt(c.id, "turning", condition=condition, kills=destroyed))
