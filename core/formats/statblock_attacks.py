"""Printed attacks: "2 claws/1 bite" with "1-3/1-3/1-6", or "2 × claw (1d3), 1 × bite (1d6)"."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from ..dice import parse_dice
from ..library.attacks import attack_named, rider_named
from ..model import Attack
from .statblock_figures import NOTHING

_MOST = 100
_DICE = re.compile(
    r"(?<![\w+-])(?:\d*d\d+(?: ?[+-] ?\d+\b(?! ?d\d))?(?: ?x ?\d+\b)?|\d+-\d+(?:\+\d+\b)?)", re.I
)
_POINTS = re.compile(r"^\(?(\d+)(?: ?(?:hp|points?|pts?|damage)\b| ?$| ?[+(),]| plus| and| each)", re.I)
_COUNT = re.compile(r"(?:(\d+) ?(?:-|to) ?)?(\d+)(?![\d-]|d\d) ?(?:x(?![a-z]))? ?", re.I)
_TIMES = re.compile(r"(?<![a-z])x ?(\d+)\b", re.I)
_AND = r",|;|/|&| and | \+ ?(?![ \d])| \+ (?=\d+ [a-z])| plus "


class _Blow(NamedTuple):
    name: str
    count: int
    damage: str
    """As printed, with whatever stands beside the dice."""
    routine: int


def read_attacks(attacks: str, damage: str) -> tuple[tuple[Attack, ...], str]:
    """The attacks, and a doubt about them or nothing. Dice past the limits are refused."""
    if attacks and (NOTHING.fullmatch(attacks) or attacks == "0"):
        return (), ""
    blows = _blows(attacks or "1")
    blows = _with_damage(blows, damage) if damage else blows
    made: list[Attack] = []
    guessed: list[str] = []
    for blow in blows:
        dice, rider = dice_in(blow.damage), rider_named(f"{blow.name} {blow.damage}")
        if not dice and made and rider and made[-1].routine == blow.routine and not blow.damage:
            made[-1] = replace(made[-1], rider=rider)
            continue
        attack = attack_named(_name(blow), count=blow.count, routine=blow.routine, rider=rider)
        if not dice and not attack.armed and not rider and "weapon" not in blow.damage.lower():
            guessed.append(attack.name)
        ordinary = attack.armed or (attack.name == "attack" and not blow.damage)
        _add(made, replace(attack, damage=dice or ("1d6" if ordinary else "0")))
    return tuple(made), f"No damage is printed for: {', '.join(guessed)}." if guessed else ""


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
    text = re.sub(r"[\[\]]", "", text)
    listed = re.fullmatch(r"[\d or-]+\(([a-z2-9][^()]*)\)", text, re.I)
    if listed and not _DICE.search(listed[1]):
        blows = _blows(listed[1])
        total = _blow(text, 0).count
        return [blows[0]._replace(count=total)] if len(blows) == 1 and blows[0].count == 1 else blows
    choices = enumerate(split_outside_parentheses(text, r",? or "))
    return [
        _blow(part, routine)
        for routine, choice in choices
        for part in split_outside_parentheses(choice, _AND)
    ]


def _blow(text: str, routine: int) -> _Blow:
    counted = _COUNT.match(text)
    name, _, aside = text[counted.end() if counted else 0 :].partition("(")
    if dice := _DICE.search(name):
        name, aside = name[: dice.start()] or name[dice.end() :], name[dice.start() :] + aside
    times = _TIMES.search(name)
    count = int(times[1] if times else counted[2] if counted else 1)
    return _Blow(_TIMES.sub("", name), min(max(count, 1), _MOST), aside.rstrip(")"), routine)


def _with_damage(blows: list[_Blow], text: str) -> list[_Blow]:
    """Deal out a damage field: its alternatives to the routines, if they are as many, else all in order."""
    choices = [_damages(choice) for choice in split_outside_parentheses(text, r",? or ")]
    routines = sorted({blow.routine for blow in blows})
    if len(choices) == len(routines):
        pairs = zip(routines, choices, strict=True)
        return [b for n, damages in pairs for b in _dealt([b for b in blows if b.routine == n], damages)]
    if len(routines) == 1:
        choices = [choices[0], *(c for c in choices[1:] if c and dice_in(c[0]))] if choices else [[]]
        return [b._replace(routine=n) for n, damages in enumerate(choices) for b in _dealt(blows, damages)]
    return _dealt(blows, [damage for choice in choices for damage in choice])


def _damages(text: str) -> list[str]:
    """One entry a blow. Words after a comma, as in "1d6, poison", stay with the dice before them."""
    damages: list[str] = []
    for part in split_outside_parentheses(re.sub(r"/ ?(?=round|turn|rd\b)", " a ", text), r"/|;|,"):
        if damages and not dice_in(part) and rider_named(part):
            damages[-1] += f" + {part}"
        else:
            damages.append(part)
    return damages


def _dealt(blows: list[_Blow], damages: list[str]) -> list[_Blow]:
    if not damages:
        return blows
    if len(damages) > len(blows):
        blows = [blow._replace(count=1) for blow in blows for _ in range(blow.count)][:_MOST]
    # In "1-3/1-3/1-3 + paralysis", the rider of like blows is printed once.
    if len({dice_in(damage) for damage in damages}) == 1 and len({blow.name for blow in blows}) == 1:
        damages = [max(damages, key=len)]
    alike = len(damages) == 1
    dealt = [damages[0] if alike and _takes(b, blows[0]) else "" for b in blows] if alike else damages
    padded = [*dealt, *[damages[-1]] * len(blows)]
    return [
        blow._replace(damage=f"{new} {blow.damage}".strip()) for blow, new in zip(blows, padded, strict=False)
    ]


def _takes(blow: _Blow, first: _Blow) -> bool:
    """Whether a lone damage figure is this blow's too: it is not for the poison of "1 bite + poison"."""
    return blow is first or not rider_named(blow.name)


def dice_in(text: str) -> str:
    found = _DICE.search(text)
    points = _POINTS.match(text)
    return str(parse_dice(points[1] if points else found[0])) if points or found else ""


def _name(blow: _Blow) -> str:
    name = re.sub(r"[+-] ?\d+|^by |^at ", "", blow.name.lower()).strip(" .:-+*")
    if not re.search(r"[a-z]", name):
        hint = re.sub(r"\bby\b|[^a-z -]", "", _DICE.sub("", blow.damage.lower().split(" or ")[0])).strip(" -")
        name = hint if replace(attack_named(hint), name="") != Attack("") else "attack"
    name = re.sub(r"hooves$", "hoof", name)
    return re.sub(r"(?<![su])s$", "", name) if blow.count > 1 or blow.name.strip().endswith("s") else name
