"""The few moments at which powers and traits act by themselves: a round's start, a hit, a wound and a fall."""

from typing import Final

from msgspec.structs import replace

from ....dice import parse_dice
from ....library.spells import conditions
from ....model import Condition, Effect, Power, Trait, Trigger
from ....model.trait import fits
from ....rules.matchup import Matchup
from .. import damage, morale, targeting
from ..conditions import impose, timed
from ..effects import rule_of
from ..line.places import gap, in_melee
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from . import aiming, landing, saves, uses

_MELEE: Final = 5
_CHARGE: Final = 60
"""The clear run that a beast needs, in feet."""
_SENSES: Final = 60
"""How far off the invisible can be sensed, in feet."""
_FINDING: Final = Condition("finding the invisible", traits=(Trait("true sight"),))


def start_round(fight: Fight) -> None:
    """On segment 10, once the dice are in, so that the table has had time to avert its eyes."""
    fight.stirred = fight.round
    stirring = [c for c in fight.everyone if c.profile.traits.stirs]
    for c in stirring:
        suffer_conditions(fight, c)
        if c.profile.traits.charges and fight.line:
            _run_up(fight, c)
        if c.profile.traits.all("senses"):
            _sense(fight, c)
        if not (c.hidden or c.profile.helpless or c.profile.inert):
            for power in c.profile.traits.on("round"):
                _fire(fight, c, power, _around(fight, c, power))
    if scared := [c for c in stirring if c.profile.traits.all("flees from") and _is_scared(fight, c)]:
        for name in dict.fromkeys([c.group or c.name for c in scared]):
            fight.tell("morale", name, f"{name}: flees from what it fears")
        morale.withdraw(fight, scared, "fled")
    if stirring and fight.rules.morale and fight.round > 1:
        flighty = [c for c in stirring if c.profile.traits.all("flighty") and not c.summoned]
        morale.check(fight, flighty, "the start of a round")


def on_attack(fight: Fight, attacker: Combatant, attack: str) -> bool:
    """Says whether a power has taken the place of this blow."""
    for power in attacker.profile.traits.on("attack"):
        if not power.when or power.when.using not in ("", attack):
            continue
        if not power.hostile:
            _fire(fight, attacker, power, [attacker])
        elif uses.is_wanted(fight, attacker, power) and aiming.natural_targets(fight, attacker, power):
            uses.spend(fight, attacker, power)
            landing.take_effect(fight, attacker, power, landing.own_level(attacker), (), power.name, None)
            return True
    return False


def on_hit(fight: Fight, attacker: Combatant, target: Combatant, matchup: Matchup, d20: int | None) -> bool:
    """Says whether anything came of it."""
    attack, fired = matchup.strike.attack.name, False
    attacker.hits += ((attack, target.id),)
    hits = attacker.hits.count((attack, target.id))
    for power in attacker.profile.traits.on("hit"):
        when = power.when
        is_its_own = when and (when.using == attack if when.using else not matchup.strike.attack.armed)
        if when and is_its_own and hits % max(1, when.hits) == 0 and _is_high_enough(when, matchup, d20):
            fired = _fire(fight, attacker, power, [target]) or fired
    return fired


def regenerate(fight: Fight, c: Combatant) -> None:
    """As the round turns."""
    trait = c.profile.traits.regeneration
    lacking = c.creature.max_hp - c.burnt - c.hp
    if trait is None or lacking <= 0 or not (c.stands or (c.status == "down" and c.mends)):
        c.mends = 0
        return
    c.mends = c.mends or fight.round - 1 + max(1, trait.delay)
    if fight.round >= c.mends:
        fight.tell("regenerate", c, f"{c.name} regenerates {min(lacking, trait.amount)}")
        damage.heal(fight, c, min(lacking, trait.amount))
        c.wounds = 0


def on_falling(fight: Fight) -> None:
    """Before any wound takes hold. One fall may bring on another, but nobody's powers go off twice."""
    done: list[Combatant] = []
    while falling := [c for c in fight.everyone if c.is_falling and c not in done]:
        done += falling
        for c in falling:
            for power in c.profile.traits.on("fall"):
                if not (c.slain and all(effect.do == "flee" for effect in power.effects)):
                    _fire(fight, c, power, _around(fight, c, power))


def close_on(fight: Fight, c: Combatant) -> None:
    """Before its wounds take hold: the effects that have waited."""
    pending, c.pending = c.pending, ()
    for prompt in sorted(pending, key=lambda prompt: (prompt.source or 0, prompt.cause)):
        for rolled in prompt.effects:
            rule_of(rolled.effect).apply(fight, c, rolled, prompt, False)


