"""Settling an attack that is due, with the table's dice or the program's."""

from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from ....dice import die
from ....errors import Illegal
from ....model import Power
from ....rules.matchup import Matchup
from ....rules.strikes import Strike
from .. import damage, targeting
from ..conditions import cut_short, end_brief
from ..gear import spend_charge, spend_shot
from ..line import areas
from ..line.flight import is_intelligent
from ..plans import clear, finish, schedule, slide
from ..powers import hooks, wards
from ..powers.landing import ride
from ..records import Blow
from ..state import Combatant, Fight, Plan
from . import routines


@dataclass(frozen=True)
class Rolls:
    """What the table has rolled or ruled. The program rolls the rest."""

    d20: int | None = None
    hit: bool | None = None
    damage: int | None = None
    """With modifiers, before armor."""
    armor_dice: tuple[int, ...] = ()
    bonus: int = 0
    """On the d20, this once."""


NO_ROLLS: Final = Rolls()
_PATH: Final = 10
"""The breadth that a charging beast runs down, in feet."""


def settle(fight: Fight, attacker: Combatant, plan: Plan, rolls: Rolls) -> None:
    """Make one blow. The plan stays until its routine is done."""
    so_far, plan.so_far = plan.so_far, None
    if so_far and rolls.d20 is None and rolls.hit is None:
        rolls = Rolls(so_far.d20, so_far.hit, so_far.damage, rolls.armor_dice, so_far.bonus)
    target = targeting.target_of(fight, attacker, plan)
    if target is None:
        clear(attacker)
        return
    matchup = targeting.matchup(fight, attacker, plan.name, target)
    if attacker.conditions or attacker.creature.powers:
        end_brief(fight, attacker)
        if not matchup.strike.missile:
            wards.break_barrier(fight, attacker, target)
    if attacker.profile.has_routine:
        routines.note_blow(fight, attacker, plan)
    if attacker.profile.traits.overruns:
        _overrun(fight, attacker, target, matchup.strike)
    swapped = attacker.profile.traits.hooked and hooks.on_attack(fight, attacker, matchup.strike.attack.name)
    fooled = not swapped and target.profile.has_images and wards.draws_off(fight, attacker, target)
    hit = swapped or (not fooled and _strike(fight, attacker, target, matchup, rolls))
    plan.hit = hit or plan.hit
    fight.attacks += 1
    attacker.order, plan.backstab = None, False
    targeting.unmask(fight, attacker)
    if plan.routine:
        _next_blow(fight, attacker, plan)
    else:
        finish(fight, attacker, plan, "done" if plan.hit else "missed")
        _pay(attacker, fight.order.blow_cost(fight, matchup.strike, plan.hit))
    if matchup.strike.missile:
        spend_shot(fight, attacker, matchup.strike)
    if hit and matchup.strike.charged:
        spend_charge(fight, attacker, matchup.strike.item_id)


def last_blow(fight: Fight, attacker: Combatant) -> Blow | None:
    """Of the open segment."""
    return next((blow for blow in reversed(fight.blows) if blow.who == attacker.id), None)


def lacks_damage(fight: Fight, blow: Blow, target: Combatant) -> Matchup | None:
    """The matchup, if a blow that missed would hit this target and no damage was rolled for it."""
    attacker = fight.combatants[blow.who]
    if blow.hit or blow.damage or not blow.d20 or blow.strike not in attacker.profile.strikes:
        return None
    matchup = targeting.matchup(fight, attacker, blow.strike, target)
    return matchup if matchup.hits(blow.d20, blow.bonus) and not matchup.touch else None


def correct(fight: Fight, blow: Blow, target: Combatant, rolled: int | None = None) -> None:
    """Take a blow of the open segment back from its victim, and land it on another with the same dice."""
    attacker = fight.combatants[blow.who]
    if blow.strike not in attacker.profile.strikes:
        raise Illegal(f"{attacker.name} no longer holds the {blow.strike}.")
    if not targeting.can_strike(fight, attacker, blow.strike, target):
        raise Illegal(f"{attacker.name}'s {blow.strike} cannot reach {target.name}.")
    matchup = targeting.matchup(fight, attacker, blow.strike, target)
    _take_back(fight, attacker, blow)
    ruled = blow.hit if blow.d20 is None else None
    dice = blow.armor_dice if len(blow.armor_dice) == matchup.soak.dice else ()
    rolls = Rolls(blow.d20, ruled, blow.damage if blow.hit or blow.damage else rolled, dice, blow.bonus)
    hit = _strike(fight, attacker, target, matchup, rolls)
    if attacker.plan and attacker.plan.blows_made:
        attacker.plan.hit = any(each.hit for each in fight.blows if each.who == attacker.id)
        return
    paid = fight.order.blow_cost(fight, matchup.strike, blow.hit)
    _pay(attacker, fight.order.blow_cost(fight, matchup.strike, hit) - paid)
    slide(fight, attacker)
    if attacker.marks and attacker.marks[-1].lands == fight.segment:
        corrected = replace(attacker.marks[-1], outcome="done" if hit else "missed")
        attacker.marks = (*attacker.marks[:-1], corrected)


