"""Whom a power takes."""

from msgspec.structs import replace

from ....errors import Illegal
from ....model import Effect, Power
from ....model.trait import fits, listed
from .. import targeting
from ..effects import rule_of
from ..line import areas
from ..line.places import in_melee
from ..plans import absence
from ..state import Combatant, Fight, Ids


def can_affect(power: Power, target: Combatant) -> bool:
    return not why_not(power, target)


def why_not(power: Power, target: Combatant) -> str:
    """Why it does nothing to this target, if so."""
    traits = target.profile.traits
    if power.only and not fits(listed(power.only), traits.words):
        return f"it takes only: {power.only}"
    if power.spares and fits(listed(power.spares), traits.words):
        return f"it spares: {power.spares}"
    is_exempt = power.any_level and target.creature.character_class
    if power.most_hit_dice and _is_over_the_limit(power, target) and not is_exempt:
        return f"over {power.most_hit_dice} Hit Dice"
    if power.once and power.name in target.met:
        return "it has had its one try"
    if not traits.wards:
        return ""
    if power.aim in ("self", "ally", "allies"):
        return traits.immunity(("magic",)) if power.lists and target.profile.mute else ""
    if traits.all("harmed only by") and all(effect.do == "slay" for effect in power.effects):
        return traits.reason(power.nature) if traits.stops(power.nature) else ""
    return traits.immunity(power.nature)


def takes(effect: Effect, target: Combatant, user: Combatant | None = None) -> bool:
    if effect.on and user and (effect.on == "friend") != (user.team == target.team):
        return False
    if effect.least_hit_dice or effect.most_hit_dice:
        hit_dice = int(target.creature.dice.dice)
        if hit_dice < effect.least_hit_dice or 0 < effect.most_hit_dice < hit_dice:
            return False
    return not effect.only or fits(listed(effect.only), target.profile.traits.words)


def with_nature(effect: Effect, power: Power) -> Effect:
    """Damage is also of its power's kinds: a spell's is magic."""
    return replace(effect, kinds=(*effect.kinds, *power.nature)) if effect.do == "damage" else effect


def is_there(power: Power, target: Combatant) -> bool:
    if target.status == "dead":
        return any(rule_of(effect).reaches_the_dead for effect in power.effects)
    return target.status in ("standing", "surrendered") or (target.status == "down" and _heals(power))


def candidates(fight: Fight, user: Combatant, power: Power) -> list[Combatant]:
    """Everyone who could be named, those whom it is meant for first."""
    meant = meant_for(fight, user, power)
    return meant + [c for c in fight.combatants if c not in meant and is_there(power, c)]


def meant_for(fight: Fight, user: Combatant, power: Power) -> list[Combatant]:
    return targeting.enemies(fight, user) if power.hostile else targeting.friends(fight, user)


def named_targets(fight: Fight, power: Power, named: Ids) -> tuple[int, ...]:
    """Of a group named, those who are still there for it. None, or too many, is refused."""
    there = tuple([c.id for c in fight.chosen(named) if is_there(power, c)])
    if named and not there:
        raise Illegal(f"{fight.combatants[named[0]].name} {absence(fight.combatants[named[0]])}.")
    if 0 < power.most_targets < len(there) and not power.targets_dice:
        raise Illegal(
            f"{power.name.capitalize()} takes at most {power.most_targets}, not {len(there)} targets."
        )
    return there


def natural_targets(fight: Fight, user: Combatant, power: Power) -> list[Combatant]:
    """Whom a power takes when its user names nobody."""
    if power.aim == "ally":
        dead = [
            c for c in fight.combatants if c.status == "dead" and c.side == user.team and is_there(power, c)
        ]
        if raised := [c for c in dead if any(_is_raised(effect, c) for effect in power.effects)]:
            return raised[:1]
        return _most_in_need(fight, user, power)
    if power.aim in ("none", "self"):
        return [user] if power.aim == "self" or _left_by(power) else []
    if power.aim == "allies":
        allies = [c for c in targeting.friends(fight, user) if can_affect(power, c)]
        allies = _unengaged(fight, power, allies)
        return within_range(fight, user, power, allies)[: power.most_targets or None]
    foes = [c for c in targeting.in_sight(fight, user) if can_affect(power, c)]
    foes = within_range(fight, user, power, foes)
    foes.sort(key=lambda foe: foe.profile.stopped)
    if power.aim == "foes" or (fight.line and power.area):
        return foes[: power.most_targets or None]
    chosen = fight.referee.target(fight, user)
    return [chosen] if chosen and chosen in foes else foes[:1]


