"""What a spell, a magic item or a cleric's turning does when it lands."""

from msgspec.structs import replace

from ..dice import Chance, Dice, parse_dice
from ..library.combat import turning
from ..library.spells import conditions
from ..model import Spell
from .bearing import cut_short, timed
from .casting import spend, start
from .plans import finish
from .saves import ask, succumb
from .state import Combatant, Fight, Plan, Prompt
from .wounds import heal

_TURNING = Dice(2, 6)
_NAMED = 6
"""Targets, in one line of the log."""


def caster_level(caster: Combatant, plan: Plan) -> int:
    return plan.level or max(1, int(caster.creature.dice.dice))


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


def is_there(spell: Spell | None, target: Combatant) -> bool:
    """Only healing reaches the fallen."""
    return target.status in ("standing", "surrendered") or (
        target.status == "down" and bool(spell and spell.healing)
    )


def natural_targets(fight: Fight, caster: Combatant, spell: Spell) -> list[Combatant]:
    """Whom a spell takes when the caster names nobody."""
    friends = fight.standing[caster.side]
    if spell.aim == "ally" and (afflicted := [c for c in friends if c.profile.bears(spell.cures)]):
        return afflicted[:1]
    if spell.aim == "ally" and spell.healing:
        return sorted(friends, key=lambda ally: (ally.hp - ally.creature.max_hp, ally is not caster))[:1]
    if spell.aim in ("none", "self", "ally"):
        return [caster] if spell.aim != "none" or spell.condition else []
    if spell.aim == "allies":
        return [c for c in friends if can_affect(spell, c)][: spell.most_targets or None]
    foes = [c for c in fight.standing[1 - caster.side] if can_affect(spell, c) and not c.hidden]
    foes.sort(key=lambda foe: foe.profile.stopped)
    if spell.aim == "foes":
        return foes[: spell.most_targets or None]
    chosen = fight.tactics.target(fight, caster)
    return [chosen] if chosen and chosen in foes else foes[:1]


def take_effect(fight: Fight, caster: Combatant, plan: Plan, rolled: int | None = None) -> None:
    """`rolled` is the table's total for `dice_of`."""
    chance, spell = fight.chance_for("effect", caster.id), plan.spell
    dice, level = dice_of(caster, plan), caster_level(caster, plan)
    amount = rolled if rolled is not None else dice.roll(chance) if dice else 0
    if plan.kind == "cast" and not plan.started:
        start(fight, caster, plan)
    finish(fight, caster, plan)
    if caster.hidden:
        fight.unmask(caster)
    if spell is None:
        _turn(fight, caster, plan, amount, chance)
        return
    if plan.kind == "use":
        spend(fight, caster, plan)
    targets = _reached(fight, caster, plan, spell, amount)
    shares = _shares(amount, _missiles(level), len(targets)) if spell.missiles else [amount] * len(targets)
    targets = targets[: len(shares)]
    if fight.log is not None:
        text = f"{caster.name}'s {plan.name} takes effect{_on(spell, targets)}"
        fight.tell("cast_effect", caster, f"{text} ({amount})" if dice else text)
    rounds = parse_dice(spell.duration or "0").roll(chance) + spell.duration_per_level * level
    for target, share in zip(targets, shares, strict=True):
        _affect(fight, caster, target, spell, share, rounds, len(targets) == 1)


def _on(spell: Spell, targets: list[Combatant]) -> str:
    if not targets:
        return " on nobody" if spell.aim != "none" else ""
    more = f" and {len(targets) - _NAMED} more" if len(targets) > _NAMED else ""
    return f" on {', '.join(target.name for target in targets[:_NAMED])}{more}"


def _missiles(level: int) -> int:
    return 1 + 2 * ((level - 1) // 5)


def _reached(fight: Fight, caster: Combatant, plan: Plan, spell: Spell, amount: int) -> list[Combatant]:
    named = [c for c in map(fight.combatants.__getitem__, plan.targets) if is_there(spell, c)]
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


def _shares(amount: int, missiles: int, targets: int) -> list[int]:
    """Whole missiles are dealt out in turn, so there may be fewer shares than targets."""
    each = [(amount + nth) // missiles for nth in reversed(range(missiles))]
    return [sum(each[nth::targets]) for nth in range(min(targets, missiles))]


def _affect(
    fight: Fight, caster: Combatant, target: Combatant, spell: Spell, amount: int, rounds: int, alone: bool
) -> None:
    if target.profile.bears(spell.cures):
        cut_short(fight, target, spell.cures)
        return
    if spell.healing:
        heal(fight, target, amount)
    damage = amount if spell.damage else 0
    condition = spell.condition and timed(fight, spell.condition, rounds)
    bonus = -spell.lone_penalty * alone
    ask(fight, Prompt(target.id, spell.name, spell.save, bonus, damage, condition, spell.kills, caster.id))


def _turn(fight: Fight, cleric: Combatant, plan: Plan, rolled: int, chance: Chance) -> None:
    facing = (
        map(fight.combatants.__getitem__, plan.targets) if plan.targets else fight.standing[1 - cleric.side]
    )
    level = int(cleric.creature.dice.dice)
    undead = [c for c in facing if c.stands and c.creature.is_a("undead") and not c.profile.bears("turned")]
    needs = {c.id: turning(level, c.creature) for c in undead}
    daunted = [c for c in undead if (need := needs[c.id]) and (isinstance(need, str) or rolled >= need)]
    # A success always turns at least one.
    turned = _weakest(daunted, _TURNING.roll(chance)) or sorted(daunted, key=lambda c: c.creature.dice)[:1]
    outcome = ", ".join(f"{c.name} {'destroyed' if needs[c.id] == 'D' else 'turned'}" for c in turned)
    fight.tell("turn", cleric, f"{cleric.name} turns undead ({rolled}): {outcome or 'no effect'}")
    fleeing = conditions()["turned"]
    for c in turned:
        destroyed = needs[c.id] == "D"
        condition = None if destroyed else timed(fight, fleeing, fleeing.rounds)
        succumb(fight, c, Prompt(c.id, "turning", condition=condition, kills=destroyed))