def _take_back(fight: Fight, attacker: Combatant, blow: Blow) -> None:
    victim = fight.combatants[blow.target]
    if blow.rode:
        unanswered = [p for p in fight.prompts if p.source == blow.who and p.who == blow.target]
        if not unanswered:
            raise Illegal(f"That blow did more than damage to {victim.name}. Undo it, and then aim again.")
        fight.prompts = tuple([prompt for prompt in fight.prompts if prompt is not unanswered[-1]])
    fight.tell("correction", attacker, f"{attacker.name}'s {blow.strike} was not aimed at {victim.name}")
    fight.blows = tuple([other for other in fight.blows if other is not blow])
    damage.take_back(victim, blow.dealt, blow.subdues)


def _next_blow(fight: Fight, attacker: Combatant, plan: Plan) -> None:
    plan.blows_made += (plan.name,)
    plan.name, plan.routine, attacker.acted = plan.routine[0], plan.routine[1:], True
    plan.targets = plan.targets[1:] + plan.targets[:1]
    if attacker.profile.traits.ends_late:
        schedule(fight, attacker, plan)


def _overrun(fight: Fight, attacker: Combatant, target: Combatant, strike: Strike) -> None:
    """The other enemies in its path. They come first, so that the blow which can be corrected is the aimed one."""
    for trait in attacker.profile.traits.holding("overrun", target.profile.traits.words, strike.attack.name)[
        :1
    ]:
        path = Power("path", aim="foes", area="line", length=max(0, trait.amount), breadth=_PATH)
        for other in areas.caught(fight, attacker, path, target):
            if other is target or other.team != target.team or other is attacker or other.profile.inert:
                continue
            if not (other.profile.has_images and wards.draws_off(fight, attacker, other)):
                _strike(
                    fight, attacker, other, targeting.matchup(fight, attacker, strike.name, other), NO_ROLLS
                )
            fight.attacks += 1
        if trait.during:
            # The run is spent, so a second blow in the round is a plain one.
            cut_short(fight, attacker, trait.during)


def _strike(fight: Fight, attacker: Combatant, target: Combatant, matchup: Matchup, rolls: Rolls) -> bool:
    attacker.last_target = target.id
    chance, strike = fight.chance_for("attack", attacker.id), matchup.strike
    d20 = rolls.d20 or (die(20, chance) if rolls.hit is None else None)
    if not (matchup.hits(d20, rolls.bonus) if d20 else rolls.hit):
        if fight.referee.keeps_log:
            _tell(
                fight,
                matchup,
                Blow(
                    attacker.id,
                    strike.name,
                    target.id,
                    d20,
                    False,
                    rolls.damage or 0,
                    (),
                    0,
                    bonus=rolls.bonus,
                ),
            )
        return False
    rolled = matchup.roll_damage(chance) if rolls.damage is None else rolls.damage
    armor_dice = rolls.armor_dice or matchup.roll_armor(chance)
    subdues = attacker.profile.traits.subdues and not strike.missile and is_intelligent(target.creature.tags)
    soaked = matchup.soaked(matchup.hit(d20, rolled, armor_dice, rolls.bonus))
    dealt = damage.deal(fight, target, soaked, strike.kinds, subdues)
    # A rider needs a wound to enter by, unless the attack is a touch.
    enters = bool(dealt) or not (rolled or matchup.harmless)
    rider = strike.rider if enters else None
    if fight.referee.keeps_log:
        blow = Blow(attacker.id, strike.name, target.id, d20, True, rolled, armor_dice, dealt)
        _tell(fight, matchup, replace(blow, bonus=rolls.bonus, subdues=subdues))
    rode = rider is not None and ride(fight, attacker, target, rider, chance)
    if (
        dealt
        and not subdues
        and target.conditions
        and target.profile.traits.holding("slain by", strike.kinds)
    ):
        fight.tell("slain", target, f"{target.name} is killed outright")
        damage.slay(target)
        rode = True
    if enters and attacker.profile.traits.hooked:
        rode = hooks.on_hit(fight, attacker, target, matchup, d20) or rode
    if target.profile.traits.hooked:
        rode = hooks.on_struck(fight, target, attacker, strike.kinds, dealt) or rode
    if rode and fight.referee.keeps_log:
        fight.blows = (*fight.blows[:-1], replace(fight.blows[-1], rode=True))
    return True


def _pay(attacker: Combatant, cost: int) -> None:
    if attacker.pi is not None:
        attacker.pi -= cost


def _tell(fight: Fight, matchup: Matchup, blow: Blow) -> None:
    attacker, target = fight.combatants[blow.who], fight.combatants[blow.target]
    text = f"{attacker.name} {'hits' if blow.hit else 'misses'} {target.name} with {blow.strike}"
    if blow.d20 and matchup.needs > 1:
        bonus = f"{blow.bonus:+}" if blow.bonus else ""
        text += f" ({blow.d20}{bonus} against {matchup.needs})"
    fight.blows += (blow,)
    text += _harm(matchup, blow) if blow.hit else ""
    if blow.subdues and blow.dealt:
        text += f", to subdue ({target.subdual} of {target.hp})"
    fight.tell("attack", attacker, text)


def _harm(matchup: Matchup, blow: Blow) -> str:
    if matchup.barred:
        return ": no harm, as a barrier keeps it off"
    if matchup.harmless:
        return f": no harm, as it is {matchup.traits.reason(matchup.strike.kinds)}"
    if matchup.touch and not blow.damage:
        return ""
    notes = [
        "doubled" if matchup.doubled else "",
        matchup.soak.working(matchup.hit(blow.d20, blow.damage, blow.armor_dice, blow.bonus)),
        matchup.traits.reason(matchup.strike.kinds),
    ]
    working = ", ".join([note for note in notes if note])
    return f": {blow.dealt} damage" + (f" ({working})" if working else "")
