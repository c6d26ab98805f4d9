"""Who is whose enemy, and who can be reached. The engine, tactics, menus and completion all ask here."""

from ...errors import Illegal
from ...rules.matchup import Matchup
from .line import places, reach
from .plans import absence
from .state import Combatant, Fight, Ids, Plan


def friends(fight: Fight, combatant: Combatant) -> list[Combatant]:
    """Those standing on its side, itself among them."""
    return fight.standing[combatant.team]


def enemies(fight: Fight, combatant: Combatant) -> list[Combatant]:
    if combatant.profile.strays:
        return [c for c in friends(fight, combatant) if c is not combatant]
    return fight.standing[1 - combatant.team]


def in_sight(fight: Fight, combatant: Combatant) -> list[Combatant]:
    return [
        enemy
        for enemy in enemies(fight, combatant)
        if not (enemy.hidden or enemy.profile.inert)
        and (not enemy.profile.unseen or combatant.profile.traits.all("true sight"))
    ]


def open_targets(fight: Fight, attacker: Combatant, strike: str = "") -> list[Combatant]:
    """The enemies in sight, leaving out those who cannot fight back while any can.

    With an attack named, they are those whom it reaches, and of these whom it can harm, if any.
    """
    seen = enemies(fight, attacker)
    is_plain = all(enemy.profile.is_fair_game and not enemy.hidden for enemy in seen)
    if not is_plain:
        seen = in_sight(fight, attacker)
    if strike and fight.line:
        seen = reach.within_reach(fight, attacker, attacker.profile.strikes[strike], seen)
    if strike and any(enemy.profile.is_warded for enemy in seen):
        seen = [enemy for enemy in seen if can_harm(attacker, strike, enemy)] or seen
    if not is_plain:
        seen = [c for c in seen if not (c.profile.stopped or c.profile.turned)] or seen
    return _choice_of(fight, attacker, seen) if attacker.profile.traits.is_choosy else seen


def _choice_of(fight: Fight, attacker: Combatant, seen: list[Combatant]) -> list[Combatant]:
    if most := attacker.profile.traits.amount("mob"):
        others = [c for c in friends(fight, attacker) if c is not attacker and c.group == attacker.group]
        taken = [c.plan.targets[0] if c.plan and c.plan.targets else c.last_target for c in others]
        seen = [c for c in seen if taken.count(c.id) < most]
    return _largest(seen) if attacker.profile.traits.all("largest prey") else seen


def _largest(seen: list[Combatant]) -> list[Combatant]:
    for size in ("giant", "large", "medium"):
        if prey := [c for c in seen if c.profile.size == size]:
            return prey
    return seen


def can_harm(attacker: Combatant, strike: str, target: Combatant) -> bool:
    return not (target.profile.is_warded and attacker.profile.matchup(strike, target.profile).harmless)


def opposite(fight: Fight, attacker: Combatant, strike: str = "") -> Combatant | None:
    """The last target, or else the enemy across from the attacker, which spreads a group's attacks."""
    targets = open_targets(fight, attacker, strike)
    for enemy in targets:
        if enemy.id == attacker.last_target:
            return enemy
    if not targets:
        return None
    return spread(fight, attacker, places.nearest(attacker, targets) if fight.line else targets)


def spread(fight: Fight, attacker: Combatant, targets: list[Combatant]) -> Combatant:
    """The one of them who is across from the attacker."""
    allies = friends(fight, attacker)
    if fight.line:
        allies = [ally for ally in allies if ally.at == attacker.at]
    return targets[(allies.index(attacker) if attacker in allies else 0) % len(targets)]


def can_strike(fight: Fight, attacker: Combatant, strike: str, target: Combatant) -> bool:
    """Whether the attack reaches from where the two stand."""
    return not fight.line or reach.reaches(fight, attacker, attacker.profile.strikes[strike], target)


def target_of(fight: Fight, attacker: Combatant, plan: Plan) -> Combatant | None:
    """Whom a planned attack would strike."""
    named = fight.combatants[plan.targets[0]] if plan.targets else None
    if named is not None and named.stands and can_strike(fight, attacker, plan.name, named):
        return named
    return fight.referee.target(fight, attacker, plan.name)


def matchup(fight: Fight, attacker: Combatant, strike: str, target: Combatant) -> Matchup:
    """The attack as it would be made from where the two stand."""
    profile = attacker.profile
    varies = fight.line or profile.backstabs
    if varies and (situation := reach.situation(fight, attacker, profile.strikes[strike], target)):
        return profile.matchup_in(situation, strike, target.profile)
    return profile.matchup(strike, target.profile)


def standing_of(fight: Fight, who: Ids) -> list[Combatant]:
    """Of a group named as a target, those who are left. It is refused when none is."""
    chosen = fight.chosen(who)
    if not any(combatant.stands for combatant in chosen):
        raise Illegal(f"{chosen[0].name} {absence(chosen[0])}.")
    return [combatant for combatant in chosen if combatant.stands]


def check_target(attacker: Combatant, target: Combatant) -> Combatant:
    if target is attacker:
        raise Illegal(f"{attacker.name} cannot be both the attacker and the target.")
    return target


def threats(fight: Fight, caster: Combatant) -> list[Combatant]:
    """Those whose planned attacks land on a caster before the spell takes effect."""
    plan = caster.plan
    if not plan or not plan.action.casts or plan.lands is None:
        return []
    aimed = [c for c in fight.everyone if c.plan and c.plan.action.strikes and caster.id in c.plan.targets]
    return [attacker for attacker in aimed if attacker.due > max(0, plan.lands)]


def unmask(fight: Fight, actor: Combatant) -> None:
    """Someone hidden who acts gives the others a target."""
    if actor.hidden:
        actor.hidden = False
        for enemy in enemies(fight, actor):
            enemy.touched = True
