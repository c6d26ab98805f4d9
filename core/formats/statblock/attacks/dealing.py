"""Deals a field of damages out to the blows of a field of attacks, and says where the two disagree."""

import re
from dataclasses import replace
from itertools import groupby

from ....library.attacks import is_known_attack, is_power
from ....library.names import stems
from ....library.printed.riders import rider_named
from .blows import MOST, Blow

_REPEATED = re.compile(r"(.+?) ?x ?(\d+)", re.I)


def dealt(blows: list[Blow], damages: list[Blow], doubts: list[str]) -> list[Blow]:
    damages = [_repeated(damage, blows) for damage in damages]
    if not any(blow.name for blow in blows):
        return _for_a_bare_count(blows, damages, doubts)
    blows = [replace(blow) for blow in blows]
    if any(blow.dice for blow in blows):
        _compare(blows, damages, doubts)
        return blows
    waiting, damages = _by_name(blows, damages)
    choices, routines = _routines(damages), _routines(waiting)
    if len(routines) == len(choices):
        shares = list(zip(routines, choices, strict=True))
    elif len(choices) == 1 and len(routines) > 1:
        shares = _one_list_for_all(routines, choices[0])
    else:
        shares = list(zip(routines, choices, strict=False))
        _spare([damage for choice in choices[len(routines) :] for damage in choice], blows, doubts)
    made = {id(blow): each for pair in shares for blow, each in _in_turn(*pair, doubts)}
    return [each for blow in blows for each in made.get(id(blow), [blow])]


def _routines(blows: list[Blow]) -> list[list[Blow]]:
    ordered = sorted(blows, key=lambda blow: blow.routine)
    return [list(same) for _, same in groupby(ordered, key=lambda blow: blow.routine)]


def _total(blows: list[Blow]) -> int:
    return sum(blow.count for blow in blows)


def _miscounted(attacks: int, damages: int) -> str:
    return f"The number of attacks is {attacks}, and damage is printed for {damages}."


def _repeated(damage: Blow, blows: list[Blow]) -> Blow:
    """After "4 claws", 1d6x4 is 1d6 for each. After one bite, 1d6x10 is ten times the roll."""
    found = _REPEATED.fullmatch(damage.dice)
    if found and 1 < int(found[2]) <= max(map(_total, _routines(blows))):
        return replace(damage, dice=found[1], count=int(found[2]))
    return damage


def _given(blow: Blow, damage: Blow, count: int) -> Blow:
    given = replace(blow, dice=damage.dice, count=count)
    given.add(damage.said)
    return given


def _for_a_bare_count(blows: list[Blow], damages: list[Blow], doubts: list[str]) -> list[Blow]:
    """With "#AT 3", the damages are the blows, and the count only checks them."""
    choices = [choice for at, choice in enumerate(_routines(damages)) if not at or _is_blow(choice[0])]
    made: list[Blow] = []
    for at, choice in enumerate(choices):
        printed = blows[min(at, len(blows) - 1)]
        if len(choice) == 1 and not choice[0].counted and (not at or len(blows) > 1 or not choice[0].name):
            whole = at and len(blows) == 1 and len(choices[0]) > 1
            choice = [replace(choice[0], count=1 if whole else max(printed.count, choice[0].count))]
        for blow in (blow for blow in choice if _is_no_name(blow.name)):
            blow.name, blow.words = "", blow.said
        shared = choice if choice[-1].name else _with_shared_rider(choice, doubts)
        made += (replace(blow, routine=at) for blow in shared)
    totals = [_total(routine) for routine in _routines(made)]
    wanted = max(blow.count for blow in blows)
    if blows[0].counted and wanted not in (totals[0], sum(totals), *(totals if len(blows) > 1 else ())):
        doubts.append(_miscounted(wanted, totals[0]))
        made[0].count = min(made[0].count + max(wanted - totals[0], 0), MOST)
    if len(choices) < len(_routines(damages)):
        made[-1].add(" or ".join(damage.said for damage in damages if damage.routine))
    made[0].doubt = made[0].doubt or blows[0].doubt
    return made


def _is_no_name(words: str) -> bool:
    """The words of a damage, such as "poison" or "per head", that name no blow."""
    is_effect = rider_named(words) and not is_known_attack(words) and not is_power(words)
    return bool(is_effect) or words.startswith(("special", "per "))


