"""A trap in one line: "pit: 1d6", "needle: save vs poison or die", "gas: everyone, asleep 1d6 turns"."""

import re
from typing import Literal

from ... import limits
from ...describe.keys import links_in
from ...dice import parse_dice
from ...errors import Malformed
from ...library import conditions
from ...model import SAVE_NAMES, Effect, Power, SaveName
from ...play.clock import TURN

_HOW = 'Write a trap like "pit: 1d6" or "needle: save vs poison or die".'
_KINDS = ("fire", "cold", "lightning", "acid")
_FILLERS = {
    "or",
    "and",
    "be",
    "for",
    "damage",
    "take",
    "takes",
    "fall",
    "of",
    "half",
    "points",
    "hp",
    "a",
    "to",
}
_EVERYONE = {"all", "everyone"}
_DEATH = {"die", "dies", "death"}
_LASTING = re.compile(r"(\d{0,4}d\d{1,4}(?:[+-]\d{1,4})?|\d{1,4}) (round|turn)s?")
_ROUNDS = {"round": 1, "turn": TURN}


def parse_trap(text: str) -> Power:
    """A word that is not understood is refused, so that no part of a trap is silently left out."""
    name, colon, rest = (part.strip() for part in " ".join(text.split()).partition(":"))
    if not (name and colon and rest) or len(text) > limits.LINE:
        raise Malformed(_HOW)
    rest, rounds = _without_duration(rest.lower())
    links = [link for link in links_in(rest) if link.kind in ("dice", "save")]
    on_save = _what_a_save_leaves(rest)
    for link in reversed(links):
        rest = f"{rest[: link.start]} {rest[link.end :]}"
    saves: list[SaveName] = [save for save in SAVE_NAMES for link in links if link.value == save]
    known = [each for each in conditions().values() if re.search(rf"\b{re.escape(each.name)}\b", rest)]
    words = set(re.findall(r"[^\s,;.()]+", rest)) - {word for each in known for word in each.name.split()}
    amounts = [link.value for link in links if link.kind == "dice"] + sorted(filter(str.isdecimal, words))
    if strange := sorted(words - {*_FILLERS, *_EVERYONE, *_DEATH, *_KINDS, *amounts}):
        raise Malformed(f'"{strange[0][:40]}" is not understood. {_HOW}')
    kinds = tuple(kind for kind in _KINDS if kind in words)
    effects = [Effect("damage", str(parse_dice(amount)), kinds=kinds, on_save=on_save) for amount in amounts]
    effects += [Effect("inflict", rounds, condition=each) for each in known]
    effects += [Effect("slay")] if words & _DEATH else []
    if not effects or len(saves) > 1:
        raise Malformed(_HOW)
    aim = "foes" if words & _EVERYONE else "foe"
    return Power(name, aim=aim, save=next(iter(saves), None), effects=tuple(effects))


def _what_a_save_leaves(text: str) -> Literal["half", "none", "all"]:
    """Of the damage. What follows "or" is kept off, and what comes before it is not."""
    _, otherwise, after = text.partition(" or ")
    if "half" in text or not otherwise or "sav" not in text:
        return "half"
    return "none" if re.search(r"\d", after) else "all"


def _without_duration(text: str) -> tuple[str, str]:
    if not (found := _LASTING.search(text)):
        return text, ""
    return text.replace(found[0], " "), str(parse_dice(f"{found[1]}x{_ROUNDS[found[2]]}"))
