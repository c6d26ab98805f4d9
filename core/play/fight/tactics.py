"""The one chooser of plans. Every referee calls it, so that the table suggests what the simulation plays."""

from typing import Final

from ...model import Power
from ...rules.strikes import Strike
from . import targeting
from .actions import attack, cast, innate, reload, routines
from .effects import rule_of
from .line import tactics as on_the_line
from .line.places import in_melee
from .plans import obstacle, time_for_blows
from .powers import aiming, uses
from .state import Combatant, Fight, Plan

_FACES: Final = 6


def is_idle(fight: Fight, c: Combatant) -> bool:
    """Whether it has a die, no plan, and may yet do something this round."""
    return not c.hidden and is_free(fight, c)


def is_free(fight: Fight, c: Combatant) -> bool:
    """The same, of the hidden too."""
    if c.plan or c.waiting or c.flight or c.profile.stopped or fight.order.is_done(c):
        return False
    return c.pi is not None and c.stands


def best_plan(fight: Fight, combatant: Combatant) -> Plan | None:
    """A power or a spell that would do some good, or else an attack, unless the round is better spent reloading."""
    if combatant.profile.traits.actions and (power := _wanted_power(fight, combatant)):
        using = innate.plan(fight, combatant, power)
        if not obstacle(fight, combatant, using):
            return using
    if (
        combatant.creature.spells
        and fight.referee.casts_for(combatant)
        and (casting := _best_spell(fight, combatant))
    ):
        return casting
    engaged = fight.line and in_melee(fight, combatant)
    if engaged and (drawing := on_the_line.draw(fight, combatant)):
        return drawing
    strike = best_strike(fight, combatant)
    if (
        combatant.profile.unloaded
        and not (combatant.acted or engaged)
        and (strike is None or strike.improvised)
    ):
        return reload.plan(combatant)
    if strike:
        return attack.plan(fight, combatant, strike)
    return on_the_line.advance(fight, combatant, _preferred(fight, combatant)) if fight.line else None


def best_strike(fight: Fight, c: Combatant) -> Strike | None:
    """The last attack that the DM chose if it fits, or else the best that does, of those that can work."""
    pi, warded = (
        time_for_blows(c) or 0,
        any(enemy.profile.is_warded for enemy in targeting.enemies(fight, c)),
    )
    for strike in _preferred(fight, c):
        if not fight.order.fits(strike, pi) or routines.why_not(fight, c, strike.name):
            continue
        if fight.line and not targeting.open_targets(fight, c, strike.name):
            continue
        if warded and not any(
            targeting.can_harm(c, strike.name, enemy)
            for enemy in targeting.open_targets(fight, c, strike.name)
        ):
            continue
        return None if strike.improvised and _would_rather_rest(fight, c, strike) else strike
    return None


def can_work(strike: Strike, target: Combatant) -> bool:
    return not target.profile.traits.stops(strike.kinds)


def worth(fight: Fight, user: Combatant, power: Power) -> int:
    """How soon a plain tactician would use it as things stand: 3 first, and 0 never."""
    best = 0
    for target in aiming.natural_targets(fight, user, power):
        for effect in power.effects:
            taken = user if effect.on_user else target
            if aiming.takes(effect, taken, user) and not (effect.on and power.aim == "none"):
                best = max(best, rule_of(effect).worth(aiming.with_nature(effect, power), taken))
    return best


def keeps_back(combatant: Combatant, plan: Plan) -> bool:
    """An archer or an unarmed caster is not sent in to punch, unless the DM says so."""
    profile, creature = combatant.profile, combatant.creature
    if not plan.action.strikes or not profile.strikes[plan.name].improvised:
        return False
    proper = [strike for strike in profile.ranked if not strike.improvised]
    return all(strike.missile for strike in proper) if proper else bool(creature.spells or creature.spent)


def _preferred(fight: Fight, c: Combatant) -> list[Strike]:
    ranked = fight.order.ranked(c.profile, time_for_blows(c))
    if c.profile.whimsical:
        ranked = sorted(ranked, key=lambda strike: _fancy(fight, c, strike))
    habit = c.profile.strikes.get(c.habit) if c.habit else None
    if habit is None or habit.blocked:
        return ranked
    return [*[c.profile.strikes[name] for name in c.profile.printed[habit.name]], *ranked]


def _fancy(fight: Fight, c: Combatant, strike: Strike) -> int:
    """Its place among the choices, for an attack made only some of the time: first this round, or after the rest."""
    if not strike.attack.chance:
        return 3 if strike.improvised else 1
    if c.profile.bears("charging"):
        return 2
    return 0 if 100 * fight.referee.whim(fight, c, strike.name) < strike.attack.chance else 2


def _would_rather_rest(fight: Fight, c: Combatant, makeshift: Strike) -> bool:
    """A monster weighs a punch now against the faces of the next die that rest would win for its real attack."""
    real, rest = c.profile.ranked[0], fight.order.rest_bonus(fight)
    if not c.creature.hit_dice or real.improvised or c.acted or c.injured:
        return False
    pis = [face + c.profile.initiative for face in range(1, _FACES + 1)]
    won = [pi for pi in pis if fight.order.fits(real, pi + rest) and not fight.order.fits(real, pi)]
    return real.worth * len(won) / _FACES > makeshift.worth


def _wanted_power(fight: Fight, user: Combatant) -> Power | None:
    """A power that also comes by itself is left to do so, but for a gaze at those too far off to meet it."""
    is_afar = fight.line and not in_melee(fight, user)
    best, most = None, 0
    for power in user.profile.traits.actions:
        if (
            (power.when is None or (is_afar and power.when.on == "round"))
            and uses.is_wanted(fight, user, power)
            and (value := worth(fight, user, power)) > most
        ):
            best, most = power, value
    return best


def _best_spell(fight: Fight, caster: Combatant) -> Plan | None:
    if caster.has_cast or caster.injured:
        return None
    openers = [power for power in caster.profile.traits.actions if uses.is_yet_to_open(caster, power)]
    if any(not uses.obstacle(fight, caster, power) for power in openers):
        # A dragon attacks first with its breath, though it must come nearer to.
        return None
    spells = caster.creature.spells
    worths = [(worth(fight, caster, spell) if spell.chance else 0, spell.level) for spell in spells]
    if not max(worths)[0]:
        return None
    casting = cast.plan(fight, spells[worths.index(max(worths))])
    return None if obstacle(fight, caster, casting) else casting
