"""A power lands: its dice are rolled once, and each whom it takes saves against the effects."""

from typing import Final

from ....dice import Chance, Dice, parse_dice
from ....model import Effect, Power
from ..effects import rule_of
from ..records import Prompt, Rolled
from ..state import Combatant, Fight, Ids
from . import aiming, saves, wards

_NAMED: Final = 6
"""Targets, in one line of the log."""


def player_dice(power: Power, level: int) -> Dice | None:
    """The one roll that a player may want to make for it."""
    if effect := _player_effect(power):
        return _dice(effect, level)
    if power.hit_dice:
        return parse_dice(power.hit_dice).repeated(level if power.hit_dice_per_level else 1)
    return None


def take_effect(
    fight: Fight,
    user: Combatant,
    power: Power,
    level: int,
    named: Ids,
    name: str,
    total: int | None,
    d20: int | None = None,
) -> list[Combatant]:
    """`total` is the table's, for `player_dice`, and `d20` the table's for a touch. Returns those whom it takes."""
    chance, dice = fight.chance_for("effect", user.id), player_dice(power, level)
    amount, ones = dice.roll_counting_ones(chance) if dice and total is None else (total or 0, 0)
    targets, main = aiming.reached(fight, user, power, named, amount), _player_effect(power)
    alone = len(targets) == 1
    if power.targets_dice and not alone:
        targets = aiming.so_many(power, targets, parse_dice(power.targets_dice).roll(chance))
    if power.touch:
        targets = [target for target in targets if wards.is_touched(fight, user, target, chance, d20)]
    shares = (
        _shares(amount, _missiles(level), len(targets)) if main and main.missiles else [amount] * len(targets)
    )
    targets = targets[: len(shares)]
    if fight.referee.keeps_log:
        text = f"{user.name}'s {name} takes effect{_on(power, targets)}"
        fight.tell("cast_effect", user, f"{text} ({amount})" if dice else text)
    rolls = [(0, 0) if e is main else _dice(e, level).roll_counting_ones(chance) for e in power.effects]
    for target, share in zip(targets, shares, strict=True):
        effects = [
            _rolled(user, power, effect, (share, ones) if effect is main else roll, level)
            for effect, roll in zip(power.effects, rolls, strict=True)
        ]
        taken = wards.landing_on(fight, user, power, target) if target.profile.traits.guards else target
        if taken:
            _affect(fight, user, taken, power, effects, alone)
    own = [Rolled(effect, roll) for effect, (roll, _) in zip(power.effects, rolls, strict=True)]
    _rebound(fight, user, power, own)
    return targets


def ride(fight: Fight, attacker: Combatant, target: Combatant, rider: Power, chance: Chance) -> bool:
    """What a blow does besides its damage. Says whether it came into play."""
    if rider.chance < 100 and 100 * chance() >= rider.chance:
        return False
    if not aiming.can_affect(rider, target):
        aiming.tell_unmoved(fight, rider, [target])
        return False
    _roll_for(fight, attacker, rider, [target], chance)
    return True


def trigger(fight: Fight, user: Combatant, power: Power, targets: list[Combatant]) -> None:
    """A power that comes by itself."""
    if fight.referee.keeps_log:
        fight.tell(
            "power", user, f"{user.name}: {power.name}{'' if targets == [user] else _on(power, targets)}"
        )
    _roll_for(fight, user, power, targets, fight.chance_for(power.name, user.id))


def befall(fight: Fight, power: Power, victims: list[Combatant]) -> None:
    """A power that nobody uses, as a trap is. Its dice are rolled for each, as those of a first-level user."""
    aiming.tell_unmoved(fight, power, victims)
    for victim in [c for c in victims if aiming.can_affect(power, c)]:
        chance = fight.chance_for(power.name, victim.id)
        taken = [effect for effect in power.effects if aiming.takes(effect, victim, victim)]
        effects = [_rolled(victim, power, e, _dice(e, 1).roll_counting_ones(chance), 1) for e in taken]
        saves.ask(
            fight, Prompt(victim.id, power.name, power.save, power.bonus, tuple(effects), None, power.nature)
        )