def within_range(fight: Fight, user: Combatant, power: Power, wanted: list[Combatant]) -> list[Combatant]:
    """Those of them whom it can take from where they stand, nearest first. An area is placed to take most."""
    if not fight.line:
        return wanted
    if power.area:
        return areas.best_aim(fight, user, power, wanted)
    return sorted([c for c in wanted if areas.in_range(user, power, c)], key=lambda c: abs(c.at - user.at))


def reached(fight: Fight, user: Combatant, power: Power, named: Ids, hit_dice: int) -> list[Combatant]:
    """As it lands. `hit_dice` is the roll of a power that takes so many."""
    aimed = (
        [c for c in fight.chosen(named) if is_there(power, c)]
        if named
        else natural_targets(fight, user, power)
    )
    able = [c for c in aimed if can_affect(power, c)]
    targets = _unengaged(fight, power, able)
    if len(targets) < len(able):
        engaged = ", ".join([c.name for c in able if c not in targets])
        fight.tell("resisted", user, f"{power.name.capitalize()} does nothing to {engaged}: in melee")
    if fight.line and not power.area:
        targets = [c for c in targets if areas.in_range(user, power, c)]
    if fight.referee.keeps_log:
        unmoved = (
            aimed
            if named or power.aim != "foes"
            else within_range(fight, user, power, targeting.in_sight(fight, user))
        )
        tell_unmoved(fight, power, unmoved)
    if not power.hit_dice:
        return targets
    awake = [c for c in targets if not c.profile.bears(_left_by(power))]
    taken = weakest([c for c in awake if not _is_at_the_limit(power, c)], hit_dice)
    return taken or [c for c in awake if _is_at_the_limit(power, c)][:1]


def so_many(power: Power, targets: list[Combatant], count: int) -> list[Combatant]:
    """Those whom it takes of a group, when it takes a rolled number."""
    limit = power.group_hit_dice
    if limit and targets and int(targets[0].creature.dice.dice) > limit:
        return targets[:1]
    return [c for c in targets if not limit or int(c.creature.dice.dice) <= limit][:count]


def tell_unmoved(fight: Fight, power: Power, targets: list[Combatant]) -> None:
    """The log's reason, once for each group."""
    for name, why in {c.group or c.name: why for c in targets if (why := why_not(power, c))}.items():
        fight.tell("resisted", name, f"{power.name.capitalize()} does nothing to {name}: {why}")


def weakest(targets: list[Combatant], hit_dice: int) -> list[Combatant]:
    """As many as so many Hit Dice will take."""
    taken: list[Combatant] = []
    for target in sorted(targets, key=lambda c: (c.creature.dice, c.id)):
        hit_dice -= max(1, int(target.creature.dice.dice))
        if hit_dice >= 0:
            taken.append(target)
    return taken


def _unengaged(fight: Fight, power: Power, targets: list[Combatant]) -> list[Combatant]:
    """Without those in melee, if it spares them. Only a fight with distances knows who they are."""
    if not (fight.line and "in melee" in power.spares):
        return targets
    return [c for c in targets if not in_melee(fight, c)]


def _most_in_need(fight: Fight, user: Combatant, power: Power) -> list[Combatant]:
    friends = within_range(fight, user, power, targeting.friends(fight, user))
    for friend in friends:
        if any(rule_of(effect).comes_alone(effect, friend) for effect in power.effects):
            return [friend]
    if not _heals(power):
        return [user]
    return sorted(friends, key=lambda ally: (ally.hp - ally.creature.max_hp, ally is not user))[:1]


def _is_raised(effect: Effect, body: Combatant) -> bool:
    return rule_of(effect).reaches_the_dead and takes(effect, body)


def _is_over_the_limit(power: Power, target: Combatant) -> bool:
    """Where Hit Dice are counted out, a plus matters: sleep stops at 4+1, and the death spell at 7."""
    dice = target.creature.dice
    if power.hit_dice and dice.dice == power.most_hit_dice:
        return dice.bonus > (1 if _left_by(power) else 0)
    return dice.dice > power.most_hit_dice


def _is_at_the_limit(power: Power, target: Combatant) -> bool:
    """Sleep takes creatures of up to 4 Hit Dice by the roll, or else a single one of 4+1."""
    dice = target.creature.dice
    return bool(_left_by(power)) and dice.dice == power.most_hit_dice and dice.bonus > 0


def _heals(power: Power) -> bool:
    return any(rule_of(effect).reaches_the_fallen for effect in power.effects)


def _left_by(power: Power) -> str:
    return next((effect.condition.name for effect in power.effects if effect.condition), "")
