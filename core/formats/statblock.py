"""Stat blocks as modules print them."""

import re

from msgspec import Struct

from ..errors import Malformed
from ..model import Creature, Saves, parse_hit_dice
from .statblock_attacks import read_attacks

_LABEL = re.compile(r"(?<![\w#])(AC|HD|hp|#AT|Att|D|THAC0|MV|Save|SV|ML|AL|XP) ", re.I)


class Reading(Struct, frozen=True):
    """A creature as read, with what its block says beside the figures."""

    creature: Creature
    count: int = 1
    hp: tuple[int, ...] = ()
    """One figure each, for "hp 9, 8, 11"."""
    doubts: dict[str, str] = {}
    """The reason, by the name of the creature's field."""
    current_hp: int | None = None
    """Of a wounded character."""


def parse_stats(text: str, name: str) -> Creature:
    """The `stats` line of an encounter file."""
    return read_stat_block(f"{name}: {text}").creature


def read_stat_block(text: str) -> Reading:
    head, *rest = _LABEL.split(text.replace("–", "-").replace("×", "x"))
    fields = {k.lower(): v.strip(" ,;") for k, v in zip(rest[::2], rest[1::2], strict=True)}

    def number(label: str) -> int | None:
        found = re.match(r"-?\d+", fields.get(label, ""))
        return int(found[0]) if found else None

    if number("ac") is None:
        raise Malformed("The stat block has no AC.")
    classed = re.search(r"\b([A-Z])(\d+)$", fields["ac"])
    hit_dice = classed[2] if classed else fields.get("hd", "").split(" ")[0].rstrip("*")
    hp = tuple(int(n) for n in re.findall(r"\d+", fields.get("hp", "")))
    if not hit_dice and not hp:
        raise Malformed("The stat block has neither Hit Dice nor hit points.")
    parse_hit_dice(hit_dice or "1")
    saves = [int(n) for n in re.findall(r"\d+", fields.get("sv", ""))][:5]
    creature = Creature(
        head.strip(" :("),
        printed_ac=number("ac"),
        hit_dice=hit_dice or "1",
        stars=fields.get("hd", "").count("*"),
        max_hp=hp[0] if hp else 0,
        thac0=number("thac0"),
        speed=number("mv"),
        save_as=classed[0] if classed else fields.get("save", "").replace(" ", ""),
        saves=Saves(*saves) if len(saves) == 5 else None,
        morale=number("ml"),
        attacks=read_attacks(fields.get("#at", fields.get("att", "")), fields.get("d", ""))[0],
    )
    return Reading(creature, hp=hp)
