"""What a DM should know before running an encounter: who has no time to strike, and who cannot be hurt."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from ..describe.figures import brief
from ..describe.numbers import dr_of
from ..library.bestiary import bestiary
from ..model import Creature, Encounter, Member, Rules
from ..play.fight.actions.power import is_usable
from ..play.fight.joining import opening_conditions
from ..play.fight.records import FOES, CombatantRecord
from ..play.fight.state import Combatant
from ..rules.initiative import SEGMENTS
from ..rules.matchup import Matchup
from ..rules.profile import Profile, profile_of
from .simulation.tactics import harms, turn_needs

_D6 = 6
_NEVER = "never in time"
_NAMED = 6
"""The most names in one warning."""


def opening_profile(creature: Creature, rules: Rules) -> Profile:
    """As it would enter a fight."""
    return profile_of(creature, rules, opening_conditions(creature))


def die_needed(speed: int, profile: Profile) -> int | None:
    """The lowest initiative die that leaves time for an action. It may be off the die; None is past any PI."""
    if speed >= SEGMENTS:
        return None
    if profile.traits.strikes_last:
        return 1
    needed = max(1, speed + 1 - profile.initiative)
    if fixed := profile.traits.die:
        # Its die always counts the same, so either any will do, or it falls so far short of the best.
        return 1 if fixed >= needed else _D6 + needed - fixed
    return needed


def timing(speed: int, profile: Profile) -> str:
    """For a stat line: which initiative dice leave time for an action."""
    die = die_needed(speed, profile)
    if die is None or die > _D6 + profile.rules.tables.figures.rest:
        return _NEVER
    if die > _D6:
        return "needs a round of rest first"
    return "always in time" if die == 1 else f"needs initiative die {die}" + ("+" if die < _D6 else "")


def warnings(encounter: Encounter, rules: Rules, members: Sequence[Member]) -> list[str]:
    """The gravest first. Members who are absent or down do not count."""
    party = [member.creature for member in members if member.takes_part and member.hp > 0]
    party = list(dict.fromkeys(party + [entry.creature for entry in encounter.party]))
    foes = list(dict.fromkeys(entry.creature for entry in encounter.foes))
    if not foes:
        return []
    found = [line for foe in foes for line in _harming(foe, party, rules)] if party else []
    found += [line for foe in foes for line in _harmed_by(foe, party, rules)]
    found += [line for foe in foes for line in _slowness(foe, rules, from_die=_D6)]
    # A character in mail often needs a 6 for a sword, which is too common to be news.
    found += [line for friend in party for line in _slowness(friend, rules, from_die=_D6 + 1)]
    found += [f"{_called(c)} cannot move under the load." for c in party + foes if _is_pinned(c, rules)]
    return list(dict.fromkeys("The" + line[3:] if line.startswith("the ") else line for line in found))


def _slowness(creature: Creature, rules: Rules, from_die: int) -> Iterator[str]:
    profile = opening_profile(creature, rules)
    if rules.initiative == "side" or not profile.ranked or profile.ranked[0].improvised:
        return
    best, who = profile.ranked[0], _called(creature)
    weapon = f"{'its' if _is_common(creature) else 'the'} {brief(best.name, 48)}"
    die = die_needed(best.speed, profile)
    if die is None or timing(best.speed, profile) == _NEVER:
        yield f"{who} never has time for {weapon}, even after resting."
    elif die > _D6:
        rested = die - rules.tables.figures.rest
        on = f"on a {rested}" + (" or more" if rested < _D6 else "")
        yield f"{who} has time for {weapon} only after resting{'' if profile.traits.die else f', and then {on}'}."
    elif die >= from_die:
        yield f"{who} has time for {weapon} only on a 6."


def _harming(foe: Creature, party: list[Creature], rules: Rules) -> Iterator[str]:
    target, whom = opening_profile(foe, rules), _called(foe)
    able = [friend for friend in party if _can_harm(friend, target, d20=20)]
    if able and not any(_can_harm(friend, target, d20=19) for friend in able):
        yield f"Only a natural 20 harms {whom}."
    elif able and target.traits.wards and len(able) < len(party):
        yield f"Only {_listed(map(_called, able))} can harm {whom} with what is in hand."
    elif not able:
        why = _proof(target, party) or f"no blow gets through {_armor(target)}"
        helps = [help_ for friend in party for help_ in _in_reserve(friend, target)]
        yield (
            f"No weapon in hand can harm {whom}: {why}. That leaves {_listed(helps)}."
            if helps
            else f"Nobody can harm {whom}: {why}."
        )


def _harmed_by(foe: Creature, party: list[Creature], rules: Rules) -> Iterator[str]:
    if not opening_profile(foe, rules).ranked:
        return
    targets = [(friend, opening_profile(friend, rules)) for friend in party]
    safe = [
        f"{_called(friend)} ({'immune' if _proof(target, [foe]) else _armor(target)})"
        for friend, target in targets
        if _can_strike(foe, rules) and not _can_harm(foe, target, d20=20)
    ]
    if safe:
        yield f"No blow of {_called(foe)} gets through to {_listed(safe)}."


def _matchups(attacker: Creature, target: Profile) -> list[Matchup]:
    profile = opening_profile(attacker, target.rules)
    return [profile.matchup(name, target) for name, strike in profile.strikes.items() if not strike.blocked]


def _can_strike(creature: Creature, rules: Rules) -> bool:
    return any(strike.worth for strike in opening_profile(creature, rules).ranked)


def _can_harm(attacker: Creature, target: Profile, d20: int) -> bool:
    """On this roll to hit, with the best damage and the worst armor dice."""
    for matchup in _matchups(attacker, target):
        best = matchup.hit(d20, matchup.damage(matchup.strike.dice.highest), (1,) * matchup.soak.dice)
        touches = matchup.strike.attack.rider and not best.damage and not matchup.harmless
        if d20 >= matchup.needs and (touches or matchup.dealt(best)):
            return True
    return False


def _proof(target: Profile, attackers: list[Creature]) -> str:
    """Why it is proof against all their blows, whatever they roll, if it is."""
    matchups = [matchup for attacker in attackers for matchup in _matchups(attacker, target)]
    if not (matchups and all(matchup.harmless for matchup in matchups)):
        return ""
    if (needed := target.creature.harmed_only_by) and not target.traits.first("harmed only by"):
        return f"it takes {' or '.join(needed)} weapons"
    return f"it is {target.traits.reason(matchups[0].strike.kinds) or 'warded'}"


def _in_reserve(friend: Creature, target: Profile) -> Iterator[str]:
    """Whatever else would work on it: stowed weapons, magic, and turning."""
    inventory, whose = friend.inventory, f"{_called(friend)}'s"
    foe = Combatant(CombatantRecord(0, FOES, 1), replace(target.creature, max_hp=1), target)
    for item in inventory.walk():
        wielding = replace(friend, inventory=replace(inventory, hands=(item,)))
        strikes = item.weapon and item not in inventory.hands and _can_harm(wielding, target, d20=20)
        if strikes or (is_usable(item) and any(harms(power, foe) for power in item.all_powers)):
            yield f"{whose} {item.title}"
    for kind, powers in (("spells", friend.spells), ("powers", friend.powers)):
        if any(harms(power, foe) for power in powers):
            yield f"{whose} {kind}"
    if opening_profile(friend, target.rules).traits.all("turning") and turn_needs(friend, target.creature):
        yield f"{whose} turning"


def _armor(target: Profile) -> str:
    return f"DR {dr_of(target)}" if target.dr else "the armor"


def _is_pinned(creature: Creature, rules: Rules) -> bool:
    profile = opening_profile(creature, rules)
    return not profile.load.band and not profile.movement


def _listed(names: Iterable[str]) -> str:
    *others, last = list(dict.fromkeys(names))
    if len(others) >= _NAMED:
        others, last = others[: _NAMED - 1], f"{len(others) + 2 - _NAMED} more"
    return f"{', '.join(others)} and {last}" if others else last


def _called(creature: Creature) -> str:
    return f"the {creature.name.lower()}" if _is_common(creature) else brief(creature.name, 48)


def _is_common(creature: Creature) -> bool:
    """Its name is a kind, and not a proper name."""
    return creature.name in _kinds()


@cache
def _kinds() -> frozenset[str]:
    return frozenset(monster.name for monster in bestiary())