def on_struck(
    fight: Fight, victim: Combatant, attacker: Combatant, kinds: tuple[str, ...], dealt: int
) -> bool:
    """A blow has reached it, harmful or not. Says whether anything came of that."""
    fired = False
    pools: list[str] = []
    for power in victim.profile.traits.on("struck"):
        # Of those that share a pool, only the first that fits answers a blow.
        if (
            power.when
            and dealt >= power.when.damage
            and fits(power.when.by, kinds)
            and power.pool not in pools
        ):
            pools += [power.pool] if power.pool else []
            targets = [attacker] if power.aim == "foe" else _around(fight, victim, power)
            fired = _fire(fight, victim, power, targets) or fired
    return fired


def on_power(fight: Fight, victim: Combatant, user: Combatant, power: Power) -> None:
    """One that deals damage strikes as a blow does."""
    for effect in power.effects:
        if effect.do == "damage":
            on_struck(fight, victim, user, aiming.with_nature(effect, power).kinds, 0)


def _run_up(fight: Fight, charger: Combatant) -> None:
    """With a long enough run it is charging until it strikes, however many rounds the run takes."""
    gaps = [gap(charger, enemy) for enemy in targeting.in_sight(fight, charger)]
    is_able = not (charger.hidden or charger.stays_back or charger.profile.stopped)
    if is_able and min(gaps, default=0) >= _CHARGE and not charger.profile.bears("charging"):
        impose(fight, charger, replace(conditions()["charging"], brief=True))
        fight.tell("power", charger, f"{charger.name} charges")


def _sense(fight: Fight, seeker: Combatant) -> None:
    unseen = [c for c in targeting.enemies(fight, seeker) if c.profile.unseen]
    if not any(not fight.line or gap(seeker, c) <= _SENSES for c in unseen):
        return
    if 100 * fight.chance_for("senses", seeker.id)() < seeker.profile.traits.amount("senses"):
        impose(fight, seeker, timed(fight, _FINDING, 1))
        fight.tell("power", seeker, f"{seeker.name} finds the invisible this round")
        fight.referee.plan(fight, [seeker])


def _is_scared(fight: Fight, c: Combatant) -> bool:
    """What it fears has hurt one of its group, or is in the hand of someone who has attacked one."""
    if c.summoned or c.flight or c.hidden or c.profile.stopped:
        return False
    group = [other for other in fight.combatants if other is c or (c.group and other.group == c.group)]
    met, ids = {kind for other in group for kind in other.hurt_by}, [other.id for other in group]
    for enemy in targeting.enemies(fight, c):
        if enemy.last_target in ids:
            met.update([kind for strike in enemy.profile.strikes.values() for kind in strike.kinds])
    return bool(met) and bool(c.profile.traits.holding("flees from", met))


def _around(fight: Fight, user: Combatant, power: Power) -> list[Combatant]:
    if power.is_action and power.when:
        # Unaimed, a gaze reaches only those in melee.
        power = replace(power, range=_MELEE)
    return aiming.natural_targets(fight, user, power) if power.hostile or power.aim == "allies" else [user]


def _fire(fight: Fight, user: Combatant, power: Power, targets: list[Combatant]) -> bool:
    when = power.when
    if when and when.during and not user.profile.bears(when.during):
        return False
    if power.effects and power.effects[0].do == "close" and (not fight.line or in_melee(fight, user)):
        return False
    targets = [target for target in targets if aiming.can_affect(power, target)]
    if when and when.halved:
        targets = [target for target in targets if 2 * target.hp < target.creature.max_hp]
    if not targets or uses.obstacle(fight, user, power):
        return False
    if power.together and not uses.leads(fight, user, power.together):
        return False
    if power.chance < 100 and 100 * fight.chance_for(power.name, user.id)() >= power.chance:
        return False
    uses.spend(fight, user, power)
    landing.trigger(fight, user, power, targets)
    return True


def _is_high_enough(when: Trigger, matchup: Matchup, d20: int | None) -> bool:
    if not (when.natural or when.margin):
        return True
    return d20 is not None and (0 < when.natural <= d20 or 0 < when.margin <= d20 - matchup.par)


def suffer_conditions(fight: Fight, bearer: Combatant) -> None:
    for condition in bearer.conditions:
        if condition.harm:
            dice, kinds = parse_dice(condition.harm), condition.harm_kinds or ("natural",)
            rolled, ones = dice.roll_counting_ones(fight.chance_for("harm", bearer.id))
            rolled = bearer.profile.traits.lessened(rolled, kinds, dice.count, ones)
            dealt, why = damage.deal(fight, bearer, rolled, kinds), bearer.profile.traits.reason(kinds)
            text = f"{bearer.name}, {condition.name}, takes {dealt}"
            fight.tell("damage", bearer, f"{text}: {why}" if why else text)
        is_frail = condition.deadly and int(bearer.creature.dice.dice) <= condition.deadly
        if is_frail and not bearer.profile.traits.stops(condition.harm_kinds):
            death = (Rolled(Effect("slay")),)
            cause = f"being {condition.name}"
            saves.ask(fight, Prompt(bearer.id, cause, "death", effects=death, kinds=condition.harm_kinds))