def _is_blow(damage: Blow) -> bool:
    return bool(damage.dice or rider_named(damage.said)) or (
        is_known_attack(damage.name) and "weapon" not in damage.name
    )


def _with_shared_rider(blows: list[Blow], doubts: list[str]) -> list[Blow]:
    """In "1-3/1-3/1-3 + paralysis", the rider of like blows is printed once."""
    *others, last = blows
    rider = rider_named(last.words)
    if not others or not rider or not last.dice or any(rider_named(blow.words) for blow in others):
        return blows
    named = len({blow.name for blow in blows}) > 1
    # A poison is in one sting or bite. A touch that paralyzes or drains is often in them all.
    is_local = "poison" in rider.name or "disease" in rider.name
    if len({blow.dice for blow in blows}) == 1 and not (named and is_local):
        return [*(replace(blow, words=last.words) for blow in others), last]
    if not is_local:
        doubts.append(f"Only its last attack is given the {rider.name}. It may be meant for them all.")
    return [replace(blow, words=last.words) if named and blow.name == last.name else blow for blow in blows]


def _compare(blows: list[Blow], damages: list[Blow], doubts: list[str]) -> None:
    """Both fields print dice."""
    for damage in damages:
        same = [blow for blow in blows if blow.dice == damage.dice]
        for blow in same[-1:]:
            blow.add(damage.said)
        if not same:
            _spare([damage], blows, doubts)


def _spare(damages: list[Blow], blows: list[Blow], doubts: list[str]) -> None:
    for damage in damages:
        if damage.dice:
            doubts.append(f"Damage of {f'{damage.dice} {damage.said}'.strip()} fits no attack.")
        elif blows:
            blows[-1].add(damage.said)


def _by_name(blows: list[Blow], damages: list[Blow]) -> tuple[list[Blow], list[Blow]]:
    """Give out each damage that names its blow, as "1d6 bite" does. The rest of both lists come back."""
    waiting: list[Blow] = []
    used: list[Blow] = []
    for blow in blows:
        own = {stem for stem in stems(blow.name) if stem not in ("giant", "by", "weapon", "special")}
        named = [damage for damage in damages if own.intersection(stems(damage.name) or stems(damage.words))]
        if len({damage.dice for damage in named}) != 1 or (len(named) > 1 and len(named) != blow.count):
            waiting.append(blow)
            continue
        blow.dice = named[0].dice
        blow.add(named[-1].said)
        used += named
    return waiting, [damage for damage in damages if not any(damage is each for each in used)]


def _one_list_for_all(routines: list[list[Blow]], damages: list[Blow]) -> list[tuple[list[Blow], list[Blow]]]:
    """The damages have no "or" among them, though the attacks have."""
    blows = [blow for routine in routines for blow in routine]
    if len(damages) == 1:
        return [(routine, damages) for routine in routines if routine is routines[0] or _is_armed(routine)]
    return [(routines[0] if _total(routines[0]) == _total(damages) else blows, damages)]


def _is_armed(routine: list[Blow]) -> bool:
    return all(is_known_attack(blow.name) and blow.name not in ("spit", "spray") for blow in routine)


def _in_turn(blows: list[Blow], damages: list[Blow], doubts: list[str]) -> list[tuple[Blow, list[Blow]]]:
    """Each blow, with what it becomes: two claws of unlike damage are two blows."""
    main = [blow for blow in blows if not blow.extra and not is_power(blow.name)]
    if main and (_total(damages) == _total(main) or _total(damages) not in (_total(blows), len(blows))):
        blows = main
    singles = [damage for damage in damages for _ in range(damage.count)]
    if len(singles) == _total(blows):
        owners = [blow for blow in blows for _ in range(blow.count)]
        made = [_given(blow, damage, 1) for blow, damage in zip(owners, singles, strict=True)]
    else:
        owners = blows
        if len(damages) != len(blows):
            doubts.append(_miscounted(_total(blows), len(singles)))
        made = [_given(blow, damages[min(at, len(damages) - 1)], blow.count) for at, blow in enumerate(blows)]
    pairs = list(zip(owners, _with_shared_rider(made, doubts), strict=True))
    return [(blow, [each for owner, each in pairs if owner is blow]) for blow in blows]
