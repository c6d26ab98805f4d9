"""Printed attacks: "2 claws/1 bite" with "1-3/1-3/1-6", or "2 × claw (1d3), 1 × bite (1d6)"."""

import re
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ...dice import parse_dice
from ...library.attacks import attack_named, is_known_attack, rider_named
from ...model import Attack
from .figures import NOTHING
from .names import singular

_MOST = 100
_DICE = re.compile(
    r"(?<![\w+-])(?:\d*d\d+(?: ?[+-] ?\d+\b(?! ?d\d| level| energy))?(?: ?x ?\d+\b)?|\d+-\d+(?:\+\d+\b)?)",
    re.I,
)
_POINTS = re.compile(r"^\(?(\d+)(?: ?(?:hp|points?|pts?|damage)\b| ?$| ?[+(),]| plus| and| each)", re.I)
_COUNT = re.compile(r"(?:(\d+) ?(?:-|to) ?)?(\d+)(?![\d-]|d\d) ?(?:x(?![a-z]))? ?", re.I)
_TIMES = re.compile(r"(?<![a-z])x ?(\d+)\b", re.I)
_AND = r",|;|/|&| and | \+ ?(?![ \d])| \+ (?=\d+ [a-z])| plus |(?<=\)) (?=\d+ [a-z])"
_LISTED = re.compile(r"(?:^|(?<= or ))(\d+)(?:(?: or |-)\d+)? ?\(([a-z\d][^()]*[a-z])\)", re.I)


class _Blow(Struct, frozen=True):
    name: str
    count: int
    damage: str
    """As printed, with whatever stands beside the dice."""
    routine: int
    extra: bool = False
    """As the gaze of "1 bite + gaze", which has no share in the damage printed."""


def read_attacks(attacks: str, damage: str) -> tuple[tuple[Attack, ...], str]:
    """The attacks, and a doubt about them or nothing. Dice past the limits are refused."""
    if (NOTHING.fullmatch(attacks) or attacks == "0") and not dice_in(damage) and (attacks or not damage):
        return (), ""
    blows = _blows(attacks) or _blows("1")
    blows = _with_damage(blows, damage) if damage else blows
    made: list[Attack] = []
    guessed: list[str] = []
    for blow in (blow for blow in blows if not (blow.extra and blow.name == "special")):
        dice, rider = dice_in(blow.damage), rider_named(f"{blow.name} {blow.damage}")
        if not dice and made and rider and made[-1].routine == blow.routine and not blow.damage:
            made[-1] = replace(made[-1], rider=rider)
            continue
        attack = attack_named(_name(blow), count=blow.count, routine=blow.routine, rider=rider)
        if not dice and not attack.armed and not rider and "weapon" not in blow.damage.lower():
            guessed.append(attack.name)
        ordinary = attack.armed or (attack.name == "attack" and not blow.damage)
        _add(made, replace(attack, damage=dice or ("1d6" if ordinary else "0")))
    if guessed:
        return tuple(made), f"No damage is printed for: {', '.join(guessed)}."
    printed = {dice_in(_TIMES.sub("", dice)) for dice in _DICE.findall(damage)}
    spare = printed - {attack.damage.partition("x")[0] for attack in made}
    return tuple(made), f"Damage of {', '.join(sorted(spare))} fits no attack." if spare else ""


def _add(made: list[Attack], attack: Attack) -> None:
    if made and replace(made[-1], count=attack.count) == attack:
        attack = replace(attack, count=min(made.pop().count + attack.count, _MOST))
    made.append(attack)


def split_outside_parentheses(text: str, separator: str) -> list[str]:
    parts: list[str] = []
    depth = start = 0
    for mark in re.finditer(rf"[()]|{separator}", text, re.I):
        if mark[0] in "()":
            depth = max(depth + (1 if mark[0] == "(" else -1), 0)
        elif not depth:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [part.strip(" .") for part in [*parts, text[start:]] if part.strip(" .")]


def _blows(text: str) -> list[_Blow]:
    text = _LISTED.sub(_unlisted, re.sub(r"[\[\]]", "", text))
    choices = enumerate(split_outside_parentheses(text, r",? or "))
    blows = [_blow(part, n) for n, choice in choices for part in split_outside_parentheses(choice, _AND)]
    for at, (first, second) in enumerate(pairwise(blows)):
        if second.name and f"+ {second.name}" in text and not is_known_attack(second.name):
            blows[at + 1] = replace(second, extra=True)
        elif first.routine == second.routine and second.damage and not second.name.strip():
            blows[at + 1] = replace(second, name=first.name)  # "fists 1d8 & 1d8"
        elif first.routine < second.routine and not first.damage and is_known_attack(first.name):
            blows[at] = replace(first, damage=dice_in(second.damage))  # "talons or beak (1d6)"
    return blows


