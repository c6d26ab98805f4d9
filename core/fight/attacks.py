"""Settling an attack that is due, with the table's dice or the program's."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ..dice import Chance, die, parse_dice
from ..errors import Illegal
from ..model import Rider
from ..rules.matchup import Matchup
from ..rules.strikes import Strike
from .bearing import timed
from .gear import spend_shot
from .plans import clear, finish, slide
from .saves import ask
from .state import Blow, Combatant, Fight, Plan, Prompt
from .wounds import wound


class Rolls(Struct, frozen=True):
    """What the table has rolled or ruled. The program rolls the rest."""

    d20: int | None = None
    hit: bool | None = None
    damage: int | None = None
    """With modifiers, before armor."""
    armor_dice: tuple[int, ...] = ()


NO_ROLLS = Rolls()
Entry = TypeVar("Entry", Blow, Prompt)


def target_of(fight: Fight, attacker: Combatant, plan: Plan) -> Combatant | None:
    if plan.targets and (named := fight.combatants[plan.targets[0]]).status == "standing":
        return named
    return fight.tactics.target(fight, attacker)


def settle(fight: Fight, attacker: Combatant, plan: Plan, rolls: Rolls = NO_ROLLS) -> None:
    """Make one blow. Under side initiative the plan stays until its routine is done."""
    target = target_of(fight, attacker, plan) if plan.targets else fight.tactics.target(fight, attacker)
    if target is None:
        clear(attacker)
        return
    matchup = attacker.profile.matchup(plan.name, target.profile)
    hit = _strike(fight, attacker, target, matchup, rolls)
    fight.attacks += 1
    attacker.last_target = target.id
    if attacker.hidden:
        fight.unmask(attacker)
    if plan.routine:
        plan.blows_made += (plan.name,)
        plan.name, plan.routine, attacker.acted = plan.routine[0], plan.routine[1:], True
    else:
        finish(fight, attacker, plan, "done" if hit else "missed")
    if not fight.by_side:
        _pay(attacker, _cost(fight, matchup.strike, hit))
    if matchup.strike.missile:
        spend_shot(fight, attacker, matchup.strike)


def lacks_damage(fight: Fight, blow: Blow, target: Combatant) -> Matchup | None:
    """The matchup, if a blow that missed would hit this target and no damage was rolled for it."""
    profile = fight.combatants[blow.who].profile
    if blow.hit or blow.damage or not blow.d20 or blow.strike not in profile.strikes:
        return None
    matchup = profile.matchup(blow.strike, target.profile)
    return matchup if blow.d20 >= matchup.needs and not matchup.touch else None


def correct(fight: Fight, blow: Blow, target: Combatant, damage: int | None = None) -> None:
    """Take a blow of the open segment back from its victim, and land it on another with the same dice."""
    attacker, victim = fight.combatants[blow.who], fight.combatants[blow.target]
    if blow.strike not in attacker.profile.strikes:
        raise Illegal(f"{attacker.name} no longer holds the {blow.strike}.")
    matchup = attacker.profile.matchup(blow.strike, target.profile)
    if blow.rode:
        unanswered = [p for p in fight.prompts if p.source == blow.who and p.who == blow.target]
        if not unanswered:
            raise Illegal(f"That blow did more than damage to {victim.name}. Undo it, and then aim again.")
        fight.prompts = _without(fight.prompts, unanswered[-1:])
    fight.tell("correction", attacker, f"{attacker.name}'s {blow.strike} was not aimed at {victim.name}")
    fight.blows = _without(fight.blows, [blow])
    victim.hp += blow.dealt
    victim.injuries -= bool(blow.dealt)
    ruled = blow.hit if blow.d20 is None else None
    dice = blow.armor_dice if len(blow.armor_dice) == matchup.soak.dice else ()
    damage = blow.damage if blow.hit or blow.damage else damage
    hit = _strike(fight, attacker, target, matchup, Rolls(blow.d20, ruled, damage, dice))
    attacker.last_target = target.id
    if not fight.by_side:
        _pay(attacker, _cost(fight, matchup.strike, hit) - _cost(fight, matchup.strike, blow.hit))
    slide(fight, attacker)
    if attacker.marks and attacker.marks[-1].lands == fight.segment:
        attacker.marks = (
            *attacker.marks[:-1],
            replace(attacker.marks[-1], outcome="done" if hit else "missed"),
        )


def _strike(fight: Fight, attacker: Combatant, target: Combatant, matchup: Matchup, rolls: Rolls) -> bool:
    chance = fight.chance or fight.chance_for("attack", attacker.id)
    d20 = rolls.d20 or (die(20, chance) if rolls.hit is None else None)
    if not (d20 >= matchup.needs if d20 else rolls.hit):
        if fight.log is not None:
            name, damage = matchup.strike.name, rolls.damage or 0
            _tell(fight, matchup, Blow(attacker.id, name, target.id, d20, False, damage, (), 0))
        return False
    damage = matchup.roll_damage(chance) if rolls.damage is None else rolls.damage
    if matchup.plain and damage > 0:
        armor_dice, dealt = (), damage
    else:
        armor_dice = rolls.armor_dice or matchup.roll_armor(chance)
        dealt = matchup.dealt(matchup.hit(d20, damage, armor_dice))
    wound(fight, target, dealt)
    rider = matchup.strike.attack.rider
    # A rider needs a wound to enter by, unless the attack is a touch. The undead are past all of them.
    if rider and (target.creature.is_a("undead") or (not dealt and (damage or matchup.harmless))):
        rider = None
    if fight.log is not None:
        name = matchup.strike.name
        _tell(
            fight,
            matchup,
            Blow(attacker.id, name, target.id, d20, True, damage, armor_dice, dealt, bool(rider)),
        )
    if rider:
        _ride(fight, attacker, target, rider, chance)
    return True


def _tell(fight: Fight, matchup: Matchup, blow: Blow) -> None:
    attacker = fight.combatants[blow.who]
    fight.blows += (blow,)
    fight.tell("attack", attacker, _account(attacker, fight.combatants[blow.target], matchup, blow))


def _ride(fight: Fight, attacker: Combatant, target: Combatant, rider: Rider, chance: Chance) -> None:
    rounds = parse_dice(rider.duration).roll(chance) if rider.duration else 0
    condition = rider.condition and timed(fight, rider.condition, rounds)
    ask(fight, Prompt(target.id, rider.name, rider.save, rider.bonus, 0, condition, rider.kills, attacker.id))


def _cost(fight: Fight, strike: Strike, hit: bool) -> int:
    if strike.missile:
        return 0
    figures = fight.rules.tables.figures
    return figures.melee_hit if hit else figures.melee_miss


def _pay(attacker: Combatant, cost: int) -> None:
    if cost and attacker.pi is not None:
        attacker.pi -= cost


def _account(attacker: Combatant, target: Combatant, matchup: Matchup, blow: Blow) -> str:
    text = f"{attacker.name} {'hits' if blow.hit else 'misses'} {target.name} with {blow.strike}"
    if blow.d20 and matchup.needs > 1:
        text += f" ({blow.d20} against {matchup.needs})"
    if not blow.hit:
        return text
    if matchup.harmless:
        return f"{text}: the weapon cannot harm it"
    if matchup.touch and not blow.damage:
        return text
    working = matchup.soak.working(matchup.hit(blow.d20, blow.damage, blow.armor_dice))
    notes = ", ".join(note for note in ("doubled by the charge" * matchup.doubled, working) if note)
    return f"{text}: {blow.dealt} damage" + (f" ({notes})" if notes else "")


def _without[Entry: (Blow, Prompt)](entries: tuple[Entry, ...], gone: list[Entry]) -> tuple[Entry, ...]:
    return tuple(entry for entry in entries if not any(entry is other for other in gone))