def _roll_for(fight: Fight, user: Combatant, power: Power, targets: list[Combatant], chance: Chance) -> None:
    level = own_level(user)
    effects = [
        _rolled(user, power, e, _dice(e, level).roll_counting_ones(chance), level) for e in power.effects
    ]
    for target in targets:
        _affect(fight, user, target, power, effects, len(targets) == 1)
    _rebound(fight, user, power, effects)


def _rolled(user: Combatant, power: Power, effect: Effect, roll: tuple[int, int], level: int) -> Rolled:
    total, ones = roll
    amount = user.opening_hp if effect.own_hp else total + effect.plus_per_level * level
    # A breath counts as a die for each Hit Die of the creature.
    dice = level if effect.own_hp else _dice(effect, level).count
    return Rolled(aiming.with_nature(effect, power), amount, level, dice, ones)


def _rebound(fight: Fight, user: Combatant, power: Power, effects: list[Rolled]) -> None:
    if own := [each for each in effects if each.effect.on_user]:
        # The save is the user's when the power befalls nobody else.
        save = power.save if len(own) == len(effects) else None
        saves.ask(fight, Prompt(user.id, power.name, save, effects=tuple(own), source=user.id))


def own_level(user: Combatant) -> int:
    return max(1, int(user.creature.dice.dice))


def _affect(
    fight: Fight, user: Combatant, target: Combatant, power: Power, effects: list[Rolled], alone: bool
) -> None:
    effects = [
        each for each in effects if not each.effect.on_user and aiming.takes(each.effect, target, user)
    ]
    if power.once:
        target.met += (power.name,)
        user = _first_to_use(fight, user, power)
    if power.effects and not effects:
        return
    if sole := [each for each in effects if rule_of(each.effect).comes_alone(each.effect, target)]:
        saves.ask(
            fight, Prompt(target.id, power.name, effects=tuple(sole), source=user.id, kinds=power.nature)
        )
        return
    bonus = power.bonus - (power.lone_penalty if alone else 0)
    bonus += power.bonus_per_level * (effects[0].level if effects else 0)
    is_welcome = bool(effects) and all(each.effect.on == "friend" for each in effects)
    save = None if is_welcome else power.save
    saves.ask(fight, Prompt(target.id, power.name, save, bonus, tuple(effects), user.id, power.nature))


def _first_to_use(fight: Fight, user: Combatant, power: Power) -> Combatant:
    """Of those who use it on this segment. They have one try between them, whoever is rolled first."""
    for c in fight.standing[user.team]:
        if c is user or (c.due == fight.segment and c.plan and c.plan.power == power):
            return c
        if any((m.label, m.lands, m.outcome) == (power.name, fight.segment, "done") for m in c.marks):
            return c
    return user


def _player_effect(power: Power) -> Effect | None:
    return next((effect for effect in power.effects if effect.dice and rule_of(effect).player_rolls), None)


def _dice(effect: Effect, level: int) -> Dice:
    times = level if effect.per_level else _missiles(level) if effect.missiles else 1
    return parse_dice(effect.dice or "0").repeated(times)


def _missiles(level: int) -> int:
    return 1 + 2 * ((level - 1) // 5)


def _shares(amount: int, missiles: int, targets: int) -> list[int]:
    """Whole missiles are dealt out in turn, so there may be fewer shares than targets."""
    each = [(amount + nth) // missiles for nth in range(missiles - 1, -1, -1)]
    return [sum(each[nth::targets]) for nth in range(min(targets, missiles))]


def _on(power: Power, targets: list[Combatant]) -> str:
    if not targets:
        return " on nobody" if power.aim != "none" else ""
    more = f" and {len(targets) - _NAMED} more" if len(targets) > _NAMED else ""
    return f" on {', '.join([target.name for target in targets[:_NAMED]])}{more}"