def _unlisted(listed: re.Match[str]) -> str:
    """Turn "3 (2 claws, bite)" into "2 claws, bite", and "2 (claws)" into "2 claws"."""
    if _DICE.search(listed[2]):
        return listed[0]
    return listed[2] if re.search(r"[\d,/]| or | and ", listed[2]) else f"{listed[1]} {listed[2]}"


def _blow(text: str, routine: int) -> _Blow:
    counted = _COUNT.match(text)
    name, _, aside = text[counted.end() if counted else 0 :].partition("(")
    if dice := _DICE.search(name):
        name, aside = name[: dice.start()] or name[dice.end() :], name[dice.start() :] + aside
    times = _TIMES.search(name)
    count = int(times[1] if times else counted[1] or counted[2] if counted else 1)
    name = _TIMES.sub("", name).strip()
    return _Blow(singular(name) if count > 1 else name, min(max(count, 1), _MOST), aside.rstrip(")"), routine)


def _with_damage(blows: list[_Blow], text: str) -> list[_Blow]:
    """Deal out a damage field: its alternatives to the routines, if they are as many, else all in order."""
    choices = [_damages(choice) for choice in split_outside_parentheses(text, r",? or ")]
    routines = sorted({blow.routine for blow in blows})
    if len(choices) == len(routines):
        pairs = zip(routines, choices, strict=True)
        return [b for n, damages in pairs for b in _dealt([b for b in blows if b.routine == n], damages)]
    if len(routines) == 1:
        choices = [choices[0], *(c for c in choices[1:] if c and dice_in(c[0]))] if choices else [[]]
        return [replace(b, routine=n) for n, damages in enumerate(choices) for b in _dealt(blows, damages)]
    damages = [damage for choice in choices for damage in choice]
    first = [blow for blow in blows if blow.routine == routines[0]]
    if len(damages) == sum(blow.count for blow in first) > 2:
        return _dealt(first, damages) + blows[len(first) :]
    return _dealt(blows, damages)


def _damages(text: str) -> list[str]:
    """One entry a blow. Words after a comma, as in "1d6, poison", stay with the dice before them."""
    damages: list[str] = []
    for part in split_outside_parentheses(re.sub(r"/ ?(?=round|turn|rd\b)", " a ", text), r"/|;|,"):
        if damages and not dice_in(part) and (rider_named(part) or len(part.split()) > 2):
            damages[-1] += f" + {part}"
        else:
            damages.append(part)
    return damages


def _dealt(blows: list[_Blow], damages: list[str]) -> list[_Blow]:
    main = [blow for blow in blows if not blow.extra]
    if main != blows and len(damages) <= sum(blow.count for blow in main):
        return _dealt(main, damages) + [blow for blow in blows if blow.extra]
    if not damages:
        return blows
    if len(damages) > len(blows):
        blows = [replace(blow, count=1) for blow in blows for _ in range(blow.count)][:_MOST]
    # In "1-3/1-3/1-3 + paralysis", the rider of like blows is printed once.
    if len({dice_in(damage) for damage in damages}) == 1 and len({blow.name for blow in blows}) == 1:
        damages = [max(damages, key=len)]
    return [_given(blow, damages[min(at, len(damages) - 1)], damages) for at, blow in enumerate(blows)]


def _given(blow: _Blow, in_turn: str, damages: list[str]) -> _Blow:
    """A damage that names the blow, as "1d6 bite" does, comes before the one whose turn it is."""
    named = [damage for damage in damages if _name(blow) in damage.lower() and dice_in(damage)]
    # After "4 claws", 1d6x4 is 1d6 for each.
    damage = re.sub(rf" ?x ?{blow.count}\b", "", named[0] if len(named) == 1 else in_turn)
    return replace(blow, damage=f"{damage} {blow.damage}".strip())


def dice_in(text: str) -> str:
    if points := _POINTS.match(text):
        return str(parse_dice(points[1]))
    found = _DICE.search(text)
    return str(parse_dice(found[0])) if found else ""


def _name(blow: _Blow) -> str:
    name = re.sub(r"[+-] ?\d+|^by |^at |damage|melee", "", blow.name.lower()).strip(" .:-+*")
    if not re.search(r"[a-z]", name):
        hint = re.sub(r"\bby\b|[^a-z -]", "", _DICE.sub("", blow.damage.lower().split(" or ")[0])).strip(" -")
        name = hint if is_known_attack(hint) else "attack"
    return name
