"""Whether a lone AC of 10 or less is ascending. The figure cannot say, so its block and its neighbours must."""

import re
from collections import defaultdict
from collections.abc import Iterable

from .figures import lone_ac, plain
from .labels import Fields

_LOWEST_ASCENDING = 5
"""Anything lower would be far worse than no armor at all."""


def ascending_shares(blocks: Iterable[Fields]) -> dict[str, float]:
    """For each way of printing the label, the share of its lone ACs that can only be ascending."""
    high = defaultdict[str, list[bool]](list)
    for fields in blocks:
        if "ac" in fields and (ac := lone_ac(plain(fields["ac"].value))) is not None:
            high[fields["ac"].label].append(ac > 10)
    return {label: sum(each) / len(each) for label, each in high.items()}


def sign_of_ascending(fields: Fields, shares: dict[str, float]) -> tuple[bool, str]:
    """Whether to read the AC as ascending, and the reason to suspect that it is, or nothing."""
    ac = lone_ac(plain(fields["ac"].value)) if "ac" in fields else None
    speed = plain(fields["speed"].value) if "speed" in fields else ""
    if ac is None or not _LOWEST_ASCENDING <= ac <= 10 or _moves_as_in_bx(speed):
        return False, ""
    if share := shares.get(fields["ac"].label):
        return share > 0.5, "others printed with it are"
    if "bonus" in fields and "thac0" not in fields:
        return False, "it has an attack bonus and no THAC0"
    if re.match(r"[1-5]0 ?(?:'|ft|feet)(?!\.? ?[(/]\d)", speed):
        return False, "its movement looks like feet a round"
    return False, ""


def _moves_as_in_bx(speed: str) -> bool:
    """Only the descending games print a turn's movement and then a round's, as 120' (40')."""
    pair = re.match(r"(\d{1,4})'? ?\((\d{1,4})", speed)
    return bool(pair) and int(pair[1]) == 3 * int(pair[2])
